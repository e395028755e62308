import { randomUUID } from 'node:crypto';
import { existsSync, globSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLogger, loadSettings } from '@scratchwork/service-kit';
import { startRedis } from '@scratchwork/testing';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openCheckpoints } from './open.ts';

const PATIENCE = { timeout: 60_000 };
const KEEP = { keep: true };
const scene = (mark) => JSON.stringify({ elements: [], mark });

let redis;
let inspector;
beforeAll(async () => {
  redis = await startRedis();
  inspector = new Redis(redis.url, { maxRetriesPerRequest: null }).on('error', () => {});
});
afterAll(() => {
  inspector?.disconnect();
  return redis?.stop();
});

/** A store with a folder and a prefix of its own, unless `flags` give another's. */
async function open(checkpoint_store, flags = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'sw-checkpoints-'));
  const own = { storage_dir: folder, redis_url: redis.url, redis_prefix: randomUUID() };
  const { settings } = loadSettings({
    flags: { checkpoint_store, max_checkpoints: 3, ...own, ...flags },
    env: {},
  });
  const { store, record, close } = await openCheckpoints(settings, createLogger('test', 'silent'));
  onTestFinished(async () => {
    await close?.();
    rmSync(folder, { recursive: true, force: true });
  });
  return {
    store,
    storage_dir: settings.storage_dir,
    redis_prefix: settings.redis_prefix,
    record,
    files: () => globSync(join(settings.storage_dir, '**/*.json')),
    keyOf: async (id) => (await inspector.keys(`${settings.redis_prefix}:*:${id}`))[0],
  };
}

describe.each(['file', 'memory', 'redis'])('the %s store', (kind) => {
  test('gives back what was last saved, and null for what never was', async () => {
    const { store } = await open(kind);
    await Promise.all(['one', 'two', 'ünï 😀'].map((mark) => store.save('ann', 'Id_1-a', scene(mark))));
    await store.save('ann', 'id_1-a', scene('lower'));
    expect(await store.load('ann', 'Id_1-a')).toBe(scene('ünï 😀'));
    expect(await store.load('ann', 'other')).toBeNull();
  });

  test('lists the latest first, each with a time of its own, though the clock stands still', async () => {
    const { store } = await open(kind);
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
    onTestFinished(() => clock.mockRestore());
    for (const id of ['b', 'c', 'a']) await store.save('ann', id, scene(id));
    const recent = await store.recent('ann', 3);
    expect(recent.map(({ id }) => id)).toEqual(['a', 'c', 'b']);
    expect(recent.map(({ savedAt }) => recent[0].savedAt - savedAt)).toEqual([0, 1, 2]);
  });

  test('reads a corrupt checkpoint as missing', async () => {
    const { store } = await open(kind);
    for (const data of ['{"elements":[', 'null', '{}']) {
      await store.save('ann', 'id', data);
      expect(await store.load('ann', 'id')).toBeNull();
    }
  });

  test('refuses a malformed id both ways', async () => {
    const { store } = await open(kind);
    for (const id of ['', '../FORMAT', 'a.b', 'a:b', 'a\n', 'x'.repeat(65)]) {
      await expect(store.save('ann', id, scene(1))).rejects.toMatchObject({ code: 'INVALID_ID' });
      await expect(store.load('ann', id)).rejects.toMatchObject({ code: 'INVALID_ID' });
    }
  });

  test("lets no space see, overwrite or push out another's", async () => {
    const { store } = await open(kind);
    await store.save('ann', 'id', scene('ann'));
    expect(await store.load('bob', 'id')).toBeNull();
    await store.save('bob', 'id', scene('bob'));
    for (let count = 0; count < 101; count++) await store.save('bob', `id${count}`, scene(count));
    expect(await store.load('ann', 'id')).toBe(scene('ann'));
  });

  test('records the first heir that is named', async () => {
    const { record } = await open(kind);
    expect(await record.heir()).toBeUndefined();
    expect([await record.nameHeir('ann'), await record.nameHeir('bob')]).toEqual([true, false]);
    expect(await record.heir()).toBe('ann');
  });
});

test.each(['file', 'redis'])(
  'the %s store keeps what a person made, and refuses more than the cap',
  async (kind) => {
    const { store } = await open(kind);
    await store.save('ann', 'a', scene('drawn'));
    for (const id of ['a', 'b', 'c']) await store.save('ann', id, scene(id), KEEP);
    await expect(store.save('ann', 'd', scene('d'), KEEP)).rejects.toMatchObject({
      code: 'CAPACITY_LIMIT_REACHED',
    });
    await store.save('ann', 'b', scene('again'), KEEP);
    await store.save('bob', 'd', scene('d'), KEEP);
    for (let count = 0; count < 5; count++) await store.save('ann', `drawn${count}`, scene(count));
    expect(await Promise.all(['a', 'b', 'd'].map((id) => store.load('ann', id)))).toEqual([
      scene('a'),
      scene('again'),
      null,
    ]);
  },
);

