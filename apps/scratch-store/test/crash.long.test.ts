import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { ENGINES, TestEngines } from '@scratchwork/testing';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { anyAction, look, perform, SETTINGS } from './actions.ts';
import { Model } from './model.ts';
import { storeProcess } from './store-process.ts';

const engines = new TestEngines();
afterAll(() => engines.stop());

const seed = Number(process.env.SEED ?? 1);
const kills = Number(process.env.KILLS ?? 6);
const timeout = 60_000 + kills * 20_000;
const delays = (count, max) => fc.sample(fc.noBias(fc.nat(max)), { seed, numRuns: count });

/** Makes random calls until the store dies. Returns the states it may be in: without the last call, or with all of it. */
async function workUntilKilled(call, model, actionSeed, onProgress) {
  for (const action of await fc.sample(anyAction, { seed: actionSeed, numRuns: 1500 })) {
    const outcome = await perform(call, action, model);
    const before = model.copy();
    const expected = model.apply(action);
    if (outcome === 'UNAVAILABLE') return [before, model];
    expect(outcome).toBe(expected);
    onProgress();
  }
  return [model];
}

test.each(ENGINES)(
  'on %s, a kill during writes, cascades, eviction and compaction loses nothing and half applies nothing',
  { timeout },
  async (engine) => {
    await using store = await storeProcess({ ...SETTINGS, ...(await engines.settings(engine)) });
    let models = ['ann', 'bob', 'cy'].map((tenant) => ({ call: store.as(tenant), model: new Model() }));
    for (const [round, callsBeforeKill] of (await delays(kills, 150)).entries()) {
      const due = Promise.withResolvers();
      let calls = 0;
      const onProgress = () => calls++ >= 20 + callsBeforeKill && due.resolve();
      const working = Promise.all(
        models.map(({ call, model }, place) =>
          workUntilKilled(call, model, seed * 1e6 + round * 10 + place, onProgress),
        ),
      );
      await Promise.race([due.promise, working]);
      await sleep(callsBeforeKill % 7);
      await store.kill();
      const possible = await working;
      await store.start();
      models = await Promise.all(
        models.map(async ({ call }, place) => {
          const seen = await look(call);
          const model =
            possible[place].find((each) => isDeepStrictEqual(each.look(), seen)) ?? possible[place][0];
          expect(seen, `round ${round}`).toEqual(model.look());
          return { call, model };
        }),
      );
    }
    expect(store.log).not.toMatch(/"level":"(error|warn)"/);
  },
);

test.each(ENGINES)(
  'on %s, a kill among appends that share commits keeps each acknowledged one, once and in order',
  { timeout },
  async (engine) => {
    await using store = await storeProcess({
      ...SETTINGS,
      ...(await engines.settings(engine)),
      max_cells_per_pad: 0,
      max_scratchpads: 0,
    });
    const call = store.as('ann');
    for (const [round, extra] of (await delays(Math.ceil(kills / 5), 200)).entries()) {
      const scratch_id = `pad${round}`;
      await call('scratch_create', { scratch_id });
      const acknowledged = Array.from({ length: 16 }, () => 0);
      const writers = acknowledged.map(async (_, writer) => {
        for (;;) {
          await call('scratch_append_cell', {
            scratch_id,
            cell: { language: 'txt', content: `${writer} ${acknowledged[writer]}` },
          });
          acknowledged[writer]++;
        }
      });
      const ended = Promise.allSettled(writers);
      await expect
        .poll(() => acknowledged.reduce((a, b) => a + b), { interval: 3, timeout: 60_000 })
        .toBeGreaterThan(50 + extra);
      await store.kill();
      expect(new Set((await ended).map(({ reason }) => reason.code))).toEqual(new Set(['UNAVAILABLE']));
      await store.start();
      const { cells } = (await call('scratch_read', { scratch_id })).scratchpad;
      for (const [writer, count] of acknowledged.entries()) {
        const found = cells
          .map(({ content }) => content)
          .filter((content) => content.startsWith(`${writer} `));
        expect([count, count + 1]).toContain(found.length);
        expect(found).toEqual(found.map((_, number) => `${writer} ${number}`));
      }
    }
  },
);
