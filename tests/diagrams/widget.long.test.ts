import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PATIENCE } from '../web/browser.ts';
import {
  box,
  camera,
  draw,
  gapBetween,
  link,
  restore,
  SHOWS_APPS,
  startUploadService,
  stored,
  tipsOf,
} from './helpers.ts';
import { launchHost, openTab } from './widget-host.ts';

const [BLUE, GREEN] = ['#a5d8ff', '#b2f2bb'];
const PAIR = [
  camera(0, 0),
  box('a', 100, 200, 'Client', { backgroundColor: BLUE }),
  box('b', 500, 200, 'Server', { backgroundColor: GREEN }),
  link('a', 'b', { label: { text: 'calls' } }),
];
const PAIR_IDS = ['a', 'a_label', 'b', 'b_label', 'ab', 'ab_label'];
const REFUSAL = {
  isError: true,
  content: [{ type: 'text', text: '{"ok":false,"error":{"message":"No room."}}' }],
};

let chromium;
let uploads;
let stack;
let client;
beforeAll(async () => {
  uploads = await startUploadService();
  [chromium, stack] = await Promise.all([launchHost(), startStack({ flags: uploads.flags })]);
  client = await stack.connect({ capabilities: SHOWS_APPS });
});
afterAll(() => Promise.all([chromium?.browser.close(), stack?.stop(), uploads.stop()]));

const open = async (options) => (await openTab(chromium, client, options))();
const contextText = (widget) => widget.contexts.at(-1)?.[0].text;

/** Records each stroke that is played. A test page is never touched, so the context must pass for a running one. */
function listen() {
  window.strokes = [];
  Object.defineProperty(AudioContext.prototype, 'state', { value: 'running' });
  const ramp = Object.getOwnPropertyDescriptor(AudioParam.prototype, 'linearRampToValueAtTime').value;
  AudioParam.prototype.linearRampToValueAtTime = function (level, at) {
    window.strokes.push(level);
    return ramp.call(this, level, at);
  };
}

