import { REST, searchAll } from '@scratchwork/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useRoute } from '../../api/routes.ts';
import { useTool } from '../../api/tools.ts';
import { Button } from '../../ui/Button.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { counted } from '../../ui/format.ts';
import { useIsOffered } from '../../ui/Offered.tsx';
import { describeError, EmptyState, Loading, Notice } from '../../ui/states.tsx';
import { notebookLink, padLink, sceneLink } from '../links.ts';
import { KINDS, type Kind } from './kinds.ts';

interface Result {
  kind: Kind;
  href: string;
  title: string;
  snippet?: string;
}

const MOST_HITS = 20;
const SCENES_AT_FIRST = 5;

/** The text, with the words of the query marked. */
function marked(text: string, query: string): ReactNode[] {
  const words = query.match(/[\p{L}\p{N}_]{3,}/gu);
  if (!words) return [text];
  const pieces = text.split(new RegExp(`(${words.join('|')})`, 'iu'));
  return pieces.map((piece, place) => (place % 2 ? <mark key={place}>{piece}</mark> : piece));
}

export function SearchResults({ query }: { query: string }): ReactElement {
  const hasWorkbench = useIsOffered('workbench');
  const isOffered = { pad: useIsOffered('scratch'), notebook: useIsOffered('notebooks') };
  const kinds = (['pad', 'notebook'] as const).filter((kind) => isOffered[kind]);
  const own = useTool(
    searchAll,
    { query, kinds, limit: MOST_HITS },
    { enabled: hasWorkbench && kinds.length > 0, placeholderData: keepPreviousData },
  );
  // `search_all` reaches scenes only through a context token, which opens one workspace. A person sees all theirs.
  const shared = useRoute(
    REST.listScenes,
    { q: query },
    { enabled: useIsOffered('workspaces'), placeholderData: keepPreviousData },
  );

  const [widenedQuery, widen] = useState<string>();
  const scenes = shared.data?.scenes ?? [];
  const shownScenes = widenedQuery === query ? scenes : scenes.slice(0, SCENES_AT_FIRST);

  // A scene holds the very words, while the last of the ranked hits may be only faintly related.
  const results: Result[] = [
    ...shownScenes.map((scene): Result => ({ kind: 'scene', href: sceneLink(scene), title: scene.title })),
    ...(own.data?.hits ?? []).map(({ kind, id, title, snippet, cell_id }) => ({
      kind,
      href: kind === 'pad' ? padLink(id, cell_id) : notebookLink(id),
      title,
      snippet,
    })),
  ];
  const troubles = [
    !hasWorkbench && 'Searching pads and notebooks is switched off: it needs the workbench toolset.',
    own.error && `Pads and notebooks could not be searched. ${describeError(own.error)}`,
    shared.error && `Scenes could not be searched. ${describeError(shared.error)}`,
    ...(own.data?.unavailable ?? []).map((kind) => `${KINDS[kind].label}s could not be searched.`),
    ...(own.data?.warnings ?? []),
  ].filter(Boolean);
  const isLoading = own.isLoading || shared.isLoading;
  return (
    <section className="stack home-results" aria-label="Search results">
      {troubles.length > 0 && <Notice tone="warning">{troubles.join(' ')}</Notice>}
      <p className="visually-hidden" role="status">
        {!isLoading && counted(results.length, 'result')}
      </p>
      {results.length > 0 && (
        <ul className="card list" aria-label="Results">
          {results.map(({ kind, snippet, ...row }) => (
            <Entry
              key={row.href}
              {...row}
              icon={KINDS[kind].icon}
              detail={snippet && marked(snippet, query)}
              facts={<span className="badge">{KINDS[kind].label}</span>}
            />
          ))}
        </ul>
      )}
      {scenes.length > shownScenes.length && (
        <Button variant="quiet" onClick={() => widen(query)}>
          {counted(scenes.length - shownScenes.length, 'more scene')}
        </Button>
      )}
      {isLoading ? (
        <Loading label="Searching" />
      ) : (
        results.length === 0 && (
          <EmptyState icon={SearchX} title="Nothing found">
            Try other words.
          </EmptyState>
        )
      )}
    </section>
  );
}
