import {
  badArgument,
  type CellInput,
  quote,
  scratchAppendCell,
  scratchDeleteCell,
  scratchEditCell,
  scratchReplaceCell,
} from '@scratchwork/contracts';
import { addCell, overwriteCell, removeCell } from '../pads/cell-edits.ts';
import { addressedCell, cellFrom } from '../pads/cells.ts';
import { unusedId } from '../pads/ids.ts';
import { checkCellBytes } from '../pads/limits.ts';
import type { Content } from '../pads/model.ts';
import { inlineDefinitions } from '../pads/schemas.ts';
import { replaceText } from '../pads/text-edits.ts';
import { checkDefinitions } from './checks.ts';
import { keepOutputs } from './outputs.ts';
import { type PadCall, padTool } from './pad-tool.ts';
import { writePad } from './pad-write.ts';

async function admit(cell: CellInput, call: PadCall): Promise<Content> {
  checkCellBytes(Buffer.byteLength(cell.content), call.settings, ['cell', 'content']);
  await checkDefinitions(inlineDefinitions(cell.json_schema, ['cell', 'json_schema']), call);
  return call.store.contentFor(cell.content);
}

const append = padTool(scratchAppendCell, async (input, call) => {
  const { change, reply } = await writePad(input, call, async () => {
    const content = await admit(input.cell, call);
    let id = input.cell.cell_id;
    return (pad, at) => {
      id ??= unusedId((drawn) => pad.cells.some((cell) => cell.id === drawn));
      return addCell(pad, cellFrom(id, input.cell, content), pad.cells.length, at, call.settings);
    };
  });
  return { ...reply, ...change.address };
});

const replace = padTool(scratchReplaceCell, async (input, call) => {
  const ownId = input.cell.cell_id;
  const address = input.cell_id === undefined && input.index === undefined ? { cell_id: ownId } : input;
  const { change, reply } = await writePad(input, call, async () => {
    const content = await admit(input.cell, call);
    return (pad, at) => {
      const target = addressedCell(pad, address);
      if (ownId !== undefined && ownId !== target.cell.id) {
        throw badArgument(
          ['cell', 'cell_id'],
          `the cell being replaced is ${quote(target.cell.id)}, and keeps that id.`,
        );
      }
      const cell = cellFrom(target.cell.id, input.cell, content, target.cell);
      return overwriteCell(pad, { ...target, change: 'replaced' }, cell, at, input.new_index);
    };
  });
  return { ...reply, ...change.address };
});

const edit = padTool(scratchEditCell, async (input, call) => {
  const { change, reply } = await writePad(input, call, async (turn) => {
    const target = addressedCell(await turn.current(), input);
    const checkBytes = (size: number): void => checkCellBytes(size, call.settings, ['new_string']);
    const content = await call.store.contentFor(
      replaceText(await call.store.textOf(target.cell.content), input, checkBytes),
    );
    return (pad, at) => overwriteCell(pad, { ...target, change: 'edited' }, { ...target.cell, content }, at);
  });
  return { ...reply, ...change.address };
});

const remove = padTool(scratchDeleteCell, async (input, call) => {
  const { change } = await writePad(
    input,
    call,
    () => (pad, at) => removeCell(pad, addressedCell(pad, input), at),
  );
  return {
    scratch_id: input.scratch_id,
    cell_id: change.displaced.cell.id,
    cell_count: change.pad.cells.length,
  };
});

export const cellWriteTools = [append, replace, edit, remove, keepOutputs];
