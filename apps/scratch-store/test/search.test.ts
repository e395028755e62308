import { mkdir, mkdtemp, readdir, readFile, rename, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLogger, loadSettings, ServiceClient } from '@scratchwork/service-kit';
import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Content, Pad, PadSource } from '../pads/model.ts';
import { SearchIndex } from './search-index.ts';

// Real tables, with the embedding service down throughout. The real model is in tests/search.

class Pads implements PadSource {
  readonly all = new Map<number, Pad>();
  loads = 0;
  listener = (_uid: number) => {};

  heads = () => [...this.all.values()].map(({ head }) => head);
  head = (uid: number) => this.all.get(uid)?.head;
  textOf = async (content: Content) => ('text' in content ? content.text : content.body);
  holding = <Result>(work: () => Promise<Result>) => work();

  async load(uid: number) {
    this.loads++;
    return this.all.get(uid);
  }

  onChange(listener: (uid: number) => void) {
    this.listener = listener;
  }

  #clock = 0;

  /** Sets cells, and deletes those given as null. */
  write(uid: number, texts: Record<string, string | null>) {
    const version = ++this.#clock;
    const cells = new Map(this.all.get(uid)?.cells.map((cell) => [cell.id, cell]));
    for (const [id, text] of Object.entries(texts)) {
      if (text === null) cells.delete(id);
      else cells.set(id, { id, version, content: { text }, position: 0, language: 'txt', validate: false });
    }
    const times = { createdAt: 0, updatedAt: 0, accessedAt: 0 };
    const head = {
      uid,
      id: `pad${uid}`,
      version,
      namespace: 'default',
      tags: [],
      cellTags: [],
      cellCount: cells.size,
      ...times,
    };
    this.all.set(uid, { head, cells: [...cells.values()], details: { schemas: [], other: {} } });
    this.listener(uid);
  }

  remove(uid: number) {
    this.all.delete(uid);
    this.listener(uid);
  }
}

const log = createLogger('test', 'silent');
const { settings } = loadSettings({ env: {} });
const services = new ServiceClient(() => Promise.reject(new Error('down')));

let root: string;
let path: string;
let pads: Pads;
let index: SearchIndex;

async function open() {
  index = await SearchIndex.open({
    pads,
    path,
    tenantKey: 'tenant',
    environment: { log, settings, services },
  });
}

async function reopen(meanwhile?: () => unknown) {
  await index.close();
  pads.listener = () => {};
  await meanwhile?.();
  await open();
}

function search(query: string, limit = 50) {
  return index.search({ query, limit, mode: 'keyword' }, new AbortController().signal);
}

async function find(query: string, limit?: number) {
  await vi.waitUntil(async () => (await search(query)).pending === undefined, { timeout: 60_000 });
  return (await search(query, limit)).hits.map(({ cell_id }) => cell_id);
}

async function files() {
  const entries = await readdir(path, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

async function diskBytes() {
  const stats = await Promise.all((await files()).map((file) => stat(file)));
  return stats.reduce((total, { size }) => total + size, 0);
}

const numbered = (count: number) =>
  Array.from({ length: count }, (_, number) => `line ${number} of the log`).join('\n');

beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'sw-index-'));
  path = join(root, 'search');
  pads = new Pads();
  await open();
});

afterEach(async () => {
  await index.close();
  await rm(root, { recursive: true, force: true });
});

test.each([
  ['ERR_CONN_RESET', 'got err_conn_reset twice', 'got ERR_CONN_REFUSED, then reset'],
  ['barBaz', 'call foo.barBaz()', 'a bar without baz'],
  ['barBaz', 'call foo_bar_baz()', 'call bar()'],
  ['github', 'pushed to GitHub', 'pushed to GitLab'],
  ['E0502', 'error[E0502]: cannot borrow', 'error[E0503]'],
  ['C++', 'written in c++', 'written in C'],
  ['the running', 'it runs', 'the end'],
  ['the who', 'The Who', 'a band'],
  ['CAFE', 'un cafe\u0301 noir', 'un thé'],
  ['strasse', 'Die Straße', 'Der Weg'],
  ['ОШИБКА', 'это ошибка сети', 'это успех'],
  ['كتب', 'كَتَبَ الولد', 'قرأ الولد'],
  ['किताब', 'यह किताब है', 'यह कुतुब है'],
  ['数据库', '无法连接数据库服务器', '据说库存不多'],
  ['猫', '我的猫很可爱', '我的狗很可爱'],
  ['サーバー', '本番ｻｰﾊﾞｰが落ちた', '本番は明日です'],
  ['redis', '重启Redis服务', '重启服务'],
  ['서버', '서버가 죽었다', '버스가 서다'],
  ['ภาษา', 'เรียนภาษาไทย', 'เรียนเลข'],
  ['🚀', 'shipped 🚀', 'shipped 🎉'],
])('%s finds "%s" and not "%s"', async (query, wanted, other) => {
  pads.write(1, { other, wanted });
  expect(await find(query)).toEqual(['wanted']);
});

test('a dotted name ranks above its scattered parts', async () => {
  pads.write(1, { scattered: '1 10 0 0', exact: 'the gateway at 10.0.0.1 is down' });
  expect(await find('10.0.0.1')).toEqual(['exact', 'scattered']);
});

