import { expect, test } from 'vitest';
import { idsOf, newWorkspace, restAs } from '../workspaces/helpers.ts';

export function testScenes(people) {
  const arrange = async () => {
    const { ann, bob, stack } = people();
    const made = await newWorkspace(ann.rest, { bob: 'MEMBER', cy: 'ADMIN' });
    const open = await made.addCollection('Open');
    const restricted = await made.addCollection('Board', open);
    const team = await made.addTeam('Directors', ['ann'], [restricted]);
    return { ...made, open, restricted, team, stack, ann: ann.rest, bob: bob.rest };
  };
  const trashOf = async (who, workspace) =>
    idsOf((await people()[who].agent.call('list_work', { workspace, state: 'trash' })).items);

  test('a token for one scene moves it only to where the same people see it', async () => {
    const { ann, stack, workspace, open, restricted, addScene, addCollection } = await arrange();
    const scene = await addScene('Merger', { collectionId: restricted.id });
    const inner = await addCollection('Drafts', restricted);
    const context = await ann.token(workspace, { sceneId: scene.id });
    const client = await stack.connect({ token: context });
    for (const collectionId of [null, open.id]) {
      expect((await client.fail('move_scene', { sceneId: scene.id, collectionId })).code).toBe('FORBIDDEN');
      expect(
        (await restAs(stack, 'ann', context).fail('PATCH', `/scenes/${scene.id}`, { collectionId })).status,
      ).toBe(403);
    }
    await client.call('move_scene', { sceneId: scene.id, collectionId: inner.id });
  });

  test('nobody deletes, hides or exposes a collection that they cannot see', async () => {
    const { ann, bob, open, restricted, addCollection, addTeam } = await arrange();
    const [own, other] = [await addCollection('Own'), await addCollection('Other')];
    await addTeam('Builders', ['bob'], [own]);
    expect((await bob.fail('DELETE', `/collections/${open.id}`)).code).toBe('CONFLICT');
    expect((await bob.fail('PATCH', `/collections/${open.id}`, { parentId: own.id })).code).toBe('CONFLICT');
    await bob.patch(`/collections/${open.id}`, { parentId: other.id });
    expect(await ann.get(`/collections/${restricted.id}`)).toMatchObject({ parentId: open.id });
  });

  test("a collection lists and searches its children's scenes, and an admin can tell a team's collections apart", async () => {
    const { ann, bob, stack, at, open, restricted, addScene } = await arrange();
    const [outer, inner] = [
      await addScene('Plan A', { collectionId: open.id }),
      await addScene('Plan B', { collectionId: restricted.id }),
    ];
    const found = async (who) => idsOf((await who.get(`/scenes?collectionId=${open.id}&q=plan`)).scenes);
    expect([await found(ann), await found(bob)]).toEqual([[inner.id, outer.id], [outer.id]]);
    expect((await restAs(stack, 'cy').get(`${at}/teams/collections`)).collections).toMatchObject([
      { path: ['Open', 'Board'] },
    ]);
  });

  test.each(['collection', 'team'])(
    'a restricted scene stays hidden in the trash, also once its %s is deleted',
    async (doomed) => {
      const { ann, at, workspaceId: workspace, restricted, team, addScene } = await arrange();
      const { id } = await addScene('Merger', { collectionId: restricted.id });
      await ann.remove(`/scenes/${id}`);
      expect(await trashOf('bob', workspace)).toEqual([]);
      await ann.remove(doomed === 'team' ? `${at}/teams?teamId=${team.id}` : `/collections/${restricted.id}`);
      expect([await trashOf('bob', workspace), await trashOf('ann', workspace)]).toEqual([[], [id]]);
      const item = { kind: 'diagram', id, workspace };
      expect((await people().bob.agent.fail('restore_work', item)).code).toBe('NOT_FOUND');
      expect((await people().ann.agent.call('restore_work', item)).warnings).toEqual([
        expect.stringContaining('every member'),
      ]);
    },
  );

  test('an unknown name needs an invitation', async () => {
    const { ann, at } = await arrange();
    expect(await ann.fail('POST', `${at}/members`, { userId: 'deee' })).toMatchObject({
      status: 404,
      hint: expect.stringMatching(/"dee".*invite/),
    });
    expect(await ann.post(`${at}/members`, { userId: 'deee', invite: true })).toMatchObject({
      invited: true,
    });
  });

  test('context tokens are listed and revoked, by their maker or an admin', async () => {
    const { ann, bob, stack, at } = await arrange();
    const path = `${at}/context-token`;
    const [anns, first, second] = [
      await ann.post(path, {}),
      await bob.post(path, {}),
      await bob.post(path, { write: false }),
    ];
    const works = async (user, { token }) => (await restAs(stack, user, token).raw('GET', at)).ok;
    expect([idsOf((await ann.get(path)).tokens), idsOf((await bob.get(path)).tokens)]).toEqual([
      idsOf([second, first, anns]),
      idsOf([second, first]),
    ]);
    expect((await bob.fail('DELETE', path, { tokenId: anns.id })).status).toBe(404);
    await bob.remove(path, { tokenId: first.id });
    expect([await works('bob', first), await works('bob', second)]).toEqual([false, true]);
    await ann.remove(path, { userId: 'bob' });
    expect([
      await works('bob', second),
      await works('ann', anns),
      await works('bob', await bob.post(path, {})),
    ]).toEqual([false, true, true]);
  });
}
