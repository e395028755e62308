import { expect, test } from 'vitest';
import { denseGraph } from '../../test/dense-graph.ts';
import { isLargeJob } from './job-size.ts';

const names = (letter) => Array.from({ length: 25 }, (_, at) => letter + at);

test.each([
  ['a sketch', denseGraph(20, 30), false],
  ['many lines', denseGraph(300, 1000), true],
  ['one long chain', `graph TD\n${'a-->b-->'.repeat(200)}c`, true],
  ['a line that joins every pair', `graph TD\n${names('a').join(' & ')} --> ${names('b').join(' & ')}`, true],
])('the size of %s is told from its source', (_what, source, isLarge) => {
  expect(isLargeJob('drawFromMermaid', [source])).toBe(isLarge);
});

test('a large file is a large job, as text or as bytes', () => {
  const files = ['{}', ' '.repeat(400_000), new Uint8Array(400_000)];
  expect(files.map((file) => isLargeJob('drawFromFile', [file]))).toEqual([false, true, true]);
});
