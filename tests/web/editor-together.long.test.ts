import { extractPlainTextFromNoteContent } from '@scratchwork/scene';
import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { add, newWorkspace, restAs, tokensFor, update } from '../workspaces/helpers.ts';
import { expectAccessible, launchBrowser, PATIENCE, screenshot } from './browser.ts';
import {
  drag,
  draw,
  dropFiles,
  filled,
  openNote,
  openScene,
  pixels,
  saveState,
  slowDown,
} from './editor-kit.ts';
import { button } from './pages-kit.ts';

const [GREEN, BLUE, RED] = ['#b2f2bb', '#a5d8ff', '#ff0000'];
/** Where the shape of `withShape` is in the window. */
const MIDDLE = [640, 424];

let stack;
let browser;
let rest;
beforeAll(async () => {
  [stack, browser] = await Promise.all([
    startStack({ flags: tokensFor('ann', 'bob', 'vic') }),
    launchBrowser(),
  ]);
  rest = restAs(stack, 'ann');
});
afterAll(() => Promise.all([browser?.close(), stack?.stop()]));

const wordsOf = ({ noteContent, originalText }) =>
  noteContent ? extractPlainTextFromNoteContent(noteContent) : originalText;

/** A scene made by these ops, open for two members. */
async function together(...ops) {
  const { scene } = await newWorkspace(rest, { bob: 'MEMBER', vic: 'VIEWER' });
  if (ops.length > 0) await rest.commit(scene, ops);
  const [ann, bob] = await Promise.all(['ann', 'bob'].map((user) => openScene(browser, stack, scene, user)));
  for (const page of [ann, bob]) await page.getByRole('img', { name: 'Also here' }).waitFor();
  const elements = async () => (await rest.get(`/scenes/${scene.id}`)).elements;
  const stored = (pick) => expect.poll(async () => pick(await elements()), PATIENCE);
  const texts = () => stored((all) => all.flatMap((one) => wordsOf(one) ?? []));
  /** Resolves once each page shows all that is stored, since it then shows a mark that was stored later. */
  let marks = 0;
  const caughtUp = async () => {
    for (const page of [ann, bob]) await saveState(page).toBe('Saved');
    const viewBackgroundColor = `#fefef${marks++}`;
    await rest.commit(scene, [{ op: 'update_app_state', changes: { viewBackgroundColor } }]);
    for (const page of [ann, bob]) await pixels(page, viewBackgroundColor).toBeGreaterThan(0);
  };
  return { scene, ann, bob, elements, stored, texts, caughtUp };
}

const note = (text) => add('n', { type: 'note', width: 340, height: 240, text });
const box = (more = {}) => add('box', { width: 240, height: 140, ...filled(BLUE), ...more });
const withShape = (more) => together(box(more));

async function openText(page, at = MIDDLE) {
  await page.mouse.dblclick(...at);
  await page.locator('textarea.excalidraw-wysiwyg:focus').waitFor();
  await page.keyboard.press('Control+End');
}

const KINDS = [
  ['a note', note('Agenda'), (page) => openNote(page, 'Agenda')],
  ['a text', { op: 'add_element', element: { id: 't', type: 'text', x: 0, y: 0, text: 'Agenda' } }, openText],
  ['a label', box({ label: { text: 'Agenda' } }), openText],
];

async function write(page, open, text) {
  await open(page);
  await page.keyboard.type(text);
  await page.keyboard.press('Escape');
}

test.each(KINDS)('Undo and Redo in %s take only one’s own words', async (_, op, open) => {
  const { ann, bob, texts, caughtUp } = await together(op);
  await write(ann, open, '\nfrom Ann');
  await texts().toEqual(['Agenda\nfrom Ann']);
  await caughtUp();
  await write(bob, open, '\nBob too');
  await texts().toEqual(['Agenda\nfrom Ann\nBob too']);
  await caughtUp();
  await ann.keyboard.press('Control+z');
  await texts().toEqual(['Agenda\nBob too']);
  await ann.getByTestId('button-redo').click();
  await texts().toEqual(['Agenda\nfrom Ann\nBob too']);
});

