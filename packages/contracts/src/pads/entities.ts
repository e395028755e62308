import { z } from 'zod';
import { authorFields } from '../author.ts';
import { ItemKind } from '../items/names.ts';
import { FreeObject } from '../json.ts';

const Strings = z.array(z.string());

export const CellOutline = z.object({
  cell_id: z.string(),
  index: z.int(),
  language: z.string(),
  validate: z.boolean(),
  tags: Strings.optional(),
  metadata: FreeObject.optional(),
  revision: z.int(),
  ...authorFields,
});
export type CellOutline = z.output<typeof CellOutline>;

export const Cell = CellOutline.extend({
  content: z.string(),
  json_schema: z.union([FreeObject, z.string()]).optional(),
  truncated: z.boolean().optional(),
  total_lines: z.int().optional(),
});
export type Cell = z.output<typeof Cell>;

export const Outline = z.object({
  scratch_id: z.string(),
  namespace: z.string(),
  title: z.string().optional(),
  description: z.string().optional(),
  summary: z.string().optional(),
  tags: Strings,
  cell_tags: Strings,
  cell_count: z.int(),
  cells: z.array(CellOutline),
  metadata: FreeObject.optional(),
  created_at: z.string(),
  updated_at: z.string(),
  ...authorFields,
});
export type Outline = z.output<typeof Outline>;

export const Pad = Outline.extend({ cells: z.array(Cell) });

export const PadLink = z.object({
  target: z.string().describe('As written'),
  cell_id: z.string().nullable().describe('The first cell that has it, or null for the metadata'),
  embed: z.literal(true).optional(),
  status: z.enum(['found', 'missing', 'unknown']).describe('unknown: a service could not be asked'),
  kind: ItemKind.optional(),
  id: z.string().optional().describe('A scratch_id, a diagramId or a path'),
  title: z.string().optional(),
  heading: z.string().optional(),
  evicted: z.literal(true).optional(),
});
export type PadLink = z.output<typeof PadLink>;

export const Backlink = z.object({
  scratch_id: z.string(),
  title: z.string().optional(),
  namespace: z.string(),
});
export type Backlink = z.output<typeof Backlink>;

export const SchemaEntry = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  schema: FreeObject,
});
export type SchemaEntry = z.output<typeof SchemaEntry>;

const SCHEMA_URI = /^scratchpad:\/\/(?:pads\/([^/]*)\/)?schemas\/(.*)$/s;

/** The name or id in a reference to a shared schema, and the pad that has it, if that is named. */
export function schemaReferenceIn(text: string): { pad?: string; key: string } | undefined {
  const [, pad, key] = SCHEMA_URI.exec(text) ?? [];
  return key === undefined ? undefined : { pad, key };
}

/** Whether a cell's `json_schema` text points to a shared schema, in place of holding one. */
export function isSchemaReference(text: string): boolean {
  return SCHEMA_URI.test(text);
}

/** Schema ids are UUIDs, compared in this form: ignoring case and hyphens. */
export function bareSchemaId(id: string): string {
  return id.replaceAll('-', '').toLowerCase();
}

/** Looks a key up as an id, then as a name. */
export function findSchema<Entry extends SchemaEntry>(
  entries: readonly Entry[],
  key: string,
): Entry | undefined {
  const bare = bareSchemaId(key);
  return entries.find(({ id }) => bareSchemaId(id) === bare) ?? entries.find(({ name }) => name === key);
}

export const Finding = z.object({
  message: z.string(),
  code: z.string().optional(),
  details: z
    .object({
      line: z.int().optional(),
      column: z.int().optional(),
      path: z.array(z.union([z.string(), z.number()])).optional(),
    })
    .optional(),
});
export type Finding = z.output<typeof Finding>;

export const ValidationResult = z.object({
  cell_id: z.string(),
  cell_index: z.int(),
  language: z.string(),
  valid: z.boolean().describe('No error was found'),
  checked: z.boolean().describe('If false, valid proves nothing; details.reason says why'),
  errors: z.array(Finding),
  warnings: z.array(Finding),
  details: z.object({
    schema_applied: z.boolean().optional(),
    schema_valid: z.boolean().optional(),
    schema_ref: z.string().optional(),
    reason: z.string().optional(),
    timeout: z.boolean().optional(),
  }),
});
export type ValidationResult = z.output<typeof ValidationResult>;

export const SearchHit = z.object({
  scratch_id: z.string(),
  cell_id: z.string().nullable(),
  title: z.string().optional(),
  namespace: z.string(),
  tags: Strings,
  updated_at: z.string(),
  score: z.number(),
  line: z.int().optional(),
  snippet: z.string(),
  truncated: z.literal(true).optional(),
});
export type SearchHit = z.output<typeof SearchHit>;
