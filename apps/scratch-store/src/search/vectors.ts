import type { Chunk, Passage } from '../store/search-index.ts';

// A slice's chunks as backups and LanceDB keep them: for each its start, its end, then its components.
// The loops are plain because a typed array's `map` takes ten times as long.

/** Components are 16-bit fractions, which moves a cosine by less than 0.0001. */
const SCALE = 32_767;
const HEADER = 2;

export function packChunks(chunks: readonly Chunk[]): Int16Array {
  const width = HEADER + (chunks[0]?.vector.length ?? 0);
  const packed = new Int16Array(chunks.length * width);
  for (const [index, { start, end, vector }] of chunks.entries()) {
    packed.set([start, end], index * width);
    for (let axis = 0; axis < vector.length; axis++)
      packed[index * width + HEADER + axis] = Math.round((vector[axis] as number) * SCALE);
  }
  return packed;
}

/**
 * Infers a chunk's width, since version 0.2.0 did not record the dimensions. Vectors have unit length, so the first one
 * ends where its squares add up to 1.
 */
function widthOf(packed: Int16Array): number {
  let square = 0;
  for (let width = HEADER + 1; width < packed.length; width++) {
    square += ((packed[width - 1] as number) / SCALE) ** 2;
    if (square > 0.99 && packed.length % width === 0) return width;
  }
  return packed.length;
}

export function unpackChunks(packed: Int16Array, dimensions?: number): Chunk[] {
  const chunks: Chunk[] = [];
  const width = dimensions ? HEADER + dimensions : widthOf(packed);
  for (let offset = 0; offset < packed.length; offset += width) {
    const vector = new Float32Array(width - HEADER);
    for (let axis = 0; axis < vector.length; axis++)
      vector[axis] = (packed[offset + HEADER + axis] as number) / SCALE;
    chunks.push({ start: packed[offset] as number, end: packed[offset + 1] as number, vector });
  }
  return chunks;
}

/** Copies, since 16-bit numbers must be aligned. */
export function packedFrom(bytes: Uint8Array): Int16Array {
  return new Int16Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 1);
}

export function bytesOfPacked(packed: Int16Array): Buffer {
  return Buffer.from(packed.buffer, packed.byteOffset, packed.byteLength);
}

export function nearestPassage(packed: Int16Array, query: Float32Array): Passage | undefined {
  let best: Passage | undefined;
  for (let offset = HEADER; offset < packed.length; offset += HEADER + query.length) {
    let sum = 0;
    for (let axis = 0; axis < query.length; axis++)
      sum += (query[axis] as number) * (packed[offset + axis] as number);
    const cosine = sum / SCALE;
    if (best && cosine <= best.cosine) continue;
    best = { start: packed[offset - 2] as number, end: packed[offset - 1] as number, cosine };
  }
  return best;
}
