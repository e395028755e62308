import { startStack } from '@scratchwork/testing';
import { expect, onTestFinished, test } from 'vitest';
import { cell, contentsOf, padIds } from './cells.ts';

const NO_SEARCH = ['--enable-semantic-search', 'false'];

async function start(...flags) {
  const stack = await startStack({ flags: [...NO_SEARCH, ...flags] });
  onTestFinished(() => stack.stop());
  return { stack, client: await stack.connect() };
}

const create = (client, scratch_id, extra) =>
  client.call('scratch_create', { scratch_id, cells: [cell(scratch_id)], ...extra });
const evictedIds = async (client) =>
  (await client.call('scratch_history')).evicted.map(({ scratch_id }) => scratch_id);

test('discard evicts the least recently accessed, and access times survive a restart', async () => {
  let { stack, client } = await start('--max-scratchpads', '4', '--enable-metrics');
  for (const id of ['a', 'b', 'c', 'd'])
    expect(await create(client, id)).not.toHaveProperty('evicted_scratchpads');
  await client.call('scratch_list_schemas', { scratch_id: 'b' });
  await client.call('scratch_read', { scratch_id: 'a' });
  // Neither a failed call nor a listing is an access.
  await client.fail('scratch_read', { scratch_id: 'c', indices: [9] });
  await padIds(client);

  await stack.restart([...NO_SEARCH, '--max-scratchpads', '2', '--enable-metrics']);
  client = await stack.connect();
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
  const namesake = await client.call('scratch_import', {
    scratch_id: 'b',
    format: 'markdown',
    content: 'New',
  });
  expect(namesake.warnings).toEqual([expect.stringContaining('evicted')]);
});

test('a refused create evicts nothing, and an evicted pad can be restored', async () => {
  const { client } = await start(
    '--max-scratchpads',
    '2',
    '--max-cell-bytes',
    '10',
    '--max-cells-per-pad',
    '1',
  );
  await create(client, 'a', { metadata: { title: 'First', namespace: 'n' } });
  await create(client, 'b');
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
    message: expect.stringMatching(/was evicted.*scratch_restore/),
  });
  expect((await client.call('scratch_history')).evicted).toMatchObject([
    { scratch_id: 'a', title: 'First', namespace: 'n', cell_count: 1 },
  ]);
  expect((await client.call('scratch_restore', { scratch_id: 'a' })).evicted_scratchpads).toEqual(['b']);
  expect(await contentsOf(client, 'a')).toEqual(['a']);
  await client.call('scratch_delete', { scratch_id: 'b' });
  expect((await client.fail('scratch_restore', { scratch_id: 'b' })).code).toBe('NOT_FOUND');
});

test('fail refuses the create, even among concurrent ones', async () => {
  const { client } = await start('--max-scratchpads', '3', '--eviction-policy', 'fail');
  const outcomes = await Promise.allSettled(Array.from('abcdefgh', (id) => create(client, id)));
  expect(outcomes.filter(({ value }) => value)).toHaveLength(3);
  expect(await client.fail('scratch_create', { metadata: { namespace: 'new' } })).toMatchObject({
    code: 'CAPACITY_LIMIT_REACHED',
    details: { limit: 3 },
  });
  expect((await client.call('scratch_namespace_list')).namespaces).toEqual([
    { namespace: 'default', scratchpad_count: 3 },
  ]);
  expect((await client.fail('scratch_search', { query: 'x' })).code).toBe('CONFIG_ERROR');
});

test('preempt sweeps out idle pads at any fill level, and only those', async () => {
  const { stack, client } = await start(
    '--eviction-policy',
    'preempt',
    '--preempt-age',
    '4s',
    '--preempt-interval',
    '1s',
  );
  await create(client, 'busy');
  await create(client, 'idle');
  const useOneAndList = () => contentsOf(client, 'busy').then(() => padIds(client));
  await expect.poll(useOneAndList, { timeout: 60_000, interval: 200 }).toEqual(['busy']);
  expect(await stack.waitForLog('eviction.preempt')).toMatchObject({ scratchpad_ids: ['idle'] });
});

test('history ends at history-age and evicted pads at evicted-age, and 0 keeps none', async () => {
  let { stack, client } = await start('--max-scratchpads', '1');
  const churn = async (first, second) => {
    await create(client, first);
    await create(client, second);
    await client.call('scratch_replace_cell', { scratch_id: second, index: 0, cell: cell('new') });
  };
  const kept = async (scratch_id) => [
    await evictedIds(client),
    (await client.call('scratch_history', { scratch_id })).revisions.length,
  ];
  await churn('a', 'b');
  expect(await kept('b')).toEqual([['a'], 1]);
  await stack.restart([...NO_SEARCH, '--max-scratchpads', '1', '--history-age', '1s', '--evicted-age', '1s']);
  client = await stack.connect();
  await expect.poll(() => kept('b'), { timeout: 60_000, interval: 200 }).toEqual([[], 0]);

  await stack.restart([...NO_SEARCH, '--max-scratchpads', '1', '--history-age', '0', '--evicted-age', '0']);
  client = await stack.connect();
  await churn('c', 'd');
  await stack.restart(NO_SEARCH);
  client = await stack.connect();
  expect(await kept('d')).toEqual([[], 0]);
});

test('0 lifts each limit, and a cell past the usual limit survives a restart', async () => {
  const { stack, client } = await start(
    '--max-scratchpads',
    '0',
    '--max-cells-per-pad',
    '0',
    '--max-cell-bytes',
    '0',
  );
  const large = 'é😀\n'.repeat(800_000);
  await create(client, 'p', { cells: [cell(large), ...Array(1100).fill(cell('x'))] });
  await stack.restart();
  const contents = await contentsOf(await stack.connect(), 'p');
  expect([contents.length, contents[0] === large]).toEqual([1101, true]);
});
