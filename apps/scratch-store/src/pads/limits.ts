import { type ArgumentPath, badArgument, type Settings, ToolError } from '@scratchwork/contracts';
import { bytesOf } from './content.ts';
import type { Pad, StoredCell } from './model.ts';
import { jsonLength, metadataLength } from './sizes.ts';

/** Listings load many heads at once, and LanceDB keeps all of an open space's in memory. */
const MAX_HEAD_CHARACTERS = 256 * 1024;
/** A pad's metadata is loaded, and returned, in one piece. */
const MAX_METADATA_CHARACTERS = 16 * 1024 * 1024;
const MAX_SCHEMAS = 4096;

/** Whether a size is over a limit. A limit of 0 means no limit. */
export function exceeds(size: number, limit: number): boolean {
  return limit > 0 && size > limit;
}

function check(size: number, limit: number, problem: string, hint: string, path?: ArgumentPath): void {
  if (!exceeds(size, limit)) return;
  const text = `${problem}, and the limit is ${limit}.`;
  const named = path && badArgument(path, text);
  throw new ToolError('CAPACITY_LIMIT_REACHED', named?.message ?? text, {
    hint,
    details: { ...named?.details, limit, size },
  });
}

export function checkCellBytes(size: number, { max_cell_bytes }: Settings, path: ArgumentPath): void {
  check(size, max_cell_bytes, `the cell would hold ${size} bytes`, 'Split it into several cells.', path);
}

export function checkCellCount(size: number, { max_cells_per_pad }: Settings): void {
  check(
    size,
    max_cells_per_pad,
    `The pad would hold ${size} cells`,
    'Delete cells, or continue in a new pad.',
  );
}

/** Checks existing cells against the current limits, which may differ from those that they were written under. */
export function checkContents(cells: readonly StoredCell[], settings: Settings, path: ArgumentPath): void {
  checkCellCount(cells.length, settings);
  for (const { content } of cells) checkCellBytes(bytesOf(content), settings, path);
}

export function checkSchemaCount(size: number, path: ArgumentPath): void {
  check(size, MAX_SCHEMAS, `the pad would hold ${size} schemas`, 'Group them under $defs.', path);
}

/** Limits the size of a pad's metadata, which the limits on cell content do not cover. */
export function checkMetadataSize({ head, details, cells }: Pad): void {
  const listed = [head.title, head.description, head.tags, head.cellTags];
  const headSize = listed.reduce((total, value) => total + jsonLength(value), 0);
  check(
    headSize,
    MAX_HEAD_CHARACTERS,
    `The pad's title, description, tags and cell tags would take ${headSize} characters`,
    'Use fewer tags, and put long text in a cell.',
  );
  const size = cells.reduce((total, cell) => total + metadataLength(cell), jsonLength(details));
  check(
    size,
    MAX_METADATA_CHARACTERS,
    `The metadata and schemas of the pad and its cells would take ${size} characters`,
    'Put long text in a cell, and share a schema instead of repeating it.',
  );
}
