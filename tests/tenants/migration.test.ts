import { startStack } from '@scratchwork/testing';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../cli/helpers.ts';
import { box, draw, stored, textOf } from '../diagrams/helpers.ts';
import { cell, padIds, readPad } from '../pads/cells.ts';
import { onlyStores } from './only-stores.ts';

const tokens = (...principals) =>
  principals.flatMap((principal) => ['--auth-token', `${principal}:token-${principal}`]);
const isMigration = ({ event }) => event === 'tenant.migration.completed';

test("the first start with auth on gives the default tenant's pads and diagrams to the first tenant, once", async () => {
  // Keywords are searched with no model.
  const env = { ...onlyStores('scratch-store', 'scene-ops'), SCRATCHWORK_EMBEDDING_MODEL: temporaryFolder() };
  const stack = await startStack({ env });
  onTestFinished(() => stack.stop());
  const as = (principal) => stack.connect({ token: `token-${principal}` });
  const alone = await stack.connect();
  await alone.call('scratch_create', {
    scratch_id: 'b',
    metadata: { namespace: 'n', schemas: { s: {} } },
    cells: [cell('swordfish')],
  });
  await alone.call('scratch_create', { scratch_id: 'a' });
  const pad = await readPad(alone, 'b');
  const { checkpointId: id } = await draw(alone, [box('a', 0, 0)]);

  await stack.restart(tokens('ann', 'bob', 'default'));
  const migrationOf = (name) =>
    stack.waitForLog('tenant.migration.completed', ({ service }) => service === name);
  expect(await migrationOf('scene-ops')).toMatchObject({ tenant: 'ann', diagrams: 1 });
  expect(await migrationOf('scratch-store')).toMatchObject({
    tenant: 'ann',
    scratchpad_count: 2,
    scratchpad_ids: ['a', 'b'],
  });
  const ann = await as('ann');
  expect(await readPad(ann, 'b')).toEqual(pad);
  expect((await ann.call('scratch_search', { query: 'swordfish', mode: 'keyword' })).hits).toMatchObject([
    { scratch_id: 'b' },
  ]);
  expect(await padIds(await stack.connect({ transport: 'stdio' }))).toEqual(['a', 'b']);
  expect([await padIds(await as('bob')), await padIds(await as('default'))]).toEqual([[], []]);
  expect((await stored(ann, id)).ids).toEqual(['a']);
  for (const other of ['bob', 'default'])
    expect(await textOf(await as(other), 'read_checkpoint', { id })).toBe('');
  await (await as('default')).call('scratch_create', { scratch_id: 'later' });

  await stack.restart(tokens('bob', 'ann', 'default'));
  const holdings = await Promise.all(
    ['bob', 'ann', 'default'].map(async (principal) => padIds(await as(principal))),
  );
  expect(holdings).toEqual([[], ['a', 'b'], ['later']]);
  expect(stack.logs.filter(isMigration)).toEqual([]);

  // A start that forgets the tokens must not look like an empty store.
  await stack.restart([]);
  const forgetful = await stack.connect({ transport: 'stdio' });
  for (const tool of ['scratch_list', 'scratch_create'])
    expect(await forgetful.fail(tool, {})).toMatchObject({
      code: 'CONFIG_ERROR',
      message: expect.stringContaining('--auth-token-file'),
    });
  await stack.restart(['--enable-auth', 'false']);
  expect(await padIds(await stack.connect())).toEqual(['later']);
});
