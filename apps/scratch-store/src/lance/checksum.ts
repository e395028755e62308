import { crc32 } from 'node:zlib';

const DIGITS = 8;

function checksumOf(content: Uint8Array): string {
  return crc32(content).toString(16).padStart(DIGITS, '0');
}

/** Puts a CRC-32, in hex digits, before the content. */
export function withChecksum(content: Uint8Array): Buffer {
  return Buffer.concat([Buffer.from(checksumOf(content)), content]);
}

/** The content after the checksum, or undefined if it is empty or the checksum does not match. */
export function contentIfWhole(bytes: Buffer): Buffer | undefined {
  const content = bytes.subarray(DIGITS);
  return content.length > 0 && bytes.toString('latin1', 0, DIGITS) === checksumOf(content)
    ? content
    : undefined;
}

export function checkedContent(bytes: Buffer, name: string): Buffer {
  const content = contentIfWhole(bytes);
  if (!content) throw new Error(`${name} is damaged.`);
  return content;
}
