import { bylineOf, type CellOutline, type JsonObject, type Outline } from '@scratchwork/contracts';
import { type PlacedCell, tagsOfCells } from './cells.ts';
import { metadataOf } from './metadata.ts';
import type { Pad, PadMetadata } from './model.ts';

// Pads as tools show them.

export function isoTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}

/** By code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function cellOutline({ cell, index }: PlacedCell): CellOutline {
  const tags = cell.tags && [...cell.tags];
  return {
    cell_id: cell.id,
    index,
    language: cell.language,
    validate: cell.validate,
    tags,
    metadata: tags ? { ...cell.metadata, tags } : cell.metadata,
    revision: cell.version,
    ...bylineOf(cell.writes?.[0]?.author),
  };
}

export function metadataView({ title, description, namespace, tags, details }: PadMetadata): JsonObject {
  const { summary, schemas, other } = details;
  return {
    title,
    description,
    summary,
    namespace,
    tags: tags.length > 0 ? tags : undefined,
    schemas: schemas.length > 0 ? Object.fromEntries(schemas.map((entry) => [entry.name, entry])) : undefined,
    ...other,
  };
}

export function padView<CellView extends CellOutline>(
  pad: Pad,
  cells: CellView[],
  { withMetadata = true } = {},
): Outline & { cells: CellView[] } {
  const { head, details } = pad;
  const [tags, cell_tags] = [[...head.tags], tagsOfCells(pad.cells)];
  const prose = { title: head.title, description: head.description, summary: details.summary };
  const metadata = { ...metadataView(metadataOf(pad)), cell_tags };
  return {
    scratch_id: head.id,
    namespace: head.namespace,
    ...(withMetadata && prose),
    tags,
    cell_tags,
    cell_count: pad.cells.length,
    cells,
    ...(withMetadata && { metadata }),
    created_at: isoTime(head.createdAt),
    updated_at: isoTime(head.updatedAt),
    ...bylineOf(head.author),
  };
}

export interface Page<Item> {
  items: Item[];
  total: number;
  next_offset?: number;
}

export function page<Item>(
  items: readonly Item[],
  { limit, offset }: { limit: number; offset: number },
): Page<Item> {
  const end = offset + limit;
  return {
    items: items.slice(offset, end),
    total: items.length,
    next_offset: end < items.length ? end : undefined,
  };
}
