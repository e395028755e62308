import { parseJson } from '@scratchwork/contracts';
import { ENGINES, TestEngines } from '@scratchwork/testing';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { now } from '../src/pads/clock.ts';
import { openStore } from './in-process.ts';

const engines = new TestEngines();
afterAll(() => engines.stop());

const DAY = 86_400_000;
const text = (content) => ({ language: 'txt', content });
const create = (store, scratch_id, content = scratch_id, metadata = {}) =>
  store.call('scratch_create', { scratch_id, cells: [text(content)], metadata });
const contentOf = async (store, scratch_id) =>
  (await store.call('scratch_read', { scratch_id })).scratchpad.cells[0].content;
const evictedIds = async (store, paging = {}) =>
  (await store.call('scratch_history', paging)).evicted.map(({ scratch_id }) => scratch_id);

test.each(ENGINES)('on %s, history keeps 100 revisions of each cell and of the metadata', async (engine) => {
  await using store = await openStore(await engines.settings(engine));
  const scratch_id = 'pad';
  await store.call('scratch_create', {
    scratch_id,
    cells: [text('v0'), text('other')],
    metadata: { title: 'v0' },
  });
  await store.call('scratch_delete_cell', { scratch_id, index: 1 });
  await Promise.all(
    Array.from({ length: 102 }, (_, n) => [
      store.call('scratch_replace_cell', { scratch_id, index: 0, cell: text(`v${n + 1}`) }),
      store.call('scratch_update', { scratch_id, metadata: { title: `v${n + 1}` } }),
    ]).flat(),
  );
  await store.tidy();
  const { revisions } = await store.call('scratch_history', { scratch_id });
  expect(revisions.map(({ preview }) => preview)).toEqual([
    ...Array.from({ length: 100 }, (_, back) => [`title: "v${101 - back}"`, `v${101 - back}`]).flat(),
    'other',
  ]);
});

test.each(ENGINES)(
  'on %s, an evicted pad is lost neither to a new pad of its id nor to its namespace changing',
  async (engine) => {
    await using store = await openStore({ ...(await engines.settings(engine)), max_scratchpads: 1 });
    const namespace = 'garden';
    for (const content of ['first', 'second']) {
      await create(store, 'plan', content, { namespace });
      await create(store, `after-${content}`);
    }
    expect((await create(store, 'plan', 'third')).warnings).toEqual([
      expect.stringContaining('scratch_restore'),
    ]);
    await expect(store.call('scratch_restore', { scratch_id: 'plan' })).rejects.toMatchObject({
      code: 'INVALID_ID',
      hint: expect.stringContaining('new_id'),
    });
    expect((await store.call('scratch_delete', { scratch_id: 'plan' })).warnings).toHaveLength(1);
    await store.call('scratch_namespace_rename', { old_namespace: namespace, new_namespace: 'yard' });
    expect((await store.call('scratch_namespace_list', {})).namespaces).toContainEqual({
      namespace: 'yard',
      scratchpad_count: 0,
      evicted_count: 2,
    });
    expect((await store.call('scratch_namespace_delete', { namespace: 'yard' })).warnings).toEqual([
      expect.stringContaining('2 evicted'),
    ]);

    const { evicted_at } = (await store.call('scratch_history', {})).evicted.at(-1);
    await store.call('scratch_restore', { scratch_id: 'plan', evicted_at, new_id: 'old-plan' });
    await store.restart();
    expect(await contentOf(store, 'old-plan')).toBe('first');
    expect(
      await store.call('scratch_namespace_delete', { namespace: 'yard', delete_scratchpads: true }),
    ).toEqual({ deleted: true, removed_scratchpads: 1, removed_evicted: 1 });
  },
);

test.each(ENGINES)(
  'on %s, evicted_at deletes an evicted pad, and leaves the live one of that id',
  async (engine) => {
    await using store = await openStore({ ...(await engines.settings(engine)), max_scratchpads: 1 });
    for (const [id, content] of [['plan', 'old'], ['other'], ['plan', 'new']])
      await create(store, id, content);
    const { evicted_at } = (await store.call('scratch_history', {})).evicted.at(-1);
    await store.call('scratch_delete', { scratch_id: 'plan', evicted_at });
    await expect(store.call('scratch_delete', { scratch_id: 'plan', evicted_at })).rejects.toMatchObject({
      code: 'NOT_FOUND',
    });
    expect([await contentOf(store, 'plan'), await evictedIds(store)]).toEqual(['new', ['other']]);
  },
);

test.each(ENGINES)(
  'on %s, numbers in metadata keep their digits through storage, history and restore',
  async (engine) => {
    await using store = await openStore(await engines.settings(engine));
    const digits = '{"order":812345678901234567,"rate":[2.0]}';
    const metadata = { own: parseJson(digits) };
    const scratch_id = 'pad';
    await store.call('scratch_create', { scratch_id, metadata, cells: [{ ...text('a'), metadata }] });
    await store.call('scratch_update', { scratch_id, remove: ['own'] });
    await store.call('scratch_delete_cell', { scratch_id, index: 0 });
    await store.tidy();
    await store.restart();
    for (const revision of [2, 3]) await store.call('scratch_restore', { scratch_id, revision });
    await store.restart();
    const { scratchpad } = await store.call('scratch_read', { scratch_id });
    expect([scratchpad, ...scratchpad.cells].map(({ metadata }) => JSON.stringify(metadata.own))).toEqual([
      digits,
      digits,
    ]);
  },
);

// Last, since the store's clock never runs backwards.
test.each(ENGINES)(
  'on %s, by default history lasts 90 days, and any number of evicted pads for ever',
  async (engine) => {
    await using store = await openStore({ ...(await engines.settings(engine)), max_scratchpads: 1 });
    for (const id of 'abc') await create(store, id);
    await store.call('scratch_replace_cell', { scratch_id: 'c', index: 0, cell: text('new') });
    const start = now();
    const revisionsAfter = async (days) => {
      vi.setSystemTime(start + days * DAY);
      return (await store.call('scratch_history', { scratch_id: 'c' })).revisions.length;
    };
    onTestFinished(() => void vi.useRealTimers());
    expect([await revisionsAfter(89), await revisionsAfter(91), await revisionsAfter(4000)]).toEqual([
      1, 0, 0,
    ]);
    await create(store, 'd');
    expect(await evictedIds(store)).toEqual(['c', 'b', 'a']);
    expect(await evictedIds(store, { limit: 1, offset: 2 })).toEqual(['a']);
    await store.call('scratch_restore', { scratch_id: 'a' });
    expect(await contentOf(store, 'a')).toBe('a');
  },
);
