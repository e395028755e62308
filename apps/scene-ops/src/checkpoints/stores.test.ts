import { randomUUID } from 'node:crypto';
import { existsSync, globSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLogger, loadSettings } from '@scratchwork/service-kit';
import { startRedis } from '@scratchwork/testing';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openCheckpoints } from './open.ts';

const PATIENCE = { timeout: 60_000 };
const [ANN, BOB] = ['a', 'b'].map((digit) => digit.repeat(32));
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
  const { store, record, old, close } = await openCheckpoints(settings, createLogger('test', 'silent'));
  onTestFinished(async () => {
    await close?.();
    rmSync(folder, { recursive: true, force: true });
  });
  return {
    store,
    storage_dir: settings.storage_dir,
    redis_prefix: settings.redis_prefix,
    record,
    old,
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

  test('removes some, or all of one space', async () => {
    const { store } = await open(kind);
    const idsOf = async (owner) =>
      (await Array.fromAsync(store.everythingOf(owner))).map(({ id }) => id).sort();
    for (const owner of [ANN, BOB]) for (const id of ['a', 'b', 'c']) await store.save(owner, id, scene(id));
    await store.remove(ANN, ['b', 'other']);
    expect(await idsOf(ANN)).toEqual(['a', 'c']);
    await store.remove(ANN);
    expect([await idsOf(ANN), await idsOf(BOB)]).toEqual([[], ['a', 'b', 'c']]);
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

  test('records the first default owner that is named', async () => {
    const { record } = await open(kind);
    expect(await record.defaultOwner()).toBeUndefined();
    expect([await record.setDefaultOwner('ann'), await record.setDefaultOwner('bob')]).toEqual([true, false]);
    expect(await record.defaultOwner()).toBe('ann');
  });
});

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
    writeFileSync(join(storage_dir, 'checkpoints', 'FORMAT'), '{"format":3}');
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

  test('a checkpoint expires in 30 days', async () => {
    const { store, keyOf } = await open('redis');
    await store.save('ann', 'id', scene(1));
    expect((await inspector.ttl(await keyOf('id'))) / 86_400).toBeCloseTo(30);
  });

  test('replicas agree on the default owner, though only one is told', async () => {
    const told = await open('redis');
    const { redis_prefix } = told;
    const [untold, misled] = [await open('redis', { redis_prefix }), await open('redis', { redis_prefix })];
    await told.record.setDefaultOwner('ann');
    await misled.record.setDefaultOwner('bob');
    for (const { record } of [told, untold, misled]) expect(await record.defaultOwner()).toBe('ann');

    const stranger = await open('file');
    await stranger.record.setDefaultOwner('bob');
    const { store } = await open('redis', { redis_prefix, storage_dir: stranger.storage_dir });
    await expect(store.load('bob', 'id')).rejects.toMatchObject({ code: 'CONFIG_ERROR' });
  });

  test('a newer format is refused', async () => {
    await inspector.hset('newer:FORMAT', 'format', 3);
    const { store } = await open('redis', { redis_prefix: 'newer' });
    await expect(store.save('ann', 'id', scene(1))).rejects.toMatchObject({ code: 'CONFIG_ERROR' });
  });

  test('files from before it was chosen move in', async () => {
    const before = await open('file');
    await before.store.save(ANN, 'id', scene('old'));
    const { store } = await open('redis', { storage_dir: before.storage_dir });
    await expect.poll(before.files, PATIENCE).toEqual([]);
    expect(await store.load(ANN, 'id')).toBe(scene('old'));
  });

  test('those of format 1 are handed over once, and what was not taken stays', async () => {
    const prefix = randomUUID();
    await inspector.hset(`${prefix}:FORMAT`, 'format', 1);
    await inspector.set(`${prefix}:${ANN}:drawn`, scene('drawn'), 'EX', 1000);
    await inspector.zadd(`${prefix}:${ANN}:.recent`, 5, 'drawn');
    await inspector.set(`${prefix}:${ANN}:kept`, scene('kept'));
    await inspector.hset(`${prefix}:${ANN}:.kept`, 'kept', 7);
    const { old } = await open('redis', { redis_prefix: prefix });
    const [inRedis, handed] = [old.at(-1), []];
    expect(await inRedis.owners()).toEqual([ANN]);
    await inRedis.drain(ANN, async (checkpoint) => handed.push(checkpoint) && checkpoint.isKept);
    expect(handed.sort((a, b) => a.savedAt - b.savedAt)).toEqual([
      { id: 'drawn', data: scene('drawn'), savedAt: 5, isKept: false },
      { id: 'kept', data: scene('kept'), savedAt: 7, isKept: true },
    ]);
    await inRedis.finish();
    expect([await inRedis.owners(), await inspector.hgetall(`${prefix}:FORMAT`)]).toEqual([
      [],
      { format: '2' },
    ]);
    expect(await inspector.keys(`${prefix}:${ANN}:*`)).toEqual([`${prefix}:${ANN}:drawn`]);
  });

  test('saves made while it is down wait in files, and are written through', async () => {
    const { store, files, keyOf } = await open('redis');
    await store.save(ANN, 'older', scene('before'));
    await redis.halt();
    await store.save(ANN, 'newer', scene('during'));
    expect(await store.load(ANN, 'newer')).toBe(scene('during'));
    await expect(store.load(ANN, 'older')).rejects.toMatchObject({ code: 'UNAVAILABLE' });

    await redis.resume();
    await expect.poll(files, PATIENCE).toEqual([]);
    expect(await inspector.get(await keyOf('newer'))).toBe(scene('during'));
    expect(await inspector.ttl(await keyOf('newer'))).toBeGreaterThan(0);
    expect(await store.load(ANN, 'older')).toBe(scene('before'));
  });
});
