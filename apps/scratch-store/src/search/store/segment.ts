import { LRUCache } from 'lru-cache';
import type { DurableTable } from '../../lance/durable-table.ts';
import { ROW_COLUMNS, type Row, type StoredRow } from './rows.ts';
import { Sketch } from './sketch.ts';

/** Where a row lives now. Merging moves it. */
export interface Slot {
  readonly key: number;
  model: number;
  segment: Segment;
  row: number;
}

// Shared by all tenants, and enough for some 250,000 short cells. What does not fit is read for each search.
const sketches = new LRUCache<Segment, Sketch>({
  maxSize: 96 * 2 ** 20,
  sizeCalculation: ({ bytes }) => bytes,
});

/** Rows that never change: in memory at first, then as one table. A row is live while a slot points to it. */
export class Segment {
  readonly slots: (Slot | undefined)[] = [];
  liveBytes = 0;
  totalBytes = 0;
  /** Its dead rows must go, however few they are. */
  isDueForErasure = false;
  readonly stored: { name: string; table: DurableTable<StoredRow> } | undefined;
  readonly #sizes: number[] = [];
  readonly #rows: Row[] = [];

  constructor(stored?: Segment['stored']) {
    this.stored = stored;
  }

  get isCached(): boolean {
    return !this.stored || sketches.has(this);
  }

  /** Counts the next row, which is dead until it is claimed. A segment in memory needs the row itself. */
  extend(bytes: number, row?: Row): number {
    if (row) {
      this.#rows.push(row);
      sketches.delete(this);
    }
    this.#sizes.push(bytes);
    this.totalBytes += bytes;
    return this.slots.push(undefined) - 1;
  }

  claim(slot: Slot, row: number): void {
    release(slot);
    slot.segment = this;
    slot.row = row;
    this.slots[row] = slot;
    this.liveBytes += this.#sizes[row] as number;
  }

  vacate(row: number): void {
    this.slots[row] = undefined;
    this.liveBytes -= this.#sizes[row] as number;
  }

  /** Covers at least the rows that were there when it was asked for. */
  async sketch(): Promise<Sketch> {
    return (
      sketches.get(this) ??
      this.remember(this.stored ? await this.stored.table.select(['terms', 'signs']) : this.#rows)
    );
  }

  remember(rows: readonly Pick<Row, 'terms' | 'signs'>[]): Sketch {
    this.#expect(rows.length, this.slots.length);
    const sketch = new Sketch(rows);
    sketches.set(this, sketch);
    return sketch;
  }

  async readAll(): Promise<readonly Row[]> {
    const rows = this.stored ? await this.stored.table.select(ROW_COLUMNS) : this.#rows;
    this.#expect(rows.length, this.slots.length);
    return rows;
  }

  /** In any order. */
  async take<Column extends keyof Row>(
    columns: readonly Column[],
    rows: number[],
  ): Promise<Pick<Row, Column>[]> {
    if (!this.stored) return rows.map((row) => this.#rows[row] as Row);
    const found = await this.stored.table.take(columns, rows);
    this.#expect(found.length, rows.length);
    return found;
  }

  async close(): Promise<void> {
    sketches.delete(this);
    await this.stored?.table.close();
  }

  #expect(found: number, expected: number): void {
    if (found !== expected) throw new Error('A search table has lost rows.');
  }
}

export function isLive(slot: Slot): boolean {
  return slot.segment.slots[slot.row] === slot;
}

export function release(slot: Slot): void {
  if (isLive(slot)) slot.segment.vacate(slot.row);
}
