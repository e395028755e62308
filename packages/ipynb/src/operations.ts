import { type ArgumentPath, badArgument, type CellOperation, quote } from '@scratchwork/contracts';
import type { z } from 'zod';
import { composeCell } from './compose.ts';
import { fromWire } from './json/parse.ts';
import { type Fields, sameJson, without } from './json/value.ts';
import { type Cell, hasCellIds, linesOf, type Notebook, newCellId, tagsOf, textOf } from './notebook.ts';
import { firstProblem, ValidCellMetadata, ValidMetadata } from './schema.ts';

function required<Key extends keyof CellOperation>(
  operation: CellOperation,
  key: Key,
  at: ArgumentPath,
): NonNullable<CellOperation[Key]> {
  const value = operation[key];
  if (value === undefined || value === null)
    throw badArgument([...at, key], `required for ${operation.op}, but missing.`);
  return value;
}

function checkIndex(index: number, last: number, at: ArgumentPath): number {
  if (index <= last) return index;
  throw badArgument(
    at,
    `${index} is out of range; ${last < 0 ? 'the notebook has no cells' : `the last is ${last}`}.`,
  );
}

/** The position of the cell that a caller means. `at` and `indexName` name the arguments in errors. */
export function locateCell(
  { cells }: Notebook,
  { cell_id: id, index }: { cell_id?: string; index?: number },
  at: ArgumentPath,
  indexName = 'index',
): number {
  if (id === undefined) {
    if (index === undefined) throw badArgument([...at, 'cell_id'], `give cell_id or ${indexName}.`);
    return checkIndex(index, cells.length - 1, [...at, indexName]);
  }
  if (index !== undefined && cells[index]?.id === id) return index;
  const found = cells.findIndex((cell) => cell.id === id);
  if (found < 0) {
    throw badArgument([...at, 'cell_id'], `no cell has the id ${quote(id)}.`, {
      code: 'NOT_FOUND',
      hint: 'read_notebook lists the cells.',
    });
  }
  if (index !== undefined)
    throw badArgument([...at, indexName], `cell ${quote(id)} is at ${found}, not ${index}.`);
  if (cells.findLastIndex((cell) => cell.id === id) === found) return found;
  throw badArgument([...at, 'cell_id'], `several cells have the id ${quote(id)}.`, {
    hint: `Use ${indexName}.`,
  });
}

function cleared(cell: Cell): Cell {
  return cell.cell_type === 'code' ? { ...cell, execution_count: null, outputs: [] } : cell;
}

function withSource(cell: Cell, source: string): Cell {
  if (source === textOf(cell.source)) return cell;
  return cleared({ ...cell, source: typeof cell.source === 'string' ? source : linesOf(source) });
}

function withType(cell: Cell, type: string): Cell {
  if (type === cell.cell_type) return cell;
  const foreign = type === 'code' ? ['attachments'] : ['outputs', 'execution_count'];
  return cleared({ ...without(cell, ...foreign), cell_type: type });
}

/** Merges keys into the metadata; null removes one. */
function merged<Holder extends Cell | Notebook>(
  holder: Holder,
  given: Fields,
  schema: z.ZodType,
  at: ArgumentPath,
): Holder {
  const changes = fromWire(given);
  const removed = Object.keys(changes).filter((key) => changes[key] === null);
  const problem = firstProblem(schema, without(changes, ...removed));
  if (problem) throw badArgument(at, `${problem}.`);
  return { ...holder, metadata: without({ ...holder.metadata, ...changes }, ...removed) };
}

function withTags(cell: Cell, given: readonly string[], at: ArgumentPath): Cell {
  const tags = [...new Set(given)];
  return sameJson(tags, tagsOf(cell)) ? cell : merged(cell, { tags }, ValidCellMetadata, at);
}

function editedSource(source: string, operation: CellOperation, at: ArgumentPath): string {
  let from = required(operation, 'old_string', at);
  let to = required(operation, 'new_string', at);
  const refuse = (problem: string, hint: string): Error =>
    badArgument([...at, 'old_string'], problem, { hint });
  if (from === '') throw refuse('must not be empty.', 'To set the whole source, use replace.');
  if (!source.includes(from) && source.includes('\r\n')) {
    from = from.replace(/\r?\n/g, '\r\n');
    to = to.replace(/\r?\n/g, '\r\n');
  }
  const first = source.indexOf(from);
  if (first < 0) throw refuse('not found in the cell.', 'Read the cell, and copy its text exactly.');
  if (!operation.replace_all && source.includes(from, first + 1)) {
    throw refuse('matches more than once.', 'Include more of the text around it, or set replace_all.');
  }
  return source.replaceAll(from, () => to);
}

function changeCell(cell: Cell, operation: CellOperation, at: ArgumentPath): Cell {
  switch (operation.op) {
    case 'replace': {
      const typed = withType(cell, operation.cell_type ?? cell.cell_type);
      const tagged = withTags(typed, operation.tags ?? tagsOf(cell), at);
      const described = operation.metadata
        ? merged(tagged, operation.metadata, ValidCellMetadata, [...at, 'metadata'])
        : tagged;
      return withSource(described, required(operation, 'source', at));
    }
    case 'edit':
      return withSource(cell, editedSource(textOf(cell.source), operation, at));
    case 'set_type':
      return withType(cell, required(operation, 'cell_type', at));
    case 'set_tags':
      return withTags(cell, required(operation, 'tags', at), at);
    case 'set_metadata':
      return merged(cell, required(operation, 'metadata', at), ValidCellMetadata, [...at, 'metadata']);
    default:
      return cleared(cell);
  }
}

