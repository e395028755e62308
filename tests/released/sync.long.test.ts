import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { startStack } from '@scratchwork/testing';
import { expect, test } from 'vitest';
import { NO_SEARCH, temporaryFolder } from '../cli/helpers.ts';
import { folderOf } from '../sync/kit.ts';
import { FLAGS, fixture, untilTestEnds } from './answers.ts';

test('the pads of 0.2.0 become notes without changing, and can be linked to', async () => {
  const root = temporaryFolder();
  execFileSync('tar', ['-xpzf', fixture('storage.tar.gz'), '-C', root]);
  const flags = [...FLAGS, ...NO_SEARCH];
  const stack = await untilTestEnds(startStack({ storageDir: join(root, 'storage'), flags }));
  const agent = await stack.connect({ token: 'token-ann' });
  const ids = (await agent.call('scratch_list', {})).scratchpads.map(({ scratch_id }) => scratch_id);
  const read = (scratch_id, more) => agent.call('scratch_read', { scratch_id, ...more });
  const contents = async () =>
    (await Promise.all(ids.map((id) => read(id)))).map(({ scratchpad: { cells, metadata } }) => ({
      cells,
      metadata,
    }));
  const before = await contents();
  const folder = folderOf(stack, 'personal');
  expect(await folder.sync()).toEqual(ids.map(() => expect.stringMatching(/^fetched /)));
  expect(await folder.sync()).toEqual([]);
  expect(await contents()).toEqual(before);

  const links = Object.keys(folder.files()).map((path) => `[[${path}]]\n`);
  folder.write({ 'Links.md': links.join('') });
  expect(await folder.sync()).toEqual(['added Links.md']);
  const found = (await read('links', { include_links: true })).links;
  expect(found.map(({ id }) => id).sort()).toEqual(ids.toSorted());
  expect((await read(ids[0], { include_links: true })).backlinks).toMatchObject([{ scratch_id: 'links' }]);
});
