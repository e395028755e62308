import type { WORKSPACE_TABLES } from '@scratchwork/contracts';
import type { Kysely } from 'kysely';
import type { Db } from './database.ts';

// Rows of any table, as backups and moves carry them: as JSON, with a `data` column in base64.

export type Table = (typeof WORKSPACE_TABLES)[number];
export type Row = Record<string, string | number | null>;
type StoredRow = Record<string, string | number | null | Buffer>;

export const untyped = (db: Db): Kysely<Record<Table, StoredRow>> =>
  db as unknown as Kysely<Record<Table, StoredRow>>;

export function portable(row: StoredRow): Row {
  return (Buffer.isBuffer(row.data) ? { ...row, data: row.data.toString('base64') } : row) as Row;
}

/** Leaves out those whose key is taken. */
export async function insertRows(db: Db, table: Table, rows: Row[]): Promise<void> {
  if (rows.length === 0) return;
  await untyped(db)
    .insertInto(table)
    .values(
      rows.map((row) =>
        typeof row.data === 'string' ? { ...row, data: Buffer.from(row.data, 'base64') } : row,
      ),
    )
    .onConflict((clash) => clash.doNothing())
    .execute();
}
