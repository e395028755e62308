import { z } from 'zod';
import { UNIT_MS } from '../time-units.ts';

export interface Setting<Value = unknown> {
  /** How a value is written, for `--help` and the reference. */
  kind: 'boolean' | 'integer' | 'duration' | 'text' | 'path' | 'list' | 'choice';
  description: string;
  /** Takes the text of a flag or variable, or a config file's JSON value. */
  schema: z.ZodType<Value>;
  /** As a user would write it. */
  default?: string | number | boolean;
  choices?: readonly string[];
  /** Further environment variables, consulted after the setting's own. */
  aliases?: readonly string[];
  /** Repeatable, and read from no variable or file. */
  flagOnly?: boolean;
  /** Never logged, and never written to a config file. */
  secret?: boolean;
}

const TRUE_WORDS = ['true', 't', 'yes', 'y', 'on', '1'];
const FALSE_WORDS = ['false', 'f', 'no', 'n', 'off', '0'];
export const BOOLEAN_WORDS: readonly string[] = [...TRUE_WORDS, ...FALSE_WORDS];

/** `read` returns undefined for text that it does not accept. */
function scalar<Value>(expected: string, read: (text: string) => Value | undefined): z.ZodType<Value> {
  return z.unknown().transform((raw, context) => {
    const isScalar = typeof raw === 'string' || typeof raw === 'number' || typeof raw === 'boolean';
    const value = isScalar ? read(String(raw).trim()) : undefined;
    if (value === undefined) context.addIssue({ code: 'custom', message: `expected ${expected}` });
    return value as Value;
  });
}

export function boolean(fallback: boolean, description: string): Setting<boolean> {
  const schema = scalar('true or false (or yes/no, on/off, 1/0)', (text) =>
    BOOLEAN_WORDS.includes(text.toLowerCase()) ? TRUE_WORDS.includes(text.toLowerCase()) : undefined,
  );
  return { kind: 'boolean', default: fallback, description, schema };
}

export function integer(
  fallback: number,
  description: string,
  min = 0,
  max = Number.MAX_SAFE_INTEGER,
): Setting<number> {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  const schema = scalar(`a whole number ${range}`, (text) =>
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined,
  );
  return { kind: 'integer', default: fallback, description, schema };
}

/** Parses to milliseconds. */
export function duration(
  fallback: string,
  bareUnit: 's' | 'm' | 'h',
  description: string,
  { allowZero = false } = {},
): Setting<number> {
  const schema = scalar('a positive whole number with an optional s, m or h', (text) => {
    const match = /^(\d{1,9})([smh]?)$/.exec(text.toLowerCase());
    if (!match || (Number(match[1]) === 0 && !allowZero)) return undefined;
    return Number(match[1]) * UNIT_MS[(match[2] || bareUnit) as keyof typeof UNIT_MS];
  });
  const unit = { s: 'seconds', m: 'minutes', h: 'hours' }[bareUnit];
  return {
    kind: 'duration',
    default: fallback,
    description: `${description} A bare number is ${unit}.`,
    schema,
  };
}

export function text(fallback: string, description: string): Setting<string> {
  const schema = scalar('some text', (value) => value || undefined);
  return { kind: 'text', default: fallback, description, schema };
}

/** A file or folder; the loader makes it absolute. */
export function path(fallback: string, description: string): Setting<string> {
  return { ...text(fallback, description), kind: 'path' };
}

export function route(fallback: string, description: string): Setting<string> {
  const schema = scalar('a URL path such as /mcp', (value) =>
    /^(\/[\w.~-]+)+\/?$/.test(value) ? value.replace(/\/$/, '') : undefined,
  );
  return { kind: 'text', default: fallback, description, schema };
}

export function url(fallback: string, description: string, protocols = ['http', 'https']): Setting<string> {
  const schema = scalar(`a URL that starts with ${protocols.join(':// or ')}://`, (value) =>
    protocols.some((protocol) => value.startsWith(`${protocol}://`)) && URL.canParse(value)
      ? value
      : undefined,
  );
  return { kind: 'text', default: fallback, description, schema };
}

export function choice<const Choice extends string>(
  choices: readonly Choice[],
  fallback: NoInfer<Choice>,
  description: string,
): Setting<Choice> {
  const schema = scalar(`one of ${choices.join(', ')}`, (value) =>
    choices.find((one) => one === value.toLowerCase()),
  );
  return { kind: 'choice', choices, default: fallback, description, schema };
}

/** Comma-separated text, or an array in the config file. */
export function list<Item extends string>(
  item: z.ZodType<Item>,
  fallback: string,
  description: string,
): Setting<Item[]> {
  const split = (raw: unknown): unknown =>
    typeof raw === 'string'
      ? raw
          .split(',')
          .map((part) => part.trim())
          .filter(Boolean)
      : raw;
  return { kind: 'list', default: fallback, description, schema: z.preprocess(split, z.array(item)) };
}

/** The same kind of setting, with no default. */
export function unset<Value>(setting: Setting<Value>): Setting<Value | undefined> {
  return { ...setting, default: undefined, schema: setting.schema.optional() };
}

/** A duration that may be `never`, which is its default and parses to undefined. */
export function orNever(setting: Setting<number>): Setting<number | undefined> {
  const isNever = (raw: unknown): boolean => String(raw).trim().toLowerCase() === 'never';
  const schema = z.preprocess((raw) => (isNever(raw) ? undefined : raw), setting.schema.optional());
  return { ...setting, default: 'never', schema };
}
