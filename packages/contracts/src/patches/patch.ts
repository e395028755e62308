import { z } from 'zod';
import { FreeObject, isJsonObject, type JsonObject } from '../json.ts';

const MAX_NOTE_SOURCE = 200_000;
const params = { code: 'PATCH_VALIDATION_FAILED' };

const Id = z.string().trim().min(1).max(256);
const Changes = FreeObject.refine(
  (changes) => !isJsonObject(changes) || Object.keys(changes).length > 0,
  'expected at least one field',
);
const NoteSource = z.string().max(MAX_NOTE_SOURCE);
const Blocks = z.preprocess((value) => (Array.isArray(value) ? JSON.stringify(value) : value), z.string());

const NewElement = FreeObject.superRefine((element, context) => {
  for (const field of isJsonObject(element) ? ['id', 'type'] : []) {
    const input = element[field];
    if (Id.safeParse(input).success) continue;
    context.addIssue({ code: 'custom', path: [field], input, message: 'expected 1 to 256 characters' });
  }
}) as z.ZodType<JsonObject & { id: string; type: string }>;

const Op = z.discriminatedUnion('op', [
  z.strictObject({ op: z.literal('add_element'), element: NewElement }),
  z.strictObject({ op: z.literal('update_element'), id: Id, changes: Changes }),
  z.strictObject({ op: z.literal('delete_element'), id: Id }),
  z.strictObject({ op: z.literal('replace_elements'), elements: z.array(z.unknown()) }),
  z.strictObject({ op: z.literal('update_app_state'), changes: Changes }),
  z.strictObject({ op: z.literal('upsert_file'), fileId: Id, file: FreeObject }),
  z.strictObject({ op: z.literal('delete_file'), fileId: Id }),
  z.strictObject({ op: z.literal('note_set_content'), id: Id, noteContent: Blocks }),
  z.strictObject({ op: z.literal('note_from_text'), id: Id, text: NoteSource }),
  z.strictObject({ op: z.literal('note_from_markdown'), id: Id, markdown: NoteSource }),
]);

export type ScenePatchOp = z.output<typeof Op>;

const [string, object] = [{ type: 'string' }, { type: 'object' }] as const;
/** `""` empties a note. */
const textOrEmpty = { ...string, minLength: 0 };

/** Models fill the fields that belong to other ops with `""`. */
function withoutUnusedBlanks(sent: unknown): unknown {
  if (!isJsonObject(sent)) return sent;
  const own = Op.options.find(({ shape }) => shape.op.value === sent.op)?.shape ?? {};
  return Object.fromEntries(Object.entries(sent).filter(([key, value]) => value !== '' || key in own));
}

/** Checked as a union, but advertised as one flat object, which is a fifth of the size and suits every client. */
export const ScenePatchOpSchema = z
  .unknown()
  .transform((sent, context) => {
    const parsed = Op.safeParse(withoutUnusedBlanks(sent), { reportInput: true });
    for (const { path, message, input } of parsed.error?.issues ?? []) {
      context.issues.push({ code: 'custom', path, message, input, params });
    }
    return parsed.data;
  })
  .meta({
    type: 'object',
    description:
      'add_element{element:{id,type,…}} update_element{id,changes} delete_element{id} ' +
      'replace_elements{elements} update_app_state{changes} upsert_file{fileId,file} delete_file{fileId} ' +
      'note_from_markdown{id,markdown} note_from_text{id,text} note_set_content{id,noteContent: BlockNote JSON}',
    properties: {
      op: { ...string, enum: Op.options.map((option) => option.shape.op.value) },
      id: string,
      element: object,
      changes: object,
      elements: { type: 'array', items: object },
      fileId: string,
      file: object,
      markdown: textOrEmpty,
      text: textOrEmpty,
      noteContent: textOrEmpty,
    },
    required: ['op'],
  }) as z.ZodType<ScenePatchOp, ScenePatchOp>;

/** The shape of a patch. `validateScenePatch` in the scene package also checks its elements and notes. */
export const ScenePatchSchema = z.strictObject({
  ops: z
    .array(ScenePatchOpSchema)
    .refine(({ length }) => length > 0, { message: 'expected at least one op', params })
    .meta({ minItems: 1 }),
  baseVersion: z.int().min(0).optional().describe('The version you read; later edits are then kept.'),
  reason: z.string().max(2000).optional(),
  metadata: FreeObject.optional(),
});

export type ScenePatch = z.output<typeof ScenePatchSchema>;

/** What a log may say of a patch. */
export function countOps({ ops }: ScenePatch): Record<string, number> {
  return Object.fromEntries([...Map.groupBy(ops, ({ op }) => op)].map(([op, { length }]) => [op, length]));
}
