import { startModel, startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { add, newWorkspace, restAs, tokensFor } from '../workspaces/helpers.ts';
import { expectAccessible, launchBrowser, PATIENCE, screenshot } from './browser.ts';
import { ask, canvasOpen, draw, filled, openScene, pixels, saveState } from './editor-kit.ts';
import { button, downloaded } from './pages-kit.ts';

const GREEN = '#b2f2bb';

let stack, browser, model, ann;
beforeAll(async () => {
  model = await startModel();
  [stack, browser] = await Promise.all([
    startStack({ flags: [...tokensFor('ann'), ...model.flags()] }),
    launchBrowser(),
  ]);
  ann = restAs(stack, 'ann');
});
afterAll(() => Promise.all([browser?.close(), stack?.stop(), model?.stop()]));

const storedTypes = (scene) =>
  expect.poll(async () => (await ann.get(`/scenes/${scene.id}`)).elements.map(({ type }) => type), PATIENCE);
const adding = (id: string) => ({
  calls: [
    { name: 'apply_scene_patch', input: { patch: { ops: [add(id, { x: 100, y: 300, ...filled(GREEN) })] } } },
  ],
});
const chatButton = (page, name: string) => button(page.getByRole('log'), name);

test("a reply that patches and fails makes its edit once when tried again, and Undo keeps a person's", async () => {
  const { scene } = await newWorkspace(ann);
  const page = await openScene(browser, stack, scene, 'ann');
  model.script(adding('first'), { status: 400 }, adding('second'), { text: 'There it is.' });
  await ask(page, 'Add a box');
  await chatButton(page, 'Try again').waitFor();
  await expectAccessible(page, 'chat-failed-after-edit');
  await chatButton(page, 'Try again').click();
  await page.getByText('There it is.').waitFor();
  await storedTypes(scene).toEqual(['rectangle']);

  await draw(page, 'ellipse', [400, 550]);
  await saveState(page).toBe('Saved');
  await chatButton(page, 'Undo').click();
  await page.getByText('Undone', { exact: true }).waitFor();
  await storedTypes(scene).toEqual(['ellipse']);
  await pixels(page, GREEN).toBe(0);
  await expectAccessible(page, 'chat-undone');
});

test('a reply that made something which cannot be undone is continued, and told what it did', async () => {
  const page = await openScene(browser, stack, (await newWorkspace(ann)).scene, 'ann');
  model.script({ calls: [{ name: 'create_collection', input: { name: 'Drafts' } }] }, { status: 400 });
  await ask(page, 'Make a collection');
  await chatButton(page, 'Try again').click();
  await page.getByText('Done.', { exact: true }).waitFor();
  expect(JSON.stringify(model.requests.at(-1).messages)).toMatch(
    /Make a collection.*create_collection: done.*Go on/,
  );
});

test('a shared note can be read to its end, with its ticks, and so can its download', async () => {
  const { scene } = await newWorkspace(ann);
  const tasks = Array.from({ length: 20 }, (_, at) => `- [${at % 2 ? ' ' : 'x'}] Task ${at + 1}`);
  await ann.commit(scene, [
    add('plan', { type: 'note', x: 0, y: 0, width: 320, height: 200 }),
    { op: 'note_from_markdown', id: 'plan', markdown: tasks.join('\n') },
    add('below', { x: 0, y: 260, label: 'Below' }),
  ]);
  const page = await openScene(browser, stack, scene, 'ann');
  await page.goto((await ann.post('/share', { sceneId: scene.id })).url);
  await canvasOpen(page);
  await screenshot(page, 'share-long-note');
  const file = await downloaded(page, () => button(page, 'Download').click());
  expect(JSON.parse(file.bytes.toString()).elements[1].text).toMatch(/^☑ Task 1\n☐ Task 2\n.*☐ Task 20$/s);
});
