import { type Hunk, hunksOf, sharedEnds } from './hunks.ts';

const lettersOf = (text: string): string[] => Array.from(text);
const isSpace = (letter = ''): boolean => /\s/.test(letter);
const wordsOf = (text: string): string[] => text.match(/\S+|\s+/g) ?? [];

/** The one run of letters that was typed or rubbed out, if that is all that happened. */
function keystrokes(before: string, after: string): Hunk | undefined {
  const [was, is] = [lettersOf(before), lettersOf(after)];
  const [head, tail] = sharedEnds(was, is);
  if (head + tail < Math.min(was.length, is.length)) return undefined;
  // Slide the edit to a word boundary. "to be" to "to bake be" could be read as "ake b" typed into the last word, but a
  // whole new word is likelier.
  const [longer, length] = [was.length > is.length ? was : is, Math.abs(was.length - is.length)];
  let start = head;
  while (start > 0 && !isSpace(longer[start]) && longer[start - 1] === longer[start + length - 1]) start--;
  if (!isSpace(longer[start]) && !isSpace(longer[start + length - 1])) start = head;
  return longer === is
    ? { start, end: start, put: is.slice(start, start + length) }
    : { start, end: start + length, put: [] };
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

/** Two additions at one place, which follows the letter `after`. */
function both(after: string, theirs = '', mine = ''): string {
  // One may be an earlier state of the other, when a save arrived but its answer did not.
  if (mine.startsWith(theirs)) return mine;
  if (theirs.startsWith(mine)) return theirs;
  const endsAWord = /\S/.test(after) && /^\S/.test(mine) && /^\s/.test(theirs);
  if (endsAWord) return mine + theirs;
  return /\s$/.test(theirs) || /^\s/.test(mine) ? theirs + mine : `${theirs} ${mine}`;
}

/** What either side wrote is kept, theirs first, and what either removed is gone. */
export function mergeWords(base: string, mine: string, theirs: string): string {
  const old = [...lettersOf(base), ''];
  const letters = [...old];
  const edits = [mine, theirs].map((text) => editsOf(base, text));
  for (const { start, end } of edits.flat()) letters.fill('', start, end);
  const [my, their] = edits.map((ofSide) => new Map(ofSide.map((edit) => [edit.start, edit])));
  const pieces: string[] = [];
  /** White space that stood after the last addition, and that the other side may have removed. */
  let gap = '';
  const append = (text: string, gapBefore: string): void => {
    if (!text) return;
    const wouldRunOn = /\S$/.test(pieces.at(-1)?.slice(-1) ?? '') && !isSpace(text[0]);
    pieces.push(wouldRunOn ? gapBefore + text : text);
    gap = '';
  };
  const spaceAt = (at: number): string => (isSpace(old[at]) ? (old[at] ?? '') : '');
  for (const [at, letter] of letters.entries()) {
    const [first, second] = [their?.get(at), my?.get(at)];
    const added = both(letters[at - 1] ?? '', first?.put.join(''), second?.put.join(''));
    append(added, gap || spaceAt(at - 1));
    if (added) gap = spaceAt((second?.put.length ? second : first)?.end ?? at);
    append(letter, gap);
  }
  return pieces.join('');
}

/** Where a caret belongs once someone else has changed the text: before what they typed there, but never inside their word. */
export function caretAfter(before: string, after: string, caret: number): number {
  const letters = lettersOf(before.slice(0, caret)).length;
  const shift = editsOf(before, after)
    .filter(({ start }) => start < letters)
    .reduce(
      (sum, { start, end, put }) => sum + lettersOf(put.join('')).length - (Math.min(end, letters) - start),
      0,
    );
  const place = lettersOf(after)
    .slice(0, letters + shift)
    .join('').length;
  const isAtWordEnd = /\S/.test(before[caret - 1] ?? '') && !/\S/.test(before[caret] ?? '');
  return isAtWordEnd ? place + after.slice(place).search(/\s|$/) : place;
}
