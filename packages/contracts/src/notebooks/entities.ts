import { z } from 'zod';

/** An output as a model reads it: plain text, or the id of an image. */
export const OutputView = z.object({
  output_type: z.string(),
  name: z.string().optional(),
  text: z.string().optional(),
  mime_type: z.string().optional(),
  output_id: z.string().optional(),
});
export type OutputView = z.output<typeof OutputView>;

/** Outputs as one text. Only streams, which have a name, bring their own line ends. */
export function outputText(outputs: readonly OutputView[]): string {
  return outputs.map(({ text = '', name }) => (name === undefined ? `${text}\n` : text)).join('');
}

/** `output_id` is there when the outputs were cut and the whole was kept. */
export const shownOutputs = {
  outputs: z.array(OutputView),
  truncated: z.boolean().optional(),
  output_id: z.string().optional(),
};

/** `note` says why the data is not the original's, or is missing. */
const Image = z.object({
  output_id: z.string(),
  mime_type: z.string(),
  data: z.string().optional(),
  note: z.string().optional(),
  /** The gateway adds it where a link to the output must name its space. */
  workspace: z.string().optional(),
});
export type Image = z.output<typeof Image>;

export const images = z.array(Image).optional();

const errorFields = {
  error_name: z.string().optional(),
  error_value: z.string().optional(),
  traceback: z.array(z.string()).optional(),
};

export const CodeResult = z.object({
  status: z.enum(['ok', 'error', 'timeout', 'cancelled', 'kernel_died', 'running']),
  job_id: z.string(),
  kernel_id: z.string(),
  execution_count: z.int().nullable(),
  ...shownOutputs,
  ...errorFields,
  warnings: z.array(z.string()).optional(),
  saved: z.boolean().optional(),
  revision: z.string().optional(),
});
export type CodeResult = z.output<typeof CodeResult>;

export const NotebookResult = z.object({
  status: z.enum(['success', 'error', 'timeout', 'cancelled', 'submitted', 'running']),
  job_id: z.string(),
  output_path: z.string(),
  execution_time: z.number(),
  cells_executed: z.int(),
  cells_succeeded: z.int(),
  cells_failed: z.int(),
  parameters_injected: z.array(z.string()),
  kernel_name: z.string().optional(),
  warnings: z.array(z.string()),
  /** `index` and `cell_index` count the input notebook's cells, which do not include the injected parameters cell. */
  report: z.array(
    z.object({
      index: z.int().optional(),
      output_index: z.int().optional(),
      id: z.string().optional(),
      status: z.string(),
      duration: z.number().optional(),
      ...shownOutputs,
    }),
  ),
  error: z
    .object({
      cell_index: z.int().optional(),
      output_index: z.int().optional(),
      cell_id: z.string().optional(),
      ...errorFields,
    })
    .optional(),
});
export type NotebookResult = z.output<typeof NotebookResult>;

export const PadResult = z.object({
  status: CodeResult.shape.status,
  scratch_id: z.string(),
  job_id: z.string(),
  kernel_id: z.string(),
  /** In the order of the run. A cell that it never reached is `pending`. */
  cells: z.array(
    z.object({
      cell_id: z.string(),
      status: z.enum([...CodeResult.shape.status.options, 'pending']),
      ...shownOutputs,
    }),
  ),
  ...errorFields,
  warnings: z.array(z.string()).optional(),
  /** A fingerprint of each cell's code as it was sent, to tell later whether the outputs still belong to it. */
  fingerprints: z.array(z.string()),
});
export type PadResult = z.output<typeof PadResult>;

export const JobSummary = z.object({
  job_id: z.string(),
  kind: z.enum(['code', 'notebook', 'pad']),
  status: z.enum(['PENDING', 'RUNNING', 'SUCCEEDED', 'FAILED', 'CANCELED', 'TIMEOUT']),
  kernel_id: z.string().optional(),
  path: z.string().optional(),
  scratch_id: z.string().optional(),
  created_at: z.string(),
  ended_at: z.string().optional(),
  cells_done: z.int(),
  cell_count: z.int(),
  /** The error in its result, in brief. */
  reason: z.string().optional(),
  /** Why the job ended with no result. */
  error: z.object({ code: z.string(), message: z.string(), hint: z.string().optional() }).optional(),
});
export type JobSummary = z.output<typeof JobSummary>;

export const KernelState = z.object({
  kernel_id: z.string(),
  kernel_name: z.string(),
  execution_state: z.string(),
  last_activity: z.string(),
  connections: z.int(),
  queued: z.int(),
  restarts: z.int(),
});
export type KernelState = z.output<typeof KernelState>;

export const Session = z.object({
  session_id: z.string(),
  path: z.string(),
  name: z.string(),
  kernel_id: z.string(),
});
export type Session = z.output<typeof Session>;
