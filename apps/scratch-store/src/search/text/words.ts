import { stem } from 'porter2';

/** A word as the index sees it. A term is a 32-bit hash, so that no dictionary has to be kept. */
export interface Word {
  /** Without case or accents. */
  readonly folded: string;
  /** The word's own term, then those of its parts if it is an identifier such as `barBaz` or `ERR_RESET`. */
  readonly terms: readonly number[];
  /** One character of a script that puts no spaces between words. */
  readonly isCharacter: boolean;
}

const UNSPACED = String.raw`[[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]&&[\p{L}\p{Nl}]]`;
const LETTER = String.raw`[[\p{L}\p{N}\p{M}]--${UNSPACED}]`;
const WORD = new RegExp(
  String.raw`${UNSPACED}\p{M}{0,4}|[cCfF](?:\+\+|#)|${LETTER}{1,128}(?:_{1,4}${LETTER}{1,128}){0,16}|\p{ExtPict}`,
  'gv',
);
const CHARACTER = new RegExp(`^${UNSPACED}`, 'v');
const PART_BOUNDARY =
  /_+|(?<=[\p{Ll}\p{N}])(?=\p{Lu}\p{Ll})|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
/** Accents, and the optional vowel signs of Hebrew and Arabic. Other scripts' marks are part of the spelling. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\ufe0f/g;
const MOST_REMEMBERED = 50_000;

const remembered = new Map<string, Word>();

function fold(text: string): string {
  return text.normalize('NFKD').replace(OPTIONAL_MARKS, '').toUpperCase().toLowerCase();
}

/** FNV-1a of the stem. */
function termOf(folded: string): number {
  const root = /^[a-z]+$/.test(folded) ? stem(folded) : folded;
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < root.length; index++)
    hash = Math.imul(hash ^ root.charCodeAt(index), 0x01000193);
  return hash;
}

function analyse(spelling: string): Word {
  const known = remembered.get(spelling);
  if (known) return known;
  // A copy, since a piece of a string would keep the whole cell alive.
  const own = Buffer.from(spelling).toString();
  const folded = fold(own);
  const parts = own.split(PART_BOUNDARY);
  const terms = [folded, ...(parts.length > 1 ? parts.map(fold) : [])].map(termOf);
  const word = { folded, terms, isCharacter: CHARACTER.test(own) };
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(own, word);
  return word;
}

export function locateWords(text: string): { word: Word; start: number; end: number }[] {
  return Array.from(text.matchAll(WORD), ({ 0: spelling, index }) => ({
    word: analyse(spelling),
    start: index,
    end: index + spelling.length,
  }));
}

/** Every term of the text, in order. */
export function termsOf(text: string): Int32Array {
  const terms: number[] = [];
  for (const spelling of text.match(WORD) ?? []) {
    for (const term of analyse(spelling).terms) terms.push(term);
  }
  return new Int32Array(terms);
}
