import { z } from 'zod';
import { isFields } from './json/value.ts';
import { isJsonMime } from './notebook.ts';

const Multiline = z.union([z.string(), z.array(z.string())], 'expected text or a list of lines');
const AnyObject = z.custom(isFields, 'expected an object');
const Count = z.int().min(0).nullable();

/** The least that reading and editing rely on. Files in the wild break the rest of the format freely. */
export const ReadableNotebook = z.object({
  metadata: AnyObject.optional(),
  nbformat_minor: z.int().optional(),
  cells: z.array(
    z.object({
      cell_type: z.string(),
      id: z.string().optional(),
      source: Multiline.optional(),
      metadata: AnyObject.optional(),
      outputs: z.array(z.object({ output_type: z.string() })).optional(),
    }),
  ),
});

const Bundle = z
  .record(z.string(), z.unknown())
  .refine(
    (bundle) =>
      Object.entries(bundle).every(([mime, value]) => isJsonMime(mime) || Multiline.safeParse(value).success),
    'expected text for every type but JSON',
  );

const ValidOutput = z.discriminatedUnion('output_type', [
  z.strictObject({ output_type: z.literal('stream'), name: z.string(), text: Multiline }),
  z.strictObject({ output_type: z.literal('display_data'), data: Bundle, metadata: AnyObject }),
  z.strictObject({
    output_type: z.literal('execute_result'),
    data: Bundle,
    metadata: AnyObject,
    execution_count: Count,
  }),
  z.strictObject({
    output_type: z.literal('error'),
    ename: z.string(),
    evalue: z.string(),
    traceback: z.array(z.string()),
  }),
]);

export const ValidCellMetadata = z.object({
  tags: z
    .array(z.string().regex(/^[^,]+$/, 'a tag cannot be empty or hold a comma'))
    .refine((tags) => new Set(tags).size === tags.length, 'a tag is repeated')
    .optional(),
  name: z.string().regex(/^.+$/, 'expected one line of text').optional(),
  format: z.string().optional(),
  collapsed: z.boolean().optional(),
  scrolled: z.literal([true, false, 'auto']).optional(),
  jupyter: AnyObject.optional(),
  execution: z.record(z.string(), z.string()).optional(),
});

export const ValidMetadata = z.object({
  kernelspec: z.object({ name: z.string(), display_name: z.string() }).optional(),
  language_info: z
    .object({
      name: z.string(),
      codemirror_mode: z.union([z.string(), AnyObject]).optional(),
      file_extension: z.string().optional(),
      mimetype: z.string().optional(),
      pygments_lexer: z.string().optional(),
    })
    .optional(),
  orig_nbformat: z.int().min(1).optional(),
  title: z.string().optional(),
  authors: z.array(z.unknown()).optional(),
});

const common = {
  id: z
    .string()
    .regex(/^[\w-]{1,64}$/, 'expected 1 to 64 letters, digits, "_" or "-"')
    .optional(),
  metadata: ValidCellMetadata,
  source: Multiline,
};

/** What `nbformat.validate` asks of a cell. Everything that a caller supplies must pass. */
export const ValidCell = z.discriminatedUnion('cell_type', [
  z.strictObject({
    ...common,
    cell_type: z.literal('code'),
    outputs: z.array(ValidOutput),
    execution_count: Count,
  }),
  z.strictObject({
    ...common,
    cell_type: z.literal(['markdown', 'raw']),
    attachments: z.record(z.string(), Bundle).optional(),
  }),
]);

/** Where and how a value breaks a schema, as in `cells[2].source: expected text`. */
export function firstProblem(
  schema: z.ZodType,
  value: unknown,
  at: readonly PropertyKey[] = [],
): string | undefined {
  const issue = schema.safeParse(value).error?.issues[0];
  if (!issue) return undefined;
  const problem = issue.message.replace(/^Invalid input: /, '');
  return `${z.core.toDotPath([...at, ...issue.path]).slice(0, 200)}: ${problem.slice(0, 200)}`;
}
