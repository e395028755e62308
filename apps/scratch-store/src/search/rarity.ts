import type { WantedWords } from '../store/search-index.ts';
import type { Clause } from './text/query.ts';
import { tokensOf, tokensOfPhrase } from './text/tokens.ts';

/** How common words are in a space, estimated from a sample of its slices, since neither engine will say. */
export class Rarity {
  /** The number of slices in the space. */
  readonly total: number;
  /** The mean length of a slice, in terms. */
  readonly meanLength: number;
  /** The distinct tokens of each sampled slice, all sorted together. */
  readonly #tokens: Int32Array;
  readonly #sampled: number;

  constructor({ texts, total }: { texts: readonly string[]; total: number }) {
    const lists = texts.map(tokensOf);
    this.total = total;
    this.#sampled = Math.max(1, texts.length);
    this.meanLength = lists.reduce((sum, { length }) => sum + (length + 1) / 2, 0) / this.#sampled || 1;
    this.#tokens = new Int32Array(lists.flatMap((list) => [...new Set(list)])).sort();
  }

  /**
   * The clause's weight times its inverse document frequency. `seen` is how many slices are known to have it, which
   * beats the sample's estimate for a rare clause.
   */
  weightOf({ phrase, weight }: Clause, seen = 0): number {
    const holders = Math.max(seen, this.#holders(tokensOfPhrase(phrase)));
    return weight * Math.log(1 + (Math.max(0, this.total - holders) + 0.5) / (holders + 0.5));
  }

  /** What an engine looks for. */
  wordsFor(clause: Clause): WantedWords {
    const tokens = tokensOfPhrase(clause.phrase);
    return {
      tokens,
      isOneWord: clause.phrase.length === 1,
      weight: this.weightOf(clause),
      holders: this.#holders(tokens),
    };
  }

  /** Estimates how many slices have the rarest of these tokens. */
  #holders(tokens: Int32Array): number {
    const counts = Array.from(tokens, (token) => this.#countBelow(token + 1) - this.#countBelow(token));
    return (Math.min(...counts) * this.total) / this.#sampled;
  }

  #countBelow(token: number): number {
    let [low, high] = [0, this.#tokens.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#tokens[middle] as number) < token) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
