import { startModel, startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { add, newWorkspace, restAs, tokensFor, update } from '../workspaces/helpers.ts';
import { expectAccessible, launchBrowser, openApp, PATIENCE, screenshot } from './browser.ts';
import {
  ask,
  drag,
  draw,
  dropFiles,
  filled,
  moveToNoteStart,
  openNote,
  openScene,
  pathOf,
  pixels,
  saveState,
} from './editor-kit.ts';
import {
  asksBeforeLeaving,
  button,
  choose,
  downloaded,
  expectAccessibleEverywhere,
  heading,
  link,
  PLANTED_HTML,
} from './pages-kit.ts';

const [GREEN, BLUE, RED] = ['#b2f2bb', '#a5d8ff', '#ff0000'];

let stack;
let browser;
let model;
let ann;
beforeAll(async () => {
  model = await startModel();
  [stack, browser] = await Promise.all([
    startStack({ flags: [...tokensFor('ann', 'bob', 'vic'), ...model.flags()] }),
    launchBrowser(),
  ]);
  ann = restAs(stack, 'ann');
});
afterAll(() => Promise.all([browser?.close(), stack?.stop(), model?.stop()]));

const studio = () => newWorkspace(ann, { bob: 'MEMBER', vic: 'VIEWER' });
const open = (scene, user, options) => openScene(browser, stack, scene, user, options);
const stored = (scene) => ann.get(`/scenes/${scene.id}`);
const storedTypes = (scene) =>
  expect.poll(async () => (await stored(scene)).elements.map(({ type }) => type).sort(), PATIENCE);
const patching = (scene, ...ops) => ({
  name: 'apply_scene_patch',
  input: { sceneId: scene.id, patch: { ops } },
});
const note = (id, markdown, more = {}) => [
  add(id, { type: 'note', width: 340, height: 240, ...more }),
  { op: 'note_from_markdown', id, markdown },
];
const square = (colour, inside = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="120" onload="top.planted=1"><rect width="120" height="120" fill="${colour}"/>${inside}</svg>`;
const noteText = (page) => expect.poll(() => page.locator('.note').first().innerText(), PATIENCE);

test('a prompt changes the scene in two browsers and after a reload; its note is editable and found', async () => {
  const { scene } = await studio();
  const [mine, theirs] = await Promise.all([open(scene, 'ann'), open(scene, 'bob')]);
  await mine.getByRole('img', { name: 'Also here: bob' }).waitFor();
  await expectAccessible(mine, 'editor-empty');
  const cache = add('cache', { x: 300, y: 200, label: { text: 'Cache' }, ...filled(GREEN) });
  const plan = note('plan', '# Rollout\n\n- **Warm** it first\n- [ ] Measure', { x: 500, y: 200 });
  model.script(
    { text: 'Adding it.', calls: [patching(scene, cache, ...plan)] },
    { text: 'It is **there**.' },
  );
  await ask(mine, 'Add a cache');
  await mine.getByRole('log').locator('strong', { hasText: 'there' }).waitFor();
  const expectChange = async (page) => {
    await pixels(page, GREEN).toBeGreaterThan(5000);
    await heading(page.locator('.note'), 'Rollout').waitFor();
    expect(await page.locator('.note strong').textContent()).toBe('Warm');
  };
  await expectChange(mine);
  await expectChange(theirs);
  await expectAccessibleEverywhere(mine, 'editor-chat');
  await mine.reload();
  await expectChange(mine);
  await saveState(mine).toBe('Saved');
  expect((await stored(scene)).version, 'looking is not editing').toBe(1);

  await openNote(mine, 'Rollout');
  // Each of these letters is also a shortcut of the canvas.
  await mine.keyboard.type(' the zebra load');
  await screenshot(mine, 'editor-note');
  await noteText(theirs).toContain('Measure the zebra load');
  await mine.getByRole('checkbox', { name: 'Done' }).click();
  await theirs.locator('.note input:checked').waitFor();
  await storedTypes(scene).toEqual(['note', 'rectangle', 'text']);
  await link(mine, 'Studio').click();
  expect(mine.url()).toBe(`${stack.url}/diagrams?workspace=${scene.workspaceId}`);
  await mine.getByRole('searchbox').fill('giraffe');
  await heading(mine, 'No diagram matches').waitFor();
  await mine.getByRole('searchbox').fill('Zebra load');
  await link(mine, 'Plan').waitFor();
});

test('a first drawing, and what the chat draws out of sight, are brought into view', async () => {
  const { scene } = await studio();
  const page = await open(scene, 'ann');
  await ann.commit(scene, [add('first', { x: -900, ...filled(BLUE) })]);
  await pixels(page, BLUE).toBeGreaterThan(5000);
  model.script({ calls: [patching(scene, add('far', { x: 1000, y: 900, ...filled(GREEN) }))] });
  await ask(page, 'Add one far away');
  await pixels(page, GREEN).toBeGreaterThan(200);
});

test('a viewer can only look, and gets no write through the model, whatever it calls', async () => {
  const { scene, workspaceId, addCollection } = await studio();
  const collection = await addCollection('Drafts');
  await ann.commit(scene, [add('box', filled(BLUE))]);
  const everything = () =>
    Promise.all([
      stored(scene),
      ...['scenes', 'collections'].map((list) => ann.get(`/${list}?workspaceId=${workspaceId}`)),
    ]);
  const before = await everything();
  const page = await open(scene, 'vic');
  await saveState(page).toBe('View only');
  expect(await button(page, 'Add note').or(page.getByTestId('toolbar-rectangle')).count()).toBe(0);
  await page.keyboard.press('Alt+r');
  await page.keyboard.press('r');
  await drag(page, [400, 200], [60, 60]);
  await page.keyboard.press('Control+a');
  await page.keyboard.press('Delete');

  const calls = [
    patching(scene, add('planted', filled(GREEN))),
    { name: 'create_scene', input: { title: 'Planted' } },
    { name: 'create_collection', input: { name: 'Planted' } },
    { name: 'rename_collection', input: { collectionId: collection.id, name: 'Planted' } },
    { name: 'move_scene', input: { sceneId: scene.id, collectionId: collection.id } },
    { name: 'scratch_create', input: {} },
  ];
  model.script({ calls }, { text: 'I could not.' });
  await ask(page, 'Change everything');
  await page.getByText('I could not.').waitFor();
  expect(await page.locator('.chat-tool[data-state=failed]').count()).toBe(calls.length);
  expect(await page.getByLabel('Allow edits').count()).toBe(0);
  await expectAccessible(page, 'editor-viewer');
  expect(await everything()).toEqual(before);
  await pixels(page, BLUE).toBeGreaterThan(5000);
});

test('a failed reply keeps the conversation and can be tried again, and a running one can be stopped', async () => {
  const page = await open((await studio()).scene, 'bob');
  model.script(
    { text: 'Half of', cut: 'drop' },
    { text: 'All of it.' },
    { text: 'Slowly', hold: new Promise(() => {}) },
  );
  await ask(page, 'First');
  await page.getByRole('log').getByRole('alert').waitFor();
  await expectAccessible(page, 'editor-chat-failed');
  await button(page, 'Try again').click();
  await page.getByText('All of it.').waitFor();
  await page.getByLabel('Allow edits').uncheck();
  await ask(page, 'Second');
  await page.getByText('Slowly').waitFor();
  await button(page, 'Stop').click();
  await button(page, 'Send').waitFor();
  const last = model.requests.at(-1);
  expect(await last.abandoned).toBe(true);
  expect(JSON.stringify(last.messages)).toMatch(/First.*All of it.*Second/);
  expect(last.tools).not.toContain('apply_scene_patch');
});

test('two editors converge, on shapes and inside one note, and undo takes back only one’s own', async () => {
  const { scene } = await studio();
  await ann.commit(scene, note('n', 'Agenda'));
  const pages = await Promise.all([open(scene, 'ann'), open(scene, 'bob')]);
  const [mine, theirs] = pages;
  await Promise.all([draw(mine, 'rectangle', [900, 200]), draw(theirs, 'ellipse', [900, 500])]);
  await storedTypes(scene).toEqual(['ellipse', 'note', 'rectangle']);
  await draw(mine, 'diamond', [1080, 350]);
  await storedTypes(scene).toContain('diamond');
  await draw(theirs, 'arrow', [300, 600]);
  await storedTypes(scene).toContain('arrow');
  await mine.keyboard.press('Control+z');
  await storedTypes(scene).toEqual(['arrow', 'ellipse', 'note', 'rectangle']);

  for (const page of pages) await openNote(page, 'Agenda');
  await moveToNoteStart(mine);
  await Promise.all([
    mine.keyboard.type('one two three ', { delay: 60 }),
    theirs.keyboard.type(' four five six', { delay: 60 }),
  ]);
  for (const page of pages) await noteText(page).toBe('one two three Agenda four five six');
  const drawings = [];
  for (const page of pages) {
    await saveState(page).toBe('Saved');
    const { bytes } = await downloaded(page, () =>
      choose(page, 'Actions for Plan', 'Download as Excalidraw'),
    );
    const { elements } = JSON.parse(bytes.toString());
    drawings.push(elements.map(({ version, versionNonce, updated, seed, ...rest }) => rest));
  }
  expect(drawings[0]).toHaveLength(5);
  expect(drawings[0]).toEqual(drawings[1]);

  await theirs.locator('.note [contenteditable=true]').focus();
  await theirs.keyboard.press('Escape');
  await theirs.keyboard.press('Control+z');
  await noteText(mine).toBe('one two three Agenda');
  const elements = [{ type: 'line', x: 0, y: 0, width: 80, height: 80 }];
  await dropFiles(mine, [['more.excalidraw', '', JSON.stringify({ type: 'excalidraw', elements })]]);
  await storedTypes(scene).toEqual(['arrow', 'ellipse', 'line', 'note', 'rectangle']);
});

test('an edit made while the connection is down is kept, even if the tab is closed', async () => {
  const { scene } = await studio();
  const page = await open(scene, 'bob');
  const context = page.context();
  await context.setOffline(true);
  await draw(page, 'ellipse', [800, 400]);
  await saveState(page).toBe('Offline, changes kept');
  await expectAccessible(page, 'editor-offline');
  await ann.commit(scene, [add('meanwhile', { x: 400, y: 200, ...filled(BLUE) })]);
  await context.setOffline(false);
  await storedTypes(scene).toEqual(['ellipse', 'rectangle']);
  await pixels(page, BLUE).toBeGreaterThan(5000);
  await saveState(page).toBe('Saved');

  await context.setOffline(true);
  await draw(page, 'diamond', [1000, 400]);
  await saveState(page).toBe('Offline, changes kept');
  await page.close();
  await context.setOffline(false);
  await ann.commit(scene, [update('meanwhile', { x: 350 })]);
  await (await context.newPage()).goto(pathOf(scene));
  await storedTypes(scene).toEqual(['diamond', 'ellipse', 'rectangle']);
  expect((await stored(scene)).elements.find(({ id }) => id === 'meanwhile').x).toBe(350);
});

test('an edit made just before the page is left is sent', async () => {
  const { scene } = await studio();
  const page = await open(scene, 'bob');
  await saveState(page).toBe('Saved');
  // With no timers, only leaving can start the save.
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 0 }) && undefined);
  await draw(page, 'ellipse', [800, 400]);
  await page.goto('/favicon.svg');
  await storedTypes(scene).toEqual(['ellipse']);
});

test("a proxy's own 404 is an outage, and no link is made while edits are unsaved", async () => {
  const { scene } = await studio();
  const page = await open(scene, 'bob');
  await page.route('**/api/scenes/**', (route) => route.fulfill({ status: 404, body: 'page not found' }));
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await saveState(page).toBe('Reconnecting');
  await draw(page, 'ellipse', [800, 400]);
  await choose(page, 'Actions for Plan', 'Share');
  await button(page, 'Create link').click();
  await page.getByRole('dialog').getByText('Your latest changes are not saved').waitFor();
  await expectAccessible(page, 'editor-share-unsaved');
  await page.unrouteAll();
  await button(page, 'Create link').click();
  await page.getByRole('dialog').getByRole('link').waitFor();
  await storedTypes(scene).toEqual(['ellipse']);
});

test("with the browser's storage full, the badge says so, and an offline edit outlasts leaving the scene", async () => {
  const { scene } = await studio();
  const page = await open(scene, 'bob');
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await page.route('**/patch', (route) => route.abort());
  await draw(page, 'ellipse', [800, 400]);
  await saveState(page).toBe('Offline, keep this tab open');
  await Promise.all([page.waitForEvent('requestfailed'), page.locator('.page-parent').click()]);
  await page.locator('.scene-card').waitFor();
  expect(await asksBeforeLeaving(page)).toBe(true);
  await page.unroute('**/patch');
  await page.goBack();
  await storedTypes(scene).toEqual(['ellipse']);
  await expect.poll(() => asksBeforeLeaving(page), PATIENCE).toBe(false);
});

test('a new note takes every key, offline too, and a shape keeps its label and arrow when it is moved', async () => {
  const { scene } = await studio();
  const page = await open(scene, 'bob');
  await page.context().setOffline(true);
  await button(page, 'Add note').click();
  await page.keyboard.type('# Risks /ok\n- stale :data');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await page.keyboard.type('!');
  await page.keyboard.press('Escape');
  await page.context().setOffline(false);
  const blocks = async () =>
    JSON.parse((await stored(scene)).elements[0]?.noteContent ?? '[]').map(({ type, content }) => [
      type,
      content[0]?.text,
    ]);
  await expect.poll(blocks, PATIENCE).toEqual([
    ['heading', 'Risks /ok'],
    ['bulletListItem', 'stale :data!'],
  ]);
  await page.keyboard.press('Delete');
  await storedTypes(scene).toEqual([]);

  await ann.commit(scene, [
    add('a', { x: 400, y: 200, label: { text: 'API' }, ...filled(BLUE) }),
    add('b', { x: 800, y: 200 }),
    { op: 'add_element', element: { id: 'ab', type: 'arrow', start: { id: 'a' }, end: { id: 'b' } } },
  ]);
  await pixels(page, BLUE).toBeGreaterThan(5000);
  await drag(page, [420, 270], [0, 200]);
  await expect
    .poll(async () => (await stored(scene)).elements.map(({ id, y }) => [id, y > 350]), PATIENCE)
    .toEqual([
      ['a', true],
      [expect.any(String), true],
      ['b', false],
      ['ab', true],
    ]);
});

test('an image reaches a colleague and a share link, which is frozen, public and can be revoked', async () => {
  const { scene } = await studio();
  await ann.commit(scene, note('n', 'Remember the milk', filled(GREEN)));
  const [mine, theirs] = await Promise.all([open(scene, 'ann'), open(scene, 'bob')]);
  await dropImage(mine);
  await pixels(theirs, RED).toBeGreaterThan(5000);
  expect(JSON.stringify((await stored(scene)).files)).not.toContain('data:');
  const picture = await downloaded(theirs, () => choose(theirs, 'Actions for Plan', 'Download as PNG'));
  expect([picture.name, picture.bytes.subarray(1, 4).toString()]).toEqual(['Plan.png', 'PNG']);

  await choose(mine, 'Actions for Plan', 'Share');
  await mine.getByLabel('Opens for').selectOption('Anyone with the link');
  await button(mine, 'Create link').click();
  await mine.getByText('No sign-in needed').waitFor();
  const url = await mine.getByRole('dialog').getByRole('link').getAttribute('href');
  await expectAccessibleEverywhere(mine, 'editor-share');
  await ann.commit(scene, [add('later', filled(BLUE))]);
  const guest = await openApp(browser, stack, { path: url });
  await pixels(guest, RED).toBeGreaterThan(1000);
  await pixels(guest, GREEN).toBeGreaterThan(1000);
  await pixels(guest, BLUE).toBe(0);
  await expectAccessibleEverywhere(guest, 'share');

  await button(mine, 'Revoke').click();
  await button(mine, 'Revoke').waitFor({ state: 'detached' });
  await guest.reload();
  await heading(guest, 'This link no longer works').waitFor();
  await expectAccessible(guest, 'share-revoked');
  await guest.goto('/share/unknown');
  await heading(guest, 'There is no such link').waitFor();
});

test('an agent’s images are shown, whether uploaded or held in the scene', async () => {
  const { scene } = await studio();
  const mimeType = 'image/svg+xml';
  const { fileId } = await ann.post('/collab/files', {
    sceneId: scene.id,
    mimeType,
    dataBase64: btoa(square(RED)),
  });
  await ann.commit(scene, [
    add('a', { type: 'image', fileId }),
    add('b', { type: 'image', fileId: 'logo', x: 200 }),
    {
      op: 'upsert_file',
      fileId: 'logo',
      file: { dataURL: `data:${mimeType};base64,${btoa(square(GREEN))}` },
    },
  ]);
  const page = await open(scene, 'vic');
  for (const colour of [RED, GREEN]) await pixels(page, colour).toBeGreaterThan(1000);
  await saveState(page).toBe('View only');
});

const dropImage = (page, inside) => dropFiles(page, [['red.svg', 'image/svg+xml', square(RED, inside)]]);

test('titles, notes, replies, SVG and embedded pages run no script and fetch nothing', async () => {
  const { addScene, at } = await studio();
  const title = '<img src=x onerror="window.planted=1">';
  const scene = await addScene(title);
  const html = '<script>top.planted=1</script><img src="http://planted.invalid/g.png">';
  await ann.commit(scene, [
    ...note(
      'n',
      `Planted [link](javascript:window.planted=1) ![](http://planted.invalid/h.png)\n\n${PLANTED_HTML}`,
    ),
    add('frame', { type: 'iframe', y: 300, customData: { generationData: { status: 'done', html } } }),
    add('video', { type: 'embeddable', x: 200, y: 300, link: 'https://www.youtube.com/watch?v=planted' }),
    add('page', { type: 'embeddable', x: 400, y: 300, link: 'http://planted.invalid/page' }),
    add('far', { type: 'image', x: 400, fileId: 'far', status: 'saved' }),
    {
      op: 'upsert_file',
      fileId: 'far',
      file: { id: 'far', mimeType: 'image/png', url: 'http://planted.invalid/i.png' },
    },
  ]);
  // The page's content policy would stop these too, and so hide a hole in the app itself.
  const page = await open(scene, 'bob', { bypassCSP: true });
  const expectNothingRan = async () => {
    expect(await page.evaluate('window.planted')).toBeUndefined();
    expect(
      await page.locator('#root :is(iframe, script, video, [onerror], a[href^=javascript])').count(),
    ).toBe(0);
  };
  await heading(page, title).waitFor();
  await noteText(page).toContain('Planted');
  await dropImage(
    page,
    '<script>top.planted=1</script><image href="http://planted.invalid/j.png" width="1" height="1"/>',
  );
  await pixels(page, RED).toBeGreaterThan(1000);
  model.script({ text: [`${PLANTED_HTML}\n\nThat is all.`] });
  await ask(page, title);
  await page.getByText('That is all.').waitFor();
  await screenshot(page, 'editor-planted');
  await expectNothingRan();

  await saveState(page).toBe('Saved');
  const dropped = async () => Object.keys((await stored(scene)).files).find((id) => id !== 'far');
  const fileId = await vi.waitUntil(dropped, PATIENCE);
  await page.goto((await ann.post('/share', { sceneId: scene.id })).url);
  await pixels(page, RED).toBeGreaterThan(1000);
  await expectNothingRan();
  await page.goto(at);
  await page.locator('.scene-card img').waitFor();
  await link(page, title).waitFor();
  await expectNothingRan();
  // Opened by itself, the file has only the policy that it is served with.
  const direct = await openApp(browser, stack, {
    path: `/api/collab/files?sceneId=${scene.id}&fileId=${fileId}`,
    token: 'token-bob',
  });
  expect(await direct.locator('script').textContent()).toBe('top.planted=1');
  expect(await direct.evaluate('window.planted')).toBeUndefined();
});

test('an open scene follows its title and the user’s role, and closes when access ends', async () => {
  const { scene, at } = await studio();
  const page = await open(scene, 'bob');
  await choose(page, 'Actions for Plan', 'Rename');
  await page.getByLabel('Title').fill('Roadmap');
  await page.keyboard.press('Enter');
  await heading(page, 'Roadmap').waitFor();
  await ann.patch(`${at}/members`, { userId: 'bob', role: 'VIEWER' });
  await saveState(page).toBe('View only');
  await page.getByTestId('toolbar-rectangle').waitFor({ state: 'detached' });
  await ann.remove(`${at}/members`, { userId: 'bob' });
  await heading(page, 'You can no longer open this diagram').waitFor();
  expect(await page.locator('canvas.static').isVisible()).toBe(false);
  await expectAccessible(page, 'editor-closed');
  await page.reload();
  await heading(page, 'This diagram could not be opened').waitFor();
  await expectAccessible(page, 'editor-refused');
});
