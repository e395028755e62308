import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { catalogue } from '@scratchwork/contracts';
import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { box, camera, draw, stored, textOf } from '../diagrams/helpers.ts';
import { onlyStores } from '../tenants/only-stores.ts';
import { add, eventually, idsOf, newWorkspace, PNG, restAs, tokensFor } from './helpers.ts';

const FLAGS = [...tokensFor('ann', 'bob'), '--toolsets', 'diagrams,drafting,workspaces'];
const claimsOf = (token) => JSON.parse(Buffer.from(token.split('.')[1], 'base64url').toString());

let stack;
let ann;
let bob;
beforeAll(async () => {
  stack = await startStack({ flags: FLAGS, env: onlyStores('scene-ops') });
  [ann, bob] = [restAs(stack, 'ann'), restAs(stack, 'bob')];
});
afterAll(() => stack.stop());

const modelFor = (context, user = 'ann') => stack.connect({ token: `token-${user}`, context });
const namesOf = async (client) => (await client.listTools()).map(({ name }) => name).sort();

test('a model draws, files, patches, finds, renders and shares a scene, never naming its workspace', async () => {
  const { workspace, workspaceId } = await newWorkspace(ann, { bob: 'VIEWER' });
  const client = await modelFor(await ann.token(workspace));
  const call = async (name, args) =>
    catalogue.find((tool) => tool.name === name).output.parse(await client.call(name, args));
  const { checkpointId } = await draw(client, [camera(0, 0), box('api', 0, 0, 'Gateway')]);
  const { collectionId } = await call('create_collection', { name: 'Drafts' });
  await call('rename_collection', { collectionId, name: 'Designs' });
  const { sceneId } = await call('create_scene', { title: 'Flow', collectionId, checkpointId });
  const { fileId } = await call('upload_scene_asset', { sceneId, mimeType: 'image/png', dataBase64: PNG });
  const ops = [
    add('n', { type: 'note', x: 300, width: 300, height: 200 }),
    { op: 'note_from_markdown', id: 'n', markdown: '# Open points\n- Retries' },
    add('logo', { type: 'image', y: 300, fileId }),
    { op: 'delete_element', id: 'absent' },
  ];
  expect(
    await call('apply_scene_patch', { sceneId, patch: JSON.stringify({ ops, baseVersion: 0 }) }),
  ).toMatchObject({
    workspaceId,
    sceneVersion: 1,
    appliedOps: 4,
    summary: { added: 2, notesUpdated: 1 },
    warnings: [expect.stringContaining('absent')],
  });
  const { scene, meta } = await call('get_scene', { sceneId });
  expect([idsOf(scene.elements), scene.version]).toEqual([['api', 'api_label', 'n', 'logo'], 1]);
  expect(await call('search_workspace_scenes', { query: 'RETRIES', collectionId })).toEqual({
    scenes: [meta],
  });
  expect(await call('move_scene', { sceneId, collectionId: null })).toMatchObject({
    collectionId: null,
    title: 'Flow',
  });
  expect(await call('list_collections')).toMatchObject({
    collections: [{ collectionId, name: 'Designs', parentId: null }],
  });
  expect((await call('list_workspace_members')).members[1]).toEqual({
    userId: 'bob',
    name: 'bob',
    role: 'VIEWER',
  });

  const { content: svg } = await client.call('render_diagram', { sceneId, format: 'svg' });
  for (const shown of ['Gateway', 'Open points', 'Retries', PNG]) expect(svg).toContain(shown);
  expect((await client.fail('render_diagram', { sceneId, checkpointId })).code).toBe('VALIDATION_ERROR');
  const url = await textOf(client, 'export_to_notedraw_share', { sceneId });
  expect(idsOf((await restAs(stack).get(new URL(url).pathname)).elements)).toEqual(idsOf(scene.elements));

  const copy = await stored(client, (await draw(client, scene.elements)).checkpointId);
  expect([copy.byId.n.type, copy.byId.n_label.text]).toEqual(['rectangle', 'Open points\n• Retries']);
});

