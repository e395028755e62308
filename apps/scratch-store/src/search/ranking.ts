import type { Candidate, Place } from '../store/search-index.ts';
import { PAD_ITSELF } from './documents.ts';
import type { Rarity } from './rarity.ts';
import type { Clause } from './text/query.ts';
import { bestOffset, snippetOf } from './text/snippet.ts';
import { termsOf } from './text/words.ts';

// Orders the candidates that an engine found. It is pure, so both engines rank alike.

/** BM25's two constants. The second is below the usual 0.75: slices are all short, and the longer tend to say more. */
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.5;
/**
 * BM25 counts a slice as at most this many times the average length. Otherwise, among short notes, a long slice with
 * every word would lose to a note with just one.
 */
const LONGEST = 4;
/**
 * The weight of vector similarity in a cell's own score. It is low because the best cosine always earns all of its
 * weight, while the best word match seldom does.
 */
const MEANING = 0.28;
// What the surroundings add: a question is often answered next to the cell that repeats its words.
const NEXT_CELL = 0.3;
const NEXT_BUT_ONE = 0.21;
const PAD_TITLE = 0.15;
/** The cells around this many of the best are ranked too, whether or not the engine found them. */
const LEADERS = 3;
const MOST = 1 + NEXT_CELL + PAD_TITLE;
/** With less than this share of the query's words, a cell was found for its meaning, and its snippet shows that. */
const TELLING_SHARE = 0.25;

export interface Match {
  /** The slice that the snippet comes from. */
  slice: Candidate;
  score: number;
  snippet: () => string;
  /** An offset in the slice's text, on the line that matches best. */
  offset: () => number;
}

/** A cell, with its best slice for words and its best for meaning. */
interface Evidence {
  byWords: Candidate;
  words: number;
  byMeaning?: Candidate;
  cosine?: number;
}

/** Caches each candidate's terms, since a search ranks its candidates twice. */
const termsByCandidate = new WeakMap<Candidate, Int32Array>();

function occurrences(terms: Int32Array, phrase: Int32Array): number {
  const first = phrase[0] as number;
  let count = 0;
  for (let at = terms.indexOf(first); at >= 0; at = terms.indexOf(first, at + 1))
    if (phrase.every((term, index) => terms[at + index] === term)) count++;
  return count;
}

/** Gives each candidate's BM25 score, and what each clause is worth. */
function scoreWords(
  candidates: readonly Candidate[],
  clauses: readonly Clause[],
  rarity: Rarity,
): { scores: number[]; weights: number[] } {
  const counted = candidates.map((candidate) => {
    const terms = termsByCandidate.get(candidate) ?? termsOf(candidate.text);
    termsByCandidate.set(candidate, terms);
    const damping =
      SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * Math.min(LONGEST, terms.length / rarity.meanLength));
    return { damping, counts: clauses.map(({ phrase }) => occurrences(terms, phrase)) };
  });
  const weights = clauses.map((clause, index) =>
    rarity.weightOf(clause, counted.filter(({ counts }) => counts[index]).length),
  );
  const scores = counted.map(({ damping, counts }) =>
    counts.reduce(
      (sum, times, index) => sum + ((weights[index] ?? 0) * (SATURATION + 1) * times) / (times + damping),
      0,
    ),
  );
  return { scores, weights };
}

function evidenceByCell(candidates: readonly Candidate[], scores: readonly number[]): Evidence[] {
  const cells = new Map<string, Evidence>();
  for (const [index, slice] of candidates.entries()) {
    const [name, words, cosine] = [`${slice.pad} ${slice.cell}`, scores[index] ?? 0, slice.passage?.cosine];
    const cell = cells.get(name) ?? { byWords: slice, words };
    if (words > cell.words) Object.assign(cell, { byWords: slice, words });
    if (cosine !== undefined && cosine > (cell.cosine ?? -Infinity))
      Object.assign(cell, { byMeaning: slice, cosine });
    cells.set(name, cell);
  }
  return [...cells.values()];
}

