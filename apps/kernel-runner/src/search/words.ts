const SNIPPET_BEFORE = 60;
const SNIPPET_CHARACTERS = 240;
/** Scripts that put spaces between words, where a match in the middle of one is mostly an accident. */
const SPACED = String.raw`[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]`;

/** Without case or accents. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

/** For each word, a pattern that finds it in folded text. */
export function patternsOf(words: readonly string[]): RegExp[] {
  return words
    .map(fold)
    .filter(Boolean)
    .map((word) => {
      // A word also finds its longer forms, and a plural its singular.
      const stem = word.replace(/(?<=[a-z]{3}[^s])s$/, '');
      const literal = stem.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
      const isSpaced = new RegExp(`^${SPACED}`, 'u').test(word);
      const end = stem.length < 3 ? `(?!${SPACED})` : '';
      return new RegExp(isSpaced ? `(?<!${SPACED})${literal}${end}` : literal, 'u');
    });
}

/** The text around the first match. */
export function snippetOf(text: string, patterns: readonly RegExp[]): string {
  const folded = fold(text);
  const matches = patterns.map((pattern) => folded.search(pattern)).filter((at) => at >= 0);
  // Folding may change lengths, so the place is found again by walking the original.
  let left = matches.length > 0 ? Math.min(...matches) : 0;
  let at = 0;
  while (left > SNIPPET_BEFORE && at < text.length) {
    left -= fold(text.slice(at, at + 16)).length;
    at += 16;
  }
  const end = at + SNIPPET_CHARACTERS;
  const piece = text.slice(at, end).toWellFormed().replace(/\s+/g, ' ').trim();
  return `${at > 0 ? '…' : ''}${piece}${end < text.length ? '…' : ''}`;
}
