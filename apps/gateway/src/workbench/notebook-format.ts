import { isDeepStrictEqual } from 'node:util';
import { isJsonObject, type JsonObject, type NewCell, parseJson, ToolError } from '@scratchwork/contracts';
import {
  type Cell,
  composeNotebook,
  type Fields,
  fieldsOf,
  kernelNameOf,
  languageOf,
  type Notebook,
  parseExact,
  parseNotebook,
  serializeNotebook,
  tagsOf,
  textOf,
} from '@scratchwork/ipynb';
import {
  checkCellCount,
  type DocumentCell,
  headingOf,
  languageNamed,
  type PadDocument,
  withUniqueIds,
} from '@scratchwork/markdown';

/** The metadata key, on a notebook and its cells, for the pad's fields that nbformat has no place for. */
const OWN = 'scratchwork';
/**
 * The metadata key, on a pad and its cells, for an imported notebook's own metadata: its kernel, slides, and other
 * programs' fields.
 */
const FOREIGN = 'ipynb';
/** Metadata that has a place of its own in a pad, or that belongs to the outputs and goes with them. */
const NOT_FOREIGN = {
  notebook: [OWN, 'title', 'widgets', 'papermill'],
  cell: [OWN, 'tags', 'trusted', 'execution', 'ExecuteTime', 'executionInfo', 'outputId', 'papermill'],
};
const KERNELS = new Map([
  ['py', 'python3'],
  ['sh', 'bash'],
  ['r', 'ir'],
  ['julia', 'julia'],
]);
const NOTEBOOK_ID = /^[\w-]{1,64}$/;

function fitsNotebook(tag: string): boolean {
  return !tag.includes(',');
}

/** Takes what an import kept of a notebook's metadata out of a pad's or a cell's. */
function splitForeign(metadata: JsonObject): { foreign: JsonObject; rest: JsonObject } {
  const { [FOREIGN]: foreign, ...rest } = metadata;
  return isJsonObject(foreign) ? { foreign, rest } : { foreign: {}, rest: metadata };
}

function newCell(
  { language, content, cell_id, tags, metadata, ...checks }: DocumentCell,
  codeLanguage: string,
): NewCell {
  const cell_type = language === 'md' ? 'markdown' : language === codeLanguage ? 'code' : 'raw';
  const all = (tags ?? []) as string[];
  const { foreign, rest } = splitForeign((metadata ?? {}) as JsonObject);
  const own = {
    ...checks,
    metadata: Object.keys(rest).length > 0 ? rest : undefined,
    language: cell_type === 'raw' ? language : undefined,
    cell_id: NOTEBOOK_ID.test(String(cell_id)) ? undefined : cell_id,
    tags: all.every(fitsNotebook) ? undefined : all,
  };
  return {
    cell_type,
    source: content,
    tags: all.length > 0 ? all.filter(fitsNotebook) : undefined,
    metadata: { ...foreign, ...(Object.values(own).some((value) => value !== undefined) && { [OWN]: own }) },
  };
}

/** The language and the metadata that a notebook of these cells gets where nothing names a kernel. */
function defaultKernelFor(cells: readonly DocumentCell[]): { language: string; metadata: Fields } {
  const languages = cells.map(({ language }) => language);
  const language = languages.includes('py') ? 'py' : (languages.find((name) => KERNELS.has(name)) ?? 'py');
  return { language, metadata: composeNotebook(KERNELS.get(language) ?? '', []).metadata ?? {} };
}

/** An imported notebook's kernel stays, unless its code has since given way to another language's. */
function kernelFor(
  cells: readonly DocumentCell[],
  foreign: JsonObject,
): { language: string; metadata: Fields } {
  const fallback = defaultKernelFor(cells);
  const { kernelspec, language_info, ...others } = foreign;
  const language = codeLanguageOf({ cells: [], nbformat: 4, metadata: foreign });
  const has = (name: string): boolean => cells.some((cell) => cell.language === name);
  const stays = (kernelspec ?? language_info) !== undefined && (has(language) || !has(fallback.language));
  return stays
    ? { language, metadata: foreign }
    : { ...fallback, metadata: { ...others, ...fallback.metadata } };
}

