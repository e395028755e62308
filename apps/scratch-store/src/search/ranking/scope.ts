import { type IndexedCell, type IndexedPad, isCurrent, PAD_ITSELF } from '../indexing/entries.ts';
import type { Segment, Slot } from '../store/segment.ts';
import type { Arena } from './arena.ts';

/** A pad's run of cell numbers. Its own description, if it has one, stands at `start`, ahead of `firstCell`. */
export interface PadRun {
  cells: readonly IndexedCell[];
  start: number;
  firstCell: number;
  end: number;
}

/** The cells that pass the filters and their live slices, each numbered in pad order, as of one moment. */
export class Scope {
  /** Holds these arrays, and the scores that go with them. */
  readonly arena: Arena;
  readonly pads: PadRun[] = [];
  readonly sliceCount: number;
  /**
   * For each row of a segment, 0 if it is out of scope. Otherwise it is the number of its slice plus one,
   * negated if the slice has no vectors from `model`.
   */
  readonly rows = new Map<Segment, Int32Array>();
  readonly #versions: Int32Array;
  /** Cell `n` has the slices from `#firstSlice[n]` to `#firstSlice[n + 1]`. */
  readonly #firstSlice: Int32Array;

  constructor(pads: readonly IndexedPad[], model: number | undefined, arena: Arena) {
    this.arena = arena;
    let start = 0;
    for (const { cells } of pads) {
      const firstCell = cells[0]?.id === PAD_ITSELF ? start + 1 : start;
      this.pads.push({ cells, start, firstCell, end: start + cells.length });
      start += cells.length;
    }
    this.#versions = arena.integers(start);
    this.#firstSlice = arena.integers(start + 1);
    for (const pad of this.pads) this.#number(pad, model);
    this.sliceCount = this.#firstSlice[start] as number;
  }

  padOf(number: number): PadRun {
    let low = 0;
    for (let high = this.pads.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (number < (this.pads[middle] as PadRun).end) high = middle;
      else low = middle + 1;
    }
    return this.pads[low] as PadRun;
  }

  /** Undefined if the cell has changed since. */
  cell(number: number): IndexedCell | undefined {
    const pad = this.padOf(number);
    const cell = pad.cells[number - pad.start];
    return cell && isCurrent(cell) && cell.version === this.#versions[number] ? cell : undefined;
  }

  /** The highest of each cell's slice scores, or `none` for a cell without slices. */
  bestOfEachCell(sliceScores: Float32Array, none: number): Float32Array {
    const firstSlice = this.#firstSlice;
    const best = this.arena.floats(firstSlice.length - 1);
    for (let cell = 0, slice = 0; cell < best.length; cell++) {
      const end = firstSlice[cell + 1] as number;
      if (slice === end) best[cell] = none;
      else best[cell] = sliceScores[slice++] as number;
      for (; slice < end; slice++) best[cell] = Math.max(best[cell] as number, sliceScores[slice] as number);
    }
    return best;
  }

  /** The part of a list of slice scores that belongs to one cell. */
  ofCell(cell: number, sliceScores: Float32Array): Float32Array {
    return sliceScores.subarray(this.#firstSlice[cell], this.#firstSlice[cell + 1]);
  }

  #number({ cells, start }: PadRun, model: number | undefined): void {
    let count = this.#firstSlice[start] as number;
    let segment: Segment | undefined;
    let rows: Int32Array | undefined;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] as IndexedCell;
      const slices = isCurrent(cell) ? cell.slices.length : 0;
      for (let place = 0; place < slices; place++) {
        const slice = cell.slices[place] as Slot;
        if (slice.segment !== segment || !rows) {
          segment = slice.segment;
          rows = this.#rowsOf(segment);
        }
        count++;
        rows[slice.row] = slice.model === model ? count : -count;
      }
      this.#versions[start + index] = cell.indexedVersion;
      this.#firstSlice[start + index + 1] = count;
    }
  }

  #rowsOf(segment: Segment): Int32Array {
    const rows = this.rows.get(segment) ?? this.arena.integers(segment.slots.length);
    this.rows.set(segment, rows);
    return rows;
  }
}
