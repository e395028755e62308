import { termsOf } from './words.ts';

// What an engine indexes. Pairs let it find phrases, identifiers and unspaced scripts without knowing positions.

function pairsOf(terms: Int32Array): Int32Array {
  return terms.slice(1).map((term, index) => Math.imul(terms[index] as number, 0x2c1b3c6d) ^ (term + 1));
}

/** Each term of the text, and each pair of terms in a row. */
export function tokensOf(text: string): Int32Array {
  const terms = termsOf(text);
  const tokens = new Int32Array(Math.max(0, 2 * terms.length - 1));
  tokens.set(terms);
  tokens.set(pairsOf(terms), terms.length);
  return tokens;
}

/** The tokens that every text with this phrase has. */
export function tokensOfPhrase(phrase: Int32Array): Int32Array {
  return phrase.length === 1 ? phrase : pairsOf(phrase);
}