test('the memory store keeps the 100 last written, within 64 MiB', async () => {
  const { store } = await open('memory');
  for (const id of [...Array(100).keys(), 0, 100]) await store.save('ann', String(id), scene(id));
  expect([await store.load('ann', '0'), await store.load('ann', '1')]).toEqual([scene(0), null]);
  for (let count = 0; count < 13; count++)
    await store.save('ann', `big${count}`, scene('x'.repeat(5 * 2 ** 20)));
  expect([await store.load('ann', 'big0'), (await store.load('ann', 'big1'))?.[0]]).toEqual([null, '{']);
});

describe('files', () => {
  test('the oldest are pruned, also across a restart, and a failed prune fails no save', async () => {
    const first = await open('file');
    for (const id of ['A', 'b', 'c']) await first.store.save('ann', id, scene(id));
    const { store, files } = await open('file', { storage_dir: first.storage_dir });
    await store.save('ann', 'd', scene('d'));
    expect([await store.load('ann', 'A'), files().length]).toEqual([null, 3]);

    for (const stuck of files()) {
      rmSync(stuck);
      mkdirSync(stuck);
    }
    await store.save('ann', 'e', scene('e'));
    expect(await store.load('ann', 'e')).toBe(scene('e'));
  });

  test('what a killed write left behind is removed', async () => {
    const first = await open('file');
    await first.store.save('ann', 'a', scene('a'));
    const leftover = first.files()[0].replace(/a\.json$/, `.b.json.${randomUUID()}.tmp`);
    writeFileSync(leftover, '{"elem');
    await (await open('file', { storage_dir: first.storage_dir })).store.save('ann', 'c', scene('c'));
    expect(existsSync(leftover)).toBe(false);
  });

  test('a newer format is refused', async () => {
    const { storage_dir } = await open('file');
    writeFileSync(join(storage_dir, 'checkpoints', 'FORMAT'), '{"format":2}');
    await expect(open('file', { storage_dir })).rejects.toMatchObject({ code: 'CONFIG_ERROR' });
  });
});

describe('Redis', () => {
  test('is the default once it has a URL, and needs one', async () => {
    const { store, keyOf, redis_prefix } = await open(undefined);
    await store.save('ann', 'id', scene(1));
    expect(await keyOf('id')).toMatch(new RegExp(`^${redis_prefix}:ann:id$`));
    await expect(open('redis', { redis_url: undefined })).rejects.toThrow('needs --redis-url');
  });

  test('a checkpoint expires in 30 days, until a person edits it', async () => {
    const { store, keyOf } = await open('redis');
    await store.save('ann', 'id', scene(1));
    expect((await inspector.ttl(await keyOf('id'))) / 86_400).toBeCloseTo(30);
    await store.save('ann', 'id', scene(2), KEEP);
    await store.save('ann', 'id', scene(3));
    expect(await inspector.ttl(await keyOf('id'))).toBe(-1);
  });

  test('replicas agree on the heir, though only one is told', async () => {
    const told = await open('redis');
    const { redis_prefix } = told;
    const [untold, misled] = [await open('redis', { redis_prefix }), await open('redis', { redis_prefix })];
    await told.record.nameHeir('ann');
    await misled.record.nameHeir('bob');
    for (const { record } of [told, untold, misled]) expect(await record.heir()).toBe('ann');

    const stranger = await open('file');
    await stranger.record.nameHeir('bob');
    const { store } = await open('redis', { redis_prefix, storage_dir: stranger.storage_dir });
    await expect(store.load('bob', 'id')).rejects.toMatchObject({ code: 'CONFIG_ERROR' });
  });

  test('a newer format is refused', async () => {
    await inspector.hset('newer:FORMAT', 'format', 2);
    const { store } = await open('redis', { redis_prefix: 'newer' });
    await expect(store.save('ann', 'id', scene(1))).rejects.toMatchObject({ code: 'CONFIG_ERROR' });
  });

  test('files from before it was chosen move in, but never over a newer edit', async () => {
    const before = await open('file');
    for (const id of ['only', 'both']) await before.store.save('ann', id, scene('old'), KEEP);
    const replica = await open('redis');
    await replica.store.save('ann', 'both', scene('new'), KEEP);
    await open('redis', { storage_dir: before.storage_dir, redis_prefix: replica.redis_prefix });
    await expect.poll(before.files, PATIENCE).toEqual([]);
    expect([await replica.store.load('ann', 'only'), await replica.store.load('ann', 'both')]).toEqual([
      scene('old'),
      scene('new'),
    ]);
  });

  test('saves made while it is down wait in files, and are written through', async () => {
    const { store, files, keyOf } = await open('redis');
    for (const id of ['older', 'edited']) await store.save('ann', id, scene('before'));
    await redis.halt();
    await store.save('ann', 'edited', scene('during'), KEEP);
    await store.save('ann', 'drawn', scene('during'));
    expect(await store.load('ann', 'edited')).toBe(scene('during'));
    await expect(store.load('ann', 'older')).rejects.toMatchObject({ code: 'UNAVAILABLE' });

    await redis.resume();
    await expect.poll(files, PATIENCE).toEqual([]);
    expect(await inspector.get(await keyOf('edited'))).toBe(scene('during'));
    expect(await inspector.ttl(await keyOf('edited'))).toBe(-1);
    expect(await inspector.ttl(await keyOf('drawn'))).toBeGreaterThan(0);
    expect(await store.load('ann', 'older')).toBe(scene('before'));
  });
});
