import {
  type ArgumentPath,
  badArgument,
  bareSchemaId,
  isJsonObject,
  isSchemaReference,
  type JsonObject,
  MAX_DEPTH,
  MAX_LABEL_LENGTH,
  nestsTooDeep,
  parseJson,
  quote,
  type SchemaEntry,
} from '@scratchwork/contracts';
import { unusedId } from './ids.ts';
import { checkSchemaCount } from './limits.ts';

/** A schema that a call brings, and the argument that it came in. */
export interface Definition {
  schema: JsonObject;
  path: ArgumentPath;
}

export interface EntryInput extends Definition {
  id?: string;
  name?: string;
  description: string;
}

function objectFrom(value: unknown, path: ArgumentPath): JsonObject {
  let parsed = value;
  try {
    if (typeof value === 'string') parsed = parseJson(value.replace(/^\uFEFF/, ''));
  } catch {
    throw badArgument(path, 'is not valid JSON.', {
      hint: 'Give a JSON Schema object. A cell can also name a shared one as "scratchpad://schemas/<name>".',
    });
  }
  if (!isJsonObject(parsed)) throw badArgument(path, 'a schema must be a JSON object.');
  if (nestsTooDeep(parsed)) throw badArgument(path, `nested more than ${MAX_DEPTH} deep.`);
  return parsed;
}

/** The schema that a cell holds, unless it has none or refers to a shared one. */
export function inlineDefinitions(
  jsonSchema: JsonObject | string | undefined,
  path: ArgumentPath,
): Definition[] {
  if (jsonSchema === undefined || (typeof jsonSchema === 'string' && isSchemaReference(jsonSchema)))
    return [];
  return [{ schema: objectFrom(jsonSchema, path), path }];
}

function optionalText(entry: JsonObject, key: string, path: ArgumentPath): string | undefined {
  const value = entry[key] ?? undefined;
  if (value === undefined || typeof value === 'string') return value;
  throw badArgument([...path, key], 'expected a string.');
}

/** Reads `metadata.schemas`, whose values are entries, bare schemas or their JSON text. */
export function entryInputs(schemas: JsonObject = {}): EntryInput[] {
  const root = ['metadata', 'schemas'];
  checkSchemaCount(Object.keys(schemas).length, root);
  return Object.entries(schemas).map(([key, value]) => {
    const [name, path] = [key.trim(), [...root, key]];
    if (name === '' || name.length > MAX_LABEL_LENGTH)
      throw badArgument(root, `a schema name must have 1 to ${MAX_LABEL_LENGTH} characters.`);
    const given = objectFrom(value, path);
    if (!Object.hasOwn(given, 'schema')) return { name, path, description: '', schema: given };
    const [id, description = ''] = [
      optionalText(given, 'id', path),
      optionalText(given, 'description', path),
    ];
    return { name, path, id, description, schema: objectFrom(given.schema, [...path, 'schema']) };
  });
}

function checkId({ id, path }: EntryInput): void {
  if (id === undefined || (id.length <= 64 && /^[0-9a-f]{32}$/.test(bareSchemaId(id)))) return;
  throw badArgument([...path, 'id'], 'a schema id must be a UUID.', {
    code: 'INVALID_ID',
    hint: 'Leave id out and give a name.',
  });
}

function withId(entries: readonly SchemaEntry[], id: string | undefined): SchemaEntry | undefined {
  return id === undefined ? undefined : entries.find((entry) => bareSchemaId(entry.id) === bareSchemaId(id));
}

/** A pad's whole set of schemas. One that keeps its name keeps its id, so references by id hold. */
export function entriesFrom(inputs: readonly EntryInput[], previous: readonly SchemaEntry[]): SchemaEntry[] {
  const previousIds = new Map(previous.map(({ name, id }) => [name, id]));
  const [ids, names] = [new Set<string>(), new Set<string>()];
  const isTaken = (id: string): boolean => ids.has(bareSchemaId(id));
  return inputs.map((input) => {
    checkId(input);
    const { name = '', description, schema, path } = input;
    const id = input.id ?? previousIds.get(name) ?? unusedId(isTaken);
    if (isTaken(id) || names.has(name)) throw badArgument(path, 'another schema has the same id or name.');
    ids.add(bareSchemaId(id));
    names.add(name);
    return { id, name, description, schema };
  });
}

export function upserted(
  entries: readonly SchemaEntry[],
  input: EntryInput,
): { entries: SchemaEntry[]; entry: SchemaEntry } {
  checkId(input);
  const namesake = entries.find(({ name }) => name === input.name);
  const existing = withId(entries, input.id) ?? namesake;
  if (!existing) checkSchemaCount(entries.length + 1, input.path);
  const id = existing?.id ?? input.id ?? unusedId((drawn) => !!withId(entries, drawn));
  const entry = {
    id,
    name: input.name ?? existing?.name ?? id,
    description: input.description,
    schema: input.schema,
  };
  if (entries.some((other) => other !== existing && other.name === entry.name)) {
    throw badArgument([...input.path, 'name'], `another schema of this pad is named ${quote(entry.name)}.`, {
      hint: 'Choose another name, or leave id out to update that schema.',
    });
  }
  return {
    entries: existing ? entries.map((other) => (other === existing ? entry : other)) : [...entries, entry],
    entry,
  };
}
