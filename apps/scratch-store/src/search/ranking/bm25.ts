import type { Sketch } from '../store/sketch.ts';
import type { Clause } from '../text/query.ts';

const SATURATION = 1.2;
/** Lower than the usual 0.75: slices are all short, and the longer ones tend to say more. */
const LENGTH_EFFECT = 0.5;

/** Scores slices by BM25, with the statistics of just the slices in scope. */
export class Bm25 {
  readonly #clauses: readonly Clause[];
  readonly #lengths: Uint16Array;
  /** For each clause, how many slices have it. */
  readonly #holders: number[];
  /** Runs of `#postings`, each for one clause. */
  readonly #runs: { clause: number; start: number; end: number }[] = [];
  /** Pairs of slice and number of occurrences. */
  #postings = new Int32Array(2 * 4096);
  #used = 0;
  #totalLength = 0;
  #rows: Int32Array = new Int32Array();
  #lastRow = -1;

  constructor(clauses: readonly Clause[], sliceCount: number) {
    this.#clauses = clauses;
    this.#lengths = new Uint16Array(sliceCount);
    this.#holders = clauses.map(() => 0);
  }

  /** `rows` is the segment's entry in `Scope.rows`. */
  scan(sketch: Sketch, rows: Int32Array): void {
    this.#measure(sketch.rowStarts, rows);
    this.#rows = rows;
    for (const [clause, { phrase }] of this.#clauses.entries()) {
      const start = this.#used;
      this.#lastRow = -1;
      sketch.find(phrase, this);
      this.#runs.push({ clause, start, end: this.#used });
      (this.#holders[clause] as number) += (this.#used - start) / 2;
    }
  }

  found(row: number): void {
    if (row !== this.#lastRow) {
      if (row >= this.#rows.length || this.#rows[row] === 0) return;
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
    const scores = new Float32Array(lengths.length);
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

  #measure(rowStarts: Int32Array, rows: Int32Array): void {
    for (let row = 0; row < rows.length; row++) {
      if (rows[row] === 0) continue;
      const length = (rowStarts[row + 1] as number) - (rowStarts[row] as number);
      this.#lengths[Math.abs(rows[row] as number) - 1] = length;
      this.#totalLength += length;
    }
  }

  #grow(): void {
    const larger = new Int32Array(4 * this.#postings.length);
    larger.set(this.#postings);
    this.#postings = larger;
  }
}
