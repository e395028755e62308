import { once } from 'node:events';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cacheDirectory } from '@scratchwork/service-kit';
import { type Stack, startStack, type TestClient } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createPad, places, search, untilIndexed } from './searching.ts';

const CACHE = process.env.HF_HOME ? join(process.env.HF_HOME, 'scratchwork') : cacheDirectory();
const MODEL = join(CACHE, 'models', 'sentence-transformers--all-MiniLM-L6-v2');
const ANIMALS = { cat: 'The kitten sleeps on the sofa.', tax: 'File the quarterly return by April.' };

let stack: Stack;
let client: TestClient;
let folder: string;

async function restart(flags: string[]) {
  await stack.restart(flags);
  client = await stack.connect();
}

async function best(query: string, by = client) {
  await untilIndexed(by);
  return (await search(by, query, { mode: 'semantic' })).hits[0];
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'sw-search-'));
  stack = await startStack();
  client = await stack.connect();
  await createPad(client, 'home', {}, ANIMALS);
  await untilIndexed(client);
});

afterAll(async () => {
  await stack.stop();
  await rm(folder, { recursive: true, force: true });
});

// Each test starts from the pads and the flags that the one before it left.

test('killing the embedding service leaves writes and keywords working, and it comes back', async () => {
  const killed = stack.pidOf('embedding');
  process.kill(killed, 'SIGKILL');
  await createPad(client, 'trip', {}, { train: 'Book the sleeper train to Vienna.' });
  expect(places(await search(client, 'Vienna'))[0]).toBe('trip/train');
  expect((await best('overnight rail journey')).cell_id).toBe('train');
  await stack.waitForReplacement('embedding', killed);
});

test('vectors outlast a restart, a rename, a retag and a move', async () => {
  await restart(['--embedding-model', join(folder, 'missing')]);
  await client.call('scratch_update', {
    scratch_id: 'home',
    metadata: { namespace: 'flat', tags: ['pets'] },
  });
  await client.call('scratch_namespace_rename', { old_namespace: 'flat', new_namespace: 'house' });
  const cell = { language: 'txt', content: ANIMALS.cat };
  await client.call('scratch_replace_cell', { scratch_id: 'home', cell_id: 'cat', cell, new_index: 1 });
  // With no model, whatever needed embedding would be pending.
  const found = await search(client, 'kitten');
  expect(found).toMatchObject({ mode: 'keyword', hits: [{ namespace: 'house', tags: ['pets'] }] });
  expect(found.pending).toBeUndefined();
  const warnings = [expect.stringMatching(/exact words only.*--embedding-model.*try other words/)];
  expect(await search(client, 'feline')).toMatchObject({ hits: [], warnings });
  expect(await client.call('search_all', { query: 'feline', kinds: ['pad'] })).toMatchObject({
    hits: [],
    warnings,
  });
  expect((await search(client, 'feline', { mode: 'keyword' })).warnings).toBeUndefined();
});

test('a backlog survives a killed store and a restart', async () => {
  await createPad(
    client,
    'food',
    {},
    { soup: 'Simmer the lentils with cumin.', tea: 'Steep for three minutes.' },
  );
  process.kill(stack.pidOf('scratch-store'), 'SIGKILL');
  const found = await search(client, 'lentils');
  expect(found).toMatchObject({ mode: 'keyword', pending: 2 });
  expect(places(found)).toEqual(['food/soup']);
  await restart([]);
  expect((await best('cooking a stew')).cell_id).toBe('soup');
});

test('the first search waits for a model that is slow to load, and for what it has to embed', async () => {
  await restart([]);
  await createPad(client, 'slow', {}, { dog: 'Our puppy needs a walk each morning.' });
  await stack.waitForLog('service.started', ({ name }) => name === 'embedding');
  // A pause stands in for a busy machine.
  const embedding = stack.pidOf('embedding');
  process.kill(embedding, 'SIGSTOP');
  const query = 'canine exercise';
  const searches = Promise.all([search(client, query), client.call('search_all', { query, kinds: ['pad'] })]);
  await sleep(4000);
  process.kill(embedding, 'SIGCONT');
  const [found, all] = await searches;
  expect([found.mode, places(found)[0], found.warnings]).toEqual(['hybrid', 'slow/dog', undefined]);
  expect(all).toMatchObject({ hits: expect.arrayContaining([expect.objectContaining({ id: 'slow' })]) });
});

test('another model embeds everything again', async () => {
  const before = await best('feline resting');
  const other = join(folder, 'first-token-model');
  await cp(MODEL, other, { recursive: true });
  await writeFile(join(other, '1_Pooling', 'config.json'), JSON.stringify({ pooling_mode: 'cls' }));
  // The limit is for the next test.
  await restart(['--embedding-model', other, '--max-scratchpads', '1']);
  const after = await best('feline resting');
  expect([before.cell_id, after.cell_id]).toEqual(['cat', 'cat']);
  expect(Math.abs(after.score - before.score)).toBeGreaterThan(0.05);
  expect((await best(ANIMALS.tax)).score).toBeCloseTo(1, 2);
  expect((await search(client, 'kitten')).embedder).toBe('first-token-model');
});

test('an evicted pad is not found until it is restored', async () => {
  const { scratchpads } = await client.call<{ scratchpads: { scratch_id: string }[] }>('scratch_list');
  for (const { scratch_id } of scratchpads) {
    if (scratch_id !== 'home') await client.call('scratch_delete', { scratch_id });
  }
  await createPad(client, 'last', {}, {});
  for (const mode of ['hybrid', 'keyword'])
    expect(places(await search(client, 'kitten', { mode }))).toEqual([]);
  expect((await search(client, 'kitten')).warnings).toEqual([
    expect.stringContaining('1 evicted pad(s) were not searched'),
  ]);
  await client.call('scratch_restore', { scratch_id: 'home' });
  expect(places(await search(client, 'kitten'))[0]).toBe('home/cat');
});

test('the server answers by keyword while the model is still arriving', async () => {
  const rest = Promise.withResolvers<void>();
  const hub = createServer((request, response) => {
    const name = request.url?.split('/resolve/main/')[1] ?? '';
    readFile(join(MODEL, name)).then(
      async (file) => {
        response.writeHead(200, { 'content-length': file.length }).write(file.subarray(0, 100));
        if (name.endsWith('.onnx')) await rest.promise;
        response.end(file.subarray(100));
      },
      () => response.writeHead(404).end(),
    );
  }).listen(0, '127.0.0.1');
  await once(hub, 'listening');
  const endpoint = `http://127.0.0.1:${(hub.address() as AddressInfo).port}`;
  const fresh = await startStack({
    env: {
      HF_HOME: join(folder, 'hub'),
      HF_ENDPOINT: endpoint,
    },
  });
  onTestFinished(async () => {
    await fresh.stop();
    hub.close().closeAllConnections();
  });
  const early = await fresh.connect();
  await createPad(early, 'home', {}, ANIMALS);
  await fresh.waitForLog('model.downloading');
  const found = await search(early, 'kitten');
  expect(found).toMatchObject({ mode: 'keyword', pending: 2 });
  expect(places(found)).toEqual(['home/cat']);
  expect(await early.fail('scratch_search', { query: 'kitten', mode: 'semantic' })).toMatchObject({
    code: 'UNAVAILABLE',
    message: expect.stringContaining('downloading'),
  });
  rest.resolve();
  expect((await best('feline resting', early)).cell_id).toBe('cat');
});
