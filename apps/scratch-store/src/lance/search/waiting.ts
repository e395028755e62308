import { PAD_ITSELF } from '../../search/documents.ts';
import type { Slice } from '../../store/search-index.ts';

type Entry = Omit<Slice, 'text'> & { priority: number; isClaimed?: boolean };

/** The queue of slices that lack vectors. An import can add a million, so no method scans them all. */
export class Waiting {
  readonly #byKey = new Map<number, Entry>();
  /** For each pad, how many slices of each cell wait. */
  readonly #byPad = new Map<number, Map<string, number>>();
  /** Sorted with the highest priority last. Deleted entries are dropped lazily, once they reach the end. */
  readonly #order: Entry[] = [];

  has(key: number): boolean {
    return this.#byKey.has(key);
  }

  add({ key, pad, cell }: Omit<Slice, 'text'>, priority: number): void {
    if (this.has(key)) return;
    const entry = { key, pad, cell, priority };
    this.#byKey.set(key, entry);
    this.#order.splice(this.#order.findLastIndex((other) => other.priority <= priority) + 1, 0, entry);
    this.#tally(entry, 1);
  }

  /** Gives whether it was waiting. */
  delete(key: number): boolean {
    const entry = this.#byKey.get(key);
    if (!entry) return false;
    this.#byKey.delete(key);
    this.#tally(entry, -1);
    while (this.#order.length > 0 && !this.#isCurrent(this.#order.at(-1) as Entry)) this.#order.pop();
    return true;
  }

  /** The highest priority first. */
  next(limit: number, passes: (entry: Entry) => boolean): Entry[] {
    const found: Entry[] = [];
    this.#order.findLast((entry) => passes(entry) && this.#isCurrent(entry) && found.push(entry) === limit);
    return found;
  }

  countCells(passes: (pad: number) => boolean): number {
    const pads = this.#byPad.entries().filter(([pad]) => passes(pad));
    return pads.reduce((total, [, cells]) => total + cells.size - Number(cells.has(PAD_ITSELF)), 0);
  }

  #isCurrent(entry: Entry): boolean {
    return this.#byKey.get(entry.key) === entry;
  }

  #tally({ pad, cell }: Entry, change: number): void {
    const cells = this.#byPad.get(pad) ?? new Map<string, number>();
    const count = (cells.get(cell) ?? 0) + change;
    if (count > 0) cells.set(cell, count);
    else cells.delete(cell);
    if (cells.size > 0) this.#byPad.set(pad, cells);
    else this.#byPad.delete(pad);
  }
}
