import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type DiskReserve, syncPath } from '@scratchwork/service-kit';
import { type Dialect, PostgresDialect, SqliteDialect } from 'kysely';

const CONNECT_MS = 3000;
const QUERY_MS = 5000;
/** Frees the locks of a replica that vanished in mid-transaction. */
const ABANDONED_MS = 15_000;

export function sqlite(path: string, reserve: DiskReserve): Dialect {
  return new SqliteDialect({
    database: async () => {
      const { default: Sqlite } = await import('better-sqlite3');
      const folder = dirname(path);
      if (await mkdir(folder, { recursive: true, mode: 0o700 })) await syncPath(dirname(folder));
      const open = async (): Promise<InstanceType<typeof Sqlite>> => {
        const database = new Sqlite(path);
        for (const pragma of ['journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON'])
          database.pragma(pragma);
        return database;
      };
      // Even to read, SQLite has to create the index of its log.
      return reserve.isNeeded ? reserve.use(open) : open();
    },
  });
}

export function postgres(url: string): Dialect {
  return new PostgresDialect({
    pool: async () => {
      const { Pool } = await import('pg');
      const pool = new Pool({
        connectionString: url,
        application_name: 'scratchwork',
        connectionTimeoutMillis: CONNECT_MS,
        query_timeout: QUERY_MS,
        idle_in_transaction_session_timeout: ABANDONED_MS,
        keepAlive: true,
      });
      // A broken connection fails its own query and is dropped. Unheard, the event would end the process.
      return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
    },
  });
}

/** SQLSTATE classes: connection, sign-in, no such database, resources and shutdown; and a read-only standby. */
const OUTAGE_CODE = /^(?:08|28|3D|53|57|25006|25P03|SQLITE_(?:BUSY|CANTOPEN|IOERR|READONLY))/;
/** pg gives its own connection errors no code. */
const OUTAGE_MESSAGE = /connection (?:terminated|error|has been discarded)|timeout|SASL|SSL|certificate/i;

/** What a driver's error means, unless it is a fault of ours. */
export function troubleOf(error: unknown): 'full' | 'down' | undefined {
  if (error instanceof AggregateError) return troubleOf(error.errors[0]);
  if (!(error instanceof Error)) return undefined;
  const { code = '', syscall } = error as NodeJS.ErrnoException;
  if (['SQLITE_FULL', '53100', 'ENOSPC'].includes(code)) return 'full';
  return syscall || OUTAGE_CODE.test(code) || OUTAGE_MESSAGE.test(error.message) ? 'down' : undefined;
}