test('Undo inside an open note takes only one’s own words', async () => {
  const { ann, bob, texts, caughtUp } = await together(note('Agenda'));
  await openNote(ann, 'Agenda');
  await ann.keyboard.insertText(' first');
  await caughtUp();
  await write(bob, (page) => openNote(page, 'first'), ' second\nthird');
  await caughtUp();
  await ann.keyboard.press('Control+z');
  await texts().toEqual(['Agenda second\nthird']);
});

test('undoing a new note or shape leaves what a colleague wrote in it', async () => {
  const { ann, bob, texts, stored, caughtUp } = await together();
  await draw(ann, 'rectangle', [900, 200]);
  await button(ann, 'Add note').click();
  await ann.keyboard.type('mine');
  await ann.keyboard.press('Escape');
  await caughtUp();
  await write(bob, (page) => openNote(page, 'mine'), '\nhis');
  await write(bob, (page) => openText(page, [960, 240]), 'Label');
  await caughtUp();
  while (await ann.getByTestId('button-undo').isEnabled()) await ann.getByTestId('button-undo').click();
  await texts().toEqual(['Label', 'his']);
  await stored((all) => all.map(({ type, containerId }) => (containerId ? 'label' : type))).toEqual([
    'rectangle',
    'label',
    'note',
  ]);
});

const PHRASES = [' one two three four five', ' alpha beta gamma delta'];

test.each(KINDS.flatMap((kind) => [0, 700].map((latency) => [kind[0], latency, ...kind.slice(1)])))(
  'two who type at the end of %s, with %i ms of delay, get two whole phrases',
  async (_, latency, op, open) => {
    const { ann, bob, texts, caughtUp } = await together(op);
    for (const page of [ann, bob]) await open(page);
    await slowDown(bob, latency);
    await Promise.all([ann, bob].map((page, at) => page.keyboard.type(PHRASES[at], { delay: 110 })));
    const either = (phrases) => [phrases, phrases.toReversed()].map((both) => [`Agenda${both.join('')}`]);
    await texts().toBeOneOf(either(PHRASES));
    await caughtUp();
    await screenshot(bob, 'together-typing');
    // Each caret is still at the end of its own phrase.
    await Promise.all([
      ann.keyboard.type(' six', { delay: 110 }),
      bob.keyboard.type(' omega', { delay: 110 }),
    ]);
    await texts().toBeOneOf(either([`${PHRASES[0]} six`, `${PHRASES[1]} omega`]));
  },
);

const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
function labelOffset(elements) {
  const [[x, y], [labelX, labelY]] = ['rectangle', 'text'].map((type) =>
    centreOf(elements.find((one) => one.type === type)),
  );
  return Math.round(Math.hypot(x - labelX, y - labelY));
}

test.each(['the labeller', 'the mover'])(
  'a label stays on a shape that is moved while %s is offline',
  async (who) => {
    const { ann, bob, texts, elements, caughtUp } = await withShape();
    const away = (who === 'the labeller' ? ann : bob).context();
    await away.setOffline(true);
    await write(ann, openText, 'Gateway');
    await drag(bob, [560, 380], [300, 200]);
    await saveState(who === 'the labeller' ? bob : ann).toBe('Saved');
    await away.setOffline(false);
    await texts().toEqual(['Gateway']);
    await caughtUp();
    expect((await elements())[0]).toMatchObject({ x: 300, y: 200 });
    expect(labelOffset(await elements())).toBe(0);
  },
);

test('a label that is typed during a drag stays on its shape', async () => {
  const { ann, bob, texts, elements, caughtUp } = await withShape();
  await openText(ann);
  await bob.mouse.move(560, 380);
  await bob.mouse.down();
  await bob.mouse.move(600, 400, { steps: 3 });
  await ann.keyboard.type('Gateway', { delay: 100 });
  await texts().toEqual(['Gateway']);
  await bob.mouse.move(860, 580, { steps: 20 });
  await bob.mouse.up();
  await caughtUp();
  await ann.keyboard.type(' two');
  await ann.keyboard.press('Escape');
  await texts().toEqual(['Gateway two']);
  await caughtUp();
  expect((await elements())[0]).toMatchObject({ x: 300, y: 200 });
  expect(labelOffset(await elements())).toBe(0);
});

