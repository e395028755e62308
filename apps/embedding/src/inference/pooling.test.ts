import { expect, test } from 'vitest';
import { pool } from './pooling.ts';

test.each([
  ['mean', [0, 1]],
  ['first', [0.6, -0.8]],
  ['last', [-0.8, 0.6]],
  ['max', [0.28, 0.96]],
])('%s pooling gives a unit vector', (pooling, expected) => {
  const tokens = Float32Array.of(3, -4, 7, 24, -10, 7.5);
  expect([...pool(tokens, 2, pooling)]).toEqual(expected.map((value) => expect.closeTo(value, 5)));
});
