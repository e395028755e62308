import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { MAX_INPUT_BYTES, SceneEventSchema } from '@scratchwork/contracts';
import { startPgBouncer, startPostgres, startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { signIn } from '../spaces/kit.ts';
import { onlyStores } from '../tenants/only-stores.ts';
import { add, eventually, idsOf, newWorkspace, PNG, restAs, tokensFor, update } from './helpers.ts';

const actionsOf = ({ logs }) => logs.map(({ action }) => action);

describe.each(['SQLite', 'PostgreSQL behind PgBouncer'])('on %s', (engine) => {
  let postgres;
  let pooler;
  let stack;
  let ann;
  let bob;
  let before;

  // It starts with auth off, so that there is something for the first principal to adopt.
  beforeAll(async () => {
    postgres = engine === 'SQLite' ? undefined : await startPostgres();
    pooler = postgres && (await startPgBouncer(postgres.url));
    const flags = [
      '--toolsets',
      'workspaces,diagrams,drafting',
      ...(pooler ? ['--database-url', pooler.url] : []),
    ];
    stack = await startStack({ flags, env: onlyStores('scene-ops') });
    const alone = restAs(stack);
    const made = await newWorkspace(alone, { ann: 'VIEWER', bob: 'MEMBER' });
    const collection = await made.addCollection('Private');
    await made.addTeam('Core', ['default', 'ann'], [collection]);
    await alone.patch(`/scenes/${made.scene.id}`, { collectionId: collection.id });
    await alone.commit(made.scene, [add('a')]);
    const share = await alone.post('/share', { payload: { elements: [] } });
    const [expired, lasting] = [
      await alone.post('/share', { payload: { elements: [] }, expiresAt: '2001-01-01T00:00:00Z' }),
      await alone.post('/share', { payload: { elements: [] }, expiresAt: '9999-12-31T23:59:59-01:00' }),
    ];
    before = { ...made, share, expired, lasting, token: await alone.token(made.workspace) };
    await stack.restart([...flags, ...tokensFor('ann', 'bob', 'default'), '--rate-limit', '0']);
    [ann, bob] = [restAs(stack, 'ann'), restAs(stack, 'bob')];
  });
  afterAll(async () => {
    await stack?.stop();
    await pooler?.stop();
    await postgres?.stop();
  });

  test("turning auth on hands the default user's workspaces to the first principal", async () => {
    const { at, scene, share, expired, lasting, token } = before;
    expect(await ann.get(at)).toMatchObject({ role: 'ADMIN', createdById: 'ann' });
    await stack.waitForLog(
      'tenant.migration.completed',
      (line) => line.principal === 'ann' && line.workspaces === 1,
    );
    expect((await ann.get(`${at}/members`)).members.map(({ userId }) => userId)).toEqual(['ann', 'bob']);
    expect((await ann.get(`${at}/teams/members`)).members).toMatchObject([{ userId: 'ann' }]);
    expect(await ann.get(`/scenes/${scene.id}`)).toMatchObject({
      version: 1,
      createdById: 'ann',
      lastEditedBy: 'ann',
    });
    expect(new Set((await ann.get(`${at}/logs`)).logs.map(({ actorUserId }) => actorUserId))).toEqual(
      new Set(['ann']),
    );
    expect(idsOf((await ann.get('/share')).shares)).toEqual(idsOf([lasting, expired, share]));
    expect(await restAs(stack, 'default').get('/workspaces')).toEqual({ workspaces: [] });
    for (const user of ['ann', 'default'])
      expect((await restAs(stack, user, token).fail('GET', at)).code).toBe('INVALID_CONTEXT_TOKEN');
  });

  test('a start deletes the copy behind an expired link and no other, and the link still says that it expired', async () => {
    const { share, expired, lasting } = before;
    await ann.get('/workspaces');
    expect(await stack.waitForLog('shares.pruned')).toMatchObject({ count: 1 });
    expect(await ann.fail('GET', `/share/${expired.id}`)).toMatchObject({ status: 410, code: 'SHARE_GONE' });
    for (const { id } of [share, lasting])
      expect(await ann.get(`/share/${id}`)).toMatchObject({ elements: [] });
    if (postgres) return;
    using file = new DatabaseSync(join(stack.storageDir, 'workspaces', 'workspaces.sqlite'), {
      readOnly: true,
    });
    expect(file.prepare("select id from shares where content = ''").all()).toEqual([{ id: expired.id }]);
  });

  test('a workspace is created, changed, and deleted with all that it holds', async () => {
    const response = await ann.raw('POST', '/workspaces', { name: ' Ünï 🎨 ' });
    expect([response.status, await response.json()]).toMatchObject([
      201,
      { name: 'Ünï 🎨', aiEnabled: true, createdById: 'ann', role: 'ADMIN' },
    ]);
    const { at, scene, addCollection, addTeam } = await newWorkspace(ann, { bob: 'VIEWER' });
    await ann.patch(at, { aiEnabled: false });
    expect(await bob.get(at)).toMatchObject({ name: 'Studio', aiEnabled: false, role: 'VIEWER' });
    await addTeam('Core', ['ann'], [await addCollection('Folder')]);
    await ann.commit(scene, [add('a')]);
    const share = await ann.post('/share', { sceneId: scene.id });
    const stream = await bob.listen(scene);
    await ann.remove(at);
    await stream.latest('closed');
    expect((await ann.fail('GET', at)).code).toBe('FORBIDDEN');
    expect((await ann.fail('GET', `/share/${share.id}`)).status).toBe(410);
    await ann.remove(`${at}?permanent=true`);
    expect((await ann.fail('GET', `/share/${share.id}`)).status).toBe(404);
    // The stores of pads and files are down here.
    await stack.waitForLog('workspace.erasure_postponed');
  });

  test('text that a database cannot hold is refused in names, and kept exactly in elements', async () => {
    const { scene } = await newWorkspace(ann);
    for (const name of ['a\0b', '\ud800', ' ', 'x'.repeat(201), 'Personal'])
      expect(await ann.fail('POST', '/workspaces', { name })).toMatchObject({
        status: 400,
        details: { argument: 'name' },
      });
    expect((await ann.fail('GET', '/scenes/a%00b')).status).toBe(400);
    const odd = 'a\0b\ud800\'"; --';
    await ann.commit(scene, [add('t', { type: 'text', text: odd, customData: { odd } })]);
    expect((await ann.get(`/scenes/${scene.id}`)).elements[0].customData).toEqual({ odd });
  });

  test('a workspaceId beside a scene or collection is taken, and must be the right one', async () => {
    const { workspaceId, scene, addCollection } = await newWorkspace(ann);
    const [sceneId, other] = [scene.id, (await newWorkspace(ann)).workspaceId];
    const collection = `/collections/${(await addCollection('Folder')).id}`;
    const requests: [string, string, object?][] = [
      ['GET', `/scenes/${sceneId}?`],
      ['PATCH', `/scenes/${sceneId}?`, { title: 'New' }],
      ['PATCH', `/scenes/${sceneId}?`, { elements: [] }],
      ['POST', `/scenes/${sceneId}/patch?`, { ops: [add('a')], baseVersion: null }],
      ['GET', `/scenes/${sceneId}/events?`],
      ['GET', `/collab/rooms?sceneId=${sceneId}&`],
      ['POST', '/collab/rooms?', { sceneId }],
      ['GET', `${collection}?`],
      ['PATCH', `${collection}?`],
      ['DELETE', `${collection}?`],
      ['DELETE', `/scenes/${sceneId}?`],
    ];
    for (const [method, path, body] of requests) {
      expect((await ann.fail(method, `${path}workspaceId=${other}`, body)).code).toBe('SCENE_ACCESS_DENIED');
      const response = await ann.raw(method, `${path}workspaceId=${workspaceId}`, body);
      expect(response.ok, `${method} ${path}`).toBe(true);
      await response.body.cancel();
    }
  });

  test('the last admin can neither leave nor be demoted, even when two try at once', async () => {
    const { at } = await newWorkspace(ann);
    expect((await ann.fail('DELETE', `${at}/members?userId=ann`)).status).toBe(409);
    expect((await ann.fail('PATCH', `${at}/members`, { userId: 'ann', role: 'MEMBER' })).status).toBe(409);
    await ann.post(`${at}/members`, { userId: 'bob', role: 'ADMIN' });
    expect((await ann.fail('POST', `${at}/members`, { userId: 'bob' })).code).toBe('ALREADY_EXISTS');
    const answers = await Promise.all([
      ann.raw('DELETE', `${at}/members`, { userId: 'ann' }),
      bob.raw('DELETE', `${at}/members`, { userId: 'bob' }),
    ]);
    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
  });

  test('collections nest without cycles, and deleting one moves its scenes to the root', async () => {
    const { workspaceId, addCollection, addScene } = await newWorkspace(ann);
    const top = await addCollection('Top');
    const inner = await addCollection('Inner', top);
    const scene = await addScene('Deep', { collectionId: inner.id });
    for (const { id } of [top, inner])
      expect((await ann.fail('PATCH', `/collections/${top.id}`, { parentId: id })).status).toBe(400);
    const elsewhere = await (await newWorkspace(ann)).addCollection('Elsewhere');
    expect((await ann.fail('PATCH', `/scenes/${scene.id}`, { collectionId: elsewhere.id })).status).toBe(403);
    expect((await ann.fail('PATCH', `/collections/${top.id}`, { parentId: elsewhere.id })).status).toBe(403);
    expect(idsOf((await ann.get(`/collections?parentId=${top.id}`)).collections)).toEqual([inner.id]);
    expect(
      idsOf((await ann.get(`/collections?workspaceId=${workspaceId}&parentId=root`)).collections),
    ).toEqual([top.id]);
    await ann.remove(`/collections/${top.id}`);
    expect(await ann.get(`/collections?workspaceId=${workspaceId}`)).toEqual({ collections: [] });
    expect((await ann.get(`/scenes/${scene.id}`)).collectionId).toBeNull();
  });

  test('reach needs a team at every level, and lists, searches and logs leave out the rest', async () => {
    const { at, workspaceId, addCollection, addScene, addTeam } = await newWorkspace(ann, { bob: 'MEMBER' });
    const outer = await addCollection('Outer');
    const inner = await addCollection('Merger', outer);
    const scene = await addScene('Merger plan');
    await ann.patch(`/scenes/${scene.id}`, { collectionId: inner.id });
    const board = await addTeam('Board', ['ann'], [outer]);
    await addTeam('Legal', ['ann', 'bob'], [inner]);
    const seenBy = async (user) => {
      const lists = [
        '/scenes?q=merger',
        `/collections?workspaceId=${workspaceId}`,
        `${at}/logs`,
        `${at}/teams/collections`,
      ];
      const texts = await Promise.all(lists.map(async (path) => JSON.stringify(await user.get(path))));
      return texts.map((text) => text.includes(scene.id) || text.includes(inner.id));
    };
    expect(await seenBy(bob)).toEqual([false, false, false, false]);
    const [hidden, missing] = [
      await bob.fail('GET', `/scenes/${scene.id}`),
      await bob.fail('GET', '/scenes/none'),
    ];
    expect(JSON.stringify(hidden).replace(scene.id, 'none')).toBe(JSON.stringify(missing));
    await ann.post(`${at}/teams/members`, { teamId: board.id, userId: 'bob' });
    expect(await seenBy(bob)).toEqual([true, true, true, true]);

    await ann.remove(`${at}/members?userId=bob`);
    await ann.post(`${at}/members`, { userId: 'bob' });
    await ann.remove(`/scenes/${scene.id}`);
    await ann.remove(`/collections/${outer.id}`);
    expect(JSON.stringify(await bob.get(`${at}/logs`))).not.toMatch(/Merger|Board/);
  });

  test('a deletion that would expose restricted scenes is refused', async () => {
    const { at, addCollection, addScene, addTeam } = await newWorkspace(ann);
    const top = await addCollection('Top');
    const guarded = await addCollection('Guarded', top);
    const inner = await addCollection('Inner', guarded);
    const scene = await addScene('Secret', { collectionId: inner.id });
    const team = await addTeam('Core', ['ann'], [guarded]);
    for (const path of [
      `${at}/teams?teamId=${team.id}`,
      ...[top, guarded, inner].map(({ id }) => `/collections/${id}`),
    ])
      expect(await ann.fail('DELETE', path)).toMatchObject({ status: 409, code: 'CONFLICT' });
    expect((await ann.fail('POST', `${at}/teams`, { name: 'Core' })).status).toBe(409);
    await addTeam('Second', ['ann'], [guarded]);
    await ann.remove(`${at}/teams?teamId=${team.id}`);
    await ann.remove(`/scenes/${scene.id}`);
    await ann.remove(`/collections/${top.id}`);
  });

  test('search finds titles, labels and notes in any case, newest first, and takes wildcards as text', async () => {
    const { workspaceId, scene, addScene } = await newWorkspace(ann);
    const other = await addScene('ÉTÉ 100% ΟΔΟΣΤΡΩΜΑ ΝΕΟΣ');
    await ann.commit(scene, [
      add('a', { label: { text: 'Load   Balancer' } }),
      add('n', { type: 'note' }),
      { op: 'note_from_markdown', id: 'n', markdown: '# Risks\n- **snake_case** names' },
    ]);
    const find = async (q) =>
      idsOf((await ann.get(`/scenes?${new URLSearchParams({ workspaceId, q })}`)).scenes);
    const found = await Promise.all(['', 'été', '%', '_', 'load balancer', 'RISKS', '!', "'"].map(find));
    expect(found).toEqual([
      [scene.id, other.id],
      [other.id],
      [other.id],
      [scene.id],
      [scene.id],
      [scene.id],
      [],
      [],
    ]);
    for (const greek of ['ΟΔΟΣ', 'νεος', 'Σ ', 'νεοσ']) expect(await find(greek), greek).toEqual([other.id]);
    await ann.patch(`/scenes/${scene.id}`, { title: 'Renamed' });
    expect([await find('plan'), await find('renamed'), await find('risks')]).toEqual([
      [],
      [scene.id],
      [scene.id],
    ]);
  });

  test('a stale patch is rebased, and a clash or a forgotten base writes nothing', async () => {
    const { scene } = await newWorkspace(ann);
    const path = `/scenes/${scene.id}`;
    await ann.commit(scene, [add('a'), add('b')]);
    await ann.commit(scene, [update('a', { x: 10 })], { baseVersion: 1 });
    expect(await ann.commit(scene, [update('a', { y: 20 })], { baseVersion: 1 })).toMatchObject({
      sceneVersion: 3,
      rebasedPatch: { baseVersion: 2 },
    });
    const head = await ann.get(path);
    expect(head.elements[0]).toMatchObject({ x: 10, y: 20 });
    for (const baseVersion of [1, 4]) {
      const refusal = await ann.fail('POST', `${path}/patch`, {
        ops: [add('c'), update('a', { x: 5 })],
        baseVersion,
      });
      expect(refusal).toMatchObject({ status: 409, code: 'PATCH_CONFLICT', details: { currentVersion: 3 } });
    }
    for (const body of [{ ops: [] }, '{"ops":[{"op":"update_app_state","changes":{"__proto__":{"a":1}}}]}'])
      expect(await ann.fail('POST', `${path}/patch`, body)).toMatchObject({
        status: 400,
        code: 'PATCH_VALIDATION_FAILED',
      });
    expect(await ann.get(path)).toEqual(head);

    // Of one sitting in the web app, only the last 50 versions and its end are kept.
    const web = await signIn(stack, 'ann');
    for (let x = -1; x <= 50; x++) await web('POST', `${path}/patch`, { ops: [update('b', { x })] });
    expect((await ann.fail('POST', `${path}/patch`, { ops: [add('c')], baseVersion: 4 })).code).toBe(
      'PATCH_CONFLICT',
    );
    expect(
      (await ann.fail('POST', `${path}/patch`, { ops: [update('b', { x: -1 })], baseVersion: 5 })).status,
    ).toBe(409);
    await ann.commit(scene, [update('b', { y: 7 })], { baseVersion: 5 });
    expect((await ann.get(path)).elements[1]).toMatchObject({ x: 50, y: 7 });
  });

  test('a large patch commits like a small one, and a scene stops at its limit', async () => {
    const { scene } = await newWorkspace(ann);
    const ballast = (id) => add(id, { customData: { text: 'x'.repeat(MAX_INPUT_BYTES * 0.6) } });
    await ann.commit(scene, [add('small')]);
    expect(await ann.commit(scene, [ballast('a')], { baseVersion: 0 })).toMatchObject({ sceneVersion: 2 });
    expect((await ann.fail('POST', `/scenes/${scene.id}/patch`, { ops: [ballast('b')] })).code).toBe(
      'CAPACITY_LIMIT_REACHED',
    );
    expect(idsOf((await ann.get(`/scenes/${scene.id}`)).elements)).toEqual(['small', 'a']);
  });

  test('a room hears each version once, and who leads, until access is lost', async () => {
    const { at, scene, addCollection, addTeam } = await newWorkspace(ann, { bob: 'MEMBER' });
    const { clientId } = await bob.post('/collab/rooms', { sceneId: scene.id });
    const follower = await ann.listen(scene);
    const leader = await bob.listen(scene, `?clientId=${clientId}`);
    await follower.latest('room', {
      leaderClientId: clientId,
      editors: [{ userId: 'bob' }, { userId: 'ann' }],
    });
    await ann.commit(scene, [add('a'), add('b')]);
    await bob.commit(scene, [{ op: 'delete_element', id: 'a' }], { metadata: { mark: 1 } });
    await ann.patch(`${at}/members`, { userId: 'bob', role: 'VIEWER' });
    await leader.latest('scene_meta', { role: 'VIEWER' });
    expect(leader.ofType('scene_patch')).toMatchObject([
      { sceneVersion: 1, userId: 'ann', changes: { elements: [{ id: 'a' }, { id: 'b' }], removed: [] } },
      { sceneVersion: 2, userId: 'bob', patch: { metadata: { mark: 1 } }, changes: { removed: ['a'] } },
    ]);

    const collection = await addCollection('Private');
    await addTeam('Core', ['ann'], [collection]);
    await ann.patch(`/scenes/${scene.id}`, { collectionId: collection.id, elements: [] });
    await leader.ended;
    expect(leader.events.at(-1)).toMatchObject({ type: 'closed', code: 'SCENE_ACCESS_DENIED' });
    expect(leader.ofType('scene_patch')).toHaveLength(2);
    await follower.latest('room', {
      editors: [{ userId: 'ann' }],
      leaderClientId: follower.events[0].clientId,
    });
    expect(follower.ofType('scene_patch').map(({ sceneVersion }) => sceneVersion)).toEqual([1, 2, 3]);
    for (const event of [...leader.events, ...follower.events]) SceneEventSchema.parse(event);
    follower.close();
    await eventually(async () =>
      expect((await ann.get(`/collab/rooms?sceneId=${scene.id}`)).editors).toEqual([]),
    );
  });

  test('a room dates from its scene, and is updated by a join and by a leave', async () => {
    const { scene } = await newWorkspace(ann);
    const { id: sceneId, createdAt } = scene;
    const room = () => ann.get(`/collab/rooms?sceneId=${sceneId}`);
    expect(await room()).toMatchObject({ createdAt, updatedAt: createdAt, editors: [] });
    const { clientId, ...joined } = await ann.post('/collab/rooms', { sceneId });
    expect(joined).toMatchObject({ createdAt, updatedAt: joined.editors[0].joinedAt });
    const stream = await ann.listen(scene, `?clientId=${clientId}`);
    await stream.latest('room', joined);
    stream.close();
    await eventually(async () => expect(await room()).toMatchObject({ createdAt, editors: [] }));
    expect(Date.parse((await room()).updatedAt)).toBeGreaterThan(Date.parse(joined.updatedAt));
  });

  test('an asset is checked by content, named by hash, and served so that no script runs', async () => {
    const { scene } = await newWorkspace(ann);
    const upload = (mimeType, data) => ({
      sceneId: scene.id,
      mimeType,
      dataBase64: Buffer.from(data).toString('base64'),
    });
    const svg =
      '<?xml version="1.0"?>\n<!-- x --><svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>';
    const asset = await ann.post('/collab/files', upload('image/svg+xml', svg));
    expect(asset.fileId).toBe(createHash('sha256').update(svg).digest('hex'));
    expect(await ann.post('/collab/files', upload('image/svg+xml', svg))).toEqual(asset);
    const served = await ann.raw('GET', asset.url.replace('/api', ''));
    expect(await served.text()).toBe(svg);
    expect(Object.fromEntries(served.headers)).toMatchObject({
      'content-type': 'image/svg+xml',
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringMatching(
        /^(?!.*allow-scripts)(?=.*sandbox).*default-src 'none'/,
      ),
    });
    const wrong = [
      upload('image/png', svg),
      upload('image/svg+xml', '<html><svg></svg>'),
      upload('text/html', '<p>'),
    ];
    for (const body of wrong) expect((await ann.fail('POST', '/collab/files', body)).status).toBe(400);
    const huge = upload('image/gif', 'GIF89a'.padEnd(MAX_INPUT_BYTES + 1));
    expect((await ann.fail('POST', '/collab/files', huge)).code).toBe('CAPACITY_LIMIT_REACHED');
  });

  test('a share is frozen with its images, needs no token, and ends when revoked or expired', async () => {
    const { scene } = await newWorkspace(ann);
    const anyone = restAs(stack);
    const { fileId } = await ann.post('/collab/files', {
      sceneId: scene.id,
      mimeType: 'image/png',
      dataBase64: PNG,
    });
    // The editor lists an uploaded image among the files, without its bytes.
    const listed = { op: 'upsert_file', fileId, file: { id: fileId, mimeType: 'image/png' } };
    await ann.commit(scene, [add('picture', { type: 'image', fileId }), listed]);
    const share = await ann.post('/share', { sceneId: scene.id });
    expect(share).toMatchObject({
      id: expect.stringMatching(/^[0-9a-f]{32}$/),
      url: `${stack.url}/share/${share.id}`,
    });
    await ann.commit(scene, [add('later')]);
    expect(await anyone.get(`/share/${share.id}`)).toMatchObject({
      title: 'Plan',
      elements: [{ id: 'picture' }],
      files: { [fileId]: { dataURL: `data:image/png;base64,${PNG}` } },
    });
    await ann.remove(`/share/${share.id}`);
    const expired = await ann.post('/share', { sceneId: scene.id, expiresAt: '2001-01-01T00:00:00+02:00' });
    for (const { id } of [share, expired])
      expect(await anyone.fail('GET', `/share/${id}`)).toMatchObject({ status: 410, code: 'SHARE_GONE' });
  });

  test('the log says who did what, newest first, with one entry for a sitting of hand edits', async () => {
    const { at, scene, addCollection, addTeam } = await newWorkspace(ann, { bob: 'MEMBER' });
    await addTeam('Core', ['ann'], [await addCollection('Folder')]);
    for (const id of ['a', 'b']) await bob.commit(scene, [add(id, { label: { text: 'swordfish' } })]);
    const all = await ann.get(`${at}/logs`);
    expect(actionsOf(all).slice(0, 5)).toEqual([
      'scene.patch',
      'team.collection.link',
      'team.member.add',
      'team.create',
      'collection.create',
    ]);
    expect(JSON.stringify([all, stack.logs])).not.toContain('swordfish');
    expect((await ann.get(`${at}/logs?actorUserId=bob`)).logs).toMatchObject([
      { entityId: scene.id, metadata: { ops: { add_element: 1 } } },
    ]);
    expect(actionsOf(await ann.get(`${at}/logs?action=member.add`))).toEqual(['member.add']);
  });

  test('twenty clients patching one scene lose nothing, though the service is killed', async () => {
    const { scene } = await newWorkspace(ann);
    const acknowledged = new Map();
    const pid = stack.pidOf('scene-ops');
    const write = async (client) => {
      for (let done = 0, attempt = 0; done < 5; attempt++) {
        const id = `${client}-${attempt}`;
        const response = await ann.raw('POST', `/scenes/${scene.id}/patch`, {
          ops: [add(`${id}a`), add(`${id}b`)],
        });
        const { sceneVersion, error } = await response.json();
        expect(error?.code ?? 'UNAVAILABLE').toBe('UNAVAILABLE');
        if (error) continue;
        done++;
        if (acknowledged.set(id, sceneVersion).size === 55) process.kill(pid, 'SIGKILL');
      }
    };
    await Promise.all(Array.from({ length: 20 }, (_, client) => write(client)));
    const { elements, version } = await ann.get(`/scenes/${scene.id}`);
    await stack.waitForReplacement('scene-ops', pid);
    expect(elements).toHaveLength(2 * version);
    for (const [id, at] of acknowledged)
      expect(idsOf(elements.slice(2 * at - 2, 2 * at))).toEqual([`${id}a`, `${id}b`]);
  });
});
