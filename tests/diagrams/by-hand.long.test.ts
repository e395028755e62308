import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PATIENCE, pixelOf, screenshot } from '../web/browser.ts';
import { drag, dropFiles, openScene, pixels, saveState } from '../web/editor-kit.ts';
import { restAs, tokensFor } from '../workspaces/helpers.ts';
import { SHOWS_APPS } from './helpers.ts';
import { launchHost, openTab } from './widget-host.ts';

const [MARK, RED] = ['#b2f2bb', '#ffc9c9'];
const FLOW = 'flowchart LR\nweb --> api\nsubgraph back[Backend]\napi --> db[(Store)]\nend';
const TABLES = 'erDiagram\nUSER ||--o{ ORDER : places\nUSER { int id }\nORDER { int total }';
const TALK = 'sequenceDiagram\nA->>B: ask\nloop daily\nB->>C: look up\nend\nNote right of C: slow';

let chromium;
let stack;
let client;
beforeAll(async () => {
  [chromium, stack] = await Promise.all([launchHost(), startStack({ flags: tokensFor('ann') })]);
  client = await stack.connect({ token: 'token-ann', capabilities: SHOWS_APPS });
});
afterAll(() => Promise.all([chromium?.browser.close(), stack?.stop()]));

const update = (id, changes) => ({ op: 'update_element', id, changes });
const elementsOf = async (id) => (await restAs(stack, 'ann').get(`/scenes/${id}`)).elements;
const layoutOf = (elements) =>
  Object.fromEntries(
    elements.map(({ id, x, y, width, height, containerId, originalText }) => [
      id,
      containerId ? originalText : [x, y, width, height].map(Math.round),
    ]),
  );

/** The diagram in the web editor, and a spot near the top left corner of one of its shapes. */
async function opened(mermaid, id) {
  const { diagramId } = await client.call('diagram_from_mermaid', { mermaid });
  await client.call('edit_diagram', { diagramId, ops: [update(id, { backgroundColor: MARK })] });
  const page = await openScene(chromium.browser, stack, { id: diagramId, workspaceId: 'personal' }, 'ann');
  const find = (wanted) => {
    const canvas = document.querySelector('canvas.static');
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const at = new Uint32Array(data.buffer).indexOf(wanted);
    return at >= 0 && [at % width, Math.floor(at / width) + canvas.getBoundingClientRect().top + 12];
  };
  const spot = await (await page.waitForFunction(find, pixelOf(MARK))).jsonValue();
  const read = async () => layoutOf(await elementsOf(diagramId));
  return { diagramId, page, spot, read, first: await read(), stored: () => expect.poll(read, PATIENCE) };
}

test.each([
  ['table', TABLES, 'ORDER', 'USER_to_ORDER_to'],
  ['participant', TALK, 'C', 'frame3'],
  ['subgraph', FLOW, 'back', 'db_body'],
])(
  'a dragged %s takes along what belongs to it, in one step for Undo',
  async (name, mermaid, id, follower) => {
    const { page, spot, first, read, stored } = await opened(mermaid, id);
    await drag(page, spot, [220, 30]);
    await expect.poll(async () => (await read())[follower], PATIENCE).not.toEqual(first[follower]);
    await saveState(page).toBe('Saved');
    const done = await read();
    await screenshot(page, `by-hand-${name}`);
    await page.keyboard.press('Control+z');
    await stored().toEqual(first);
    await page.keyboard.press('Control+Shift+z');
    await stored().toEqual(done);
  },
);

test('a retyped participant is renamed at its foot too, in one step for Undo', async () => {
  const { page, spot, first, stored } = await opened(TALK, 'B');
  await page.mouse.click(...spot);
  await page.mouse.dblclick(...spot);
  await page.keyboard.press('Enter');
  await page.locator('textarea.excalidraw-wysiwyg:focus').fill('Authentication');
  await page.keyboard.press('Escape');
  await stored().toMatchObject({ B_label: 'Authentication', B_foot_label: 'Authentication' });
  await screenshot(page, 'by-hand-renamed');
  await page.keyboard.press('Control+z');
  await stored().toEqual(first);
});

