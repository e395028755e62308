import { setImmediate as nextTurn } from 'node:timers/promises';
import type { IndexedCell } from '../indexing/entries.ts';
import type { RowStore } from '../store/row-store.ts';
import { type Packed, type Row, textOf } from '../store/rows.ts';
import type { KeywordQuery } from '../text/query.ts';
import { snippetOf } from '../text/snippet.ts';
import type { VectorQuery } from '../vectors.ts';
import { Bm25 } from './bm25.ts';
import { type Evidence, Fusion, NO_COSINE } from './fusion.ts';
import { highest, type Scope } from './scope.ts';

export interface Question {
  mode: 'hybrid' | 'semantic' | 'keyword';
  words: KeywordQuery;
  vector: VectorQuery | undefined;
  limit: number;
}

export interface Match {
  cell: IndexedCell;
  version: number;
  score: number;
  snippet: () => string;
}

interface Scan {
  /** By slice. */
  words: Float32Array;
  estimates: Float32Array;
  weights: number[];
}

/** Estimates are rough, so this many more cells than asked for are measured exactly. */
const SPARE_CANDIDATES = 70;
const SLICES_PER_CANDIDATE = 4;
const TURN_MS = 10;

function estimate(
  vector: VectorQuery,
  { bytes, offsets }: Packed,
  rows: Int32Array,
  into: Float32Array,
): void {
  for (let row = 0; row < rows.length; row++) {
    const slice = (rows[row] as number) - 1;
    if (slice >= 0) into[slice] = vector.estimate(bytes, offsets[row] as number, offsets[row + 1] as number);
  }
}

async function scan(store: RowStore, scope: Scope, question: Question, signal: AbortSignal): Promise<Scan> {
  const bm25 = new Bm25(question.words, scope.slices.length);
  const estimates = new Float32Array(scope.slices.length).fill(NO_COSINE);
  // What is cached goes first, before reading the rest pushes it out.
  const segments = [...scope.rows].sort(([a], [b]) => Number(b.isCached) - Number(a.isCached));
  let turnEndsAt = performance.now() + TURN_MS;
  for (const [segment, rows] of segments) {
    const { terms, signs } = await store.guarded(segment, () => segment.sketch());
    if (question.mode !== 'semantic') bm25.scan(terms, rows);
    if (question.vector) estimate(question.vector, signs, rows, estimates);
    if (performance.now() < turnEndsAt) continue;
    await nextTurn();
    signal.throwIfAborted();
    turnEndsAt = performance.now() + TURN_MS;
  }
  return { words: bm25.scores(), estimates, weights: bm25.weights() };
}

function scorer(scope: Scope, evidence: Evidence, { mode }: Question): (cell: number) => number {
  if (mode === 'semantic') return (cell) => evidence.cosines?.[cell] ?? NO_COSINE;
  const fusion = new Fusion(scope, evidence);
  return (cell) => (fusion.score(cell) < 0 ? NO_COSINE : fusion.score(cell));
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

/** Scans every slice in scope for candidates, then reads those from the tables. Gives them best first. */
export async function rank(
  store: RowStore,
  scope: Scope,
  question: Question,
  signal: AbortSignal,
): Promise<Match[]> {
  const { vector, limit } = question;
  const { words, estimates, weights } = await scan(store, scope, question, signal);
  const evidence: Evidence = {
    words: scope.bestOfEachCell(words),
    fullWords: weights.reduce((total, weight) => total + weight, 0),
    cosines: vector && scope.bestOfEachCell(estimates),
  };
  const roughScore = scorer(scope, evidence, question);
  const rough = new Float32Array(scope.cells.length);
  for (let cell = 0; cell < rough.length; cell++) rough[cell] = roughScore(cell);
  const candidates = highest(rough, limit + (vector ? SPARE_CANDIDATES : 5), NO_COSINE).map((cell) => ({
    cell,
    byWords: scope.bestSlices(cell, words, 1, 0),
    byMeaning: scope.bestSlices(cell, estimates, SLICES_PER_CANDIDATE, NO_COSINE),
  }));
  const slices = candidates.flatMap(({ byWords, byMeaning }) => [...byWords, ...byMeaning]);
  const rows = await store.read(vector ? ['text', 'vectors'] : ['text'], slices);
  const measured = candidates.map(({ cell, byWords, byMeaning }) => {
    const passage = bestPassage(
      byMeaning.flatMap(({ key }) => rows.get(key) ?? []),
      vector,
    );
    if (passage && evidence.cosines) evidence.cosines[cell] = passage.cosine;
    const [worded] = byWords.flatMap(({ key }) => rows.get(key) ?? []);
    const prefersWords = !passage || (evidence.words[cell] as number) >= 0.25 * evidence.fullWords;
    const text = (): string => (worded && prefersWords ? textOf(worded) : (passage?.text() ?? ''));
    return { cell, text };
  });
  const score = scorer(scope, evidence, question);
  return measured
    .map(({ cell, text }) => ({
      cell: scope.cells[cell] as IndexedCell,
      version: scope.versions[cell] as number,
      score: score(cell),
      snippet: () => snippetOf(text(), question.words, weights),
    }))
    .sort((a, b) => b.score - a.score);
}
