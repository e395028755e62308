import { scratchHistory, scratchRestore } from '@scratchwork/contracts';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useId, useRef, useState } from 'react';
import { toast } from 'sonner';
import { useLocation } from 'wouter';
import { isConflict } from '../../api/http.ts';
import { useSpace } from '../../api/space.ts';
import { callTool } from '../../api/tools.ts';
import { Button } from '../../ui/Button.tsx';
import { Snippet } from '../../ui/Copy.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useShowMore } from '../../ui/ShowMore.tsx';
import { ErrorNotice, Loaded, Loading } from '../../ui/states.tsx';
import { useByAuthor } from '../authors.ts';
import { padLink } from '../links.ts';
import { areSame } from './cell-fields.ts';
import { CellDifference, Difference } from './Difference.tsx';
import { type Pad, refreshPad, usePad } from './queries.ts';
import { type Revision, useVersionBefore, useVersionNow, type Version } from './versions.ts';

/** Each entry loads its own text. */
const ENTRIES_AT_ONCE = 10;
const GONE: Version = { details: '' };
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

function isAlike(a: Version, b: Version): boolean {
  return (
    a.details === b.details && (a.fields && b.fields ? areSame(a.fields, b.fields) : a.fields === b.fields)
  );
}

function VersionDifference({ before, after }: { before: Version; after: Version }): ReactElement {
  const isCell = before.fields !== undefined || after.fields !== undefined;
  return (
    <>
      <CellDifference before={before.fields} after={after.fields} />
      {(!isCell || (before.fields && after.fields)) && (
        <Difference caption="Details" before={before.details} after={after.details} />
      )}
    </>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest' });
}

interface RestoreProps {
  pad: Pad;
  entry: Revision;
  version: Version;
  onCancel: () => void;
  onRestored: () => void;
}

/** Compares with the pad as it is now, since restoring also undoes every later change. */
function ConfirmRestore({ pad, entry, version, onCancel, onRestored }: RestoreProps): ReactElement {
  const { scratch_id } = pad;
  const spaceId = useSpace().id;
  const [, navigate] = useLocation();
  const byAuthor = useByAuthor();
  const { version: now, error } = useVersionNow(pad, entry.cell_id);
  const restore = useMutation({
    mutationFn: () => callTool(spaceId, scratchRestore, { scratch_id, revision: entry.revision }),
    onSuccess: ({ cell_id }) => {
      toast.success('Restored');
      onRestored();
      navigate(padLink(spaceId, scratch_id, cell_id), { replace: true });
    },
    onError: () => void refreshPad(spaceId, scratch_id),
  });
  const failure = isConflict(restore.error)
    ? new Error(
        `Not restored: this cell has just been changed${byAuthor(restore.error.details ?? {})}. Look again.`,
      )
    : restore.error;
  const isIdle = now && isAlike(now, version);
  return (
    <section className="stack restore-preview" aria-label="What restoring changes" tabIndex={-1} ref={reveal}>
      <b>
        {isIdle
          ? 'It is the same now, so there is nothing to restore.'
          : 'Restoring makes this change to the pad as it is now:'}
      </b>
      {now ? <VersionDifference before={now} after={version} /> : !error && <Loading />}
      <ErrorNotice error={failure ?? error} />
      <div className="row end">
        <Button onClick={onCancel}>Cancel</Button>
        {now && !isIdle && (
          <Button variant="primary" isBusy={restore.isPending} onClick={() => restore.mutate()}>
            Restore
          </Button>
        )}
      </div>
    </section>
  );
}

interface EntryProps {
  pad: Pad;
  entry: Revision;
  /** The next change to the same cell, which displaced what this one wrote. */
  next: Revision | undefined;
  onRestored: () => void;
}

function verbOf({ change }: Revision, before?: Version, after?: Version): string {
  if (change !== 'replaced') return change;
  if (!before || !after || !isAlike(before, after)) return 'edited';
  return before.index === after.index ? 'saved unchanged' : 'moved';
}

function Entry({ pad, entry, next, onRestored }: EntryProps): ReactElement {
  const { revision, cell_id, change, at } = entry;
  const { canEdit } = useSpace();
  const byAuthor = useByAuthor();
  const headingId = useId();
  const restoreButton = useRef<HTMLButtonElement>(null);
  const [opened, setOpened] = useState<'text' | 'restore'>();
  const isDeletion = change === 'deleted';
  const { version: before, error } = useVersionBefore(pad, revision);
  const displacedNext = useVersionBefore(pad, isDeletion ? undefined : next?.revision);
  const now = useVersionNow(pad, cell_id, !next);
  const written = next ? displacedNext : now;
  const after = isDeletion ? GONE : written.version;
  const index = pad.cells.find((cell) => cell.cell_id === cell_id)?.index;
  const name = index === undefined ? 'A cell' : `Cell ${index + 1}`;
  const verb = verbOf(entry, before, after);
  const failure = error ?? written.error;
  const toggle = (panel: typeof opened) => () => setOpened(opened === panel ? undefined : panel);
  return (
    <li className="stack history-entry">
      <div className="row wrap">
        <div className="grow" id={headingId}>
          <b>
            {cell_id === null ? 'The details were' : `${name} was`} {verb}
            {byAuthor(entry)}
          </b>
          <div className="facts">
            <time dateTime={at}>{moment.format(new Date(at))}</time>
            {verb === 'moved' && <span>from place {(before?.index ?? 0) + 1}</span>}
          </div>
        </div>
        {before && verb !== 'moved' && (
          <>
            <Button
              variant="quiet"
              aria-describedby={headingId}
              aria-expanded={opened === 'text'}
              onClick={toggle('text')}
            >
              Earlier version
            </Button>
            {canEdit && (
              <Button
                ref={restoreButton}
                aria-describedby={headingId}
                aria-expanded={opened === 'restore'}
                onClick={toggle('restore')}
              >
                Restore…
              </Button>
            )}
          </>
        )}
      </div>
      {before && after ? (
        <VersionDifference before={before} after={after} />
      ) : (
        <p className="muted truncate">{entry.preview}</p>
      )}
      <ErrorNotice error={failure} />
      {before && opened === 'text' && (
        <Snippet text={before.fields?.text ?? before.details} name="the earlier version" />
      )}
      {before && opened === 'restore' && (
        <ConfirmRestore
          pad={pad}
          entry={entry}
          version={before}
          onRestored={onRestored}
          onCancel={() => {
            setOpened(undefined);
            restoreButton.current?.focus();
          }}
        />
      )}
    </li>
  );
}

function Entries({
  pad,
  revisions,
  onClose,
}: {
  pad: Pad;
  revisions: Revision[];
  onClose: () => void;
}): ReactElement {
  const [shown, more] = useShowMore(revisions, ENTRIES_AT_ONCE);
  if (revisions.length === 0) return <p className="muted">No earlier versions are kept.</p>;
  return (
    <>
      <p className="muted">
        Restoring brings back what was there before a change, and can be undone here too.
      </p>
      <ul className="card list" aria-label="Changes">
        {shown.map((entry, place) => (
          <Entry
            key={entry.revision}
            pad={pad}
            entry={entry}
            next={shown.slice(0, place).findLast(({ cell_id }) => cell_id === entry.cell_id)}
            onRestored={onClose}
          />
        ))}
      </ul>
      {more}
    </>
  );
}

interface Props {
  padId: string;
  /** Narrows the history to one cell. */
  cellId?: string;
  onClose: () => void;
}

export function HistoryDialog({ padId: scratch_id, cellId: cell_id, onClose }: Props): ReactElement {
  const spaceId = useSpace().id;
  const padQuery = usePad(scratch_id);
  const history = useQuery({
    queryKey: [scratchHistory.name, spaceId, scratch_id, cell_id, padQuery.data?.updated_at],
    queryFn: ({ signal }) =>
      callTool(spaceId, scratchHistory, { scratch_id, cell_id, limit: Number.MAX_SAFE_INTEGER }, signal),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const index = padQuery.data?.cells.find((cell) => cell.cell_id === cell_id)?.index;
  return (
    <Dialog title={index === undefined ? 'History' : `Cell ${index + 1}: history`} isWide onClose={onClose}>
      <Loaded query={padQuery}>
        {(pad) => (
          <Loaded query={history}>
            {({ revisions = [] }) => <Entries pad={pad} revisions={revisions} onClose={onClose} />}
          </Loaded>
        )}
      </Loaded>
    </Dialog>
  );
}
