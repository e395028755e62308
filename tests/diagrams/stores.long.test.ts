import { startPostgres, startRedis, startStack } from '@scratchwork/testing';
import { expect, onTestFinished, test } from 'vitest';
import { onlyStores } from '../tenants/only-stores.ts';
import { box, draw, restore, stored, textOf } from './helpers.ts';

const TOKENS = [
  '--auth-token',
  'ann:token-ann',
  '--auth-token',
  'bob:token-bob',
  '--auth-token',
  'default:token-default',
];

async function started(starting) {
  const running = await starting;
  onTestFinished(() => running.stop());
  return running;
}

// For checkpoints in files, see tests/tenants/migration.test.ts.
test("turning auth on gives the first tenant the default tenant's diagrams, with Redis too", async () => {
  const flags = ['--redis-url', (await started(startRedis())).url];
  const stack = await started(startStack({ flags, env: onlyStores('scene-ops') }));
  const { checkpointId: id } = await draw(await stack.connect(), [box('a', 0, 0)]);

  await stack.restart([...flags, ...TOKENS]);
  const [ann, ...others] = await Promise.all(
    ['ann', 'bob', 'default'].map((name) => stack.connect({ token: `token-${name}` })),
  );
  expect((await stored(ann, id)).ids).toEqual(['a']);
  for (const other of others) expect(await textOf(other, 'read_checkpoint', { id })).toBe('');
  expect(
    await stack.waitForLog('tenant.migration.completed', ({ service }) => service === 'scene-ops'),
  ).toMatchObject({ tenant: 'ann', diagrams: 1 });
});

test('while Redis is down, drawing goes on, and an earlier checkpoint is unavailable and not absent', async () => {
  const redis = await started(startRedis());
  const stack = await started(startStack({ flags: ['--redis-url', redis.url, '--toolsets', 'diagrams'] }));
  const client = await stack.connect();
  const older = (await draw(client, [box('a', 0, 0)])).checkpointId;
  const newer = (await draw(client, [restore(older), box('b', 300, 0, 'swordfish')])).checkpointId;

  await redis.halt();
  await draw(client, [restore(newer), box('c', 600, 0)]);
  expect((await client.fail('create_view', { elements: [restore(older)] })).code).toBe('UNAVAILABLE');
  expect((await client.fail('read_checkpoint', { id: older })).code).toBe('UNAVAILABLE');
  expect((await (await fetch(`${stack.url}/readyz`)).json()).services['scene-ops'].problem).toContain(
    'Redis',
  );

  await redis.resume();
  await stack.waitForLog('checkpoints.redis_up');
  expect((await stored(client, older)).ids).toEqual(['a']);
  expect((await stored(client, newer)).ids).toEqual(['a', 'b', 'b_label']);
  expect(JSON.stringify(stack.logs)).not.toContain('swordfish');
});

test('a diagram is found by its title after 2,000 other drawings, and with Redis emptied', async () => {
  const [first, empty, postgres] = await Promise.all(
    [startRedis(), startRedis(), startPostgres()].map(started),
  );
  const flagsFor = ({ url }) => [
    '--redis-url',
    url,
    '--database-url',
    postgres.url,
    '--toolsets',
    'diagrams,drafting,workbench',
  ];
  const stack = await started(startStack({ flags: flagsFor(first) }));
  let client = await stack.connect();
  const drawn = await client.call('diagram_from_mermaid', {
    mermaid: 'graph LR; api --> db',
    title: 'Checkout flow',
  });
  const { diagramId } = drawn;
  const ops = [{ op: 'update_element', id: 'db', changes: { x: 900, y: 700 } }];
  const { checkpointId } = await client.call('edit_diagram', { diagramId, ops });
  const drawMany = async () => {
    for (let count = 0; count < 500; count++) await draw(client, [box('a', 0, 0, `Other ${count}`)]);
  };
  await Promise.all(Array.from({ length: 4 }, drawMany));

  await stack.restart(flagsFor(empty));
  client = await stack.connect();
  const { hits } = await client.call('search_all', { query: 'checkout flow' });
  expect(hits).toMatchObject([{ id: diagramId, title: 'Checkout flow' }]);
  expect((await stored(client, checkpointId)).byId.db).toMatchObject({ x: 900, y: 700 });
  expect(await textOf(client, 'read_checkpoint', { id: drawn.checkpointId })).toBe('');
}, 600_000);
