import { hash } from 'node:crypto';
import { isJsonObject, isSchemaReference, type JsonObject, type SharedSchema } from '@scratchwork/contracts';
import { LRUCache } from 'lru-cache';
import { type DataDocument, isStackOverflow, MAX_FINDINGS, type Problem } from '../report.ts';
import { compileSchema, type Linked } from './linker.ts';
import { SchemaError } from './resolver.ts';
import { judge, type SchemaIssue } from './violations.ts';

/** Keyed by the content of all that a schema could refer to, so an edit to any of it is seen at once. */
const cache = new LRUCache<string, Linked>({ max: 200, maxSize: 8 * 1024 * 1024 });
/** All cells of a call share one list, which is hashed once. */
const digests = new WeakMap<readonly SharedSchema[], string>();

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
  throw new SchemaError('VALIDATION_SKIPPED', 'The schema was not applied, since it is no JSON object.');
}

async function compiledFor(source: JsonObject | string, shared: readonly SharedSchema[]): Promise<Linked> {
  const digest = digests.get(shared) ?? hash('sha256', JSON.stringify(shared));
  digests.set(shared, digest);
  const key = hash('sha256', JSON.stringify([source, digest]));
  const cached = cache.get(key);
  if (cached) return cached;
  const linked = await compileSchema(toSchema(source), shared);
  cache.set(key, linked, { size: linked.size });
  return linked;
}

type Findings = Record<'errors' | 'warnings', Problem[]>;

function findingsIn(documents: DataDocument[], { compiled, ignored }: Linked): Findings {
  const errors: Problem[] = [];
  const warnings: Problem[] = ignored.map((message) => ({ code: 'SCHEMA_KEYWORD_IGNORED', message }));
  for (const [index, { value, offsetOf }] of documents.entries()) {
    if (errors.length >= MAX_FINDINGS) break;
    const prefix = documents.length > 1 ? `In document ${index + 1}, ` : '';
    const { violations, doubts } = judge(compiled, value);
    const add = (list: Problem[], code: string, remarks: SchemaIssue[]): void => {
      for (const { message, path } of remarks.slice(0, MAX_FINDINGS - list.length)) {
        list.push({ code, message: prefix + message, path, offset: offsetOf(path) });
      }
    };
    add(errors, 'SCHEMA_VIOLATION', violations);
    add(warnings, 'NUMBER_ROUNDED', doubts);
  }
  return { errors, warnings };
}

/** `source` is a schema, its JSON text, or a reference to a shared one. */
export async function applySchema(
  source: JsonObject | string,
  shared: readonly SharedSchema[],
  documents: DataDocument[],
): Promise<Findings | { obstacle: Problem }> {
  try {
    return findingsIn(documents, await compiledFor(source, shared));
  } catch (error) {
    if (error instanceof SchemaError) return { obstacle: { code: error.code, message: error.message } };
    if (!isStackOverflow(error)) throw error;
    const message = 'The schema was not applied, since its references loop without end or run too deep.';
    return { obstacle: { code: 'VALIDATION_SKIPPED', message } };
  }
}
