import { packedFrom, unpackChunks } from '../../search/vectors.ts';
import type { SliceVectors } from '../../store/search-index.ts';
import { filter } from '../tables/filter.ts';
import { isDamage, type TableFolder } from '../tables/table-folder.ts';

// Version 0.2.0 kept the index in tables of a few megabytes. Only their vectors are worth taking over.

export const FORMAT_1 = 'format1';
const NO_MODEL = 0;
const ROWS_AT_ONCE = 500;

/** The newest first, so that a slice's latest model is the one that counts. */
export async function* format1Vectors(folder: TableFolder): AsyncGenerator<SliceVectors[]> {
  for (const number of (await folder.series(FORMAT_1)).reverse()) {
    let rows: { key: number; model: number; vectors: Uint8Array }[] = [];
    try {
      const table = await folder.table<(typeof rows)[number]>(`${FORMAT_1}-${number}`);
      const embedded = filter.not(filter.oneOf('model', [NO_MODEL]));
      rows = await table.select(['key', 'model', 'vectors'], embedded).finally(() => table.close());
    } catch (error) {
      // The text of a damaged table is embedded again.
      if (!isDamage(error)) throw error;
    }
    while (rows.length > 0)
      yield rows
        .splice(0, ROWS_AT_ONCE)
        .map(({ key, model, vectors }) => ({ key, model, chunks: unpackChunks(packedFrom(vectors)) }));
  }
}

export async function dropFormat1(folder: TableFolder): Promise<void> {
  for (const number of await folder.series(FORMAT_1)) await folder.drop(`${FORMAT_1}-${number}`);
}
