import { type Cell, type JsonObject, Language, ToolError } from '@scratchwork/contracts';

/** A cell as `scratch_create` takes it. What a file gives for the other fields is checked only there. */
export interface DocumentCell {
  language: string;
  content: string;
  cell_id?: unknown;
  tags?: unknown;
  validate?: unknown;
  json_schema?: unknown;
  metadata?: unknown;
}

/** All that a file carries of a pad. */
export interface PadDocument {
  metadata: JsonObject;
  cells: DocumentCell[];
  /** What a file held that a pad cannot. */
  warnings?: string[];
}

/** Far above any pad's limit; this only keeps a hostile file from filling the gateway's memory. */
const MAX_CELLS = 100_000;
const SPELLINGS = new Map([
  ['python2', 'py'],
  ['python3', 'py'],
  ['ipython', 'py'],
  ['ipython3', 'py'],
  ['py3', 'py'],
  ['c#', 'cs'],
  ['plaintext', 'txt'],
]);

export function documentOf(pad: { metadata?: JsonObject; cells: readonly Cell[] }): PadDocument {
  const { cell_tags, ...metadata } = pad.metadata ?? {};
  const cells = pad.cells.map(({ cell_id, language, content, tags, validate, json_schema, ...cell }) => {
    const { tags: repeated, ...own } = cell.metadata ?? {};
    const hasMetadata = Object.keys(own).length > 0;
    return {
      cell_id,
      language,
      content,
      tags,
      validate: validate || undefined,
      json_schema,
      metadata: hasMetadata ? own : undefined,
    };
  });
  return { metadata, cells };
}

/** A language as other programs spell it. */
export function languageNamed(name: string): string | undefined {
  return SPELLINGS.get(name.toLowerCase()) ?? Language.safeParse(name).data;
}

export function checkCellCount(count: number): void {
  if (count > MAX_CELLS)
    throw new ToolError('CAPACITY_LIMIT_REACHED', `The document has more than ${MAX_CELLS} cells.`, {
      hint: 'Split it.',
    });
}

/** Copying a cell in an editor copies its id too. The first keeps it. */
export function withUniqueIds(cells: readonly DocumentCell[]): DocumentCell[] {
  const seen = new Set<unknown>();
  return cells.map((cell) => {
    const isCopy = seen.has(cell.cell_id);
    seen.add(cell.cell_id);
    return isCopy ? { ...cell, cell_id: undefined } : cell;
  });
}

/** The heading that a document starts with. */
export function headingOf([first]: readonly DocumentCell[]): string | undefined {
  if (first?.language !== 'md') return undefined;
  const [line = '', next = ''] = first.content.trimStart().slice(0, 1000).split(/\r?\n/, 2);
  return /^ *=+ *$/.test(next)
    ? line.trim()
    : /^#[ \t]+(\S.*)/
        .exec(line)?.[1]
        ?.replace(/ #+ *$/, '')
        .trim();
}
