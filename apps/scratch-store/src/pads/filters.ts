import { type Caller, timeOf } from '@scratchwork/contracts';
import type { PadHead } from './model.ts';
import { changedAt, lastEvent } from './states.ts';

export interface PadFilters {
  namespaces?: readonly string[];
  tags?: readonly string[];
  /** Only pads whose `changedAt` is at or after this time. */
  since?: number;
  /** The principals, one of whom must be the author of the pad's `lastEvent`. */
  authors?: readonly string[];
}

/** The filters of a call. The gateway has turned its `author` into principals. */
export function filtersOf(
  { namespaces, tags, since }: Pick<PadFilters, 'namespaces' | 'tags'> & { since?: string },
  { authors }: Caller,
): PadFilters {
  return { namespaces, tags, since: since === undefined ? undefined : timeOf(since, Date.now()), authors };
}

export function isNarrowing({ namespaces = [], tags = [], since, authors }: PadFilters): boolean {
  return namespaces.length + tags.length > 0 || since !== undefined || authors !== undefined;
}

/** Any namespace or tag of a list will do, and an empty list filters nothing. Tags count on the pad or on any cell. */
export function padMatcher({
  namespaces = [],
  tags = [],
  since = -Infinity,
  authors,
}: PadFilters): (head: PadHead) => boolean {
  const wantedNamespaces = new Set(namespaces);
  const wantedTags = new Set(tags);
  const isWanted = (tag: string): boolean => wantedTags.has(tag);
  return (head) =>
    (wantedNamespaces.size === 0 || wantedNamespaces.has(head.namespace)) &&
    (wantedTags.size === 0 || head.tags.some(isWanted) || head.cellTags.some(isWanted)) &&
    changedAt(head) >= since &&
    (!authors || authors.some((principal) => principal === lastEvent(head).author?.principal));
}