/** Combines each cell's words, its meaning and its surroundings into a score from 0 to 1. */
function fuse(cells: readonly Evidence[], fullWords: number): (cell: Evidence) => number {
  // Scale by at least the score of a full match. Scaling by the best hit alone would make one stray word look perfect.
  const topWords = Math.max(fullWords, ...cells.map(({ words }) => words)) || 1;
  // Models differ in their range of cosines, so meaning is measured up from halfway between the worst candidate and
  // the average. The fewer there are, the nearer to zero the scale starts, so that a lone cell stands out.
  const cosines = cells.flatMap(({ cosine }) => cosine ?? []);
  const lowest = Math.min(...cosines);
  const floor = cosines.reduce((sum, cosine) => sum + (cosine + lowest) / 2, 0) / (cosines.length + 1);
  const range = Math.max(...cosines) - floor || 1;
  const own = ({ words, cosine }: Evidence): number =>
    // A cell that still waits for its vector is not marked down for it.
    cosine === undefined
      ? words / topWords
      : ((1 - MEANING) * words) / topWords + (MEANING * Math.max(0, cosine - floor)) / range;
  const scores = new Map(cells.map((cell) => [`${cell.byWords.pad} ${cell.byWords.place}`, own(cell)]));
  return (cell) => {
    const { pad, place = Number.NaN } = cell.byWords;
    const beside = (distance: number): number =>
      Math.max(
        ...[place - distance, place + distance].map(
          (other) => (other >= 0 && scores.get(`${pad} ${other}`)) || 0,
        ),
      );
    const context =
      cell.byWords.cell === PAD_ITSELF ? 0 : Math.max(NEXT_CELL * beside(1), NEXT_BUT_ONE * beside(2));
    return (own(cell) + context + PAD_TITLE * (scores.get(`${pad} -1`) ?? 0)) / MOST;
  };
}

/** One match for each cell, best first. Without `scoresWords`, the score is the cosine. */
export function rank(
  candidates: readonly Candidate[],
  clauses: readonly Clause[],
  rarity: Rarity,
  scoresWords: boolean,
): Match[] {
  const { scores, weights } = scoreWords(scoresWords ? candidates : [], clauses, rarity);
  const fullWords = weights.reduce((sum, weight) => sum + weight, 0);
  const cells = evidenceByCell(candidates, scores).filter(({ words, byMeaning }) => words > 0 || byMeaning);
  const scoreOf = scoresWords ? fuse(cells, fullWords) : ({ cosine = 0 }: Evidence): number => cosine;
  const matches = cells.map((cell): Match => {
    const { byWords, byMeaning, words } = cell;
    const showsMeaning = byMeaning && (words === 0 || words < TELLING_SHARE * fullWords);
    const text = showsMeaning
      ? byMeaning.text.slice(byMeaning.passage?.start, byMeaning.passage?.end)
      : byWords.text;
    return {
      slice: showsMeaning ? byMeaning : byWords,
      score: scoreOf(cell),
      snippet: () => snippetOf(text, clauses, weights),
      offset: () => (showsMeaning ? (byMeaning.passage?.start ?? 0) : 0) + bestOffset(text, clauses, weights),
    };
  });
  return matches.sort(
    (a, b) => b.score - a.score || a.slice.pad - b.slice.pad || (a.slice.place ?? 0) - (b.slice.place ?? 0),
  );
}

/** The cells around the best matches that are not matches yet. Their surroundings alone may lift them to the top. */
export function placesBeside(matches: readonly Match[]): Place[] {
  const known = new Set(matches.map(({ slice }) => `${slice.pad} ${slice.place}`));
  return matches
    .slice(0, LEADERS)
    .flatMap(({ slice: { pad, place = -1 } }) =>
      place < 0 ? [] : [-2, -1, 1, 2].map((step) => ({ pad, place: place + step })),
    )
    .filter(({ pad, place }) => place >= 0 && !known.has(`${pad} ${place}`));
}
