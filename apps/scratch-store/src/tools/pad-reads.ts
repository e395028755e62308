import {
  badArgument,
  type Cell,
  scratchListCells,
  scratchRead,
  scratchValidate,
  ToolError,
} from '@scratchwork/contracts';
import { noSuchPad } from '../pad-turns.ts';
import { batchesOf, type CellFilters, type PlacedCell, selectCells } from '../pads/cells.ts';
import { bytesOf, previewOf } from '../pads/content.ts';
import { type PadFilters, padMatcher } from '../pads/filters.ts';
import type { Pad } from '../pads/model.ts';
import { type Cut, cutText } from '../pads/text-edits.ts';
import { cellOutline, padView, page } from '../pads/views.ts';
import { checkPadCells } from './checks.ts';
import { type PadCall, padTool } from './pad-tool.ts';

/** A pad may hold gigabytes, which no reply could carry. A single cell is always given. */
const MAX_REPLY_BYTES = 32 * 1024 * 1024;

function cellsWithin(pad: Pad, filters: CellFilters & PadFilters): PlacedCell[] {
  if (!padMatcher({ namespaces: filters.namespaces })(pad.head)) noSuchPad(pad.head.id);
  return selectCells(pad, filters);
}

function tooLargeToRead(cellsThatFit: number): ToolError {
  return new ToolError(
    'CAPACITY_LIMIT_REACHED',
    `These cells hold more than ${MAX_REPLY_BYTES} bytes, the most that one read returns.`,
    {
      hint: `The first ${cellsThatFit} fit. Pick cells with indices or cell_ids, or set max_chars.`,
      details: { limit: MAX_REPLY_BYTES },
    },
  );
}

async function withContent(selected: readonly PlacedCell[], cut: Cut, call: PadCall): Promise<Cell[]> {
  const cells: Cell[] = [];
  let bytes = 0;
  for (const batch of batchesOf(selected)) {
    call.signal.throwIfAborted();
    const textOf = await call.store.textsOf(batch.map(({ cell }) => cell.content));
    for (const placed of batch) {
      const text = cutText(textOf(placed.cell.content), cut);
      bytes += Buffer.byteLength(text.content);
      if (bytes > MAX_REPLY_BYTES && cells.length > 0) throw tooLargeToRead(cells.length);
      cells.push({ ...cellOutline(placed), ...text, json_schema: placed.cell.jsonSchema });
    }
  }
  return cells;
}

const read = padTool(scratchRead, (input, call) => {
  if ((input.line_end ?? Infinity) < (input.line_start ?? 1))
    throw badArgument(['line_end'], 'must not be less than line_start.');
  return call.tenant.turns.read(input.scratch_id, call.signal, async (pad) => {
    const cells = await withContent(cellsWithin(pad, input), input, call);
    return { scratchpad: padView(pad, cells, { withMetadata: input.include_metadata }) };
  });
});

const listCells = padTool(scratchListCells, (input, call) =>
  call.tenant.turns.read(input.scratch_id, call.signal, (pad) => {
    const { items, ...totals } = page(cellsWithin(pad, input), input);
    const cells = items.map((placed) => {
      const { validate, ...outline } = cellOutline(placed);
      return {
        ...outline,
        content_bytes: bytesOf(placed.cell.content),
        preview: previewOf(placed.cell.content),
      };
    });
    return { scratch_id: input.scratch_id, cells, ...totals };
  }),
);

const validate = padTool(scratchValidate, (input, call) =>
  call.tenant.turns.read(input.scratch_id, call.signal, async (pad) => ({
    scratch_id: input.scratch_id,
    results: await checkPadCells(pad, selectCells(pad, input), 'outage', call),
  })),
);

export const padReadTools = [read, listCells, validate];
