/** Swapping two neighbours counts as one edit, since it is one slip of the fingers. */
function editDistance(a: string, b: string): number {
  let before: number[] = [];
  let row = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const substitution = (row[j] ?? 0) + (a[i] === b[j] ? 0 : 1);
      const swap = a[i] === b[j - 1] && a[i - 1] === b[j] ? (before[j - 1] ?? 0) + 1 : Infinity;
      next.push(Math.min(substitution, swap, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    [before, row] = [row, next];
  }
  return row[b.length] ?? 0;
}

function wordsOf(name: string): string[] {
  const spaced = name.slice(0, 64).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** One is a typing slip for the other, or short for it. */
function areAlike(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (long === `${short}s` || (short.length >= 3 && long.startsWith(short))) return true;
  const slips = long.length >= 8 ? 2 : Number(long.length >= 4);
  return editDistance(a, b) <= slips;
}

/** Whole words are compared, so that a shared prefix such as "scratch_" does not make two names alike. */
function resembles(typed: readonly string[], known: readonly string[]): boolean {
  const isWithin = (some: readonly string[], all: readonly string[]): boolean =>
    some.length > 0 && some.every((word) => all.some((other) => areAlike(word, other)));
  const joined = typed.join('');
  if (joined.length >= 4 && editDistance(joined, known.join('')) <= 1) return true;
  return isWithin(typed, known) || isWithin(known, typed);
}

/** The known name that a mistaken one most likely meant, if any is like it. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  const typed = wordsOf(name);
  const spelling = (words: readonly string[]): string => words.toSorted().join('');
  const distance = (candidate: string): number =>
    Math.min(
      editDistance(typed.join(''), wordsOf(candidate).join('')),
      editDistance(spelling(typed), spelling(wordsOf(candidate))),
    );
  return known
    .filter((candidate) => resembles(typed, wordsOf(candidate)))
    .toSorted((a, b) => distance(a) - distance(b))[0];
}

/** A hint that names what was probably meant, or `otherwise` if nothing is like it. */
export function didYouMean(name: string, known: readonly string[], otherwise: string): string {
  const guess = nearest(name, known);
  return guess === undefined ? otherwise : `Did you mean ${guess}?`;
}
