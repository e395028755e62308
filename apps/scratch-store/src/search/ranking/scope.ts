import { type IndexedCell, type IndexedPad, isCurrent } from '../indexing/entries.ts';
import type { Segment, Slot } from '../store/segment.ts';

/** The live cells that pass the filters, numbered in pad order, as they stood at one moment. */
export class Scope {
  readonly cells: IndexedCell[] = [];
  /** The version of each cell at that moment. */
  readonly versions: number[] = [];
  /** Cell `n` has the slices from `firstSlice[n]` to `firstSlice[n + 1]`. */
  readonly firstSlice: number[] = [0];
  readonly slices: Slot[] = [];
  /**
   * For each row of a segment, 0 if it is out of scope. Otherwise it is the number of its slice plus one,
   * negated if the slice has no vectors from `model`.
   */
  readonly rows = new Map<Segment, Int32Array>();

  constructor(pads: readonly IndexedPad[], model: number | undefined) {
    let segment: Segment | undefined;
    let rows: Int32Array = new Int32Array();
    for (const pad of pads) {
      for (const cell of pad.cells) {
        if (!isCurrent(cell)) continue;
        for (const slice of cell.slices) {
          if (slice.segment !== segment) {
            segment = slice.segment;
            rows = this.rows.get(segment) ?? new Int32Array(segment.slots.length);
            this.rows.set(segment, rows);
          }
          const count = this.slices.push(slice);
          rows[slice.row] = slice.model === model ? count : -count;
        }
        this.cells.push(cell);
        this.versions.push(cell.version);
        this.firstSlice.push(this.slices.length);
      }
    }
  }

  /** The highest of each cell's slice scores. */
  bestOfEachCell(sliceScores: Float32Array): Float32Array {
    const { firstSlice } = this;
    const best = new Float32Array(this.cells.length);
    for (let cell = 0; cell < best.length; cell++) {
      let highest = Number.NEGATIVE_INFINITY;
      for (let slice = firstSlice[cell] as number; slice < (firstSlice[cell + 1] as number); slice++) {
        highest = Math.max(highest, sliceScores[slice] as number);
      }
      best[cell] = highest;
    }
    return best;
  }

  /** A cell's `count` best slices among those that score above `floor`. */
  bestSlices(cell: number, sliceScores: Float32Array, count: number, floor: number): Slot[] {
    const first = this.firstSlice[cell] as number;
    const best = highest(sliceScores.subarray(first, this.firstSlice[cell + 1]), count, floor);
    return best.map((index) => this.slices[first + index] as Slot);
  }
}

/** The places of the `count` highest scores above `floor`, best first. Of equals, the earlier wins. */
export function highest(scores: Float32Array, count: number, floor: number): number[] {
  const places: number[] = [];
  let threshold = floor;
  for (let place = 0; place < scores.length; place++) {
    const score = scores[place] as number;
    if (!(score > threshold)) continue;
    let rank = places.length;
    while (rank > 0 && (scores[places[rank - 1] as number] as number) < score) rank--;
    places.splice(rank, 0, place);
    if (places.length > count) places.pop();
    if (places.length === count) threshold = scores[places[count - 1] as number] as number;
  }
  return places;
}
