import { isJsonObject, type JsonObject } from '@scratchwork/contracts';
import { deepEqual } from 'fast-equals';
import { createNoteContentFromText, extractPlainTextFromNoteContent } from '../notes/content.ts';
import { hunksOf, sharedEnds } from './hunks.ts';
import { isStyledText, mergeStyledText } from './styled-text.ts';
import { mergeWords } from './words.ts';

/** What one side made of a list, by place in the old one. Items are JSON texts, and a deleted one is undefined. */
interface ListEdits {
  became: (string | undefined)[];
  insertedBefore: Map<number, string[]>;
}

/** Where in the longer list the shorter one looks most alike. */
function bestShift(shorter: string[], longer: string[]): number {
  const scores = Array.from({ length: longer.length - shorter.length + 1 }, (_, shift) =>
    shorter.flatMap((item, at) => sharedEnds(item, longer[shift + at] ?? '')).reduce((sum, n) => sum + n, 0),
  );
  return scores.reduce((best, score, shift) => (score > (scores[best] ?? 0) ? shift : best), 0);
}

function editsOf(base: string[], side: string[]): ListEdits {
  const edits: ListEdits = { became: [...base], insertedBefore: new Map() };
  for (const { start, end, put } of hunksOf(base, side)) {
    const was = base.slice(start, end);
    const shift = put.length >= was.length ? bestShift(was, put) : -bestShift(put, was);
    for (const at of was.keys()) edits.became[start + at] = put[shift + at];
    if (put.length <= was.length) continue;
    edits.insertedBefore.set(start, put.slice(0, shift));
    edits.insertedBefore.set(end, put.slice(shift + was.length));
  }
  return edits;
}

/** What is left of a block that one side edited, once the words that it had before are taken out. */
function additionsTo(base: unknown, edited: unknown): unknown[] {
  if (!isJsonObject(base) || !isStyledText(base.content)) return [edited];
  const left = mergeValue(base, { ...base, content: [], children: [] }, edited);
  return extractPlainTextFromNoteContent(JSON.stringify([left])).trim() ? [left] : [];
}

function mergeItems(base: unknown[], mine: unknown[], theirs: unknown[], isUndo = false): unknown[] {
  const texts = (items: unknown[]): string[] => items.map((item) => JSON.stringify(item));
  const parse = (text: string): unknown => JSON.parse(text);
  const old = texts(base);
  const [my, their] = [editsOf(old, texts(mine)), editsOf(old, texts(theirs))];
  const insertedAt = (at: number): unknown[] => {
    const [first = [], second = []] = [their.insertedBefore.get(at), my.insertedBefore.get(at)];
    return [...first, ...second.filter((item) => !first.includes(item))].map(parse);
  };
  const merged = old.flatMap((was, at) => {
    const [a, b] = [my.became[at], their.became[at]];
    if (a && b) return [...insertedAt(at), mergeValue(parse(was), parse(a), parse(b))];
    // If one side deleted the item and the other edited it, the edit wins.
    const left = a ?? b ?? was;
    if (left === was) return insertedAt(at);
    return [...insertedAt(at), ...(isUndo && b ? additionsTo(parse(was), parse(b)) : [parse(left)])];
  });
  return [...merged, ...insertedAt(old.length)];
}

function mergeValue(base: unknown, mine: unknown, theirs: unknown, key?: string): unknown {
  if (deepEqual(mine, base)) return theirs;
  if (deepEqual(theirs, base) || deepEqual(theirs, mine)) return mine;
  if (key === 'content' && isStyledText(base) && isStyledText(mine) && isStyledText(theirs))
    return mergeStyledText(base, mine, theirs);
  if (Array.isArray(mine) && Array.isArray(theirs))
    return mergeItems(Array.isArray(base) ? base : [], mine, theirs);
  if (isJsonObject(mine) && isJsonObject(theirs)) {
    const was = isJsonObject(base) ? base : {};
    const keys = Object.keys({ ...theirs, ...mine });
    return Object.fromEntries(keys.map((one) => [one, mergeValue(was[one], mine[one], theirs[one], one)]));
  }
  const areTexts = key === 'text' && typeof mine === 'string' && typeof theirs === 'string';
  return areTexts ? mergeWords(typeof base === 'string' ? base : '', mine, theirs) : mine;
}

const isDefault = ([name, value]: [string, unknown]): boolean =>
  value === 'default' || value === false || (name === 'textAlignment' && value === 'left');

/** Without the ids and default settings that the note editor adds, which would make every block look changed. */
export function plainBlocks(blocks: unknown): JsonObject[] {
  return (Array.isArray(blocks) ? blocks : [])
    .filter(isJsonObject)
    .map(({ type, props, content, children }) => ({
      type,
      props: Object.fromEntries(
        Object.entries(isJsonObject(props) ? props : {}).filter((one) => !isDefault(one)),
      ),
      content,
      children: plainBlocks(children),
    }));
}

/**
 * Block by block, and letter by letter inside a block that both sides changed. With `isUndo`, a block that I removed
 * keeps only what they added to it.
 */
export function mergeNotes(base: string, mine: string, theirs: string, { isUndo = false } = {}): string {
  const blocks = (note: string): unknown[] => plainBlocks(JSON.parse(note));
  const merged = mergeItems(blocks(base), blocks(mine), blocks(theirs), isUndo);
  // The two sides may have removed every block between them, and the note editor needs one.
  return merged.length > 0 ? JSON.stringify(merged) : createNoteContentFromText('');
}
