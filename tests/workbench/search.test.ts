import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { box, draw } from '../diagrams/helpers.ts';
import { createNotebook } from '../notebooks/kit.ts';
import { testCore } from './core.ts';
import { createPad } from './kit.ts';
import { testResources } from './resources.ts';

const md = (cell_id, content) => ({ cell_id, language: 'md', content });

let stack;
let client;
const search = (query, args = {}) => client.call('search_all', { query, ...args });
const found = async (query, args) => (await search(query, args)).hits.map(({ kind, id }) => `${kind} ${id}`);
const notebooks = (query) => found(query, { kinds: ['notebook'] });

beforeAll(async () => {
  stack = await startStack();
  client = await stack.connect();
  await createPad(
    client,
    'retries',
    [md('why', 'Invoice retries back off exponentially.'), md('how', 'Invoice retries stop after a day.')],
    { title: 'Billing notes' },
  );
  await createPad(client, 'pets', [md('dog', 'Our puppy needs a walk each morning.')]);
  await createNotebook(client, 'deep/er/rates.ipynb', [
    { cell_type: 'markdown', source: '# Failure rates' },
    `${'# filler\n'.repeat(100)}invoice_retries = load("Café 請求書")`,
  ]);
  await createNotebook(client, 'totals.ipynb', ['invoice = 1  # the sum of a walk']);
  await vi.waitFor(async () => {
    const { mode, pending } = await client.call('scratch_search', { query: 'invoice' });
    expect([mode, pending]).toEqual(['hybrid', undefined]);
  }, 240_000);
}, 300_000);
afterAll(() => stack.stop());

test('one list has each pad and notebook once, with whole matches of any kind before partial ones', async () => {
  const { hits, ...rest } = await search('invoice retries');
  expect(rest).toEqual({ ok: true });
  expect(hits.slice(0, 2).sort((a, b) => (a.kind < b.kind ? 1 : -1))).toMatchObject([
    {
      kind: 'pad',
      id: 'retries',
      title: 'Billing notes',
      cell_id: expect.stringMatching(/why|how/),
      line: 1,
      snippet: expect.stringContaining('Invoice retries'),
    },
    {
      kind: 'notebook',
      id: 'deep/er/rates.ipynb',
      title: 'Failure rates',
      cell_index: 1,
      snippet: expect.stringMatching(/^….{1,80}invoice_retries = load/),
    },
  ]);
  expect(hits.slice(2).map(({ id }) => id)).toEqual(['totals.ipynb', 'pets']);
  expect(await found('invoice retries', { limit: 1 })).toHaveLength(1);
});

test('a pad that means the same beats a notebook that shares a stray word', async () => {
  expect((await found('the sum spent exercising a young dog'))[0]).toBe('pad pets');
});

test('notebooks are found by name, words in any script and outputs, as they are now', async () => {
  for (const query of ['CAFE', '請求書', 'deep rates', 'failure (rate*'])
    expect(await notebooks(query)).toEqual(['notebook deep/er/rates.ipynb']);
  for (const query of ['voice', '???']) expect(await notebooks(query)).toEqual([]);

  const outputs = [{ output_type: 'stream', name: 'stdout', text: ['\x1b[1mwombat\x1b[0m\n'] }];
  const content = JSON.stringify({ nbformat: 4, cells: [{ cell_type: 'code', source: 'run()', outputs }] });
  for (const path of ['totals.ipynb', '.hidden/copy.ipynb'])
    await client.call('write_data_file', { path, content });
  await client.call('write_data_file', { path: 'wombat-broken.ipynb', content: '{' });
  expect((await search('wombat', { kinds: ['notebook'] })).hits).toMatchObject([
    { id: 'wombat-broken.ipynb' },
    { id: 'totals.ipynb', snippet: 'run() wombat' },
  ]);
  await client.call('delete_notebook', { path: 'totals.ipynb' });
  expect(await notebooks('wombat')).toEqual(['notebook wombat-broken.ipynb']);
});

