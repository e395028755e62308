import { type Hunk, hunksOf, sharedEnds } from './hunks.ts';

const lettersOf = (text: string): string[] => Array.from(text);
const wordsOf = (text: string): string[] => text.match(/\S+|\s+/g) ?? [];

/** The one run of letters that was typed or rubbed out, if that is all that happened. */
function keystrokes(before: string, after: string): Hunk | undefined {
  const [was, is] = [lettersOf(before), lettersOf(after)];
  const [head, tail] = sharedEnds(was, is);
  if (head + tail < Math.min(was.length, is.length)) return undefined;
  return { start: head, end: was.length - tail, put: is.slice(head, is.length - tail) };
}

/** Counted in letters. A rewritten word is replaced whole, so that two rewordings never make one garbled word. */
function editsOf(before: string, after: string): Hunk[] {
  const typed = keystrokes(before, after);
  if (typed) return [typed];
  const words = wordsOf(before);
  const offsets = [0];
  for (const word of words) offsets.push((offsets.at(-1) ?? 0) + lettersOf(word).length);
  return hunksOf(words, wordsOf(after)).map(({ start, end, put }) => {
    const [was, at] = [words.slice(start, end).join(''), offsets[start] ?? 0];
    const edit = keystrokes(was, put.join('')) ?? { start: 0, end: lettersOf(was).length, put };
    return { ...edit, start: at + edit.start, end: at + edit.end };
  });
}

/** One may be an earlier state of the other, when a save arrived but its answer did not. */
function both(theirs = '', mine = ''): string {
  if (mine.startsWith(theirs)) return mine;
  if (theirs.startsWith(mine)) return theirs;
  return /\s$/.test(theirs) || /^\s/.test(mine) ? theirs + mine : `${theirs} ${mine}`;
}

/** What either side wrote is kept, theirs first, and what either removed is gone. */
export function mergeWords(base: string, mine: string, theirs: string): string {
  const letters = [...lettersOf(base), ''];
  const [my, their] = [mine, theirs].map((text) => {
    const edits = editsOf(base, text);
    for (const { start, end } of edits) letters.fill('', start, end);
    return new Map(edits.map(({ start, put }) => [start, put.join('')]));
  });
  return letters.map((letter, at) => both(their?.get(at), my?.get(at)) + letter).join('');
}
