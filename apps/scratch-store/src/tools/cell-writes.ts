import {
  badArgument,
  type CellInput,
  quote,
  scratchAppendCell,
  scratchDeleteCell,
  scratchEditCell,
  scratchReplaceCell,
} from '@scratchwork/contracts';
import { addCell, type CellChange, overwriteCell, removeCell } from '../pads/cell-edits.ts';
import { addressedCell, cellFrom } from '../pads/cells.ts';
import { conflictOf } from '../pads/conflicts.ts';
import { unusedId } from '../pads/ids.ts';
import { checkCellBytes } from '../pads/limits.ts';
import type { Content } from '../pads/model.ts';
import { inlineDefinitions } from '../pads/schemas.ts';
import { replaceText } from '../pads/text-edits.ts';
import { writerKey } from '../pads/writes.ts';
import { checkDefinitions } from './checks.ts';
import { keepOutputs } from './outputs.ts';
import { type PadCall, padTool } from './pad-tool.ts';
import { type Edit, writePad } from './pad-write.ts';

async function admit(cell: CellInput, call: PadCall): Promise<Content> {
  checkCellBytes(Buffer.byteLength(cell.content), call.settings, ['cell', 'content']);
  await checkDefinitions(inlineDefinitions(cell.json_schema, ['cell', 'json_schema']), call);
  return call.space.texts.put(cell.content);
}

const append = padTool(scratchAppendCell, async (input, call) => {
  const { change, reply } = await writePad(input, call, async () => {
    const content = await admit(input.cell, call);
    let id = input.cell.cell_id;
    return (pad, stamp) => {
      id ??= unusedId((drawn) => pad.cells.some((cell) => cell.id === drawn));
      return addCell(
        pad,
        cellFrom(id, input.cell, content),
        input.index ?? pad.cells.length,
        stamp,
        call.settings,
      );
    };
  });
  return { ...reply, ...change.address };
});

const replace = padTool(scratchReplaceCell, async (input, call) => {
  const ownId = input.cell.cell_id;
  const address = input.cell_id === undefined && input.index === undefined ? { cell_id: ownId } : input;
  const { change, reply } = await writePad(input, call, async () => {
    const content = await admit(input.cell, call);
    const edit: Edit<CellChange> = (pad, stamp) => {
      const placed = addressedCell(pad, address);
      if (ownId !== undefined && ownId !== placed.cell.id) {
        throw badArgument(
          ['cell', 'cell_id'],
          `the cell being replaced is ${quote(placed.cell.id)}, and keeps that id.`,
        );
      }
      const cell = cellFrom(placed.cell.id, input.cell, content, placed.cell);
      return overwriteCell(pad, { ...placed, change: 'replaced' }, cell, stamp, input.new_index);
    };
    const target = { ...address, expected_revision: input.expected_revision };
    return { edit, conflictIn: (pad, writer) => conflictOf(pad, target, writer), offered: content };
  });
  return { ...reply, ...change.address };
});

const edit = padTool(scratchEditCell, async (input, call) => {
  const { change, reply } = await writePad(input, call, async (current) => {
    const pad = await current();
    const placed = addressedCell(pad, input);
    const conflict = conflictOf(pad, { ...input, isEdit: true }, writerKey(call.caller));
    const checkBytes = (size: number): void => checkCellBytes(size, call.settings, ['new_string']);
    // A conflict refuses the call, and says more than that old_string no longer matches.
    const content = conflict
      ? placed.cell.content
      : await call.space.texts.put(
          replaceText(await call.space.texts.get(placed.cell.content), input, checkBytes),
        );
    return {
      edit: (locked, stamp) =>
        overwriteCell(locked, { ...placed, change: 'edited' }, { ...placed.cell, content }, stamp),
      conflictIn: () => conflict,
    };
  });
  return { ...reply, ...change.address };
});

const remove = padTool(
  scratchDeleteCell,
  async (input, call) => {
    const { change } = await writePad(input, call, () => ({
      edit: (pad, stamp) => removeCell(pad, addressedCell(pad, input), stamp),
      conflictIn: (pad, writer) => conflictOf(pad, input, writer),
    }));
    return {
      scratch_id: input.scratch_id,
      cell_id: change.displaced.cell.id,
      cell_count: change.pad.cells.length,
    };
  },
  'erase',
);

export const cellWriteTools = [append, replace, edit, remove, keepOutputs];
