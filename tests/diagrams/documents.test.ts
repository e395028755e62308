import { globSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { join, newTeam } from '../spaces/kit.ts';
import { onlyStores } from '../tenants/only-stores.ts';
import { tokensFor } from '../workspaces/helpers.ts';
import { box, camera, draw, link, restore, stored, textOf } from './helpers.ts';

const [MAX_DIAGRAMS, MAX_CHECKPOINTS] = [50, 3];
const DOT =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

let stack;
let ann;
let bob;
let agent;
beforeAll(async () => {
  const limits = ['--max-diagrams', String(MAX_DIAGRAMS), '--max-checkpoints', String(MAX_CHECKPOINTS)];
  const toolsets = ['--toolsets', 'diagrams,drafting,workspaces,workbench,notebooks'];
  stack = await startStack({
    flags: [...tokensFor('ann', 'bob', 'cy'), ...limits, ...toolsets],
    env: onlyStores('scene-ops', 'kernel-runner'),
  });
  [ann, bob] = await Promise.all([join(stack, 'ann'), join(stack, 'bob')]);
  agent = ann.agent;
});
afterAll(() => stack?.stop());

const update = (id, changes) => ({ op: 'update_element', id, changes });
const add = (element) => ({ op: 'add_element', element });
const render = async (args, client = agent) => JSON.parse(await textOf(client, 'render_diagram', args));
const diagramsIn = async (args, client = agent) =>
  (await client.call('list_work', { kinds: ['diagram'], ...args })).items;
const twoBoxes = () =>
  draw(agent, [camera(0, 0), box('a', 0, 0, 'A'), box('b', 400, 0, 'B'), link('a', 'b')]);

async function byHand(sceneId, ops, who = ann) {
  expect(await who.web('POST', `/scenes/${sceneId}/patch`, { ops })).toMatchObject({ status: 200 });
}

async function sceneOf(id) {
  const scene = await ann.rest.get(`/scenes/${id}`);
  return { ...scene, byId: Object.fromEntries(scene.elements.map((element) => [element.id, element])) };
}

/** Saves as the widget does, after `edit` has changed a copy of the elements by id. */
function saveEdits(id, { elements, files }, edit, { withBase = true, client = agent } = {}) {
  const copy = Object.fromEntries(structuredClone(elements).map((element) => [element.id, element]));
  edit(copy);
  const data = { elements: Object.values(copy), files };
  return client
    .callRaw('save_checkpoint', { id, data, base: withBase ? { elements } : undefined })
    .then((result) => ({ ...data, ...result }));
}

describe('one model', () => {
  test('a drawing has a title and an address, and is listed and found', async () => {
    const { diagramId, url, text } = (
      await agent.callRaw('create_view', { elements: [box('a', 0, 0, 'Turbine')], title: 'Power plant' })
    ).structuredContent;
    expect([url, text]).toEqual([`${stack.url}/diagrams/${diagramId}`, expect.stringContaining(url)]);
    const found = { id: diagramId, title: 'Power plant', workspace: 'personal', url };
    expect((await diagramsIn())[0]).toMatchObject({ ...found, updated_by: 'ann' });
    for (const query of ['power plant', 'turbine'])
      expect((await agent.call('search_all', { query, kinds: ['diagram'] })).hits).toMatchObject([found]);
    expect((await ann.rest.get('/scenes?workspaceId=personal&q=turbine')).scenes).toMatchObject([
      { id: diagramId, workspaceId: 'personal' },
    ]);
    expect((await bob.rest.fail('GET', `/scenes/${diagramId}`)).code).toBe('SCENE_ACCESS_DENIED');
    expect((await ann.rest.get('/workspaces')).workspaces).toEqual([]);
  });

  test.each([
    [
      'Heading',
      [box('a', 0, 0, 'Box'), { type: 'text', x: 0, y: -80, text: 'Heading\nand more', fontSize: 28 }],
    ],
    [
      'A, B',
      [
        box('a', 0, 0, 'A'),
        box('b', 400, 0, 'B'),
        link('a', 'b', { label: 'to' }),
        { type: 'text', x: 0, y: 200, text: 'aside', fontSize: 14 },
      ],
    ],
    ['Untitled diagram', [box('a', 0, 0)]],
  ])('without a title, one is called %s', async (title, elements) => {
    expect((await draw(agent, elements)).title).toBe(title);
  });

  test('the newest checkpoint advances a diagram, with what people did, and an older one starts another', async () => {
    const first = await twoBoxes();
    await byHand(first.diagramId, [update('b', { x: 500 })]);
    const second = await draw(agent, [restore(first.checkpointId), box('c', 0, 300)]);
    expect(second.diagramId).toBe(first.diagramId);
    expect((await sceneOf(first.diagramId)).byId).toMatchObject({ b: { x: 500 }, c: {} });

    const branch = await draw(agent, [restore(first.checkpointId), box('d', 0, 300)]);
    expect([branch.diagramId === first.diagramId, branch.text]).toEqual([
      false,
      expect.stringContaining('has a newer checkpoint'),
    ]);
    expect((await stored(agent, branch.checkpointId)).ids).toEqual([
      'a',
      'a_label',
      'b',
      'b_label',
      'ab',
      'd',
    ]);
    expect((await stored(agent, second.checkpointId)).ids).toEqual([
      'a',
      'a_label',
      'b',
      'b_label',
      'ab',
      'c',
    ]);
  });

  test('of two calls that build on one checkpoint at once, one advances and neither is lost', async () => {
    const { checkpointId, diagramId } = await twoBoxes();
    const results = await Promise.all(
      ['c', 'd'].map((id) => draw(agent, [restore(checkpointId), box(id, 0, 300)])),
    );
    expect(results.filter((result) => result.diagramId === diagramId)).toHaveLength(1);
    expect(
      await Promise.all(results.map(async (result) => (await stored(agent, result.checkpointId)).ids.at(-1))),
    ).toEqual(['c', 'd']);
  });

  test('only earlier checkpoints are pruned', async () => {
    const [quiet, first] = [await twoBoxes(), await twoBoxes()];
    let { checkpointId } = first;
    for (let count = 0; count <= MAX_CHECKPOINTS; count++)
      ({ checkpointId } = await draw(agent, [restore(checkpointId)]));
    expect(await textOf(agent, 'read_checkpoint', { id: first.checkpointId })).toBe('');
    for (const id of [quiet.checkpointId, checkpointId])
      expect((await stored(agent, id)).ids).toContain('ab');
  });

  test('past the quota a new diagram is refused, and none is erased', async () => {
    const cy = await stack.connect({ token: 'token-cy' });
    const drawn = [];
    while (drawn.length < MAX_DIAGRAMS) drawn.push(await draw(cy, []));
    expect(await cy.fail('create_view', { elements: [] })).toMatchObject({
      code: 'CAPACITY_LIMIT_REACHED',
      hint: expect.stringContaining('--max-diagrams'),
    });
    await draw(cy, [restore(drawn[0].checkpointId), box('a', 0, 0)]);
    expect(await diagramsIn({ limit: 200 }, cy)).toHaveLength(MAX_DIAGRAMS);
    await cy.call('delete_diagram', { diagramId: drawn[1].diagramId });
    await draw(cy, []);
  });

  test('a read-only connection changes no diagram, and draws in no workspace', async () => {
    const { workspace } = await newTeam(ann);
    const reader = await stack.connect({ token: 'token-ann', query: 'readonly=true' });
    const { checkpointId, diagramId } = await twoBoxes();
    expect((await draw(reader, [restore(checkpointId), { type: 'delete', ids: 'a' }])).diagramId).not.toBe(
      diagramId,
    );
    expect((await sceneOf(diagramId)).version).toBe(0);
    expect((await reader.fail('diagram_from_mermaid', { mermaid: 'graph TD; a', workspace })).code).toBe(
      'FORBIDDEN',
    );
  });

  test('a lone context token reaches no other workspace, and cannot edit or delete', async () => {
    const [own, other] = [await newTeam(ann), await newTeam(ann)];
    const { diagramId, checkpointId } = await agent.call('import_diagram', {
      json: { elements: [] },
      workspace: other.workspace,
    });
    const client = await stack.connect({ token: (await ann.rest.post(`${own.at}/context-token`, {})).token });
    expect((await client.fail('render_diagram', { diagramId, workspace: other.workspace })).code).toBe(
      'FORBIDDEN',
    );
    expect((await client.fail('render_diagram', { checkpointId })).code).toBe('NOT_FOUND');
    const personal = await twoBoxes();
    expect((await client.fail('render_diagram', { diagramId: personal.diagramId })).code).toBe('FORBIDDEN');
    expect((await draw(client, [restore(personal.checkpointId)])).diagramId).not.toBe(personal.diagramId);
    const names = (await client.listTools()).map(({ name }) => name);
    expect(['create_view', 'edit_diagram', 'delete_diagram'].filter((name) => names.includes(name))).toEqual([
      'create_view',
    ]);
  });
});

describe("the widget's saves", () => {
  test.each([true, false])('merge with the edits of people and agents (base sent: %s)', async (withBase) => {
    const { checkpointId: id, diagramId } = await twoBoxes();
    const shown = await stored(agent, id);
    await byHand(diagramId, [update('b', { backgroundColor: '#ffc9c9' })]);
    await agent.call('edit_diagram', { diagramId, ops: [add(box('c', 0, 300))] });
    const first = await saveEdits(
      id,
      shown,
      (elements) => void Object.assign(elements.b, { strokeWidth: 4, opacity: 50 }),
      { withBase },
    );
    await saveEdits(id, first, (elements) => void Object.assign(elements.b, { opacity: 100 }), { withBase });
    expect((await sceneOf(diagramId)).byId).toMatchObject({
      b: { backgroundColor: '#ffc9c9', strokeWidth: 4, opacity: 100 },
      c: {},
    });
    expect((await stored(agent, id)).byId.b.strokeWidth).toBe(4);
  });

  test('without a base, start from what the client last read', async () => {
    const { checkpointId: id, diagramId } = await twoBoxes();
    await byHand(diagramId, [update('a', { label: 'Alpha one', opacity: 50 }), add(box('c', 0, 300))]);
    const shown = await stored(agent, id);
    await byHand(diagramId, [update('b', { y: 200 })]);
    const edit = (elements) => {
      Object.assign(elements.a_label, { text: 'Alpha two', originalText: 'Alpha two' });
      elements.a.opacity = 100;
      delete elements.c;
    };
    await saveEdits(id, shown, edit, { withBase: false });
    const { byId } = await sceneOf(diagramId);
    expect([byId.a_label.originalText, byId.a.opacity, byId.b.y, byId.c]).toEqual([
      'Alpha two',
      100,
      200,
      undefined,
    ]);
  });

  test('can be repeated, make one version, follow a move, and are refused in the trash', async () => {
    const { checkpointId: id, diagramId } = await twoBoxes();
    const shown = await stored(agent, id);
    const addOne = (x) =>
      saveEdits(id, shown, (elements) =>
        Object.assign(elements, { c: box('c', 0, 300), a: { ...elements.a, opacity: x } }),
      );
    for (const opacity of [10, 20, 30]) await addOne(opacity);
    expect((await ann.rest.get(`/versions?kind=diagram&id=${diagramId}`)).versions).toHaveLength(1);
    await byHand(diagramId, [update('c', { x: 900 })]);
    const { workspace } = await newTeam(ann);
    const moved = await agent.call('move_work', { kind: 'diagram', id: diagramId, to: workspace });
    await addOne(40);
    expect((await sceneOf(moved.id)).byId).toMatchObject({ a: { opacity: 40 }, c: { x: 900 } });
    await agent.call('delete_diagram', { diagramId: moved.id, workspace });
    expect((await addOne(50)).content[0].text).toContain('has been deleted');
  });

  test('keep notes as notes and uploaded images as uploads, as does create_view', async () => {
    const { checkpointId: id, diagramId: sceneId } = await twoBoxes();
    const { fileId } = await ann.rest.post('/collab/files', {
      sceneId,
      mimeType: 'image/png',
      dataBase64: DOT,
    });
    await byHand(sceneId, [
      add({ type: 'note', id: 'n', x: 0, y: 300 }),
      { op: 'note_from_markdown', id: 'n', markdown: '- [x] **Done**' },
      add({ type: 'image', id: 'dot', x: 600, y: 300, width: 50, height: 50, fileId }),
    ]);
    const before = await sceneOf(sceneId);
    const shown = await stored(agent, id);
    expect(shown.files[fileId].dataURL).toContain(DOT);
    await saveEdits(id, shown, (elements) => {
      for (const element of Object.values(elements))
        if ([element.id, element.containerId].includes('n')) element.y += 100;
    });
    await draw(agent, [restore(id), box('c', 900, 0)]);
    const after = await sceneOf(sceneId);
    expect(after.byId.n).toMatchObject({ type: 'note', y: 400, noteContent: before.byId.n.noteContent });
    expect([Object.keys(after.byId), after.files]).toEqual([[...Object.keys(before.byId), 'c'], {}]);
    await saveEdits(id, await stored(agent, id), ({ n_label }) => {
      n_label.originalText += '\n☐ More';
    });
    expect(JSON.parse((await sceneOf(sceneId)).byId.n.noteContent)).toMatchObject([
      ...JSON.parse(before.byId.n.noteContent),
      { type: 'checkListItem', content: [{ text: 'More' }] },
    ]);
    const branch = await draw(agent, [restore(id)]);
    expect((await stored(agent, branch.checkpointId)).files[fileId].dataURL).toContain(DOT);
  });

  test("reach a workspace's diagram by its checkpoint, with the member's rights", async () => {
    const { workspace, at } = await newTeam(ann, { bob: 'VIEWER' });
    const {
      checkpointId: id,
      diagramId,
      url,
    } = await agent.call('import_diagram', { json: { elements: [box('a', 0, 0)] }, workspace });
    expect(url).toBe(`${stack.url}/workspaces/${workspace}/scenes/${diagramId}`);
    const shown = await stored(bob.agent, id);
    const move = (client) => saveEdits(id, shown, ({ a }) => void Object.assign(a, { x: 70 }), { client });
    expect([(await move(bob.agent)).isError, (await sceneOf(diagramId)).byId.a.x]).toEqual([true, 0]);
    await move(agent);
    expect((await sceneOf(diagramId)).byId.a.x).toBe(70);
    expect((await draw(agent, [restore(id)])).url).toContain('/diagrams/');
    await ann.rest.patch(at, { aiEnabled: false });
    expect((await agent.fail('read_checkpoint', { id })).code).toBe('WORKSPACE_AI_DISABLED');
    await ann.rest.remove(`${at}/members`, { userId: 'bob' });
    expect(await textOf(bob.agent, 'read_checkpoint', { id })).toBe('');
  });
});

describe('edit_diagram', () => {
  const SOURCE = 'flowchart LR\n  web[Web] --> api[API] --> db[Orders]';
  const placesOf = ({ byId }) => ['web', 'api', 'db'].map((id) => [byId[id].x, byId[id].y]);

  test("an agent's small call, or its new source, leaves a person's layout standing", async () => {
    const { diagramId } = await agent.call('diagram_from_mermaid', { mermaid: SOURCE });
    expect(await render({ diagramId, format: 'mermaid' })).toMatchObject({
      content: SOURCE,
      editedSince: false,
    });
    await byHand(diagramId, [update('web', { x: -200, y: 300 }), update('db', { x: 700, y: -250 })]);
    const places = placesOf(await sceneOf(diagramId));

    const args = {
      diagramId,
      ops: [
        add({ id: 'cache', type: 'rectangle', label: 'Cache' }),
        add({ id: 'hit', type: 'arrow', start: { id: 'api' }, end: { id: 'cache' } }),
      ],
    };
    expect(JSON.stringify(args).length).toBeLessThan(300);
    const answer = await agent.call('edit_diagram', args);
    expect(answer).toMatchObject({ diagramId, checkpointId: expect.any(String), version: 2, problems: [] });
    expect(JSON.stringify(answer).length).toBeLessThan(300);
    expect((await render({ diagramId, format: 'mermaid' })).editedSince).toBe(true);

    expect(
      (await agent.call('edit_diagram', { diagramId, mermaid: `${SOURCE} --> copy[Backup]` })).problems,
    ).toEqual([]);
    const scene = await sceneOf(diagramId);
    expect([placesOf(scene), scene.byId]).toMatchObject([places, { cache: {}, hit: {}, copy: {} }]);
  });

  test('edits made at once all land, a stale one merges or is refused, and a title alone renames', async () => {
    const { diagramId } = await twoBoxes();
    const other = await stack.connect({ token: 'token-ann' });
    await Promise.all(
      ['c', 'd', 'e'].map((id, at) =>
        (at ? other : agent).call('edit_diagram', { diagramId, ops: [add(box(id, at * 300, 300))] }),
      ),
    );
    const stale = (changes) => ({ diagramId, baseVersion: 0, ops: [update('a', changes)] });
    await agent.call('edit_diagram', stale({ opacity: 50 }));
    expect((await agent.fail('edit_diagram', { ...stale({ opacity: 70 }), title: 'Lost' })).code).toBe(
      'PATCH_CONFLICT',
    );
    expect(await sceneOf(diagramId)).toMatchObject({
      title: 'A, B',
      version: 4,
      byId: { c: {}, d: {}, e: {} },
    });
    expect(await agent.call('edit_diagram', { diagramId, title: 'Five' })).toMatchObject({
      title: 'Five',
      version: 4,
    });
    expect((await agent.fail('edit_diagram', { diagramId })).message).toBe(
      'ops: give ops, mermaid or a title.',
    );
    expect((await agent.fail('render_diagram', { diagramId, format: 'mermaid' })).message).toContain(
      'not made from Mermaid',
    );
  });

  test('a link shows the drawing, and not its source', async () => {
    const { diagramId: id } = await agent.call('diagram_from_mermaid', {
      mermaid: `${SOURCE}\n%% swordfish`,
    });
    const { share_id } = await agent.call('share_work', { kind: 'diagram', id });
    const shown = JSON.stringify(await bob.rest.get(`/share/${share_id}`));
    expect([shown.includes('Orders'), shown.includes('swordfish')]).toEqual([true, false]);
    expect((await ann.rest.get('/share')).shares).toMatchObject([{ sceneId: id, workspaceId: null }]);
    await agent.call('delete_diagram', { diagramId: id });
    expect((await bob.rest.fail('GET', `/share/${share_id}`)).code).toBe('SHARE_GONE');
  });
});

describe('versions, the trash and moves', () => {
  const versionsOf = async (id, workspace = 'personal') =>
    (await ann.rest.get(`/versions?kind=diagram&id=${id}&workspace=${workspace}`)).versions;

  test('a sitting is one version, which outlasts many later saves, and can be seen and restored', async () => {
    const { diagramId: id } = await twoBoxes();
    for (const x of [410, 420, 430]) await byHand(id, [update('b', { x })]);
    await agent.call('edit_diagram', {
      diagramId: id,
      ops: [{ op: 'replace_elements', elements: [box('z', 0, 0)] }],
    });
    for (let x = 1; x < 55; x++) await byHand(id, [update('z', { x })]);
    expect(await versionsOf(id)).toMatchObject([
      { version: '4' },
      { version: '3', updated_by: 'ann', via: 'web' },
      { version: '0' },
    ]);
    const { elements } = await ann.rest.get(`/scenes/${id}/versions/3`);
    expect(await ann.web('POST', '/tools/restore_work', { kind: 'diagram', id, version: '3' })).toMatchObject(
      { status: 200 },
    );
    expect((await sceneOf(id)).elements).toEqual(elements);
    expect((await versionsOf(id))[0]).toMatchObject({ version: '58' });
    expect((await agent.fail('restore_work', { kind: 'diagram', id, version: 2 })).details.total).toBe(4);
  });

  test('a deleted diagram is gone but for the trash, and an erased one takes its checkpoints along', async () => {
    const first = await draw(agent, [box('a', 0, 0, 'Marmalade')]);
    const { diagramId, checkpointId } = await draw(agent, [restore(first.checkpointId)]);
    const onDisk = () =>
      globSync(joinPath(stack.storageDir, 'checkpoints/**/*.json')).some((path) =>
        readFileSync(path, 'utf8').includes('Marmalade'),
      );
    await agent.call('delete_diagram', { diagramId });
    for (const args of [{ diagramId }, { checkpointId }, { checkpointId: first.checkpointId }])
      expect((await agent.fail('render_diagram', args)).code).toBe('NOT_FOUND');
    expect((await agent.call('search_all', { query: 'marmalade' })).hits).toEqual([]);
    expect((await diagramsIn({ state: 'trash' }))[0].id).toBe(diagramId);
    await agent.call('restore_work', { kind: 'diagram', id: diagramId });
    expect([(await stored(agent, checkpointId)).ids, onDisk()]).toEqual([['a', 'a_label'], true]);
    await agent.fail('edit_diagram', { diagramId, baseVersion: 9, ops: [update('a', { x: 1 })] });
    await agent.call('delete_diagram', { diagramId, permanent: true });
    expect([onDisk(), (await agent.fail('restore_work', { kind: 'diagram', id: diagramId })).code]).toEqual([
      false,
      'NOT_FOUND',
    ]);
  });

  test('a diagram moves with its versions and images', async () => {
    const { workspace } = await newTeam(ann, { bob: 'MEMBER' });
    const { diagramId: sceneId } = await twoBoxes();
    const { fileId } = await ann.rest.post('/collab/files', {
      sceneId,
      mimeType: 'image/png',
      dataBase64: DOT,
    });
    await byHand(sceneId, [add({ type: 'image', id: 'dot', x: 0, y: 300, width: 50, height: 50, fileId })]);
    const [{ elements }, versions] = [await sceneOf(sceneId), await versionsOf(sceneId)];
    const { id, moved } = await agent.call('move_work', { kind: 'diagram', id: sceneId, to: workspace });
    expect([moved, (await diagramsIn({ state: 'trash' }))[0].id]).toEqual([true, sceneId]);
    expect([(await sceneOf(id)).elements, await versionsOf(id, workspace)]).toEqual([elements, versions]);
    const { checkpointId } = await bob.agent.call('edit_diagram', {
      diagramId: id,
      workspace,
      ops: [update('a', { y: 5 })],
    });
    expect((await stored(bob.agent, checkpointId)).files[fileId].dataURL).toContain(DOT);
  });
});

test("a diagram is saved to a path in the space's folder, and imported from one", async () => {
  const { diagramId } = await twoBoxes();
  const path = 'docs/Two boxes.excalidraw';
  expect(await render({ diagramId, path })).toMatchObject({ path, format: 'excalidraw' });
  const copy = await agent.call('import_diagram', { path });
  expect([copy.title, (await sceneOf(copy.diagramId)).elements]).toEqual([
    'Two boxes',
    (await sceneOf(diagramId)).elements,
  ]);

  expect((await agent.callRaw('render_diagram', { diagramId, path: 'two.png' })).content).toHaveLength(1);
  expect((await (await ann.rest.raw('GET', '/files/two.png')).text()).slice(1, 4)).toBe('PNG');
  expect((await agent.fail('render_diagram', { diagramId, path: 'two.png' })).code).toBe('ALREADY_EXISTS');
  await render({ diagramId, path: 'two.png', overwrite: true });
  expect((await agent.fail('render_diagram', { diagramId, path: 'main.py' })).code).toBe('INVALID_PATH');
  expect((await agent.fail('import_diagram', {})).message).toBe('json: give either json or path.');

  const drawn = await agent.call('diagram_from_mermaid', { mermaid: 'flowchart LR\na --> b' });
  expect([drawn.version, copy.version]).toEqual([0, 0]);
  await render({ diagramId: drawn.diagramId, path: 'flow.mmd' });
  await render({ diagramId, path: 'outline.txt' });
  expect(await agent.fail('import_diagram', { path: 'flow.mmd' })).toMatchObject({
    message: expect.stringMatching(/^path: this is Mermaid/),
    hint: expect.stringContaining('diagram_from_mermaid'),
  });
  expect((await agent.fail('import_diagram', { path: 'outline.txt' })).message).toMatch(/^path: /);
});

test('a diagram that is elsewhere or in the trash is pointed to, but only for whoever can reach it', async () => {
  const { workspace } = await newTeam(ann);
  const mermaid = 'flowchart LR\nquay[Harbour wall] --> crane';
  const shared = await agent.call('diagram_from_mermaid', { mermaid, workspace });
  const own = await twoBoxes();
  const hintFor = async ({ diagramId }, more = {}, client = agent) =>
    (await client.fail('edit_diagram', { diagramId, title: 'New', ...more })).hint;
  expect(await hintFor(shared)).toContain(`workspace "${shared.workspace}"`);
  expect(await hintFor(own, { workspace })).toContain('workspace "personal"');
  const found = async (q) => (await ann.rest.get(`/scenes?workspaceId=${workspace}&q=${q}`)).scenes.length;
  expect(await Promise.all(['bour wa', 'crane harbour', 'crane ship'].map(found))).toEqual([1, 1, 0]);

  await agent.call('delete_diagram', { diagramId: own.diagramId });
  expect(await hintFor(own)).toBe('It is in the trash. restore_work brings it back.');
  const unknown = await hintFor({ diagramId: 'nothing' });
  for (const diagram of [shared, own]) expect(await hintFor(diagram, {}, bob.agent)).toBe(unknown);
});
