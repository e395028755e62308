import { PAD_ITSELF } from '../indexing/entries.ts';
import type { Scope } from './scope.ts';

/** The cosine of what has no vector. */
export const NO_COSINE = Number.NEGATIVE_INFINITY;

export const T = { meaning: 0.5, neighbour: 0.4, far: 0.5, title: 0.1, coverage: 0.5, lift: 0 };

export interface Evidence {
  /** For each cell, its BM25 score. */
  words: Float32Array;
  /** The score of a cell that has each clause once. */
  fullWords: number;
  cosines: Float32Array | undefined;
}

function spread(values: Float32Array): { mean: number; top: number } {
  let sum = 0;
  let count = 0;
  let top = 0;
  for (const value of values) {
    if (value === NO_COSINE) continue;
    sum += value;
    count++;
    if (value > top) top = value;
  }
  return { mean: sum / (count + 1), top };
}

/** Combines a cell's words, its meaning and its surroundings into a score in 0..1. */
export class Fusion {
  readonly #cells: Scope['cells'];
  readonly #evidence: Evidence;
  readonly #wordScale: number;
  readonly #cosines: { mean: number; top: number };
  /** For each cell, where its pad's title and description stand, or -1. */
  readonly #titles: Int32Array;

  constructor({ cells }: Scope, evidence: Evidence) {
    this.#cells = cells;
    this.#evidence = evidence;
    const { top } = spread(evidence.words);
    // Against the best hit alone, a stray word would count as a perfect match when nothing better exists.
    this.#wordScale = top > 0 ? 1 / (top * Math.max(1, evidence.fullWords / top) ** T.coverage) : 0;
    this.#cosines = spread(evidence.cosines ?? new Float32Array());
    this.#titles = new Int32Array(cells.length);
    for (let cell = 0, title = -1; cell < cells.length; cell++) {
      if (cells[cell]?.id === PAD_ITSELF) title = cell;
      this.#titles[cell] = title >= 0 && cells[title]?.pad === cells[cell]?.pad ? title : -1;
    }
  }

  /** Negative for a cell that matches in no way. */
  score(cell: number): number {
    const { words, cosines } = this.#evidence;
    if (words[cell] === 0 && (cosines?.[cell] ?? NO_COSINE) === NO_COSINE) return -1;
    const own = this.#own(cell);
    const near = Math.max(
      this.#neighbour(cell, -1),
      this.#neighbour(cell, 1),
      T.far * this.#neighbour(cell, -2),
      T.far * this.#neighbour(cell, 2),
    );
    const title = this.#titles[cell] as number;
    const t = title < 0 || title === cell ? 0 : this.#own(title);
    if (T.lift) return own + T.neighbour * Math.max(0, near - own) + T.title * Math.max(0, t - own);
    return (own + T.neighbour * near + T.title * t) / (1 + T.neighbour + T.title);
  }

  #neighbour(cell: number, step: number): number {
    const other = this.#cells[cell + step];
    return other && other.pad === this.#cells[cell]?.pad && other.id !== PAD_ITSELF
      ? this.#own(cell + step)
      : 0;
  }

  #own(cell: number): number {
    const words = (this.#evidence.words[cell] as number) * this.#wordScale;
    const cosine = this.#evidence.cosines?.[cell] ?? NO_COSINE;
    // A cell that still waits for its vector is not marked down for it.
    if (cosine === NO_COSINE) return words;
    const { mean, top } = this.#cosines;
    const meaning = top > mean ? Math.min(1, Math.max(0, (cosine - mean) / (top - mean))) : 0;
    return T.meaning * meaning + (1 - T.meaning) * words;
  }
}
