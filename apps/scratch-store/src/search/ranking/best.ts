/** Keeps the places of the `count` highest scores above `floor`, best first. Of equals, the earlier wins. */
export class Best {
  readonly places: number[] = [];
  /** What a score must exceed to be kept. */
  threshold: number;
  readonly #scores: number[] = [];
  readonly #count: number;

  constructor(count: number, floor: number) {
    this.#count = count;
    this.threshold = floor;
  }

  offer(place: number, score: number): void {
    if (!(score > this.threshold)) return;
    const scores = this.#scores;
    let rank = scores.length;
    while (rank > 0 && (scores[rank - 1] as number) < score) rank--;
    scores.splice(rank, 0, score);
    this.places.splice(rank, 0, place);
    if (scores.length < this.#count) return;
    scores.length = this.#count;
    this.places.length = this.#count;
    this.threshold = scores.at(-1) as number;
  }
}

export function highest(scores: Float32Array, count: number, floor: number): number[] {
  const best = new Best(count, floor);
  for (let place = 0; place < scores.length; place++) best.offer(place, scores[place] as number);
  return best.places;
}
