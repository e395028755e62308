import { decodeText } from '@scratchwork/ipynb';

/** Unlike `file.text()`, this reads UTF-16 too, and refuses other encodings instead of garbling them. */
export async function readText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return decodeText(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8, and try again.`);
  }
}
