import { type Fields, fieldsOf, without } from './json/value.ts';

/** nbformat keeps text either whole or as a list of lines. */
export type Multiline = string | readonly string[];

export interface Output extends Fields {
  readonly output_type: string;
}

export interface Cell extends Fields {
  readonly cell_type: string;
  readonly id?: string;
  readonly source?: Multiline;
  readonly metadata?: Fields;
  readonly outputs?: readonly Output[];
  readonly execution_count?: unknown;
}

/** Never changed in place: a part that keeps its identity through an edit keeps its bytes in the file. */
export interface Notebook extends Fields {
  readonly cells: readonly Cell[];
  readonly metadata?: Fields;
  readonly nbformat: number;
  readonly nbformat_minor?: number;
}

export const LATEST_MINOR = 5;

export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.join('');
  return typeof value === 'string' ? value : '';
}

/** Splits where Python's `splitlines` does, keeping the line ends. */
export function linesOf(text: string): string[] {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts these as line ends.
  return text === '' ? [] : text.split(/(?<=[\n\v\f\x1c-\x1e\x85\u2028\u2029]|\r(?!\n))/); // oxlint-disable-line no-control-regex
}

export function tagsOf(cell: Cell): string[] {
  const tags = cell.metadata?.tags;
  return Array.isArray(tags) ? tags.filter((tag) => typeof tag === 'string') : [];
}

export function withMetadata<Holder extends Cell | Notebook>(holder: Holder, changes: Fields): Holder {
  return { ...holder, metadata: { ...holder.metadata, ...changes } };
}

export function hasCellIds(notebook: Notebook): boolean {
  return (notebook.nbformat_minor ?? 0) >= LATEST_MINOR;
}

export function newCellId(): string {
  return crypto.randomUUID().slice(0, 8);
}

export function newCell(type: string, source: string, metadata: Fields, id: string | undefined): Cell {
  const run = type === 'code' ? { execution_count: null, outputs: [] } : {};
  return { cell_type: type, ...(id === undefined ? {} : { id }), metadata, source: linesOf(source), ...run };
}

function nameIn(fields: unknown, key: string): string | undefined {
  const name = fieldsOf(fields)[key];
  return typeof name === 'string' && name !== '' ? name : undefined;
}

export function kernelNameOf({ metadata }: Notebook): string | undefined {
  return nameIn(metadata?.kernelspec, 'name');
}

export function languageOf({ metadata }: Notebook): string | undefined {
  return nameIn(metadata?.language_info, 'name') ?? nameIn(metadata?.kernelspec, 'language');
}

export function isJsonMime(mime: string): boolean {
  return /^application\/(.*\+)?json$/.test(mime);
}

function storedBundle(bundle: unknown): Fields {
  const stored = (mime: string, value: unknown): unknown => {
    if (isJsonMime(mime)) return value;
    const isText =
      typeof value === 'string' || (Array.isArray(value) && value.every((line) => typeof line === 'string'));
    const text = isText ? textOf(value) : JSON.stringify(value);
    return /^text\/|^application\/javascript$|^image\/svg\+xml$/.test(mime) ? linesOf(text) : text;
  };
  return Object.fromEntries(
    Object.entries(fieldsOf(bundle)).map(([mime, value]) => [mime, stored(mime, value)]),
  );
}

/** An output as nbformat writes it, with text in lines. */
export function storedOutput(output: Output): Output {
  if (output.output_type === 'stream') return { ...output, text: linesOf(textOf(output.text)) };
  return 'data' in output ? { ...output, data: storedBundle(output.data) } : output;
}

/** A cell as nbformat writes it. */
export function storedCell(cell: Cell): Cell {
  return {
    ...cell,
    metadata: without(cell.metadata ?? {}, 'trusted'),
    source: linesOf(textOf(cell.source)),
    ...(cell.cell_type === 'code' && {
      execution_count: cell.execution_count ?? null,
      outputs: (cell.outputs ?? []).map(storedOutput),
    }),
  };
}

/** The same notebook in format 4.5, where every cell has an id of its own. */
export function withCellIds(notebook: Notebook): Notebook {
  const seen = new Set<string>();
  const cells = notebook.cells.map((cell) => {
    const id = cell.id === undefined || seen.has(cell.id) ? newCellId() : cell.id;
    seen.add(id);
    return id === cell.id ? cell : { ...cell, id };
  });
  return { ...notebook, cells, nbformat_minor: Math.max(LATEST_MINOR, notebook.nbformat_minor ?? 0) };
}

/** Finds a cell again in a later state of its notebook, provided that its source is still the same. */
export function findAgain({ cells }: Notebook, cell: Cell, formerIndex: number): number | undefined {
  const source = textOf(cell.source);
  const matches = cells.flatMap((other, index) =>
    other.id === cell.id && other.cell_type === cell.cell_type && textOf(other.source) === source
      ? [index]
      : [],
  );
  return matches.sort((a, b) => Math.abs(a - formerIndex) - Math.abs(b - formerIndex))[0];
}
