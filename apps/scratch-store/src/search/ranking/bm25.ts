import type { Packed } from '../store/rows.ts';
import type { KeywordQuery, MatchListener } from '../text/query.ts';

const SATURATION = 1.2;
/** Lower than the usual 0.75: slices are all short, and the longer ones tend to say more. */
const LENGTH_EFFECT = 0.5;

/** Scores slices by BM25, with the statistics of just the slices in scope. */
export class Bm25 implements MatchListener {
  readonly #query: KeywordQuery;
  readonly #lengths: Uint16Array;
  /** For each clause, how many slices have it, and where the latest of them stands in `#postings`. */
  readonly #holders: Int32Array;
  readonly #latest: Int32Array;
  /** Triples of slice, clause and number of occurrences. */
  #postings = new Int32Array(3 * 4096);
  #used = 0;
  #slice = 0;
  #totalLength = 0;

  constructor(query: KeywordQuery, sliceCount: number) {
    this.#query = query;
    this.#lengths = new Uint16Array(sliceCount);
    this.#holders = new Int32Array(query.clauses.length);
    this.#latest = new Int32Array(query.clauses.length);
  }

  /** `rows` is a segment's entry in `Scope.rows`. */
  scan({ bytes, offsets }: Packed, rows: Int32Array): void {
    const terms = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
    for (let row = 0; row < rows.length; row++) {
      if (rows[row] === 0) continue;
      const from = (offsets[row] as number) >> 2;
      const to = (offsets[row + 1] as number) >> 2;
      this.#slice = Math.abs(rows[row] as number) - 1;
      this.#lengths[this.#slice] = to - from;
      this.#totalLength += to - from;
      this.#query.match(terms, from, to, this);
    }
  }

  found(clause: number): void {
    let at = this.#latest[clause] as number;
    if (this.#holders[clause] === 0 || this.#postings[at] !== this.#slice) {
      at = this.#used;
      if (at === this.#postings.length) this.#grow();
      this.#postings[at] = this.#slice;
      this.#postings[at + 1] = clause;
      this.#latest[clause] = at;
      (this.#holders[clause] as number)++;
      this.#used += 3;
    }
    (this.#postings[at + 2] as number)++;
  }

  /** What each clause is worth: more, the fewer slices have it. */
  weights(): number[] {
    return this.#query.clauses.map(({ weight }, clause) => {
      const holders = this.#holders[clause] as number;
      return weight * Math.log(1 + (this.#lengths.length - holders + 0.5) / (holders + 0.5));
    });
  }

  scores(): Float32Array {
    const lengths = this.#lengths;
    const postings = this.#postings;
    const weights = new Float64Array(this.weights());
    const scores = new Float32Array(lengths.length);
    const perTerm = (SATURATION * LENGTH_EFFECT * lengths.length) / this.#totalLength;
    for (let at = 0; at < this.#used; at += 3) {
      const slice = postings[at] as number;
      const weight = weights[postings[at + 1] as number] as number;
      const times = postings[at + 2] as number;
      const damping = SATURATION * (1 - LENGTH_EFFECT) + perTerm * (lengths[slice] as number);
      (scores[slice] as number) += (weight * times * (SATURATION + 1)) / (times + damping);
    }
    return scores;
  }

  #grow(): void {
    const larger = new Int32Array(4 * this.#postings.length);
    larger.set(this.#postings);
    this.#postings = larger;
  }
}
