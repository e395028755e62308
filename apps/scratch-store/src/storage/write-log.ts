import { KeyedQueue, type Logger } from '@scratchwork/service-kit';
import type { TableFolder } from '../lance/table-folder.ts';
import { dropFormat1Log, readFormat1Log } from './format-1-log.ts';
import type { Journal, Medium } from './medium.ts';
import { RecentRows } from './recent-rows.ts';
import type { Row } from './row.ts';

/** The commits that the base table may lack. Their rows stay in memory, so the journal is read only at start. */
export class WriteLog {
  readonly recent = new RecentRows();
  readonly #folder: TableFolder;
  readonly #journal: Journal;
  readonly #commitLimit: number;
  readonly #turns = new KeyedQueue();
  /** How many more commits the journal takes before it is written afresh. */
  #room = 0;

  private constructor({ folder, journal }: Medium, commitLimit: number) {
    this.#folder = folder;
    this.#journal = journal;
    this.#commitLimit = commitLimit;
  }

  /** Writes nothing, so that a store opens on a full disk. */
  static async open(medium: Medium, commitLimit: number, logger: Logger): Promise<WriteLog> {
    const log = new WriteLog(medium, commitLimit);
    const commits = await log.#journal.read(logger);
    if (commits) log.#room = commitLimit - commits.length;
    for (const row of commits?.flat() ?? (await readFormat1Log(medium.folder))) log.recent.put(row);
    return log;
  }

  /** Commits all the rows or none. `publish` runs in the same tick in which they become visible. */
  append(rows: readonly Row[], publish?: () => void): Promise<void> {
    return this.#turns.run('', async () => {
      if (this.#room <= 0) await this.#startAfresh();
      await this.#journal.append(rows);
      this.#room--;
      for (const row of rows) this.recent.put(row);
      publish?.();
    });
  }

  /** Lets go of rows that the base table now holds. */
  async release(rows: readonly Row[]): Promise<void> {
    this.recent.forget(rows);
    await this.#turns.run('', () => this.#startAfresh());
  }

  close(): Promise<void> {
    return this.#turns.run('', () => this.#journal.close());
  }

  async #startAfresh(): Promise<void> {
    this.#room = 0;
    await this.#journal.replace(this.recent.select());
    this.#room = this.#commitLimit;
    await dropFormat1Log(this.#folder);
  }
}
