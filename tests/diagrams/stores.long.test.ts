import { startRedis, startStack } from '@scratchwork/testing';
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
test("turning auth on gives the first tenant the default tenant's checkpoints in Redis", async () => {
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
  ).toMatchObject({ tenant: 'ann', checkpoint_store: 'redis' });
});

test('while Redis is down, drawing goes on, and an older checkpoint is unavailable and not absent', async () => {
  const redis = await started(startRedis());
  const stack = await started(startStack({ flags: ['--redis-url', redis.url, '--toolsets', 'diagrams'] }));
  const client = await stack.connect();
  const older = (await draw(client, [box('a', 0, 0)])).checkpointId;

  await redis.halt();
  const newer = (await draw(client, [box('b', 0, 0, 'swordfish')])).checkpointId;
  await draw(client, [restore(newer)]);
  expect((await client.fail('create_view', { elements: [restore(older)] })).code).toBe('UNAVAILABLE');
  expect((await client.fail('read_checkpoint', { id: older })).code).toBe('UNAVAILABLE');
  expect((await (await fetch(`${stack.url}/readyz`)).json()).services['scene-ops'].problem).toContain(
    'Redis',
  );

  await redis.resume();
  await stack.waitForLog('checkpoints.redis_up');
  expect((await stored(client, older)).ids).toEqual(['a']);
  expect((await stored(client, newer)).ids).toEqual(['b', 'b_label']);
  expect(JSON.stringify(stack.logs)).not.toContain('swordfish');
});
