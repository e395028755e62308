import { expect, test } from 'vitest';
import { batchesOf } from './batches.ts';

test('batches hold like lengths, within both limits', () => {
  const rows = [2, 40, 3, 9, 1, 10, 2, 8].map((length) => Array(length).fill(0));
  const lengths = batchesOf(rows, 3, 25).map((batch) => batch.map((row) => row.length));
  expect(lengths).toEqual([[40], [10, 9], [8, 3, 2], [2, 1]]);
});
