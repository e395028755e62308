import type { Packed } from '../store/rows.ts';
import type { KeywordQuery } from '../text/query.ts';

const SATURATION = 1.2;
const LENGTH_EFFECT = 0.5;

/** Scores slices by BM25, with the statistics of just the slices in scope. */
export class Bm25 {
  readonly #query: KeywordQuery;
  readonly #lengths: Uint16Array;
  /** For each clause, the slices that have it, each followed by how often. */
  readonly #postings: number[][];
  #totalLength = 0;

  constructor(query: KeywordQuery, sliceCount: number) {
    this.#query = query;
    this.#lengths = new Uint16Array(sliceCount);
    this.#postings = query.clauses.map(() => []);
  }

  /** `rows` is a segment's entry in `Scope.rows`. */
  scan({ bytes, offsets }: Packed, rows: Int32Array): void {
    const terms = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
    let slice = 0;
    const count = (clause: number): void => {
      const postings = this.#postings[clause] as number[];
      const last = postings.length - 1;
      if (last > 0 && postings[last - 1] === slice) (postings[last] as number)++;
      else postings.push(slice, 1);
    };
    for (let row = 0; row < rows.length; row++) {
      slice = Math.abs(rows[row] as number) - 1;
      if (slice < 0) continue;
      const from = (offsets[row] as number) >> 2;
      const to = (offsets[row + 1] as number) >> 2;
      this.#lengths[slice] = to - from;
      this.#totalLength += to - from;
      this.#query.match(terms, from, to, count);
    }
  }

  /** What each clause is worth: more, the fewer slices have it. */
  weights(): number[] {
    return this.#query.clauses.map(({ weight }, clause) => {
      const holders = (this.#postings[clause]?.length ?? 0) / 2;
      return weight * Math.log(1 + (this.#lengths.length - holders + 0.5) / (holders + 0.5));
    });
  }

  scores(): Float32Array {
    const lengths = this.#lengths;
    const scores = new Float32Array(lengths.length);
    const perTerm = (SATURATION * LENGTH_EFFECT * lengths.length) / this.#totalLength;
    for (const [clause, weight] of this.weights().entries()) {
      const postings = this.#postings[clause] as number[];
      for (let at = 0; at < postings.length; at += 2) {
        const slice = postings[at] as number;
        const times = postings[at + 1] as number;
        const damping = SATURATION * (1 - LENGTH_EFFECT) + perTerm * (lengths[slice] as number);
        (scores[slice] as number) += (weight * times * (SATURATION + 1)) / (times + damping);
      }
    }
    return scores;
  }
}
