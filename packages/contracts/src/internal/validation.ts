import { z } from 'zod';
import { FreeObject } from '../json.ts';
import { defineOperation } from '../operation.ts';
import { SchemaEntry, ValidationResult } from '../pads/entities.ts';

const CellToCheck = z.object({
  cell_id: z.string(),
  cell_index: z.int(),
  language: z.string(),
  content: z.string(),
  /** A schema, its JSON text, or a `scratchpad://schemas/` reference. */
  json_schema: z.union([FreeObject, z.string()]).optional(),
});
export type CellToCheck = z.output<typeof CellToCheck>;

/** A shared schema of the cells' own pad, or of the other `pad` that has it. */
const SharedSchema = SchemaEntry.extend({ pad: z.string().optional() });
export type SharedSchema = z.output<typeof SharedSchema>;

/** One result for each cell, in order. A cell not finished in time says `details.timeout`. */
export const checkCells = defineOperation({
  name: 'check_cells',
  service: 'validation',
  effect: 'read',
  input: z.object({ cells: z.array(CellToCheck), schemas: z.array(SharedSchema), timeout_ms: z.number() }),
  output: z.object({ results: z.array(ValidationResult) }),
});

/** For each schema, why it is no valid definition, or null. Fails with `VALIDATION_TIMEOUT`. */
export const checkSchemas = defineOperation({
  name: 'check_schemas',
  service: 'validation',
  effect: 'read',
  input: z.object({ schemas: z.array(FreeObject), timeout_ms: z.number() }),
  output: z.object({ problems: z.array(z.string().nullable()) }),
});

/** The result for a cell that could not be judged: no errors, not `checked`, and a warning that says why. */
export function unchecked(
  { cell_id, cell_index, language }: Pick<CellToCheck, 'cell_id' | 'cell_index' | 'language'>,
  code: 'VALIDATION_SKIPPED' | 'VALIDATION_TIMEOUT',
  reason: string,
): ValidationResult {
  const details = code === 'VALIDATION_TIMEOUT' ? { reason, timeout: true } : { reason };
  return {
    cell_id,
    cell_index,
    language,
    valid: true,
    checked: false,
    errors: [],
    warnings: [{ code, message: reason }],
    details,
  };
}
