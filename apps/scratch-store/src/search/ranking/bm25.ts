import type { Sketch } from '../store/sketch.ts';
import type { Clause } from '../text/query.ts';
import type { Arena } from './arena.ts';

const SATURATION = 1.2;
/** Lower than the usual 0.75: slices are all short, and the longer ones tend to say more. */
const LENGTH_EFFECT = 0.5;

/** Scores slices by BM25, with the statistics of just the slices in scope. */
export class Bm25 {
  readonly #clauses: readonly Clause[];
  readonly #arena: Arena;
  readonly #lengths: Int32Array;
  /** For each clause, how many slices have it. */
  readonly #holders: number[];
  /** Runs of `#postings`, each for one clause. */
  readonly #runs: { clause: number; start: number; end: number }[] = [];
  /** Pairs of slice and number of occurrences. */
  #postings: Int32Array;
  #used = 0;
  #totalLength = 0;
  #rows: Int32Array = new Int32Array();
  #lastRow = -1;

  constructor(clauses: readonly Clause[], sliceCount: number, arena: Arena) {
    this.#clauses = clauses;
    this.#arena = arena;
    this.#lengths = arena.integers(sliceCount);
    this.#postings = arena.integers(2 * (sliceCount + 1));
    this.#holders = clauses.map(() => 0);
  }

  /** `rows` is the segment's entry in `Scope.rows`. */
  scan(sketch: Sketch, rows: Int32Array): void {
    this.#measure(sketch.lengths, rows);
    this.#rows = rows;
    for (const [clause, { phrase }] of this.#clauses.entries()) {
      const start = this.#used;
      this.#lastRow = -1;
      sketch.find(phrase, rows, this);
      this.#runs.push({ clause, start, end: this.#used });
      (this.#holders[clause] as number) += (this.#used - start) / 2;
    }
  }

  found(row: number): void {
    if (row !== this.#lastRow) {
      if (this.#used === this.#postings.length) this.#grow();
      this.#postings[this.#used] = Math.abs(this.#rows[row] as number) - 1;
      this.#used += 2;
      this.#lastRow = row;
    }
    (this.#postings[this.#used - 1] as number)++;
  }

  /** What each clause is worth: more, the fewer slices have it. */
  weights(): number[] {
    return this.#clauses.map(({ weight }, clause) => {
      const holders = this.#holders[clause] as number;
      return weight * Math.log(1 + (this.#lengths.length - holders + 0.5) / (holders + 0.5));
    });
  }

  scores(): Float32Array {
    const lengths = this.#lengths;
    const postings = this.#postings;
    const weights = this.weights();
    const scores = this.#arena.floats(lengths.length);
    const perTerm = (SATURATION * LENGTH_EFFECT * lengths.length) / this.#totalLength;
    for (const { clause, start, end } of this.#runs) {
      const weight = (SATURATION + 1) * (weights[clause] as number);
      for (let at = start; at < end; at += 2) {
        const slice = postings[at] as number;
        const times = postings[at + 1] as number;
        const damping = SATURATION * (1 - LENGTH_EFFECT) + perTerm * (lengths[slice] as number);
        (scores[slice] as number) += (weight * times) / (times + damping);
      }
    }
    return scores;
  }

  #measure(rowLengths: Int32Array, rows: Int32Array): void {
    const lengths = this.#lengths;
    let total = 0;
    for (let row = 0; row < rows.length; row++) {
      if (rows[row] === 0) continue;
      const length = rowLengths[row] as number;
      lengths[Math.abs(rows[row] as number) - 1] = length;
      total += length;
    }
    this.#totalLength += total;
  }

  #grow(): void {
    const larger = this.#arena.integers(2 * this.#postings.length);
    larger.set(this.#postings);
    this.#postings = larger;
  }
}
