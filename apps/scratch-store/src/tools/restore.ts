import { badArgument, type InputOf, type OutputOf, scratchRestore } from '@scratchwork/contracts';
import { idTaken, noEvictedPad } from '../pad-turns.ts';
import { addCell, type CellChange, type Change, overwriteCell } from '../pads/cell-edits.ts';
import { cellAt, revised } from '../pads/cells.ts';
import { now } from '../pads/clock.ts';
import { conflictOf } from '../pads/conflicts.ts';
import { bytesOf } from '../pads/content.ts';
import { evictedWithId, makeRoom } from '../pads/eviction.ts';
import { checkCellBytes, checkCellCount } from '../pads/limits.ts';
import { replaceMetadata } from '../pads/metadata.ts';
import type { CellRevision, MetadataRevision, Pad } from '../pads/model.ts';
import { padView } from '../pads/views.ts';
import { revisionIn } from './history.ts';
import { type PadCall, padTool } from './pad-tool.ts';
import { type Edit, type GuardedEdit, writePad } from './pad-write.ts';

type Input = InputOf<typeof scratchRestore>;
type Restored = OutputOf<typeof scratchRestore>;

function restoringCell({ cell, index }: CellRevision, { settings }: PadCall): GuardedEdit<CellChange> {
  checkCellBytes(bytesOf(cell.content), settings, ['revision']);
  const indexIn = (pad: Pad): number => pad.cells.findIndex(({ id }) => id === cell.id);
  return {
    edit: (pad, stamp) =>
      indexIn(pad) < 0
        ? addCell(pad, cell, Math.min(index, pad.cells.length), stamp, settings)
        : overwriteCell(pad, { ...cellAt(pad, indexIn(pad), []), change: 'restored' }, cell, stamp),
    conflictIn: (pad, writer) =>
      indexIn(pad) < 0 ? undefined : conflictOf(pad, { cell_id: cell.id }, writer),
    offered: cell.content,
  };
}

function restoringMetadata({ metadata }: MetadataRevision, { store }: PadCall): Edit<Change> {
  return (pad, stamp) => {
    // A namespace that has been renamed or deleted since is not brought back.
    const namespace = store.state.namespaces.get(metadata.namespace) ?? pad.head.namespace;
    return {
      pad: revised(replaceMetadata(pad, { ...metadata, namespace }), stamp),
      written: [],
      restoresMetadata: true,
    };
  };
}

async function restoreRevision(input: Input, number: number, call: PadCall): Promise<Restored> {
  for (const name of ['new_id', 'evicted_at'] as const)
    if (input[name] !== undefined)
      throw badArgument([name], 'is for an evicted pad, and cannot go with revision.');
  const { change, reply } = await writePad<Change & Partial<CellChange>>(
    { scratch_id: input.scratch_id },
    call,
    async (turn) => {
      const revision = await revisionIn(await turn.current(), number, call);
      return 'cell' in revision ? restoringCell(revision, call) : restoringMetadata(revision, call);
    },
  );
  return { ...reply, ...change.address };
}

async function restorePad(
  { scratch_id, new_id, evicted_at }: Input,
  { tenant, signal, settings, evictions }: PadCall,
): Promise<Restored> {
  const id = new_id ?? scratch_id;
  const { pad, evicted } = await tenant.turns.take(id, signal, (turn) =>
    turn.commit(async (draft) => {
      const at = now();
      const old = evictedWithId(draft, scratch_id, evicted_at);
      const stored = (old && (await draft.pad(old.uid))) ?? noEvictedPad(scratch_id, evicted_at);
      if (draft.find(id))
        idTaken(id, 'Give a free id as new_id, to restore the evicted pad beside it.', new_id && 'new_id');
      checkCellCount(stored.cells.length, settings);
      for (const { content } of stored.cells) checkCellBytes(bytesOf(content), settings, ['scratch_id']);
      const head = { ...stored.head, id, evictedAt: undefined, accessedAt: at };
      draft.putHead(head);
      return { pad: { ...stored, head }, evicted: makeRoom(draft, head, settings, at) };
    }),
  );
  evictions.record('capacity', tenant, evicted);
  return { scratchpad: padView(pad, []), evicted_scratchpads: evicted.length > 0 ? evicted : undefined };
}

export const restore = padTool(scratchRestore, (input, call) =>
  input.revision === undefined ? restorePad(input, call) : restoreRevision(input, input.revision, call),
);
