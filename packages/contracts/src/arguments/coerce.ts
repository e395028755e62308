import type { PlainSchema } from '../advertise.ts';
import { isExactNumber } from '../exact-numbers.ts';
import { isJsonObject, type JsonObject, MAX_DEPTH, nestsTooDeep } from '../json.ts';
import { withExactNumbers } from './digits.ts';
import { type ArgumentPath, badArgument } from './mistake.ts';
import { nearest } from './nearest.ts';

/** Zod keeps an object for every fault it finds, so millions of bad items would exhaust the memory. */
const MAX_ITEMS = 200_000;

/** n8n adds these to every call, and the model cannot remove them: https://github.com/n8n-io/n8n/issues/21500 */
const ADDED_BY_HOSTS = new Set(['toolCallId', 'sessionId', 'action', 'chatInput', 'tool']);

/** What holds for all the arguments of one call. */
interface Coercion {
  /** Models fill unused arguments with `""`, and hosts add their own. A REST route's callers do neither. */
  isFromModel: boolean;
  keepsDigits: boolean;
  /** The list items met so far. */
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

/** Parses a value that was sent as JSON text. Other values, and text where the schema accepts text, are left alone. */
function fromJsonText(text: unknown, schema: PlainSchema, path: ArgumentPath, call: Coercion): unknown {
  if (typeof text !== 'string' || optionFor(text, schema)) return text;
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return text;
  }
  if (parsed === null || !optionFor(parsed, schema)) return text;
  if (nestsTooDeep(parsed)) throw badArgument(path, `nested more than ${MAX_DEPTH} deep.`);
  return call.keepsDigits && typeof parsed === 'object' ? withExactNumbers(text, parsed) : parsed;
}

/**
 * The error for an unknown argument. It suggests a missing required argument first, and never one that was also given.
 */
function unknownArgument(name: string, given: JsonObject, schema: PlainSchema, path: ArgumentPath): Error {
  const known = Object.keys(schema.properties ?? {});
  const nearestAbsent = (names: string[]): string | undefined =>
    nearest(
      name,
      names.filter((other) => !Object.hasOwn(given, other)),
    );
  const guess = nearestAbsent(schema.required ?? []) ?? nearestAbsent(known);
  return badArgument([...path, name], `unknown argument.${guess ? ` Did you mean "${guess}"?` : ''}`, {
    hint: known.length > 0 ? `Known here: ${known.join(', ')}.` : 'This tool takes no arguments.',
  });
}

function isEmptyObject(value: unknown): boolean {
  return isJsonObject(value) && Object.keys(value).length === 0;
}

/**
 * Whether a value counts as blank. Spaces given for a list would otherwise become an empty list, which clears the
 * stored one.
 */
function isBlank(value: unknown, { type }: PlainSchema): boolean {
  return value === '' || (type === 'array' && typeof value === 'string' && value.trim() === '');
}

function coerceFields(
  object: JsonObject,
  schema: PlainSchema,
  path: ArgumentPath,
  call: Coercion,
): JsonObject {
  const fields = schema.properties ?? {};
  const isOmitted = (name: string, value: unknown, field: PlainSchema): boolean =>
    isBlank(value, field)
      ? call.isFromModel && !schema.required?.includes(name) && optionFor('', field)?.minLength !== 0
      : value === null && !optionFor(null, field);
  const result: JsonObject = {};
  for (const [name, value] of Object.entries(object)) {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (field) {
      if (isOmitted(name, value, field)) continue;
      const given = fromJsonText(value, field, [...path, name], call);
      const coerced = coerce(given, field, [...path, name], call);
      // An object that held nothing but omitted fields is omitted too. Left as `{}`, it would clear what it replaces.
      const wasEmptied = isEmptyObject(coerced) && !isEmptyObject(given);
      if (!wasEmptied || schema.required?.includes(name)) result[name] = coerced;
    } else if (schema.additionalProperties === false) {
      const isAddedByHost = call.isFromModel && path.length === 0 && ADDED_BY_HOSTS.has(name);
      if (!isAddedByHost) throw unknownArgument(name, object, schema, path);
    } else if (name === '__proto__') {
      // Refuse the key, since Zod would drop it silently.
      throw badArgument([...path, name], 'this key is reserved.', { hint: 'Give it another name.' });
    } else {
      result[name] = value;
    }
  }
  return result;
}

/**
 * Takes what models really send: JSON text in place of an object, array, number or boolean, and `null` or `""`
 * in place of nothing. It follows only declared fields, so free-form values stay untouched.
 */
export function coerce(sent: unknown, schema: PlainSchema, path: ArgumentPath, call: Coercion): unknown {
  if (isExactNumber(sent)) return Number(sent.rawJSON);
  const value = fromJsonText(sent, schema, path, call);
  // A single name stands for a list of one. With a comma it could be two names, which is left to the field's own
  // schema.
  if (schema.items?.type === 'string' && typeof value === 'string' && !/[,[]/.test(value)) return [value];
  const option = optionFor(value, schema);
  const items = option?.items;
  if (items && Array.isArray(value)) {
    call.items += value.length;
    if (call.items > MAX_ITEMS)
      throw badArgument(path, `a call's lists may hold at most ${MAX_ITEMS} items in all.`);
    return value.map((item, index) => coerce(item, items, [...path, index], call));
  }
  if (option?.properties && isJsonObject(value)) return coerceFields(value, option, path, call);
  return value;
}
