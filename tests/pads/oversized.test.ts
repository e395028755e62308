import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cell, padIds, readPad } from './cells.ts';

const scratch_id = 'p';
let stack;
let client;
let before;
beforeAll(async () => {
  stack = await startStack({ flags: ['--enable-semantic-search', 'false'] });
  client = await stack.connect();
  await client.call('scratch_create', { scratch_id, cells: [cell('kept')] });
  before = await readPad(client, scratch_id);
});
afterAll(() => stack.stop());

const names = (count) => Array.from({ length: count }, (_, number) => `name-${number}`);
const schemas = (count) => Object.fromEntries(names(count).map((name) => [name, {}]));
const long = 'x'.repeat(1025);
const [INVALID, FULL] = ['VALIDATION_ERROR', 'CAPACITY_LIMIT_REACHED'];

test.each([
  ['namespace', 'scratch_namespace_create', { namespace: long }, INVALID],
  ['metadata.tags[0]', 'scratch_create', { metadata: { tags: long } }, INVALID],
  ['metadata.schemas', 'scratch_create', { metadata: { schemas: { [long]: {} } } }, INVALID],
  ['200000 items', 'scratch_create', { cells: Array(3).fill(cell('', { tags: names(70_000) })) }, INVALID],
  ['title', 'scratch_update', { scratch_id, metadata: { title: long.repeat(256) } }, FULL],
  ['cell tags', 'scratch_append_cell', { scratch_id, cell: cell('', { tags: names(30_000) }) }, FULL],
  ['metadata', 'scratch_create', { cells: [cell('', { metadata: { a: long.repeat(16_384) } })] }, FULL],
  ['4097 schemas', 'scratch_update', { scratch_id, metadata: { schemas: schemas(4097) } }, FULL],
])('oversized input is refused, naming %s, and changes nothing', async (named, tool, args, code) => {
  expect(await client.fail(tool, args)).toMatchObject({ code, message: expect.stringContaining(named) });
  expect([await padIds(client), await readPad(client, scratch_id)]).toEqual([[scratch_id], before]);
});

test('a pad takes 4,096 schemas, also as JSON text, and then only changes to them', async () => {
  const full = { scratch_id: 'full' };
  await client.call('scratch_create', full);
  await client.call('scratch_update', { ...full, metadata: { schemas: JSON.stringify(schemas(4096)) } });
  const upsert = (name) => ({ ...full, schema: { name, schema: {} } });
  await client.call('scratch_upsert_schema', upsert('name-7'));
  expect((await client.fail('scratch_upsert_schema', upsert('new'))).details).toMatchObject({ limit: 4096 });
  await client.call('scratch_delete', full);
});
