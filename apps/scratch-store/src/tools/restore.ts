import { authorOf, badArgument, type InputOf, type OutputOf, scratchRestore } from '@scratchwork/contracts';
import { idTaken, noEvictedPad } from '../pad-turns.ts';
import { addCell, type CellChange, type Change, overwriteCell, restoreMetadata } from '../pads/cell-edits.ts';
import { cellAt } from '../pads/cells.ts';
import { now } from '../pads/clock.ts';
import { conflictOf } from '../pads/conflicts.ts';
import { bytesOf } from '../pads/content.ts';
import { evictedWithId, makeRoom } from '../pads/eviction.ts';
import { checkCellBytes, checkContents } from '../pads/limits.ts';
import type { CellRevision, MetadataRevision, Pad } from '../pads/model.ts';
import { padView } from '../pads/views.ts';
import type { Transaction } from '../store/pad-store.ts';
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

function restoringMetadata({ metadata }: MetadataRevision): Edit<Change> {
  return (pad, stamp, namespaces) => restoreMetadata(pad, metadata, stamp, namespaces);
}

async function restoreRevision(input: Input, number: number, call: PadCall): Promise<Restored> {
  for (const name of ['new_id', 'evicted_at'] as const)
    if (input[name] !== undefined)
      throw badArgument([name], 'is for an evicted pad, and cannot go with revision.');
  const { change, reply } = await writePad<Change & Partial<CellChange>>(
    { scratch_id: input.scratch_id },
    call,
    async (current) => {
      const revision = await revisionIn(await current(), number, call);
      return 'cell' in revision ? restoringCell(revision, call) : restoringMetadata(revision);
    },
    'space',
  );
  return { ...reply, ...change.address };
}

/** Makes a pad that is evicted or in the trash live again, under an id that is free. */
export async function bringBack(
  transaction: Transaction,
  stored: Pad,
  id: string,
  call: PadCall,
): Promise<{ pad: Pad; evicted: string[] }> {
  const at = now();
  const labels = {
    id,
    evictedAt: undefined,
    trashed: undefined,
    accessedAt: at,
    arrived: { at, author: authorOf(call.caller) },
    namedAt: id === stored.head.id ? stored.head.namedAt : at,
  };
  const head = { ...stored.head, ...labels };
  await transaction.relabel([head.uid], labels);
  return { pad: { ...stored, head }, evicted: await makeRoom(transaction, head, call, at) };
}

async function restorePad({ scratch_id, new_id, evicted_at }: Input, call: PadCall): Promise<Restored> {
  const { space, signal, settings, evictions } = call;
  const id = new_id ?? scratch_id;
  const { pad, evicted } = await space.turns.take(id, signal, (turn) =>
    turn.commit('space', async (transaction) => {
      const old = await evictedWithId(transaction, scratch_id, evicted_at);
      const stored = (old && (await transaction.pad(old.uid))) ?? noEvictedPad(scratch_id, evicted_at);
      if (await transaction.count({ state: 'live', id }))
        idTaken(id, 'Give a free id as new_id, to restore the evicted pad beside it.', new_id && 'new_id');
      checkContents(stored.cells, settings, ['scratch_id']);
      return bringBack(transaction, stored, id, call);
    }),
  );
  evictions.record('capacity', space, evicted);
  return { scratchpad: padView(pad, []), evicted_scratchpads: evicted.length > 0 ? evicted : undefined };
}

export const restore = padTool(scratchRestore, (input, call) =>
  input.revision === undefined ? restorePad(input, call) : restoreRevision(input, input.revision, call),
);
