import { randomBytes } from 'node:crypto';
import { statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { smallDisk, startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cell, padIds, readPad } from './cells.ts';

const KIB = 1024;
const FULL = { code: 'CAPACITY_LIMIT_REACHED', message: expect.stringContaining('disk is full') };
const noise = (bytes) => randomBytes((bytes * 3) / 4).toString('base64');

let disk;
let stack;
let client;
const freeBytes = () => statfs(disk.outside).then(({ bavail, bsize }) => bavail * bsize);
const health = async () => JSON.stringify(await (await fetch(`${stack.url}/readyz`)).json());
const create = (scratch_id, contents, metadata = {}) =>
  client.call('scratch_create', { scratch_id, cells: contents.map((content) => cell(content)), metadata });

async function restartOnFullDisk() {
  await disk.fill();
  await stack.restart();
  client = await stack.connect();
  await disk.fill();
}

beforeAll(async () => {
  disk = await smallDisk();
  const flags = ['--enable-semantic-search', 'false', '--toolsets', 'scratch,workbench'];
  stack = await startStack({ flags, storageDir: join(disk.path, 'storage'), wrapper: disk.wrapper });
  client = await stack.connect();
});
afterAll(async () => {
  await stack?.stop();
  await disk?.[Symbol.asyncDispose]();
});

test('a store that cannot be made says that the disk is full, and is made once there is room', async () => {
  await disk.fill();
  expect((await client.fail('scratch_create', {})).message).toContain('disk is full');
  await disk.free();
  await expect.poll(() => padIds(client), { timeout: 60_000 }).toEqual([]);
});

test('on a full disk every write is refused whole, and reading goes on', async () => {
  const scratch_id = 'kept';
  // Each write below is larger than what is left of the journal's last block.
  const text = noise(6 * KIB);
  await create(scratch_id, [text, noise(100 * KIB)], { namespace: 'old', description: text });
  await client.call('scratch_edit_cell', {
    scratch_id,
    index: 0,
    old_string: text,
    new_string: `start ${text}`,
  });
  const everything = async () => [
    await readPad(client, scratch_id),
    await client.call('scratch_history', { scratch_id }),
    await client.call('scratch_namespace_list'),
    await padIds(client),
  ];
  const before = await everything();
  for (const [tool, args] of [
    ['scratch_create', { cells: [cell(text)] }],
    ['scratch_import', { format: 'markdown', content: text }],
    ['scratch_append_cell', { scratch_id, cell: cell(text) }],
    ['scratch_append_cell', { scratch_id, cell: cell(noise(80 * KIB)) }],
    ['scratch_replace_cell', { scratch_id, index: 0, cell: cell(text) }],
    [
      'scratch_edit_cell',
      { scratch_id, index: 1, old_string: before[0].cells[1].content.slice(0, 40), new_string: '' },
    ],
    ['scratch_update', { scratch_id, metadata: { title: 'New' } }],
    ['scratch_upsert_schema', { scratch_id, schema: { schema: {} } }],
    ['scratch_restore', { scratch_id, revision: 2 }],
    ['scratch_namespace_create', { namespace: '"'.repeat(1000) }],
    ['scratch_namespace_rename', { old_namespace: 'old', new_namespace: 'new' }],
  ]) {
    await disk.fill();
    expect(await client.fail(tool, args), JSON.stringify(tool)).toMatchObject(FULL);
  }
  expect(await health()).toContain('disk is full');
  expect(await everything()).toEqual(before);
  await restartOnFullDisk();
  expect(await everything()).toEqual(before);
});

test('erasing works with not one block free, after a restart too, and frees the space', async () => {
  await disk.free();
  // The first erasure has scene-ops make its database, to look for links, which would take some of the room.
  await create('first', []);
  await client.call('scratch_delete', { scratch_id: 'first', permanent: true });
  await create('long', [noise(400 * KIB)]);
  await create(
    'short',
    Array.from({ length: 50 }, () => noise(8 * KIB)),
    { namespace: 'doomed' },
  );
  await create('neighbour', [noise(200 * KIB), 'spare']);
  const neighbour = await readPad(client, 'neighbour');

  await disk.fill();
  await client.call('scratch_delete', { scratch_id: 'long', permanent: true });
  expect(await freeBytes()).toBeGreaterThan(300 * KIB);
  await restartOnFullDisk();
  await client.call('scratch_delete_cell', { scratch_id: 'neighbour', index: 1 });
  await disk.fill();
  await client.call('scratch_namespace_delete', {
    namespace: 'doomed',
    delete_scratchpads: true,
    permanent: true,
  });
  expect(await freeBytes()).toBeGreaterThan(300 * KIB);

  await create('new', [noise(100 * KIB)]);
  expect(await padIds(client)).toEqual(['kept', 'neighbour', 'new']);
  expect((await readPad(client, 'neighbour')).cells).toEqual(neighbour.cells.slice(0, 1));
});

test.each([
  ['short', 12 * KIB],
  ['long', 160 * KIB],
])('a disk that %s cells have filled shows as full, and deleting makes room again', async (kind, size) => {
  await disk.free();
  const ids = [];
  const fill = async () => {
    for (;;)
      ids.push((await create(`${kind}-${ids.length}`, [noise(size), noise(size)])).scratchpad.scratch_id);
  };
  await expect(fill()).rejects.toThrow('disk is full');
  expect(await health()).toContain('disk is full');
  await disk.fill();
  await Promise.all(ids.map((scratch_id) => client.call('scratch_delete', { scratch_id, permanent: true })));
  await create(`after-${kind}`, [noise(size)]);
});
