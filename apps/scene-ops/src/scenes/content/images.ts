import { badArgument, MAX_INPUT_BYTES } from '@scratchwork/contracts';

/** The first bytes of each kind, read as Latin-1. */
const SIGNATURES: [mimeType: string, holds: (start: string) => boolean][] = [
  ['image/png', (start) => start.startsWith('\x89PNG\r\n\x1a\n')],
  ['image/jpeg', (start) => start.startsWith('\xff\xd8\xff')],
  ['image/gif', (start) => /^GIF8[79]a/.test(start)],
  ['image/webp', (start) => /^RIFF.{4}WEBP/s.test(start)],
];

/** One thing that may stand before an XML document's root: space, an instruction, a comment or a doctype. */
const PROLOGUE_PART = /\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^[>]*(?:\[[^\]]*\]\s*)?>/sy;
const MAX_PROLOGUE = 64 * 1024;

function isSvg(bytes: Buffer): boolean {
  const text = new TextDecoder().decode(bytes.subarray(0, MAX_PROLOGUE));
  let at = 0;
  for (PROLOGUE_PART.lastIndex = 0; PROLOGUE_PART.test(text); ) at = PROLOGUE_PART.lastIndex;
  return /^<svg[\s/>]/.test(text.slice(at, at + 5));
}

/** The bytes of an upload, if they are an image of the type that it claims. */
export function readImage(dataBase64: string, claimed: string): { data: Buffer; mimeType: string } {
  const oversize = badArgument(['dataBase64'], `larger than ${MAX_INPUT_BYTES} bytes.`, {
    code: 'CAPACITY_LIMIT_REACHED',
    hint: 'Scale the image down.',
  });
  if (dataBase64.length > 2 * MAX_INPUT_BYTES) throw oversize;
  // Node would skip what is not base64 without a word.
  if (/[^\w\s+/=-]/.test(dataBase64))
    throw badArgument(['dataBase64'], 'expected base64.', { hint: 'Leave out any "data:" prefix.' });
  const data = Buffer.from(dataBase64, 'base64');
  if (data.length > MAX_INPUT_BYTES) throw oversize;
  const start = data.toString('latin1', 0, 12);
  const mimeType = SIGNATURES.find(([, holds]) => holds(start))?.[0] ?? (isSvg(data) && 'image/svg+xml');
  if (!mimeType) throw badArgument(['dataBase64'], 'this is no PNG, JPEG, GIF, WebP or SVG image.');
  if (claimed.toLowerCase().replace('image/jpg', 'image/jpeg') !== mimeType)
    throw badArgument(['mimeType'], `the data is ${mimeType}.`);
  return { data, mimeType };
}
