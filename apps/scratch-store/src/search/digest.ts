import { sha256 } from '@scratchwork/service-kit';

/** 52 bits, which a number holds exactly. */
export function digestOf(text: string): number {
  return Number(sha256(text).readBigUInt64BE() >> 12n);
}
