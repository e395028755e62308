import { badArgument, type OutputOf, quote, scratchHistory, scratchRestore } from '@scratchwork/contracts';
import { idTaken } from '../pad-turns.ts';
import { addCell, overwriteCell } from '../pads/cell-edits.ts';
import { addressedCell, cellAt } from '../pads/cells.ts';
import { now } from '../pads/clock.ts';
import { bytesOf } from '../pads/content.ts';
import { makeRoom, restorable } from '../pads/eviction.ts';
import { checkCellBytes, checkCellCount } from '../pads/limits.ts';
import { isoTime, padView } from '../pads/views.ts';
import { type PadCall, padTool } from './pad-tool.ts';
import { writePad } from './pad-write.ts';

type Restored = OutputOf<typeof scratchRestore>;

const history = padTool(scratchHistory, ({ scratch_id, cell_id }, { store, settings, tenant, signal }) => {
  if (scratch_id === undefined) {
    if (cell_id !== undefined) throw badArgument(['scratch_id'], 'required when cell_id is given.');
    const evicted = restorable(store.state, settings, now()).map(
      ({ id, title = null, namespace, cellCount, evictedAt = 0 }) => ({
        scratch_id: id,
        title,
        namespace,
        cell_count: cellCount,
        evicted_at: isoTime(evictedAt),
      }),
    );
    return { evicted };
  }
  return tenant.turns.read(scratch_id, signal, async (pad) => {
    const briefs = (await store.history.list(pad.head.uid)).filter(
      ({ cellId }) => cellId === (cell_id ?? cellId),
    );
    // A cell with no history must at least exist.
    if (cell_id !== undefined && briefs.length === 0) addressedCell(pad, { cell_id });
    const revisions = briefs.map(({ revision, cellId, change, at, preview }) => ({
      revision,
      cell_id: cellId,
      change,
      at: isoTime(at),
      preview,
    }));
    return { scratch_id, revisions };
  });
});

async function restoreCell(scratch_id: string, number: number, call: PadCall): Promise<Restored> {
  const { change, reply } = await writePad({ scratch_id }, call, async (turn) => {
    const revision = await call.store.history.get((await turn.current()).head.uid, number);
    if (!revision) {
      throw badArgument(['revision'], `the pad's history has no revision ${number}.`, {
        code: 'NOT_FOUND',
        hint: 'scratch_history lists those that are kept.',
      });
    }
    const { cell } = revision;
    checkCellBytes(bytesOf(cell.content), call.settings, ['revision']);
    return (pad, at) => {
      const index = pad.cells.findIndex(({ id }) => id === cell.id);
      if (index < 0) return addCell(pad, cell, Math.min(revision.index, pad.cells.length), at, call.settings);
      return overwriteCell(pad, { ...cellAt(pad, index, []), change: 'restored' }, cell, at);
    };
  });
  return { ...reply, ...change.address };
}

async function restorePad(id: string, { tenant, signal, settings, evictions }: PadCall): Promise<Restored> {
  const { pad, evicted } = await tenant.turns.take(id, signal, (turn) =>
    turn.commit(async (draft) => {
      const at = now();
      const old = restorable(draft, settings, at).find((head) => head.id === id);
      const stored = old && (await draft.pad(old.uid));
      if (!stored) {
        throw badArgument(['scratch_id'], `history holds no evicted pad ${quote(id)}.`, {
          code: 'NOT_FOUND',
          hint: 'scratch_history lists evicted pads. To restore a cell, give its revision.',
        });
      }
      if (draft.find(id)) idTaken(id, 'A newer pad took the id after the eviction.');
      checkCellCount(stored.cells.length, settings);
      for (const { content } of stored.cells) checkCellBytes(bytesOf(content), settings, ['scratch_id']);
      const head = { ...stored.head, evictedAt: undefined, accessedAt: at };
      draft.putHead(head);
      return { pad: { ...stored, head }, evicted: makeRoom(draft, head, settings, at) };
    }),
  );
  evictions.record('capacity', tenant, evicted);
  return { scratchpad: padView(pad, []), evicted_scratchpads: evicted.length > 0 ? evicted : undefined };
}

const restore = padTool(scratchRestore, ({ scratch_id, revision }, call) =>
  revision === undefined ? restorePad(scratch_id, call) : restoreCell(scratch_id, revision, call),
);

export const historyTools = [history, restore];
