import type { Logger } from '@scratchwork/service-kit';
import { Activity } from '../lance/activity.ts';
import type { DurableTable } from '../lance/durable-table.ts';
import { filter } from '../lance/filter.ts';
import type { Medium } from './medium.ts';
import { asFilter, BASE_SCHEMA, type Row, type Selector, weightOf } from './row.ts';
import type { Tuning } from './tuning.ts';
import { WriteLog } from './write-log.ts';

const BASE = 'base';

/** A tenant's rows: a base table with one row for each key, seen through the log of later changes. */
export class Ledger {
  readonly #medium: Medium;
  readonly #log: WriteLog;
  readonly #tuning: Tuning;
  readonly #reads = new Activity();
  #base: DurableTable<Row> | undefined;
  #baseBytes = 0;
  #foldsSinceCompaction = 0;
  #changedSinceCompaction = 0;

  private constructor(medium: Medium, log: WriteLog, tuning: Tuning) {
    this.#medium = medium;
    this.#log = log;
    this.#tuning = tuning;
  }

  static async open(medium: Medium, tuning: Tuning, log: Logger): Promise<Ledger> {
    const { folder } = medium;
    const ledger = new Ledger(medium, await WriteLog.open(medium, tuning.logCommits, log), tuning);
    if ((await folder.names()).includes(BASE)) {
      // A working copy was just fetched whole, so none of its versions may be given up as torn.
      ledger.#base = await folder.table<Row>(BASE, medium.saveBase ? 0 : undefined);
      ledger.#baseBytes = await ledger.#base.dataBytes();
      // A compacted table has one version, and a fold adds two.
      ledger.#foldsSinceCompaction = Math.floor(
        (await ledger.#base.read((table) => table.listVersions())).length / 2,
      );
    }
    return ledger;
  }

  async commit(rows: readonly Row[], publish?: () => void): Promise<void> {
    const added = rows.reduce((sum, row) => sum + weightOf(row), 0);
    this.#medium.reserve?.cover(this.#baseBytes + this.#log.recent.bytes + added);
    return this.#log.append(rows, publish);
  }

  select<Column extends keyof Row>(
    columns: readonly Column[],
    selector: Selector,
  ): Promise<Pick<Row, Column | 'pad' | 'key'>[]> {
    return this.#reads.track(async () => {
      const stored = (await this.#base?.select(['pad', 'key', ...columns], asFilter(selector))) ?? [];
      const { recent } = this.#log;
      return [
        ...stored.filter((row) => !recent.shadows(row)),
        ...recent.select(selector).filter((row) => row.value !== null),
      ];
    });
  }

  get isFoldDue(): boolean {
    const { count, bytes } = this.#log.recent;
    return count >= this.#tuning.foldRows || bytes >= this.#tuning.foldBytes;
  }

  /**
   * Moves the log's rows into the base table. The log keeps them until the end, so a reader or a crash
   * at any step finds them there. Only one fold or compaction may run at a time.
   */
  async fold(): Promise<void> {
    const rows = this.#log.recent.select();
    // Reads write access times and readers, and must not lead to a compaction of all the content.
    if (!this.isFoldDue && rows.every(({ kind }) => kind === 'head' || kind === 'reader')) return;
    this.#base ??= await this.#medium.folder.create<Row>(BASE, BASE_SCHEMA);
    const purged = rows.filter(({ kind }) => kind === 'purge').map(({ pad }) => pad);
    const keys = rows.map(({ key }) => key);
    const outdated = filter.any(filter.oneOf('pad', purged), filter.oneOf('key', keys));
    await this.#base.delete(outdated);
    const live = rows.filter(({ value }) => value !== null);
    if (live.length > 0) await this.#base.add(live);
    this.#foldsSinceCompaction++;
    // How much a purge frees is unknown, and its owner wants it gone.
    this.#changedSinceCompaction +=
      purged.length > 0 ? Infinity : rows.reduce((sum, row) => sum + weightOf(row), 0);
    this.#baseBytes = await this.#base.dataBytes();
    await this.#medium.saveBase?.();
    await this.#reads.drain();
    await this.#log.release(rows);
  }

  /** Compaction rewrites the whole base table, so the busier the tenant, the more must have changed. */
  async compact(urge: 'busy' | 'idle' | 'thorough'): Promise<void> {
    await this.#compactIfDue(urge);
    // In every round, which makes up for a save that failed, here or in a predecessor.
    await this.#medium.saveBase?.();
  }

  async close(): Promise<void> {
    await this.#log.close();
    await this.#base?.close();
  }

  async #compactIfDue(urge: 'busy' | 'idle' | 'thorough'): Promise<void> {
    if (!this.#base || this.#foldsSinceCompaction === 0) return;
    const isDue =
      urge === 'thorough' ||
      this.#foldsSinceCompaction >= this.#tuning.foldsPerCompaction ||
      (urge === 'idle' && this.#changedSinceCompaction >= (await this.#base.dataBytes()) / 10);
    if (!isDue) return;
    await this.#base.compact();
    this.#baseBytes = await this.#base.dataBytes();
    this.#foldsSinceCompaction = 0;
    this.#changedSinceCompaction = 0;
  }
}
