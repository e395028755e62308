import { type Cell, isJsonObject, isSchemaReference, parseJson } from '@scratchwork/contracts';

/** What the editor can change of a cell. */
export interface CellFields {
  text: string;
  language: string;
  /** A reference, a schema's JSON, or blank for none. */
  schema: string;
}

const FIELD_NAMES = ['text', 'language', 'schema'] as const;
export const BLANK_FIELDS: CellFields = { text: '', language: 'md', schema: '' };

export function fieldsOf(cell: Pick<Cell, 'content' | 'language' | 'json_schema'>): CellFields {
  const { content, language, json_schema = '' } = cell;
  return {
    // As the editor gives it back.
    text: content.replaceAll(/\r\n?/g, '\n'),
    language,
    schema: typeof json_schema === 'string' ? json_schema : JSON.stringify(json_schema, null, 2),
  };
}

export function areSame(a: CellFields, b: CellFields): boolean {
  return FIELD_NAMES.every((name) => a[name] === b[name]);
}

/** Keeps what each side changed, or gives nothing if both changed one field in different ways. */
export function mergeFields(base: CellFields, mine: CellFields, theirs: CellFields): CellFields | undefined {
  const merged = { ...theirs };
  for (const name of FIELD_NAMES) {
    if (mine[name] === base[name]) continue;
    if (theirs[name] !== base[name] && theirs[name] !== mine[name]) return undefined;
    merged[name] = mine[name];
  }
  return merged;
}

/** The `json_schema` that a typed schema stands for. Throws, in words for a person, if it is none. */
export function parseSchema(typed: string): Cell['json_schema'] {
  const text = typed.trim();
  if (text === '') return undefined;
  if (isSchemaReference(text)) return text;
  if (!text.startsWith('{'))
    throw new Error('A schema is a JSON object, or a reference such as scratchpad://schemas/name.');
  try {
    const schema = parseJson(text);
    return isJsonObject(schema) ? schema : undefined;
  } catch (cause) {
    throw new Error(`The schema is not valid JSON. ${(cause as Error).message}.`, { cause });
  }
}