/** A notebook has one language, so cells in any other become raw cells. */
export function writeNotebook({ metadata: { title, ...metadata }, cells }: PadDocument): string {
  const { foreign, rest } = splitForeign(metadata);
  const kernel = kernelFor(cells, foreign);
  const composed = composeNotebook(
    '',
    cells.map((cell) => newCell(cell, kernel.language)),
  );
  const named = composed.cells.map((cell, index) => {
    const id = String(cells[index]?.cell_id);
    return NOTEBOOK_ID.test(id) ? { ...cell, id } : cell;
  });
  const notebook = { ...composed, cells: named, metadata: { ...kernel.metadata, title, [OWN]: rest } };
  // Pads and notebooks each have their own form of a number whose digits matter.
  return serializeNotebook(parseExact(JSON.stringify(notebook)) as Notebook);
}

/** In a pad's form of exact numbers. */
function asJson(fields: Fields): JsonObject {
  return parseJson(JSON.stringify(fields)) as JsonObject;
}

function ownFields(metadata: Fields | undefined): JsonObject {
  return asJson(fieldsOf(metadata?.[OWN]));
}

function foreignFields(
  metadata: Fields | undefined,
  holder: keyof typeof NOT_FOREIGN,
): JsonObject | undefined {
  const kept = Object.entries(metadata ?? {}).filter(([key]) => !NOT_FOREIGN[holder].includes(key));
  return kept.length > 0 ? asJson(Object.fromEntries(kept)) : undefined;
}

function codeLanguageOf(notebook: Notebook): string {
  const kernel = kernelNameOf(notebook);
  const name =
    languageOf(notebook) ?? [...KERNELS].find(([, known]) => kernel?.startsWith(known))?.[0] ?? 'py';
  return languageNamed(name.replace(/[^\w+#-]+/g, '-').slice(0, 32)) ?? 'txt';
}

function documentCell(cell: Cell, codeLanguage: string): DocumentCell {
  const { language, cell_id, tags: exported, validate, json_schema, metadata } = ownFields(cell.metadata);
  const visible = tagsOf(cell).filter((tag) => tag.trim() !== '');
  // A tag that a person has since removed in the notebook stays removed.
  const kept = Array.isArray(exported)
    ? exported.filter((tag) => !fitsNotebook(String(tag)) || visible.includes(tag))
    : [];
  const foreign = foreignFields(cell.metadata, 'cell');
  const raw = typeof language === 'string' ? language : 'txt';
  return {
    language: cell.cell_type === 'markdown' ? 'md' : cell.cell_type === 'code' ? codeLanguage : raw,
    content: textOf(cell.source),
    cell_id: cell_id ?? (NOTEBOOK_ID.test(cell.id ?? '') ? cell.id : undefined),
    tags: [...kept, ...visible],
    validate,
    json_schema,
    metadata: foreign ? { ...fieldsOf(metadata), [FOREIGN]: foreign } : metadata,
  };
}

function parse(text: string, label: string): Notebook {
  try {
    return parseNotebook(text, label).notebook;
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    throw new ToolError(error.code, error.message, {
      hint: 'Correct the JSON, or give the format "markdown" if it is that.',
    });
  }
}

export function readNotebook(text: string, label: string): PadDocument {
  const notebook = parse(text, label);
  checkCellCount(notebook.cells.length);
  const language = codeLanguageOf(notebook);
  const cells = withUniqueIds(notebook.cells.map((cell) => documentCell(cell, language)));
  const isExport = notebook.metadata?.[OWN] !== undefined;
  const title = textOf(notebook.metadata?.title) || (isExport ? undefined : headingOf(cells));
  const warnings = (['outputs', 'attachments'] as const).flatMap((part) => {
    const count = notebook.cells.filter((cell) => Object.keys(cell[part] ?? {}).length > 0).length;
    return count > 0 ? [`The ${part} of cells were left out (${count}).`] : [];
  });
  const foreign = foreignFields(notebook.metadata, 'notebook');
  const goesWithoutSaying = !foreign || isDeepStrictEqual(foreign, defaultKernelFor(cells).metadata);
  const metadata = {
    title,
    ...ownFields(notebook.metadata),
    ...(!goesWithoutSaying && { [FOREIGN]: foreign }),
  };
  return { metadata, cells, warnings };
}
