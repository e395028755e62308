import { z } from 'zod';
import { permanent } from '../items/items.ts';
import { byOffset } from '../replies/paging.ts';
import { defineScratchTool } from './define.ts';
import { Label } from './inputs.ts';

export const scratchNamespaceList = defineScratchTool({
  name: 'scratch_namespace_list',
  effect: 'read',
  description: 'List namespaces and their pad counts. Reuse one when you create a pad.',
  input: z.strictObject({}),
  output: z.object({
    namespaces: z.array(
      z.object({ namespace: z.string(), scratchpad_count: z.int(), evicted_count: z.int().optional() }),
    ),
  }),
  paging: byOffset('namespaces'),
});

export const scratchNamespaceCreate = defineScratchTool({
  name: 'scratch_namespace_create',
  effect: 'write',
  description: 'Register an empty namespace. So does creating a pad in it.',
  input: z.strictObject({ namespace: Label }),
  output: z.object({ namespace: z.string(), created: z.boolean() }),
});

export const scratchNamespaceRename = defineScratchTool({
  name: 'scratch_namespace_rename',
  effect: 'destroy',
  description: 'Rename a namespace, taking its pads along. The new name must be free.',
  input: z.strictObject({
    old_namespace: Label,
    new_namespace: Label,
    migrate_scratchpads: z.boolean().default(true),
  }),
  output: z.object({ namespace: z.string(), migrated_count: z.int() }),
});

export const scratchNamespaceDelete = defineScratchTool({
  name: 'scratch_namespace_delete',
  effect: 'destroy',
  description:
    'Delete a namespace. One that holds pads needs delete_scratchpads, which moves them to the trash, evicted ones too.',
  input: z.strictObject({ namespace: Label, delete_scratchpads: z.boolean().default(false), ...permanent }),
  output: z.object({
    deleted: z.boolean(),
    removed_scratchpads: z.int(),
    removed_evicted: z.int().optional(),
    warnings: z.array(z.string()).optional(),
  }),
});
