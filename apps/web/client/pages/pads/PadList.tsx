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
import { SearchBox } from '../../ui/fields.tsx';
import { counted, newestFirst } from '../../ui/format.ts';
import { Page } from '../../ui/Page.tsx';
import { useShowMore } from '../../ui/ShowMore.tsx';
import { Stale } from '../../ui/Stale.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { useSearchParams } from '../../ui/use-search-params.ts';
import { padLink, spaceLink } from '../links.ts';
import { EvictedDialog } from './history.tsx';
import { NewPadButtons } from './NewPadButtons.tsx';
import { type PadListing, usePadList } from './queries.ts';

interface Filters {
  namespace?: string;
  tag?: string;
}

const TAGS_AT_FIRST = 30;

function FilterLinks({ namespace, tag }: Filters): ReactElement {
  const spaceId = useSpace().id;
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
          <Link href={spaceLink(spaceId, '/pads', { tag })} aria-current={!namespace || undefined}>
            All pads
          </Link>
          {namespaces.map(({ namespace: name, scratchpad_count }) => (
            <Link
              key={name}
              href={spaceLink(spaceId, '/pads', { namespace: name })}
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
                href={spaceLink(spaceId, '/pads', { namespace, tag: name === tag ? undefined : name })}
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
  if (pads.length === 0) {
    return (
      <EmptyState icon={SearchX} title="No pad matches">
        This looks at titles, descriptions and tags. <Link href={spaceLink(spaceId, '/')}>Home</Link> searches
        inside pads too.
      </EmptyState>
    );
  }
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

function matching(pads: PadListing[], namespace: string | undefined, text: string): PadListing[] {
  const words = text.toLowerCase().split(/\s+/);
  const matches = pads.filter((pad) => {
    const own = [pad.scratch_id, pad.title, pad.description, pad.tags].join(' ').toLowerCase();
    return (!namespace || pad.namespace === namespace) && words.every((word) => own.includes(word));
  });
  return newestFirst(matches, ({ updated_at = '' }) => updated_at);
}

export function PadList(): ReactElement {
  const { namespace, tag }: Filters = Object.fromEntries(useSearchParams());
  const [text, setText] = useState('');
  const [dialog, openDialog] = useDialog();
  const { workspace, canEdit } = useSpace();
  const all = usePadList();
  const tagged = usePadList(tag);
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
            <NewPadButtons namespace={namespace} />
          </>
        )
      }
    >
      <Loaded query={all}>
        {({ total }) =>
          total === 0 ? (
            <EmptyState icon={FileText} title="No pads yet">
              {canEdit && 'Ask your agent to keep its findings in a pad, or start one yourself.'}
            </EmptyState>
          ) : (
            <div className="with-side side-first">
              <FilterLinks namespace={namespace} tag={tag} />
              <div className="stack">
                <Stale query={all} />
                <SearchBox
                  label="Filter pads"
                  value={text}
                  onChange={({ target }) => setText(target.value)}
                />
                <Loaded query={tagged}>
                  {({ scratchpads }) => (
                    <Rows key={[namespace, tag, text].join()} pads={matching(scratchpads, namespace, text)} />
                  )}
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
