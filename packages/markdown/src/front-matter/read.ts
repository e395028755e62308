import { type JsonObject, quote } from '@scratchwork/contracts';
import { type Entry, entriesOf, type Syntax, valueTextOf } from './syntax.ts';
import { TOML } from './toml.ts';
import { YAML } from './yaml.ts';

/** The key of a pad's metadata that holds the front matter as its author wrote it. */
export const AS_WRITTEN = 'front_matter';

const BLOCK = /^(\s*\n)?(---|\+\+\+)[ \t]*\n/;
const CLOSING = { '---': /\n(?:---|\.\.\.)[ \t]*(?:\n|$)/, '+++': /\n\+\+\+[ \t]*(?:\n|$)/ };
/** A document may also start with a rule, and have another further down. */
const STARTS_WITH_KEY = /^(?:[ \t]*(?:#[^\n]*)?\n)*["']?[\p{L}_][\p{L}\p{N}_-]*["']?[ \t]*(?::\s|=)/u;
const PROSE_KEYS = ['title', 'description', 'summary', 'namespace'];
const HASHTAG = /(?<![^\s,["'])#[^\s#,\]"']+/g;
/** The indentation, and the spaces around a key's sign or after a dash. Pasted text has no-break spaces there. */
const SPACING = /^[ \u00A0]*(?:-\u00A0+|[\p{L}\p{N}_-]+[ \u00A0]*[:=][ \u00A0]*)?/gmu;
const MAX_WARNINGS = 20;

export interface FrontMatter {
  syntax: Syntax;
  /** The text between the delimiters. */
  source: string;
  metadata: JsonObject;
  warnings: string[];
  /** The offset of what follows the closing line. */
  end: number;
}

interface Reading {
  syntax: Syntax;
  byKey: Map<string, Entry[]>;
  warnings: string[];
}

function textOf(key: string, { syntax, byKey }: Reading): string {
  const entry = byKey.get(key)?.at(-1);
  return entry ? valueTextOf(entry, syntax) : '';
}

/** Parses each top-level entry separately, so that one faulty value does not spoil the others. */
function readEachEntry(reading: Reading): JsonObject {
  const { syntax, byKey, warnings } = reading;
  const fields = [...byKey].flatMap(([key, entries]) => {
    const whole = syntax.parse(entries.map(({ text }) => text).join(''));
    if (whole) return Object.entries(whole);
    const last = entries.length > 1 ? syntax.parse(entries.at(-1)?.text ?? '') : undefined;
    const problem = last
      ? 'is given more than once, and the last value counts'
      : `is not usable ${syntax.name}, so its value was taken as text`;
    warnings.push(`In the front matter, ${quote(key)} ${problem}.`);
    return Object.entries(last ?? { [key]: textOf(key, reading) });
  });
  return Object.fromEntries(fields);
}

/** People write `a, b`, Jekyll's `a b`, and Obsidian's `#a #b`, which to YAML is a comment. */
function tagsOf(given: unknown, written: string): string[] {
  const listed = [given ?? []]
    .flat(Number.POSITIVE_INFINITY)
    .map((tag) => (typeof tag === 'string' ? tag : tag === null ? '' : JSON.stringify(tag)));
  const isCommentedOut = listed.length === 0 || listed.includes('');
  const separator = /^["'[]|^[^#]*,/.test(written) ? /,|\s(?=#)/ : /[,\s]/;
  const pieces = typeof given === 'string' ? given.replace(/^\[|\]$/g, '').split(separator) : listed;
  const all = [...pieces, ...((isCommentedOut && written.match(HASHTAG)) || [])];
  return all.map((tag) => tag.trim().replace(/^#(?=[^#\s])/, '')).filter((tag) => tag !== '');
}

function asPadMetadata(fields: JsonObject, reading: Reading): JsonObject {
  const metadata = { ...fields };
  for (const key of PROSE_KEYS) {
    const value = fields[key] ?? '';
    if (value === '') delete metadata[key];
    else if (typeof value !== 'string') {
      metadata[key] = textOf(key, reading);
      reading.warnings.push(`In the front matter, ${quote(key)} must be text, so it was taken as written.`);
    }
  }
  if ('tags' in fields) metadata.tags = tagsOf(fields.tags, textOf('tags', reading));
  return metadata;
}

/** Whether these fields are as a pad has them. */
function isStorable(fields: JsonObject): boolean {
  const hasText = PROSE_KEYS.every((key) => !(key in fields) || typeof fields[key] === 'string');
  return 'namespace' in fields && hasText && (!('tags' in fields) || Array.isArray(fields.tags));
}

/** The front matter at the top of a text with LF line ends. */
export function readFrontMatter(text: string): FrontMatter | undefined {
  const opening = BLOCK.exec(text);
  if (!opening) return undefined;
  const delimiter = opening[2] as keyof typeof CLOSING;
  const start = opening[0].length;
  const closing = CLOSING[delimiter].exec(text.slice(start - 1));
  if (!closing) return undefined;
  const syntax = delimiter === TOML.delimiter ? TOML : YAML;
  const source = text.slice(start, start + closing.index);
  const end = start - 1 + closing.index + closing[0].length;
  const asIs = syntax.parse(source);
  // Front matter that we exported ourselves is used as it is, and its original text need not be kept.
  const isExport = syntax === YAML && asIs && isStorable(asIs) && YAML.write(asIs) === source;
  if (isExport) return { syntax, source, metadata: asIs, warnings: [], end };

  const spaced = source.replace(SPACING, (start) => start.replaceAll('\u00A0', ' '));
  const parsed = spaced === source ? asIs : syntax.parse(spaced);
  const isProse = parsed
    ? Object.keys(parsed).length === 0 && /^\s*#/.test(source)
    : !STARTS_WITH_KEY.test(spaced.slice(0, 10_000));
  const entries = entriesOf(spaced, syntax).filter(({ key }) => key !== undefined);
  if (isProse || (!parsed && entries.length === 0)) return undefined;
  const reading: Reading = { syntax, byKey: Map.groupBy(entries, ({ key = '' }) => key), warnings: [] };
  const metadata = asPadMetadata(parsed ?? readEachEntry(reading), reading);
  if (source.trim() !== '' && !(AS_WRITTEN in metadata)) metadata[AS_WRITTEN] = text.slice(0, end).trim();
  return { syntax, source, metadata, warnings: reading.warnings.slice(0, MAX_WARNINGS), end };
}
