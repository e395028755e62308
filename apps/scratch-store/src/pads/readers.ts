import type { PlacedCell } from './cells.ts';
import type { Marks, Pad, Reader, Shift, StoredCell, Write } from './model.ts';
import { isForeign } from './writes.ts';

// What each writer has seen of the others' work. A pad with one writer needs no record of reads at all.

const NOTHING: Marks = { all: 0, cells: {} };

/** The cells that a reply showed: those whose whole text it gave, and those whose index it gave. */
export interface Shown {
  texts: readonly PlacedCell[];
  places: readonly PlacedCell[];
}

export function readerOf({ readers }: Pad, writer: string): Reader {
  return readers.find((reader) => reader.writer === writer) ?? { writer, texts: NOTHING, places: NOTHING };
}

function seenAt({ all, cells }: Marks, cellId: string): number {
  return Math.max(all, (Object.hasOwn(cells, cellId) && cells[cellId]) || 0);
}

/** The latest write to the cell by someone else that the reader has not seen. */
export function unseenWrite({ id, writes }: StoredCell, reader: Reader): Write | undefined {
  return writes?.find((write) => isForeign(write, reader.writer) && write.version > seenAt(reader.texts, id));
}

/** The latest shift by someone else that may have brought the cell to its index without the reader knowing. */
export function unseenShift({ head }: Pad, { cell, index }: PlacedCell, reader: Reader): Shift | undefined {
  // The reply to a write gives the cell's index too.
  const written = cell.writes?.find(({ writer }) => writer === reader.writer)?.version ?? 0;
  const known = Math.max(written, seenAt(reader.places, cell.id));
  return head.shifts?.find(
    (shift) => isForeign(shift, reader.writer) && shift.version > known && shift.from <= index,
  );
}

function marked(
  marks: Marks,
  pad: Pad,
  shown: readonly PlacedCell[],
  isUnseen: (placed: PlacedCell) => unknown,
): Marks {
  const news = new Set(shown.filter(isUnseen).map(({ cell }) => cell.id));
  if (news.size === 0) return marks;
  const { version } = pad.head;
  const isCaughtUp = pad.cells.every((cell, index) => news.has(cell.id) || !isUnseen({ cell, index }));
  const all = isCaughtUp ? Math.max(version, marks.all) : marks.all;
  const entries = [...Object.entries(marks.cells), ...news.values().map((id) => [id, version] as const)];
  return { all, cells: Object.fromEntries(entries.filter(([, seen]) => seen > all)) };
}

/**
 * Records in `current` that the writer was shown these cells of `read`, which may be an earlier version of the pad.
 * Returns `current` itself if the writer saw nothing new.
 */
export function withShown(current: Pad, writer: string, read: Pad, shown: Shown): Pad {
  const reader = readerOf(current, writer);
  const texts = marked(reader.texts, read, shown.texts, ({ cell }) => unseenWrite(cell, reader));
  const places = marked(reader.places, read, shown.places, (placed) => unseenShift(read, placed, reader));
  if (texts === reader.texts && places === reader.places) return current;
  return {
    ...current,
    readers: [...current.readers.filter((other) => other !== reader), { writer, texts, places }],
  };
}
