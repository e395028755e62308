import { BOOLEAN_WORDS, didYouMean, flagOf, quote, SETTINGS, ToolError } from '@scratchwork/contracts';
import { bucketRefusal, type WrittenSettings } from '@scratchwork/service-kit';

export interface Option {
  description: string;
  /** What its value is called in `--help`. A switch has none. */
  value?: string;
}

export interface Grammar {
  /** The command's own options, by name. Every setting is a flag too. */
  options: Record<string, Option>;
  maxArguments: number;
}

export interface CommandLine {
  positionals: string[];
  /** The settings that were given as flags. */
  flags: WrittenSettings;
  value: (option: string) => string | undefined;
  has: (option: string) => boolean;
}

interface Flag {
  name: string;
  takes: 'nothing' | 'value' | 'boolean';
}

/**
 * The flags of the removed S3 store. All are recognised, since any may come before --storage-uri, or go with a config
 * file that sets it.
 */
const BUCKET_FLAG =
  /^--(?:storage-uri|shard-address|s3-(?:endpoint|region|access-key-id|secret-access-key))$/;

export function usageError(message: string, hint = 'See scratchwork --help.'): ToolError {
  return new ToolError('CONFIG_ERROR', message, { hint });
}

function flagsOf({ options }: Grammar): Map<string, Flag> {
  const flags = new Map<string, Flag>();
  for (const [name, { kind }] of Object.entries(SETTINGS)) {
    flags.set(flagOf(name), { name, takes: kind === 'boolean' ? 'boolean' : 'value' });
  }
  for (const [name, { value }] of Object.entries(options)) {
    flags.set(flagOf(name), { name, takes: value ? 'value' : 'nothing' });
  }
  return flags;
}

/** Takes a flag's value off the front of `rest`, if it has one there. */
function takeValue({ name, takes }: Flag, rest: string[], grammar: Grammar): string {
  const next = rest[0]?.startsWith('--') ? undefined : rest[0];
  if (takes === 'value' && next === undefined) throw usageError(`${flagOf(name)} needs a value.`);
  if (takes === 'nothing' || next === undefined) return 'true';
  const isArgument =
    takes === 'boolean' && grammar.maxArguments > 0 && !BOOLEAN_WORDS.includes(next.toLowerCase());
  if (isArgument) return 'true';
  rest.shift();
  return next;
}

/** No message repeats a value or a stray word, since either may be a token. */
export function parseCommandLine(words: readonly string[], grammar: Grammar): CommandLine {
  const known = flagsOf(grammar);
  const given = new Map<string, string[]>();
  const positionals: string[] = [];
  const rest = [...words];
  let place = '';
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === '--') positionals.push(...rest.splice(0));
    else if (!/^-./.test(word)) positionals.push(word);
    else {
      const [, typed = '', inline] = /^([^=\s]*)(?:=(.*))?$/s.exec(word) ?? [];
      if (!typed) throw usageError('A flag and its value must be two arguments, or joined by "=".');
      const flag = known.get(typed);
      if (!flag) {
        if (BUCKET_FLAG.test(typed)) throw bucketRefusal(typed);
        throw usageError(
          `Unknown flag ${quote(typed)}.`,
          didYouMean(typed, [...known.keys()], '--help lists the flags.'),
        );
      }
      if (flag.takes === 'nothing' && inline !== undefined) throw usageError(`${typed} takes no value.`);
      given.set(flag.name, [...(given.get(flag.name) ?? []), inline ?? takeValue(flag, rest, grammar)]);
      place = ` after ${typed}`;
    }
    if (positionals.length > grammar.maxArguments) throw usageError(`Unexpected argument${place}.`);
  }
  const flags = Object.entries(SETTINGS)
    .filter(([name]) => given.has(name))
    .map(([name, { flagOnly }]) => [name, flagOnly ? given.get(name) : given.get(name)?.at(-1)]);
  return {
    positionals,
    flags: Object.fromEntries(flags),
    value: (option) => given.get(option)?.at(-1),
    has: (option) => given.has(option),
  };
}
