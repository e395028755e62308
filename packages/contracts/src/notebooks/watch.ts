import { z } from 'zod';
import type { ErrorBody } from '../errors.ts';
import { defineOperation } from '../operation.ts';
import type { JobSummary } from './entities.ts';

/** A transfer whose body is server-sent `NotebookEvent`s. A caller that holds `revision` is not sent it again. */
export const watchNotebook = defineOperation({
  name: 'watch_notebook',
  service: 'kernel-runner',
  effect: 'read',
  input: z.object({ path: z.string(), revision: z.string().optional() }),
  output: z.object({}),
});

/** A notebook's file. Its parts are JSON text, so that numbers keep their digits. */
export interface NotebookChange {
  path: string;
  revision: string;
  updated_by?: string;
  via?: string;
  /** All but the cells. */
  head: string;
  /** A number is the index that an unchanged cell had in the change before. */
  cells: (string | number)[];
}

/** A cell that is waiting or running, whose outputs the file does not have yet. */
export interface CellProgress {
  job_id: string;
  index: number;
  state: 'waiting' | 'running' | 'ended';
  /** How many of the outputs already sent for this job and index are still valid. */
  kept: number;
  /** Those that follow them, as JSON text. */
  outputs: string[];
}

/** An error does not end the stream, since the notebook may be mended or restored. */
export type NotebookEvent =
  { error: ErrorBody } | { file?: NotebookChange; progress: CellProgress[]; jobs: JobSummary[] };
