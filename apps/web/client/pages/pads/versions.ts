import { type Cell, type JsonObject, type OutputOf, scratchHistory } from '@scratchwork/contracts';
import { useQuery } from '@tanstack/react-query';
import { useSpace } from '../../api/space.ts';
import { callTool } from '../../api/tools.ts';
import { type CellFields, fieldsOf } from './cell-fields.ts';
import { type Pad, useWholeCell } from './queries.ts';

export type Revision = NonNullable<OutputOf<typeof scratchHistory>['revisions']>[number];

/** A cell or a pad's details at one time, as texts that can be compared. */
export interface Version {
  /** Absent for the pad's details, and for a cell that does not exist. */
  fields?: CellFields;
  index?: number;
  /** The tags and other metadata. */
  details: string;
}

/** A line for each key and each tag, in an order that does not depend on when they were set. */
function linesOf({ tags, cell_tags, ...metadata }: JsonObject = {}): string {
  const lines = Object.entries(metadata).map(
    ([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value, null, 2)}`,
  );
  return [...lines, ...((tags ?? []) as string[]).map((tag) => `tag: ${tag}`)].sort().join('\n');
}

function versionOf(
  stored: Partial<Pick<Cell, 'content' | 'language' | 'json_schema' | 'metadata' | 'index' | 'validate'>>,
): Version {
  const { content, language = '', json_schema, metadata, index, validate } = stored;
  const fields = content === undefined ? undefined : fieldsOf({ content, language, json_schema });
  return { fields, index, details: linesOf(validate ? { ...metadata, validate } : metadata) };
}

export interface VersionQuery {
  version?: Version;
  error: Error | null;
}

/** What a change displaced. Nothing is loaded without `revision`. */
export function useVersionBefore(
  { scratch_id, created_at }: Pad,
  revision: number | undefined,
): VersionQuery {
  const spaceId = useSpace().id;
  const { data, error } = useQuery({
    queryKey: ['revision', spaceId, scratch_id, created_at, revision],
    queryFn: async ({ signal }) => {
      const { revisions } = await callTool(spaceId, scratchHistory, { scratch_id, revision }, signal);
      return versionOf(revisions?.[0] ?? {});
    },
    enabled: revision !== undefined,
    staleTime: 'static',
    gcTime: 10_000,
  });
  return { version: data, error };
}

/** A cell as it is now or, for null, the pad's details. */
export function useVersionNow(pad: Pad, cellId: string | null, isWanted = true): VersionQuery {
  const listed = pad.cells.find(({ cell_id }) => cell_id === cellId);
  const { cell, error } = useWholeCell(pad.scratch_id, isWanted ? listed : undefined);
  if (cellId === null) return { version: versionOf({ metadata: pad.metadata }), error };
  return { version: listed && (!cell || cell.truncated) ? undefined : versionOf(cell ?? {}), error };
}
