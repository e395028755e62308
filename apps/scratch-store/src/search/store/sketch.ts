import { type Packed, pack, type Row } from './rows.ts';
import { TermTable } from './term-table.ts';

/** A place is a row and an offset in it, in 31 bits. A slice has under 2^13 terms, a table under 2^18 rows. */
const OFFSET_BITS = 13;

/** Whether each list holds its place in the phrase that would begin at `start`. Cursors only move forward. */
function isPhraseAt(start: number, lists: readonly Int32Array[], cursors: Int32Array): boolean {
  for (let index = 0; index < lists.length; index++) {
    const places = lists[index] as Int32Array;
    let cursor = cursors[index] as number;
    while (cursor < places.length - 1 && (places[cursor] as number) < start + index) cursor++;
    cursors[index] = cursor;
    if (places[cursor] !== start + index) return false;
  }
  return true;
}

/** The part of a segment that a search scans: the signs of its vectors, and where each term occurs. */
export class Sketch {
  readonly signs: Packed;
  /** How many terms each row has. */
  readonly lengths: Int32Array;
  readonly #table: TermTable;
  /** The places of the first entry's term, rising, then those of the next. */
  readonly #places: Int32Array;
  readonly #starts: Int32Array;

  constructor(rows: readonly Pick<Row, 'terms' | 'signs'>[]) {
    const { bytes } = pack(rows.map(({ terms }) => terms));
    const terms = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
    this.signs = pack(rows.map(({ signs }) => signs));
    this.lengths = new Int32Array(rows.map((row) => row.terms.length >> 2));
    this.#table = new TermTable(terms);
    this.#places = new Int32Array(terms.length);
    this.#starts = this.#table.counts.slice();
    this.#sortPlaces(terms);
  }

  get bytes(): number {
    const integers = this.#places.length + 3 * this.#starts.length + 2 * this.lengths.length;
    return 4 * integers + this.signs.bytes.length;
  }

  /** Reports the row of each occurrence of the phrase, in order, where `rows` is not zero. */
  find(phrase: Int32Array, rows: Int32Array, listener: { found(row: number): void }): void {
    const lists = Array.from(phrase, (term) => this.#placesOf(term));
    const rarest = lists.reduce((best, places) => (places.length < best.length ? places : best));
    const lead = lists.indexOf(rarest);
    const cursors = new Int32Array(lists.length);
    for (let index = 0; index < rarest.length; index++) {
      const place = rarest[index] as number;
      const row = place >> OFFSET_BITS;
      if (row >= rows.length || rows[row] === 0) continue;
      if (lists.length === 1 || isPhraseAt(place - lead, lists, cursors)) listener.found(row);
    }
  }

  #placesOf(term: number): Int32Array {
    const entry = this.#table.entryOf(term);
    const start = this.#starts[entry] as number;
    return this.#places.subarray(start, start + (this.#table.counts[entry] as number));
  }

  /** A counting sort. `#starts` comes in as counts. */
  #sortPlaces(terms: Int32Array): void {
    const starts = this.#starts;
    for (let entry = 1; entry < starts.length; entry++)
      (starts[entry] as number) += starts[entry - 1] as number;
    for (let row = this.lengths.length - 1, at = terms.length - 1; row >= 0; row--) {
      for (let offset = (this.lengths[row] as number) - 1; offset >= 0; offset--) {
        const entry = this.#table.entryOf(terms[at--] as number);
        this.#places[--(starts[entry] as number)] = (row << OFFSET_BITS) | offset;
      }
    }
  }
}
