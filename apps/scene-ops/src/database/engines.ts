import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type DiskReserve, isDiskFull, syncPath } from '@scratchwork/service-kit';
import { classifyDatabaseError as classifyPostgresError } from '@scratchwork/service-kit/postgres';
import { type Dialect, SqliteDialect } from 'kysely';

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

/** Classifies an error of either engine as a full disk or an outage. Undefined for any other error. */
export function classifyDatabaseError(error: unknown): 'full' | 'down' | undefined {
  const code = (error as NodeJS.ErrnoException | undefined)?.code ?? '';
  if (code === 'SQLITE_FULL' || isDiskFull(error)) return 'full';
  return /^SQLITE_(?:BUSY|CANTOPEN|IOERR|READONLY)/.test(code) ? 'down' : classifyPostgresError(error);
}
