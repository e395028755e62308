import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { add, newWorkspace, restAs, update } from '../workspaces/helpers.ts';

let stack, user;
beforeAll(async () => {
  stack = await startStack();
  user = restAs(stack);
});
afterAll(() => stack.stop());

const undo = (scene, ...versions: number[]) => user.raw('POST', `/scenes/${scene.id}/undo`, { versions });
const elementsOf = async (scene) =>
  Object.fromEntries((await user.get(`/scenes/${scene.id}`)).elements.map((one) => [one.id, one]));

test('undoing some versions keeps what was done between and after them', async () => {
  const { scene } = await newWorkspace(user);
  await user.commit(scene, [add('api', { x: 0, label: 'API' }), add('old', { x: 0, y: 600, label: 'Old' })]);
  const link = add('link', { type: 'arrow', start: { id: 'api' }, end: { id: 'cache' }, label: 'reads' });
  await user.commit(scene, [add('cache', { x: 400 }), link, update('api', { strokeColor: 'red' })]);
  await user.commit(scene, [add('mine', { x: 800 })]);
  await user.commit(scene, [{ op: 'delete_element', id: 'old' }, add('liked', { x: 1200, label: 'Draft' })]);
  await user.commit(scene, [update('api', { y: 200 }), update('liked', { label: 'Keep this' })]);

  expect(await (await undo(scene, 2, 4)).json()).toEqual({ sceneVersion: 6, kept: ['liked'] });
  const elements = await elementsOf(scene);
  expect(Object.keys(elements).sort().join(' ')).toBe('api api_label liked liked_label mine old old_label');
  expect(elements.api).toMatchObject({ y: 200, strokeColor: '#1e1e1e' });
  expect(await (await undo(scene, 2, 4)).json(), 'a second time').toMatchObject({ sceneVersion: 6 });
});

test('undoing a replaced scene brings back its elements in their order, and its background', async () => {
  const { scene } = await newWorkspace(user);
  const background = (viewBackgroundColor) => ({ op: 'update_app_state', changes: { viewBackgroundColor } });
  await user.commit(scene, [
    add('a', { label: 'A' }),
    add('b', { type: 'note', text: 'B' }),
    background('#eee'),
  ]);
  const before = await elementsOf(scene);
  await user.commit(scene, [
    { op: 'replace_elements', elements: [{ id: 'b' }, { id: 'c' }] },
    background('#000'),
  ]);
  await undo(scene, 2);
  const { elements, appState } = await user.get(`/scenes/${scene.id}`);
  expect(elements).toMatchObject(Object.values(before).map(({ version, ...rest }) => rest));
  expect(appState.viewBackgroundColor).toBe('#eee');
});

test('a version that does not exist, or is long past, is refused with the reason', async () => {
  const { scene } = await newWorkspace(user);
  for (let at = 0; at < 54; at++) await user.commit(scene, [add('a', { x: at })]);
  expect(await (await undo(scene, 99)).text()).toContain('version 99 does not exist');
  const late = await undo(scene, 2);
  expect([late.status, await late.text()]).toEqual([409, expect.stringContaining('Too many edits')]);
});
