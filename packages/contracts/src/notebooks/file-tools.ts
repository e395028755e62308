import { z } from 'zod';
import { authorFields } from '../author.ts';
import { permanent } from '../items/items.ts';
import { FreeObject } from '../json.ts';
import { byBytes, byPlace } from '../replies/paging.ts';
import { defineNotebookTool, fileOf } from './define.ts';
import { shownOutputs } from './entities.ts';
import { CellOperation, Encoding, Index, NewCell, ObjectOrText, Path } from './inputs.ts';

const listing = z.strictObject({
  directory: Path.default('.'),
  recursive: z.boolean().optional(),
  cursor: z.string().optional(),
});
/** The author is absent if the last write came from a kernel or an editor, or from before authors were recorded. */
const entry = { name: z.string(), path: z.string(), size: z.int(), modified: z.string(), ...authorFields };
const expected = { expected_revision: z.string().optional() };
const saved = { path: z.string(), revision: z.string(), cell_count: z.int() };
const cellPlace = { index: z.int(), id: z.string().optional() };
const deleted = z.object({
  path: z.string(),
  deleted: z.boolean(),
  warnings: z.array(z.string()).optional(),
});

export const createNotebook = defineNotebookTool({
  name: 'create_notebook',
  effect: 'destroy',
  description: "Create a Jupyter notebook. All paths start at the space's folder. Cells default to code.",
  input: z.strictObject({
    path: Path,
    kernel: z.string().default('python3'),
    cells: z.array(NewCell).optional(),
    overwrite: z.boolean().optional(),
    ...expected,
  }),
  output: z.object({ ...saved, cell_ids: z.array(z.string()) }),
  itemOf: fileOf,
});

export const readNotebook = defineNotebookTool({
  name: 'read_notebook',
  effect: 'read',
  description: "Read a notebook's cells, parameters and revision. Indexes start at 0; end_index is excluded.",
  input: z.strictObject({
    path: Path,
    start_index: Index.optional(),
    end_index: Index.optional(),
    outputs: z.enum(['none', 'summary', 'full']).default('summary'),
  }),
  output: z.object({
    ...saved,
    ...authorFields,
    metadata: FreeObject,
    parameters: z.array(
      z.object({
        name: z.string(),
        type: z.string().optional(),
        default: z.string(),
        help: z.string().optional(),
      }),
    ),
    cells: z.array(
      z
        .object({
          ...cellPlace,
          cell_type: z.string(),
          source: z.string(),
          tags: z.array(z.string()),
          execution_count: z.int().nullish(),
          ...shownOutputs,
        })
        .partial({ outputs: true }),
    ),
    next_index: z.int().optional(),
  }),
  paging: byPlace('cells', 'start_index', 'next_index'),
  itemOf: fileOf,
});

export const updateNotebook = defineNotebookTool({
  name: 'update_notebook',
  effect: 'destroy',
  orderedBy: 'path',
  description:
    'Edit cells by cell_id or index: operations apply in order, all or none. insert goes at index, after cell_id, or last. ' +
    'edit needs one match of old_string. set_metadata and clear_outputs with no cell act on the notebook. ' +
    'Or give a whole ipynb as content.',
  input: z.strictObject({
    path: Path,
    operations: z.array(CellOperation).optional(),
    content: ObjectOrText.optional(),
    ...expected,
  }),
  output: z.object({ ...saved, changed: z.boolean(), changed_cells: z.array(z.object(cellPlace)) }),
});

export const listNotebooks = defineNotebookTool({
  name: 'list_notebooks',
  effect: 'read',
  description: 'List notebooks.',
  input: listing,
  output: z.object({
    notebooks: z.array(
      z.object({
        ...entry,
        kernel: z.string().optional(),
        language: z.string().optional(),
        cell_count: z.int().optional(),
        error: z.string().optional(),
      }),
    ),
    next_cursor: z.string().optional(),
  }),
});

export const deleteNotebook = defineNotebookTool({
  name: 'delete_notebook',
  effect: 'destroy',
  description: 'Trash a notebook; permanent erases it.',
  input: z.strictObject({ path: Path, ...expected, ...permanent }),
  output: deleted,
});

export const listDataFiles = defineNotebookTool({
  name: 'list_data_files',
  effect: 'read',
  description: 'List the files that kernels see.',
  input: listing,
  output: z.object({
    files: z.array(z.object({ ...entry, type: z.enum(['file', 'directory', 'other']) })),
    next_cursor: z.string().optional(),
  }),
});

export const readDataFile = defineNotebookTool({
  name: 'read_data_file',
  effect: 'read',
  description: 'Read a file; offset and limit are bytes.',
  input: z.strictObject({
    path: Path,
    encoding: Encoding,
    offset: Index.optional(),
    limit: z.int().min(1).optional(),
  }),
  output: z.object({
    path: z.string(),
    content: z.string(),
    encoding: z.string(),
    size: z.int(),
    revision: z.string().optional(),
    ...authorFields,
    next_offset: z.int().optional(),
  }),
  paging: byBytes('content'),
  itemOf: fileOf,
});

export const writeDataFile = defineNotebookTool({
  name: 'write_data_file',
  effect: 'destroy',
  orderedBy: 'path',
  description: 'Write a file for kernels. Large files: HTTP PUT or GET /api/files/<path>.',
  input: z.strictObject({
    path: Path,
    content: z.string(),
    encoding: Encoding,
    append: z.boolean().optional(),
    ...expected,
  }),
  output: z.object({ path: z.string(), size: z.int(), revision: z.string().optional() }),
  itemOf: fileOf,
});

export const deleteDataFile = defineNotebookTool({
  name: 'delete_data_file',
  effect: 'destroy',
  description: 'Trash a file or folder; permanent erases it.',
  input: z.strictObject({ path: Path, recursive: z.boolean().optional(), ...expected, ...permanent }),
  output: deleted,
});
