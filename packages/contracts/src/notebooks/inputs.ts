import { z } from 'zod';
import { FreeObject, isJsonObject, type JsonObject, TextOrEmpty } from '../json.ts';

export const Path = z.string();
export const Index = z.int().min(0);
export const Seconds = z.number().positive();
export const Mode = z.enum(['sync', 'async']).default('sync');
export const Encoding = z.enum(['utf8', 'base64']).default('utf8');

/** Text is passed on unparsed, since parsing here would turn `1.0` into `1` and round huge integers. */
export const ObjectOrText = z
  .unknown()
  .refine((value) => typeof value === 'string' || isJsonObject(value), 'expected an object, or its JSON text')
  .meta({ anyOf: [{ type: 'object' }, { type: 'string' }] }) as z.ZodType<
  JsonObject | string,
  JsonObject | string
>;

const cellFields = {
  cell_type: z.enum(['code', 'markdown', 'raw']).optional(),
  tags: z.array(z.string()).optional(),
  metadata: FreeObject.optional(),
};

/** Models that know nbformat send a list of lines. */
const Source = z.preprocess(
  (source: string) =>
    Array.isArray(source) && source.every((line) => typeof line === 'string') ? source.join('') : source,
  TextOrEmpty,
);

export const NewCell = z.strictObject({ source: Source, ...cellFields });
export type NewCell = z.output<typeof NewCell>;

export const CellOperation = z.strictObject({
  op: z.enum([
    'insert',
    'replace',
    'edit',
    'delete',
    'move',
    'set_type',
    'set_tags',
    'set_metadata',
    'clear_outputs',
  ]),
  cell_id: z.string().optional(),
  index: Index.optional(),
  source: Source.optional(),
  ...cellFields,
  old_string: z.string().optional(),
  new_string: TextOrEmpty.optional(),
  replace_all: z.boolean().optional(),
  to_index: Index.optional(),
});
export type CellOperation = z.output<typeof CellOperation>;

export const runOptions = {
  timeout: Seconds.default(600),
  inputs: z.array(z.string()).optional(),
  mode: Mode,
};
