import { KeyedQueue } from '@scratchwork/service-kit';
import type { DurableTable } from '../lance/durable-table.ts';
import type { TableFolder } from '../lance/table-folder.ts';
import { RecentRows } from './recent-rows.ts';
import { LOG_SCHEMA, type Row } from './row.ts';

type LogRow = Row & { sequence: number };

/**
 * The small, hot table that takes every commit as one append. It is read only at start, since its rows
 * stay in memory. It is never optimised: a new table takes over with the rows that still matter.
 */
export class WriteLog {
  readonly recent = new RecentRows();
  readonly #folder: TableFolder;
  readonly #commitLimit: number;
  readonly #turns = new KeyedQueue();
  #table: DurableTable<LogRow> | undefined;
  #generation = 0;
  #sequence = 0;
  #commits = 0;
  /** After a failed append the table may hold the refused rows, so it takes no more. */
  #isSuspect = false;

  private constructor(folder: TableFolder, commitLimit: number) {
    this.#folder = folder;
    this.#commitLimit = commitLimit;
  }

  /** Writes nothing, so that a store opens on a full disk. */
  static async open(folder: TableFolder, commitLimit: number): Promise<WriteLog> {
    const log = new WriteLog(folder, commitLimit);
    log.#generation = (await folder.series('log')).at(-1) ?? 0;
    if (log.#generation === 0) return log;
    // Each commit is synced before the next begins, so all but the newest were acknowledged.
    log.#table = await folder.table<LogRow>(`log-${log.#generation}`, 1);
    log.#commits = await log.#table.read((table) => table.version());
    const rows = await log.#table.select(['pad', 'key', 'kind', 'brief', 'body', 'value', 'sequence']);
    for (const { sequence, ...row } of rows.sort((a, b) => a.sequence - b.sequence)) {
      log.recent.put(row);
      log.#sequence = sequence;
    }
    return log;
  }

  /** Commits all the rows or none. `publish` runs in the same tick in which they become visible. */
  append(rows: readonly Row[], publish?: () => void): Promise<void> {
    return this.#turns.run('', async () => {
      const isUsable = !this.#isSuspect && this.#commits < this.#commitLimit;
      const table = (isUsable && this.#table) || (await this.#startAfresh());
      try {
        await table.add(this.#numbered(rows));
      } catch (error) {
        this.#isSuspect = true;
        // If this fails too, the next append tries again.
        await this.#startAfresh().catch(() => undefined);
        throw error;
      }
      this.#commits++;
      for (const row of rows) this.recent.put(row);
      publish?.();
    });
  }

  /** Lets go of rows that the base table now holds. */
  async release(rows: readonly Row[]): Promise<void> {
    this.recent.forget(rows);
    await this.#turns.run('', () => this.#startAfresh());
  }

  async close(): Promise<void> {
    await this.#turns.run('', () => this.#table?.close());
  }

  async #startAfresh(): Promise<DurableTable<LogRow>> {
    // A creation that fails late leaves a table that a restart would prefer to the current one.
    this.#isSuspect = true;
    const table = await this.#folder.create(
      `log-${++this.#generation}`,
      LOG_SCHEMA,
      this.#numbered(this.recent.select()),
    );
    const previous = this.#table;
    this.#table = table;
    this.#commits = 0;
    this.#isSuspect = false;
    await previous?.close();
    for (const generation of await this.#folder.series('log')) {
      if (generation < this.#generation) await this.#folder.drop(`log-${generation}`);
    }
    return table;
  }

  #numbered(rows: readonly Row[]): LogRow[] {
    return rows.map((row) => ({ ...row, sequence: ++this.#sequence }));
  }
}
