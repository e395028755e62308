import { type RequestOf, scratchHistory, scratchRestore } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useId } from 'react';
import { toast } from 'sonner';
import { useLocation } from 'wouter';
import { callTool, useTool } from '../../api/tools.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { counted } from '../../ui/format.ts';
import { useShowMore } from '../../ui/ShowMore.tsx';
import { ErrorNotice, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { padLink } from '../links.ts';
import type { Pad } from './queries.ts';

interface Restorable {
  input: RequestOf<typeof scratchRestore>;
  heading: string;
  at: string;
  detail: ReactNode;
}

interface ListProps {
  items: Restorable[];
  note: string;
  whenEmpty: string;
  onClose: () => void;
}

function RestoreList({ items, note, whenEmpty, onClose }: ListProps): ReactElement {
  const [, navigate] = useLocation();
  const [shown, more] = useShowMore(items, 50);
  const id = useId();
  const restore = useMutation({
    mutationFn: (input: Restorable['input']) => callTool(scratchRestore, input),
    onSuccess: ({ scratchpad, cell_id, evicted_scratchpads: evicted }) => {
      toast.success(evicted ? `Restored. That evicted ${counted(evicted.length, 'idle pad')}.` : 'Restored');
      onClose();
      navigate(padLink(scratchpad.scratch_id, cell_id), { replace: cell_id !== undefined });
    },
  });
  if (items.length === 0) return <p className="muted">{whenEmpty}</p>;
  return (
    <>
      <p className="muted">{note}</p>
      <ErrorNotice error={restore.error} />
      <ul className="card list">
        {shown.map(({ input, heading, at, detail }, place) => (
          <li key={[input.scratch_id, input.revision, at].join()}>
            <div className="grow" id={`${id}-${place}`}>
              <div className="facts">
                <b className="restorable">{heading}</b> <Time value={at} />
              </div>
              <div className="entry-detail">{detail}</div>
            </div>
            <Button
              aria-describedby={`${id}-${place}`}
              isBusy={restore.isPending}
              onClick={() => restore.mutate(input)}
            >
              Restore
            </Button>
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

export function HistoryDialog({ pad: { scratch_id, cells }, cellId, onClose }: HistoryProps): ReactElement {
  const history = useTool(scratchHistory, { scratch_id, cell_id: cellId }, { gcTime: 0 });
  const names = new Map(cells.map(({ cell_id, index }) => [cell_id, `Cell ${index + 1}`]));
  return (
    <Dialog title={cellId ? `${names.get(cellId)}: history` : 'History'} isWide onClose={onClose}>
      <Loaded query={history}>
        {({ revisions = [] }) => (
          <RestoreList
            note="Each entry shows how the cell began before that change. Restoring can be undone here too."
            whenEmpty="No earlier versions are kept."
            onClose={onClose}
            items={revisions.map(({ revision, cell_id, change, at, preview }) => ({
              input: { scratch_id, revision },
              heading: `${names.get(cell_id) ?? 'A cell'} was ${change}`,
              at,
              detail: <pre className="preview">{preview || '(empty)'}</pre>,
            }))}
          />
        )}
      </Loaded>
    </Dialog>
  );
}

export function EvictedDialog({ onClose }: { onClose: () => void }): ReactElement {
  const history = useTool(scratchHistory, {}, { gcTime: 0 });
  return (
    <Dialog title="Evicted pads" isWide onClose={onClose}>
      <Loaded query={history}>
        {({ evicted = [] }) => (
          <RestoreList
            note="These pads made room for newer ones. They are kept for a while, then erased."
            whenEmpty="There are none. A pad that is evicted to make room can be restored here for a while."
            onClose={onClose}
            items={evicted.map(({ scratch_id, title, namespace, cell_count, evicted_at }) => ({
              input: { scratch_id },
              heading: title ?? scratch_id,
              at: evicted_at,
              detail: `${counted(cell_count, 'cell')} in ${namespace}`,
            }))}
          />
        )}
      </Loaded>
    </Dialog>
  );
}
