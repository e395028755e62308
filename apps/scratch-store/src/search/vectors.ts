/** A stretch of a slice's text, with its unit vector. */
export interface Chunk {
  start: number;
  end: number;
  vector: Float32Array;
}

/** Components are stored as 16-bit fractions, which moves a cosine by less than 0.0001. */
const SCALE = 32_767;
/** A stored chunk is its start, its end, then its components. */
const HEADER = 2;

/** An estimate is a sum of small integers, in this many steps to a cosine of 1. */
const STEPS = 30_000;

/** In whole 32-bit words. */
function signBytes(dimensions: number): number {
  return 4 * Math.ceil(dimensions / 32);
}

/** `vectors` stays on disk. `signs`, a bit for each component, is what a search scans. */
export function encodeChunks(chunks: readonly Chunk[]): { vectors: Uint8Array; signs: Uint8Array } {
  const dimensions = chunks[0]?.vector.length ?? 0;
  const vectors = new Int16Array(chunks.length * (HEADER + dimensions));
  const signs = new Uint8Array(chunks.length * signBytes(dimensions));
  for (const [index, { start, end, vector }] of chunks.entries()) {
    const offset = index * (HEADER + dimensions);
    vectors.set([start, end], offset);
    for (let axis = 0; axis < dimensions; axis++) {
      const component = vector[axis] as number;
      vectors[offset + HEADER + axis] = Math.round(component * SCALE);
      if (component > 0) (signs[index * signBytes(dimensions) + (axis >> 3)] as number) |= 1 << (axis & 7);
    }
  }
  return { vectors: new Uint8Array(vectors.buffer), signs };
}

/** A query's vector, ready to be compared with stored chunks. */
export class VectorQuery {
  /** The vector space that it lies in. */
  readonly model: number;
  readonly #vector: Float32Array;
  readonly #width: number;
  /** What each value of each byte of signs adds to an estimate. */
  readonly #table: Int16Array;

  constructor(model: number, vector: Float32Array) {
    this.model = model;
    this.#vector = vector;
    this.#width = signBytes(vector.length);
    this.#table = new Int16Array(this.#width * 256);
    const sums = new Float32Array(256);
    const scale = STEPS / vector.reduce((sum, component) => sum + Math.abs(component), Number.MIN_VALUE);
    for (let byte = 0; byte < this.#width; byte++) {
      const components = vector.subarray(byte * 8, byte * 8 + 8);
      sums[0] = -scale * components.reduce((sum, component) => sum + component, 0);
      for (let value = 1; value < 256; value++) {
        const bit = 31 - Math.clz32(value);
        sums[value] = (sums[value ^ (1 << bit)] as number) + 2 * scale * (components[bit] ?? 0);
      }
      this.#table.set(sums, byte * 256);
    }
  }

  /** The cosine of the best chunk in `signs[from..to)`, give or take 0.04. */
  estimate(signs: Int32Array, from: number, to: number): number {
    const table = this.#table;
    const words = this.#width >> 2;
    let best = Number.NEGATIVE_INFINITY;
    for (let offset = from; offset < to; offset += words) {
      let sum = 0;
      for (let index = 0, base = 0; index < words; index++, base += 1024) {
        const word = signs[offset + index] as number;
        sum +=
          (table[base | (word & 255)] as number) +
          (table[base | 256 | ((word >> 8) & 255)] as number) +
          (table[base | 512 | ((word >> 16) & 255)] as number) +
          (table[base | 768 | (word >>> 24)] as number);
      }
      if (sum > best) best = sum;
    }
    return best / STEPS;
  }

  bestChunk(vectors: Uint8Array): { start: number; end: number; cosine: number } | undefined {
    const query = this.#vector;
    const stored = new Int16Array(new Uint8Array(vectors).buffer);
    let best: ReturnType<VectorQuery['bestChunk']>;
    for (let offset = 0; offset < stored.length; offset += HEADER + query.length) {
      let sum = 0;
      for (let axis = 0; axis < query.length; axis++) {
        sum += (query[axis] as number) * (stored[offset + HEADER + axis] as number);
      }
      const cosine = sum / SCALE;
      if (best && cosine <= best.cosine) continue;
      best = { start: stored[offset] as number, end: stored[offset + 1] as number, cosine };
    }
    return best;
  }
}
