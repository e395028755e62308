import { globSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIRST_SPACE } from '@scratchwork/service-kit';
import { startStack } from '@scratchwork/testing';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '../cli/helpers.ts';
import { untilTestEnds } from '../released/answers.ts';
import { box, stored } from './helpers.ts';

vi.setConfig({ testTimeout: 300_000 });

const FLAGS = ['--toolsets', 'diagrams,drafting,workbench'];

/** A storage directory with these checkpoints of format 1, by their paths within the space. */
function storageWith(checkpoints) {
  const storageDir = temporaryFolder();
  const space = join(storageDir, 'checkpoints', FIRST_SPACE);
  for (const shelf of ['kept', 'drawn']) mkdirSync(join(space, shelf), { recursive: true });
  writeFileSync(join(storageDir, 'checkpoints', 'FORMAT'), '{"format":1}');
  for (const [path, data] of Object.entries(checkpoints))
    writeFileSync(join(space, `${path}.json`), typeof data === 'string' ? data : JSON.stringify(data));
  return { storageDir, left: () => globSync('*/*.json', { cwd: space }).sort() };
}

test('odd checkpoints become diagrams, and damaged ones stay and hold up no other', async () => {
  const { storageDir, left } = storageWith({
    'kept/nulls': { elements: [box('a', 0, 0)], files: null, appState: null },
    'kept/twins': { elements: [box('edited', 0, 0)] },
    'drawn/twins': { elements: [box('stale', 0, 0)] },
    'drawn/torn': '{"elements":[',
    'drawn/wrong': { elements: [null] },
    'drawn/+upper': { elements: [] },
  });
  const client = await (await untilTestEnds(startStack({ storageDir, flags: FLAGS }))).connect();
  expect([
    (await stored(client, 'nulls')).ids,
    (await stored(client, 'twins')).ids,
    (await stored(client, 'Upper')).ids,
  ]).toEqual([['a'], ['edited'], []]);
  await client.call('edit_diagram', { diagramId: 'nulls', ops: [{ op: 'delete_element', id: 'a' }] });
  expect((await client.call('list_work', { kinds: ['diagram'] })).items).toHaveLength(3);
  expect(left()).toEqual(['drawn/torn.json', 'drawn/wrong.json']);
});

test('a conversion that is killed goes on, and makes each diagram once', async () => {
  const names = Array.from({ length: 190 }, (_, count) => `Drawing ${count}`);
  const { storageDir, left } = storageWith(
    Object.fromEntries(
      names.map((name, count) => [
        `${count % 2 ? 'kept' : 'drawn'}/c${count}`,
        { elements: [box('a', 0, 0, name)] },
      ]),
    ),
  );
  const stack = await untilTestEnds(startStack({ storageDir, flags: FLAGS }));
  const client = await stack.connect();
  await client.callRaw('read_me');
  await vi.waitFor(() => expect(left().length).toBeLessThan(170), { timeout: 60_000, interval: 5 });
  process.kill(stack.pidOf('scene-ops'), 'SIGKILL');
  expect(left().length).toBeGreaterThan(0);
  const titles = async () =>
    (await client.call('list_work', { kinds: ['diagram'], limit: 200 })).items
      .map(({ title }) => title)
      .sort();
  await expect.poll(titles, { timeout: 120_000 }).toEqual(names.sort());
  expect(left()).toEqual([]);
});
