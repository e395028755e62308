import {
  badArgument,
  type Cell,
  loadPad,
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
import { type Shown, withShown } from '../pads/readers.ts';
import { type Cut, cutText } from '../pads/text-edits.ts';
import { cellOutline, padView, page } from '../pads/views.ts';
import { writerKey } from '../pads/writes.ts';
import { checkPadCells } from './checks.ts';
import { type PadCall, type PadTool, padTool } from './pad-tool.ts';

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

/** Records what the caller now knows of the others' work. Most reads bring no such news, and write nothing. */
async function noteShown(pad: Pad, shown: Shown, { store, caller }: PadCall): Promise<void> {
  const writer = writerKey(caller);
  if (withShown(pad, writer, pad, shown) === pad) return;
  const note = store.transact(async (draft) => {
    const current = await draft.pad(pad.head.uid);
    if (current) draft.put(withShown(current, writer, pad, shown));
  });
  // Reading must work on a full disk. A lost note costs the caller one CONFLICT.
  await note.catch(() => undefined);
}

function reading(
  tool: typeof scratchRead | typeof loadPad,
  { isShownToCaller }: { isShownToCaller: boolean },
): PadTool {
  return padTool(tool, (input, call) => {
    if ((input.line_end ?? Infinity) < (input.line_start ?? 1))
      throw badArgument(['line_end'], 'must not be less than line_start.');
    return call.tenant.turns.read(input.scratch_id, call.signal, async (pad) => {
      const places = cellsWithin(pad, input);
      const cells = await withContent(places, input, call);
      const texts = places.filter((_, place) => !cells[place]?.truncated);
      if (isShownToCaller) await noteShown(pad, { texts, places }, call);
      return { scratchpad: padView(pad, cells, { withMetadata: input.include_metadata }) };
    });
  });
}

const read = reading(scratchRead, { isShownToCaller: true });
const load = reading(loadPad, { isShownToCaller: false });

const listCells = padTool(scratchListCells, (input, call) =>
  call.tenant.turns.read(input.scratch_id, call.signal, async (pad) => {
    const { items, ...totals } = page(cellsWithin(pad, input), input);
    const cells = items.map((placed) => {
      const { validate, ...outline } = cellOutline(placed);
      return {
        ...outline,
        content_bytes: bytesOf(placed.cell.content),
        preview: previewOf(placed.cell.content),
      };
    });
    await noteShown(pad, { texts: [], places: items }, call);
    return { scratch_id: input.scratch_id, cells, ...totals };
  }),
);

const validate = padTool(scratchValidate, (input, call) =>
  call.tenant.turns.read(input.scratch_id, call.signal, async (pad) => ({
    scratch_id: input.scratch_id,
    results: await checkPadCells(pad, selectCells(pad, input), 'outage', call),
  })),
);

export const padReadTools = [read, load, listCells, validate];
