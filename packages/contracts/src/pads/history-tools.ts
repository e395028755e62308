import { z } from 'zod';
import { authorFields } from '../author.ts';
import { FreeObject } from '../json.ts';
import { defineScratchTool, padOf } from './define.ts';
import { Cell, Outline } from './entities.ts';
import { evictedAt, Id, paging } from './inputs.ts';
import { byHistory } from './paging.ts';

/** A change, with what was there before it. `updated_by` made the change, and `written_by` what it displaced. */
const Revision = z.object({
  revision: z.int(),
  /** Null for the pad's metadata. */
  cell_id: z.string().nullable(),
  change: z.enum(['replaced', 'edited', 'deleted', 'restored', 'updated']),
  at: z.string(),
  ...authorFields,
  written_by: z.string().optional(),
  written_via: z.string().optional(),
  preview: z.string(),
  // Only in a revision that was asked for by its number.
  index: z.int().optional(),
  language: z.string().optional(),
  validate: z.boolean().optional(),
  json_schema: Cell.shape.json_schema,
  content: z.string().optional(),
  truncated: z.boolean().optional(),
  tags: z.array(z.string()).optional(),
  metadata: FreeObject.optional(),
});

export const scratchHistory = defineScratchTool({
  name: 'scratch_history',
  effect: 'read',
  description:
    "List changes to a pad's cells and metadata, newest first, with author and what was there before. " +
    'revision gives that earlier version whole. With no scratch_id, list evicted pads.',
  input: z.strictObject({
    scratch_id: Id.optional(),
    cell_id: Id.optional(),
    revision: z.int().optional(),
    limit: z.int().min(0).default(1024),
    offset: paging.offset,
    char_offset: paging.offset,
  }),
  output: z.object({
    scratch_id: z.string().optional(),
    revisions: z.array(Revision).optional(),
    total: z.int(),
    next_offset: z.int().optional(),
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
  paging: byHistory,
});

export const scratchRestore = defineScratchTool({
  name: 'scratch_restore',
  effect: 'destroy',
  description:
    'Bring back a cell or metadata by its revision from scratch_history, as a new change. ' +
    'With no revision, bring back an evicted pad, as new_id if its id is taken.',
  input: z.strictObject({
    scratch_id: Id,
    revision: z.int().optional(),
    new_id: Id.optional(),
    ...evictedAt,
  }),
  output: z.object({
    scratchpad: Outline,
    cell_id: z.string().optional(),
    index: z.int().optional(),
    evicted_scratchpads: z.array(z.string()).optional(),
  }),
  itemOf: padOf,
});
