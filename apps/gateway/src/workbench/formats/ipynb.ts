import { type JsonObject, type NewCell, ToolError } from '@scratchwork/contracts';
import {
  type Cell,
  composeNotebook,
  type Fields,
  fieldsOf,
  kernelNameOf,
  languageOf,
  type Notebook,
  parseNotebook,
  serializeNotebook,
  tagsOf,
  textOf,
  withMetadata,
} from '@scratchwork/ipynb';
import {
  checkCellCount,
  type DocumentCell,
  headingOf,
  languageNamed,
  type PadDocument,
  withUniqueIds,
} from './document.ts';

/** The key, in a notebook's and a cell's metadata, of what nbformat has no place for. */
const OWN = 'scratchwork';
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

function newCell({ language, content, cell_id, tags, ...rest }: DocumentCell, codeLanguage: string): NewCell {
  const cell_type = language === 'md' ? 'markdown' : language === codeLanguage ? 'code' : 'raw';
  const all = (tags ?? []) as string[];
  const own = {
    ...rest,
    language: cell_type === 'raw' ? language : undefined,
    cell_id: NOTEBOOK_ID.test(String(cell_id)) ? undefined : cell_id,
    tags: all.every(fitsNotebook) ? undefined : all,
  };
  return {
    cell_type,
    source: content,
    tags: all.length > 0 ? all.filter(fitsNotebook) : undefined,
    metadata: Object.values(own).some((value) => value !== undefined) ? { [OWN]: own } : {},
  };
}

/** A notebook has one language, so cells in any other become raw cells. */
export function writeNotebook({ metadata: { title, ...metadata }, cells }: PadDocument): string {
  const languages = cells.map(({ language }) => language);
  const language = languages.includes('py') ? 'py' : (languages.find((name) => KERNELS.has(name)) ?? 'py');
  const composed = composeNotebook(
    KERNELS.get(language) ?? '',
    cells.map((cell) => newCell(cell, language)),
  );
  const named = composed.cells.map((cell, index) => {
    const id = String(cells[index]?.cell_id);
    return NOTEBOOK_ID.test(id) ? { ...cell, id } : cell;
  });
  return serializeNotebook(withMetadata({ ...composed, cells: named }, { title, [OWN]: metadata }));
}

/** As plain JSON, since the notebook's parser keeps the spelling of numbers. */
function ownFields(metadata: Fields | undefined): JsonObject {
  return JSON.parse(JSON.stringify(fieldsOf(metadata?.[OWN]))) as JsonObject;
}

function codeLanguageOf(notebook: Notebook): string {
  const kernel = kernelNameOf(notebook);
  const name =
    languageOf(notebook) ?? [...KERNELS].find(([, known]) => kernel?.startsWith(known))?.[0] ?? 'py';
  return languageNamed(name.replace(/\s+/g, '-')) ?? 'txt';
}

function documentCell(cell: Cell, codeLanguage: string): DocumentCell {
  const { language, cell_id, tags: exported, validate, json_schema, metadata } = ownFields(cell.metadata);
  const visible = tagsOf(cell).filter((tag) => tag.trim() !== '');
  // A tag that a person has since removed in the notebook stays removed.
  const kept = Array.isArray(exported)
    ? exported.filter((tag) => !fitsNotebook(String(tag)) || visible.includes(tag))
    : [];
  const raw = typeof language === 'string' ? language : 'txt';
  return {
    language: cell.cell_type === 'markdown' ? 'md' : cell.cell_type === 'code' ? codeLanguage : raw,
    content: textOf(cell.source),
    cell_id: cell_id ?? (NOTEBOOK_ID.test(cell.id ?? '') ? cell.id : undefined),
    tags: [...kept, ...visible],
    validate,
    json_schema,
    metadata,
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
  return { metadata: { title, ...ownFields(notebook.metadata) }, cells, warnings };
}
