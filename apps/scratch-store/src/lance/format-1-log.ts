import type { Row } from './row.ts';
import type { TableFolder } from './tables/table-folder.ts';

// Format 1 kept recent commits in tables named `log-<n>`, of which only the newest counts.

export async function readFormat1Log(folder: TableFolder): Promise<Row[]> {
  const newest = (await folder.series('log')).at(-1);
  if (newest === undefined) return [];
  // Each commit was synced before the next began, so all but the newest were acknowledged.
  const table = await folder.table<Row & { sequence: number }>(`log-${newest}`, 1);
  try {
    const rows = await table.select(['pad', 'key', 'kind', 'brief', 'body', 'value', 'sequence']);
    return rows.sort((a, b) => a.sequence - b.sequence).map(({ sequence: _, ...row }) => row);
  } finally {
    await table.close();
  }
}

export async function dropFormat1Log(folder: TableFolder): Promise<void> {
  for (const generation of await folder.series('log')) await folder.drop(`log-${generation}`);
}
