import { z } from 'zod';
import { isExactNumber } from './exact-numbers.ts';

export type JsonObject = Record<string, unknown>;

/** The deepest nesting that a request may have. */
export const MAX_DEPTH = 256;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !isExactNumber(value);
}

/** Any object, passed through untouched. `z.record` would copy it and drop a `__proto__` key. */
export const FreeObject = z
  .unknown()
  .refine(isJsonObject, 'expected an object')
  .meta({ type: 'object' }) as z.ZodType<JsonObject, JsonObject>;

/** An optional text for which `""` has a meaning. For any other optional argument it counts as omitted. */
export const TextOrEmpty = z.string().min(0);

export function nestsTooDeep(value: unknown, depthLeft: number = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null || isExactNumber(value)) return false;
  if (depthLeft === 0) return true;
  const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return children.some((child) => nestsTooDeep(child, depthLeft - 1));
}