test.each([false, true])(
  'two labels for one shape become one with both texts (offline: %s)',
  async (isOffline) => {
    const { ann, bob, texts, elements, caughtUp } = await withShape();
    for (const page of [ann, bob]) await openText(page);
    await bob.context().setOffline(isOffline);
    await Promise.all([
      ann.keyboard.type('Gateway', { delay: 100 }),
      bob.keyboard.type('Proxy', { delay: 100 }),
    ]);
    await bob.context().setOffline(false);
    await texts().toBeOneOf([['Gateway\nProxy'], ['Proxy\nGateway']]);
    await caughtUp();
    await Promise.all([ann.keyboard.type(' one'), bob.keyboard.type(' two')]);
    for (const page of [ann, bob]) await page.keyboard.press('Escape');
    await texts().toBeOneOf([['Gateway one\nProxy two'], ['Proxy two\nGateway one']]);
    await caughtUp();
    await screenshot(ann, 'together-two-labels');
    expect(labelOffset(await elements())).toBe(0);
  },
);

test.each([
  ['moved', update('box', { x: 100, y: 250 })],
  ['deleted', { op: 'delete_element', id: 'box' }],
])('a new arrow reaches a shape that was %s meanwhile', async (what, op) => {
  const { scene, bob, stored, elements, caughtUp } = await withShape({ label: { text: 'API' } });
  await bob.context().setOffline(true);
  await bob.keyboard.press('a');
  await drag(bob, [350, 300], [165, 120]);
  await saveState(bob).toBe('Offline, changes kept');
  await rest.commit(scene, [op]);
  await bob.context().setOffline(false);
  await stored((all) => all.map(({ type }) => type)).toEqual(['rectangle', 'text', 'arrow']);
  await caughtUp();
  await screenshot(bob, `together-arrow-${what}`);
  const [shape, , { x, y, points, endBinding }] = await elements();
  const [tipX, tipY] = [x + points[1][0] - shape.x, y + points[1][1] - shape.y];
  expect(endBinding.elementId).toBe('box');
  expect(Math.abs(Math.max(-tipX, tipX - shape.width, -tipY, tipY - shape.height))).toBeLessThan(10);
});

/** A red photograph of 24 megapixels, which takes longer to read than a save waits. */
const photograph = async (page, colour) =>
  Buffer.from(
    await page.evaluate((fillStyle) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 6000, height: 4000 });
      Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(0, 0, 6000, 4000);
      return canvas.toDataURL().split(',')[1];
    }, colour),
    'base64',
  );

test.each([false, true])('a large image is never saved without its picture (pasted: %s)', async (paste) => {
  const { scene, ann, bob, stored, caughtUp } = await withShape();
  const patches = [];
  ann.on('request', (request) => request.url().endsWith('/patch') && patches.push(request.postData()));
  await dropFiles(ann, [['photo.png', 'image/png', await photograph(ann, RED)]], { paste });
  await rest.commit(scene, [update('box', { x: 5 })]);
  await pixels(bob, RED).toBeGreaterThan(50_000);
  const sizes = () =>
    stored((all) =>
      all.filter(({ fileId }) => fileId).map(({ width, height }) => (width / height).toFixed(1)),
    );
  await sizes().toEqual(['1.5']);
  await caughtUp();
  await ann.keyboard.press('Control+z');
  await stored((all) => all.length).toBe(1);
  await ann.keyboard.press('Control+Shift+z');
  await sizes().toEqual(['1.5']);
  await bob.reload();
  await pixels(bob, RED).toBeGreaterThan(50_000);
  expect(patches.join()).not.toContain('"fileId":null');
});

