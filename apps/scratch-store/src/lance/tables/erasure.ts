import { setTimeout as sleep } from 'node:timers/promises';
import type { Table } from '@lancedb/lancedb';
import { filter } from './filter.ts';

// Two ways in which LanceDB's `optimize` would leave deleted text on the disk.

/**
 * `optimize` does not rewrite a table's only fragment until a tenth of it is deleted. Moving one row makes a second
 * fragment, which forces a merge.
 */
export async function forceRewriteOfDeleted(table: Table): Promise<void> {
  const metadata = (await table.listVersions()).at(-1)?.metadata;
  if (Number(metadata?.total_fragments) !== 1 || Number(metadata?.total_deletion_files) === 0) return;
  const column = String((await table.schema()).names[0]);
  const [row] = await table.query().select([column]).withRowId().limit(1).toArray();
  await table.update({ where: filter.oneOf('_rowid', [row._rowid]), valuesSql: { [column]: column } });
}

/**
 * A cut-off for `cleanupOlderThan` that spares only the newest version. The cut-off is in whole milliseconds and a
 * compaction can commit twice within one, so this may add an empty commit.
 */
export async function timeAfterOlderVersions(table: Table): Promise<Date | undefined> {
  const [newest, previous] = (await table.listVersions()).map(({ timestamp }) => timestamp).reverse();
  if (!previous || previous.getTime() !== newest?.getTime()) return newest;
  await sleep(2);
  await table.delete(filter.any());
  return (await table.listVersions()).at(-1)?.timestamp;
}