test('a notebook too large to read is searched by name, and the reply says so', async () => {
  await fetch(`${stack.url}/api/files/huge.ipynb`, {
    method: 'PUT',
    body: Buffer.alloc(42 * 1024 ** 2, ' '),
  });
  expect(await search('huge', { kinds: ['notebook'] })).toMatchObject({
    hits: [{ id: 'huge.ipynb' }],
    warnings: [expect.stringContaining('only by name (1)')],
  });
  expect((await client.fail('scratch_import', { format: 'ipynb', path: 'huge.ipynb' })).code).toBe(
    'CAPACITY_LIMIT_REACHED',
  );
  await client.call('delete_notebook', { path: 'huge.ipynb' });
});

test('a kind out of reach is unavailable only if it was asked for', async () => {
  const narrowed = await stack.connect({ query: 'toolsets=notebooks,workbench' });
  expect(await narrowed.call('search_all', { query: 'invoice' })).toEqual({
    ok: true,
    hits: [expect.objectContaining({ kind: 'notebook' })],
  });
  expect((await narrowed.call('search_all', { query: 'invoice', kinds: ['pad'] })).unavailable).toEqual([
    'pad',
  ]);
});

test("a workspace's scenes rank among the rest", async () => {
  const member = await stack.connect({ workspace: 'Billing' });
  const { checkpointId, diagramId } = await draw(member, [box('a', 0, 0, 'Invoice dunning')]);
  const { sceneId } = await member.call('create_scene', { title: 'Payment flow', checkpointId });
  expect((await member.call('search_all', { query: 'dunning', kinds: ['scene'] })).hits).toHaveLength(2);
  await member.call('delete_diagram', { diagramId });
  const { hits, unavailable } = await member.call('search_all', { query: 'invoice dunning' });
  expect(hits[0]).toEqual({
    kind: 'scene',
    id: sceneId,
    title: 'Payment flow',
    snippet: expect.stringContaining('dunning'),
    workspace: expect.any(String),
    url: `${stack.url}/workspaces/${hits[0].workspace}/scenes/${sceneId}`,
  });
  expect([new Set(hits.map(({ kind }) => kind)), unavailable]).toEqual([
    new Set(['scene', 'pad', 'notebook']),
    undefined,
  ]);
  expect(await found('invoice dunning')).not.toContain(`scene ${sceneId}`);
});

test('while a service cannot start, its kind is unavailable and the bridges that do without it work', async () => {
  const folder = join(stack.storageDir, 'notebooks');
  await rename(folder, `${folder}.aside`);
  await writeFile(folder, '');
  process.kill(stack.pidOf('kernel-runner'), 'SIGKILL');
  expect(await search('invoice')).toMatchObject({ hits: [{ id: 'retries' }, {}], unavailable: ['notebook'] });
  expect((await client.call('scratch_export', { scratch_id: 'pets', format: 'ipynb' })).content).toContain(
    'puppy',
  );
  await rm(folder);
  await rename(`${folder}.aside`, folder);
  await vi.waitFor(() => client.call('list_notebooks'), 60_000);
});

test('a long pad does not hide the other pads that have the word', async () => {
  await createPad(
    client,
    'ledger',
    Array.from({ length: 150 }, (_, n) => md(`c${n}`, `Zucchini ${n}`)),
  );
  const aside = 'After the meeting about the roof and the gutters, somebody mentioned zucchini in passing.';
  for (const id of ['minutes', 'diary']) await createPad(client, id, [md('aside', aside)]);
  const [first, ...others] = await found('zucchini', { kinds: ['pad'], limit: 3 });
  expect([first, others.sort()]).toEqual(['pad ledger', ['pad diary', 'pad minutes']]);
});

// These share the stack, and come last because they add to what a search finds.
describe('core', () => testCore(() => stack));
describe('resources and prompts', () => testResources(() => stack));
