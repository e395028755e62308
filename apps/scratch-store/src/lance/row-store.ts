import { Activity } from '../activity.ts';
import type { CompactionMode } from '../store/pad-store.ts';
import type { Tuning } from '../tuning.ts';
import type { Journal } from './journal.ts';
import { asFilter, BASE_SCHEMA, type Row, type Selector, weightOf } from './row.ts';
import type { DurableTable } from './tables/durable-table.ts';
import { filter } from './tables/filter.ts';
import type { TableFolder } from './tables/table-folder.ts';

const BASE = 'base';

/** A space's rows: a base table with one row for each key, seen through the journal of later changes. */
export class RowStore {
  readonly #folder: TableFolder;
  readonly #journal: Journal;
  readonly #tuning: Tuning;
  readonly #reads = new Activity();
  #base: DurableTable<Row> | undefined;
  #baseBytes = 0;
  #foldsSinceCompaction = 0;
  #changedSinceCompaction = 0;

  private constructor(folder: TableFolder, journal: Journal, tuning: Tuning) {
    this.#folder = folder;
    this.#journal = journal;
    this.#tuning = tuning;
  }

  static async open(folder: TableFolder, journal: Journal, tuning: Tuning): Promise<RowStore> {
    const store = new RowStore(folder, journal, tuning);
    if ((await folder.names()).includes(BASE)) {
      store.#base = await folder.table<Row>(BASE);
      store.#baseBytes = await store.#base.dataBytes();
      // A compacted table has one version, and a fold adds two.
      store.#foldsSinceCompaction = Math.floor(
        (await store.#base.read((table) => table.listVersions())).length / 2,
      );
    }
    return store;
  }

  /** About the size that the base table would reach with these rows too. */
  bytesWith(rows: readonly Row[]): number {
    return rows.reduce((sum, row) => sum + weightOf(row), this.#baseBytes + this.#journal.recent.bytes);
  }

  select<Column extends keyof Row>(
    columns: readonly Column[],
    selector: Selector,
  ): Promise<Pick<Row, Column | 'pad' | 'key'>[]> {
    return this.#reads.track(async () => {
      const stored = (await this.#base?.select(['pad', 'key', ...columns], asFilter(selector))) ?? [];
      const { recent } = this.#journal;
      return [
        ...stored.filter((row) => !recent.shadows(row)),
        ...recent.select(selector).filter((row) => row.value !== null),
      ];
    });
  }

  get isFoldDue(): boolean {
    const { count, bytes } = this.#journal.recent;
    return count >= this.#tuning.foldRows || bytes >= this.#tuning.foldBytes;
  }

  /**
   * Moves the journal's rows into the base table. The journal keeps them until the end, so a reader or a crash
   * at any step finds them there. Only one fold or compaction may run at a time.
   */
  async fold(): Promise<void> {
    const rows = this.#journal.recent.select();
    // Merely reading pads updates head and reader rows. Those alone are not worth a fold, which would lead to a
    // compaction of the whole table.
    if (!this.isFoldDue && rows.every(({ kind }) => kind === 'head' || kind === 'reader')) return;
    this.#base ??= await this.#folder.create<Row>(BASE, BASE_SCHEMA);
    const purged = rows.filter(({ kind }) => kind === 'purge').map(({ pad }) => pad);
    const keys = rows.map(({ key }) => key);
    const outdated = filter.any(filter.oneOf('pad', purged), filter.oneOf('key', keys));
    await this.#base.delete(outdated);
    const live = rows.filter(({ value }) => value !== null);
    if (live.length > 0) await this.#base.add(live);
    this.#foldsSinceCompaction++;
    // A purge forces a compaction: how much it frees is unknown, and the user expects the text to leave the disk.
    this.#changedSinceCompaction +=
      purged.length > 0 ? Infinity : rows.reduce((sum, row) => sum + weightOf(row), 0);
    this.#baseBytes = await this.#base.dataBytes();
    await this.#reads.drain();
    await this.#journal.release(rows);
  }

  async close(): Promise<void> {
    await this.#base?.close();
  }

  /** Compaction rewrites the whole base table, so the busier the space, the more must have changed. */
  async compact(mode: CompactionMode): Promise<void> {
    if (!this.#base || this.#foldsSinceCompaction === 0) return;
    const isDue =
      mode === 'thorough' ||
      this.#foldsSinceCompaction >= this.#tuning.foldsPerCompaction ||
      (mode === 'idle' && this.#changedSinceCompaction >= (await this.#base.dataBytes()) / 10);
    if (!isDue) return;
    await this.#base.compact();
    this.#baseBytes = await this.#base.dataBytes();
    this.#foldsSinceCompaction = 0;
    this.#changedSinceCompaction = 0;
  }
}
