import { execFileSync } from 'node:child_process';
import { globSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openStore } from './in-process.ts';

// Never regenerate this archive: it stands for users' disks. It holds a migrated tenant with a base table, a log
// that overrides and erases some of it, a body, history and an evicted pad, and the answers that the store then gave.
const ARCHIVE = join(import.meta.dirname, 'format-1.tar.gz');

test('a store of format 1 opens whole, and takes writes and compaction', async () => {
  await using store = await openStore({ history_age: '876000h' });
  await store.restart(async () => execFileSync('tar', ['-xzf', ARCHIVE, '-C', store.directory]));
  // Its default owner is Ann, to whom the gateway gives the default tenant's space.
  expect(await store.call('read_default_owner', {})).toEqual({ defaultOwner: 'ann' });
  const call = (tool, args) => store.call(tool, args, 'default');
  const answers = JSON.parse(await readFile(join(store.directory, 'answers.json'), 'utf8'));
  const expectSameAnswers = async () => {
    for (const { tool, args, result } of answers) expect(await call(tool, args), tool).toMatchObject(result);
  };
  await expectSameAnswers();
  // The release that wrote the archive knows no journal, and must refuse the store from here on.
  expect(JSON.parse(await readFile(join(store.directory, 'pads/FORMAT'), 'utf8')).format).toBe(3);
  await store.restart();
  await expectSameAnswers();
  await store.tidy();
  await store.restart();
  await expectSameAnswers();
  expect(globSync('pads/*/log-*', { cwd: store.directory })).toEqual([]);

  await call('scratch_restore', { scratch_id: 'evicted' });
  const { revisions } = await call('scratch_history', { scratch_id: 'notes' });
  for (const { revision } of revisions) await call('scratch_restore', { scratch_id: 'notes', revision });
  await store.restart();
  const contents = async (scratch_id) =>
    (await call('scratch_read', { scratch_id })).scratchpad.cells.map(({ content }) => content);
  expect(await contents('evicted')).toEqual(['still restorable']);
  expect(await contents('notes')).toEqual([
    'body '.repeat(4000),
    'first draft',
    'dropped cell',
    'é😀\r\n\0\ud800',
  ]);
  expect(store.faults).toEqual([]);
});
