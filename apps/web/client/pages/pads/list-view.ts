import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { useSpace } from '../../api/space.ts';
import { useDebounced } from '../../ui/use-debounced.ts';
import { useSearchParams } from '../../ui/use-search-params.ts';
import { spaceLink } from '../links.ts';

/** What the pad list shows. It is all in the address, so that Back and a link bring it back. */
export type ListView = Partial<
  Record<'q' | 'mode' | 'namespace' | 'tag' | 'since' | 'author' | 'sort', string>
>;

interface ViewControls {
  view: ListView;
  linkTo: (changes: ListView) => string;
  change: (changes: ListView) => void;
}

export function useListView(): ViewControls {
  const view: ListView = Object.fromEntries(useSearchParams());
  const spaceId = useSpace().id;
  const [, navigate] = useLocation();
  const linkTo = (changes: ListView): string => spaceLink(spaceId, '/pads', { ...view, ...changes });
  return { view, linkTo, change: (changes) => navigate(linkTo(changes), { replace: true }) };
}

/** The text of the search box. It goes into the address when typing pauses, or at once on `commit`. */
export function useSearchText(): { text: string; setText: (text: string) => void; commit: () => void } {
  const { view, change } = useListView();
  const addressed = view.q ?? '';
  const [text, setText] = useState(addressed);
  const committed = useRef(addressed);
  const commit = (): void => {
    if (text === committed.current) return;
    committed.current = text;
    change({ q: text });
  };
  const onPause = useEffectEvent(commit);
  const settled = useDebounced(text);
  useEffect(() => {
    if (settled === text) onPause();
  }, [settled, text]);
  useEffect(() => {
    if (addressed !== committed.current) setText(addressed);
    committed.current = addressed;
  }, [addressed]);
  return { text, setText, commit };
}

/** The filters that the server applies, as `scratch_list` and `scratch_search` take them. */
export function filtersOf({ namespace, tag, since, author }: ListView): PadFilters {
  return { namespaces: namespace ? [namespace] : undefined, tags: tag ? [tag] : undefined, since, author };
}

export interface PadFilters {
  namespaces?: string[];
  tags?: string[];
  since?: string;
  author?: string;
}