test('sharing a payload needs only the bearer token, and only its maker can revoke it', async () => {
  const client = await modelFor(undefined, 'bob');
  const { structuredContent, content } = await client.callRaw('export_to_notedraw_share', {
    payload: { elements: [box('a', 0, 0)] },
  });
  const path = `/share/${structuredContent.shareId}`;
  expect(content).toEqual([{ type: 'text', text: stack.url + path }]);
  expect((await ann.fail('DELETE', path)).status).toBe(404);
  expect(await bob.remove(path)).toMatchObject({ revokedAt: expect.any(String) });
  for (const args of [{}, { payload: '{' }, { payload: '{}' }])
    expect((await client.fail('export_to_notedraw_share', args)).code).toBe('VALIDATION_ERROR');
});

test('a fault in the content of a new scene is led by the field that was sent', async () => {
  const { workspaceId } = await newWorkspace(ann);
  const { details } = await ann.fail('POST', '/scenes', {
    workspaceId,
    title: 'Broken',
    elements: [{ x: 'left' }],
    appState: { viewBackgroundColor: 5 },
    files: { f: { dataURL: '/x.png' } },
  });
  expect(details.errors.map((error) => error.split(':')[0])).toEqual([
    'elements[0].x',
    'appState.viewBackgroundColor',
    'files.dataURL',
  ]);
});

test("the latest checkpoints are listed with their words, and only the caller's own", async () => {
  const client = await modelFor(undefined, 'bob');
  const first = await draw(client, [
    box('a', 0, 0, 'Step'),
    { type: 'text', id: 't', text: 'Title', fontSize: 28 },
  ]);
  const second = await draw(client, [box('a', 0, 0)]);
  expect((await bob.get('/checkpoints?limit=2')).checkpoints).toMatchObject([
    { id: second.checkpointId, text: '' },
    { id: first.checkpointId, text: 'Title\nStep' },
  ]);
  expect(idsOf((await ann.get('/checkpoints')).checkpoints)).not.toContain(first.checkpointId);
});

describe('a context token', () => {
  const refusalOf = async (token, user) =>
    (await (await modelFor(token, user)).fail('list_collections')).code;

  test('holds its claims, and is worthless altered, borrowed or expired', async () => {
    const { workspace, workspaceId, at } = await newWorkspace(ann, { bob: 'ADMIN' });
    const token = await ann.token(workspace, { write: false });
    const { iat } = claimsOf(token);
    const claims = {
      sub: 'ann',
      workspaceId,
      write: false,
      src: 'external',
      jti: claimsOf(token).jti,
      aud: 'scratchwork-mcp',
      iat,
      exp: iat + 3600,
    };
    expect(claimsOf(token)).toEqual(claims);
    const [header, , signature] = token.split('.');
    const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
    const altered = [
      `${header}.${encode({ ...claims, write: true })}.${signature}`,
      `${encode({ alg: 'none' })}.${encode(claims)}.`,
      'nonsense',
    ];
    for (const each of altered) expect(await refusalOf(each)).toBe('INVALID_CONTEXT_TOKEN');
    expect(await refusalOf(token, 'bob')).toBe('INVALID_CONTEXT_TOKEN');
    const brief = restAs(stack, 'ann', await ann.token(workspace, { ttlSeconds: 1 }));
    await eventually(async () => expect((await brief.fail('GET', at)).message).toContain('expired'));
    expect((await ann.fail('POST', `${at}/context-token`, { ttlSeconds: 366 * 86_400 })).status).toBe(400);
  });

  test('dies with its membership on the next call, closes its streams, and stays dead', async () => {
    const { workspace, at, scene } = await newWorkspace(ann, { bob: 'MEMBER' });
    const token = await bob.token(workspace);
    const client = await modelFor(token, 'bob');
    const streams = [await bob.listen(scene), await restAs(stack, 'bob', token).listen(scene)];
    await client.call('get_scene', { sceneId: scene.id });
    await ann.remove(`${at}/members?userId=bob`);
    await ann.commit(scene, [add('late')]);
    expect((await client.fail('get_scene', { sceneId: scene.id })).code).toBe('INVALID_CONTEXT_TOKEN');
    for (const { ended, events, ofType } of streams) {
      await ended;
      expect([events.at(-1).type, ofType('scene_patch')]).toEqual(['closed', []]);
    }
    await ann.post(`${at}/members`, { userId: 'bob' });
    expect(await refusalOf(token, 'bob')).toBe('INVALID_CONTEXT_TOKEN');
  });

  test('that is dead fails only the calls that name a scene', async () => {
    const { scene } = await newWorkspace(ann);
    const client = await modelFor('nonsense');
    const { checkpointId } = await draw(client, [box('a', 0, 0)]);
    await client.call('render_diagram', { checkpointId, format: 'outline' });
    await textOf(client, 'export_to_notedraw_share', { payload: { elements: [] } });
    for (const tool of ['render_diagram', 'export_to_notedraw_share'])
      expect((await client.fail(tool, { sceneId: scene.id })).code).toBe('INVALID_CONTEXT_TOKEN');
  });

  test('opens nothing while AI is off in its workspace', async () => {
    const { workspace, at, scene } = await newWorkspace(ann);
    const client = await modelFor(await ann.token(workspace));
    await ann.patch(at, { aiEnabled: false });
    expect(await namesOf(client)).not.toContain('get_scene');
    for (const tool of ['get_scene', 'render_diagram', 'export_to_notedraw_share'])
      expect((await client.fail(tool, { sceneId: scene.id })).code).toBe('WORKSPACE_AI_DISABLED');
    await ann.commit(scene, [add('by hand')]);
  });
});

