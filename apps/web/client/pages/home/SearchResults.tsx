import { type OutputOf, searchAll } from '@scratchwork/contracts';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSpaces } from '../../api/space.ts';
import { useTool } from '../../api/tools.ts';
import { lookOf } from '../../items/kinds.ts';
import { RestoreButton } from '../../items/restore.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { counted } from '../../ui/format.ts';
import { markWords } from '../../ui/marked.tsx';
import { EmptyState, ErrorState, Loaded, Loading, Notice } from '../../ui/states.tsx';
import { itemLink, padLink } from '../links.ts';
import { SpaceBadge } from './SpaceBadge.tsx';

type Hit = OutputOf<typeof searchAll>['hits'][number];

const MOST_HITS = 30;

function Row({ hit, query, canEdit }: { hit: Hit; query: string; canEdit: boolean }): ReactElement {
  const { id, title, snippet, workspace, evicted } = hit;
  const item = { kind: hit.kind === 'scene' ? 'diagram' : hit.kind, id, title } as const;
  const { icon, label } = lookOf(item);
  return (
    <Entry
      icon={icon}
      title={title}
      href={hit.kind === 'pad' ? padLink(workspace, id, hit.cell_id, hit.line) : itemLink(workspace, item)}
      detail={snippet && markWords(snippet, query)}
      facts={
        <>
          {evicted ? <span className="badge warning">Evicted</span> : <span>{label}</span>}
          <SpaceBadge id={workspace} name={hit.workspace_name} />
        </>
      }
      actions={evicted && canEdit && <RestoreButton spaceId={workspace} item={item} />}
    />
  );
}

/** Only a search that looked everywhere can say that there is nothing. */
function NoHits({ search }: { search: UseQueryResult<OutputOf<typeof searchAll>> }): ReactElement {
  const { data, error, isPlaceholderData, refetch } = search;
  if (isPlaceholderData) return <Loading />;
  const failure = error ?? (data?.warnings && new Error(data.warnings.join(' ')));
  if (failure)
    return <ErrorState title="Not everything could be searched" error={failure} onRetry={refetch} />;
  return (
    <div role="status">
      <EmptyState icon={SearchX} title="Nothing found">
        Try other words.
      </EmptyState>
    </div>
  );
}

/** `scope` is a space's id, or "*". */
export function SearchResults({ query, scope }: { query: string; scope: string }): ReactElement {
  const search = useTool(
    searchAll,
    { query, workspace: scope, limit: MOST_HITS },
    { placeholderData: keepPreviousData },
  );
  const editable = new Set(useSpaces().spaces.flatMap(({ id, canEdit }) => (canEdit ? id : [])));
  return (
    <section className="stack home-results" aria-label="Search results">
      <p className="visually-hidden" role="status">
        {search.data && search.data.hits.length > 0 && counted(search.data.hits.length, 'result')}
      </p>
      <Loaded query={search}>
        {({ hits, warnings }) => (
          <>
            {warnings?.[0] && hits.length > 0 && <Notice tone="warning">{warnings.join(' ')}</Notice>}
            {hits.length > 0 ? (
              <ul className="card list" aria-label="Results">
                {hits.map((hit) => (
                  <Row
                    key={[hit.workspace, hit.kind, hit.id, hit.evicted].join()}
                    hit={hit}
                    query={query}
                    canEdit={editable.has(hit.workspace)}
                  />
                ))}
              </ul>
            ) : (
              <NoHits search={search} />
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}
