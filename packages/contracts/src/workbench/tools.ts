import { z } from 'zod';
import { TextOrEmpty } from '../json.ts';
import { fileOf, presentWithImages } from '../notebooks/define.ts';
import { images, PadResult } from '../notebooks/entities.ts';
import { Path, runOptions } from '../notebooks/inputs.ts';
import { defineTool } from '../operation.ts';
import { padOf } from '../pads/define.ts';
import { Id, limitUpTo, MetadataChanges } from '../pads/inputs.ts';
import { scratchCreate, scratchSearch } from '../pads/pad-tools.ts';
import { byOffset } from '../replies/paging.ts';
import { place } from './work-tools.ts';

export { listWork, listWorkspaces, moveWork, restoreWork, shareWork } from './work-tools.ts';

const bridge = { toolset: 'workbench', service: 'scratch-store', isComposed: true } as const;

const Format = z.enum(['ipynb', 'markdown']);
const Kind = z.enum(['pad', 'notebook', 'scene']);

export const scratchRun = defineTool({
  ...bridge,
  name: 'scratch_run',
  inSpace: true,
  effect: 'destroy',
  openWorld: true,
  description:
    "Run a pad's code cells in order (Python, if it has any), until one fails. The pad keeps its kernel, " +
    'so variables persist; plots come back as images. timeout is seconds in all. save_outputs keeps ' +
    'the text output in a searchable cell after each. A slow run returns "running": call again with its job_id.',
  input: z.strictObject({
    scratch_id: Id,
    cell_ids: z
      .array(Id)
      .refine((ids) => ids.length > 0, 'must name a cell; leave it out to run them all')
      .optional(),
    kernel_id: z.string().optional(),
    timeout: runOptions.timeout,
    save_outputs: z.boolean().optional(),
    job_id: z.string().optional(),
  }),
  output: PadResult.omit({ fingerprints: true }).extend({ saved: z.boolean().optional(), images }),
  present: presentWithImages,
});

export const scratchExport = defineTool({
  ...bridge,
  name: 'scratch_export',
  inSpace: true,
  effect: 'destroy',
  orderedBy: 'scratch_id',
  description:
    'Turn a pad into a notebook or Markdown. Returns content, or with path ' +
    'writes it among your notebooks. scratch_import reads it back without loss.',
  input: z.strictObject({
    scratch_id: Id,
    format: Format,
    path: Path.optional(),
    overwrite: z.boolean().optional(),
  }),
  output: z.object({
    scratch_id: z.string(),
    format: Format,
    cell_count: z.int(),
    size: z.int(),
    content: z.string().optional(),
    path: z.string().optional(),
  }),
  paging: byOffset('content'),
  onlyReads: ({ path }) => path === undefined,
  itemOf: ({ path }) => (path === undefined ? undefined : fileOf({ path })),
});

export const scratchImport = defineTool({
  ...bridge,
  name: 'scratch_import',
  inSpace: true,
  effect: 'write',
  orderedBy: 'scratch_id',
  description:
    'Make a new pad from a notebook or Markdown (code fences become cells), given as content or as a path among ' +
    "your notebooks. metadata, as in scratch_create, overrides the file's.",
  input: z.strictObject({
    format: Format,
    content: TextOrEmpty.optional(),
    path: Path.optional(),
    file_name: z.string().optional(),
    scratch_id: Id.optional(),
    metadata: MetadataChanges.optional(),
  }),
  output: scratchCreate.output.extend({ warnings: z.array(z.string()).optional() }),
  itemOf: padOf,
});

export const searchAll = defineTool({
  ...bridge,
  name: 'search_all',
  effect: 'read',
  description:
    'Search pads, notebooks and diagrams at once, best first, up to 50. workspace "*" is all of yours. ' +
    'Open a hit by its id with scratch_read, read_notebook or render_diagram.',
  input: z.strictObject({
    query: scratchSearch.input.shape.query,
    workspace: z.string().optional(),
    // list_work calls a scene a diagram.
    kinds: z.array(z.preprocess((kind: string) => (kind === 'diagram' ? 'scene' : kind), Kind)).optional(),
    limit: limitUpTo(50),
  }),
  output: z.object({
    hits: z.array(
      z.object({
        kind: Kind,
        id: z.string(),
        title: z.string(),
        snippet: z.string(),
        cell_id: z.string().optional(),
        line: z.int().optional(),
        cell_index: z.int().optional(),
        evicted: z.boolean().optional(),
        ...place,
      }),
    ),
    unavailable: z.array(Kind).optional(),
    warnings: z.array(z.string()).optional(),
  }),
  paging: byOffset('hits'),
  // Brief replies leave out each hit's url. Most hits are never opened, and reading one gives its url.
  brief: (found) => ({ ...found, hits: found.hits.map(({ url, ...hit }) => hit) }),
});
