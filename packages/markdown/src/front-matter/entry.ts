import { isDeepStrictEqual } from 'node:util';
import type { Syntax } from './syntax.ts';
import { YAML } from './yaml.ts';

const ITEM = /^( *-[ \t]+)\S/;
const DATE = /^\d{4}-\d\d-\d\d/;

/** A list with one item to a line. The items that stay keep their lines, and the comments stay too. */
function asLines(key: string, items: readonly unknown[], old: string): string {
  const lines = old.split(/(?<=\n)/);
  const lead = lines.map((line) => ITEM.exec(line)?.[1]).find(Boolean) ?? '  - ';
  const itemOf = (line: string): unknown =>
    (YAML.parse(`${lines[0]}${line}`)?.[key] as unknown[] | undefined)?.[0];
  const kept = lines.filter((line) => !ITEM.test(line) || items.includes(itemOf(line)));
  const had = kept.filter((line) => ITEM.test(line)).map(itemOf);
  const added = items.filter((item) => !had.includes(item));
  return [...kept, ...added.map((item) => YAML.write({ item }).replace('item: ', () => lead))].join('');
}

function inBrackets(start: string, items: readonly unknown[], isQuoted: boolean): string {
  const spell = (item: unknown): string =>
    !isQuoted && typeof item === 'string' && /^\p{L}[\p{L}\p{N} /_-]*$/u.test(item)
      ? item
      : JSON.stringify(item);
  return `${start} [${items.map(spell).join(', ')}]\n`;
}

/** The comment at the end of an entry of one line, with the space before it. */
function commentOf(old: string, syntax: Syntax): string {
  const value = syntax.parse(old);
  const starts =
    old.indexOf('\n') === old.length - 1 ? [...old.matchAll(/(?<![ \t])[ \t]+#/g)].slice(0, 20) : [];
  const found = starts.find(
    ({ index }) => value && isDeepStrictEqual(syntax.parse(`${old.slice(0, index)}\n`), value),
  );
  return found ? old.slice(found.index, -1) : '';
}

/** Writes a key's new value in the manner of its old entry, as far as that reads back right. */
export function rewriteEntry(key: string, value: unknown, old: string, syntax: Syntax): string {
  const plain = syntax.write({ [key]: value });
  const start = syntax.entryStart.exec(old)?.[0];
  if (start === undefined) return plain;
  const styled = [plain];
  if (Array.isArray(value) && old.slice(start.length).trimStart().startsWith('['))
    styled.unshift(inBrackets(start, value, syntax !== YAML || old.includes('"')));
  else if (Array.isArray(value) && syntax === YAML) styled.unshift(asLines(key, value, old));
  // A pad holds a date as text. In quotes, it would be text to other programs too.
  else if (typeof value === 'string' && DATE.test(value) && DATE.test(old.slice(start.length).trimStart()))
    styled.unshift(`${start} ${value}\n`);
  const [comment, meant] = [commentOf(old, syntax), syntax.parse(plain)];
  const candidates = styled.map((text) => text.replace('\n', () => `${comment}\n`));
  return candidates.find((text) => isDeepStrictEqual(syntax.parse(text), meant)) ?? plain;
}
