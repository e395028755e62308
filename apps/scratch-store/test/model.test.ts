import { expect, test } from 'vitest';
import { compareWithModel } from './histories.ts';

const numRuns = Number(process.env.RUNS ?? 10);

test('random calls, compactions and restarts leave the store equal to a plain model', {
  timeout: numRuns * 30_000,
}, async () => {
  const outcomes = await compareWithModel(numRuns);
  // Guards against a generator whose calls are all refused.
  expect(outcomes.filter((outcome) => outcome.endsWith(' ok'))).toHaveLength(13);
});