function keepIfSame(before: Cell, after: Cell): Cell {
  return sameJson(before, after) ? before : after;
}

function insert(notebook: Notebook, operation: CellOperation, at: ArgumentPath): readonly Cell[] {
  const { cells } = notebook;
  const position =
    operation.cell_id === undefined
      ? checkIndex(operation.index ?? cells.length, cells.length, [...at, 'index'])
      : locateCell(notebook, operation, at) + 1;
  const input = { ...operation, source: required(operation, 'source', at) };
  return cells.toSpliced(position, 0, composeCell(input, hasCellIds(notebook) ? newCellId() : undefined, at));
}

/** The arguments that each operation takes, beside a cell's address. */
const ARGUMENTS: Record<CellOperation['op'], readonly string[]> = {
  insert: ['source', 'cell_type', 'tags', 'metadata'],
  replace: ['source', 'cell_type', 'tags', 'metadata'],
  edit: ['old_string', 'new_string', 'replace_all'],
  delete: [],
  move: ['to_index'],
  set_type: ['cell_type'],
  set_tags: ['tags'],
  set_metadata: ['metadata'],
  clear_outputs: [],
};

function apply(notebook: Notebook, operation: CellOperation, at: ArgumentPath): Notebook {
  const { op, cell_id, index: givenIndex, ...rest } = operation;
  // Models fill the arguments that belong to other operations with "".
  const unused = Object.entries(rest).find(
    ([key, value]) => value !== '' && !ARGUMENTS[op].includes(key),
  )?.[0];
  if (unused) throw badArgument([...at, unused], `${op} does not take this argument.`);
  const { cells } = notebook;
  if (op === 'insert') return { ...notebook, cells: insert(notebook, operation, at) };
  if (cell_id === undefined && givenIndex === undefined) {
    if (op === 'clear_outputs')
      return { ...notebook, cells: cells.map((cell) => keepIfSame(cell, cleared(cell))) };
    if (op === 'set_metadata')
      return merged(notebook, required(operation, 'metadata', at), ValidMetadata, [...at, 'metadata']);
  }
  const index = locateCell(notebook, operation, at);
  const cell = cells[index] as Cell;
  if (op === 'delete') return { ...notebook, cells: cells.toSpliced(index, 1) };
  if (op === 'move') {
    const target = checkIndex(required(operation, 'to_index', at), cells.length - 1, [...at, 'to_index']);
    return { ...notebook, cells: cells.toSpliced(index, 1).toSpliced(target, 0, cell) };
  }
  return { ...notebook, cells: cells.with(index, keepIfSame(cell, changeCell(cell, operation, at))) };
}

/** A part of the notebook that an operation overwrites, whatever it held. */
export interface Overwrite {
  /** The cell's index before any operation. Absent for the notebook's own metadata. */
  index?: number;
  /** `attributes` are type, tags and metadata. `position` says that the cell was chosen by its index alone. */
  aspect: 'source' | 'attributes' | 'outputs' | 'position';
}

function overwrittenAspects(holder: Cell | Notebook, operation: CellOperation): Overwrite['aspect'][] {
  const { op, cell_type, tags, metadata = {} } = operation;
  if (op === 'insert' || op === 'edit' || op === 'move') return [];
  if (op === 'delete') return ['source', 'attributes'];
  if (op === 'clear_outputs') return ['outputs'];
  const setsAttributes =
    (cell_type ?? tags) !== undefined ||
    Object.keys(metadata).some((key) => Object.hasOwn(holder.metadata ?? {}, key));
  return [
    ...(op === 'replace' ? ['source' as const] : []),
    ...(setsAttributes ? ['attributes' as const] : []),
  ];
}

interface Trace {
  notebook: Notebook;
  /** For each cell, its index before any operation. A new cell has none. */
  origins: (number | undefined)[];
  overwrites: Overwrite[];
}

/** Applies operations in order, or throws for the first that cannot be applied. */
export function applyOperations(start: Notebook, operations: readonly CellOperation[]): Trace {
  let notebook = start;
  const origins: Trace['origins'] = start.cells.map((_, index) => index);
  const overwrites: Overwrite[] = [];
  const noteCell = (position: number, aspects: Overwrite['aspect'][]): void => {
    const index = origins[position];
    if (index !== undefined) overwrites.push(...aspects.map((aspect) => ({ index, aspect })));
  };
  for (const [number, operation] of operations.entries()) {
    const { op, cell_id, index, to_index = 0 } = operation;
    const before = notebook;
    notebook = apply(before, operation, ['operations', number]);
    if (op === 'insert') {
      origins.splice(
        notebook.cells.findIndex((cell, position) => cell !== before.cells[position]),
        0,
        undefined,
      );
    } else if (cell_id !== undefined || index !== undefined) {
      const position = locateCell(before, operation, []);
      const cell = before.cells[position] as Cell;
      const aspects = notebook.cells[position] === cell ? [] : overwrittenAspects(cell, operation);
      noteCell(position, aspects.length > 0 && cell_id === undefined ? [...aspects, 'position'] : aspects);
      if (op === 'move') origins.splice(to_index, 0, ...origins.splice(position, 1));
      if (op === 'delete') origins.splice(position, 1);
    } else if (op === 'clear_outputs') {
      for (const position of origins.keys()) noteCell(position, ['outputs']);
    } else overwrites.push(...overwrittenAspects(before, operation).map((aspect) => ({ aspect })));
  }
  return { notebook, origins, overwrites };
}
