import { hash } from 'node:crypto';
import type { CompiledSchema } from '@hyperjump/json-schema/experimental';
import { isJsonObject, isSchemaReference, type JsonObject, type SchemaEntry } from '@scratchwork/contracts';
import { LRUCache } from 'lru-cache';
import { type DataDocument, isStackOverflow, MAX_FINDINGS, type Problem } from '../report.ts';
import { compileSchema } from './linker.ts';
import { Obstacle } from './resolver.ts';
import { findViolations } from './violations.ts';

/** Keyed by the content of all that a schema could refer to, so an edit to any of it is seen at once. */
const cache = new LRUCache<string, CompiledSchema>({ max: 200, maxSize: 8 * 1024 * 1024 });
/** All cells of a call share one list, which is hashed once. */
const digests = new WeakMap<readonly SchemaEntry[], string>();

function toSchema(source: JsonObject | string): JsonObject {
  if (typeof source !== 'string') return source;
  if (isSchemaReference(source)) return { $ref: source };
  try {
    const parsed: unknown = JSON.parse(source.replace(/^\uFEFF/, ''));
    if (isJsonObject(parsed)) return parsed;
    if (typeof parsed === 'boolean') return { allOf: [parsed] };
  } catch {
    // Reported below, like any other text that holds no schema.
  }
  throw new Obstacle('VALIDATION_SKIPPED', 'The schema was not applied, since it is no JSON object.');
}

async function compiledFor(
  source: JsonObject | string,
  shared: readonly SchemaEntry[],
): Promise<CompiledSchema> {
  const digest = digests.get(shared) ?? hash('sha256', JSON.stringify(shared));
  digests.set(shared, digest);
  const key = hash('sha256', JSON.stringify([source, digest]));
  const cached = cache.get(key);
  if (cached) return cached;
  const { compiled, size } = await compileSchema(toSchema(source), shared);
  cache.set(key, compiled, { size });
  return compiled;
}

function violationsIn(documents: DataDocument[], compiled: CompiledSchema): Problem[] {
  const violations: Problem[] = [];
  for (const [index, { value, offsetOf }] of documents.entries()) {
    const room = MAX_FINDINGS - violations.length;
    if (room === 0) break;
    const prefix = documents.length > 1 ? `In document ${index + 1}, ` : '';
    for (const { message, path } of findViolations(compiled, value).slice(0, room)) {
      violations.push({ code: 'SCHEMA_VIOLATION', message: prefix + message, path, offset: offsetOf(path) });
    }
  }
  return violations;
}

/** `source` is a schema, its JSON text, or a reference to a shared one. */
export async function applySchema(
  source: JsonObject | string,
  shared: readonly SchemaEntry[],
  documents: DataDocument[],
): Promise<{ violations: Problem[] } | { obstacle: Problem }> {
  try {
    return { violations: violationsIn(documents, await compiledFor(source, shared)) };
  } catch (error) {
    if (error instanceof Obstacle) return { obstacle: { code: error.code, message: error.message } };
    if (!isStackOverflow(error)) throw error;
    const message = 'The schema was not applied, since its references loop without end or run too deep.';
    return { obstacle: { code: 'VALIDATION_SKIPPED', message } };
  }
}