test('a drawing is added from a file, from an image that holds one, and from the menu; a viewer adds none', async () => {
  const { scene, ann, bob, stored } = await withShape();
  const svg = (inside) => `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">${inside}</svg>`;
  const dataURL = `data:image/svg+xml;base64,${btoa(svg(`<rect width="90" height="90" fill="${RED}"/>`))}`;
  const drawing = JSON.stringify({
    type: 'excalidraw',
    appState: { viewBackgroundColor: '#000000' },
    elements: [
      { id: 'box', type: 'ellipse', x: 0, y: 0, width: 90, height: 90, ...filled(GREEN) },
      { id: 'logo', type: 'image', x: 100, y: 0, width: 90, height: 90, fileId: 'f' },
    ],
    files: { f: { id: 'f', mimeType: 'image/svg+xml', dataURL } },
  });
  const payload = `<!-- payload-type:application/vnd.excalidraw+json --><!-- payload-start -->${btoa(drawing)}<!-- payload-end -->`;
  const file = ['plan.excalidraw', '', drawing];
  const types = () => stored((all) => all.map(({ type }) => type).join(' '));

  const vic = await openScene(browser, stack, scene, 'vic');
  await dropFiles(vic, [file]);
  await dropFiles(ann, [
    file,
    ['notes.txt', 'text/plain', 'Hello'],
    ['bad.excalidraw', '', '{"elements":[{"x":"far"}]}'],
  ]);
  await ann.getByText('bad.excalidraw cannot be added: elements[0].x').waitFor();
  await ann.getByText('notes.txt is neither an image nor an Excalidraw drawing.').waitFor();
  await types().toBe('rectangle ellipse image');
  for (const page of [bob, vic])
    for (const colour of [BLUE, GREEN, RED]) await pixels(page, colour).toBeGreaterThan(3000);
  await dropFiles(ann, [['plan.svg', 'image/svg+xml', svg(payload)]], { at: [900, 650] });
  await types().toBe('rectangle ellipse image ellipse image');
  await ann.keyboard.press('Control+z');
  await types().toBe('rectangle ellipse image');

  await button(bob, 'Canvas menu').click();
  const [chooser] = await Promise.all([
    bob.waitForEvent('filechooser'),
    button(bob, 'Add from a file').click(),
  ]);
  await chooser.setFiles({
    name: 'plan.excalidraw',
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(drawing),
  });
  await types().toBe('rectangle ellipse image ellipse image');
  await screenshot(bob, 'together-files');
  expect((await rest.get(`/scenes/${scene.id}`)).appState.viewBackgroundColor).not.toBe('#000000');
});

test('colleagues see each other’s pointer and selection, until one leaves', async () => {
  const { ann, bob, elements } = await withShape();
  const before = await elements();
  const inked = (area) =>
    expect.poll(
      () =>
        bob.locator('canvas.interactive').evaluate((canvas, [x, y, size]) => {
          const { top } = canvas.getBoundingClientRect();
          return canvas
            .getContext('2d')
            .getImageData(x, y - top, size, size)
            .data.some(Boolean);
        }, area),
      PATIENCE,
    );
  const [corner, pointer] = [
    [505, 340, 30],
    [900, 600, 30],
  ];
  await ann.mouse.click(...MIDDLE);
  await ann.mouse.move(900, 600);
  for (const area of [corner, pointer]) await inked(area).toBe(true);
  await expectAccessible(bob, 'together-pointer');
  await ann.close();
  for (const area of [corner, pointer]) await inked(area).toBe(false);
  expect(await elements()).toEqual(before);
});

test('an element’s custom data and a scene’s Mermaid source outlast opening and editing', async () => {
  const customData = { standsInFor: { type: 'cylinder' } };
  const mermaid = { source: 'graph TD' };
  const { scene, ann, stored } = await together(box({ customData }), {
    op: 'update_app_state',
    changes: { mermaid },
  });
  await drag(ann, MIDDLE, [50, 0]);
  await stored((all) => all).toMatchObject([{ x: 50, customData }]);
  expect((await rest.get(`/scenes/${scene.id}`)).appState.mermaid).toEqual(mermaid);
});
