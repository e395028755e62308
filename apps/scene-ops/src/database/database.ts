import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Settings, ToolError } from '@scratchwork/contracts';
import { DiskReserve, diskFullError, type Logger } from '@scratchwork/service-kit';
import { postgresDialect } from '@scratchwork/service-kit/postgres';
import { Kysely, sql } from 'kysely';
import { classifyDatabaseError, sqlite } from './engines.ts';
import { type Engine, migrate } from './migrations.ts';
import type { Tables } from './tables.ts';

export type Db = Kysely<Tables>;

/** One transaction. SQLite runs one at a time, so its work must wait for nothing slow. */
export interface Session {
  db: Db;
  /** In a write, waits for other writers of this workspace, or with null for others that lock the whole store. */
  lock(workspaceId: string | null): Promise<void>;
  /** The transaction's caller waits for what the task returns. */
  afterCommit(task: () => unknown): void;
}

type Work<Result> = (session: Session) => Promise<Result>;

/** The workspace database. It connects on first use, and again after any failure. */
export class Database {
  readonly engine: Engine;
  readonly #db: Db;
  readonly #log: Logger;
  /** For SQLite, whose file is `#path`. */
  readonly #reserve: DiskReserve | undefined;
  readonly #path: string;
  #migrated: Promise<void> | undefined;
  #isDown = false;

  constructor(
    { database_url: url, storage_dir: folder }: Pick<Settings, 'database_url' | 'storage_dir'>,
    log: Logger,
  ) {
    this.engine = url ? 'postgres' : 'sqlite';
    this.#path = join(folder, 'workspaces', 'workspaces.sqlite');
    this.#reserve = url ? undefined : new DiskReserve(join(folder, 'workspaces'));
    const dialect = this.#reserve ? sqlite(this.#path, this.#reserve) : postgresDialect(url as string);
    this.#db = new Kysely<Tables>({ dialect });
    this.#log = log;
    if (url && existsSync(this.#path)) {
      const message =
        'With --database-url, the workspaces and diagrams in the storage directory are not served. A backup taken without it, and restored with it, moves them.';
      log.warn({ message }, 'workspaces.local_database_not_served');
    }
  }

  /** Every query of the work sees the same moment. */
  read<Result>(work: Work<Result>): Promise<Result> {
    return this.#run(false, work);
  }

  /** Commits durably, or not at all if the work throws. */
  async write<Result>(work: Work<Result>): Promise<Result> {
    const result = await this.#run(true, work);
    try {
      // Grow the reserve to the size of the write-ahead log. Emptying the log frees its room, but may first add as much
      // to the database.
      this.#reserve?.cover(statSync(`${this.#path}-wal`).size);
    } catch {
      // The write has succeeded even if the reserve cannot grow.
    }
    return result;
  }

  /** Runs work that deletes. Deleting needs room like any write, so on a full disk it may use the disk reserve. */
  erasing<Result>(work: () => Promise<Result>): Promise<Result> {
    if (!this.#reserve?.isNeeded) return work();
    return this.#reserve.use(async () => {
      const result = await work();
      await sql`pragma wal_checkpoint(truncate)`.execute(this.#db).catch(() => undefined);
      return result;
    });
  }

  problem(): Promise<string | undefined> {
    return this.read(({ db }) => db.selectFrom('meta').select('key').execute()).then(
      () => undefined,
      (error: unknown) => ToolError.from(error).message,
    );
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }

  async #run<Result>(isWrite: boolean, work: Work<Result>): Promise<Result> {
    const tasks: (() => unknown)[] = [];
    const isPostgres = this.engine === 'postgres';
    const begin = this.#db.transaction();
    let result: Result;
    try {
      this.#migrated ??= migrate(this.#db, this.engine).catch((error: unknown) => {
        this.#migrated = undefined;
        throw error;
      });
      await this.#migrated;
      const isolated = isPostgres
        ? begin.setIsolationLevel(isWrite ? 'read committed' : 'repeatable read')
        : begin;
      result = await isolated.execute((db) =>
        work({
          db,
          lock: async (workspaceId) => {
            if (isWrite && isPostgres) await lockRow(db, workspaceId);
          },
          afterCommit: (task) => void tasks.push(task),
        }),
      );
    } catch (error) {
      throw this.#explained(error);
    }
    if (this.#isDown) this.#log.info('workspaces.database_up');
    this.#isDown = false;
    await Promise.all(tasks.map(async (task) => task()));
    return result;
  }

  #explained(error: unknown): unknown {
    const trouble = error instanceof ToolError ? undefined : classifyDatabaseError(error);
    if (!trouble) return error;
    if (trouble === 'full') return diskFullError(error);
    const { message, code } = error as NodeJS.ErrnoException;
    if (!this.#isDown) this.#log.warn({ message, code }, 'workspaces.database_down');
    this.#isDown = true;
    return new ToolError('UNAVAILABLE', 'The workspace database is not answering.', {
      hint: 'Try again in a moment.',
    });
  }
}

function lockRow(db: Db, workspaceId: string | null): Promise<unknown> {
  return workspaceId === null
    ? db.selectFrom('meta').select('key').where('key', '=', 'format').forUpdate().execute()
    : db.selectFrom('workspaces').select('id').where('id', '=', workspaceId).forNoKeyUpdate().execute();
}
