import { KeyedQueue, type Logger } from '@scratchwork/service-kit';
import { Activity } from '../../activity.ts';
import type { Tuning } from '../../tuning.ts';
import { Worker } from '../../worker.ts';
import { isDamage, type TableFolder } from '../tables/table-folder.ts';
import { FORMAT_1 } from './format-1.ts';
import { emptyState, type IndexState, type RecentSlice, readState, rowsFor, writeState } from './recent.ts';
import { SliceTable } from './slice-table.ts';

/** Saving can be lazy, since changes that a killed process had not saved are simply indexed again. */
const SAVE_DELAY_MS = 20_000;
/** Reindexing rewrites the table, so during an import the pause after each round is this multiple of its duration. */
const REST = 4;
const SMALL_CHANGE = 32;

/**
 * Keeps a space's slices. LanceDB searches unindexed rows slowly and indexes them at a high price, so changes
 * gather in memory and in the file `recent`, and go to the table in batches.
 */
export class SliceStore {
  readonly state: IndexState;
  readonly #folder: TableFolder;
  readonly #tuning: Tuning;
  readonly #reads = new Activity();
  readonly #writes = new KeyedQueue();
  readonly #saver: Worker;
  #table: SliceTable | undefined;
  #recentRows: number;
  #isUnsaved = false;
  #isFolding = false;
  #isErasureDue = false;
  #restUntil = 0;

  private constructor(
    folder: TableFolder,
    state: IndexState,
    table: SliceTable | undefined,
    tuning: Tuning,
    log: Logger,
  ) {
    const onFailure = (error: unknown): void => log.warn({ err: error }, 'search.save_failed');
    this.state = state;
    this.#folder = folder;
    this.#table = table;
    this.#tuning = tuning;
    this.#recentRows = state.slices.values().reduce((sum, slice) => sum + rowsFor(slice), 0);
    this.#saver = new Worker({
      step: () => this.tidy(false).then(() => false),
      delayMs: SAVE_DELAY_MS,
      onFailure,
    });
    // A kill may have come between adding rows and indexing them.
    if (table) this.#saver.schedule();
  }

  /** Gives an empty store in place of one that is damaged, or if `isDamaged` says so. */
  static async open(
    folder: TableFolder,
    tuning: Tuning,
    log: Logger,
    isDamaged = false,
  ): Promise<SliceStore> {
    let [state, table] = [emptyState(), undefined as SliceTable | undefined];
    try {
      if (!isDamaged) state = await readState(folder.path);
      if (state.table) table = await SliceTable.open(folder, state.table);
    } catch (error) {
      if (!isDamage(error)) throw error;
      log.warn({ err: error }, 'search.index_damaged');
      state = emptyState();
    }
    for (const name of await folder.names())
      if (name !== state.table && !name.startsWith(FORMAT_1)) await folder.drop(name);
    return new SliceStore(folder, state, table, tuning, log);
  }

  /** Runs `work` on the table. Until it ends, no slice is dropped from memory unless that table has it. */
  read<Result>(work: (table: SliceTable | undefined) => Promise<Result>): Promise<Result> {
    return this.#reads.track(() => work(this.#table));
  }

  /** Null removes the slice. */
  set(key: number, slice: RecentSlice | null): void {
    this.#forget(key);
    if (!slice && !this.#table && !this.#isFolding) return;
    this.state.slices.set(key, slice);
    this.#recentRows += rowsFor(slice);
    if (!slice) this.state.removals++;
  }

  /** Call it after changing the state. */
  changed(): void {
    this.#isUnsaved = true;
    if (this.#recentRows >= this.#tuning.recentRows && !this.#saver.isBackingOff) this.#saver.hurry();
    else this.#saver.schedule();
  }

  /**
   * Call before adding about `count` rows. If too many rows are in memory, it first moves them to the table. Small
   * changes get a higher limit, so that it is imports that wait.
   */
  async makeRoom(count: number): Promise<void> {
    const most = this.#tuning.recentRows * (count > SMALL_CHANGE ? 2 : 10);
    if (this.#recentRows >= most)
      await this.#writes.run('fold', () => (this.#recentRows >= most ? this.#fold() : undefined));
  }

  eraseSoon(): void {
    this.#isErasureDue = true;
    this.#saver.hurry();
  }

  tidy(erase: boolean): Promise<void> {
    return this.#writes.run('tidy', async () => {
      const { state } = this;
      const { removals } = state;
      const isErasing = (erase || this.#isErasureDue) && removals > 0;
      this.#isErasureDue = false;
      await this.#writes.run('fold', () =>
        isErasing || this.#recentRows >= this.#tuning.recentRows ? this.#fold() : this.#save(),
      );
      const table = this.#table;
      if (!table || !(isErasing || (await table.hasUnindexedRows()))) return;
      if (!isErasing && !erase && Date.now() < this.#restUntil) return this.#saver.schedule();
      const startedAt = Date.now();
      state.trainedVectors = await table.reindex(
        state.epoch,
        state.trainedVectors,
        this.#tuning.exactVectors,
        isErasing,
      );
      if (isErasing) state.removals -= removals;
      this.#restUntil = Date.now() + REST * (Date.now() - startedAt);
      this.changed();
    });
  }

  async close(): Promise<void> {
    await this.#saver.close();
    await this.#writes.run('fold', () => this.#save()).catch(() => undefined);
    await this.#reads.drain();
    await this.#table?.close();
  }

  async #save(): Promise<void> {
    if (!this.#isUnsaved) return;
    this.#isUnsaved = false;
    await writeState(this.#folder.path, this.state).catch((error: unknown) => {
      this.#isUnsaved = true;
      throw error;
    });
  }

  /** The file holds the changes until the table does, so a kill at any step loses none and repeats none. */
  async #fold(): Promise<void> {
    const { state } = this;
    const changes = [...state.slices];
    const slices = changes.flatMap(([, slice]) => slice ?? []);
    this.#isFolding = true;
    try {
      await this.#save();
      if (this.#table)
        await this.#table.replace(
          changes.map(([key]) => key),
          slices,
          state,
        );
      else if (slices.length > 0) this.#table = await SliceTable.create(this.#folder, slices, state);
    } finally {
      this.#isFolding = false;
    }
    state.table = this.#table?.name;
    await this.#reads.drain();
    for (const [key, slice] of changes) if (state.slices.get(key) === slice) this.#forget(key);
    this.changed();
    await this.#save();
  }

  #forget(key: number): void {
    const slice = this.state.slices.get(key);
    if (this.state.slices.delete(key)) this.#recentRows -= rowsFor(slice ?? null);
  }
}
