export type Pooling = 'mean' | 'first' | 'last' | 'max';

/** Reduces one text's token vectors, laid end to end and without padding, to a unit vector. */
export function pool(tokens: Float32Array, dimensions: number, pooling: Pooling): Float32Array {
  const from = pooling === 'last' ? tokens.length - dimensions : 0;
  const to = pooling === 'first' ? dimensions : tokens.length;
  const vector = tokens.slice(from, from + dimensions);
  for (let row = from + dimensions; row < to; row += dimensions) {
    for (let column = 0; column < dimensions; column++) {
      const kept = vector[column] ?? 0;
      const next = tokens[row + column] ?? 0;
      vector[column] = pooling === 'max' ? Math.max(kept, next) : kept + next;
    }
  }
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0)) || 1;
  return vector.map((value) => value / length);
}
