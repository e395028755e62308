import { startPostgres, startRedis, startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { box, draw } from '../diagrams/helpers.ts';
import { add, eventually, idsOf, newWorkspace, restAs, tokensFor } from './helpers.ts';

const versionsOf = (stream) => stream.ofType('scene_patch').map(({ sceneVersion }) => sceneVersion);
const upTo = (last) => Array.from({ length: last }, (_, at) => at + 1);

let postgres;
let redis;
let stacks;
/** Ann uses one replica, and Bob the other. */
let ann;
let bob;
beforeAll(async () => {
  [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const shared = [
    '--database-url',
    postgres.url,
    '--redis-url',
    redis.url,
    '--toolsets',
    'diagrams,workspaces',
  ];
  const flags = [...shared, ...tokensFor('ann', 'bob'), '--rate-limit', '0'];
  stacks = await Promise.all([startStack({ flags }), startStack({ flags })]);
  await Promise.all(stacks.map((stack) => stack.waitForLog('live.redis_up')));
  [ann, bob] = [restAs(stacks[0], 'ann'), restAs(stacks[1], 'bob')];
});
afterAll(async () => {
  await Promise.all(stacks.map((stack) => stack.stop()));
  await Promise.all([postgres.stop(), redis.stop()]);
});

test('two replicas share one order of versions, one room, pointers, tokens, and the loss of access', async () => {
  const { workspace, at, scene } = await newWorkspace(ann, { bob: 'MEMBER' });
  const streams = [await ann.listen(scene), await bob.listen(scene)];
  for (const stream of streams)
    await stream.latest('room', { editors: [{ userId: 'ann' }, { userId: 'bob' }] });
  const pointing = { clientId: 'tab', pointer: { x: 1, y: 2 }, selectedIds: ['two words'] };
  await ann.post(`/scenes/${scene.id}/pointer`, pointing);
  await streams[1].latest('pointer', { ...pointing, userId: 'ann' });
  const write = async (client) => {
    // One client on each replica sends patches that are worked out apart, and so may have to be again.
    const more = client < 2 ? { customData: { text: 'x'.repeat(70_000) } } : {};
    for (const round of upTo(3))
      await [ann, bob][client % 2].commit(scene, [add(`${client}-${round}`, more)]);
  };
  await Promise.all(Array.from({ length: 20 }, (_, client) => write(client)));
  const [mine, theirs] = [await ann.get(`/scenes/${scene.id}`), await bob.get(`/scenes/${scene.id}`)];
  expect([mine.version, mine.elements.length]).toEqual([60, 60]);
  expect(theirs).toEqual(mine);
  for (const stream of streams) {
    await stream.latest('scene_patch', { sceneVersion: 60 });
    expect(versionsOf(stream)).toEqual(upTo(60));
    expect(stream.ofType('scene_patch').flatMap(({ changes }) => changes.elements)).toEqual(mine.elements);
  }
  expect(streams[0].ofType('pointer'), 'nobody is sent their own').toEqual([]);
  await restAs(stacks[1], 'ann', await ann.token(workspace)).get(at);

  await ann.remove(`${at}/members?userId=bob`);
  await streams[1].latest('closed');
  await streams[0].latest('room', { editors: [{ userId: 'ann' }] });
  const { checkpointId } = await draw(await stacks[0].connect({ token: 'token-bob' }), [
    box('a', 0, 0, 'Hello'),
  ]);
  expect((await bob.get('/checkpoints')).checkpoints).toMatchObject([{ id: checkpointId, text: 'Hello' }]);
});

test('while Redis is down, patches commit and still arrive, and it is taken up again', async () => {
  const { scene } = await newWorkspace(ann, { bob: 'VIEWER' });
  const stream = await bob.listen(scene);
  await redis.halt();
  await ann.commit(scene, [add('a')]);
  await stream.latest('scene_patch', { sceneVersion: 1 });
  await redis.resume();
  await eventually(() =>
    expect(stacks[1].logs.filter(({ event }) => event === 'live.redis_up')).toHaveLength(2),
  );
});

test('while PostgreSQL is down calls are UNAVAILABLE; then all resumes, streams too', async () => {
  const { scene } = await newWorkspace(ann, { bob: 'VIEWER' });
  const stream = await bob.listen(scene);
  await ann.commit(scene, [add('before')]);
  const pid = stacks[0].pidOf('scene-ops');
  await postgres.kill();
  expect(await ann.fail('POST', `/scenes/${scene.id}/patch`, { ops: [add('during')] })).toMatchObject({
    status: 503,
    code: 'UNAVAILABLE',
  });
  expect((await fetch(`${stacks[0].url}/readyz`)).status).toBe(503);
  await postgres.resume();
  await ann.commit(scene, [add('after')]);
  await stream.latest('scene_patch', { sceneVersion: 2 });
  expect(versionsOf(stream)).toEqual([1, 2]);
  expect(idsOf((await bob.get(`/scenes/${scene.id}`)).elements)).toEqual(['before', 'after']);
  expect(stacks[0].pidOf('scene-ops')).toBe(pid);
  expect(JSON.stringify(stacks[0].logs)).not.toContain(postgres.url);
});

test("a gateway's cache learns of a change that another replica made", async () => {
  const { at, workspaceId } = await newWorkspace(ann, { bob: 'MEMBER' });
  const statusFor = async () =>
    (await bob.raw('GET', `/versions?kind=file&id=a&workspace=${workspaceId}`)).status;
  await eventually(async () => expect(await statusFor()).toBe(200));
  for (let count = 0; count < 5; count++) expect(await statusFor()).toBe(200);
  await ann.remove(`${at}/members`, { userId: 'bob' });
  await eventually(async () => expect(await statusFor()).toBe(404));
});
