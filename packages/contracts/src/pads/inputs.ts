import { z } from 'zod';
import { FreeObject, isJsonObject, type JsonObject } from '../json.ts';
import { Since } from '../workbench/times.ts';
import { Language } from './languages.ts';

export const Id = z.string().refine((id) => /^[A-Za-z0-9_-]{1,128}$/.test(id), {
  message: 'must be 1 to 128 letters, digits, "_" or "-"',
  params: { code: 'INVALID_ID' },
});

export const MAX_LABEL_LENGTH = 1024;

/** A tag, namespace or schema name. */
export const Label = z
  .string()
  .trim()
  .refine((label) => label !== '', 'must not be blank')
  .refine((label) => label.length <= MAX_LABEL_LENGTH, `must have at most ${MAX_LABEL_LENGTH} characters`);

/** A lone string is a list as people type it. In an array, a tag may hold commas. */
function listOfTags(tags: string | string[]): string[] {
  return typeof tags === 'string' ? tags.split(',').filter((tag) => tag.trim() !== '') : tags;
}

export const Tags = z.preprocess(listOfTags, z.array(Label)).transform((tags) => [...new Set(tags)]);

const Prose = z.string().trim();

export const MetadataInput = z.looseObject({
  title: Prose.optional().describe('Short label'),
  description: Prose.optional().describe('A sentence or two, shown in listings'),
  summary: Prose.optional().describe('Fuller synopsis, used by search'),
  namespace: Label.optional().describe('Defaults to "default"'),
  tags: Tags.optional(),
  schemas: FreeObject.optional().describe('Shared JSON Schemas by name'),
});

export const MetadataChanges = z.looseObject({
  title: Prose.optional(),
  description: Prose.optional(),
  summary: Prose.optional(),
  namespace: Label.optional(),
  tags: Tags.optional(),
  schemas: FreeObject.optional(),
});

const SchemaOrReference = z
  .unknown()
  .refine((value) => typeof value === 'string' || isJsonObject(value), 'expected a schema object or a string')
  .meta({ anyOf: [{ type: 'object' }, { type: 'string' }] }) as z.ZodType<
  JsonObject | string,
  JsonObject | string
>;

export const CellInput = z.strictObject({
  language: Language.describe('md, txt, json, yaml, py, ts, sh, …'),
  content: z.string(),
  cell_id: Id.optional(),
  validate: z.boolean().default(false).describe('Check it and report; stored either way'),
  json_schema: SchemaOrReference.optional().describe(
    'For json/yaml: a schema, or "scratchpad://schemas/<name or id>"',
  ),
  tags: Tags.optional(),
  metadata: z
    .looseObject({
      description: z.string().optional(),
      tags: Tags.optional(),
    })
    .optional(),
});
export type CellInput = z.output<typeof CellInput>;

export const rejectInvalid = z.boolean().default(false);

export const writeOptions = {
  reject_invalid: rejectInvalid,
  include_cells: z.boolean().default(false).describe('Outline all cells, not only those written'),
};

export const cellAddress = { cell_id: Id.optional(), index: z.int().optional() };

export const expectedRevision = { expected_revision: z.int().optional() };

/** Picks one of the evicted pads that have had an id, by the time that `scratch_history` gives. */
export const evictedAt = { evicted_at: z.string().optional() };

export const cellSelection = { cell_ids: z.array(Id).optional(), indices: z.array(z.int()).optional() };

export const padFilters = { namespaces: z.array(Label).optional(), tags: Tags.optional() };

/** Both go by a pad's last change. */
export const changeFilters = { since: Since.optional(), author: z.string().optional() };

/** How many hits a search gives. A number out of range is brought into it. */
export function limitUpTo(most: number): z.ZodPipe<z.ZodDefault<z.ZodInt>, z.ZodTransform<number, number>> {
  return z
    .int()
    .default(10)
    .transform((limit) => Math.min(most, Math.max(1, limit)));
}

export const paging = { limit: z.int().min(0).default(200), offset: z.int().min(0).default(0) };
