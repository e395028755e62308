import { REST } from '@scratchwork/contracts';
import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useRoute } from '../../api/routes.ts';
import { Entry } from '../../ui/Entry.tsx';
import { newestFirst } from '../../ui/format.ts';
import { useIsOffered } from '../../ui/Offered.tsx';
import { describeError, EmptyState, Loading, Notice } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { DiagramCards } from '../diagrams/DiagramCards.tsx';
import { useCheckpoints } from '../diagrams/queries.ts';
import { notebookLink, padLink, sceneLink } from '../links.ts';
import { folderOf, useNotebooks } from '../notebooks/files.ts';
import { usePadList } from '../pads/queries.ts';
import { KINDS, type Kind } from './kinds.ts';

interface Work {
  kind: Kind;
  href: string;
  title: string;
  detail?: string | null;
  at: string;
}

const MOST_ROWS = 6;
const MOST_DIAGRAMS = 2;

export function RecentWork(): ReactElement {
  const sources = {
    Pads: usePadList(undefined, useIsOffered('scratch')),
    Notebooks: useNotebooks(useIsOffered('notebooks')),
    Scenes: useRoute(REST.listScenes, {}, { enabled: useIsOffered('workspaces') }),
    Diagrams: useCheckpoints(MOST_DIAGRAMS, useIsOffered('drafting')),
  };
  const work: Work[] = [
    ...(sources.Pads.data?.scratchpads ?? []).map(
      ({ scratch_id, title, description, updated_at = '' }): Work => ({
        kind: 'pad',
        href: padLink(scratch_id),
        title: title ?? scratch_id,
        detail: description,
        at: updated_at,
      }),
    ),
    ...(sources.Notebooks.data?.items ?? []).map(
      ({ name, path, modified }): Work => ({
        kind: 'notebook',
        href: notebookLink(path),
        title: name,
        detail: folderOf(path),
        at: modified,
      }),
    ),
    ...(sources.Scenes.data?.scenes ?? []).map(
      (scene): Work => ({ kind: 'scene', href: sceneLink(scene), title: scene.title, at: scene.updatedAt }),
    ),
  ];
  const diagrams = sources.Diagrams.data?.checkpoints ?? [];
  const failures = Object.entries(sources).filter(([, { error }]) => error);
  const isLoading = Object.values(sources).some((source) => source.isLoading);
  const isEmpty = work.length + diagrams.length === 0;
  return (
    <>
      {failures.map(([name, { error }]) => (
        <Notice key={name} tone="warning">
          {name} could not be listed. {describeError(error)}
        </Notice>
      ))}
      {isEmpty && isLoading && <Loading />}
      {isEmpty && !isLoading && failures.length === 0 && (
        <EmptyState icon={Sparkles} title="Nothing here yet">
          Connect an agent below, then ask it to keep notes, draw a design or run an analysis.
        </EmptyState>
      )}
      {!isEmpty && (
        <div className="recent">
          {work.length > 0 && (
            <section aria-labelledby="recent-work">
              <h2 id="recent-work">Recent work</h2>
              <ul className="card list" aria-labelledby="recent-work">
                {newestFirst(work, ({ at }) => at)
                  .slice(0, MOST_ROWS)
                  .map(({ kind, at, ...row }) => (
                    <Entry
                      key={row.href}
                      {...row}
                      icon={KINDS[kind].icon}
                      facts={
                        <>
                          <span className="badge">{KINDS[kind].label}</span>
                          <Time value={at} />
                        </>
                      }
                    />
                  ))}
              </ul>
            </section>
          )}
          {diagrams.length > 0 && (
            <section aria-labelledby="recent-diagrams">
              <div className="row">
                <h2 id="recent-diagrams">Latest diagrams</h2>
                <Link href="/diagrams" className="push">
                  All diagrams
                </Link>
              </div>
              <DiagramCards checkpoints={diagrams} />
            </section>
          )}
        </div>
      )}
    </>
  );
}
