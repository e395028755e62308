import { isNarrowing } from '../../pads/filters.ts';
import { cellDigest, PAD_ITSELF } from '../../search/documents.ts';
import { nearestPassage } from '../../search/vectors.ts';
import type { Candidate, Candidates, ComingVector, QueryVector, Scope } from '../../store/search-index.ts';
import type { CommittedState } from '../committed-state.ts';
import { type Filter, filter } from '../tables/filter.ts';
import { highest } from './highest.ts';
import type { IndexState, RecentSlice, StoredSlice } from './recent.ts';
import type { SliceStore } from './slice-store.ts';
import type { Hits, SliceTable } from './slice-table.ts';

/** A scope, as a filter for the table and as a test for the slices in memory. */
export interface Selection {
  where: Filter[];
  has: (slice: Pick<StoredSlice, 'pad' | 'cell'>) => boolean;
  /** The number of cells in the scope, or undefined if the scope is the whole space. */
  cells?: number;
}

export function selectionOf({ except = [], isLiveOnly, ...filters }: Scope, pads: CommittedState): Selection {
  const isNarrowed = isNarrowing(filters) || (isLiveOnly && pads.evictedTotals.pads > 0);
  const heads = isNarrowed ? pads.select({ ...filters, state: isLiveOnly ? 'live' : 'kept' }) : undefined;
  const uids = heads && new Set(heads.map(({ uid }) => uid));
  const excepted = except.map(({ pad, cell }) =>
    filter.all(filter.oneOf('pad', [pad]), ...(cell === undefined ? [] : [filter.oneOf('cell', [cell])])),
  );
  return {
    where: [...(uids ? [filter.oneOf('pad', [...uids])] : []), ...excepted.map(filter.not)],
    has: ({ pad, cell }) =>
      (!uids || uids.has(pad)) && !except.some((one) => one.pad === pad && cell === (one.cell ?? cell)),
    cells: heads?.reduce((total, { cellCount }) => total + cellCount, 0),
  };
}

function passageOf(
  { epoch, chunks }: StoredSlice,
  state: IndexState,
  query?: QueryVector,
): Candidate['passage'] {
  return query && query.model === state.model && epoch === state.epoch
    ? nearestPassage(chunks, query.vector)
    : undefined;
}

export function candidateOf(slice: StoredSlice, state: IndexState, query?: QueryVector): Candidate {
  const { key, pad, cell, text } = slice;
  const { version = 0, order } = state.pads.get(pad) ?? {};
  const index = order?.indexOf(cellDigest(cell)) ?? -1;
  const place = cell === PAD_ITSELF ? -1 : index < 0 ? undefined : index;
  return { key, pad, cell, text, version, place, passage: passageOf(slice, state, query) };
}

interface Search {
  selection: Selection;
  limit: number;
  query?: QueryVector | ComingVector;
  inTable: (table: SliceTable, where: Filter | undefined) => Promise<Hits>;
  /** Gives -Infinity for a slice that does not match. */
  scoreOf: (slice: RecentSlice) => number;
}

/** The best slices of the table, and the best of those in memory. */
export async function findCandidates(
  store: SliceStore,
  { selection, limit, query, inTable, scoreOf }: Search,
): Promise<Candidates> {
  const { state } = store;
  const isCurrent = ({ key }: StoredSlice): boolean => !state.slices.has(key);
  const finding = store.read(async (table) => {
    const ask = async (where: Filter[]): Promise<Hits> =>
      table
        ? inTable(table, where.length > 0 ? filter.all(...where) : undefined)
        : { slices: [], isFull: false };
    let hits = await ask(selection.where);
    // Filtering out the rows that have a newer version in memory is slow, so do it only if they are over a tenth of a
    // full list.
    if (hits.isFull && hits.slices.filter(isCurrent).length < 0.9 * hits.slices.length)
      hits = await ask([...selection.where, filter.not(filter.oneOf('key', [...state.slices.keys()]))]);
    const recent = highest(state.slices.values(), limit, (slice) =>
      slice && selection.has(slice) ? scoreOf(slice) : Number.NEGATIVE_INFINITY,
    ) as RecentSlice[];
    const slices = [...hits.slices.filter(isCurrent), ...recent];
    // Each is paired with its pad's version now, since the pad may be indexed again before the vector comes.
    return {
      slices,
      found: slices.map((slice) => candidateOf(slice, state)),
      isFull: hits.isFull || recent.length === limit,
    };
  });
  const [{ slices, found, isFull }, vector] = await Promise.all([finding, query]);
  return {
    found: found.map((candidate, index) => ({
      ...candidate,
      passage: passageOf(slices[index] as StoredSlice, state, vector),
    })),
    isFull,
  };
}
