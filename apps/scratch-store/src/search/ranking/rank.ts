import type { IndexedCell } from '../indexing/entries.ts';
import type { RowStore } from '../store/row-store.ts';
import { type Row, textOf } from '../store/rows.ts';
import type { Slot } from '../store/segment.ts';
import { snippetOf } from '../text/snippet.ts';
import type { VectorQuery } from '../vectors.ts';
import { highest } from './best.ts';
import { type Evidence, Fusion, NO_MATCH, spread } from './fusion.ts';
import { type Question, type Scan, scan } from './scan.ts';
import type { Scope } from './scope.ts';

export interface Match {
  cell: IndexedCell;
  version: number;
  score: number;
  snippet: () => string;
}

/** A cell that may be a hit, with its most promising slices. */
interface Candidate {
  number: number;
  cell: IndexedCell;
  version: number;
  byWords: Slot[];
  byMeaning: Slot[];
}

/** Estimates are rough, so this many more cells than asked for are measured exactly. */
const SPARE_FOR_ESTIMATES = 70;
/** Fewer do where words, which are scored exactly, decide most of the order. */
const SPARE_BESIDE_WORDS = 25;
/** Stand-ins for hits that are replaced or deleted while the search runs. */
const SPARE = 5;
const SLICES_PER_CANDIDATE = 4;
/** With less than this share of the query's words, a cell was found for its meaning, and its snippet shows that. */
const TELLING_SHARE = 0.25;

function candidate(scope: Scope, number: number, { words, estimates }: Scan): Candidate | undefined {
  const cell = scope.cell(number);
  if (!cell) return undefined;
  const best = (scores: Float32Array, count: number, floor: number): Slot[] =>
    highest(scope.ofCell(number, scores), count, floor).flatMap((index) => cell.slices[index] ?? []);
  const byMeaning = best(estimates, SLICES_PER_CANDIDATE, NO_MATCH);
  return { number, cell, version: cell.version, byWords: best(words, 1, 0), byMeaning };
}

function bestPassage(
  rows: Pick<Row, 'text' | 'vectors'>[],
  vector: VectorQuery | undefined,
): { cosine: number; text: () => string } | undefined {
  let best: ReturnType<typeof bestPassage>;
  for (const row of rows) {
    const chunk = vector?.bestChunk(row.vectors);
    if (!chunk || (best && best.cosine >= chunk.cosine)) continue;
    best = { cosine: chunk.cosine, text: () => textOf(row).slice(chunk.start, chunk.end) };
  }
  return best;
}

/** Scans for candidates, then reads and measures those. Gives them best first, and more than were asked for. */
export async function rank(
  store: RowStore,
  scope: Scope,
  question: Question,
  signal: AbortSignal,
): Promise<Match[]> {
  const { scoresWords, limit } = question;
  const scanned = await scan(store, scope, question, signal);
  const vector = await question.vector;
  const words = scope.bestOfEachCell(scanned.words, 0);
  const evidence: Evidence = {
    words,
    topWords: spread(words).top,
    fullWords: scanned.weights.reduce((total, weight) => total + weight, 0),
    cosines: scope.bestOfEachCell(scanned.estimates, NO_MATCH),
  };
  const wordsDecide = evidence.topWords > 0 && evidence.topWords >= TELLING_SHARE * evidence.fullWords;
  const spare = vector ? (wordsDecide ? SPARE_BESIDE_WORDS : SPARE_FOR_ESTIMATES) : SPARE;
  const shortlist = scoresWords
    ? new Fusion(scope, evidence).best(limit + spare)
    : highest(evidence.cosines, limit + spare, NO_MATCH);
  const leaders = question.isByPad ? new Fusion(scope, evidence).bestByPad(limit + SPARE) : [];
  const candidates = [...new Set([...shortlist, ...leaders])].flatMap(
    (number) => candidate(scope, number, scanned) ?? [],
  );
  const slices = candidates.flatMap(({ byWords, byMeaning }) => [...byWords, ...byMeaning]);
  const rows = await store.read(vector ? ['text', 'vectors'] : ['text'], slices);
  const rowsOf = (slots: Slot[]): Pick<Row, 'text' | 'vectors'>[] =>
    slots.flatMap(({ key }) => rows.get(key) ?? []);
  const measured = candidates.map(({ number, cell, version, byWords, byMeaning }) => {
    const passage = bestPassage(rowsOf(byMeaning), vector);
    if (passage) evidence.cosines[number] = passage.cosine;
    const [worded] = rowsOf(byWords);
    const showsWords = !passage || (evidence.words[number] as number) >= TELLING_SHARE * evidence.fullWords;
    const text = (): string => (worded && showsWords ? textOf(worded) : (passage?.text() ?? ''));
    return { number, cell, version, snippet: () => snippetOf(text(), question.clauses, scanned.weights) };
  });
  const exact = scoresWords ? new Fusion(scope, evidence) : undefined;
  return measured
    .map(({ number, ...match }) => ({
      ...match,
      score: exact?.score(number) ?? (evidence.cosines[number] as number),
    }))
    .sort((a, b) => b.score - a.score);
}
