import { randomUUID } from 'node:crypto';
import {
  badArgument,
  type InputOf,
  isJsonObject,
  MAX_DEPTH,
  nestsTooDeep,
  parseInput,
  parseJson,
  type SYNC,
  scratchCreate,
  scratchUpdate,
} from '@scratchwork/contracts';
import { addCell, type Change, overwriteCell } from '../pads/cell-edits.ts';
import { cellAt, cellFrom, type LooseCell, revised } from '../pads/cells.ts';
import { checkCellBytes } from '../pads/limits.ts';
import { withMetadata } from '../pads/metadata.ts';
import type { Pad, Stamp } from '../pads/model.ts';
import { inlineDefinitions } from '../pads/schemas.ts';
import { Steps } from '../pads/steps.ts';
import { isAlike } from '../pads/versions.ts';
import { checkDefinitions } from '../tools/checks.ts';
import type { PadCall } from '../tools/pad-tool.ts';

export type Write = InputOf<typeof SYNC.writePads.operation>['writes'][number];
type Update = InputOf<typeof scratchCreate> & { remove?: string[] };

/** An update is held to the rules of the tools that would do the same. */
export function parseUpdate({ update = '{}', namespace }: Write): Update {
  let given: unknown;
  try {
    given = parseJson(update);
  } catch {
    given = undefined;
  }
  if (!isJsonObject(given) || nestsTooDeep(given))
    throw badArgument(['update'], `must be a JSON object, nested at most ${MAX_DEPTH} deep.`);
  const { remove, metadata, ...rest } = given;
  const { schemas, ...own } = isJsonObject(metadata) ? metadata : {};
  return {
    ...parseInput(scratchCreate, { cells: rest.cells, metadata: { ...own, namespace } }),
    remove: parseInput(scratchUpdate, { scratch_id: 'pad', remove }).remove,
  };
}

/** Stores the texts that are new. A cell whose text is the same keeps its content, which is how it is recognised. */
async function looseCells(
  pad: Pad,
  inputs: NonNullable<Update['cells']>,
  call: PadCall,
): Promise<LooseCell[]> {
  const { texts } = call.space;
  const textOf = await texts.getAll(pad.cells.map(({ content }) => content));
  const stored = new Map(pad.cells.map((cell) => [cell.id, cell]));
  const ids = inputs.map(({ cell_id = randomUUID() }) => cell_id);
  if (new Set(ids).size < ids.length)
    throw badArgument(['cells'], 'two have the same id.', { code: 'INVALID_ID' });
  return Promise.all(
    inputs.map(async (input, place) => {
      const id = ids[place] as string;
      const old = stored.get(id);
      if (JSON.stringify(input.json_schema) !== JSON.stringify(old?.jsonSchema))
        await checkDefinitions(inlineDefinitions(input.json_schema, ['cells', place, 'json_schema']), call);
      if (old && textOf(old.content) === input.content) return cellFrom(id, input, old.content);
      checkCellBytes(Buffer.byteLength(input.content), call.settings, ['cells', place, 'content']);
      return cellFrom(id, input, await texts.put(input.content));
    }),
  );
}

function writeCells(steps: Steps, cells: readonly LooseCell[], stamp: Stamp, { settings }: PadCall): void {
  steps.removeAllBut(cells);
  for (const [place, cell] of cells.entries()) {
    const [index, after] = [steps.indexOf(cell.id), steps.indexOf(cells[place - 1]?.id)];
    const placed = index < 0 ? undefined : cellAt(steps.pad, index, []);
    if (!placed) steps.take(addCell(steps.pad, cell, after + 1, stamp, settings));
    // Any other cells between this one and its new predecessor are moved in later iterations.
    else if (index < after || !isAlike(placed.cell, cell))
      steps.take(
        overwriteCell(steps.pad, { ...placed, change: 'edited' }, cell, stamp, Math.max(index, after)),
      );
  }
}

/** Does the slow work of changing a pad, and gives the edit. Only the cells that differ are written. */
export async function prepareUpdate(
  pad: Pad,
  update: Update,
  call: PadCall,
): Promise<(locked: Pad, stamp: Stamp) => Change> {
  const cells = update.cells && (await looseCells(pad, update.cells, call));
  return (locked, stamp) => {
    const steps = new Steps(locked, stamp);
    if (cells) writeCells(steps, cells, stamp, call);
    const changed = withMetadata(steps.pad, update.metadata ?? {}, [], new Set(update.remove));
    steps.takeIfItDisplaces({ pad: revised(changed, stamp), written: [] });
    return steps.change;
  };
}
