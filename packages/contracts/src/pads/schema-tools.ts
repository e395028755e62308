import { z } from 'zod';
import { FreeObject } from '../json.ts';
import { byOffset } from '../replies/paging.ts';
import { defineScratchTool } from './define.ts';
import { SchemaEntry } from './entities.ts';
import { Id, Label } from './inputs.ts';

export const scratchListSchemas = defineScratchTool({
  name: 'scratch_list_schemas',
  effect: 'read',
  description: "List a pad's shared JSON Schemas.",
  input: z.strictObject({ scratch_id: Id }),
  output: z.object({ scratch_id: z.string(), schemas: z.array(SchemaEntry) }),
  paging: byOffset('schemas'),
});

export const scratchGetSchema = defineScratchTool({
  name: 'scratch_get_schema',
  effect: 'read',
  description: "Get one of a pad's shared JSON Schemas; schema_id is its id or name.",
  input: z.strictObject({ scratch_id: Id, schema_id: Label }),
  output: z.object({ schema: SchemaEntry }),
});

export const scratchUpsertSchema = defineScratchTool({
  name: 'scratch_upsert_schema',
  effect: 'destroy',
  description:
    'Add a shared JSON Schema to a pad, or update the one with that id or name. ' +
    'Cells and $ref use it as "scratchpad://schemas/<name or id>"; other pads as ' +
    '"scratchpad://pads/<scratch_id>/schemas/<name>".',
  input: z.strictObject({
    scratch_id: Id,
    schema: z.strictObject({
      schema: FreeObject,
      id: z.string().optional().describe('A UUID'),
      name: Label.optional(),
      description: z.string().default(''),
    }),
  }),
  output: z.object({ schema: SchemaEntry }),
});
