import { type ArgumentPath, badArgument, type CellInput, quote } from '@scratchwork/contracts';
import { bytesOf } from './content.ts';
import { checkMetadataSize } from './limits.ts';
import type { Content, Pad, Stamp, StoredCell } from './model.ts';
import { shiftsAfter } from './writes.ts';

const BATCH_BYTES = 8 * 1024 * 1024;

/** A cell that has no place in a pad yet. */
export type LooseCell = Omit<StoredCell, 'position' | 'version' | 'writes'>;

/** A cell with its index in its pad. */
export interface PlacedCell {
  cell: StoredCell;
  index: number;
}

/** `previous` is the cell being replaced, whose metadata and tags survive unless the input brings its own. */
export function cellFrom(id: string, input: CellInput, content: Content, previous?: StoredCell): LooseCell {
  const { tags: metadataTags = [], ...givenMetadata } = input.metadata ?? {};
  const givesTags = input.tags !== undefined || input.metadata !== undefined;
  const tags = givesTags ? [...new Set([...(input.tags ?? []), ...metadataTags])] : (previous?.tags ?? []);
  const metadata = input.metadata ? givenMetadata : (previous?.metadata ?? {});
  return {
    id,
    language: input.language,
    content,
    validate: input.validate,
    jsonSchema: input.json_schema,
    tags: tags.length > 0 ? tags : undefined,
    metadata: Object.keys(metadata).length > 0 ? metadata : undefined,
  };
}

/** In the order in which they first appear. */
export function tagsOfCells(cells: readonly StoredCell[]): string[] {
  const union = new Set<string>();
  for (const { tags } of cells) if (tags) for (const tag of tags) union.add(tag);
  return [...union];
}

/** The pad's next version. Every write passes here. */
export function revised(pad: Pad, stamp: Stamp, cells: readonly StoredCell[] = pad.cells): Pad {
  const counts = { cellCount: cells.length, cellTags: tagsOfCells(cells) };
  const head = {
    ...pad.head,
    ...counts,
    version: pad.head.version + 1,
    updatedAt: stamp.at,
    accessedAt: stamp.at,
    author: stamp.author,
    arrived: undefined,
    shifts: shiftsAfter(pad, cells, stamp),
  };
  const next = { ...pad, cells, head };
  checkMetadataSize(next);
  return next;
}

/** Inserts a cell into `others`, giving it a position between its neighbours'. */
export function inserted(
  others: readonly StoredCell[],
  index: number,
  cell: Omit<StoredCell, 'position'>,
): StoredCell[] {
  const before = others[index - 1]?.position ?? (others[index]?.position ?? 0) - 2;
  const after = others[index]?.position ?? before + 2;
  const position = (before + after) / 2;
  const cells = others.toSpliced(index, 0, { ...cell, position });
  // About fifty moves into the same gap exhaust a float's precision. All cells are then renumbered.
  return before < position && position < after
    ? cells
    : cells.map((each, place) => ({ ...each, position: place }));
}

export function cellAt({ cells }: Pad, index: number, path: ArgumentPath): PlacedCell {
  const cell = cells[index];
  if (cell) return { cell, index };
  const range = cells.length > 0 ? `its indices run from 0 to ${cells.length - 1}` : 'it has no cells';
  throw badArgument(path, `${index} is outside the pad: ${range}.`, { code: 'INVALID_INDEX' });
}

function noSuchCell(id: string, path: ArgumentPath): never {
  throw badArgument(path, `the pad has no cell ${quote(id)}.`, {
    code: 'NOT_FOUND',
    hint: 'scratch_list_cells shows its cells.',
  });
}

function cellWithId({ cells }: Pad, id: string, path: ArgumentPath): PlacedCell {
  const index = cells.findIndex((cell) => cell.id === id);
  return { cell: cells[index] ?? noSuchCell(id, path), index };
}

export interface CellAddress {
  cell_id?: string;
  index?: number;
}

export function addressedCell(pad: Pad, { cell_id, index }: CellAddress): PlacedCell {
  const byId = cell_id === undefined ? undefined : cellWithId(pad, cell_id, ['cell_id']);
  const byIndex = index === undefined ? undefined : cellAt(pad, index, ['index']);
  if (byId && byIndex && byId.index !== byIndex.index) {
    throw badArgument(['index'], `cell_id names the cell at ${byId.index}, not the one at ${index}.`, {
      hint: 'Give only one of the two.',
    });
  }
  const target = byId ?? byIndex;
  if (!target) throw badArgument(['cell_id'], 'give cell_id or index to say which cell.');
  return target;
}

export interface CellFilters {
  cell_ids?: readonly string[];
  indices?: readonly number[];
  tags?: readonly string[];
}

/** Filters intersect. The order is that of `cell_ids`, else of `indices`, else the pad's. */
export function selectCells(pad: Pad, { cell_ids = [], indices = [], tags = [] }: CellFilters): PlacedCell[] {
  const indexOf = new Map(cell_ids.length > 0 ? pad.cells.map(({ id }, index) => [id, index]) : []);
  const byId = cell_ids.map((id, place) => indexOf.get(id) ?? noSuchCell(id, ['cell_ids', place]));
  const byIndex = new Set(indices.map((index, place) => cellAt(pad, index, ['indices', place]).index));
  const namesCells = byId.length > 0 || byIndex.size > 0;
  const named =
    byId.length > 0 ? new Set(byId.filter((index) => byIndex.size === 0 || byIndex.has(index))) : byIndex;
  const chosen = [...(namesCells ? named : pad.cells.keys())].map((index) => cellAt(pad, index, []));
  if (tags.length === 0) return chosen;
  const wanted = new Set(tags);
  const carries = (own: readonly string[] = []): boolean => own.some((tag) => wanted.has(tag));
  const tagged = chosen.filter(({ cell }) => carries(cell.tags));
  return tagged.length === 0 && !namesCells && carries(pad.head.tags) ? chosen : tagged;
}

/** Splits cells into batches whose contents are small enough to hold in memory at once. */
export function batchesOf(cells: readonly PlacedCell[]): PlacedCell[][] {
  const batches: PlacedCell[][] = [];
  let room = 0;
  for (const placed of cells) {
    if (room <= 0) {
      batches.push([]);
      room = BATCH_BYTES;
    }
    batches.at(-1)?.push(placed);
    room -= bytesOf(placed.cell.content);
  }
  return batches;
}

/** What a store has to write, and the ids that it has to remove, to turn one list of cells into the other. */
export function changedCells(
  before: readonly StoredCell[],
  after: readonly StoredCell[],
): { written: StoredCell[]; removed: string[] } {
  // Skip the common prefix first, so that an append does not build a map of every earlier cell.
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const unmatched = new Map(before.slice(shared).map((cell) => [cell.id, cell]));
  const written = after.slice(shared).filter((cell) => unmatched.get(cell.id) !== cell);
  for (const { id } of after.slice(shared)) unmatched.delete(id);
  return { written, removed: [...unmatched.keys()] };
}
