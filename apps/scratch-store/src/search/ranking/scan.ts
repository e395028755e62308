import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RowStore } from '../store/row-store.ts';
import type { Packed } from '../store/rows.ts';
import type { Clause } from '../text/query.ts';
import type { VectorQuery } from '../vectors.ts';
import { Bm25 } from './bm25.ts';
import { NO_MATCH } from './fusion.ts';
import type { Scope } from './scope.ts';

export interface Question {
  mode: 'hybrid' | 'semantic' | 'keyword';
  clauses: readonly Clause[];
  vector: VectorQuery | undefined;
  limit: number;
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

/** Goes through the sketch of every slice in scope. */
export async function scan(
  store: RowStore,
  scope: Scope,
  question: Question,
  signal: AbortSignal,
): Promise<Scan> {
  const bm25 = new Bm25(question.clauses, scope.sliceCount, scope.arena);
  const estimates = scope.arena.floats(scope.sliceCount).fill(NO_MATCH);
  // What is cached goes first, before reading the rest pushes it out.
  const segments = [...scope.rows].sort(([a], [b]) => Number(b.isCached) - Number(a.isCached));
  let turnEndsAt = performance.now() + TURN_MS;
  for (const [segment, rows] of segments) {
    const sketch = await store.guarded(segment, () => segment.sketch());
    if (question.mode !== 'semantic') bm25.scan(sketch, rows);
    if (question.vector) estimate(question.vector, sketch.signs, rows, estimates);
    if (performance.now() < turnEndsAt) continue;
    await nextTurn();
    signal.throwIfAborted();
    turnEndsAt = performance.now() + TURN_MS;
  }
  return { words: bm25.scores(), estimates, weights: bm25.weights() };
}
