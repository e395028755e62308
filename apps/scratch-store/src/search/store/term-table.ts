/** Counts 32-bit terms in an open hash table, which takes a fraction of a `Map`'s time and memory. */
export class TermTable {
  #terms: Int32Array;
  /** Zero marks a free entry. */
  #counts: Int32Array;
  #used = 0;

  constructor(terms: Int32Array) {
    this.#terms = new Int32Array(256);
    this.#counts = new Int32Array(256);
    for (let at = 0; at < terms.length; at++) this.#add(terms[at] as number, 1);
  }

  /** How often each entry's term occurs. */
  get counts(): Int32Array {
    return this.#counts;
  }

  /** The term's entry, or a free one. */
  entryOf(term: number): number {
    const mask = this.#terms.length - 1;
    let entry = (term ^ (term >>> 16)) & mask;
    while (this.#counts[entry] !== 0 && this.#terms[entry] !== term) entry = (entry + 1) & mask;
    return entry;
  }

  #add(term: number, count: number): void {
    const entry = this.entryOf(term);
    const isNew = this.#counts[entry] === 0;
    this.#terms[entry] = term;
    (this.#counts[entry] as number) += count;
    if (isNew && 4 * ++this.#used > 3 * this.#terms.length) this.#grow();
  }

  #grow(): void {
    const terms = this.#terms;
    const counts = this.#counts;
    this.#terms = new Int32Array(2 * terms.length);
    this.#counts = new Int32Array(2 * terms.length);
    this.#used = 0;
    for (let entry = 0; entry < terms.length; entry++) {
      if (counts[entry] !== 0) this.#add(terms[entry] as number, counts[entry] as number);
    }
  }
}
