import { locateWords, type Word } from './words.ts';

/** Something that the query asks for: these terms in a row. */
export interface Clause {
  readonly phrase: Int32Array;
  readonly weight: number;
}

const MOST_CLAUSES = 96;
const MOST_PHRASE_TERMS = 24;
const PAIR_WEIGHT = 0.25;
/** The model makes little of identifiers and codes, so in a long question they need more say than other words. */
const IDENTIFIER_WEIGHT = 3;
const CODE = /\p{L}\d|\d{5}/u;

const STOP_WORDS = new Set(
  `a about am an and any are as at be been being but by can could d did do does for from had has have he her
  hers him his how i if in into is it its ll m me my of on or our re s she should so some t than that the their
  them then there these they this those to us ve was we were what when where which who whom whose why will with
  would you your`.split(/\s+/),
);

function clause(terms: readonly number[], weight: number): Clause {
  return { phrase: new Int32Array(terms.slice(0, MOST_PHRASE_TERMS)), weight };
}

function phrase(words: readonly Word[], weight: number): Clause {
  return clause(
    words.flatMap(({ terms }) => terms),
    weight,
  );
}

/** An identifier is found whole, or as all of its parts in a row, so `barBaz` finds `foo_bar_baz` but not `bar`. */
function wordClauses({ folded, terms }: Word): Clause[] {
  if (terms.length === 1) return [clause(terms, CODE.test(folded) ? IDENTIFIER_WEIGHT : 1)];
  return [terms.slice(0, 1), terms.slice(1)].map((form) => clause(form, IDENTIFIER_WEIGHT / 2));
}

/** What stands between spaces, such as `foo.bar` or `10.0.0.1`, is worth more whole than in pieces. */
function* runClauses(run: readonly Word[], counts: (word: Word) => boolean): Generator<Clause> {
  for (const [index, word] of run.entries()) {
    const next = run[index + 1];
    // Characters count in overlapping pairs, and alone only if they stand alone.
    if (word.isCharacter && next?.isCharacter) yield phrase([word, next], 1);
    else if (counts(word) && !(word.isCharacter && run[index - 1]?.isCharacter)) yield* wordClauses(word);
  }
  if (run.filter(counts).length > 1) yield phrase(run, 1);
}

/** What to look for, without repeats. No character of a query is an operator. */
export function clausesOf(query: string): Clause[] {
  const runs = query.split(/\s+/).map((run) => locateWords(run).map(({ word }) => word));
  const words = runs.flat();
  const hasContent = words.some(({ folded }) => !STOP_WORDS.has(folded));
  const counts = (word: Word): boolean => !hasContent || !STOP_WORDS.has(word.folded);
  const pairs = words.flatMap((word, index) => {
    const next = words[index + 1];
    return next && counts(word) && counts(next) ? [phrase([word, next], PAIR_WEIGHT)] : [];
  });
  const distinct = new Map<string, Clause>();
  for (const candidate of [...runs.flatMap((run) => [...runClauses(run, counts)]), ...pairs]) {
    const key = candidate.phrase.join();
    if (!distinct.has(key)) distinct.set(key, candidate);
  }
  return [...distinct.values()].slice(0, MOST_CLAUSES);
}
