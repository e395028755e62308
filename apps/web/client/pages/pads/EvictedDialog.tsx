import { type OutputOf, scratchDelete, scratchHistory, scratchRestore } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useId, useState } from 'react';
import { toast } from 'sonner';
import { useLocation } from 'wouter';
import { useSpace } from '../../api/space.ts';
import { callTool, useTool } from '../../api/tools.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, FormDialog } from '../../ui/Dialog.tsx';
import { counted } from '../../ui/format.ts';
import { useShowMore } from '../../ui/ShowMore.tsx';
import { ErrorNotice, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { padLink } from '../links.ts';
import { usePadList } from './queries.ts';

type Evicted = NonNullable<OutputOf<typeof scratchHistory>['evicted']>[number];

export function announceRestore({ evicted_scratchpads: evicted }: OutputOf<typeof scratchRestore>): void {
  toast.success(evicted ? `Restored. That evicted ${counted(evicted.length, 'idle pad')}.` : 'Restored');
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

const keyOf = ({ scratch_id, evicted_at }: Evicted): string => `${scratch_id} ${evicted_at}`;

function EvictedList({
  pads,
  onDelete,
}: {
  pads: Evicted[];
  onDelete: (pad: Evicted) => void;
}): ReactElement {
  const [, navigate] = useLocation();
  const [shown, more] = useShowMore(pads, 50);
  const id = useId();
  const spaceId = useSpace().id;
  const liveIds = new Set(usePadList().data?.scratchpads.map(({ scratch_id }) => scratch_id));
  const restore = useMutation({
    mutationFn: ({ scratch_id, evicted_at }: Evicted) => {
      // A newer pad may have taken its id.
      const new_id = liveIds.has(scratch_id)
        ? `${scratch_id.slice(0, 100)}-${Date.parse(evicted_at)}`
        : undefined;
      return callTool(spaceId, scratchRestore, { scratch_id, evicted_at, new_id });
    },
    onSuccess: (restored) => {
      announceRestore(restored);
      navigate(padLink(spaceId, restored.scratchpad.scratch_id));
    },
  });
  if (pads.length === 0)
    return <p className="muted">There are none. A pad that is evicted to make room can be restored here.</p>;
  return (
    <>
      <p className="muted">These pads made room for newer ones, and are kept whole.</p>
      <ul className="card list restorables">
        {shown.map((pad, place) => (
          <li key={keyOf(pad)}>
            <div className="grow" id={`${id}-${place}`}>
              <div className="facts">
                <b className="restorable">{pad.title ?? pad.scratch_id}</b> <Time value={pad.evicted_at} />
              </div>
              <div className="entry-detail">
                {counted(pad.cell_count, 'cell')} in {pad.namespace}
              </div>
            </div>
            <Button aria-describedby={`${id}-${place}`} onClick={() => onDelete(pad)}>
              Delete
            </Button>
            <Button
              aria-describedby={`${id}-${place}`}
              isBusy={restore.isPending}
              onClick={() => restore.mutate(pad)}
            >
              Restore
            </Button>
            {restore.isError && keyOf(restore.variables) === keyOf(pad) && (
              <div className="refusal" ref={reveal}>
                <ErrorNotice error={restore.error} />
              </div>
            )}
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

export function EvictedDialog({ onClose }: { onClose: () => void }): ReactElement {
  const history = useTool(scratchHistory, { limit: Number.MAX_SAFE_INTEGER }, { gcTime: 0 });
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
  return (
    <Dialog title="Evicted pads" isWide onClose={onClose}>
      <Loaded query={history}>
        {({ evicted = [] }) => <EvictedList pads={evicted} onDelete={setDoomed} />}
      </Loaded>
    </Dialog>
  );
}
