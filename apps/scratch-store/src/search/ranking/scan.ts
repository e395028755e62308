import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RowStore } from '../store/row-store.ts';
import type { Packed } from '../store/rows.ts';
import type { Sketch } from '../store/sketch.ts';
import type { Clause } from '../text/query.ts';
import type { VectorQuery } from '../vectors.ts';
import { Bm25 } from './bm25.ts';
import { NO_MATCH } from './fusion.ts';
import type { Scope } from './scope.ts';

export interface Question {
  /** False for a search by meaning alone. */
  scoresWords: boolean;
  clauses: readonly Clause[];
  vector: Promise<VectorQuery | undefined>;
  limit: number;
  /** `limit` counts pads, each of which is to be shown by its best cell. */
  isByPad?: boolean;
}

export interface Scan {
  /** For each slice, its BM25 score. */
  words: Float32Array;
  /** For each slice, roughly the cosine of its best chunk. */
  estimates: Float32Array;
  /** For each clause of the query, what it is worth. */
  weights: number[];
}

/** How long a scan may keep other calls waiting. */
const TURN_MS = 5;

function estimate(
  vector: VectorQuery,
  { bytes, offsets }: Packed,
  rows: Int32Array,
  into: Float32Array,
): void {
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  for (let row = 0; row < rows.length; row++) {
    const slice = (rows[row] as number) - 1;
    if (slice < 0) continue;
    into[slice] = vector.estimate(words, (offsets[row] as number) >> 2, (offsets[row + 1] as number) >> 2);
  }
}

async function forEachSketch(
  store: RowStore,
  scope: Scope,
  signal: AbortSignal,
  visit: (sketch: Sketch, rows: Int32Array) => void,
): Promise<void> {
  // What is cached goes first, before reading the rest pushes it out.
  const segments = [...scope.rows].sort(([a], [b]) => Number(b.isCached) - Number(a.isCached));
  let turnEndsAt = performance.now() + TURN_MS;
  for (const [segment, rows] of segments) {
    visit(await store.guarded(segment, () => segment.sketch()), rows);
    if (performance.now() < turnEndsAt) continue;
    await nextTurn();
    signal.throwIfAborted();
    turnEndsAt = performance.now() + TURN_MS;
  }
}

/** Goes through the sketch of every slice in scope: for words first, since the vector may be on its way. */
export async function scan(
  store: RowStore,
  scope: Scope,
  question: Question,
  signal: AbortSignal,
): Promise<Scan> {
  const bm25 = new Bm25(question.clauses, scope.sliceCount, scope.arena);
  if (question.scoresWords)
    await forEachSketch(store, scope, signal, (sketch, rows) => bm25.scan(sketch, rows));
  const words = bm25.scores();
  const estimates = scope.arena.floats(scope.sliceCount).fill(NO_MATCH);
  const vector = await question.vector;
  if (vector)
    await forEachSketch(store, scope, signal, ({ signs }, rows) => estimate(vector, signs, rows, estimates));
  return { words, estimates, weights: bm25.weights() };
}
