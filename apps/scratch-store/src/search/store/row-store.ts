import { KeyedQueue, type Logger } from '@scratchwork/service-kit';
import { Activity } from '../../lance/activity.ts';
import { isDamage, TableFolder } from '../../lance/table-folder.ts';
import { chooseMerge, isWasteful } from './merge-policy.ts';
import { type Row, type StoredRow, sizeOf, toArrow } from './rows.ts';
import { isLive, release, Segment, type Slot } from './segment.ts';

/** The format version. Change it with the columns, terms or slices: tables of any other are dropped and rebuilt. */
export const FORMAT = 'format1';

/** A search after a write sketches the newest segment anew, so that one is kept small. */
const MOST_NEWEST_ROWS = 256;

/** One merge at a time for all tenants, to bound memory. */
const merges = new KeyedQueue();

export type FoundRow = Pick<Row, 'cell' | 'layout'> & { slot: Slot };

/** A read failed because a table was damaged. Its rows have been released, so trying again will do. */
export class RowsLost extends Error {}

/** Rows by slot. New rows gather in memory, and `flush` writes them as a table, merged with some older ones. */
export class RowStore {
  /** Runs when rows were lost with a damaged table. */
  onLoss: () => void = () => {};
  readonly #folder: TableFolder;
  readonly #log: Logger;
  readonly #readers = new Activity();
  #newest = new Segment();
  readonly #segments = new Set([this.#newest]);
  readonly #retired = new Set<Segment>();
  #lastNumber = 0;

  private constructor(folder: TableFolder, log: Logger) {
    this.#folder = folder;
    this.#log = log;
  }

  /** Also gives the newest row for each key. All are dead until they are claimed. */
  static async open(path: string, log: Logger): Promise<{ store: RowStore; found: Map<number, FoundRow> }> {
    const store = new RowStore(await TableFolder.open(path, log), log);
    const found = new Map<number, FoundRow>();
    for (const name of await store.#folder.names()) {
      if (!name.startsWith(`${FORMAT}-`)) await store.#folder.drop(name);
    }
    for (const number of await store.#folder.series(FORMAT)) {
      store.#lastNumber = number;
      await store.#openTable(`${FORMAT}-${number}`, found);
    }
    return { store, found };
  }

