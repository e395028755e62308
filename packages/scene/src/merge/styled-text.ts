import { isJsonObject, type JsonObject } from '@scratchwork/contracts';
import { deepEqual } from 'fast-equals';
import { hunksOf } from './hunks.ts';
import { mergeWords } from './words.ts';

type Run = { type: 'text'; text: string; styles?: JsonObject };
type Link = { type: 'link'; href: string; content: Run[] };
/** A block's text as the note editor holds it. */
type StyledText = (Run | Link)[];

interface Letter {
  letter: string;
  /** Its styles, and the `href` of a link. */
  look: JsonObject;
}

const isRun = (item: unknown): item is Run =>
  isJsonObject(item) && item.type === 'text' && typeof item.text === 'string';
const isLink = (item: unknown): item is Link =>
  isJsonObject(item) && item.type === 'link' && Array.isArray(item.content) && item.content.every(isRun);

export function isStyledText(value: unknown): value is StyledText {
  return Array.isArray(value) && value.every((item) => isRun(item) || isLink(item));
}

function lettersOf(text: StyledText, link?: { href: string }): Letter[] {
  return text.flatMap((item) =>
    item.type === 'link'
      ? lettersOf(item.content, { href: item.href })
      : Array.from(item.text, (letter) => ({ letter, look: { ...item.styles, ...link } })),
  );
}

function styledTextOf(letters: Letter[]): StyledText {
  const text: StyledText = [];
  for (const { letter, look } of letters) {
    const { href, ...styles } = look;
    let runs = text;
    if (typeof href === 'string') {
      const last = text.at(-1);
      const link: Link =
        last?.type === 'link' && last.href === href ? last : { type: 'link', href, content: [] };
      if (link !== last) text.push(link);
      runs = link.content;
    }
    const run = runs.at(-1);
    if (run?.type === 'text' && deepEqual(run.styles, styles)) run.text += letter;
    else runs.push({ type: 'text', text: letter, styles });
  }
  return text;
}

/** How each of the merged letters looks on one side, if that side has it. */
function looksOn(side: Letter[], merged: string[]): (JsonObject | undefined)[] {
  const hunks = hunksOf(
    side.map(({ letter }) => letter),
    merged,
  );
  let from = 0;
  return [...hunks, { start: side.length, end: side.length, put: [] }].flatMap(({ start, end, put }) => {
    const kept = side.slice(from, start).map(({ look }) => look);
    from = end;
    return [...kept, ...put.map(() => undefined)];
  });
}

function mergeLooks(base: JsonObject, mine: JsonObject, theirs: JsonObject): JsonObject {
  const entries = Object.keys({ ...theirs, ...mine }).map((name): [string, unknown] => [
    name,
    mine[name] === base[name] ? theirs[name] : mine[name],
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/**
 * Merges the text separately from its styles, since styling a word splits its run, and runs could then not be matched.
 */
export function mergeStyledText(base: StyledText, mine: StyledText, theirs: StyledText): StyledText {
  const [old, my, their] = [lettersOf(base), lettersOf(mine), lettersOf(theirs)];
  const plain = (letters: Letter[]): string => letters.map(({ letter }) => letter).join('');
  const merged = Array.from(mergeWords(plain(old), plain(my), plain(their)));
  const [oldLooks, myLooks, theirLooks] = [looksOn(old, merged), looksOn(my, merged), looksOn(their, merged)];
  return styledTextOf(
    merged.map((letter, at) => {
      const [was, a, b] = [oldLooks[at], myLooks[at], theirLooks[at]];
      return { letter, look: a && b ? mergeLooks(was ?? {}, a, b) : (a ?? b ?? was ?? {}) };
    }),
  );
}
