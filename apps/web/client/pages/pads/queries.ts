import {
  type Cell,
  type OutputOf,
  type SchemaEntry,
  scratchList,
  scratchRead,
  scratchValidate,
  type ValidationResult,
} from '@scratchwork/contracts';
import { replaceEqualDeep, type UseQueryResult, useQueries, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { ApiError } from '../../api/http.ts';
import { queryClient } from '../../api/query-client.ts';
import { useSpace } from '../../api/space.ts';
import { callTool, useTool } from '../../api/tools.ts';
import type { PadFilters } from './list-view.ts';

export type Pad = OutputOf<typeof scratchRead>['scratchpad'];
export type PadListing = OutputOf<typeof scratchList>['scratchpads'][number];

const CELL_CHARACTERS = 30_000;
const CROWDED_CELL_CHARACTERS = 2000;
const CHECKED_AT_ONCE = 40;

/** Every pad that passes the filters, the latest change first. */
export function usePadList(filters: PadFilters = {}): UseQueryResult<OutputOf<typeof scratchList>> {
  const input = { detailed: true, limit: Number.MAX_SAFE_INTEGER, sort: 'updated', ...filters } as const;
  return useTool(scratchList, input, { refetchInterval: 10_000 });
}

async function readPad(spaceId: string, scratch_id: string, signal: AbortSignal): Promise<Pad> {
  const read = (max_chars: number) => callTool(spaceId, scratchRead, { scratch_id, max_chars }, signal);
  const { scratchpad } = await read(CELL_CHARACTERS).catch((error: unknown) => {
    if (error instanceof ApiError && error.code === 'CAPACITY_LIMIT_REACHED')
      return read(CROWDED_CELL_CHARACTERS);
    throw error;
  });
  return scratchpad;
}

/** A pad with its long cells cut short. It follows what others write. */
export function usePad(id: string): UseQueryResult<Pad> {
  const spaceId = useSpace().id;
  return useQuery({
    queryKey: ['pad', spaceId, id],
    queryFn: ({ signal }) => readPad(spaceId, id, signal),
    refetchInterval: ({ state }) => ((state.data?.cell_count ?? 0) > 100 ? 20_000 : 4000),
    // Only the cells are structurally shared. Sharing the metadata too would turn a changed exact number into an
    // ordinary object.
    structuralSharing: (before, now) => ({
      ...(now as Pad),
      cells: replaceEqualDeep((before as Pad | undefined)?.cells, (now as Pad).cells),
    }),
  });
}

export function refreshPad(spaceId: string, id: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['pad', spaceId, id] });
}

/** A whole cell as it is now, or nothing if it is gone. */
export async function readCell(
  spaceId: string,
  scratch_id: string,
  cell_id: string,
): Promise<Cell | undefined> {
  try {
    return (await callTool(spaceId, scratchRead, { scratch_id, cell_ids: [cell_id] })).scratchpad.cells[0];
  } catch (error) {
    if (error instanceof ApiError && error.code === 'NOT_FOUND' && !isEvicted(error)) return undefined;
    throw error;
  }
}

/** The cell with all its text. While that is loading, it is the cell as given, or as it last was. */
export function useWholeCell(
  padId: string,
  cell: Cell | undefined,
): { cell?: Cell; error: Error | null; query: UseQueryResult } {
  const spaceId = useSpace().id;
  const query = useQuery({
    queryKey: ['cell', spaceId, padId, cell?.cell_id, cell?.revision],
    queryFn: async () => (cell && (await readCell(spaceId, padId, cell.cell_id))) ?? null,
    enabled: cell?.truncated === true,
    placeholderData: (earlier) => earlier,
    gcTime: 0,
  });
  return { cell: (cell?.truncated && query.data) || cell, error: query.error, query };
}

export function schemasOf({ metadata }: Pad): SchemaEntry[] {
  return Object.values((metadata?.schemas ?? {}) as Record<string, SchemaEntry>);
}

export function isEvicted(error: unknown): boolean {
  return error instanceof ApiError && error.details?.evicted_at !== undefined;
}

export function isProse(language: string): boolean {
  return language === 'md' || language === 'txt';
}

function isChecked({ language, validate, json_schema }: Cell): boolean {
  return validate || json_schema !== undefined || !isProse(language);
}

/** Checks the cells on show, in batches, so that scrolling on checks only the new ones. */
export function useValidation(
  { scratch_id, updated_at }: Pad,
  cells: readonly Cell[],
): { resultOf: (cell: Cell) => ValidationResult | undefined; error: Error | undefined } {
  const spaceId = useSpace().id;
  const batches = Map.groupBy(cells.filter(isChecked), ({ index }) => Math.floor(index / CHECKED_AT_ONCE));
  const queries = useQueries({
    queries: [...batches.values()].map((batch) => {
      const input = { scratch_id, cell_ids: batch.map(({ cell_id }) => cell_id) };
      return {
        queryKey: [scratchValidate.name, spaceId, input, updated_at],
        queryFn: ({ signal }: { signal: AbortSignal }) => callTool(spaceId, scratchValidate, input, signal),
        gcTime: 0,
      };
    }),
  });
  // While a change to the pad is checked, the marks of the other cells stay, and so the page does not jump.
  const [latest] = useState(() => new WeakMap<Cell, ValidationResult>());
  const fresh = new Map(queries.flatMap(({ data }) => data?.results ?? []).map((one) => [one.cell_id, one]));
  for (const cell of cells) {
    const result = fresh.get(cell.cell_id);
    if (result) latest.set(cell, result);
  }
  return {
    resultOf: (cell) => latest.get(cell),
    // A cell that has just been deleted is no failure: the pad is about to be read again.
    error: queries
      .map(({ error }) => error ?? undefined)
      .find((error) => error instanceof ApiError && error.code !== 'NOT_FOUND'),
  };
}
