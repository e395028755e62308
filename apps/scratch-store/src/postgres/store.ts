import { ToolError } from '@scratchwork/contracts';
import type { ServiceEnvironment } from '@scratchwork/service-kit';
import { classifyDatabaseError, postgresDialect } from '@scratchwork/service-kit/postgres';
import { Kysely, sql } from 'kysely';
import type { PadStore } from '../store/pad-store.ts';
import type { Tuning } from '../tuning.ts';
import { type Database, explain, explained } from './database.ts';
import { indexLock } from './postgres-index.ts';
import { type Db, migrate } from './schema.ts';
import { PostgresSpace } from './space.ts';

/** A call may write 40 MB, and a space's first search with a new model queues all its slices. */
const CALL_QUERY_MS = 20_000;
/** Building an index takes minutes. */
const BACKGROUND_QUERY_MS = 3_600_000;

/**
 * Listed in the order in which other transactions lock them, to avoid deadlocks: an embedder locks its queue before the
 * space, and a writer the space before a pad. Cells and revisions are deleted with their pads, and chunks with their
 * slices.
 */
const SPACE_TABLES = [
  'pad_slices_to_embed',
  'pad_spaces',
  'pad_namespaces',
  'pads',
  'pad_bodies',
  'pads_to_index',
  'pads_indexed',
  'pad_slices',
];

const KEY = sql<string>`replace(space::text, '-', '')`;

/** Whether the database holds any pads. False too if it is down or has no such table. */
export async function holdsPads(url: string): Promise<boolean> {
  await using db: Db = new Kysely({ dialect: postgresDialect(url) });
  const spaces = await db
    .selectFrom('pad_spaces')
    .select('space')
    .limit(1)
    .execute()
    .catch(() => []);
  return spaces.length > 0;
}

/** Pads in PostgreSQL with pgvector. Any number of processes can serve them at once. */
export class PostgresStore implements PadStore {
  readonly explain = explain;
  readonly #database: Database;

  private constructor(database: Database) {
    this.#database = database;
  }

  static async open({ settings, log }: ServiceEnvironment, tuning: Tuning): Promise<PostgresStore> {
    const connect = (queryMs: number): Db =>
      new Kysely({ dialect: postgresDialect(settings.database_url ?? '', { queryMs }) });
    const [calls, background] = [connect(CALL_QUERY_MS), connect(BACKGROUND_QUERY_MS)];
    const store = new PostgresStore({ calls, background, log, settings, tuning });
    try {
      await migrate(background);
      return store;
    } catch (error) {
      await store.close();
      if (error instanceof ToolError || classifyDatabaseError(error) !== 'down') throw error;
      const { message, code } = error as NodeJS.ErrnoException;
      throw new ToolError(
        'UNAVAILABLE',
        `The database of --database-url cannot be used: ${message || code}.`,
        {
          hint: 'Check that PostgreSQL is running, and the host, database, user and password in that URL.',
        },
      );
    }
  }

  async open(key: string): Promise<PostgresSpace> {
    return new PostgresSpace(this.#database, key);
  }

  async keys(): Promise<string[]> {
    const rows = await explained(
      this.#database.calls.selectFrom('pad_spaces').select(KEY.as('key')).execute(),
    );
    return rows.map(({ key }) => key);
  }

  erase(key: string): Promise<void> {
    const erasure = this.#database.background.transaction().execute(async (db) => {
      // Another replica's indexer would otherwise store the text of a pad that it has read already.
      await sql`select pg_advisory_xact_lock(${indexLock(key)})`.execute(db);
      for (const table of SPACE_TABLES)
        await sql`delete from ${sql.table(table)} where space = ${key}`.execute(db);
    });
    return explained(erasure, true);
  }

  async keysWithBacklog(): Promise<string[]> {
    const query = sql<{ key: string }>`select ${KEY} as key from pad_spaces s
      where exists (select from pads_to_index where space = s.space limit 1)
        or exists (select from pad_slices_to_embed where space = s.space limit 1)`;
    return (await explained(query.execute(this.#database.background))).rows.map(({ key }) => key);
  }

  async defaultOwner(): Promise<string | undefined> {
    const query = this.#database.calls.selectFrom('pad_meta').select('value').where('key', '=', 'heir');
    const row = await explained(query.executeTakeFirst());
    return row && (JSON.parse(row.value) as string);
  }

  async setDefaultOwner(tenant: string): Promise<boolean> {
    const insert = this.#database.calls
      .insertInto('pad_meta')
      .values({ key: 'heir', value: JSON.stringify(tenant) });
    const named = await explained(
      insert
        .onConflict((clash) => clash.doNothing())
        .returning('key')
        .execute(),
    );
    return named.length > 0;
  }

  totals(): Promise<{ pads: number; cells: number }> {
    const sums = [
      sql<number>`count(*)::float8`.as('pads'),
      sql<number>`coalesce(sum(cell_count), 0)::float8`.as('cells'),
    ] as const;
    return explained(
      this.#database.calls
        .selectFrom('pads')
        .select(sums)
        .where('state', '=', 'live')
        .executeTakeFirstOrThrow(),
    );
  }

  problem(): Promise<string | undefined> {
    return explained(this.#database.calls.selectFrom('pad_meta').select('key').execute()).then(
      () => undefined,
      (error: unknown) => ToolError.from(error).message,
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.#database.calls.destroy(), this.#database.background.destroy()]);
  }
}
