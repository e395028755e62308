import { occursAt } from '../text/words.ts';
import { type Packed, pack, type Row } from './rows.ts';

const TERMS_PER_BUCKET = 16;

/** The part of a segment that a search scans: the signs of its vectors, and its terms with an inverted index. */
export class Sketch {
  readonly signs: Packed;
  /** Row `n` has the terms from `rowStarts[n]` to `rowStarts[n + 1]`. */
  readonly rowStarts: Int32Array;
  readonly #terms: Int32Array;
  /** Every position in `#terms`, grouped by the low bits of its term, and rising within a group. */
  readonly #positions: Int32Array;
  readonly #bucketStarts: Int32Array;
  readonly #mask: number;

  constructor(rows: readonly Pick<Row, 'terms' | 'signs'>[]) {
    const { bytes, offsets } = pack(rows.map(({ terms }) => terms));
    const terms = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
    const mask = 2 ** (32 - Math.clz32(terms.length / TERMS_PER_BUCKET)) - 1;
    const starts = new Int32Array(mask + 2);
    const positions = new Int32Array(terms.length);
    for (let at = 0; at < terms.length; at++) (starts[(terms[at] as number) & mask] as number)++;
    for (let bucket = 1; bucket < starts.length; bucket++)
      (starts[bucket] as number) += starts[bucket - 1] as number;
    for (let at = terms.length - 1; at >= 0; at--)
      positions[--(starts[(terms[at] as number) & mask] as number)] = at;
    this.signs = pack(rows.map(({ signs }) => signs));
    this.rowStarts = offsets.map((offset) => offset >> 2);
    this.#terms = terms;
    this.#positions = positions;
    this.#bucketStarts = starts;
    this.#mask = mask;
  }

  get bytes(): number {
    const arrays = [
      this.signs.bytes,
      this.signs.offsets,
      this.rowStarts,
      this.#terms,
      this.#positions,
      this.#bucketStarts,
    ];
    return arrays.reduce((total, { byteLength }) => total + byteLength, 0);
  }

  /** Reports the row of each occurrence of the phrase, in order. */
  find(phrase: Int32Array, listener: { found(row: number): void }): void {
    const { rowStarts } = this;
    const terms = this.#terms;
    const { lead, positions } = this.#rarest(phrase);
    let row = 0;
    for (let index = 0; index < positions.length; index++) {
      const start = (positions[index] as number) - lead;
      if (start < 0 || !occursAt(terms, start, phrase)) continue;
      while ((rowStarts[row + 1] as number) <= start) row++;
      if (start + phrase.length <= (rowStarts[row + 1] as number)) listener.found(row);
    }
  }

  #rarest(phrase: Int32Array): { lead: number; positions: Int32Array } {
    const choices = Array.from(phrase, (term, lead) => {
      const bucket = term & this.#mask;
      return {
        lead,
        positions: this.#positions.subarray(this.#bucketStarts[bucket], this.#bucketStarts[bucket + 1]),
      };
    });
    return choices.reduce((best, choice) =>
      choice.positions.length < best.positions.length ? choice : best,
    );
  }
}
