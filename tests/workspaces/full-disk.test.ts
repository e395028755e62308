import { randomBytes } from 'node:crypto';
import { smallDisk, startStack } from '@scratchwork/testing';
import { expect, onTestFinished, test } from 'vitest';
import { add, newWorkspace, PNG, restAs } from './helpers.ts';

const FULL = { code: 'CAPACITY_LIMIT_REACHED', message: expect.stringContaining('disk is full') };

test('on a full disk diagrams and scenes refuse every write whole, and can be read and deleted', async () => {
  const disk = await smallDisk();
  const flags = ['--toolsets', 'diagrams,drafting,workspaces'];
  const stack = await startStack({ flags, storageDir: disk.path, wrapper: disk.wrapper });
  onTestFinished(async () => {
    await stack.stop();
    await disk[Symbol.asyncDispose]();
  });
  const rest = restAs(stack);
  const { workspace, workspaceId, scene, addScene, addCollection } = await newWorkspace(rest);
  const collection = await addCollection('Plans');
  const doomed = [];
  for (let count = 0; count < 12; count++) doomed.push(await addScene(`Old ${count}`));
  const context = await rest.token(workspace, { write: true });
  const client = await stack.connect({ context });
  const elements = [add('a').element];
  const { checkpointId } = (await client.callRaw('create_view', { elements })).structuredContent;
  const holdings = async (reader) => [
    await reader.call('get_scene', { sceneId: scene.id }),
    await reader.call('list_collections'),
    await reader.call('search_workspace_scenes'),
    (await reader.callRaw('read_checkpoint', { id: checkpointId })).content,
  ];
  const before = await holdings(client);

  await disk.fill();
  const json = {
    type: 'excalidraw',
    elements: [{ ...elements[0], link: randomBytes(4000).toString('hex') }],
  };
  for (const [tool, args] of [
    ['create_view', { elements }],
    ['import_diagram', { json }],
    ['save_checkpoint', { id: checkpointId, data: json }],
    ['create_scene', { title: 'New' }],
    ['apply_scene_patch', { sceneId: scene.id, patch: { ops: [add('b')] } }],
    ['create_collection', { name: 'New' }],
    ['rename_collection', { collectionId: collection.id, name: 'Other' }],
    ['move_scene', { sceneId: scene.id, collectionId: collection.id }],
    ['upload_scene_asset', { sceneId: scene.id, mimeType: 'image/png', dataBase64: PNG }],
    ['export_to_notedraw_share', { payload: json }],
  ]) {
    expect(await client.fail(tool, args), tool).toMatchObject(FULL);
  }
  expect(await holdings(client)).toEqual(before);
  expect((await (await fetch(`${stack.url}/readyz`)).json()).services['scene-ops']).toMatchObject({
    status: 'degraded',
    problem: expect.stringContaining('disk is full'),
  });

  for (const { id } of doomed) {
    await rest.remove(`/scenes/${id}`);
    await disk.fill();
  }
  await stack.restart();
  await disk.fill();
  expect((await rest.get(`/scenes?workspaceId=${workspaceId}`)).scenes).toMatchObject([{ id: scene.id }]);
  await rest.remove(`/workspaces/${workspaceId}`);
});
