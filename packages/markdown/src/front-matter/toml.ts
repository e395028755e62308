import { type JsonObject, MAX_DEPTH } from '@scratchwork/contracts';
import { parse, stringify, TomlError } from 'smol-toml';
import type { Syntax } from './syntax.ts';

/** JSON has no long integers and no infinity, so they become text, as dates do by themselves. */
function asJson(_key: string, value: unknown): unknown {
  const isBeyondJson = typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value));
  return isBeyondJson ? String(value) : value;
}

export const TOML: Syntax = {
  name: 'TOML',
  delimiter: '+++',
  entryStart: /^(?=\[.*\][ \t]*(?:#.*)?\n|[^[\n]*=)\[{0,2}("[^"\n]*"|'[^'\n]*'|[\w-]+)(?:[ \t]*=|(?=[.\]]))/,
  parse(text) {
    try {
      const fields = parse(text, { integersAsBigInt: 'asNeeded', maxDepth: 2 * MAX_DEPTH });
      return JSON.parse(JSON.stringify(fields, asJson)) as JsonObject;
    } catch (error) {
      if (error instanceof TomlError) return undefined;
      throw error;
    }
  },
  write(fields) {
    try {
      return stringify(fields);
    } catch {
      // TOML has no null. The caller finds the value missing, and writes YAML.
      return '';
    }
  },
};
