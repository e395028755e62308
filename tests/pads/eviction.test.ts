import { cp, rm } from 'node:fs/promises';
import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../apps/scratch-store/test/in-process.ts';
import { cell, contentsOf, deleteEverything, padIds } from './cells.ts';

const NO_SEARCH = ['--enable-semantic-search', 'false'];
const LARGE = 'é😀\n'.repeat(800_000);

/** Another store in this process, with other settings, on a copy of what `store` holds. */
async function reopen(store, flags) {
  const next = await openStore(flags);
  await store.restart(() =>
    next.restart(async () => {
      await rm(next.directory, { recursive: true });
      await cp(store.directory, next.directory, { recursive: true });
    }),
  );
  return next;
}

const create = (client, scratch_id, extra) =>
  client.call('scratch_create', { scratch_id, cells: [cell(scratch_id)], ...extra });
const evictedIds = async (client) =>
  (await client.call('scratch_history', {})).evicted.map(({ scratch_id }) => scratch_id);

let stack;
let client;

// The pads are made with no limits, and the server then restarts with tight ones.
beforeAll(async () => {
  const limits = (pads, cells, bytes) => [
    ...NO_SEARCH,
    '--enable-metrics',
    `--max-scratchpads=${pads}`,
    `--max-cells-per-pad=${cells}`,
    `--max-cell-bytes=${bytes}`,
  ];
  stack = await startStack({ flags: limits(0, 0, 0) });
  client = await stack.connect();
  await create(client, 'a', { cells: [cell(LARGE), ...Array(1100).fill(cell('x'))] });
  for (const id of ['b', 'c', 'd'])
    expect(await create(client, id)).not.toHaveProperty('evicted_scratchpads');
  await client.call('scratch_list_schemas', { scratch_id: 'b' });
  await client.call('scratch_read', { scratch_id: 'a', indices: [1] });
  // Neither a failed call nor a listing is an access.
  await client.fail('scratch_read', { scratch_id: 'c', indices: [9] });
  await padIds(client);

  await stack.restart(limits(2, 1, 10));
  client = await stack.connect();
});
afterAll(() => stack.stop());

test('discard evicts the least recently accessed, and access times survive a restart', async () => {
  expect((await create(client, 'e')).evicted_scratchpads).toEqual(['c', 'd', 'b']);
  expect(await padIds(client)).toEqual(['a', 'e']);
  expect(await stack.waitForLog('eviction.capacity')).toMatchObject({
    tenant: 'default',
    scratchpad_ids: ['c', 'd', 'b'],
  });
  const metrics = await (await fetch(`${stack.url}/metrics`)).text();
  expect(metrics).toContain('scratchwork_evictions_total{policy="discard"} 3');
  expect(metrics).toContain('scratchwork_scratchpads_current 2');
  expect((await evictedIds(client)).sort()).toEqual(['b', 'c', 'd']);
});

test('0 lifts each limit, and a cell past the usual limit survives a restart', async () => {
  const contents = await contentsOf(client, 'a');
  expect([contents.length, contents[0] === LARGE]).toEqual([1101, true]);
});

test("an import under an evicted pad's id warns of it", async () => {
  const namesake = await client.call('scratch_import', {
    scratch_id: 'b',
    format: 'markdown',
    content: 'New',
  });
  expect(namesake.warnings).toEqual([expect.stringContaining('evicted')]);
});

