import { z } from 'zod';
import { defineNotebookTool, fileOf } from './define.ts';
import { Path } from './inputs.ts';

const placed = z.object({ path: z.string(), warnings: z.array(z.string()).optional() });

export const exportNotebook = defineNotebookTool({
  name: 'export_notebook',
  effect: 'destroy',
  orderedBy: 'path',
  description:
    'Save a notebook with its outputs as a report. html is one self-contained file. Give people its url.',
  input: z.strictObject({
    path: Path,
    format: z.enum(['html', 'markdown', 'script']),
    output_path: Path.optional(),
    hide_input: z.boolean().optional(),
  }),
  output: placed.extend({ size: z.int() }),
  itemOf: fileOf,
});

export const moveFile = defineNotebookTool({
  name: 'move_file',
  effect: 'destroy',
  orderedBy: 'path',
  description: 'Rename or move a file, notebook or folder; never overwrites.',
  input: z.strictObject({ path: Path, to: Path }),
  output: placed,
  itemOf: fileOf,
});

export const createFolder = defineNotebookTool({
  name: 'create_folder',
  effect: 'write',
  description: 'Make an empty folder.',
  input: z.strictObject({ path: Path }),
  output: z.object({ path: z.string() }),
});
