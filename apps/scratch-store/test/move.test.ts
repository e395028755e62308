import { existsSync } from 'node:fs';
import { mkdtempDisposable, readdir, rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TestEngines } from '@scratchwork/testing';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { anyAction, EAGER_TUNING, look, perform, SETTINGS } from './actions.ts';
import { openStore } from './in-process.ts';
import { Model } from './model.ts';
import { storeProcess } from './store-process.ts';

const engines = new TestEngines();
afterAll(() => engines.stop());

const text = (content) => ({ language: 'txt', content });
const contents = async (call, scratch_id) =>
  (await call('scratch_read', { scratch_id })).scratchpad.cells.map(({ content }) => content);

test('a store set to PostgreSQL takes in the pads on its disk, with their history, their trash and their default owner', async () => {
  await using store = await openStore(SETTINGS, EAGER_TUNING);
  const as = (tenant) => (tool, args) => store.call(tool, args, tenant);
  const models = { default: new Model(), bob: new Model() };
  for (const [seed, [tenant, model]] of Object.entries(models).entries())
    for (const action of await fc.sample(anyAction, { seed, numRuns: 120 }))
      expect(await perform(as(tenant), action, model)).toBe(model.apply(action));
  await as('ann')('adopt_default_tenant', {});

  const postgres = await engines.settings('postgres');
  await store.restart(undefined, postgres);
  expect(await readdir(store.directory)).toEqual(['pads.moved']);
  expect(await as('ann')('read_default_owner', {})).toEqual({ defaultOwner: 'ann' });
  // The gateway gives the default owner this space.
  expect(await look(as('default'))).toEqual(models.default.look());
  expect(await look(as('bob'))).toEqual(models.bob.look());

  const refusal = { code: 'CONFIG_ERROR', hint: expect.stringContaining('--pad-store postgres') };
  await expect(store.restart()).rejects.toMatchObject(refusal);
  await expect(openStore({ database_url: postgres.database_url })).rejects.toMatchObject(refusal);

  // The old files are whole, for whoever wants to go back.
  await store.restart(() => rename(join(store.directory, 'pads.moved'), join(store.directory, 'pads')));
  expect(await look(as('bob'))).toEqual(models.bob.look());
  expect(store.faults).toEqual([]);
});

test('a second move brings what was written on disk since the first, and keeps what the database had', async () => {
  const postgres = await engines.settings('postgres');
  await using store = await openStore();
  const append = (scratch_id, content) =>
    store.call('scratch_append_cell', { scratch_id, cell: text(content) });
  const putBack = () => rename(join(store.directory, 'pads.moved'), join(store.directory, 'pads'));
  for (const scratch_id of ['a', 'b', 'same']) await store.call('scratch_create', { scratch_id });
  await store.restart(undefined, postgres);
  for (const id of ['a', 'b']) await append(id, 'in the database');
  await store.restart(putBack);
  await append('a', 'on disk');
  await store.restart(undefined, postgres);
  // This one stands for a move that was killed just before its end.
  await store.restart(putBack, postgres);
  const ids = (await store.call('scratch_list', {})).scratchpads.map(({ scratch_id }) => scratch_id);
  expect(
    await Promise.all(ids.map(async (id) => [id.replace(/-\w+$/, ''), await contents(store.call, id)])),
  ).toEqual([
    ['a', ['on disk']],
    ['a-moved', ['in the database']],
    ['b', ['in the database']],
    ['b-moved', []],
    ['same', []],
  ]);
});

test('a pad whose id is taken in PostgreSQL is moved under another, and neither is lost', async () => {
  const postgres = await engines.settings('postgres');
  await using store = await openStore();
  await using other = await openStore(postgres);
  await store.call('scratch_create', { scratch_id: 'plan', cells: [text('on disk')] });
  await other.call('scratch_create', { scratch_id: 'plan', cells: [text('in the database')] });
  await store.restart(undefined, postgres);
  const ids = (await other.call('scratch_list', {})).scratchpads.map(({ scratch_id }) => scratch_id);
  expect(ids).toEqual(['plan', expect.stringMatching(/^plan-moved-/)]);
  expect(await Promise.all(ids.map((id) => contents(other.call, id)))).toEqual([
    ['in the database'],
    ['on disk'],
  ]);
});

test('a move that is killed is taken up again, by two replicas at once', async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'sw-move-'));
  await using source = await openStore({ max_cells_per_pad: 0 });
  const cells = Array.from({ length: 600 }, (_, number) => `cell ${number}`);
  const pads = Array.from({ length: 20 }, (_, number) => `pad${number}`);
  for (const scratch_id of pads) await source.call('scratch_create', { scratch_id, cells: cells.map(text) });
  await source.restart(() => rename(join(source.directory, 'pads'), join(folder.path, 'pads')));

  const postgres = await engines.settings('postgres');
  const settings = { ...postgres, storage_dir: folder.path, enable_semantic_search: false };
  const moved = () => engines.sql(postgres, 'select count(*) from pads').then(Number, () => 0);
  await using killed = await storeProcess(settings, [], { starts: false });
  const starting = killed.start().catch(() => undefined);
  await expect.poll(moved, { interval: 1, timeout: 60_000 }).toBeGreaterThan(0);
  await killed.kill();
  await starting;
  expect(await moved()).toBeLessThan(pads.length);

  const [first, second] = await Promise.all([storeProcess(settings), storeProcess(settings)]);
  await using _first = first;
  await using _second = second;
  expect([await moved(), existsSync(join(folder.path, 'pads'))]).toEqual([pads.length, false]);
  for (const scratch_id of pads) expect(await contents(second.as('ann'), scratch_id)).toEqual(cells);
});
