import { z } from 'zod';
import { authorFields } from '../author.ts';
import { permanent } from '../items/items.ts';
import { byOffset, byPlace } from '../replies/paging.ts';
import { defineScratchTool, padOf } from './define.ts';
import { Outline, Pad, SearchHit, ValidationResult } from './entities.ts';
import {
  CellInput,
  cellSelection,
  evictedAt,
  Id,
  MetadataChanges,
  MetadataInput,
  padFilters,
  paging,
  writeOptions,
} from './inputs.ts';
import { byCells } from './paging.ts';

export const scratchCreate = defineScratchTool({
  name: 'scratch_create',
  effect: 'write',
  description:
    'Create a pad: durable, searchable notes made of typed cells, kept apart from project files. ' +
    'Consult scratch_namespace_list first and reuse one stable namespace per project; name a new one with a ' +
    'consistent, readable prefix, such as "proj-billing". Give metadata a title, a description and a summary. ' +
    'Never overwrites: to reset a pad, delete it first.',
  input: z.strictObject({
    scratch_id: Id.optional().describe('Letters, digits, _ and -; generated if omitted'),
    metadata: MetadataInput.optional(),
    cells: z.array(CellInput).optional(),
    ...writeOptions,
  }),
  output: z.object({
    scratchpad: Outline,
    validation: z.array(ValidationResult).optional(),
    evicted_scratchpads: z.array(z.string()).optional(),
    warnings: z.array(z.string()).optional(),
  }),
  itemOf: padOf,
});

export const scratchRead = defineScratchTool({
  name: 'scratch_read',
  effect: 'read',
  description:
    "Read a pad's cells: all, or those picked by cell_ids, indices (from 0) or tags. " +
    'line_start and line_end (from 1, inclusive) and max_chars cut each cell; a cut one has truncated:true. ' +
    'offset skips cells, and char_offset characters of the first. For a large pad, start with scratch_list_cells.',
  input: z.strictObject({
    scratch_id: Id,
    ...cellSelection,
    ...padFilters,
    include_metadata: z.boolean().default(true),
    line_start: z.int().min(1).optional(),
    line_end: z.int().min(1).optional(),
    max_chars: z.int().min(0).optional(),
    offset: paging.offset,
    char_offset: paging.offset,
    expected_revision: z.int().optional().describe('With char_offset: that of the earlier parts'),
  }),
  output: z.object({ scratchpad: Pad }),
  paging: byCells,
  itemOf: padOf,
});

export const scratchUpdate = defineScratchTool({
  name: 'scratch_update',
  effect: 'destroy',
  description:
    "Merge into a pad's metadata: retitle, retag or move it to another namespace. remove names keys to drop. " +
    'scratch_create explains the keys.',
  input: z.strictObject({
    scratch_id: Id,
    metadata: MetadataChanges.optional(),
    remove: z.array(z.string()).optional(),
  }),
  output: z.object({ scratchpad: Outline }),
});

export const scratchDelete = defineScratchTool({
  name: 'scratch_delete',
  effect: 'destroy',
  description: 'Move a pad to the trash, or erase it with permanent. evicted_at picks an evicted one.',
  input: z.strictObject({ scratch_id: Id, ...evictedAt, ...permanent }),
  output: z.object({
    scratch_id: z.string(),
    deleted: z.boolean(),
    warnings: z.array(z.string()).optional(),
  }),
});

export const scratchList = defineScratchTool({
  name: 'scratch_list',
  effect: 'read',
  description:
    'List pads by id, with title and description. tags match the pad or any of its cells. ' +
    'detailed adds namespace, tags and updated_at. To find a topic, use scratch_search.',
  input: z.strictObject({ ...padFilters, ...paging, detailed: z.boolean().default(false) }),
  output: z.object({
    scratchpads: z.array(
      z.object({
        scratch_id: z.string(),
        title: z.string().nullable(),
        description: z.string().nullable(),
        cell_count: z.int(),
        namespace: z.string().optional(),
        tags: z.array(z.string()).optional(),
        updated_at: z.string().optional(),
        ...authorFields,
      }),
    ),
    total: z.int(),
    next_offset: z.int().optional(),
  }),
  paging: byPlace('scratchpads', 'offset', 'next_offset'),
});

export const scratchListTags = defineScratchTool({
  name: 'scratch_list_tags',
  effect: 'read',
  description: 'List the tags in use on pads and on cells.',
  input: z.strictObject({ namespaces: padFilters.namespaces }),
  output: z.object({ scratchpad_tags: z.array(z.string()), cell_tags: z.array(z.string()) }),
  paging: byOffset('scratchpad_tags', 'cell_tags'),
});

const SearchMode = z.enum(['hybrid', 'semantic', 'keyword']);

export const scratchSearch = defineScratchTool({
  name: 'scratch_search',
  effect: 'read',
  description:
    'Find cells and pads by meaning and by exact words (identifiers, error codes), best first. ' +
    "A hit with a null cell_id matched the pad's title, description or summary. Read a hit with scratch_read.",
  input: z.strictObject({
    query: z.string().refine((query) => query.trim() !== '', 'must not be blank'),
    ...padFilters,
    limit: z
      .int()
      .default(10)
      .describe('1 to 50')
      .transform((limit) => Math.min(50, Math.max(1, limit))),
    mode: SearchMode.default('hybrid'),
  }),
  output: z.object({
    hits: z.array(SearchHit),
    embedder: z.string(),
    mode: SearchMode,
    pending: z.int().optional(),
    warnings: z.array(z.string()).optional(),
  }),
  paging: byOffset('hits'),
});
