import { z } from 'zod';
import { defineOperation } from '../operation.ts';

const service = 'kernel-runner';

/** Tries a real sandbox, or the Hub. `problem` is set when, for this caller, no code could run. */
export const sandboxStatus = defineOperation({
  name: 'sandbox_status',
  service,
  effect: 'read',
  input: z.object({}),
  output: z.object({ description: z.string(), problem: z.string().optional(), fix: z.string().optional() }),
});

/** Finds Python, building the environment if need be, with progress. */
export const pythonStatus = defineOperation({
  name: 'python_status',
  service,
  effect: 'read',
  input: z.object({}),
  output: z.object({ description: z.string() }),
});

/** A whole kept output in base64, for `resources/read`. */
export const fetchOutput = defineOperation({
  name: 'fetch_output',
  service,
  effect: 'read',
  input: z.object({ output_id: z.string() }),
  output: z.object({ mime_type: z.string(), data: z.string() }),
});

/** The two below move raw bytes, so they go through a client's `transfer` and not its `call`. */
export const downloadFile = defineOperation({
  name: 'download_file',
  service,
  effect: 'read',
  input: z.object({ path: z.string() }),
  output: z.object({ path: z.string(), size: z.int(), revision: z.string() }),
});

export const uploadFile = defineOperation({
  name: 'upload_file',
  service,
  effect: 'write',
  input: z.object({
    path: z.string(),
    size: z.int().optional(),
    overwrite: z.boolean().default(true),
    expected_revision: z.string().optional(),
  }),
  output: z.object({
    path: z.string(),
    size: z.int(),
    revision: z.string().optional(),
    modified: z.string().optional(),
  }),
});

/** Keeps the whole of a reply that was cut, for read_output to page through. */
export const keepReply = defineOperation({
  name: 'keep_reply',
  service: 'kernel-runner',
  effect: 'write',
  input: z.strictObject({ text: z.string() }),
  output: z.object({ output_id: z.string() }),
});

const KnownRunner = z.object({ id: z.string(), address: z.string() });
export type KnownRunner = z.output<typeof KnownRunner>;

/** Whether this runner has a space, given by its tenant's digest or its workspace's key, and which runners it knows of. */
export const locateSpace = defineOperation({
  name: 'locate_space',
  service,
  effect: 'read',
  input: z.object({ digest: z.string().optional() }),
  output: z.object({
    id: z.string(),
    /** With `records`, the files are on JupyterHub, and only their trash, authors and jobs are here. */
    space: z.enum(['absent', 'files', 'records']),
    /** Whether the runner has the files of any space. */
    hasFiles: z.boolean(),
    usesHub: z.boolean(),
    known: z.array(KnownRunner),
  }),
});

/** Adds to the runners that are known to keep files. */
export const noteRunners = defineOperation({
  name: 'note_runners',
  service,
  effect: 'write',
  input: z.object({ runners: z.array(KnownRunner) }),
  output: z.object({}),
});
