import { type SearchHit, scratchSearch } from '@scratchwork/contracts';
import { useInfiniteQuery } from '@tanstack/react-query';
import { SearchX, TextSearch } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { hasCode } from '../../api/http.ts';
import { useSpace } from '../../api/space.ts';
import { callTool } from '../../api/tools.ts';
import { Button } from '../../ui/Button.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { counted } from '../../ui/format.ts';
import { markExactly, markWords } from '../../ui/marked.tsx';
import { EmptyState, ErrorNotice, ErrorState, Loading, Notice } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { padLink } from '../links.ts';
import { filtersOf, type ListView, useListView } from './list-view.ts';

type Mode = 'hybrid' | 'exact' | 'regex';

const ADVICE: Record<Mode, string> = {
  hybrid: 'Try other words.',
  exact: 'Capital letters count.',
  regex: 'Capital letters count, unless the pattern starts with (?i).',
};

export function modeOf({ mode }: ListView): Mode {
  return mode === 'exact' || mode === 'regex' ? mode : 'hybrid';
}

function snippetOf({ snippet }: SearchHit, query: string, mode: Mode): ReactNode {
  if (mode === 'hybrid') return markWords(snippet, query);
  // A pattern that the server runs safely could hang the page, so it is never run here.
  return <span className="hit-line">{mode === 'exact' ? markExactly(snippet, query) : snippet}</span>;
}

/** What the search finds in the pads' text. `named` are the ids of the pads that match by name, and stand above it. */
export function PadHits({ view, named }: { view: ListView; named: ReadonlySet<string> }): ReactElement {
  const spaceId = useSpace().id;
  const { change } = useListView();
  const [query, mode] = [view.q ?? '', modeOf(view)];
  const input = { query, mode, limit: mode === 'hybrid' ? 20 : 100, ...filtersOf(view) };
  const search = useInfiniteQuery({
    queryKey: [scratchSearch.name, spaceId, input],
    queryFn: ({ pageParam: offset, signal }) =>
      callTool(spaceId, scratchSearch, { ...input, offset }, signal),
    initialPageParam: 0,
    getNextPageParam: ({ next_offset }) => next_offset,
  });
  const pages = search.data?.pages ?? [];
  const hits = pages.flatMap((page) => page.hits).filter((hit) => hit.cell_id || !named.has(hit.scratch_id));
  const isAlone = named.size === 0;
  const warnings = pages[0]?.warnings;
  if (mode === 'hybrid' && hasCode(search.error, 'CONFIG_ERROR'))
    return (
      <EmptyState
        icon={SearchX}
        title="Search by words and meaning is switched off"
        action={<Button onClick={() => change({ mode: 'exact' })}>Search for the exact text</Button>}
      />
    );
  if (search.error && hits.length === 0)
    return (
      <ErrorState
        title="The pads' text could not be searched"
        error={search.error}
        onRetry={search.refetch}
      />
    );
  if (!search.data) return <Loading />;
  const count = `${counted(hits.length, mode === 'hybrid' ? 'result' : 'matching line')}${search.hasNextPage ? ' so far' : ''}`;
  return (
    <section className="stack pad-hits" aria-label="Search results">
      <h2 aria-live="polite">{isAlone ? count : `${count} in the text`}</h2>
      {warnings?.[0] && <Notice tone="warning">{warnings.join(' ')}</Notice>}
      {hits.length > 0 && (
        <ul className="card list" aria-label="Results">
          {hits.map((hit, place) => (
            <Entry
              key={place}
              icon={TextSearch}
              href={padLink(spaceId, hit.scratch_id, hit.cell_id, hit.line)}
              title={hit.title ?? hit.scratch_id}
              detail={snippetOf(hit, query, mode)}
              facts={
                <>
                  <span>{hit.line ? `Line ${hit.line}` : 'Details'}</span>
                  <Time value={hit.updated_at} />
                </>
              }
            />
          ))}
        </ul>
      )}
      {hits.length === 0 && isAlone && !warnings && (
        <EmptyState icon={SearchX} title="Nothing found">
          {ADVICE[mode]}
        </EmptyState>
      )}
      <ErrorNotice error={search.error} />
      {search.hasNextPage && (
        <Button isBusy={search.isFetchingNextPage} onClick={() => void search.fetchNextPage()}>
          Show more
        </Button>
      )}
    </section>
  );
}