describe('inline', () => {
  test('streamed input draws as it arrives, with a stroke each, and never redraws what is there', async () => {
    const widget = await open();
    await widget.frame.evaluate(listen);
    const entries = [
      ...PAIR,
      { type: 'text', id: 't', x: 250, y: 80, text: 'Привет, {"world"}]' },
      box('c', 100, 400),
      box('d', 500, 400),
    ];
    const upTo = (count) => JSON.stringify(entries.slice(0, count)).replace(/]$/, ',{"type":"rect');

    await widget.stream(upTo(3));
    await widget.expectDrawn(['a', 'a_label']);
    const first = await widget.frame.$('#element-a path[pathLength]');
    const animations = await first.evaluate((path) =>
      [path, path.closest('[id]')]
        .map(getComputedStyle)
        .map((style) => `${style.animationName} ${style.animationDuration}`),
    );
    expect(animations).toEqual(['draw-on 0.6s', 'fade-in 0.5s']);

    for (const count of [4, 5, 6]) await widget.stream(upTo(count));
    await widget.expectDrawn([...PAIR_IDS, 't']);
    const [shape, , line, text] = await widget.frame.evaluate(() => window.strokes);
    expect(shape).toBeGreaterThan(text);
    expect(text).toBeGreaterThan(line);

    await widget.button('Mute').click();
    const id = await widget.call(entries);
    await widget.expectDrawn((await stored(client, id)).ids);
    expect(await widget.frame.evaluate(() => window.strokes.length)).toBe(4);
    expect(await first.evaluate((path) => path.isConnected)).toBe(true);

    // The server measured with the same font files, so the text fills the box that was stored.
    const drawnWidth = await widget.frame.$eval('#element-t text', (node) => node.getComputedTextLength());
    expect(Math.abs(drawnWidth - (await stored(client, id)).byId.t.width)).toBeLessThan(3);
    const { width, height } = await widget.frame.locator('.picture').boundingBox();
    expect([width, height]).toEqual([700, 525]);
  });

  test('the first camera snaps, and the next is reached by gliding', async () => {
    const widget = await open();
    await widget.stream(JSON.stringify([camera(100, 200, 400, 300), box('a', 100, 200), {}]));
    await widget.expectDrawn(['a']);
    expect((await widget.viewBox()).slice(2)).toEqual([400, 300]);
    const corner = await widget.frame.$eval('#element-a > g', (node) => [node.getCTM().e, node.getCTM().f]);
    expect(corner.map((value) => Math.abs(Math.round(value)))).toEqual([0, 0]);

    await widget.frame.$eval('.picture', (svg) => {
      window.widths = new Set();
      new MutationObserver(() => window.widths.add(svg.viewBox.baseVal.width)).observe(svg, {
        attributes: true,
      });
    });
    await widget.call([camera(100, 200, 400, 300), box('a', 100, 200), camera(100, 200, 420, 315)]);
    await expect.poll(async () => (await widget.viewBox())[2], PATIENCE).toBe(420);
    const widths = (await widget.frame.evaluate(() => [...window.widths])).filter((width) => width > 400);
    expect(widths[0]).toBeCloseTo(400.6);
    expect(widths.length).toBeGreaterThan(50);
  });

  test('reduced motion stills the camera, the strokes and the sound', async () => {
    const widget = await open({ reducedMotion: 'reduce' });
    await widget.frame.evaluate(listen);
    await widget.stream(JSON.stringify([camera(0, 0), box('a', 0, 0), {}]));
    await widget.expectDrawn(['a']);
    await widget.stream(
      JSON.stringify([camera(0, 0), box('a', 0, 0), camera(0, 0, 1600, 400), box('b', 300, 0), {}]),
    );
    await widget.expectDrawn(['a', 'b']);
    expect((await widget.viewBox()).slice(2)).toEqual([1600, 1200]);
    expect(await widget.frame.evaluate(() => [document.getAnimations().length, window.strokes])).toEqual([
      0,
      [],
    ]);
  });

  test('restore and delete act even in the tail, with the base fetched once', async () => {
    const { checkpointId: base } = await draw(client, [camera(0, 0, 400, 300), ...PAIR]);
    const widget = await open();
    const entries = [restore(base), { type: 'delete', ids: 'b' }, box('c', 100, 400)];
    await widget.stream(JSON.stringify(entries.slice(0, 1)).slice(0, -1));
    await widget.expectDrawn(PAIR_IDS);
    expect((await widget.viewBox()).slice(2)).toEqual([800, 600]);
    await widget.stream(JSON.stringify(entries.slice(0, 2)).slice(0, -1));
    await widget.frame.waitForSelector('#element-b_label [fill-opacity="0.01"]', { state: 'attached' });
    await widget.call(entries);
    await widget.expectDrawn(['a', 'a_label', 'ab', 'ab_label', 'c']);
    expect(widget.named('read_checkpoint').filter((call) => call.arguments.id === base)).toHaveLength(1);
  });

  test('bad input keeps the last picture, markup stays text, and the failure is shown', async () => {
    const widget = await open();
    const markup = '<img src=x onerror=alert(1)></svg><script>x</script>';
    const entries = [
      { type: 'text', id: 't', x: 2000, y: 0, text: markup, link: 'https://elsewhere.test' },
      { type: 'blob' },
    ];
    await widget.call(entries);
    await widget.expectDrawn(['t']);
    expect(await widget.frame.textContent('#element-t')).toBe(markup);
    expect(await widget.frame.locator('.picture :is(img, script, a)').count()).toBe(0);
    expect(await widget.frame.getByRole('alert').textContent()).toContain('elements[1].type');
    // With no camera, the default view grows to hold the scene.
    expect((await widget.viewBox())[2]).toBeGreaterThan(2400);
  });
});

