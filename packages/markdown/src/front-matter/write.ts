import { isDeepStrictEqual } from 'node:util';
import type { JsonObject } from '@scratchwork/contracts';
import { rewriteEntry } from './entry.ts';
import { AS_WRITTEN, type FrontMatter, readFrontMatter } from './read.ts';
import { entriesOf, type Syntax } from './syntax.ts';
import { TOML } from './toml.ts';
import { YAML } from './yaml.ts';

function enclose(source: string, { delimiter }: Syntax): string {
  return `${delimiter}\n${source}${delimiter}\n`;
}

/** A field as a pad holds it, where an absent one means the same as some values. */
function stored(metadata: JsonObject, key: string): unknown {
  const value = Object.hasOwn(metadata, key) ? metadata[key] : undefined;
  if (key === 'tags') return [...new Set((value ?? []) as string[])];
  if (key === 'namespace') return (value as string | undefined)?.trim() ?? 'default';
  return typeof value === 'string' && ['title', 'description', 'summary'].includes(key)
    ? value.trim()
    : value;
}

export function changedKeys(before: JsonObject, after: JsonObject): Set<string> {
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  keys.delete(AS_WRITTEN);
  return new Set([...keys].filter((key) => !isDeepStrictEqual(stored(before, key), stored(after, key))));
}

/** The author's text, in which only the entries that have changed are written anew. */
function revise({ syntax, source, metadata: before }: FrontMatter, metadata: JsonObject): string {
  const changed = changedKeys(before, metadata);
  const unwritten = new Set([...changed].filter((key) => Object.hasOwn(metadata, key)));
  const writeOnce = (key: string, old = ''): string =>
    unwritten.delete(key) ? rewriteEntry(key, metadata[key], old, syntax) : '';
  const texts = entriesOf(source, syntax).map(({ key, text }) =>
    key !== undefined && changed.has(key) ? writeOnce(key, text) : text,
  );
  for (const text of [...unwritten].map((key) => writeOnce(key))) {
    // In TOML, a plain key after a table would belong to that table.
    const firstTable =
      syntax === TOML && !text.startsWith('[') ? texts.findIndex((one) => one.startsWith('[')) : -1;
    texts.splice(firstTable < 0 ? texts.length : firstTable - 1, 0, text);
  }
  return enclose(texts.join(''), syntax);
}

/** Front matter that reads back as this metadata, and is as close as can be to what was imported. */
export function writeFrontMatter(metadata: JsonObject): string {
  const { [AS_WRITTEN]: written, ...fields } = metadata;
  const original = typeof written === 'string' ? readFrontMatter(written) : undefined;
  if (!original) return enclose(YAML.write(metadata), YAML);
  const revised = revise(original, fields);
  const reread = readFrontMatter(revised);
  return reread && changedKeys(reread.metadata, fields).size === 0
    ? revised
    : enclose(YAML.write(fields), YAML);
}
