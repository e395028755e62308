import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { embedPassages } from '@scratchwork/contracts';
import { ENGINES, TestEngines } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { DEFAULT_TUNING } from '../../apps/scratch-store/src/tuning.ts';
import { INDEXED, openSearchable } from '../../apps/scratch-store/test/searching.ts';
import { startRealService } from '../gateway/real-service.ts';
import { NOTES, QUESTIONS } from './notes.ts';

// Search by meaning on both engines, with the real model, and with thresholds so low that their indexes are used.

const engines = new TestEngines();
let embedding;
beforeAll(async () => {
  embedding = await startRealService('embedding');
});
afterAll(() => Promise.all([engines.stop(), embedding.stop()]));

/** The embedding service, which records the texts that it is given, and can hold them or pass for another model. */
function watchedModel(fingerprint?) {
  const model = {
    texts: [],
    beforeBatch: async () => {},
    async call(operation, input, caller) {
      if (operation === embedPassages) {
        await model.beforeBatch();
        model.texts.push(...input.texts);
      }
      return {
        ...(await embedding.client.call(operation, input, caller)),
        ...(fingerprint && { fingerprint }),
      };
    },
  };
  return model;
}

const placesOf = ({ hits }) => hits.map(({ scratch_id, cell_id }) => `${scratch_id}/${cell_id ?? ''}`);

async function expectAnswers(store) {
  const missed = [];
  for (const { query, answer, ...filters } of QUESTIONS) {
    const found = await store.search(query, { ...filters, limit: 5 });
    expect([found.mode, found.pending]).toEqual(['hybrid', undefined]);
    if (!placesOf(found).includes(answer)) missed.push(query);
  }
  expect(missed.length / QUESTIONS.length, missed.join('\n')).toBeLessThanOrEqual(0.1);
  expect(placesOf(await store.search('rounding errors with currency', { mode: 'semantic' }))[0]).toBe(
    'billing/cents',
  );
}

test('both engines answer through their indexes, and a move to PostgreSQL embeds nothing again', async () => {
  const model = watchedModel();
  await using store = await openSearchable({}, { ...INDEXED, recentRows: 40, exactVectors: 30 }, model);
  for (const [id, { cells, ...metadata }] of Object.entries(NOTES)) await store.create(id, cells, metadata);
  await store.index();
  await expectAnswers(store);

  model.texts.length = 0;
  const postgres = await engines.settings('postgres');
  await store.restart(undefined, postgres);
  await expectAnswers(store);
  expect(model.texts).toEqual([]);
  expect(await engines.sql(postgres, "select count(*) from pg_indexes where indexdef like '%hnsw%'")).toBe(
    '1',
  );
  expect([store.faults, store.warnings]).toEqual([[], []]);
});

test.each(ENGINES)(
  'on %s, a new note is embedded ahead of an import, and found by its meaning',
  async (engine) => {
    const model = watchedModel();
    await using store = await openSearchable(await engines.settings(engine), undefined, model);
    await store.settle();
    const release = Promise.withResolvers();
    let batches = 0;
    model.beforeBatch = () => {
      batches++;
      return release.promise;
    };
    const imported = Array.from({ length: 2000 }, (_, number) => [
      `c${number}`,
      `Invoice ${number} was paid late.`,
    ]);
    await store.create('import', Object.fromEntries(imported));
    await vi.waitUntil(() => batches > 0, 60_000);
    const note = 'The lighthouse keeper feeds his penguins at dawn.';
    await store.create('note', { note });
    expect((await store.search('penguins', { mode: 'keyword' })).hits).toHaveLength(1);
    release.resolve();

    const found = await store.search('who looks after the flightless birds', { mode: 'semantic' });
    expect(placesOf(found)[0]).toBe('note/note');
    expect(found.pending).toBeGreaterThan(1000);
    expect(model.texts.indexOf(note)).toBeLessThan(64);
  },
);

test("an erasure takes a deleted cell out of LanceDB's files although its vector was indexed", async () => {
  await using store = await openSearchable({}, { ...INDEXED, exactVectors: 10 }, watchedModel());
  const crates = (from) =>
    Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`c${n}`, `Crate ${from + n}`]));
  const isOnDisk = () =>
    globSync(join(store.directory, 'pads/*/search/*/data/*')).some((file) =>
      readFileSync(file).includes('Xq7'),
    );
  await store.create('first', { ...crates(0), secret: 'Xq7' });
  await store.index();
  await store.create('second', crates(20));
  await store.index();
  expect(isOnDisk()).toBe(true);
  await store.call('scratch_delete_cell', { scratch_id: 'first', cell_id: 'secret' });
  await store.index();
  expect([isOnDisk(), (await store.find('box', { mode: 'semantic' })).length]).toEqual([false, 40]);
  await store.call('scratch_delete', { scratch_id: 'first' });
  await store.call('scratch_delete', { scratch_id: 'second' });
  await store.index();
  expect([await store.find('box'), store.faults, store.warnings]).toEqual([[], [], []]);
});

test('replicas share the indexing, and one takes up what another left', async () => {
  const postgres = await engines.settings('postgres');
  const [stuck, ...models] = [watchedModel(), watchedModel(), watchedModel()];
  const cells = Object.fromEntries(
    Array.from({ length: 200 }, (_, number) => [`c${number}`, `Crate ${number}`]),
  );
  stuck.beforeBatch = () => Promise.reject(new Error('This replica has no model.'));
  {
    await using writer = await openSearchable(postgres, undefined, stuck);
    await writer.create('pad', cells);
  }
  await using _first = await openSearchable(postgres, { ...DEFAULT_TUNING, openSpaces: 0 }, models[0]);
  await using _second = await openSearchable(postgres, { ...DEFAULT_TUNING, openSpaces: 0 }, models[1]);
  // Neither is called, so each must find the work in the database. Neither has room for another open space.
  await expect
    .poll(() => engines.sql(postgres, 'select count(*) from pad_chunks'), { timeout: 60_000, interval: 300 })
    .toBe('200');
  const embedded = models.flatMap(({ texts }) => texts);
  expect([embedded.length, new Set(embedded)]).toEqual([200, new Set(Object.values(cells))]);
});

test('a change of model that reaches the replicas one by one leaves no cell without its vectors', async () => {
  const postgres = await engines.settings('postgres');
  await using upgraded = await openSearchable(postgres, undefined, watchedModel('new'));
  {
    await using lagging = await openSearchable(postgres, undefined, watchedModel('old'));
    await lagging.create('first', { cat: 'The cat sleeps.' });
    await lagging.settle();
    await upgraded.settle();
    await lagging.create('second', { dog: 'The dog barks.' });
    await lagging.settle();
  }
  expect(await upgraded.find('puppy', { mode: 'semantic' })).toEqual(['dog', 'cat']);
});
