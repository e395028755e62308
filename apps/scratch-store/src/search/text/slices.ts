const SHORTEST = 1500;
const LONGEST_CUT = 2500;

/** Where to cut, best first: a paragraph, a sentence, a line, a word, any punctuation. */
const BOUNDARIES = [/\n[^\S\n]*\n/g, /[.!?]\s|[。！？]/g, /\n/g, /\s/g, /[^\p{L}\p{N}\p{M}\p{Cs}_]/gu];

function cut(text: string, start: number): number {
  const from = start + SHORTEST;
  const limit = start + LONGEST_CUT;
  // Do not cut off a short tail. It would be embedded in one piece, where each sentence counts for less than in a
  // chunk.
  if (text.length - limit < SHORTEST) return text.length;
  const candidates = text.slice(from, limit);
  for (const boundary of BOUNDARIES) {
    const last = [...candidates.matchAll(boundary)].at(-1);
    if (last) return from + last.index + last[0].length;
  }
  return (text.codePointAt(limit - 1) ?? 0) > 0xffff ? limit - 1 : limit;
}

/** Cuts text into pieces of under 4,000 characters that add up to it. Each is indexed, stored and read alone. */
export function* slicesOf(text: string): Generator<string> {
  let start = 0;
  do {
    const end = cut(text, start);
    yield text.slice(start, end);
    start = end;
  } while (start < text.length);
}

/** Whether this slice is too short to have been cut from a longer text. */
export function isWholeText(slice: string): boolean {
  return slice.length < SHORTEST;
}
