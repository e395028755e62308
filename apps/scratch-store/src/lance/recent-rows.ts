import { isSelected, type Row, type Selector, weightOf } from './row.ts';

/** The latest version of each row that the base table may lack, tombstones included. */
export class RecentRows {
  readonly #byPad = new Map<number, Map<string, Row>>();
  readonly #purged = new Set<number>();
  count = 0;
  bytes = 0;

  put(row: Row): void {
    if (row.kind === 'purge') {
      this.forget([...(this.#byPad.get(row.pad)?.values() ?? [])]);
      this.#purged.add(row.pad);
    }
    const previous = this.#byPad.get(row.pad)?.get(row.key);
    if (previous) this.#tally(previous, -1);
    this.#byPad.set(row.pad, (this.#byPad.get(row.pad) ?? new Map<string, Row>()).set(row.key, row));
    this.#tally(row, 1);
  }

  /** Drops these rows, except where a later version has replaced them. */
  forget(rows: readonly Row[]): void {
    for (const row of rows) {
      const siblings = this.#byPad.get(row.pad);
      if (siblings?.get(row.key) !== row) continue;
      siblings.delete(row.key);
      if (siblings.size === 0) this.#byPad.delete(row.pad);
      if (row.kind === 'purge') this.#purged.delete(row.pad);
      this.#tally(row, -1);
    }
  }

  /** Whether a recent change or a purge has made the base table's row with this key out of date. */
  shadows({ pad, key }: Pick<Row, 'pad' | 'key'>): boolean {
    return this.#purged.has(pad) || (this.#byPad.get(pad)?.has(key) ?? false);
  }

  select(selector: Selector = {}): Row[] {
    const pads = selector.pads ?? [...this.#byPad.keys()];
    return pads.flatMap((pad) =>
      [...(this.#byPad.get(pad)?.values() ?? [])].filter((row) => isSelected(row, selector)),
    );
  }

  #tally(row: Row, sign: number): void {
    this.count += sign;
    this.bytes += sign * weightOf(row);
  }
}