describe("the operator's flags", () => {
  let inner;
  let outer;
  beforeAll(async () => {
    [inner, outer] = [await newWorkspace(ann), await newWorkspace(ann)];
    for (const made of [inner, outer]) made.token = await ann.token(made.workspace);
  });
  const restart = (...flags) => stack.restart([...FLAGS, ...flags]);
  const render = async ({ token, scene }) =>
    (await modelFor(token)).fail('render_diagram', { sceneId: scene.id });

  test('with mutations off a model only reads, and outside the rollout it does not even that', async () => {
    await restart(
      '--ai-mcp-mutations-enabled=false',
      '--ai-mcp-rollout=internal',
      `--ai-mcp-internal-workspaces=${inner.workspaceId}`,
    );
    const client = await modelFor(inner.token);
    const sceneId = inner.scene.id;
    expect(await namesOf(client)).not.toContain('apply_scene_patch');
    expect((await client.fail('apply_scene_patch', { sceneId, patch: { ops: [add('a')] } })).code).toBe(
      'SCENE_MUTATION_DENIED',
    );
    expect((await restAs(stack, 'ann', inner.token).fail('DELETE', `/scenes/${sceneId}`)).code).toBe(
      'SCENE_MUTATION_DENIED',
    );
    await ann.commit(inner.scene, [add('by hand')]);
    await draw(client, [box('a', 0, 0)]);
    expect(idsOf((await client.call('get_scene', { sceneId })).scene.elements)).toEqual(['by hand']);
    expect(await namesOf(await modelFor(outer.token))).not.toContain('get_scene');
    expect((await render(outer)).code).toBe('FORBIDDEN');
  });

  test('with tools off no workspace has any', async () => {
    await restart('--ai-mcp-enabled=false');
    expect(await namesOf(await modelFor(inner.token))).not.toContain('get_scene');
    expect((await render(inner)).code).toBe('FORBIDDEN');
  });

  test('with external tokens off, none is issued or honoured', async () => {
    await restart('--ai-mcp-external-enabled=false');
    expect((await ann.fail('POST', `${inner.at}/context-token`, {})).status).toBe(403);
    expect((await (await modelFor(inner.token)).fail('list_collections')).code).toBe('INVALID_CONTEXT_TOKEN');
  });
});

test('a database in a newer format is refused', async () => {
  const file = new DatabaseSync(join(stack.storageDir, 'workspaces', 'workspaces.sqlite'), {
    timeout: 30_000,
  });
  file.exec("update meta set value = '99' where key = 'format'");
  file.close();
  await stack.restart(FLAGS);
  expect(await ann.fail('GET', '/workspaces')).toMatchObject({
    code: 'CONFIG_ERROR',
    message: expect.stringContaining('format 99'),
  });
});
