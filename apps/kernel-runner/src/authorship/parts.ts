import { isUtf8 } from 'node:buffer';
import { type Cell, type Fields, type Notebook, type Overwrite, textOf } from '@scratchwork/ipynb';
import { isNotebookName } from '../files/paths.ts';
import { MAX_COMPARED_BYTES, parseIfPossible, revisionOf, type Version } from '../files/version.ts';

/**
 * Authorship is kept for each part of a file that can be overwritten on its own. A data file is one part. A
 * notebook has its metadata, and these for each cell.
 */
const ASPECTS = ['source', 'attributes', 'outputs', 'position'] as const;
type Aspect = (typeof ASPECTS)[number];

const CONTENT = 'content';
export const METADATA = 'metadata';
/** Every run rewrites these, and no one edits them. */
const RUN_METADATA = ['papermill', 'execution', 'language_info', 'widgets'];

/** A part in one state of its file. It has no text where there is nothing, as for a cell without outputs. */
export interface Part {
  key: string;
  text: string | undefined;
  /** What a message calls it. */
  label: string;
}

/** The same part before and after a write. The keys differ if the source of a cell without an id changed. */
export interface PartPair {
  before?: Part;
  after?: Part;
}

/** For each cell after a write, its index before that. A new cell has none. */
export type Origins = readonly (number | undefined)[];

function metadataText(metadata: Fields = {}): string | undefined {
  const lines = Object.entries(metadata)
    .filter(([key]) => !RUN_METADATA.includes(key))
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
    .filter((line) => line !== 'tags: []');
  return lines.sort().join('\n') || undefined;
}

function aspectText(cell: Cell, index: number, aspect: Aspect): string | undefined {
  const { cell_type, metadata, outputs = [], execution_count } = cell;
  switch (aspect) {
    case 'source':
      return textOf(cell.source);
    case 'attributes':
      return metadataText({ ...metadata, ...(cell_type !== 'code' && { cell_type }) });
    case 'outputs':
      return outputs.length > 0
        ? `In [${JSON.stringify(execution_count)}]: ${outputs.length} outputs`
        : undefined;
    default:
      return `index ${index}`;
  }
}

/** A key for each cell: its id, or a hash of its source if it has none, as before format 4.5. */
function cellKeys({ cells }: Notebook): string[] {
  const counts = new Map<string, number>();
  return cells.map((cell) => {
    const name = cell.id ?? revisionOf(textOf(cell.source));
    const count = counts.get(name) ?? 0;
    counts.set(name, count + 1);
    return `${name}#${count}`;
  });
}

function partOf(key: string, text: string | undefined, label: string): Part {
  const isLong = text !== undefined && text.length > MAX_COMPARED_BYTES;
  return { key, label, text: isLong ? `(${text.length} characters, revision ${revisionOf(text)})` : text };
}

/** For each cell, its parts in the order of `ASPECTS`. */
export function cellParts(notebook: Notebook): Part[][] {
  const keys = cellKeys(notebook);
  return notebook.cells.map((cell, index) => {
    const name = `cell ${index}${cell.id === undefined ? '' : ` (id ${cell.id.slice(0, 64)})`}`;
    return ASPECTS.map((aspect) =>
      partOf(`${aspect} ${keys[index]}`, aspectText(cell, index, aspect), `${aspect} of ${name}`),
    );
  });
}

export function isPosition(key: string): boolean {
  return key.startsWith('position ');
}

function split(path: string, version: Version | undefined): { own: Part[]; notebook?: Notebook } {
  if (!version) return { own: [] };
  const { bytes, size, revision } = version;
  const notebook =
    version.notebook ?? (bytes && isNotebookName(path) ? parseIfPossible(bytes, path)?.notebook : undefined);
  if (notebook) return { own: [partOf(METADATA, metadataText(notebook.metadata), METADATA)], notebook };
  const isText = bytes && size <= MAX_COMPARED_BYTES && isUtf8(bytes);
  const text = isText ? bytes.toString() : `(${size} bytes, revision ${revision})`;
  return { own: [partOf(CONTENT, text, CONTENT)] };
}

export function partsOf(path: string, version: Version): Part[] {
  const { own, notebook } = split(path, version);
  return notebook ? [...cellParts(notebook).flat(), ...own] : own;
}

/** Matches cells by id, then by source. Those that are left and have no id are taken to be edits, in order. */
function guessOrigins(before: readonly Cell[], after: readonly Cell[]): Origins {
  const origins: (number | undefined)[] = after.map(() => undefined);
  const unmatched = new Map(before.entries());
  const likenesses: ((cell: Cell) => string | undefined)[] = [
    ({ id }) => id,
    ({ source }) => textOf(source),
    ({ id }) => (id === undefined ? '' : undefined),
  ];
  for (const likeness of likenesses) {
    const candidates = Map.groupBy(unmatched, ([, cell]) => likeness(cell));
    candidates.delete(undefined);
    for (const [index, cell] of after.entries()) {
      if (origins[index] !== undefined) continue;
      const origin = candidates.get(likeness(cell))?.shift()?.[0];
      origins[index] = origin;
      if (origin !== undefined) unmatched.delete(origin);
    }
  }
  return origins;
}

function zip(before: readonly Part[] = [], after: readonly Part[] = []): PartPair[] {
  return (before.length > 0 ? before : after).map((_, at) => ({ before: before[at], after: after[at] }));
}

/** Every part of a file, before and after a write. */
export function pairParts(
  path: string,
  before: Version | undefined,
  after: Version,
  knownOrigins?: Origins,
): PartPair[] {
  const [old, now] = [split(path, before), split(path, after)];
  const oldCells = old.notebook ? cellParts(old.notebook) : [];
  const newCells = now.notebook ? cellParts(now.notebook) : [];
  const origins = knownOrigins ?? guessOrigins(old.notebook?.cells ?? [], now.notebook?.cells ?? []);
  const kept = new Set(origins);
  return [
    ...oldCells.flatMap((parts, index) => (kept.has(index) ? [] : zip(parts, []))),
    ...newCells.flatMap((parts, index) => zip(oldCells[origins[index] ?? -1], parts)),
    ...(old.own[0]?.key === now.own[0]?.key ? zip(old.own, now.own) : [...zip(old.own), ...zip([], now.own)]),
  ];
}

/** The keys of the parts that operations overwrite, or that they rely on being where they were. */
export function overwrittenKeys(notebook: Notebook, overwrites: readonly Overwrite[]): string[] {
  const keys = cellKeys(notebook);
  return overwrites.map(({ index, aspect }) => (index === undefined ? METADATA : `${aspect} ${keys[index]}`));
}
