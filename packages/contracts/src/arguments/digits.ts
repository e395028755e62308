import { ToolError } from '../errors.ts';
import { mayLoseDigits, parseJson } from '../exact-numbers.ts';

/** Keeping digits takes about 3 µs for each value, during which the gateway serves nobody else. */
const MAX_VALUES = 500_000;

function countValues(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 1;
  const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return children.reduce<number>((sum, child) => sum + countValues(child), 1);
}

/** Takes a caller's JSON text and what `JSON.parse` made of it, and parses it again if that changed a number. */
export function withExactNumbers(json: string, parsed: unknown): unknown {
  if (!mayLoseDigits(json)) return parsed;
  if (countValues(parsed) <= MAX_VALUES) return parseJson(json);
  throw new ToolError(
    'CAPACITY_LIMIT_REACHED',
    `The arguments hold more than ${MAX_VALUES} values, too many to keep the digits of their numbers.`,
    { hint: 'Send bulk data as text, in content.', details: { limit: MAX_VALUES } },
  );
}
