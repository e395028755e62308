import {
  type Author,
  badArgument,
  createNotebook,
  deleteNotebook,
  firstPage,
  fits,
  type InputOf,
  listNotebooks,
  type OutputOf,
  quote,
  readNotebook,
  ToolError,
  updateNotebook,
} from '@scratchwork/contracts';
import {
  type Cell,
  composeNotebook,
  declaredParameters,
  kernelNameOf,
  languageOf,
  type Notebook,
  replaceContent,
  tagsOf,
  textOf,
} from '@scratchwork/ipynb';
import type { Handler } from '@scratchwork/service-kit';
import { type Listed, listPage } from '../files/listing.ts';
import type { Edited } from '../files/notebook-store.ts';
import { isNotebookName, notebookPath } from '../files/paths.ts';
import { countOf } from '../outputs/area.ts';
import { REPLY_CHARACTERS, type Shown, showOutputs } from '../outputs/view.ts';
import type { Space } from '../space.ts';
import type { Implement } from './scope.ts';

type Page = OutputOf<typeof readNotebook>;

/** A read stops after the cell that passes this, and says where to go on. */
const PAGE_CHARACTERS = 80_000;
const METADATA_CHARACTERS = 4000;
/** A listing does not open larger notebooks. */
const DESCRIBED_BYTES = 20_000_000;

async function showCell(
  cell: Cell,
  index: number,
  outputs: InputOf<typeof readNotebook>['outputs'],
  space: Space,
  summary: Shown = { outputs: [] },
): Promise<Page['cells'][number]> {
  const shown = {
    index,
    id: cell.id,
    cell_type: cell.cell_type,
    source: textOf(cell.source),
    tags: tagsOf(cell),
  };
  if (cell.cell_type !== 'code') return shown;
  const inFull = { budget: REPLY_CHARACTERS, store: space.outputs, withTracebacks: true };
  return {
    ...shown,
    execution_count: countOf(cell.execution_count),
    ...(outputs !== 'none' && (outputs === 'full' ? await showOutputs(cell.outputs ?? [], inFull) : summary)),
  };
}

/** Widget state, above all, can run to megabytes of base64. */
function showMetadata({ metadata = {} }: Notebook): Page['metadata'] {
  const shown = Object.entries(metadata).map(([key, value]) => {
    const { length } = JSON.stringify(value);
    return [
      key,
      key === 'widgets' || length > METADATA_CHARACTERS
        ? `(${length} characters; read_data_file shows them)`
        : value,
    ];
  });
  return Object.fromEntries(shown);
}

async function read(
  input: InputOf<typeof readNotebook>,
  space: Space,
  reader: Author,
  maxChars: number | undefined,
): Promise<Page> {
  const path = notebookPath(input.path);
  const reading = space.authorship.beginRead(path, reader);
  const { outputs, start_index: start = 0, end_index } = input;
  const excerpt = await space.notebooks.excerpt(path, { outputs, start, end: end_index });
  const { notebook, revision, summaries } = excerpt;
  const { length } = notebook.cells;
  const end = end_index ?? length;
  if (start > length)
    throw badArgument(['start_index'], `${start} is out of range; the notebook has ${length} cells.`);
  if (end < start) throw badArgument(['end_index'], `${end} lies before start_index.`);
  const wanted = notebook.cells.slice(start, end);
  const cells: Page['cells'] = [];
  let characters = 0;
  for (const cell of wanted) {
    const index = start + cells.length;
    if (characters > PAGE_CHARACTERS || index === excerpt.end) break;
    cells.push(await showCell(cell, index, outputs, space, summaries.get(index)));
    characters += JSON.stringify(cells.at(-1)).length;
  }
  const next_index = cells.length < wanted.length ? start + cells.length : undefined;
  const whole = {
    path,
    revision,
    ...space.authorship.byline(path, excerpt),
    cell_count: length,
    metadata: showMetadata(notebook),
    parameters: declaredParameters(notebook),
    cells,
    next_index,
  };
  const page = firstPage(readNotebook, input, whole, maxChars);
  // A page that is still too long will have its texts cut, and so shows no cell in full.
  if (fits(readNotebook, page, maxChars)) await reading.sawCells(notebook, start, start + page.cells.length);
  return page;
}

function edit(
  { notebooks }: Space,
  path: string,
  { content, operations, expected_revision }: InputOf<typeof updateNotebook>,
  author: Author,
): Promise<Edited> {
  const writer = { author, expectedRevision: expected_revision };
  if (operations && content === undefined) return notebooks.apply(path, operations, writer);
  if (content !== undefined && !operations)
    return notebooks.replace(path, (notebook) => replaceContent(notebook, content), writer);
  throw badArgument(['operations'], 'give either operations or content.');
}

async function describe(
  { type, ...listed }: Listed,
  { notebooks, authorship }: Space,
): Promise<OutputOf<typeof listNotebooks>['notebooks'][number]> {
  const entry = { ...listed, ...authorship.byline(listed.path, listed) };
  if (entry.size > DESCRIBED_BYTES) return entry;
  try {
    const { notebook } = await notebooks.excerpt(entry.path);
    return {
      ...entry,
      kernel: kernelNameOf(notebook),
      language: languageOf(notebook),
      cell_count: notebook.cells.length,
    };
  } catch (error) {
    if (error instanceof ToolError) return { ...entry, error: error.message };
    throw error;
  }
}

export function notebookHandlers(implement: Implement): Handler[] {
  return [
    implement(createNotebook, async (input, { notebooks }, _waiting, author) => {
      const { kernel, cells = [], overwrite = false, expected_revision: expectedRevision } = input;
      const path = notebookPath(input.path);
      const notebook = composeNotebook(kernel, cells);
      const revision = await notebooks.create(path, notebook, overwrite, { author, expectedRevision });
      if (!revision)
        throw new ToolError('ALREADY_EXISTS', `${quote(path)} exists.`, {
          hint: 'Edit it with update_notebook, or set overwrite.',
        });
      return { path, revision, cell_count: cells.length, cell_ids: notebook.cells.map(({ id = '' }) => id) };
    }),

    implement(readNotebook, (input, space, _waiting, reader, maxChars) =>
      read(input, space, reader, maxChars),
    ),

    implement(updateNotebook, async (input, space, _waiting, author) => {
      const path = notebookPath(input.path);
      const { before, notebook, revision, changed } = await edit(space, path, input, author);
      const untouched = new Set(before?.cells);
      const changed_cells = notebook.cells.flatMap((cell, index) =>
        untouched.has(cell) ? [] : [{ index, id: cell.id }],
      );
      return { path, revision, cell_count: notebook.cells.length, changed, changed_cells };
    }),

    implement(listNotebooks, async (query, space, _waiting, _reader, maxChars) => {
      const { entries, next_cursor } = await listPage(space.files, query, {
        isWanted: ({ type, name }) => type === 'file' && isNotebookName(name),
        show: (entry) => describe(entry, space),
        maxChars,
      });
      return { notebooks: entries, next_cursor };
    }),

    implement(deleteNotebook, async (input, space, _waiting, author) => {
      const path = notebookPath(input.path);
      await space.items.delete(
        path,
        { permanent: input.permanent },
        { author, expectedRevision: input.expected_revision },
      );
      return { path, deleted: true };
    }),
  ];
}
