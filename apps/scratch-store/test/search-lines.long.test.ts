import { ENGINES, TestEngines } from '@scratchwork/testing';
import pLimit from 'p-limit';
import { afterAll, expect, test } from 'vitest';
import { openStore } from './in-process.ts';

const engines = new TestEngines();
afterAll(() => engines.stop());

const create = (store, scratch_id, content) =>
  store.call('scratch_create', { scratch_id, cells: [{ language: 'txt', content }] });

test.each(ENGINES)('on %s, grep reaches every pad of a space that is listed in parts', async (engine) => {
  await using store = await openStore({ ...(await engines.settings(engine)), max_scratchpads: 0 });
  const ids = Array.from({ length: 2100 }, (_, number) => `${'aB_-'[number % 4]}${number}`);
  await pLimit(16).map(ids, (id) => create(store, id, 'first\nwanted'));
  await store.restart();
  const found = [];
  for (let offset = 0; offset !== undefined; ) {
    const page = await store.call('scratch_search', { query: 'wanted', mode: 'exact', limit: 500, offset });
    found.push(...page.hits.map(({ scratch_id }) => scratch_id));
    offset = page.next_offset;
  }
  expect(found).toEqual(ids.toSorted());
});

test('a pattern that would take minutes is stopped, and the next search works', async () => {
  await using store = await openStore();
  await create(store, 'slow', `${'a'.repeat(4_000_000)} !`);
  const grep = (query) => store.call('scratch_search', { query, mode: 'regex' });
  await expect(grep('.{0,999}a[ab]{999} !')).rejects.toMatchObject({ code: 'VALIDATION_TIMEOUT' });
  expect((await grep(' !$')).hits).toHaveLength(1);
});
