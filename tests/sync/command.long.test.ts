import { once } from 'node:events';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand, spawnCommand } from '@scratchwork/testing';
import { expect, onTestFinished, test } from 'vitest';
import { NO_SEARCH, PATIENCE, stackForTest, temporaryFolder, writeFiles } from '../cli/helpers.ts';
import { setUp, TOKENS } from './kit.ts';
import { IMAGES, vault } from './vault.ts';

test('a sync that is killed resumes, within a rate limit far below its number of notes', async () => {
  const stack = await stackForTest({ flags: [...TOKENS, '--rate-limit', '60'] });
  const files = { ...vault(1000), ...IMAGES };
  const { folder, call } = await setUp(stack, await stack.connect({ token: 'token-bob' }), files);
  const command = ['sync', folder.root, ...folder.flags];
  for (let kills = 0; kills < 2; kills++) {
    const child = spawnCommand(command);
    await once(child.stdout, 'data');
    child.kill('SIGKILL');
    await once(child, 'close');
  }
  expect((await call('scratch_list', { limit: 0 })).total).toBeLessThan(1000);
  expect(await runCommand(command)).toMatchObject({ code: 0 });
  expect((await call('scratch_list', { limit: 0 })).total).toBe(1000);
  expect(folder.files()).toEqual(files);
  expect(await runCommand(command)).toMatchObject({ stdout: '', stderr: expect.stringContaining('in step') });
  expect(stack.logs.filter(({ code }) => code === 'RATE_LIMITED')).toEqual([]);
});

test('without a server it uses the storage directory, and a watch follows both sides', async () => {
  const [root, storageDir] = [temporaryFolder(), temporaryFolder()];
  writeFiles(root, { 'a.md': 'one\n' });
  const command = ['sync', root, '--storage-dir', storageDir, '--workspace', 'Notes', ...NO_SEARCH];
  expect(await runCommand(command)).toMatchObject({ code: 0, stdout: 'added    a.md\n' });

  const watch = spawnCommand([...command, '--watch']);
  onTestFinished(async () => {
    watch.kill();
    await once(watch, 'close');
  });
  const stack = await stackForTest({ storageDir });
  const agent = await stack.connect({ defaultWorkspace: 'Notes' });
  await agent.call('scratch_edit_cell', { scratch_id: 'a', index: 0, old_string: 'one', new_string: 'two' });
  await expect.poll(() => readFileSync(join(root, 'a.md'), 'utf8'), PATIENCE).toBe('two\n');
  writeFiles(root, { 'b.md': 'new\n' });
  await expect.poll(async () => (await agent.call('scratch_list', {})).total, PATIENCE).toBe(2);
});

test.for([0, 1, 2])(
  'lines written after a backup stay, though the restored pad is edited %i times before the next sync',
  async (edits) => {
    const [root, storageDir, backup] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
    const sync = async (text?: string) => {
      if (text) writeFiles(root, { 'a.md': text });
      const synced = await runCommand(['sync', root, '--storage-dir', storageDir, ...NO_SEARCH]);
      expect(synced).toMatchObject({ code: 0 });
    };
    await sync('day 0\n\nmiddle\n');
    cpSync(storageDir, backup, { recursive: true });
    await sync('day 0\n\nmiddle\n\nafter the backup\n');
    rmSync(storageDir, { recursive: true });
    cpSync(backup, storageDir, { recursive: true });

    const agent = await (await stackForTest({ storageDir })).connect();
    for (let day = 0; day < edits; day++) {
      const edit = { old_string: `day ${day}`, new_string: `day ${day + 1}` };
      await agent.call('scratch_edit_cell', { scratch_id: 'a', index: 0, ...edit });
    }
    await sync();
    const merged = `day ${edits}\n\nmiddle\n\nafter the backup`;
    expect(readFileSync(join(root, 'a.md'), 'utf8')).toBe(`${merged}\n`);
    expect((await agent.call('scratch_read', { scratch_id: 'a' })).scratchpad.cells).toMatchObject([
      { content: merged },
    ]);
  },
);
