import { crc32 } from 'node:zlib';
import type { JsonObject } from '@scratchwork/contracts';
import { lastPart, readingsOf } from '@scratchwork/markdown/link-names';
import type { PadHead } from '../pads/model.ts';
import { changedNames, namesOf } from './names.ts';

// Hashes by which an engine looks up the pads that have a name, or link to one. They can collide, so a match is only a
// candidate.

export const keyOfName = (name: string): number => crc32(`name ${lastPart(name)}`) | 0;
export const keyOfLinkTo = (name: string): number => crc32(`link ${lastPart(name)}`) | 0;

export function linkKeysOf(head: PadHead): readonly number[] {
  return (
    head.linkKeys ?? [
      ...new Set([
        ...namesOf(head).map(({ name }) => keyOfName(name)),
        ...(head.links ?? []).flatMap(({ to }) => readingsOf(to).map(({ name }) => keyOfLinkTo(name))),
      ]),
    ]
  );
}

/** The head with its names and keys brought up to date. The arguments are those of `changedNames`. */
export function withNames(head: PadHead, before: PadHead | undefined, metadata?: JsonObject): PadHead {
  const changed = changedNames(head, before, metadata);
  const named = { ...head, names: changed ?? (before ?? head).names, linkKeys: undefined };
  const isAsBefore = before && !changed && head.links === before.links;
  return { ...named, linkKeys: linkKeysOf(isAsBefore ? before : named) };
}
