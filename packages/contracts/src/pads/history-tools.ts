import { z } from 'zod';
import { defineScratchTool } from './define.ts';
import { Outline } from './entities.ts';
import { Id } from './inputs.ts';

export const scratchHistory = defineScratchTool({
  name: 'scratch_history',
  effect: 'read',
  description:
    "List earlier versions of a pad's cells, or of one cell, newest first. Each is the cell as it was before " +
    'that change. With no scratch_id, list the evicted pads that can still be restored.',
  input: z.strictObject({ scratch_id: Id.optional(), cell_id: Id.optional() }),
  output: z.object({
    scratch_id: z.string().optional(),
    revisions: z
      .array(
        z.object({
          revision: z.int(),
          cell_id: z.string(),
          change: z.enum(['replaced', 'edited', 'deleted', 'restored']),
          at: z.string(),
          preview: z.string(),
        }),
      )
      .optional(),
    evicted: z
      .array(
        z.object({
          scratch_id: z.string(),
          title: z.string().nullable(),
          namespace: z.string(),
          cell_count: z.int(),
          evicted_at: z.string(),
        }),
      )
      .optional(),
  }),
});

export const scratchRestore = defineScratchTool({
  name: 'scratch_restore',
  effect: 'destroy',
  description:
    'Bring back a replaced or deleted cell by its revision from scratch_history, as a new change. ' +
    'With no revision, bring back an evicted pad.',
  input: z.strictObject({ scratch_id: Id, revision: z.int().optional() }),
  output: z.object({
    scratchpad: Outline,
    cell_id: z.string().optional(),
    index: z.int().optional(),
    evicted_scratchpads: z.array(z.string()).optional(),
  }),
});
