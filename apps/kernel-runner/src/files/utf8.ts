import type { OpenFile } from './store.ts';

function continuesCharacter(byte: number | undefined): boolean {
  return byte !== undefined && (byte & 0xc0) === 0x80;
}

/** About `limit` bytes from `offset`, with both ends moved forward to where a UTF-8 character starts. */
export async function readWholeCharacters(
  file: Pick<OpenFile, 'read'>,
  offset: number,
  limit: number,
): Promise<{ bytes: Buffer; end: number }> {
  const bytes = await file.read(offset, limit + 3);
  let start = 0;
  let end = Math.min(limit, bytes.length);
  while (offset > 0 && start < 3 && continuesCharacter(bytes[start])) start++;
  while (continuesCharacter(bytes[end])) end++;
  return { bytes: bytes.subarray(start, end), end: offset + end };
}
