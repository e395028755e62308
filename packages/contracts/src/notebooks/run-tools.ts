import { z } from 'zod';
import { byBytes } from '../replies/paging.ts';
import { defineNotebookTool, fileOf, presentOutput, presentWithImages } from './define.ts';
import { CodeResult, images, JobSummary, NotebookResult, PadResult } from './entities.ts';
import { Index, Mode, ObjectOrText, Path, runOptions, Seconds } from './inputs.ts';

export const executeCode = defineNotebookTool({
  name: 'execute_code',
  effect: 'destroy',
  openWorld: true,
  orderedBy: 'kernel_id',
  description:
    'Run code on a kernel; variables persist; plots return as images. timeout is seconds; inputs answer input(). ' +
    'A slow or async run returns "running": follow its job_id with manage_async_job.',
  input: z.strictObject({ kernel_id: z.string(), code: z.string(), ...runOptions }),
  output: CodeResult.extend({ images }),
  present: presentWithImages,
});

export const executeCell = defineNotebookTool({
  name: 'execute_cell',
  effect: 'destroy',
  openWorld: true,
  orderedBy: 'path',
  description:
    "Run one cell (path, and cell_id or cell_index) and save its outputs, on kernel_id or the notebook's own kernel. " +
    'With code, acts as execute_code.',
  input: z.strictObject({
    path: Path.optional(),
    cell_id: z.string().optional(),
    cell_index: Index.optional(),
    kernel_id: z.string().optional(),
    code: z.string().optional(),
    ...runOptions,
  }),
  output: CodeResult.extend({ images }),
  present: presentWithImages,
});

export const executeNotebook = defineNotebookTool({
  name: 'execute_notebook',
  effect: 'destroy',
  openWorld: true,
  description:
    'Run input_path on a fresh kernel, like Papermill, into a new file. parameters override the cell tagged ' +
    '"parameters" and fill {name} in paths. path with kernel_id runs on that kernel and saves in place.',
  input: z.strictObject({
    input_path: Path.optional(),
    path: Path.optional(),
    output_path: Path.optional(),
    parameters: ObjectOrText.optional(),
    kernel_name: z.string().optional(),
    kernel_id: z.string().optional(),
    mode: Mode,
    timeout: Seconds.optional(),
    cell_timeout: Seconds.optional(),
    cwd: Path.optional(),
    report_mode: z.enum(['minimal', 'summary', 'full']).default('summary'),
    prepare_only: z.boolean().optional(),
    hide_input: z.boolean().optional(),
    allow_tagged_errors: z.boolean().optional(),
  }),
  output: NotebookResult.extend({ images }),
  itemOf: ({ output_path: path }) => fileOf({ path }),
  present: presentWithImages,
});

export const manageAsyncJob = defineNotebookTool({
  name: 'manage_async_job',
  effect: 'destroy',
  description:
    'Follow or cancel runs. status waits up to wait seconds for the result; log_tail is lines; cleanup forgets finished jobs.',
  input: z.strictObject({
    action: z.enum(['status', 'logs', 'cancel', 'list', 'cleanup']),
    job_id: z.string().optional(),
    log_tail: Index.optional(),
    wait: z.number().min(0).optional(),
  }),
  onlyReads: ({ action }) => action !== 'cancel' && action !== 'cleanup',
  output: JobSummary.partial().extend({
    result: z.union([CodeResult, NotebookResult, PadResult]).optional(),
    logs: z.string().optional(),
    jobs: z.array(JobSummary).optional(),
    total: z.int().optional(),
    removed: z.int().optional(),
    images,
  }),
  present: presentWithImages,
});

export const readOutput = defineNotebookTool({
  name: 'read_output',
  effect: 'read',
  description: 'Page through a truncated output, in bytes, or see an image.',
  input: z.strictObject({
    output_id: z.string(),
    offset: Index.optional(),
    limit: z.int().min(1).optional(),
  }),
  output: z.object({
    output_id: z.string(),
    mime_type: z.string(),
    size: z.int(),
    text: z.string().optional(),
    next_offset: z.int().optional(),
    images,
  }),
  present: presentOutput,
  paging: byBytes('text'),
});
