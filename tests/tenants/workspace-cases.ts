import { expect } from 'vitest';
import { textOf } from '../diagrams/helpers.ts';
import { add, PNG, restAs } from '../workspaces/helpers.ts';

async function inOwnWorkspace(stack, token) {
  await restAs(stack, token.replace('token-', '')).post('/workspaces', { name: 'Mine' });
  return stack.connect({ token, workspace: 'Mine' });
}

/** The other tenant's model has every right in a workspace of its own, and names the owner's things. */
const refused =
  (tool, code, argsFor) =>
  async (_other, owners, { stack, token }) => {
    const client = await inOwnWorkspace(stack, token);
    const failure = await client.fail(tool, argsFor(owners));
    expect(failure.code).toBe(code);
    expect(JSON.stringify(failure)).not.toContain('swordfish');
  };

const CASES = {
  get_scene: ['SCENE_ACCESS_DENIED', ({ sceneId }) => ({ sceneId })],
  search_workspace_scenes: ['FORBIDDEN', ({ workspaceId }) => ({ workspaceId, query: '' })],
  list_collections: ['FORBIDDEN', ({ workspaceId }) => ({ workspaceId })],
  list_workspace_members: ['FORBIDDEN', ({ workspaceId }) => ({ workspaceId })],
  apply_scene_patch: ['SCENE_ACCESS_DENIED', ({ sceneId }) => ({ sceneId, patch: { ops: [add('a')] } })],
  create_scene: ['SCENE_ACCESS_DENIED', ({ collectionId }) => ({ title: 'Planted', collectionId })],
  create_collection: [
    'SCENE_ACCESS_DENIED',
    ({ collectionId }) => ({ name: 'Planted', parentId: collectionId }),
  ],
  rename_collection: ['SCENE_ACCESS_DENIED', ({ collectionId }) => ({ collectionId, name: 'Taken' })],
  move_scene: ['SCENE_ACCESS_DENIED', ({ sceneId }) => ({ sceneId, collectionId: null })],
  export_to_notedraw_share: ['SCENE_ACCESS_DENIED', ({ sceneId }) => ({ sceneId })],
  upload_scene_asset: [
    'SCENE_ACCESS_DENIED',
    ({ sceneId }) => ({ sceneId, mimeType: 'image/png', dataBase64: PNG }),
  ],
};

export const workspaceIsolation = {
  flags: [],

  async arrange(_owner, stack) {
    // The same name as the others' workspaces, which must not lead them here.
    const model = await inOwnWorkspace(stack, 'token-ann');
    const { collectionId, workspaceId } = await model.call('create_collection', { name: 'swordfish' });
    const { sceneId } = await model.call('create_scene', { title: 'swordfish', collectionId });
    return { model, api: restAs(stack, 'ann'), workspaceId, collectionId, sceneId };
  },

  observe: (_owner, { model, api, workspaceId, sceneId }) =>
    Promise.all([textOf(model, 'get_scene', { sceneId }), api.get(`/workspaces/${workspaceId}/logs`)]),

  cases: Object.fromEntries(
    Object.entries(CASES).map(([tool, [code, argsFor]]) => [tool, refused(tool, code, argsFor)]),
  ),
};
