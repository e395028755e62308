import { isJsonObject, type JsonObject, MAX_DEPTH, nestsTooDeep, quote } from '@scratchwork/contracts';
import { Ajv, type ErrorObject } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { type Dialect, DRAFT_07, DRAFT_2019, DRAFT_2020, dialectOf, mapSubschemas } from './dialects.ts';
import { compilePattern } from './patterns.ts';

// These validators only take users' schemas as data and never compile them, so they retain nothing of any tenant's.
const OPTIONS = { strict: false, validateFormats: false, verbose: true };
const JUDGES = {
  [DRAFT_07]: new Ajv(OPTIONS),
  [DRAFT_2019]: new Ajv2019(OPTIONS),
  [DRAFT_2020]: new Ajv2020(OPTIONS),
};

function describe({ instancePath, message, params, data }: ErrorObject, at: string): string {
  const allowed = Array.isArray(params.allowedValues) ? `: ${params.allowedValues.join(', ')}` : '';
  const isTuple = instancePath.endsWith('/items') && Array.isArray(data);
  const advice = isTuple ? '; for a list of schemas use "prefixItems", or name draft-07 in "$schema"' : '';
  return `${quote(at + instancePath || '/')} ${message}${allowed}${advice}`;
}

function patternProblems({ pattern, patternProperties }: JsonObject, at: string): string[] {
  const sources = [pattern, ...(isJsonObject(patternProperties) ? Object.keys(patternProperties) : [])];
  return sources.flatMap((source) => {
    try {
      if (typeof source === 'string') compilePattern(source);
      return [];
    } catch (error) {
      const cause = String(error).split(': ').at(-1);
      return `the pattern ${quote(String(source))} at ${quote(at || '/')} is no JavaScript regular expression (${cause})`;
    }
  });
}

function problemsIn(schema: JsonObject, inherited: Dialect, root: string): string[] {
  const dialect = dialectOf(schema, inherited);
  if (!dialect) {
    return [
      `"$schema" is ${quote(String(schema.$schema))}; name draft-07, 2019-09 or 2020-12, or leave it out`,
    ];
  }
  const problems: string[] = [];
  // A part that names its own dialect answers to that meta-schema alone.
  const withoutForeignParts = (part: JsonObject, at: string): JsonObject => {
    problems.push(...patternProblems(part, at));
    return mapSubschemas(part, (subschema, steps) => {
      const place = [at, ...steps].join('/');
      if (dialectOf(subschema, dialect) === dialect) return withoutForeignParts(subschema, place);
      problems.push(...problemsIn(subschema, dialect, place));
      return {};
    });
  };
  const judge = JUDGES[dialect];
  if (judge.validate(dialect, withoutForeignParts(schema, root))) return problems;
  // Where the meta-schema offers alternatives, the deepest complaint is about the one that was meant.
  const errors = (judge.errors ?? []).toSorted((a, b) => b.instancePath.length - a.instancePath.length);
  return [...errors.map((error) => describe(error, root)), ...problems];
}

/** Why this is no valid definition of a schema, or null. References are not followed. */
export function problemWith(schema: JsonObject, dialect: Dialect = DRAFT_2020): string | null {
  if (nestsTooDeep(schema)) return `it is nested over ${MAX_DEPTH} deep`;
  return problemsIn(schema, dialect, '')[0] ?? null;
}
