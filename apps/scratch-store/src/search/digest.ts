import { sha256 } from '@scratchwork/service-kit';

/** 52 bits, which a number holds exactly. */
export function digestOf(text: string): number {
  return Number(sha256(text).readBigUInt64BE() >> 12n);
}

/** A positive 30-bit integer, which an object holds in place. */
export function smallDigestOf(text: string): number {
  return sha256(text).readUInt32BE() >>> 2 || 1;
}
