const MAX_WORDS = 20;
/** Nearly every text has these, so finding them says nothing. */
const COMMON = new Set(
  'a an and are as at be by did do for from how i in is it of on or that the this to was we what where which with'.split(
    ' ',
  ),
);

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/**
 * The words of a query, without the very common ones. Every word search gets the same list, so that their scores can be
 * compared.
 */
export function wordsOf(query: string): string[] {
  const segments = [...segmenter.segment(query.toLowerCase())].filter(({ isWordLike }) => isWordLike);
  const all = [...new Set(segments.map(({ segment }) => segment))];
  const telling = all.filter((word) => !COMMON.has(word));
  return (telling.length > 0 ? telling : all).slice(0, MAX_WORDS);
}
