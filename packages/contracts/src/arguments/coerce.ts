import type { PlainSchema } from '../advertise.ts';
import { isJsonObject, type JsonObject, MAX_DEPTH, nestsTooDeep } from '../json.ts';
import { type ArgumentPath, badArgument } from './mistake.ts';
import { nearest } from './nearest.ts';

/** Zod keeps an object for every fault it finds, so millions of bad items would exhaust the memory. */
const MAX_ITEMS = 200_000;

/** The list items met so far in one call. */
interface Tally {
  items: number;
}

const FITS: Record<string, (value: unknown) => boolean> = {
  object: isJsonObject,
  array: Array.isArray,
  number: (value) => typeof value === 'number',
  integer: (value) => typeof value === 'number',
  boolean: (value) => typeof value === 'boolean',
  string: (value) => typeof value === 'string',
  null: (value) => value === null,
};

/** The alternative of a schema that takes this value as it is. A schema with no type takes anything. */
function optionFor(value: unknown, schema: PlainSchema): PlainSchema | undefined {
  return (schema.anyOf ?? [schema]).find(({ type }) => type === undefined || FITS[type]?.(value));
}

function fromJsonText(text: string, schema: PlainSchema, path: ArgumentPath): unknown {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return text;
  }
  if (parsed === null || !optionFor(parsed, schema)) return text;
  if (nestsTooDeep(parsed)) throw badArgument(path, `nested more than ${MAX_DEPTH} deep.`);
  return parsed;
}

function coerceFields(object: JsonObject, schema: PlainSchema, path: ArgumentPath, tally: Tally): JsonObject {
  const fields = schema.properties ?? {};
  const result: JsonObject = {};
  for (const [name, value] of Object.entries(object)) {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (field) {
      if (value !== null || optionFor(null, field))
        result[name] = coerce(value, field, [...path, name], tally);
    } else if (schema.additionalProperties === false) {
      const known = Object.keys(fields);
      const guess = nearest(name, known);
      throw badArgument([...path, name], `unknown argument.${guess ? ` Did you mean "${guess}"?` : ''}`, {
        hint: guess ? `Known here: ${known.join(', ')}.` : 'This tool takes no arguments.',
      });
    } else if (name === '__proto__') {
      // Zod would drop it without a word.
      throw badArgument([...path, name], 'this key is reserved.', { hint: 'Give it another name.' });
    } else {
      result[name] = value;
    }
  }
  return result;
}

/**
 * Takes what models really send: JSON text in place of an object, array, number or boolean, and
 * `null` in place of nothing. It follows only declared fields, so free-form values stay untouched.
 */
export function coerce(
  sent: unknown,
  schema: PlainSchema,
  path: ArgumentPath = [],
  tally: Tally = { items: 0 },
): unknown {
  const value =
    typeof sent === 'string' && !optionFor(sent, schema) ? fromJsonText(sent, schema, path) : sent;
  const option = optionFor(value, schema);
  const items = option?.items;
  if (items && Array.isArray(value)) {
    tally.items += value.length;
    if (tally.items > MAX_ITEMS)
      throw badArgument(path, `a call's lists may hold at most ${MAX_ITEMS} items in all.`);
    return value.map((item, index) => coerce(item, items, [...path, index], tally));
  }
  if (option?.properties && isJsonObject(value)) return coerceFields(value, option, path, tally);
  return value;
}
