import { globSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { INDEXED, numbered, openSearchable } from './searching.ts';

// What the search index of the LanceDB engine does with its files.

const folderOf = (store) => globSync(join(store.directory, 'pads/*/search'))[0];

async function files(store) {
  const entries = await readdir(folderOf(store), { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

async function diskBytes(store) {
  const stats = await Promise.all((await files(store)).map((file) => stat(file)));
  return stats.reduce((total, { size }) => total + size, 0);
}

const erase = (store) => store.inSpace((space) => space.eraseDead());
const FILLER = { a: 'a1', b: 'b1', c: 'c1', d: 'd1' };

test('a 5 MiB cell is found by its last word, and gives its disk space back when deleted', async () => {
  await using store = await openSearchable({});
  await store.create('pad', { huge: `${numbered(230_000)} narwhal`, small: 'otter' });
  expect(await store.find('narwhal')).toEqual(['huge']);
  await store.restart();
  expect(await diskBytes(store)).toBeGreaterThan(1e6);
  await store.call('scratch_delete_cell', { scratch_id: 'pad', cell_id: 'huge' });
  expect(await store.find('narwhal')).toEqual([]);
  await erase(store);
  await store.restart();
  expect(await diskBytes(store)).toBeLessThan(1e5);
  expect(await store.find('otter')).toEqual(['small']);
});

test.each([
  ['its file', undefined],
  ['its table', INDEXED],
])(
  'an erasure takes one deleted cell of many out of %s, and the next rewrites nothing',
  async (_, tuning) => {
    await using store = await openSearchable({}, tuning);
    const isOnDisk = async () =>
      (await Promise.all((await files(store)).map((file) => readFile(file)))).some((bytes) =>
        bytes.includes('Xq7'),
      );
    await store.create('secret', { secret: 'Xq7' });
    await store.create('kept', {
      ...FILLER,
      ...Object.fromEntries(Array.from({ length: 12 }, (_, number) => [`n${number}`, 'more'])),
      other: 'otter',
    });
    await store.index();
    expect(await isOnDisk()).toBe(true);
    await store.call('scratch_delete', { scratch_id: 'secret', permanent: true });
    await erase(store);
    expect(await isOnDisk()).toBe(false);
    expect(await store.find('otter')).toEqual(['other']);

    await store.restart();
    const before = await files(store);
    await erase(store);
    expect(await files(store)).toEqual(before);
  },
);

test.each([
  ['table', 'closed', /data.*\.lance$/],
  ['table', 'open', /data.*\.lance$/],
  ['word index', 'closed', /_indices/],
  ['file', 'closed', /recent$/],
])('an index whose %s is damaged while %s is rebuilt', async (_, state, pattern) => {
  await using store = await openSearchable({}, INDEXED);
  const damage = async () => {
    for (const file of await files(store))
      if (pattern.test(file.slice(folderOf(store).length))) await truncate(file, 10);
  };
  await store.create('pad', { ...FILLER, kept: 'pangolin' });
  await store.index();
  await store.restart(state === 'closed' ? damage : undefined);
  if (state === 'open') await store.inSpace((space) => space.search()).then(damage);
  await expect.poll(() => store.find('pangolin')).toEqual(['kept']);
  expect(store.warnings).toContain('search.index_damaged');
});

test('with the server stopped, the folder can be deleted', async () => {
  await using store = await openSearchable({}, INDEXED);
  await store.create('pad', { ...FILLER, kept: 'tapir' });
  await store.index();
  await store.restart(() => rm(folderOf(store), { recursive: true }));
  expect(await store.find('tapir')).toEqual(['kept']);
});

test('while nothing can be saved, searches answer and report what waits', async () => {
  await using store = await openSearchable({}, { ...INDEXED, recentRows: 100 });
  await store.create('small', { small: 'gecko' });
  await store.find('gecko');
  const path = folderOf(store);
  await rm(path, { recursive: true });
  await writeFile(path, '');
  await store.create('huge', { huge: `${numbered(20_000)} iguana` });
  await vi.waitUntil(() => store.warnings.includes('search.indexing_failed'), 60_000);
  expect(await store.search('gecko')).toMatchObject({ hits: [{ cell_id: 'small' }], pending: 1 });
  await rm(path);
  await mkdir(path);
  expect(await store.find('iguana')).toEqual(['huge']);
});
