import { join as joinPath } from 'node:path';
import { workspaceKey } from '@scratchwork/service-kit';
import { ENGINES, startStack, TestEngines } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { succeed } from '../backup/command.ts';
import { temporaryFolder } from '../cli/helpers.ts';
import { findPython, PACKAGE_FLAGS } from '../notebooks/kit.ts';
import { tokensFor } from '../workspaces/helpers.ts';
import { join, listed, md, newTeam, padWithHistory, wholePad } from './kit.ts';
import { testLinks } from './links.ts';
import { testNaming } from './naming.ts';
import { testRoles } from './roles.ts';
import { testScenes } from './scenes.ts';

const NAMES = ['ann', 'bob', 'cy', 'dee'];
const engines = new TestEngines();
beforeAll(async () => {
  await findPython();
});
afterAll(() => engines.stop());

describe.each(ENGINES)('a team on %s', (engine) => {
  const flagsFor = async () => [
    ...(await engines.flags(engine)),
    ...PACKAGE_FLAGS,
    ...tokensFor(...NAMES),
    '--rate-limit',
    '0',
  ];
  let flags;
  let stack;
  let ann;
  let bob;
  let cy;
  let dee;
  beforeAll(async () => {
    flags = await flagsFor();
    stack = await startStack({ flags });
    [ann, bob, cy, dee] = await Promise.all(NAMES.map((name) => join(stack, name)));
  });
  afterAll(() => stack.stop());

  // The gateway decides these, and it does not know the engine.
  if (engine === 'lancedb') {
    describe('roles', () => testRoles(() => ({ ann, bob })));
    describe('naming a space', () => testNaming(() => ({ stack, ann, cy, dee })));
  }
  describe('scenes', () => testScenes(() => ({ stack, ann, bob })));
  describe('links', () => testLinks(() => ({ stack, ann, bob, cy })));

  test("one member finds what another's agent wrote and ran, with its author and address", async () => {
    const { workspace, name } = await newTeam(ann, { bob: 'MEMBER', cy: 'VIEWER' });
    const cells = [md('The quarterly churn fell to four percent.')];
    const made = await ann.agent.call('scratch_create', {
      scratch_id: 'churn',
      workspace: name.toUpperCase(),
      cells,
    });
    await ann.agent.call('create_notebook', {
      workspace,
      path: 'q 1/churn.ipynb',
      cells: [{ source: 'print("quarterly churn")' }],
    });
    const run = await ann.agent.call('execute_notebook', {
      workspace,
      input_path: 'q 1/churn.ipynb',
      output_path: 'out.ipynb',
    });
    expect(made.url).toBe(`${stack.url}/pads/churn?workspace=${workspace}`);

    for (const reader of [bob, cy]) {
      const { items } = await reader.agent.call('list_work', {
        workspace,
        since: '1h',
        author: 'Ann',
        kinds: ['pad', 'notebook'],
      });
      expect(items).toMatchObject([
        {
          kind: 'notebook',
          id: 'out.ipynb',
          url: run.url,
          updated_by: 'ann',
          workspace,
          workspace_name: name,
        },
        {
          kind: 'notebook',
          id: 'q 1/churn.ipynb',
          url: `${stack.url}/notebooks/view?path=q%201%2Fchurn.ipynb&workspace=${workspace}`,
        },
        { kind: 'pad', id: 'churn', url: made.url, updated_by: 'ann', via: expect.any(String) },
      ]);
      const { hits } = await reader.agent.call('search_all', { query: 'quarterly churn', workspace: '*' });
      expect(hits.map(({ url }) => url)).toEqual(expect.arrayContaining(items.map(({ url }) => url)));
    }
    expect(await listed(bob, { workspace, author: 'bob' })).toEqual([]);
    expect(await listed(bob, { workspace, since: new Date(Date.now() + 60_000).toISOString() })).toEqual([]);
    expect((await ann.agent.fail('scratch_read', { scratch_id: 'churn' })).code).toBe('NOT_FOUND');

    const edit = { scratch_id: 'churn', workspace, index: 0, cell: md('overwritten') };
    expect((await bob.agent.fail('scratch_replace_cell', edit)).code).toBe('CONFLICT');
  });

  test('pages of list_work cover every space once, whatever their size', async () => {
    const teams = [await newTeam(dee), await newTeam(dee)];
    const spaces = ['personal', ...teams.map(({ workspace }) => workspace)];
    await Promise.all(
      spaces.flatMap((workspace) =>
        ['p1', 'p2', 'p3', 'p4'].flatMap((id) => [
          dee.agent.call('scratch_create', {
            scratch_id: id,
            workspace,
            metadata: { title: id.repeat(100) },
          }),
          dee.agent.call('write_data_file', { path: id, content: '', workspace }),
        ]),
      ),
    );
    await dee.rest.post('/scenes', { workspaceId: spaces[1], title: 'Map' });
    const all = (await dee.agent.call('list_work', { workspace: '*', limit: 200 })).items;
    expect(all.length).toBeGreaterThanOrEqual(25);
    const narrow = await stack.connect({ token: 'token-dee', query: { max_chars: '2000' } });
    for (const [client, limit] of [
      [dee.agent, 1],
      [dee.agent, 7],
      [narrow, 200],
    ]) {
      const pages = [await client.call('list_work', { workspace: '*', limit })];
      while (pages.at(-1).next_cursor)
        pages.push(
          await client.call('list_work', { workspace: '*', limit, cursor: pages.at(-1).next_cursor }),
        );
      expect(pages.flatMap(({ items }) => items)).toEqual(all);
    }
  });

  test('a move keeps history, overwrites nothing, and erases nothing', async () => {
    const { workspace, name } = await newTeam(ann, { bob: 'MEMBER', cy: 'VIEWER' });
    const item = { kind: 'pad', id: 'moving' };
    const whole = await padWithHistory(bob, item.id);
    expect(await bob.agent.call('move_work', { ...item, to: name })).toMatchObject({
      ...item,
      moved: true,
      workspace,
    });
    expect(await wholePad(ann, item.id, workspace)).toEqual(whole);
    expect((await bob.agent.fail('scratch_read', { scratch_id: item.id })).code).toBe('NOT_FOUND');

    await cy.agent.call('move_work', { ...item, workspace, to: 'personal', copy: true });
    expect((await cy.agent.fail('move_work', { ...item, to: workspace })).code).toBe('FORBIDDEN');
    await ann.agent.call('scratch_create', { scratch_id: item.id });
    expect((await ann.agent.fail('move_work', { ...item, to: workspace })).code).toBe('ALREADY_EXISTS');

    expect(await listed(bob, { state: 'trash' })).toContain('pad moving');
    await bob.agent.call('move_work', { ...item, workspace, to: 'personal' });
    expect(await listed(ann, { workspace, state: 'trash' })).toEqual(['pad moving']);
    await ann.agent.call('restore_work', { ...item, workspace });
    for (const [who, space] of [[bob], [cy], [ann, workspace]])
      expect(await wholePad(who, item.id, space)).toEqual(whole);
  });

  test('a deleted pad, notebook, folder, scene and workspace come back whole, also from a backup', async () => {
    const { workspace, at } = await newTeam(ann, { bob: 'MEMBER' });
    const call = (who, name, args) => who.agent.call(name, { ...args, workspace });
    const fileOf = async (who, path) => (await call(who, 'read_data_file', { path })).content;
    const pad = await padWithHistory(bob, 'plan', workspace);
    await call(bob, 'create_notebook', { path: 'n.ipynb', cells: [{ source: '1 + 1' }] });
    for (const content of ['old', 'new'])
      await call(bob, 'write_data_file', { path: 'data/deep/a.csv', content });
    const notebook = await fileOf(bob, 'n.ipynb');
    const scene = await bob.rest.post('/scenes', {
      workspaceId: workspace,
      title: 'Map',
      elements: [{ id: 'a', type: 'ellipse', x: 0, y: 0 }],
    });
    await call(bob, 'scratch_delete', { scratch_id: 'plan' });
    await call(bob, 'delete_notebook', { path: 'n.ipynb' });
    await call(bob, 'delete_data_file', { path: 'data', recursive: true });
    await bob.rest.remove(`/scenes/${scene.id}`);
    expect(await listed(bob, { workspace })).toEqual([]);
    expect((await call(bob, 'search_all', { query: 'second draft Map' })).hits).toEqual([]);
    await ann.rest.remove(at);
    expect((await bob.agent.fail('list_work', { workspace })).code).toBe('NOT_FOUND');

    const folder = temporaryFolder();
    const [archive, storageDir] = [joinPath(folder, 'backup.tar'), joinPath(folder, 'storage')];
    await succeed(['backup', archive, '--storage-dir', stack.storageDir, ...flags]);
    const otherFlags = await flagsFor();
    const other = await startStack({ storageDir, flags: otherFlags });
    onTestFinished(() => other.stop());
    await succeed(['restore', archive, '--storage-dir', storageDir, ...otherFlags]);

    for (const [admin, member] of [
      [ann, bob],
      [await join(other, 'ann'), await join(other, 'bob')],
    ]) {
      expect((await member.rest.get('/workspaces?state=trash')).workspaces).toEqual([]);
      expect((await admin.rest.get('/workspaces?state=trash')).workspaces).toMatchObject([
        { id: workspace, deletedBy: 'ann' },
      ]);
      await admin.rest.post(`${at}/restore`, {});
      const { items } = await call(member, 'list_work', { state: 'trash' });
      expect(items).toMatchObject(
        [scene.id, 'data', 'n.ipynb', 'plan'].map((id) => ({ id, updated_by: 'bob' })),
      );
      for (const { kind, id } of items) await call(member, 'restore_work', { kind, id });
      expect(await wholePad(member, 'plan', workspace)).toEqual(pad);
      expect([await fileOf(member, 'n.ipynb'), await fileOf(member, 'data/deep/a.csv')]).toEqual([
        notebook,
        'new',
      ]);
      expect((await member.rest.get(`/scenes/${scene.id}`)).elements).toEqual(scene.elements);
      const earlier = { kind: 'file', id: 'data/deep/a.csv', workspace };
      const { details } = await member.agent.fail('restore_work', { ...earlier, version: 'wrong' });
      await member.agent.call('restore_work', { ...earlier, version: details.versions[0].version });
      expect(await fileOf(member, earlier.id)).toBe('old');
    }
  });

  test('erasing a workspace leaves nothing of it in a backup', async () => {
    const { workspace, at } = await newTeam(ann);
    await padWithHistory(ann, 'doomed', workspace);
    await ann.agent.call('write_data_file', { workspace, path: 'doomed.txt', content: 'doomed' });
    await ann.rest.remove(at);
    await ann.rest.remove(`${at}?permanent=true`);
    await stack.waitForLog('workspace.erased', ({ workspaceId }) => workspaceId === workspace);
    const { stdout } = await succeed(['backup', '-', '--storage-dir', stack.storageDir, ...flags]);
    const kept = (await ann.agent.call('list_workspaces')).workspaces.map(({ id }) => workspaceKey(id));
    expect(kept.some((key) => stdout.includes(key))).toBe(true);
    expect(stdout.includes(workspaceKey(workspace))).toBe(false);
  });
});
