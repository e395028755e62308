import { locateWords, type Word } from './words.ts';

/** Something that the query asks for. It occurs wherever one of its phrases does. */
export interface Clause {
  readonly phrases: readonly (readonly number[])[];
  readonly weight: number;
}

export interface MatchListener {
  found(clause: number, at: number, length: number): void;
}

const MOST_CLAUSES = 96;
const MOST_PHRASE_TERMS = 24;
const PAIR_WEIGHT = 0.25;
/** The model makes little of identifiers and codes, so in a long question they need more say than other words. */
const IDENTIFIER_WEIGHT = 3;
const CODE = /\p{L}\d|\d{5}/u;
const BUCKET_MASK = 0x1fff;

const STOP_WORDS = new Set(
  `a about am an and any are as at be been being but by can could d did do does for from had has have he her
  hers him his how i if in into is it its ll m me my of on or our re s she should so some t than that the their
  them then there these they this those to us ve was we were what when where which who whom whose why will with
  would you your`.split(/\s+/),
);

function phraseOf(words: readonly Word[], weight: number): Clause {
  return { phrases: [words.flatMap(({ terms }) => terms).slice(0, MOST_PHRASE_TERMS)], weight };
}

/** An identifier is found whole, or as all of its parts in a row, so `barBaz` finds `foo_bar_baz` but not `bar`. */
function wordClause({ folded, terms }: Word): Clause {
  const parts = terms.slice(1, MOST_PHRASE_TERMS);
  const weight = parts.length > 0 || CODE.test(folded) ? IDENTIFIER_WEIGHT : 1;
  return { phrases: parts.length > 0 ? [terms.slice(0, 1), parts] : [terms], weight };
}

function clausesOf(query: string): Clause[] {
  // What stands between spaces, such as `foo.bar` or `10.0.0.1`, is worth more whole than in pieces.
  const runs = query.split(/\s+/).map((run) => locateWords(run).map(({ word }) => word));
  const words = runs.flat();
  const hasContent = words.some(({ folded }) => !STOP_WORDS.has(folded));
  const counts = (word: Word): boolean => !hasContent || !STOP_WORDS.has(word.folded);
  const clauses: Clause[] = [];
  for (const run of runs) {
    for (const [index, word] of run.entries()) {
      const next = run[index + 1];
      if (word.isCharacter && next?.isCharacter) clauses.push(phraseOf([word, next], 1));
      else if (counts(word) && !(word.isCharacter && run[index - 1]?.isCharacter))
        clauses.push(wordClause(word));
    }
    if (run.filter(counts).length > 1) clauses.push(phraseOf(run, 1));
  }
  for (const [index, word] of words.entries()) {
    const next = words[index + 1];
    if (next && counts(word) && counts(next)) clauses.push(phraseOf([word, next], PAIR_WEIGHT));
  }
  return clauses;
}

interface Phrase {
  clause: number;
  terms: Int32Array;
  /** Another phrase of the same bucket. */
  next: Phrase | undefined;
}

/** The words of a query, ready to be looked for in a run of terms. No character is an operator. */
export class KeywordQuery {
  readonly clauses: readonly Clause[];
  readonly #phrases: (Phrase | undefined)[] = [undefined];
  /** A place in `#phrases` by the low bits of a first term. Most terms cost one look here and no more. */
  readonly #buckets = new Uint16Array(BUCKET_MASK + 1);

  constructor(query: string) {
    const distinct = new Map<string, Clause>();
    for (const clause of clausesOf(query)) {
      const key = clause.phrases.join('|');
      if (!distinct.has(key)) distinct.set(key, clause);
    }
    this.clauses = [...distinct.values()].slice(0, MOST_CLAUSES);
    for (const [clause, { phrases }] of this.clauses.entries()) {
      for (const terms of phrases) {
        const bucket = (terms[0] as number) & BUCKET_MASK;
        const next = this.#phrases[this.#buckets[bucket] as number];
        this.#buckets[bucket] = this.#phrases.push({ clause, terms: new Int32Array(terms), next }) - 1;
      }
    }
  }

  /** Reports each occurrence of a clause in `text[from..to)`. */
  match(text: Int32Array, from: number, to: number, listener: MatchListener): void {
    const buckets = this.#buckets;
    for (let at = from; at < to; at++) {
      const place = buckets[(text[at] as number) & BUCKET_MASK] as number;
      if (place === 0) continue;
      for (let phrase = this.#phrases[place]; phrase; phrase = phrase.next) {
        const { terms } = phrase;
        let length = 0;
        while (length < terms.length && at + length < to && text[at + length] === terms[length]) length++;
        if (length === terms.length) listener.found(phrase.clause, at, length);
      }
    }
  }
}
