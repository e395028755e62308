import { isJsonObject } from '../json.ts';
import { startOf } from './paging.ts';

/** Ids, times and the values of enumerations are never cut. */
const LEAST_CHARACTERS = 128;
/** No object that a contract declares has this many fields, so only users' own objects lose keys. */
const LEAST_KEYS = 32;
/** A list keeps one item for each of this many characters that a text keeps. */
const CHARACTERS_PER_ITEM = 40;

/**
 * Shortens every long text and list within a value, keeping its shape. A cut text says so at its end. Each cut
 * is described in `cuts`.
 */
export function trim(value: unknown, characters: number, cuts: string[], path = ''): unknown {
  const items = Math.floor(characters / CHARACTERS_PER_ITEM);
  const firstOf = <Item>(all: Item[], count: number, noun: string): Item[] => {
    if (all.length > count) cuts.push(`${all.length - count} ${noun} of ${path}`);
    return all.slice(0, count);
  };
  if (typeof value === 'string') {
    const kept = startOf(value, Math.max(characters, LEAST_CHARACTERS));
    if (kept.length === value.length) return value;
    cuts.push(`the end of ${path}`);
    return `${kept}… [cut: ${value.length - kept.length} more characters]`;
  }
  if (Array.isArray(value))
    return firstOf(value, items, 'items').map((item, index) =>
      trim(item, characters, cuts, `${path}[${index}]`),
    );
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    firstOf(Object.entries(value), Math.max(items, LEAST_KEYS), 'keys').map(([key, field]) => [
      key,
      trim(field, characters, cuts, `${path && `${path}.`}${startOf(key, 40)}`),
    ]),
  );
}