test('a snippet is a short, whole piece of the text around the match', async () => {
  const filler = fc.string({
    unit: fc.constantFrom('word ', '😀', '字', '\n', '-', 'x'),
    maxLength: 3000,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(filler, filler, async (before, after) => {
      const text = `${before} needle ${after}`;
      pads.write(1, { text });
      expect(await find('needle')).toEqual(['text']);
      const [{ snippet }] = (await search('needle')).hits;
      expect(snippet).toContain('needle');
      expect(text).toContain(snippet);
      expect(snippet.length <= 240 && snippet.isWellFormed()).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test('searches agree with the pads through writes, deletions and restarts', async () => {
  const words = ['alpha', 'beta', 'gamma'];
  const step = fc.record({
    kind: fc.constantFrom('write', 'write', 'write', 'remove', 'reopen', 'write while closed'),
    uid: fc.integer({ min: 1, max: 3 }),
    id: fc.constantFrom('a', 'b', 'c'),
    word: fc.constantFrom(...words, null),
    isLong: fc.boolean(),
    thenSearch: fc.boolean(),
  });
  const run = async ({ kind, uid, id, word, isLong, thenSearch }) => {
    const write = () =>
      pads.write(uid, { [`${id}${uid}`]: word && `${isLong ? numbered(4000) : ''} ${word}` });
    if (kind === 'write') write();
    else if (kind === 'remove') pads.remove(uid);
    else await reopen(kind === 'reopen' ? undefined : write);
    for (const wanted of thenSearch ? words : []) {
      const cells = [...pads.all.values()].flatMap((pad) => pad.cells);
      const expected = cells.filter(({ content }) => 'text' in content && content.text.endsWith(wanted));
      expect(new Set(await find(wanted))).toEqual(new Set(expected.map((cell) => cell.id)));
    }
  };
  await fc.assert(fc.asyncProperty(step, run), { numRuns: 150, seed: 7, endOnFailure: true });
});

test('stale rows do not crowd out a live hit', async () => {
  const ids = Array.from({ length: 300 }, (_, number) => `cell${number}`);
  pads.write(1, Object.fromEntries(ids.map((id) => [id, 'zebra zebra'])));
  pads.write(2, { live: `one zebra among ${numbered(20)}` });
  await find('zebra');
  await reopen();
  pads.write(1, Object.fromEntries(ids.map((id) => [id, 'horse'])));
  expect(await find('zebra', 1)).toEqual(['live']);
});

test('opening loads only the pads that changed', async () => {
  for (const uid of [1, 2, 3]) pads.write(uid, { [`old${uid}`]: 'walrus' });
  await find('walrus');
  await reopen(() => {
    pads.write(2, { old2: null, new2: 'walrus' });
    pads.loads = 0;
  });
  expect(new Set(await find('walrus'))).toEqual(new Set(['old1', 'new2', 'old3']));
  expect(pads.loads).toBe(1);
});

test('a 5 MiB cell is found by its last word, and gives its disk space back when deleted', async () => {
  pads.write(1, { huge: `${numbered(230_000)} narwhal`, small: 'otter' });
  expect(await find('narwhal')).toEqual(['huge']);
  await reopen();
  expect(await diskBytes()).toBeGreaterThan(1e6);
  pads.write(1, { huge: null });
  expect(await find('narwhal')).toEqual([]);
  await reopen();
  expect(await diskBytes()).toBeLessThan(5e4);
  expect(await find('otter')).toEqual(['small']);
});

test('an erasure takes one deleted cell of many off the disk, and the next rewrites nothing', async () => {
  const isOnDisk = async () =>
    (await Promise.all((await files()).map((file) => readFile(file)))).some((bytes) => bytes.includes('Xq7'));
  pads.write(1, { long: numbered(300), other: 'otter' });
  pads.write(2, { secret: 'Xq7' });
  await find('otter');
  await reopen();
  pads.remove(2);
  await reopen();
  expect(await isOnDisk()).toBe(true);
  index.eraseStale();
  await reopen();
  expect(await isOnDisk()).toBe(false);
  expect(await find('otter')).toEqual(['other']);

  const before = await files();
  index.eraseStale();
  await reopen();
  expect(await files()).toEqual(before);
});

test.each(['closed', 'open'])('an index damaged while %s is rebuilt', async (state) => {
  const damage = async () => {
    for (const file of await files()) if (file.endsWith('.lance')) await truncate(file, 10);
  };
  pads.write(1, { kept: 'pangolin' });
  await find('pangolin');
  await reopen(state === 'closed' ? damage : undefined);
  if (state === 'open') await damage();
  expect(await find('pangolin')).toEqual(['kept']);
});

test('tables of another format are dropped', async () => {
  pads.write(1, { kept: 'tapir' });
  await find('tapir');
  await reopen(async () => {
    for (const name of await readdir(path))
      await rename(join(path, name), join(path, name.replace('format1', 'format2')));
  });
  expect(await readdir(path)).toEqual([]);
  expect(await find('tapir')).toEqual(['kept']);
});

test('while nothing can be saved, searches answer and report what waits', async () => {
  pads.write(1, { small: 'gecko' });
  await find('gecko');
  await rm(path, { recursive: true });
  await writeFile(path, '');
  const warn = vi.spyOn(log, 'warn');
  pads.write(2, { huge: `${numbered(230_000)} iguana` });
  await vi.waitUntil(() => warn.mock.calls.some(([, event]) => event === 'search.indexing_failed'), 60_000);
  expect(await search('gecko')).toMatchObject({ hits: [{ cell_id: 'small' }], pending: 1 });
  await rm(path);
  await mkdir(path);
  expect(await find('iguana')).toEqual(['huge']);
});
