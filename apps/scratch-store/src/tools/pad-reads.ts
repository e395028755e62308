import {
  badArgument,
  type Cell,
  firstPage,
  fits,
  type InputOf,
  loadPad,
  scratchListCells,
  scratchRead,
  scratchValidate,
  ToolError,
} from '@scratchwork/contracts';
import { Turns } from '@scratchwork/service-kit';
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
/** Bytes set aside in a message for the pad's metadata, and for the first page that is repeated as text. */
const FRAME_BYTES = 768 * 1024;
/** This many fit in a message over stdio, even if JSON has to escape each one. */
const PART_CHARACTERS = 500_000;
const LARGE_READ_BYTES = 1024 * 1024;

/** A read takes several times its size in memory, here and in the gateway, so large ones take turns, by their bytes. */
const largeReads = new Turns(3 * MAX_REPLY_BYTES, MAX_REPLY_BYTES);

async function takeTurnIfLarge(selected: readonly PlacedCell[], { caller }: PadCall): Promise<void> {
  const bytes = selected.reduce(
    (sum, { cell }) => sum + ('body' in cell.content ? cell.content.bytes : cell.content.text.length),
    0,
  );
  if (bytes > LARGE_READ_BYTES)
    caller.holdUntilSent(await largeReads.take(caller.tenant, caller.signal, bytes));
}

export function cellsWithin(pad: Pad, filters: CellFilters & PadFilters): PlacedCell[] {
  if (!padMatcher({ namespaces: filters.namespaces })(pad.head)) noSuchPad(pad.head.id);
  return selectCells(pad, filters);
}

function tooLargeToRead(limit: number, cellsThatFit: number): ToolError {
  return new ToolError(
    'CAPACITY_LIMIT_REACHED',
    `This read is over ${limit} bytes, the most that one reply holds.`,
    {
      hint:
        cellsThatFit > 0
          ? `The first ${cellsThatFit} cell(s) fit: pick them with indices or cell_ids, or set max_chars.`
          : `Read the first cell by itself, in parts: max_chars ${PART_CHARACTERS}, with char_offset 0, ${PART_CHARACTERS} and so on.`,
      details: { limit },
    },
  );
}

/** Stops after the cell that passes the caller's `maxChars`, since the reply will be cut before its end. */
async function withContent(selected: readonly PlacedCell[], cut: Cut, call: PadCall): Promise<Cell[]> {
  const { maxChars = Infinity, maxBytes } = call.caller;
  const cells: Cell[] = [];
  let [characters, bytes, sentBytes] = [0, 0, 0];
  for (const batch of batchesOf(selected)) {
    call.signal.throwIfAborted();
    const textOf = await call.space.texts.getAll(batch.map(({ cell }) => cell.content));
    for (const placed of batch) {
      const char_offset = cells.length === 0 ? cut.char_offset : 0;
      const { content, ...cutMarks } = cutText(textOf(placed.cell.content), { ...cut, char_offset });
      const { metadata, ...outline } = cellOutline(placed);
      // The cell's first part brought these, and they may be too large to leave room for the rest.
      const once = char_offset ? {} : { metadata, json_schema: placed.cell.jsonSchema };
      const cell = { ...outline, ...cutMarks, content, ...once };
      characters += content.length;
      if (characters > maxChars) return [...cells, cell];
      bytes += Buffer.byteLength(content);
      if (bytes > MAX_REPLY_BYTES && cells.length > 0) throw tooLargeToRead(MAX_REPLY_BYTES, cells.length);
      if (maxBytes !== undefined) sentBytes += Buffer.byteLength(JSON.stringify(cell));
      if (sentBytes + FRAME_BYTES > (maxBytes ?? Infinity)) throw tooLargeToRead(maxBytes ?? 0, cells.length);
      cells.push(cell);
    }
  }
  return cells;
}

/** Records what the caller now knows of the others' work. Most reads bring no such news, and write nothing. */
async function noteShown(pad: Pad, shown: Shown, { store, caller }: PadCall): Promise<void> {
  const writer = writerKey(caller);
  if (withShown(pad, writer, pad, shown) === pad) return;
  const note = store.transact({ pad: pad.head.id }, async (transaction) => {
    const current = await transaction.pad(pad.head.uid);
    if (current) await transaction.put(withShown(current, writer, pad, shown));
  });
  // Ignore a failure, since reading must work on a full disk. At worst the caller gets one needless CONFLICT.
  await note.catch(() => undefined);
}

/** Whether the read takes up a cell where a cut reply left it, and asks for all the rest. Throws if it has changed since. */
function continuesRead(first: PlacedCell | undefined, input: InputOf<typeof scratchRead>): boolean {
  const { char_offset, expected_revision, line_start, line_end, max_chars } = input;
  if (char_offset === 0 || expected_revision === undefined) return false;
  if (first?.cell.version !== expected_revision) {
    throw badArgument(
      ['expected_revision'],
      'the cell has changed or moved since its earlier parts were read.',
      {
        code: 'CONFLICT',
        hint: 'Read it again from its start.',
      },
    );
  }
  return line_start === undefined && line_end === undefined && max_chars === undefined;
}

function reading(
  tool: typeof scratchRead | typeof loadPad,
  { isShownToCaller }: { isShownToCaller: boolean },
): PadTool {
  return padTool(tool, (input, call) => {
    if ((input.line_end ?? Infinity) < (input.line_start ?? 1))
      throw badArgument(['line_end'], 'must not be less than line_start.');
    return call.space.turns.read(input.scratch_id, call.signal, async (pad) => {
      const selected = cellsWithin(pad, input).slice(input.offset);
      const isContinued = continuesRead(selected[0], input);
      await takeTurnIfLarge(selected, call);
      const cells = await withContent(selected, input, call);
      const whole = { scratchpad: padView(pad, cells, { withMetadata: input.include_metadata }) };
      if (!isShownToCaller) return whole;
      const { maxChars } = call.caller;
      const reply = firstPage(scratchRead, input, whole, maxChars);
      // The gateway cuts further into a page that is still too long.
      const shown = fits(scratchRead, reply, maxChars) ? reply.scratchpad.cells : [];
      const places = selected.slice(0, shown.length);
      const endsFirst = isContinued && shown[0]?.content.length === cells[0]?.content.length;
      const texts = places.filter((_, place) => !shown[place]?.truncated || (place === 0 && endsFirst));
      await noteShown(pad, { texts, places }, call);
      return reply;
    });
  });
}

const read = reading(scratchRead, { isShownToCaller: true });
const load = reading(loadPad, { isShownToCaller: false });

const listCells = padTool(scratchListCells, (input, call) =>
  call.space.turns.read(input.scratch_id, call.signal, async (pad) => {
    const { items, ...totals } = page(cellsWithin(pad, input), input);
    const cells = items.map((placed) => {
      const { validate, ...outline } = cellOutline(placed);
      return {
        ...outline,
        content_bytes: bytesOf(placed.cell.content),
        preview: previewOf(placed.cell.content),
      };
    });
    const whole = { scratch_id: input.scratch_id, cells, ...totals };
    const reply = firstPage(scratchListCells, input, whole, call.caller.maxChars);
    await noteShown(pad, { texts: [], places: items.slice(0, reply.cells.length) }, call);
    return reply;
  }),
);

const validate = padTool(scratchValidate, (input, call) =>
  call.space.turns.read(input.scratch_id, call.signal, async (pad) => ({
    scratch_id: input.scratch_id,
    results: await checkPadCells(pad, selectCells(pad, input), 'outage', call),
  })),
);

export const padReadTools = [read, load, listCells, validate];
