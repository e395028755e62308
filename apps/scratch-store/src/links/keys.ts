import { crc32 } from 'node:zlib';
import { lastPart, readingsOf } from '@scratchwork/markdown/link-names';
import type { PadHead } from '../pads/model.ts';
import { namesOf } from './names.ts';

// The numbers by which an engine finds the pads that may have a name, or may link to one. Others share them by chance.

const known = new WeakMap<PadHead, readonly number[]>();

export const keyOfName = (name: string): number => crc32(`name ${lastPart(name)}`) | 0;
export const keyOfLinkTo = (name: string): number => crc32(`link ${lastPart(name)}`) | 0;

export function linkKeysOf(head: PadHead): readonly number[] {
  const keys = known.get(head) ?? [
    ...namesOf(head).map(({ name }) => keyOfName(name)),
    ...(head.links ?? []).flatMap(({ to }) => readingsOf(to).map(({ name }) => keyOfLinkTo(name))),
  ];
  known.set(head, keys);
  return keys;
}