describe('fullscreen', () => {
  test('a dragged shape keeps its label and arrow; the edit is saved, told, shown inline and built on', async () => {
    const widget = await open();
    const { checkpointId: base } = await draw(client, PAIR.slice(0, 3));
    const id = await widget.call([restore(base), PAIR[3]]);
    await widget.expectDrawn(PAIR_IDS);
    const before = (await stored(client, id)).byId;
    await widget.edit();
    expect((await widget.frame.locator('.editor').boundingBox()).height).toBe(760);
    expect(await widget.frame.locator('.default-sidebar-trigger').isVisible()).toBe(false);
    await widget.dragShape(GREEN, 40, 150);
    await expect
      .poll(() => contextText(widget), PATIENCE)
      .toMatch(/Moved or resized: b to \(540, 350\) 160x80/);
    expect(contextText(widget)).toContain(widget.last[1].structuredContent.diagramId);

    const { a, b, ab, b_label, ab_label } = (await stored(client, id)).byId;
    const [tail, head] = tipsOf(ab);
    expect([gapBetween(tail, a), gapBetween(head, b)].map((gap) => gap < 8)).toEqual([true, true]);
    expect([ab.startBinding.elementId, ab.endBinding.elementId]).toEqual(['a', 'b']);
    expect(b_label.x - before.b_label.x).toBeCloseTo(40, -1);
    expect(b_label.y - before.b_label.y).toBeCloseTo(150, -1);
    expect(ab_label.containerId).toBe('ab');

    // Leaving saves at once, with no quiet spell.
    await widget.page.keyboard.press('t');
    await widget.page.mouse.click(600, 160);
    await widget.frame.waitForSelector('.excalidraw-wysiwyg:focus');
    await widget.page.keyboard.type('A note');
    await widget.page.keyboard.press('Escape');
    await widget.frame.waitForSelector('.excalidraw-wysiwyg', { state: 'detached' });
    expect(await widget.page.evaluate(() => window.host.mode)).toBe('fullscreen');
    expect(await widget.frame.locator('.editor').count()).toBe(1);
    await widget.page.keyboard.press('Escape');
    await widget.frame.waitForSelector('.editor', { state: 'detached' });
    await widget.frame.waitForSelector('.picture text:text("A note")');
    const heights = await widget.frame.$$eval(
      '#element-a_label, #element-b_label, #element-ab_label',
      (labels) => labels.map((label) => label.getBBox().y),
    );
    expect(Math.abs(heights[2] - (heights[0] + heights[1]) / 2)).toBeLessThan(20);
    await expect
      .poll(() => contextText(widget), PATIENCE)
      .toMatch(/Added: text \S+ "A note" at .*\nMoved or resized: b /);
    await expect
      .poll(() => widget.logs, PATIENCE)
      .toEqual(
        expect.arrayContaining(['fullscreen: asked for inline, got inline', `checkpoint ${id}: saved`]),
      );

    const next = await stored(
      client,
      (await draw(client, [restore(id), box('c', 100, 450), link('c', 'b')])).checkpointId,
    );
    expect(next.byId.b).toMatchObject({ x: 540, y: 350 });
    expect(next.elements.map(({ text }) => text)).toContain('A note');
    expect(next.elements.at(-1)).toEqual(camera(0, 0));
    expect((await stored(client, base)).byId.b.x).toBe(500);
  });

  test("the host's answer decides, and merely looking saves nothing", async () => {
    const widget = await open();
    await widget.page.evaluate(() => Object.assign(window.host, { grantsFullscreen: false }) && 0);
    await widget.stream(JSON.stringify(PAIR));
    await widget.button('Edit in fullscreen').click();
    await expect.poll(() => widget.logs, PATIENCE).toContain('fullscreen: asked for fullscreen, got inline');

    await widget.page.evaluate(() => window.host.setMode('fullscreen'));
    await widget.button('Leave fullscreen').waitFor();
    expect(await widget.frame.locator('.editor').count()).toBe(0);
    await widget.call(PAIR);
    await widget.editorReady();
    await widget.page.mouse.click(...(await widget.spotOf(BLUE)));
    await widget.page.evaluate(() => window.host.setMode('inline'));
    await widget.frame.waitForSelector('.editor', { state: 'detached' });
    await widget.send('teardownResource', {});
    expect([widget.named('save_checkpoint'), widget.contexts]).toEqual([[], []]);
  });

  test('the drawing stays in the middle of a frame whose size changes late', async () => {
    const widget = await open();
    await widget.call(PAIR);
    await widget.edit();
    const [before] = await widget.spotOf(BLUE);
    await widget.page.locator('iframe').evaluate(({ style }) => style.setProperty('width', '900px'));
    await expect.poll(async () => before - (await widget.spotOf(BLUE))[0], PATIENCE).toBeCloseTo(100, -1);
  });

  test('teardown saves, a failed save is shown, and a reloaded widget has the edits', async () => {
    const load = await openTab(chromium, client, { sandbox: 'allow-scripts allow-same-origin' });
    const widget = await load();
    const id = await widget.call(PAIR);
    await widget.edit();
    await widget.page.mouse.click(...(await widget.spotOf(BLUE)));
    await widget.page.keyboard.press('Delete');
    await widget.send('teardownResource', {});
    expect((await stored(client, id)).ids).toEqual(['b', 'b_label', 'ab', 'ab_label']);
    expect(contextText(widget)).toContain('Removed: a.');

    widget.intercept = () => REFUSAL;
    await widget.page.mouse.click(...(await widget.spotOf(GREEN)));
    await widget.page.keyboard.press('Delete');
    await widget.send('teardownResource', {});
    expect(await widget.frame.getByRole('alert').textContent()).toContain('not saved. No room.');
    const local = await widget.page.evaluate(
      (key) => JSON.parse(localStorage.getItem(key)),
      `excalidraw:${id}`,
    );
    expect(local.map((element) => element.id)).toEqual(['ab', 'ab_label']);

    const reloaded = await load();
    await reloaded.replay(...widget.last);
    await reloaded.expectDrawn(['ab', 'ab_label']);
    await expect.poll(async () => (await stored(client, id)).ids, PATIENCE).toEqual(['ab', 'ab_label']);

    const elsewhere = await open();
    await elsewhere.replay(...widget.last);
    await elsewhere.expectDrawn(['ab', 'ab_label']);
  });

  test('embedded pages never run, and no image is fetched, even under a host with no policy', async () => {
    const customData = {
      generationData: { status: 'done', html: '<script>throw new Error("ran")</script>' },
    };
    const json = {
      elements: [
        PAIR[2],
        { type: 'iframe', id: 'page', x: 100, y: 200, customData },
        { type: 'embeddable', id: 'site', x: 220, y: 200, link: 'https://host.test/site' },
        { type: 'image', id: 'photo', x: 340, y: 200, fileId: 'f' },
      ],
      files: { f: { id: 'f', mimeType: 'image/png', dataURL: 'https://host.test/photo.png' } },
    };
    // An import would leave the image out.
    await client.callRaw('save_checkpoint', { id: 'outside', data: json });
    const widget = await open({ hasPolicy: false });
    const id = await widget.call([restore('outside')]);
    await widget.frame.waitForSelector('.picture image', { state: 'attached' });
    await widget.edit();
    await widget.frame.waitForSelector('.excalidraw__embeddable', { state: 'attached' });
    expect(await widget.frame.locator('iframe').count()).toBe(0);
    await widget.dragShape(GREEN, 0, 60);
    await widget.send('teardownResource', {});
    const { b, page } = (await stored(client, id)).byId;
    expect(b.y).toBeGreaterThan(200);
    expect(page).toMatchObject({ type: 'iframe', customData });
  });

  test('a widget reopened in fullscreen edits what is stored, and nothing until it has read that', async () => {
    const input = { elements: JSON.stringify(PAIR) };
    const result = await client.callRaw('create_view', input);
    const id = result.structuredContent.checkpointId;
    const { elements } = await stored(
      client,
      (await draw(client, [restore(id), box('mine', 100, 400)])).checkpointId,
    );
    await client.callRaw('save_checkpoint', { id, data: { elements } });

    const widget = await open();
    await widget.send('sendToolInput', { arguments: input });
    await widget.edit();
    widget.intercept = () => REFUSAL;
    await widget.send('sendToolResult', result);
    expect(await widget.frame.getByRole('alert').textContent()).toContain('could not be read. No room.');
    expect(await widget.frame.locator('.editor').count()).toBe(0);

    widget.intercept = () => undefined;
    await widget.button('Try again').click();
    await widget.editorReady();
    await widget.dragShape(GREEN, 0, 60);
    await widget.send('teardownResource', {});
    expect(contextText(widget)).toContain('Moved or resized: b to');
    expect((await stored(client, id)).ids).toContain('mine');
  });

  test('export asks first, uploads all the text, opens the link, and shows what fails', async () => {
    const widget = await open();
    await widget.call(PAIR);
    await widget.edit();
    const [dialog, confirm] = [
      widget.frame.getByRole('dialog'),
      widget.frame.locator('dialog[open] .primary'),
    ];
    await widget.button('Export to draw.test').click();
    expect(await dialog.textContent()).toContain('uploaded to 127.0.0.1');
    await widget.button('Cancel').click();
    expect(widget.named('export_to_excalidraw')).toEqual([]);

    const release = Promise.withResolvers();
    uploads.answer = (response) => release.promise.then(() => response.writeHead(503).end());
    await widget.button('Export to draw.test').click();
    await confirm.click();
    await expect.poll(() => confirm.isDisabled(), PATIENCE).toBe(true);
    release.resolve();
    expect(await dialog.getByRole('alert').textContent()).toContain('503');
    expect(widget.links).toEqual([]);

    uploads.answer = uploads.accept;
    await confirm.click();
    await dialog.waitFor({ state: 'hidden' });
    const { elements } = JSON.parse(uploads.open(widget.links[0]));
    expect(elements.flatMap(({ text }) => text ?? [])).toEqual(['Client', 'Server', 'calls']);
    await expect
      .poll(() => widget.logs.filter((line) => line.startsWith('export')), PATIENCE)
      .toEqual(['started', 'failed', 'started', 'done'].map((step) => `export: ${step}`));

    await widget.page.evaluate(() => Object.assign(window.host, { opensLinks: false }) && 0);
    await widget.button('Export to draw.test').click();
    await confirm.click();
    expect(await dialog.getByRole('textbox').inputValue()).toBe(widget.links[1]);
    await widget.button('Close').click();

    await widget.page.mouse.click(700, 600);
    await widget.page.keyboard.press('ControlOrMeta+a');
    await widget.page.keyboard.press('Delete');
    await widget.button('Export to draw.test').click();
    await confirm.click();
    expect(await dialog.getByRole('alert').textContent()).toContain('nothing to export');
    expect(widget.named('export_to_excalidraw')).toHaveLength(3);
  });

  test('a note shows as a rectangle with its text, and the second button shares from this server', async () => {
    const widget = await open();
    const noteContent = JSON.stringify([
      { type: 'heading', content: [{ type: 'text', text: 'Risks', styles: {} }] },
    ]);
    await widget.call([
      ...PAIR,
      { type: 'note', id: 'n', x: 100, y: 350, width: 300, height: 120, noteContent },
    ]);
    await widget.expectDrawn([...PAIR_IDS, 'n', 'n_label']);
    await widget.edit();
    await widget.button('Share from Scratchwork').click();
    const dialog = widget.frame.getByRole('dialog');
    expect(await dialog.textContent()).toContain('without signing in');
    expect(widget.named('export_to_notedraw_share')).toEqual([]);
    await widget.button('Create link and open').click();
    await dialog.waitFor({ state: 'hidden' });
    const { elements } = await (await fetch(widget.links[0].replace('/share/', '/api/share/'))).json();
    expect(elements.flatMap(({ text }) => text ?? [])).toEqual(['Client', 'Server', 'calls', 'Risks']);
  });

  test('a Mermaid diagram shows, and its arrows stay attached and square when a node is dragged', async () => {
    const widget = await open();
    const mermaid = `flowchart TD\nA{Ready?} -->|yes| B[Ship]\nA -->|no| C[Wait]\nC --> A\nstyle B fill:${GREEN}`;
    const id = await widget.call({ mermaid }, 'diagram_from_mermaid');
    await widget.expectDrawn((await stored(client, id)).ids);
    await widget.edit();
    await widget.dragShape(GREEN, -90, 70);
    await widget.button('Leave fullscreen').click();
    await expect.poll(() => contextText(widget), PATIENCE).toContain('Moved or resized: B to');
    const { A, B, A_to_B } = (await stored(client, id)).byId;
    const [tail, head] = tipsOf(A_to_B);
    expect([gapBetween(tail, A), gapBetween(head, B)].map((gap) => gap < 8)).toEqual([true, true]);
    const isSquare = ([x, y], at) =>
      at === 0 || Math.min(...[x, y].map((value, axis) => Math.abs(value - A_to_B.points[at - 1][axis]))) < 1;
    expect(A_to_B.points.every(isSquare)).toBe(true);
    expect(Math.min(...A_to_B.points.map(([, y]) => y))).toBeGreaterThan(-1);
    // The inline view widens to take in what was moved out of it.
    await widget.frame.waitForFunction(() => {
      const [shape, picture] = ['#element-B', '.picture'].map((one) =>
        document.querySelector(one).getBoundingClientRect(),
      );
      return shape.bottom <= picture.bottom && shape.left >= picture.left;
    });
  });

  test('a file made in the real editor survives import and export', async () => {
    const widget = await open();
    const id = await widget.call(PAIR);
    await widget.edit();
    const { page, frame } = widget;
    const [blue, green] = [await widget.spotOf(BLUE), await widget.spotOf(GREEN)];
    await page.keyboard.press('p');
    await widget.drag([500, 600], [620, 660]);
    await page.keyboard.press('a');
    await frame.getByTitle('Elbow arrow').click();
    await widget.drag([blue[0], blue[1] + 42], [green[0], green[1] + 42]);
    await page.keyboard.press('1');
    await page.mouse.click(...blue);
    await page.keyboard.down('Shift');
    await page.mouse.click(...green);
    await page.keyboard.up('Shift');
    await page.keyboard.press('ControlOrMeta+g');
    await page.keyboard.press('f');
    await widget.drag([460, 560], [680, 690]);
    await frame.evaluate(async () => {
      const picture = new OffscreenCanvas(60, 40);
      Object.assign(picture.getContext('2d'), { fillStyle: '#ff00ff' }).fillRect(0, 0, 60, 40);
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([await picture.convertToBlob()], 'dot.png', { type: 'image/png' }));
      const drop = new DragEvent('drop', { dataTransfer, bubbles: true, clientX: 850, clientY: 600 });
      document.querySelector('.excalidraw').dispatchEvent(drop);
    });
    await widget.spotOf('#ff00ff');

    // The editor's own serialiser writes the file, and the checkpoint has the image that a link leaves out.
    await widget.button('Export to draw.test').click();
    await widget.button('Upload and open').click();
    await expect.poll(() => widget.links, PATIENCE).toHaveLength(1);
    await widget.send('teardownResource', {});
    const file = {
      ...JSON.parse(widget.named('export_to_excalidraw')[0].arguments.json),
      files: (await stored(client, id)).files,
    };
    const has = (wanted) => expect(file.elements).toContainEqual(expect.objectContaining(wanted));
    has({ type: 'image', fileId: Object.keys(file.files)[0] });
    has({ type: 'freedraw', frameId: file.elements.find(({ type }) => type === 'frame').id });
    has({ elbowed: true, startBinding: expect.objectContaining({ elementId: 'a' }) });
    has({ id: 'b', groupIds: [expect.any(String)] });

    const { checkpointId } = await client.call('import_diagram', { json: JSON.stringify(file, null, 2) });
    const rebuilt = (await draw(client, [restore(checkpointId)])).checkpointId;
    for (const one of [checkpointId, rebuilt]) {
      const { content } = await client.call('render_diagram', { checkpointId: one, format: 'excalidraw' });
      expect(JSON.parse(content)).toEqual({ ...file, source: 'scratchwork' });
    }
    const { content } = await client.callRaw('render_diagram', { checkpointId });
    expect(content[1].mimeType).toBe('image/png');
  });
});

test('with a public URL the widget fetches CJK fonts from there, and nothing else; export can be off', async () => {
  await stack.restart([
    '--public-url',
    'https://scratch.test',
    '--enable-excalidraw-export',
    'false',
    ...uploads.flags,
  ]);
  client = await stack.connect({ capabilities: SHOWS_APPS });
  const serve = (url, route) =>
    url.startsWith('https://scratch.test/widget/fonts/Xiaolai') &&
    route.fetch({ url: url.replace('https://scratch.test', stack.url) });
  const widget = await open({ serve });
  await widget.call([camera(0, 0, 400, 300), box('a', 100, 100, '你好世界')]);
  await widget.frame.waitForFunction(() =>
    [...document.fonts].some(({ family, status }) => family === 'Xiaolai' && status === 'loaded'),
  );
  await widget.edit();
  expect(await widget.button('Export').count()).toBe(0);
});
