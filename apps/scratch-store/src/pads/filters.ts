import type { PadHead } from './model.ts';

export interface PadFilters {
  namespaces?: readonly string[];
  tags?: readonly string[];
}

/** Any value within a list will do, and an empty list filters nothing. Tags count on the pad or on any cell. */
export function padMatcher({ namespaces = [], tags = [] }: PadFilters): (head: PadHead) => boolean {
  const wantedNamespaces = new Set(namespaces);
  const wantedTags = new Set(tags);
  const isWanted = (tag: string): boolean => wantedTags.has(tag);
  return (head) =>
    (wantedNamespaces.size === 0 || wantedNamespaces.has(head.namespace)) &&
    (wantedTags.size === 0 || head.tags.some(isWanted) || head.cellTags.some(isWanted));
}
