import { randomUUID } from 'node:crypto';
import { badArgument, type InputOf, quote, scratchCreate } from '@scratchwork/contracts';
import { idTaken } from '../pad-turns.ts';
import type { Change } from '../pads/cell-edits.ts';
import { cellFrom, revised, selectCells } from '../pads/cells.ts';
import { now } from '../pads/clock.ts';
import { makeRoom, namesakeWarnings } from '../pads/eviction.ts';
import { newUid, unusedId } from '../pads/ids.ts';
import { checkCellBytes, checkCellCount } from '../pads/limits.ts';
import { DEFAULT_NAMESPACE, withMetadata } from '../pads/metadata.ts';
import type { Pad, Stamp, StoredCell } from '../pads/model.ts';
import { entryInputs, inlineDefinitions } from '../pads/schemas.ts';
import { stampOf } from '../pads/writes.ts';
import { checkDefinitions } from './checks.ts';
import { type PadCall, padTool } from './pad-tool.ts';
import { gate, replyTo } from './pad-write.ts';

type Input = InputOf<typeof scratchCreate>;

function emptyPad(uid: number, id: string, at: number): Pad {
  const times = { createdAt: at, updatedAt: at, accessedAt: at };
  return {
    head: {
      uid,
      id,
      version: 0,
      namespace: DEFAULT_NAMESPACE,
      tags: [],
      cellTags: [],
      cellCount: 0,
      ...times,
    },
    details: { schemas: [], other: {} },
    cells: [],
    readers: [],
  };
}

/** Makes every check that needs no stored state, before any content is written. */
export async function preparePad(
  id: string,
  { metadata = {}, cells = [] }: Input,
  call: PadCall,
): Promise<(uid: number, stamp: Stamp) => Change> {
  checkCellCount(cells.length, call.settings);
  const ids = new Set<string>();
  for (const [place, { cell_id, content }] of cells.entries()) {
    checkCellBytes(Buffer.byteLength(content), call.settings, ['cells', place, 'content']);
    if (cell_id === undefined) continue;
    if (ids.has(cell_id))
      throw badArgument(['cells', place, 'cell_id'], `${quote(cell_id)} is used twice.`, {
        code: 'INVALID_ID',
      });
    ids.add(cell_id);
  }
  const schemas = entryInputs(metadata.schemas);
  const inline = cells.flatMap(({ json_schema }, place) =>
    inlineDefinitions(json_schema, ['cells', place, 'json_schema']),
  );
  await checkDefinitions([...schemas, ...inline], call);

  const contents = await call.space.texts.putAll(cells.map(({ content }) => content));
  const stored = cells.map((cell, position): StoredCell => {
    const cellId = cell.cell_id ?? unusedId((drawn) => ids.has(drawn));
    ids.add(cellId);
    return { ...cellFrom(cellId, cell, contents[position] ?? { text: cell.content }), position, version: 1 };
  });
  return (uid, stamp) => {
    const writes = [{ ...stamp, version: 1 }];
    const empty = withMetadata(emptyPad(uid, id, stamp.at), metadata, schemas);
    const pad = revised(
      empty,
      stamp,
      stored.map((cell) => ({ ...cell, writes })),
    );
    return { pad, written: selectCells(pad, {}) };
  };
}

export const create = padTool(scratchCreate, (input, call) => {
  const id = input.scratch_id ?? randomUUID();
  return call.space.turns.take(id, call.signal, async (turn) => {
    const build = await preparePad(id, input, call);
    const gated = input.reject_invalid ? await gate(build(0, stampOf(call.caller, now())), call) : undefined;
    const { change, evicted, warnings } = await turn.commit('space', async (transaction) => {
      if (await transaction.count({ state: 'live', id }))
        idTaken(id, 'Choose another id, or delete that pad first.');
      const at = now();
      const made = build(newUid(), stampOf(call.caller, at));
      await transaction.put(made.pad);
      return {
        change: made,
        evicted: await makeRoom(transaction, made.pad.head, call, at),
        warnings: input.scratch_id === undefined ? undefined : await namesakeWarnings(transaction, id),
      };
    });
    call.evictions.record('capacity', call.space, evicted);
    return {
      ...(await replyTo(change, gated, input, call)),
      evicted_scratchpads: evicted.length > 0 ? evicted : undefined,
      warnings,
    };
  });
});
