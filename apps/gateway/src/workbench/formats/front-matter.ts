import { badArgument, isJsonObject, type JsonObject, MAX_DEPTH } from '@scratchwork/contracts';
import { CORE_SCHEMA, dump, FAILSAFE_SCHEMA, load, YAMLException } from 'js-yaml';

const OPENING = /^\n*---[ \t]*\n/;
const CLOSING = /\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;
/** A document may also start with a rule, and have another further down. */
const STARTS_WITH_KEY = /^(?:[ \t]*(?:#[^\n]*)?\n)*["']?[\p{L}_][\p{L}\p{N}_-]*["']?[ \t]*:\s/u;
const TEXT_KEYS = ['title', 'description', 'summary', 'namespace', 'tags'];
/** Aliases could blow a few lines up into gigabytes. */
const LIMITS = { maxAliases: 0, maxDepth: 2 * MAX_DEPTH };

export function writeFrontMatter(metadata: JsonObject): string {
  return `---\n${dump(metadata, { lineWidth: -1, noRefs: true })}---\n`;
}

function isText(value: unknown): boolean {
  return (
    typeof value === 'string' || (Array.isArray(value) && value.every((item) => typeof item === 'string'))
  );
}

/** JSON has no infinity, and as numbers `01234` and a 20-digit id would lose digits. `spelt` has only text. */
function keepingDigits(value: unknown, spelt: unknown): unknown {
  if (typeof value === 'number' && typeof spelt === 'string')
    return !Number.isFinite(value) || (/^\d+$/.test(spelt) && String(value) !== spelt) ? spelt : value;
  if (Array.isArray(value) && Array.isArray(spelt))
    return value.map((item, at) => keepingDigits(item, spelt[at]));
  if (!isJsonObject(value) || !isJsonObject(spelt)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, keepingDigits(item, spelt[key])]),
  );
}

/** People write `title: 1.10`, `tags: a, b` and `description:` with nothing after it. */
function asPadMetadata(fields: JsonObject, yaml: string): JsonObject {
  const spelt = load(yaml, { ...LIMITS, schema: FAILSAFE_SCHEMA }) as JsonObject;
  const metadata = keepingDigits(fields, spelt) as JsonObject;
  for (const key of TEXT_KEYS) {
    if ((fields[key] ?? '') === '') delete metadata[key];
    else if (!isText(fields[key])) metadata[key] = spelt[key];
  }
  const { tags } = metadata;
  const listed: unknown = typeof tags === 'string' ? tags.split(',') : tags;
  if (Array.isArray(listed)) metadata.tags = listed.filter((tag) => String(tag).trim() !== '');
  return metadata;
}

/** The YAML at the top of a text with LF line ends, and the offset of what follows it. */
export function readFrontMatter(text: string): { metadata: JsonObject; end: number } {
  const none = { metadata: {}, end: 0 };
  const start = OPENING.exec(text)?.[0].length;
  const closing = start === undefined ? null : CLOSING.exec(text.slice(start - 1));
  if (start === undefined || !closing) return none;
  const yaml = text.slice(start, start + closing.index);
  const end = start - 1 + closing.index + closing[0].length;
  if (yaml.trim() === '') return { metadata: {}, end };
  try {
    const fields = load(yaml, { ...LIMITS, schema: CORE_SCHEMA });
    return isJsonObject(fields) ? { metadata: asPadMetadata(fields, yaml), end } : none;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (!STARTS_WITH_KEY.test(yaml.slice(0, 10_000))) return none;
    const line = text.slice(0, start).split('\n').length + (error.mark?.line ?? 0);
    throw badArgument(
      ['content'],
      `the front matter is not usable YAML at line ${line}: ${error.reason.slice(0, 200)}.`,
      {
        hint: 'Put quotes around a value that holds ": " or starts with a sign, and write aliases out.',
      },
    );
  }
}
