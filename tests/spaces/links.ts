import { expect, test } from 'vitest';
import { md, newTeam } from './kit.ts';

export function testLinks(people) {
  const asStranger = async (id) => (await fetch(`${people().stack.url}/api/share/${id}`)).status;
  const open = (who, id) => who.web('GET', `/share/${id}`);

  test('a link is frozen, names no author, and needs a sign-in until a person says otherwise', async () => {
    const { stack, ann, cy } = people();
    await ann.agent.call('scratch_create', {
      scratch_id: 'shown',
      metadata: { title: 'Shown' },
      cells: [md('then')],
    });
    const {
      url,
      share_id: id,
      expires_at,
    } = await ann.agent.call('share_work', { kind: 'pad', id: 'shown', expires_in: '7d' });
    expect([url, Math.round((Date.parse(expires_at) - Date.now()) / 86_400_000)]).toEqual([
      `${stack.url}/share/${id}`,
      7,
    ]);
    await ann.agent.call('scratch_append_cell', { scratch_id: 'shown', cell: md('now') });
    const shared = await open(cy, id);
    expect(shared).toMatchObject({ status: 200, kind: 'pad', title: 'Shown' });
    expect(JSON.parse(shared.content).cells).toMatchObject([{ content: 'then' }]);
    expect(JSON.stringify(shared)).not.toContain('ann');

    expect((await ann.rest.fail('PATCH', `/share/${id}`, { isPublic: true })).status).toBe(403);
    expect((await cy.web('PATCH', `/share/${id}`, { isPublic: true })).status).toBe(404);
    expect(await asStranger(id)).toBe(401);
    await ann.web('PATCH', `/share/${id}`, { isPublic: true });
    expect(await asStranger(id)).toBe(200);
    expect(await ann.agent.call('share_work', { kind: 'pad', id: 'shown', revoke: true })).toMatchObject({
      revoked: 1,
    });
    expect(await asStranger(id)).toBe(410);
  });

  test.each([
    [
      'pad',
      'linked',
      (call) => call('scratch_create', { scratch_id: 'linked' }),
      ['scratch_delete', { scratch_id: 'linked' }],
    ],
    [
      'notebook',
      'a/l.ipynb',
      (call) => call('create_notebook', { path: 'a/l.ipynb' }),
      ['delete_data_file', { path: 'a', recursive: true }],
    ],
  ])(
    "a %s's link follows it into the trash and back, and never shows for a namesake",
    async (kind, id, create, [remove, args]) => {
      const { ann, cy } = people();
      const { workspace } = await newTeam(ann);
      const call = (name, more) => ann.agent.call(name, { ...more, workspace });
      await create(call);
      const { share_id } = await call('share_work', { kind, id });
      const status = async () => (await open(cy, share_id)).status;
      await call(remove, args);
      expect(await status()).toBe(410);
      const [trashed] = (await call('list_work', { state: 'trash' })).items;
      await call('restore_work', { kind: trashed.kind, id: trashed.id });
      expect(await status()).toBe(200);
      await call(remove, args);
      await create(call);
      expect(await status()).toBe(410);
      await ann.rest.remove(`/trash?workspace=${workspace}`);
      expect(await status()).toBe(410);
      await call('share_work', { kind, id });
      await call(remove, { ...args, permanent: true });
      expect((await ann.rest.get(`/share?workspaceId=${workspace}`)).shares).toMatchObject(
        Array(2).fill({ revokedAt: expect.any(String) }),
      );
    },
  );

  test('removing a member ends their links to the workspace, and no others', async () => {
    const { ann, bob, cy } = people();
    const { workspace, at } = await newTeam(ann, { bob: 'MEMBER' });
    for (const space of [workspace, 'personal'])
      await bob.agent.call('write_data_file', { workspace: space, path: 'f.csv', content: 'a,b' });
    const scene = await bob.rest.post('/scenes', { workspaceId: workspace, title: 'Map' });
    const link = async (who, args) =>
      (await who.agent.call('share_work', { kind: 'file', id: './f.csv', workspace, ...args })).share_id;
    const ids = [
      await link(bob, {}),
      await link(bob, { kind: 'diagram', id: scene.id }),
      (await bob.rest.post('/share', { sceneId: scene.id })).id,
      await link(bob, { workspace: 'personal' }),
      await link(ann, {}),
    ];
    expect(await open(cy, ids[0])).toMatchObject({ kind: 'file', title: 'f.csv', content: btoa('a,b') });
    expect((await ann.rest.get(`/share?workspaceId=${workspace}`)).shares).toHaveLength(4);
    await ann.rest.remove(`${at}/members`, { userId: 'bob' });
    expect(await Promise.all(ids.map(async (id) => (await open(cy, id)).status))).toEqual([
      410, 410, 410, 200, 200,
    ]);
  });

  test('guesses at links are limited, for the guesser alone', async () => {
    const guess = async (address) =>
      (
        await fetch(`${people().stack.url}/api/share/${crypto.randomUUID()}`, {
          headers: { 'x-forwarded-for': address },
        })
      ).status;
    for (let count = 0; count <= 30; count++) expect(await guess('192.0.2.1')).toBe(404);
    expect([await guess('192.0.2.1'), await guess('192.0.2.2')]).toEqual([429, 404]);
  });
}
