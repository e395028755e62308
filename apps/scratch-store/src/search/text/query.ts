import { locateWords, type Word } from './words.ts';

/** Something that the query asks for. It occurs wherever one of its phrases does. */
export interface Clause {
  readonly phrases: readonly (readonly number[])[];
  readonly weight: number;
}

const MOST_CLAUSES = 128;
const MOST_PHRASE_TERMS = 24;
const PAIR_WEIGHT = 0.25;
const BUCKET_MASK = 0x3fff;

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
function wordClause({ terms }: Word): Clause {
  const parts = terms.slice(1, MOST_PHRASE_TERMS);
  return { phrases: parts.length > 0 ? [terms.slice(0, 1), parts] : [terms], weight: 1 };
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

/** The words of a query, ready to be looked for in a run of terms. No character is an operator. */
export class KeywordQuery {
  readonly clauses: readonly Clause[];
  /** Phrases by the low bits of their first term. Most terms cost one look at `#isUsed` and no more. */
  readonly #buckets = new Map<number, { clause: number; phrase: readonly number[] }[]>();
  readonly #isUsed = new Uint8Array(BUCKET_MASK + 1);

  constructor(query: string) {
    const distinct = new Map<string, Clause>();
    for (const clause of clausesOf(query)) {
      const key = clause.phrases.join('|');
      if (!distinct.has(key)) distinct.set(key, clause);
    }
    this.clauses = [...distinct.values()].slice(0, MOST_CLAUSES);
    for (const [clause, { phrases }] of this.clauses.entries()) {
      for (const phrase of phrases) {
        const bucket = (phrase[0] as number) & BUCKET_MASK;
        this.#isUsed[bucket] = 1;
        this.#buckets.set(bucket, [...(this.#buckets.get(bucket) ?? []), { clause, phrase }]);
      }
    }
  }

  /** Reports each occurrence of a clause in `terms[from..to)`. */
  match(
    terms: Int32Array,
    from: number,
    to: number,
    found: (clause: number, at: number, length: number) => void,
  ): void {
    const isUsed = this.#isUsed;
    for (let at = from; at < to; at++) {
      const bucket = (terms[at] as number) & BUCKET_MASK;
      if (isUsed[bucket] === 0) continue;
      for (const { clause, phrase } of this.#buckets.get(bucket) ?? []) {
        let length = 0;
        while (length < phrase.length && at + length < to && terms[at + length] === phrase[length]) length++;
        if (length === phrase.length) found(clause, at, length);
      }
    }
  }
}
