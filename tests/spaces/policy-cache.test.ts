import { workspaceKey } from '@scratchwork/service-kit';
import { expect, onTestFinished, test } from 'vitest';
import { startRealService } from '../gateway/real-service.ts';
import { bearer, eventually, PROBE, startRig } from '../gateway/rig.ts';

test('a change through one gateway applies to the next call through another, and an outage spares personal work', async () => {
  const policy = await startRealService('scene-ops');
  onTestFinished(policy.stop);
  const start = () =>
    startRig({ auth_token: ['ann:a', 'bob:b'], rate_limit: 0 }, ({ elsewhere }) => {
      elsewhere['scene-ops'] = policy.endpoint;
    });
  const [first, second] = [await start(), await start()];
  const asAnn = (path, body, method) => first.send(`/api${path}`, { headers: bearer('a'), body, method });
  const { id: workspace } = (await asAnn('/workspaces', { name: 'Team' })).json;
  const members = `/workspaces/${workspace}/members`;
  const bob = await second.connect({ token: 'b' });
  const args = { scratch_id: 'a', workspace };
  for (let round = 0; round < 20; round++) {
    await asAnn(members, { userId: 'bob' });
    for (let count = 0; count < 2; count++) await bob.call(PROBE, args);
    await asAnn(`${members}?userId=bob`, undefined, 'DELETE');
    expect((await bob.fail(PROBE, args)).code).toBe('NOT_FOUND');
  }
  await asAnn(members, { userId: 'bob' });
  await bob.call(PROBE, args);
  expect(second.probes.at(-1)).toMatchObject({
    principal: 'bob',
    space: workspaceKey(workspace),
    input: { scratch_id: 'a' },
  });

  await policy.kill();
  await eventually(async () => expect((await bob.fail(PROBE, args)).code).toBe('UNAVAILABLE'));
  await bob.call(PROBE, { scratch_id: 'a' });
  await policy.start();
  await bob.call(PROBE, args);
});
