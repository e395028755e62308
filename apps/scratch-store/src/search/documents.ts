import { crc32 } from 'node:zlib';
import { sha256 } from '@scratchwork/service-kit';
import type { Content, Pad } from '../pads/model.ts';

/** The id under which a pad's title, description and summary are indexed. */
export const PAD_ITSELF = '';

export interface Document {
  readonly id: string;
  /** The pad's version when it was last written. */
  readonly version: number;
  readonly content: Content;
}

/** What is searched of a pad: its own description, if it has any, then its cells. */
export function documentsOf({ head, details, cells }: Pad): readonly Document[] {
  const text = [head.title, head.description, details.summary].filter(Boolean).join('\n');
  return text ? [{ id: PAD_ITSELF, version: head.version, content: { text } }, ...cells] : cells;
}

/** 52 bits, which a number holds exactly. Backups name slices by it, so it must not change. */
export function sliceKey(pad: number, cell: string, text: string): number {
  return Number(sha256(`${pad} ${cell} ${text}`).readBigUInt64BE() >> 12n);
}

export const KEY_RANGE = 2 ** 52;

/** A hash that stands for a cell in its pad's order. A collision only makes ranking mix up two cells' neighbours. */
export function cellDigest(id: string): number {
  return crc32(id) | 0;
}
