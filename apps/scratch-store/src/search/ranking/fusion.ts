import { Best } from './best.ts';
import type { PadRun, Scope } from './scope.ts';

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
  topWords: number;
  /** The BM25 score of a cell that has each clause of the query once. */
  fullWords: number;
  cosines: Float32Array;
}

export function spread(values: Float32Array): { mean: number; top: number } {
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

/** Combines a cell's words, its meaning and its surroundings into a score in 0..1. */
export class Fusion {
  readonly #scope: Scope;
  readonly #words: Float32Array;
  readonly #cosines: Float32Array;
  readonly #wordScale: number;
  readonly #meanCosine: number;
  readonly #meaningScale: number;

  constructor(scope: Scope, { words, topWords, fullWords, cosines }: Evidence) {
    this.#scope = scope;
    this.#words = words;
    this.#cosines = cosines;
    // Against the best hit alone, a stray word would count as a perfect match when nothing better exists.
    this.#wordScale = 1 / (Math.max(topWords, fullWords) || 1);
    // Models differ in their range of cosines, so meaning is measured from the average cell to the best.
    const { mean, top } = spread(cosines);
    this.#meanCosine = mean;
    this.#meaningScale = top > mean ? MEANING / (top - mean) : 0;
  }

  score(cell: number, { start, firstCell, end }: PadRun = this.#scope.padOf(cell)): number {
    if (this.#words[cell] === 0 && this.#cosines[cell] === NO_MATCH) return NO_MATCH;
    const beside = (other: number): number => (other >= firstCell && other < end ? this.#own(other) : 0);
    const context = Math.max(
      NEXT_CELL * Math.max(beside(cell - 1), beside(cell + 1)),
      NEXT_BUT_ONE * Math.max(beside(cell - 2), beside(cell + 2)),
    );
    const title = start < firstCell ? PAD_TITLE * this.#own(start) : 0;
    return (this.#own(cell) + context + title) / MOST;
  }

  /** The `count` cells that score highest, best first. */
  best(count: number): number[] {
    const best = new Best(count, NO_MATCH);
    for (const pad of this.#scope.pads) {
      const top = this.#topOf(pad);
      // Most pads, and most cells of the rest, fall short even with all that their surroundings could add.
      if (top <= best.threshold) continue;
      const surroundings = (NEXT_CELL + PAD_TITLE) * top;
      for (let cell = pad.start; cell < pad.end; cell++) {
        if (this.#own(cell) + surroundings > MOST * best.threshold) best.offer(cell, this.score(cell, pad));
      }
    }
    return best.places;
  }

  /** The best cell of each of the `count` pads whose best cells score highest. */
  bestByPad(count: number): number[] {
    const best = new Best(count, NO_MATCH);
    for (const pad of this.#scope.pads) {
      if (this.#topOf(pad) <= best.threshold) continue;
      const ofPad = new Best(1, NO_MATCH);
      for (let cell = pad.start; cell < pad.end; cell++) ofPad.offer(cell, this.score(cell, pad));
      for (const cell of ofPad.places) best.offer(cell, ofPad.threshold);
    }
    return best.places;
  }

  #topOf({ start, end }: PadRun): number {
    let top = 0;
    for (let cell = start; cell < end; cell++) {
      const own = this.#own(cell);
      if (own > top) top = own;
    }
    return top;
  }

  #own(cell: number): number {
    const byWords = (this.#words[cell] as number) * this.#wordScale;
    const cosine = this.#cosines[cell] as number;
    // A cell that still waits for its vector is not marked down for it.
    if (cosine === NO_MATCH) return byWords;
    const lead = cosine - this.#meanCosine;
    // The lead if it is positive, with no branch for the processor to guess wrong every other time.
    return (1 - MEANING) * byWords + (this.#meaningScale * (lead + Math.abs(lead))) / 2;
  }
}