test('arrows are routed again where the editor leaves a detour, or Undo lays one across a shape', async () => {
  const { diagramId, page, spot, first, read } = await opened('flowchart LR; a --> b; b --> c', 'c');
  const arrowTo = async (id) => (await elementsOf(diagramId)).find((one) => one.id === id);
  await drag(page, spot, [-330, 200]);
  await expect.poll(async () => (await read()).c, PATIENCE).not.toEqual(first.c);
  await saveState(page).toBe('Saved');
  await screenshot(page, 'by-hand-routed');
  expect((await arrowTo('b_to_c')).points.length).toBeLessThan(5);
  const element = { id: 'ac', type: 'arrow', start: { id: 'a' }, end: { id: 'c' }, strokeColor: '#ff0000' };
  await client.call('edit_diagram', { diagramId, ops: [{ op: 'add_element', element }] });
  await pixels(page, '#ff0000').toBeGreaterThan(0);
  await page.keyboard.press('Control+z');
  await expect.poll(read, PATIENCE).toMatchObject({ c: first.c });
  await screenshot(page, 'by-hand-undone');
  expect((await client.call('render_diagram', { diagramId, format: 'outline' })).problems).toEqual([]);
});

test('a recoloured cylinder stays a cylinder', async () => {
  const { diagramId, page, spot } = await opened(FLOW, 'db');
  const fills = () =>
    expect.poll(async () => {
      const parts = (await elementsOf(diagramId)).filter(({ groupIds }) => groupIds.includes('db'));
      return parts.filter(({ type }) => type !== 'text').map(({ backgroundColor }) => backgroundColor);
    }, PATIENCE);
  await page.mouse.click(...spot);
  await page.getByTestId(`color-top-pick-${RED}`).click();
  await fills().toEqual([RED, 'transparent', 'transparent']);
  await screenshot(page, 'by-hand-cylinder');
  await page.getByTestId('button-undo').click();
  await fills().toEqual([MARK, 'transparent', 'transparent']);
  await page.getByTestId('button-redo').click();
  await fills().toEqual([RED, 'transparent', 'transparent']);
});

test('a new note, and images that are dropped together, cover nothing', async () => {
  const { diagramId, page } = await opened(FLOW, 'db');
  const image = (fill) => [
    `${fill}.svg`,
    'image/svg+xml',
    `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="120"><rect width="200" height="120" fill="${fill}"/></svg>`,
  ];
  await dropFiles(page, [image('red'), image('blue')], { at: [900, 680] });
  const added = async () => (await elementsOf(diagramId)).filter(({ type }) => /image|note/.test(type));
  await expect.poll(added, PATIENCE).toMatchObject([{ width: 200 }, { width: 200 }]);
  await page.getByRole('button', { name: 'Add note' }).click();
  await expect.poll(added, PATIENCE).toHaveLength(3);
  await screenshot(page, 'by-hand-added');
  expect((await client.call('render_diagram', { diagramId, format: 'outline' })).problems).toEqual([]);
});

test('the widget completes a drag too, names its diagram to the model, and then shows what others did', async () => {
  const widget = await (await openTab(chromium, client))();
  const mermaid = `${FLOW}\nstyle back fill:${MARK}\nstyle api fill:${MARK}\nstyle db fill:${MARK}`;
  await widget.call({ mermaid }, 'diagram_from_mermaid');
  const { diagramId } = widget.last[1].structuredContent;
  const first = layoutOf(await elementsOf(diagramId));
  await widget.edit();
  await restAs(stack, 'ann').commit({ id: diagramId }, [update('web', { label: 'Shop' })]);
  const [x, y] = await widget.spotOf(MARK);
  await widget.drag([x, y - 42], [x, y + 158]);
  await widget.button('Leave fullscreen').click();
  await widget.frame.waitForSelector('.picture text:text("Shop")');
  const now = layoutOf(await elementsOf(diagramId));
  expect(['back', 'api', 'db_body'].map((id) => now[id][1] - first[id][1])).toEqual([200, 200, 200]);
  expect(widget.contexts.at(-1)[0].text).toContain(JSON.stringify({ diagramId, workspace: 'personal' }));
});
