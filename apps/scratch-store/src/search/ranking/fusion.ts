import type { Arena } from './arena.ts';
import type { Scope } from './scope.ts';

/** The cosine of what has no vector, and the score of what matches in no way. */
export const NO_MATCH = Number.NEGATIVE_INFINITY;

/** Meaning's share of a cell's own score. The best cosine always gets all of it, the best words seldom do. */
const MEANING = 0.33;
// What the surroundings add: a question is often answered next to the cell that repeats its words.
const NEXT_CELL = 0.3;
const NEXT_BUT_ONE = 0.21;
const PAD_TITLE = 0.15;
const MOST = 1 + NEXT_CELL + PAD_TITLE;

export interface Evidence {
  /** For each cell, its BM25 score. */
  words: Float32Array;
  /** The BM25 score of a cell that has each clause of the query once. */
  fullWords: number;
  cosines: Float32Array;
}

function spread(values: Float32Array): { mean: number; top: number } {
  let sum = 0;
  let count = 0;
  let top = 0;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as number;
    if (value === NO_MATCH) continue;
    sum += value;
    count++;
    if (value > top) top = value;
  }
  // One more, of zero, so that a lone cell stands out from something.
  return { mean: sum / (count + 1), top };
}

function ownScores({ words, fullWords, cosines }: Evidence, pads: Scope['pads'], arena: Arena): Float32Array {
  // Against the best hit alone, a stray word would count as a perfect match when nothing better exists.
  const wordScale = 1 / (Math.max(spread(words).top, fullWords) || 1);
  // Models differ in their range of cosines, so meaning is measured from the average cell to the best.
  const { mean, top } = spread(cosines);
  const meaningScale = top > mean ? MEANING / (top - mean) : 0;
  const own = arena.floats(words.length);
  for (const { start, end } of pads) {
    for (let cell = start; cell < end; cell++) {
      const byWords = (words[cell] as number) * wordScale;
      const cosine = cosines[cell] as number;
      // A cell that still waits for its vector is not marked down for it.
      if (cosine === NO_MATCH) own[cell] = byWords;
      else own[cell] = (1 - MEANING) * byWords + (cosine > mean ? meaningScale * (cosine - mean) : 0);
    }
  }
  return own;
}

function context(own: Float32Array, cell: number, first: number, end: number): number {
  const before = cell - 1 >= first ? NEXT_CELL * (own[cell - 1] as number) : 0;
  const after = cell + 1 < end ? NEXT_CELL * (own[cell + 1] as number) : 0;
  const twoBefore = cell - 2 >= first ? NEXT_BUT_ONE * (own[cell - 2] as number) : 0;
  const twoAfter = cell + 2 < end ? NEXT_BUT_ONE * (own[cell + 2] as number) : 0;
  return Math.max(before, after, twoBefore, twoAfter);
}

/** For each cell of these pads, combines its words, its meaning and its surroundings into a score in 0..1. */
export function fuse(scope: Scope, evidence: Evidence, pads: Scope['pads']): Float32Array {
  const { words, cosines } = evidence;
  const own = ownScores(evidence, pads, scope.arena);
  const scores = scope.arena.floats(own.length).fill(NO_MATCH);
  for (const { start, firstCell, end } of pads) {
    const title = start < firstCell ? PAD_TITLE * (own[start] as number) : 0;
    for (let cell = start; cell < end; cell++) {
      if (words[cell] === 0 && cosines[cell] === NO_MATCH) continue;
      scores[cell] = ((own[cell] as number) + context(own, cell, firstCell, end) + title) / MOST;
    }
  }
  return scores;
}
