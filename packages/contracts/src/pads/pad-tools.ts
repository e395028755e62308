import { z } from 'zod';
import { authorFields } from '../author.ts';
import { permanent } from '../items/items.ts';
import { byOffset, byPlace } from '../replies/paging.ts';
import { briefRead, briefWrite } from './brief.ts';
import { defineScratchTool, padOf } from './define.ts';
import { Backlink, Outline, Pad, PadLink, SearchHit, ValidationResult } from './entities.ts';
import {
  CellInput,
  cellSelection,
  changeFilters,
  evictedAt,
  Id,
  limitUpTo,
  MetadataChanges,
  MetadataInput,
  padFilters,
  paging,
  Tags,
  writeOptions,
} from './inputs.ts';
import { byCells } from './paging.ts';

export const scratchCreate = defineScratchTool({
  name: 'scratch_create',
  effect: 'write',
  description:
    'Create a pad: lasting, searchable notes in typed cells. Give a title and description. ' +
    'Consult scratch_namespace_list first. Reuse one namespace per project, with a consistent prefix: "proj-billing". ' +
    'Never overwrites. To reset a pad, scratch_delete it first.',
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
  brief: briefWrite,
  itemOf: padOf,
});

export const scratchRead = defineScratchTool({
  name: 'scratch_read',
  effect: 'read',
  description:
    "Read a pad's cells: all, or by cell_ids, indices (from 0) or tags. " +
    'line_start, line_end (from 1, inclusive) and max_chars cut each cell. ' +
    'offset skips cells, and char_offset characters of the first. For a large pad, start with scratch_list_cells.',
  input: z.strictObject({
    scratch_id: Id,
    ...cellSelection,
    ...padFilters,
    include_metadata: z.boolean().default(true),
    include_links: z.boolean().optional().describe('Resolve [[Title]] and relative links; list backlinks'),
    line_start: z.int().min(1).optional(),
    line_end: z.int().min(1).optional(),
    max_chars: z.int().min(0).optional(),
    offset: paging.offset,
    char_offset: paging.offset,
    expected_revision: z.int().optional().describe('With char_offset: that of the earlier parts'),
  }),
  output: z.object({
    scratchpad: Pad,
    links: z.array(PadLink).optional(),
    backlinks: z.array(Backlink).optional(),
    warnings: z.array(z.string()).optional(),
  }),
  paging: byCells,
  brief: briefRead,
  itemOf: padOf,
});

export const scratchUpdate = defineScratchTool({
  name: 'scratch_update',
  effect: 'destroy',
  description:
    "Merge into a pad's metadata: retitle, retag or move it to another namespace. remove names keys to drop.",
  input: z.strictObject({
    scratch_id: Id,
    metadata: MetadataChanges.optional(),
    remove: z.array(z.string()).optional(),
    add_tags: Tags.optional(),
    remove_tags: Tags.optional(),
  }),
  output: z.object({ scratchpad: Outline }),
  brief: briefRead,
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
    'List pads with title and description. tags match the pad or its cells; since and author are as in list_work. ' +
    'detailed adds namespace, tags and updated_at. To find a topic, use scratch_search.',
  input: z.strictObject({
    ...padFilters,
    ...changeFilters,
    sort: z.enum(['id', 'updated']).optional(),
    ...paging,
    detailed: z.boolean().default(false),
  }),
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
    warnings: z.array(z.string()).optional(),
  }),
  paging: byPlace('scratchpads', 'offset', 'next_offset'),
  byAuthor: 'scratchpads',
});

export const scratchListTags = defineScratchTool({
  name: 'scratch_list_tags',
  effect: 'read',
  description: 'List the tags in use on pads and on cells.',
  input: z.strictObject({ namespaces: padFilters.namespaces }),
  output: z.object({ scratchpad_tags: z.array(z.string()), cell_tags: z.array(z.string()) }),
  paging: byOffset('scratchpad_tags', 'cell_tags'),
});

const SearchMode = z.enum(['hybrid', 'semantic', 'keyword', 'exact', 'regex']);

export const scratchSearch = defineScratchTool({
  name: 'scratch_search',
  effect: 'read',
  description:
    'Find cells and pads by meaning and words, best first, up to 50. exact and regex (RE2) grep instead: every ' +
    'matching line, in pages of up to 500; case counts, unless a regex has (?i). ' +
    "A null cell_id means the pad's title, description or summary.",
  input: z.strictObject({
    query: z.string().refine((query) => query.trim() !== '', 'must not be blank'),
    ...padFilters,
    ...changeFilters,
    limit: limitUpTo(500),
    offset: paging.offset,
    mode: SearchMode.default('hybrid'),
  }),
  output: z.object({
    hits: z.array(SearchHit),
    embedder: z.string(),
    mode: SearchMode,
    next_offset: z.int().optional(),
    pending: z.int().optional(),
    warnings: z.array(z.string()).optional(),
  }),
  paging: byPlace('hits', 'offset', 'next_offset'),
  byAuthor: 'hits',
});
