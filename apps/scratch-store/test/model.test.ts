import { ENGINES, TestEngines } from '@scratchwork/testing';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { anyAction, EAGER_TUNING, look, perform, SETTINGS } from './actions.ts';
import { openStore } from './in-process.ts';
import { Model } from './model.ts';

const seed = Number(process.env.SEED ?? 1);
const numRuns = Number(process.env.RUNS ?? 10);

const engines = new TestEngines();
afterAll(() => engines.stop());

const step = fc.oneof(
  { weight: 30, arbitrary: anyAction },
  { weight: 2, arbitrary: fc.constantFrom(['tidy', 'busy'], ['tidy', 'thorough']) },
  { weight: 2, arbitrary: fc.constant(['restart']) },
  { weight: 1, arbitrary: fc.constant(['look']) },
);

test.each(ENGINES)(
  'on %s, random calls, compactions and restarts leave the store equal to a plain model',
  { timeout: numRuns * 30_000 },
  async (engine) => {
    const outcomes = new Set();
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 20, maxLength: 160, size: 'max' }),
      async (steps) => {
        await using store = await openStore(
          { ...SETTINGS, ...(await engines.settings(engine)) },
          EAGER_TUNING,
        );
        const model = new Model();
        for (const next of [
          ...steps,
          ['look'],
          ['restart'],
          ['look'],
          ['tidy', 'thorough'],
          ['restart'],
          ['look'],
        ]) {
          if (next[0] === 'tidy') await store.tidy(next[1]);
          else if (next[0] === 'restart') await store.restart();
          else if (next[0] === 'look') expect(await look(store.call)).toEqual(model.look());
          else {
            const outcome = await perform(store.call, next, model);
            expect(outcome).toBe(model.apply(next));
            outcomes.add(`${next[0]} ${outcome}`);
          }
        }
        expect(store.faults).toEqual([]);
      },
    );
    await fc.assert(property, {
      seed,
      numRuns,
      interruptAfterTimeLimit: numRuns * 25_000,
      markInterruptAsFailure: true,
      endOnFailure: true,
    });
    // Guards against a generator whose calls are all refused.
    expect([...outcomes].filter((outcome) => outcome.endsWith(' ok'))).toHaveLength(15);
  },
);
