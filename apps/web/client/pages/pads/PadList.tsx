import { scratchListTags, scratchNamespaceList } from '@scratchwork/contracts';
import { ArchiveRestore, FileText, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { useSpace } from '../../api/space.ts';
import { useTool } from '../../api/tools.ts';
import { ItemMenu } from '../../items/ItemMenu.tsx';
import { Button } from '../../ui/Button.tsx';
import { useDialog } from '../../ui/Dialog.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { counted } from '../../ui/format.ts';
import { Page } from '../../ui/Page.tsx';
import { useShowMore } from '../../ui/ShowMore.tsx';
import { Stale } from '../../ui/Stale.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { padLink } from '../links.ts';
import { EvictedDialog } from './EvictedDialog.tsx';
import { ListControls } from './ListControls.tsx';
import { filtersOf, type ListView, useListView, useSearchText } from './list-view.ts';
import { NewPadButtons } from './NewPadButtons.tsx';
import { modeOf, PadHits } from './PadHits.tsx';
import { type PadListing, usePadList } from './queries.ts';

const TAGS_AT_FIRST = 30;

function FilterLinks(): ReactElement {
  const { view, linkTo } = useListView();
  const { namespace, tag } = view;
  const live = { refetchInterval: 10_000 };
  const namespaces = useTool(scratchNamespaceList, {}, live).data?.namespaces ?? [];
  const inUse = useTool(scratchListTags, { namespaces: namespace ? [namespace] : [] }, live).data;
  const tags = [...new Set([...(inUse?.scratchpad_tags ?? []), ...(inUse?.cell_tags ?? [])])];
  const [showsAllTags, setShowsAllTags] = useState(false);
  const shownTags = showsAllTags ? tags : tags.slice(0, TAGS_AT_FIRST);
  if (tag && !shownTags.includes(tag)) shownTags.push(tag);
  return (
    <nav className="side" aria-label="Filters">
      <div>
        <h2>Namespaces</h2>
        <div className="side-links">
          <Link href={linkTo({ namespace: undefined })} aria-current={!namespace || undefined}>
            All pads
          </Link>
          {namespaces.map(({ namespace: name, scratchpad_count }) => (
            <Link
              key={name}
              href={linkTo({ namespace: name, tag: undefined })}
              aria-current={name === namespace || undefined}
            >
              <span className="truncate">{name}</span> <small>{scratchpad_count}</small>
            </Link>
          ))}
        </div>
      </div>
      {shownTags.length > 0 && (
        <div>
          <h2>Tags</h2>
          <div className="tags">
            {shownTags.map((name) => (
              <Link
                key={name}
                className={name === tag ? 'badge accent' : 'badge'}
                href={linkTo({ tag: name === tag ? undefined : name })}
                aria-current={name === tag || undefined}
              >
                {name}
              </Link>
            ))}
          </div>
          {shownTags.length < tags.length && (
            <Button variant="quiet" onClick={() => setShowsAllTags(true)}>
              Show all {tags.length}
            </Button>
          )}
        </div>
      )}
    </nav>
  );
}

function Rows({ pads }: { pads: PadListing[] }): ReactElement {
  const spaceId = useSpace().id;
  const [shown, more] = useShowMore(pads, 50);
  return (
    <>
      <ul className="card list" aria-label="Pads">
        {shown.map(({ scratch_id, title, description, cell_count, tags = [], updated_at = '' }) => (
          <Entry
            key={scratch_id}
            icon={FileText}
            href={padLink(spaceId, scratch_id)}
            title={title ?? scratch_id}
            detail={description}
            facts={
              <>
                {tags.length > 0 && (
                  <span className="tags">
                    {tags.slice(0, 3).map((tag) => (
                      <span key={tag} className="badge">
                        {tag}
                      </span>
                    ))}
                  </span>
                )}
                <span>{counted(cell_count, 'cell')}</span>
                <Time value={updated_at} />
              </>
            }
            actions={<ItemMenu item={{ kind: 'pad', id: scratch_id, title: title ?? scratch_id }} />}
          />
        ))}
      </ul>
      {more}
    </>
  );
}

/** Those with every word in their id, title, description or tags. */
function matching(pads: PadListing[], text: string): PadListing[] {
  const words = text.toLowerCase().split(/\s+/);
  return pads.filter((pad) => {
    const own = [pad.scratch_id, pad.title, pad.description, pad.tags].join(' ').toLowerCase();
    return words.every((word) => own.includes(word));
  });
}

const titleOrder = new Intl.Collator(undefined, { numeric: true });

function sorted(pads: PadListing[], { sort }: ListView): PadListing[] {
  if (sort !== 'title') return pads;
  return pads.toSorted((a, b) => titleOrder.compare(a.title ?? a.scratch_id, b.title ?? b.scratch_id));
}

/** Names are matched at every key, with `text`. The pads' own text is searched once typing pauses. */
function Results({ pads, text }: { pads: PadListing[]; text: string }): ReactElement {
  const { view } = useListView();
  const isSearch = text.trim() !== '';
  const named = isSearch && modeOf(view) !== 'hybrid' ? [] : sorted(matching(pads, text), view);
  if (!isSearch && named.length === 0) {
    return (
      <EmptyState icon={SearchX} title="No pad matches">
        Try fewer filters.
      </EmptyState>
    );
  }
  return (
    <>
      {named.length > 0 && <Rows key={JSON.stringify([filtersOf(view), text])} pads={named} />}
      {isSearch && view.q?.trim() && (
        <PadHits view={view} named={new Set(named.map(({ scratch_id }) => scratch_id))} />
      )}
    </>
  );
}

export function PadList(): ReactElement {
  const { view } = useListView();
  const search = useSearchText();
  const [dialog, openDialog] = useDialog();
  const { workspace, canEdit } = useSpace();
  const all = usePadList();
  const filtered = usePadList(filtersOf(view));
  return (
    <Page
      title="Pads"
      description={`Notes, data and code that ${workspace ? 'your team and its' : 'you and your'} agents keep.`}
      actions={
        canEdit && (
          <>
            {!workspace && (
              <Button
                variant="quiet"
                icon={ArchiveRestore}
                onClick={() => openDialog((close) => <EvictedDialog onClose={close} />)}
              >
                Evicted
              </Button>
            )}
            <NewPadButtons namespace={view.namespace} />
          </>
        )
      }
    >
      <Loaded query={all}>
        {({ total, scratchpads }) =>
          total === 0 ? (
            <EmptyState icon={FileText} title="No pads yet">
              {canEdit && 'Ask your agent to keep its findings in a pad, or start one yourself.'}
            </EmptyState>
          ) : (
            <div className="with-side side-first">
              <FilterLinks />
              <div className="stack">
                <Stale query={all} />
                <ListControls pads={scratchpads} search={search} />
                <Loaded query={filtered}>
                  {(list) => <Results pads={list.scratchpads} text={search.text} />}
                </Loaded>
              </div>
            </div>
          )
        }
      </Loaded>
      {dialog}
    </Page>
  );
}
