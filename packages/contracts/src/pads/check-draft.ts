import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { ValidationResult } from './entities.ts';
import { Id } from './inputs.ts';
import { Language } from './languages.ts';

/** Checks text as if it were a cell of the pad, and stores nothing. */
export const checkDraft = defineOperation({
  name: 'check_draft',
  service: 'scratch-store',
  effect: 'read',
  input: z.object({
    scratch_id: Id,
    language: Language,
    content: z.string(),
    /** A reference, or a schema's JSON text, in which numbers keep their digits. */
    json_schema: z.string().optional(),
  }),
  output: ValidationResult.omit({ cell_id: true, cell_index: true }),
});
