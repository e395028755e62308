import { z } from 'zod';
import { byOffset, byPlace } from '../replies/paging.ts';
import { briefWrite } from './brief.ts';
import { defineScratchTool } from './define.ts';
import { CellOutline, Outline, ValidationResult } from './entities.ts';
import {
  CellInput,
  cellAddress,
  cellSelection,
  expectedRevision,
  Id,
  padFilters,
  paging,
  rejectInvalid,
  writeOptions,
} from './inputs.ts';

const CellWritten = z.object({
  scratchpad: Outline,
  cell_id: z.string(),
  index: z.int(),
  validation: z.array(ValidationResult).optional(),
});

export const scratchAppendCell = defineScratchTool({
  name: 'scratch_append_cell',
  effect: 'write',
  description: 'Add a cell to a pad, last or at index. One topic per cell searches best.',
  input: z.strictObject({ scratch_id: Id, cell: CellInput, index: cellAddress.index, ...writeOptions }),
  output: CellWritten,
  brief: briefWrite,
});

export const scratchReplaceCell = defineScratchTool({
  name: 'scratch_replace_cell',
  effect: 'destroy',
  description:
    'Replace the cell named by cell_id or index; new_index also moves it. It keeps its id, and its tags and ' +
    'metadata unless given. CONFLICT if someone else changed it since you read it, or its revision is not ' +
    'expected_revision. For a small change, use scratch_edit_cell.',
  input: z.strictObject({
    scratch_id: Id,
    cell: CellInput,
    ...cellAddress,
    new_index: z.int().optional(),
    ...expectedRevision,
    ...writeOptions,
  }),
  output: CellWritten,
  brief: briefWrite,
});

export const scratchEditCell = defineScratchTool({
  name: 'scratch_edit_cell',
  effect: 'destroy',
  description:
    'Replace text inside the cell named by cell_id or index. old_string must match exactly once, unless replace_all.',
  input: z.strictObject({
    scratch_id: Id,
    ...cellAddress,
    old_string: z.string().refine((text) => text !== '', 'must not be empty'),
    new_string: z.string(),
    replace_all: z.boolean().default(false),
    ...expectedRevision,
    reject_invalid: rejectInvalid,
  }),
  output: CellWritten,
  brief: briefWrite,
});

export const scratchDeleteCell = defineScratchTool({
  name: 'scratch_delete_cell',
  effect: 'destroy',
  description: 'Remove the cell named by cell_id or index; later cells move up. scratch_history keeps it.',
  input: z.strictObject({ scratch_id: Id, ...cellAddress, ...expectedRevision }),
  output: z.object({ scratch_id: z.string(), cell_id: z.string(), cell_count: z.int() }),
});

export const scratchListCells = defineScratchTool({
  name: 'scratch_list_cells',
  effect: 'read',
  description: "List a pad's cells with their size and first 80 characters.",
  input: z.strictObject({ scratch_id: Id, ...cellSelection, ...padFilters, ...paging }),
  output: z.object({
    scratch_id: z.string(),
    cells: z.array(
      CellOutline.omit({ validate: true }).extend({ content_bytes: z.int(), preview: z.string() }),
    ),
    total: z.int(),
    next_offset: z.int().optional(),
  }),
  paging: byPlace('cells', 'offset', 'next_offset'),
});

export const scratchValidate = defineScratchTool({
  name: 'scratch_validate',
  effect: 'read',
  description:
    "Check the syntax of a pad's cells (all by default), and json and yaml cells against their schemas. " +
    'Errors give line and column. Code is parsed, never run.',
  input: z.strictObject({ scratch_id: Id, ...cellSelection }),
  output: z.object({ scratch_id: z.string(), results: z.array(ValidationResult) }),
  paging: byOffset('results'),
});
