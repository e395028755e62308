import { KEY_RANGE } from '../../search/documents.ts';
import type { Slice } from '../../store/search-index.ts';
import { type Filter, filter } from '../tables/filter.ts';
import type { StoredSlice } from './recent.ts';
import type { SliceStore } from './slice-store.ts';

// Reads of the slice table. A slice that is also in memory overrides its row in the table.

type Name = Omit<Slice, 'text'>;

function namesWhere(
  store: SliceStore,
  where: Filter,
  passes: (slice: StoredSlice) => boolean,
): Promise<Name[]> {
  const { slices } = store.state;
  return store.read(async (table) => {
    const names = ((await table?.names(where)) ?? []).filter(({ key }) => !slices.has(key));
    for (const slice of slices.values()) if (slice && passes(slice)) names.push(slice);
    return names;
  });
}

export async function namesInPads(store: SliceStore, uids: readonly number[]): Promise<Name[]> {
  if (!uids.some((uid) => store.state.pads.has(uid))) return [];
  return namesWhere(store, filter.oneOf('pad', uids), ({ pad }) => uids.includes(pad));
}

export function namesWithoutVectors(store: SliceStore): Promise<Name[]> {
  const { epoch } = store.state;
  return namesWhere(store, filter.not(filter.oneOf('epoch', [epoch])), (slice) => slice.epoch !== epoch);
}

export function slicesWithKeys(store: SliceStore, keys: readonly number[]): Promise<StoredSlice[]> {
  return store.read(async (table) => {
    const recent = new Map(keys.map((key) => [key, store.state.slices.get(key)]));
    const absent = keys.filter((key) => recent.get(key) === undefined);
    const stored = absent.length > 0 ? await table?.slices(filter.oneOf('key', absent)) : undefined;
    const byKey = new Map(stored?.map((slice) => [slice.key, slice]));
    return keys.flatMap((key) => recent.get(key) ?? byKey.get(key) ?? []);
  });
}

export function sampleOf(store: SliceStore, size: number): Promise<{ texts: string[]; total: number }> {
  const { slices } = store.state;
  return store.read(async (table) => {
    const stored = (await table?.count(filter.all())) ?? 0;
    const total = stored + slices.values().reduce((sum, slice) => sum + (slice ? 1 : -1), 0);
    const share = Math.min(1, size / Math.max(1, total));
    const drawn = ((await table?.sample(share)) ?? []).filter(({ key }) => !slices.has(key));
    for (const slice of slices.values()) if (slice && slice.key < share * KEY_RANGE) drawn.push(slice);
    return { texts: drawn.map(({ text }) => text), total: Math.max(total, drawn.length) };
  });
}
