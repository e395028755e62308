import {
  type OutputOf,
  type RequestOf,
  scratchDelete,
  scratchHistory,
  scratchRestore,
} from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { toast } from 'sonner';
import { useLocation } from 'wouter';
import { isConflict } from '../../api/http.ts';
import { useSpace } from '../../api/space.ts';
import { callTool, useTool } from '../../api/tools.ts';
import { Button } from '../../ui/Button.tsx';
import { Snippet } from '../../ui/Copy.tsx';
import { Dialog, FormDialog } from '../../ui/Dialog.tsx';
import { counted } from '../../ui/format.ts';
import { useShowMore } from '../../ui/ShowMore.tsx';
import { ErrorNotice, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { useByAuthor } from '../authors.ts';
import { padLink } from '../links.ts';
import { type Pad, usePadList } from './queries.ts';

const ALL = { limit: Number.MAX_SAFE_INTEGER };

interface Restorable {
  input: RequestOf<typeof scratchRestore>;
  heading: string;
  at: string;
  detail: ReactNode;
  /** A second button. */
  action?: { label: string; onClick: () => void };
}

interface ListProps {
  items: Restorable[];
  note: string;
  whenEmpty: string;
  onClose: () => void;
}

export function announceRestore({ evicted_scratchpads: evicted }: OutputOf<typeof scratchRestore>): void {
  toast.success(evicted ? `Restored. That evicted ${counted(evicted.length, 'idle pad')}.` : 'Restored');
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

function keyOf({ scratch_id, revision, evicted_at }: Restorable['input']): string {
  return [scratch_id, revision, evicted_at].join();
}

function RestoreList({ items, note, whenEmpty, onClose }: ListProps): ReactElement {
  const [, navigate] = useLocation();
  const [shown, more] = useShowMore(items, 50);
  const id = useId();
  const { id: spaceId, canEdit } = useSpace();
  const byAuthor = useByAuthor();
  // The server's own advice on a conflict is written for agents.
  const forPerson = (error: Error): Error =>
    isConflict(error)
      ? new Error(
          `Not restored: this cell has been changed${byAuthor(error.details ?? {})}. Restore again to replace that text, which history then keeps.`,
        )
      : error;
  const restore = useMutation({
    mutationFn: (input: Restorable['input']) => callTool(spaceId, scratchRestore, input),
    onSuccess: (restored, { revision }) => {
      announceRestore(restored);
      onClose();
      navigate(padLink(spaceId, restored.scratchpad.scratch_id, restored.cell_id), {
        replace: revision !== undefined,
      });
    },
  });
  if (items.length === 0) return <p className="muted">{whenEmpty}</p>;
  return (
    <>
      <p className="muted">{note}</p>
      <ul className="card list restorables">
        {shown.map(({ input, heading, at, detail, action }, place) => (
          <li key={keyOf(input)}>
            <div className="grow" id={`${id}-${place}`}>
              <div className="facts">
                <b className="restorable">{heading}</b> <Time value={at} />
              </div>
              <div className="entry-detail">{detail}</div>
            </div>
            {action && (
              <Button aria-describedby={`${id}-${place}`} onClick={action.onClick}>
                {action.label}
              </Button>
            )}
            {canEdit && (
              <Button
                aria-describedby={`${id}-${place}`}
                isBusy={restore.isPending}
                onClick={() => restore.mutate(input)}
              >
                Restore
              </Button>
            )}
            {restore.isError && keyOf(restore.variables) === keyOf(input) && (
              <div className="refusal" ref={reveal}>
                <ErrorNotice error={forPerson(restore.error)} />
              </div>
            )}
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

interface HistoryProps {
  pad: Pad;
  /** Narrows the history to one cell. */
  cellId?: string;
  onClose: () => void;
}

function WholeRevision({ scratch_id, revision }: { scratch_id: string; revision: number }): ReactElement {
  const query = useTool(scratchHistory, { scratch_id, revision }, { gcTime: 0 });
  return (
    <Loaded query={query}>
      {({ revisions = [] }) => (
        <Snippet
          text={revisions[0]?.content ?? JSON.stringify(revisions[0]?.metadata, null, 2)}
          name={`revision ${revision}`}
        />
      )}
    </Loaded>
  );
}

export function HistoryDialog({ pad: { scratch_id, cells }, cellId, onClose }: HistoryProps): ReactElement {
  const history = useTool(scratchHistory, { scratch_id, cell_id: cellId, ...ALL }, { gcTime: 0 });
  const byAuthor = useByAuthor();
  const [opened, setOpened] = useState<number>();
  const names = new Map(cells.map(({ cell_id, index }) => [cell_id, `Cell ${index + 1}`]));
  const subject = (id: string | null): string =>
    id === null ? 'The details were' : `${names.get(id) ?? 'A cell'} was`;
  return (
    <Dialog title={cellId ? `${names.get(cellId)}: history` : 'History'} isWide onClose={onClose}>
      <Loaded query={history}>
        {({ revisions = [] }) => (
          <RestoreList
            note="Each entry shows what was there before that change. Restoring can be undone here too."
            whenEmpty="No earlier versions are kept."
            onClose={onClose}
            items={revisions.map(({ revision, cell_id, change, at, preview, ...author }) => ({
              input: { scratch_id, revision },
              heading: `${subject(cell_id)} ${change}${byAuthor(author)}`,
              at,
              detail:
                opened === revision ? (
                  <WholeRevision scratch_id={scratch_id} revision={revision} />
                ) : (
                  <pre className="preview">{preview || '(empty)'}</pre>
                ),
              action:
                opened === revision
                  ? { label: 'Hide', onClick: () => setOpened(undefined) }
                  : { label: 'View', onClick: () => setOpened(revision) },
            }))}
          />
        )}
      </Loaded>
    </Dialog>
  );
}

type Evicted = NonNullable<OutputOf<typeof scratchHistory>['evicted']>[number];

export function EvictedDialog({ onClose }: { onClose: () => void }): ReactElement {
  const history = useTool(scratchHistory, ALL, { gcTime: 0 });
  const liveIds = new Set(usePadList().data?.scratchpads.map(({ scratch_id }) => scratch_id));
  const spaceId = useSpace().id;
  const [doomed, setDoomed] = useState<Evicted>();
  if (doomed) {
    const { scratch_id, evicted_at, title } = doomed;
    return (
      <FormDialog
        title={`Delete ${title ?? scratch_id}?`}
        submitLabel="Delete"
        isDanger
        onSubmit={() => callTool(spaceId, scratchDelete, { scratch_id, evicted_at })}
        onClose={() => setDoomed(undefined)}
      >
        <p>It goes to the trash, with its cells, schemas and history.</p>
      </FormDialog>
    );
  }
  const itemOf = (pad: Evicted): Restorable => {
    const { scratch_id, evicted_at } = pad;
    // A newer pad may have taken its id.
    const new_id = liveIds.has(scratch_id)
      ? `${scratch_id.slice(0, 100)}-${Date.parse(evicted_at)}`
      : undefined;
    return {
      input: { scratch_id, evicted_at, new_id },
      heading: pad.title ?? scratch_id,
      at: evicted_at,
      detail: `${counted(pad.cell_count, 'cell')} in ${pad.namespace}`,
      action: { label: 'Delete', onClick: () => setDoomed(pad) },
    };
  };
  return (
    <Dialog title="Evicted pads" isWide onClose={onClose}>
      <Loaded query={history}>
        {({ evicted = [] }) => (
          <RestoreList
            note="These pads made room for newer ones, and are kept whole."
            whenEmpty="There are none. A pad that is evicted to make room can be restored here."
            onClose={onClose}
            items={evicted.map(itemOf)}
          />
        )}
      </Loaded>
    </Dialog>
  );
}
