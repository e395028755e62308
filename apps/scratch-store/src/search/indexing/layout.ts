import type { FoundRow } from '../store/row-store.ts';
import { EMPTY_ROW, type Row } from '../store/rows.ts';
import { type IndexedCell, type IndexedPad, isCurrent, NOT_INDEXED } from './entries.ts';

// A layout says which slices are live and in what order, so deleting needs no tombstones. It is a list of
// 64-bit floats: the pad's version, then for each cell its version, its number of slices, and their keys.

export function layoutRow({ uid, version, cells }: IndexedPad): Row {
  const numbers = [cells.every(isCurrent) ? version : NOT_INDEXED];
  for (const { indexedVersion, slices } of cells) {
    numbers.push(indexedVersion, slices.length);
    for (const { key } of slices) numbers.push(key);
  }
  return { ...EMPTY_ROW, key: uid, layout: new Uint8Array(new Float64Array(numbers).buffer) };
}

/** Claims the rows of a pad. Where some are missing, the pad and the cell are marked as not indexed. */
export function restorePad({ slot, layout }: FoundRow, found: ReadonlyMap<number, FoundRow>): IndexedPad {
  const numbers = new Float64Array(new Uint8Array(layout).buffer, 0, layout.length >> 3);
  const cells: IndexedCell[] = [];
  const pad: IndexedPad = { uid: slot.key, version: numbers[0] ?? NOT_INDEXED, cells, layout: slot };
  slot.segment.claim(slot, slot.row);
  for (let at = 1; at < numbers.length; ) {
    const version = (numbers[at++] as number) | 0;
    const count = Math.max(0, numbers[at++] ?? 0);
    const rows = Array.from(numbers.subarray(at, at + count), (key) => found.get(key)).filter((row) => !!row);
    at += count;
    const isWhole = rows.length === count;
    if (!isWhole) pad.version = NOT_INDEXED;
    if (!rows[0]) continue;
    const slices = rows.map((row) => row.slot);
    for (const slice of slices) slice.segment.claim(slice, slice.row);
    cells.push({
      pad,
      id: rows[0].cell,
      version,
      indexedVersion: isWhole ? version : NOT_INDEXED,
      slices,
    });
  }
  return pad;
}
