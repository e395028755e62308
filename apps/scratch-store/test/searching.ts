import { vi } from 'vitest';
import { DEFAULT_TUNING } from '../src/tuning.ts';
import { openStore } from './in-process.ts';

/** So small that a few cells go to the engines' indexes. */
export const INDEXED = { ...DEFAULT_TUNING, recentRows: 4, exactSlices: 0, exactVectors: 0 };

export const numbered = (count) =>
  Array.from({ length: count }, (_, number) => `line ${number} of the log`).join('\n');

/** A store with search on. Without `services` it has no model, and searches by keyword. */
export async function openSearchable(flags, tuning?, services?) {
  const limits = { max_scratchpads: 0, max_cells_per_pad: 0, max_cell_bytes: 0, history_age: '0' };
  const store = await openStore({ ...flags, ...limits, enable_semantic_search: true }, tuning, services);
  const search = (query, options = {}) =>
    store.call('scratch_search', { query, limit: 50, mode: services ? 'hybrid' : 'keyword', ...options });
  const cellOf = ([cell_id, content]) => ({ cell_id, content, language: 'txt' });
  const settle = (query = 'anything', options = {}) =>
    vi.waitUntil(async () => (await search(query, options)).pending === undefined, { timeout: 100_000 });
  return Object.assign(store, {
    search,
    settle,
    create: (scratch_id, texts, metadata = {}) =>
      store.call('scratch_create', { scratch_id, metadata, cells: Object.entries(texts).map(cellOf) }),
    /** The ids of the cells found, once nothing is pending. */
    async find(query, options = {}) {
      await settle(query, options);
      return (await search(query, options)).hits.map(({ cell_id }) => cell_id);
    },
    /** Brings what is in memory under the engine's indexes, where the tuning calls for them. */
    async index() {
      await settle();
      await store.inSpace(async (space) => (await space.search()).index.tidy(true));
    },
  });
}
