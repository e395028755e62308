import { isExactNumber, isJsonObject, MAX_DEPTH, parseJson } from '@scratchwork/contracts';
import {
  CORE_SCHEMA,
  DUMP_SCHEMA,
  defineScalarTag,
  dump,
  FAILSAFE_SCHEMA,
  floatCoreTag,
  intCoreTag,
  load,
  NOT_RESOLVED,
  type ScalarTagDefinition,
  type Schema,
  YAMLException,
} from 'js-yaml';
import type { Syntax } from './syntax.ts';

/** Aliases could blow a few lines up into gigabytes. */
const LIMITS = { maxAliases: 0, maxDepth: 2 * MAX_DEPTH };
const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
const WHOLE = /^-?\d+$/;
const TEXT_KEYS = ['title', 'description', 'summary', 'namespace', 'tags'];

/**
 * `1.10` stays a number with those digits. `01234` and a 20-digit id become text, since many clients would round
 * them, unless they are marked `!!int`. So does `.inf`, which JSON lacks.
 */
function readingDigits(tag: ScalarTagDefinition<number>): ScalarTagDefinition {
  return defineScalarTag<unknown>(tag.tagName, {
    ...tag,
    resolve(source, isExplicit, tagName) {
      if (!isExplicit && WHOLE.test(source) && String(Number(source)) !== source) return NOT_RESOLVED;
      if (JSON_NUMBER.test(source)) return parseJson(source);
      const value = tag.resolve(source, isExplicit, tagName);
      return value === NOT_RESOLVED || Number.isFinite(value) ? value : source;
    },
  });
}

const digitsOf = (value: unknown): string => JSON.stringify(value);
const floatTag = DUMP_SCHEMA.lookupScalarTag(floatCoreTag.tagName) ?? floatCoreTag;

const READING = CORE_SCHEMA.withTags(readingDigits(intCoreTag), readingDigits(floatCoreTag));
/** Writes a pad's exact numbers too. A tag that is not implicit is always spelt out, as a whole number needs. */
const WRITING = DUMP_SCHEMA.withTags(
  {
    ...floatTag,
    identify: (value) => (isExactNumber(value) ? !WHOLE.test(value.rawJSON) : floatTag.identify(value)),
    represent: (value) => (isExactNumber(value) ? digitsOf(value) : floatTag.represent(value)),
  },
  defineScalarTag(intCoreTag.tagName, {
    matchByTagPrefix: true,
    resolve: () => NOT_RESOLVED,
    identify: (value) => isExactNumber(value) && WHOLE.test(value.rawJSON),
    represent: digitsOf,
  }),
);

function loadFields(text: string, schema: Schema): ReturnType<Syntax['parse']> {
  try {
    const fields = /^(\s*#.*\n)*\s*$/.test(text) ? {} : load(text, { ...LIMITS, schema });
    return isJsonObject(fields) ? fields : undefined;
  } catch (error) {
    if (error instanceof YAMLException) return undefined;
    throw error;
  }
}

export const YAML: Syntax = {
  name: 'YAML',
  delimiter: '---',
  entryStart: /^("[^"\n]*"|'[^'\n]*'|[\p{L}\p{N}_][\p{L}\p{N}_ .-]{0,200}?)[ \t]*:(?!\/\/)/u,
  parse(text) {
    const fields = loadFields(text, READING);
    // People write `title: 1.10` and `tags: [2026, true]`, and mean the words.
    const spelt = fields && loadFields(text, FAILSAFE_SCHEMA);
    for (const key of TEXT_KEYS) if (spelt && (fields?.[key] ?? null) !== null) fields[key] = spelt[key];
    return fields;
  },
  write: (fields) => dump(fields, { schema: WRITING, lineWidth: -1, noRefs: true }),
};
