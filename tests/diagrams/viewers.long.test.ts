import { readFileSync } from 'node:fs';
import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PATIENCE, screenshot } from '../web/browser.ts';
import { draw, openScene, pixels } from '../web/editor-kit.ts';
import { newWorkspace, restAs, tokensFor } from '../workspaces/helpers.ts';
import { restore, SHOWS_APPS, stored } from './helpers.ts';
import { launchHost, openTab } from './widget-host.ts';

const SAMPLES = new URL('../../apps/scene-ops/test/', import.meta.url);
const PIE = { mermaid: readFileSync(new URL('mermaid/pie.mmd', SAMPLES), 'utf8') };
const STICKY_NOTE = { json: readFileSync(new URL('imports/sticky-note.excalidraw', SAMPLES), 'utf8') };
const [SLICE, NOTE] = ['#f4bcfc', '#fff3bf'];

let chromium;
let stack;
let client;
beforeAll(async () => {
  [chromium, stack] = await Promise.all([launchHost(), startStack({ flags: tokensFor('ann') })]);
  client = await stack.connect({ token: 'token-ann', capabilities: SHOWS_APPS });
});
afterAll(() => Promise.all([chromium?.browser.close(), stack?.stop()]));

const openWidget = async () => (await openTab(chromium, client))();
const exported = async (source) =>
  JSON.parse((await client.call('render_diagram', { ...source, format: 'excalidraw' })).content);

/** A copy of the checkpoint as a workspace's scene, open in the web app. */
async function inWebEditor(checkpointId) {
  const ann = restAs(stack, 'ann');
  const { elements, files } = await stored(client, checkpointId);
  const { scene } = await newWorkspace(ann);
  await ann.commit(scene, [
    { op: 'replace_elements', elements: elements.filter(({ type }) => type !== 'cameraUpdate') },
    ...Object.entries(files ?? {}).map(([fileId, file]) => ({ op: 'upsert_file', fileId, file })),
  ]);
  const page = await openScene(chromium.browser, stack, scene, 'ann');
  return { page, elements: async () => (await ann.get(`/scenes/${scene.id}`)).elements };
}

test('a Mermaid picture shows in the widget, its editor and the web app, and keeps its words', async () => {
  const widget = await openWidget();
  const id = await widget.call(PIE, 'diagram_from_mermaid');
  await widget.frame.waitForSelector('.picture image[href^="data:image/svg+xml"]', { state: 'attached' });
  await screenshot(widget.page, 'mermaid-picture-widget');
  await widget.edit();
  await widget.dragShape(SLICE, 0, 60);
  await widget.send('teardownResource', {});
  const { picture } = (await stored(client, id)).byId;
  expect(picture.y).toBeGreaterThan(0);
  expect(picture.customData.words).toContain('Potatoes');

  const { page } = await inWebEditor(id);
  await pixels(page, SLICE).toBeGreaterThan(10_000);
  for (let step = 0; step < 20; step++) await page.getByRole('button', { name: 'Zoom in' }).click();
  await screenshot(page, 'mermaid-picture-zoomed');
});

test('an element of an unknown type outlives edits in the widget and the web app', async () => {
  const widget = await openWidget();
  const id = await widget.call([restore((await client.call('import_diagram', STICKY_NOTE)).checkpointId)]);
  await widget.edit();
  await widget.dragShape(NOTE, 0, 60);
  await widget.send('teardownResource', {});
  const note = (await exported({ checkpointId: id })).elements.find((element) => element.id === 'n');
  expect(note).toMatchObject({ type: 'stickynote', baseHeight: 140 });
  expect(note.y).toBeGreaterThan(0);

  const { page, elements } = await inWebEditor(id);
  await pixels(page, NOTE).toBeGreaterThan(1000);
  await draw(page, 'ellipse', [400, 560]);
  await page.keyboard.press('Control+a');
  await page.keyboard.press('ArrowRight');
  const inScene = async () => (await elements()).find((element) => element.id === 'n');
  await expect.poll(async () => (await inScene()).x, PATIENCE).toBe(note.x + 1);
  expect(await inScene()).toMatchObject({
    baseHeight: 140,
    customData: { standsInFor: { type: 'stickynote' } },
  });
});
