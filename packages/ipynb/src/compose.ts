import { type ArgumentPath, badArgument, type JsonObject, type NewCell, quote } from '@scratchwork/contracts';
import { invalidNotebook, parseNotebook } from './file.ts';
import { fromWire } from './json/parse.ts';
import { isFields, sameJson } from './json/value.ts';
import {
  type Cell,
  hasCellIds,
  LATEST_MINOR,
  type Notebook,
  newCell,
  newCellId,
  storedCell,
  textOf,
  withCellIds,
} from './notebook.ts';
import { firstProblem, ValidCell, ValidCellMetadata, ValidMetadata } from './schema.ts';

/** Known without asking Jupyter, so that a notebook can be made where there is no Python. */
const KERNELS: [RegExp, { display_name?: string; language: string }][] = [
  [/^python3$/, { display_name: 'Python 3 (ipykernel)', language: 'python' }],
  [/python/i, { language: 'python' }],
  [/^bash$/, { display_name: 'Bash', language: 'bash' }],
  [/^(ir|xr)$/, { display_name: 'R', language: 'R' }],
  [/^julia/, { language: 'julia' }],
];

export function composeCell(input: NewCell, id: string | undefined, at: ArgumentPath): Cell {
  const metadata = {
    ...fromWire(input.metadata ?? {}),
    ...(input.tags && { tags: [...new Set(input.tags)] }),
  };
  const problem = firstProblem(ValidCellMetadata, metadata);
  if (problem) throw badArgument(at, `${problem}.`);
  return newCell(input.cell_type ?? 'code', input.source, metadata, id);
}

export function composeNotebook(kernel: string, cells: readonly NewCell[]): Notebook {
  const known = KERNELS.find(([pattern]) => pattern.test(kernel))?.[1];
  return {
    cells: cells.map((cell, index) => composeCell(cell, newCellId(), ['cells', index])),
    metadata: { kernelspec: { name: kernel, display_name: kernel, ...known } },
    nbformat: 4,
    nbformat_minor: LATEST_MINOR,
  };
}

function parseContent(content: JsonObject | string): Notebook {
  const defaults = { metadata: {}, nbformat: 4, nbformat_minor: LATEST_MINOR };
  const text = isFields(content) ? JSON.stringify({ ...defaults, ...content }) : content;
  const notebook = { ...defaults, ...parseNotebook(text, 'content').notebook };
  return hasCellIds(notebook) || notebook.cells.some((cell) => cell.id !== undefined)
    ? withCellIds(notebook)
    : notebook;
}

/** A caller's whole notebook in place of `current`, sharing with it every part that says the same. */
export function replaceContent(current: Notebook | undefined, content: JsonObject | string): Notebook {
  const given = parseContent(content);
  const check = (problem: string | undefined): void => {
    if (problem) throw invalidNotebook('content', problem);
  };
  const stranger = Object.keys(given).find(
    (key) =>
      !['cells', 'metadata', 'nbformat', 'nbformat_minor'].includes(key) &&
      !Object.hasOwn(current ?? {}, key),
  );
  check(stranger && `the format has no field ${quote(stranger)}`);
  const keyOf = (cell: Cell): string => cell.id ?? textOf(cell.source);
  const known = Map.groupBy(current?.cells ?? [], keyOf);
  const cells = given.cells.map((cell, index) => {
    const stored = storedCell(cell);
    const twin = known.get(keyOf(cell))?.find((other) => sameJson(storedCell(other), stored));
    if (!twin) check(firstProblem(ValidCell, stored, ['cells', index]));
    return twin ?? stored;
  });
  const metadata = sameJson(current?.metadata, given.metadata) ? current?.metadata : given.metadata;
  if (metadata !== current?.metadata) check(firstProblem(ValidMetadata, metadata, ['metadata']));
  return { ...given, cells, metadata };
}