  get unsavedBytes(): number {
    let bytes = 0;
    for (const segment of this.#segments) if (!segment.stored) bytes += segment.totalBytes;
    return bytes;
  }

  add(row: Row): Slot {
    const slot = { key: row.key, model: row.model, segment: this.#newest, row: this.#newest.slots.length };
    this.replace(slot, row);
    return slot;
  }

  replace(slot: Slot, row: Row): void {
    if (this.#newest.slots.length >= MOST_NEWEST_ROWS) this.#startSegment();
    slot.model = row.model;
    this.#newest.claim(slot, this.#newest.extend(sizeOf(row), row));
  }

  /** No table is dropped while `work` runs. */
  reading<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#readers.track(work);
  }

  /** Runs a read of one segment, and gives the segment up if it turns out to be damaged. */
  async guarded<Result>(segment: Segment, read: () => Promise<Result>): Promise<Result> {
    try {
      return await read();
    } catch (error) {
      if (!segment.stored || !isDamage(error)) throw error;
      if (this.#segments.has(segment)) {
        this.#log.warn({ err: error }, 'search.index_damaged');
        for (const slot of segment.slots) if (slot) release(slot);
        this.#retire(segment);
        this.onLoss();
      }
      throw new RowsLost('Part of the search index was damaged.');
    }
  }

  /** Gives the rows by key. Call it within `reading`. */
  async read<Column extends keyof Row>(
    columns: readonly Column[],
    slots: readonly Slot[],
  ): Promise<Map<number, Pick<Row, Column>>> {
    const reads = Array.from(
      Map.groupBy(new Set(slots), ({ segment }) => segment),
      ([segment, group]) => {
        const rows = group.map(({ row }) => row).sort((a, b) => a - b);
        return this.guarded(segment, () => segment.take([...new Set(['key' as const, ...columns])], rows));
      },
    );
    return new Map((await Promise.all(reads)).flat().map((row) => [row.key, row]));
  }

  /** Has the next flushes rewrite each table that has a dead row now, and says whether there is any. */
  markStale(): boolean {
    const stale = this.#tables().filter(({ liveBytes, totalBytes }) => liveBytes < totalBytes);
    for (const table of stale) table.isDueForErasure = true;
    return stale.length > 0;
  }

  /** `finish` may add rows, which are written with the rest. Resolves to whether waste remains to be freed. */
  flush(finish: () => void): Promise<boolean> {
    return merges.run('', async () => {
      // First what needs no room, in case the disk is full.
      for (const segment of this.#tables()) if (segment.liveBytes === 0) this.#retire(segment);
      await this.#dropRetired();
      finish();
      const unsaved = [...this.#segments].filter(({ stored }) => !stored);
      this.#startSegment();
      for (const segment of unsaved) if (segment.liveBytes === 0) this.#retire(segment);
      const newBytes = unsaved.reduce((total, { liveBytes }) => total + liveBytes, 0);
      await this.#merge([...unsaved, ...chooseMerge(this.#tables(), newBytes)]);
      await this.#dropRetired();
      return this.#tables().some(isWasteful);
    });
  }

  async close(): Promise<void> {
    await this.#readers.drain();
    for (const segment of [...this.#segments, ...this.#retired]) await segment.close();
  }

  #startSegment(): void {
    this.#newest = new Segment();
    this.#segments.add(this.#newest);
  }

  #tables(): Segment[] {
    return [...this.#segments].filter(({ stored }) => stored);
  }

  async #openTable(name: string, found: Map<number, FoundRow>): Promise<void> {
    try {
      const table = await this.#folder.table<StoredRow>(name);
      const rows = await table.select(['key', 'cell', 'model', 'bytes', 'layout']);
      const segment = new Segment({ name, table });
      this.#segments.add(segment);
      for (const { key, cell, model, bytes, layout } of rows) {
        found.set(key, { cell, layout, slot: { key, model, segment, row: segment.extend(bytes) } });
      }
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.#log.warn({ err: error }, 'search.index_damaged');
      await this.#folder.drop(name);
    }
  }

  async #merge(sources: readonly Segment[]): Promise<void> {
    // Taken before any wait: a layout that is replaced meanwhile must still reach the disk with its slices.
    const groups = sources.map((segment) => ({
      segment,
      moves: segment.slots.flatMap((slot, from) => (slot ? [{ slot, segment, from }] : [])),
    }));
    const rows: Row[] = [];
    for (const { segment, moves } of groups) {
      const all = moves.length > 0 ? await this.guarded(segment, () => segment.readAll()) : [];
      for (const { from } of moves) rows.push(all[from] as Row);
    }
    if (rows.length > 0) {
      const merged = await this.#write(rows);
      for (const [row, { slot, segment }] of groups.flatMap(({ moves }) => moves).entries()) {
        if (slot.segment === segment && isLive(slot)) merged.claim(slot, row);
      }
    }
    for (const segment of sources) this.#retire(segment);
  }

  async #write(rows: readonly Row[]): Promise<Segment> {
    // The clock keeps a name from coming back after its table was dropped.
    this.#lastNumber = Math.max(this.#lastNumber + 1, Date.now());
    const name = `${FORMAT}-${this.#lastNumber}`;
    const data = toArrow(rows);
    const segment = new Segment({ name, table: await this.#folder.create(name, data.schema, data) });
    for (const row of rows) segment.extend(sizeOf(row));
    segment.remember(rows);
    this.#segments.add(segment);
    return segment;
  }

  #retire(segment: Segment): void {
    if (this.#segments.delete(segment)) this.#retired.add(segment);
  }

  async #dropRetired(): Promise<void> {
    const doomed = [...this.#retired];
    if (doomed.length > 0) await this.#readers.drain();
    for (const segment of doomed) {
      this.#retired.delete(segment);
      await segment.close();
      if (segment.stored) await this.#folder.drop(segment.stored.name);
    }
  }
}