test('a refused create evicts nothing, and an evicted pad can be restored', async () => {
  await deleteEverything(client);
  await create(client, 'a', { metadata: { title: 'First', namespace: 'n' } });
  expect(await create(client, 'b')).not.toHaveProperty('evicted_scratchpads');
  for (const refused of [
    { scratch_id: 'b' },
    { cells: [cell('far too long a cell')] },
    { cells: [cell('1'), cell('2')] },
    { cells: [cell('{', { language: 'json' })], reject_invalid: true },
    { metadata: { schemas: { s: { type: 5 } } } },
    { metadata: { schemas: { s: { id: 'no-uuid', schema: {} } } } },
  ]) {
    await client.fail('scratch_create', refused);
  }
  expect([await padIds(client), await evictedIds(client)]).toEqual([['a', 'b'], []]);

  await create(client, 'c');
  expect(await client.fail('scratch_read', { scratch_id: 'a' })).toMatchObject({
    code: 'NOT_FOUND',
    message: expect.stringContaining('was evicted'),
    hint: expect.stringContaining('scratch_restore'),
  });
  expect((await client.call('scratch_history')).evicted).toMatchObject([
    { scratch_id: 'a', title: 'First', namespace: 'n', cell_count: 1 },
  ]);
  expect((await client.call('scratch_restore', { scratch_id: 'a' })).evicted_scratchpads).toEqual(['b']);
  expect(await contentsOf(client, 'a')).toEqual(['a']);
  await client.call('scratch_delete', { scratch_id: 'b' });
  expect((await client.fail('scratch_restore', { scratch_id: 'b' })).code).toBe('NOT_FOUND');
});

test('with search off, scratch_search is a CONFIG_ERROR, except in the modes that need no index', async () => {
  expect((await client.fail('scratch_search', { query: 'x' })).code).toBe('CONFIG_ERROR');
  expect(await client.call('scratch_search', { query: 'nowhere', mode: 'exact' })).toMatchObject({
    hits: [],
  });
});

test('fail refuses the create, even among concurrent ones', async () => {
  await using store = await openStore({ max_scratchpads: 3, eviction_policy: 'fail' });
  const outcomes = await Promise.allSettled(Array.from('abcdefgh', (id) => create(store, id)));
  expect(outcomes.filter(({ value }) => value)).toHaveLength(3);
  await expect(store.call('scratch_create', { metadata: { namespace: 'new' } })).rejects.toMatchObject({
    code: 'CAPACITY_LIMIT_REACHED',
    details: { limit: 3 },
  });
  expect((await store.call('scratch_namespace_list', {})).namespaces).toEqual([
    { namespace: 'default', scratchpad_count: 3 },
  ]);
});

test('preempt sweeps out idle pads at any fill level, and only those', async () => {
  const sweeping = await startStack({
    flags: [...NO_SEARCH, '--eviction-policy=preempt', '--preempt-age=4s', '--preempt-interval=1s'],
  });
  onTestFinished(() => sweeping.stop());
  const user = await sweeping.connect();
  await create(user, 'busy');
  await create(user, 'idle');
  const useOneAndList = () => contentsOf(user, 'busy').then(() => padIds(user));
  await expect.poll(useOneAndList, { timeout: 60_000, interval: 200 }).toEqual(['busy']);
  expect(await sweeping.waitForLog('eviction.preempt')).toMatchObject({ scratchpad_ids: ['idle'] });
});

test('history ends at history-age and evicted pads at evicted-age, and 0 keeps none', async () => {
  const churn = async (store, first, second) => {
    await create(store, first);
    await create(store, second);
    await store.call('scratch_replace_cell', { scratch_id: second, index: 0, cell: cell('new') });
  };
  const kept = async (store, scratch_id) => [
    await evictedIds(store),
    (await store.call('scratch_history', { scratch_id })).revisions.length,
  ];
  await using usual = await openStore({ max_scratchpads: 1 });
  await churn(usual, 'a', 'b');
  expect(await kept(usual, 'b')).toEqual([['a'], 1]);
  await using brief = await reopen(usual, { max_scratchpads: 1, history_age: '1s', evicted_age: '1s' });
  await expect.poll(() => kept(brief, 'b'), { timeout: 60_000, interval: 200 }).toEqual([[], 0]);

  await using forgetful = await reopen(brief, { max_scratchpads: 1, history_age: '0', evicted_age: '0' });
  await churn(forgetful, 'c', 'd');
  await using usualAgain = await reopen(forgetful, {});
  expect(await kept(usualAgain, 'd')).toEqual([[], 0]);
});
