import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { newWorkspace, restAs, tokensFor } from '../workspaces/helpers.ts';
import { expectAccessible, launchBrowser, openApp, PATIENCE, screenshot } from './browser.ts';
import {
  answer,
  asksBeforeLeaving,
  button,
  cell,
  choose,
  confirm,
  downloaded,
  dropReplies,
  expectAccessibleEverywhere,
  expectHarmless,
  heading,
  link,
  PLANTED_HTML,
  section,
  signIn,
  titlesIn,
} from './pages-kit.ts';

const folder = mkdtempSync(join(tmpdir(), 'scratchwork-tokens-'));
let stack;
let browser;
let ann;
beforeAll(async () => {
  const file = join(folder, 'tokens.json');
  writeFileSync(file, JSON.stringify({ tokens: { ros: { token: 'token-ros', readonly: true } } }));
  const flags = [
    '--auth-token-file',
    file,
    '--max-trash-bytes',
    '100000',
    '--rate-limit',
    '0',
    '--enable-semantic-search',
    'false',
  ];
  [stack, browser] = await Promise.all([
    startStack({ flags: [...tokensFor('ann', 'bob', 'cat', 'vic', 'out'), ...flags] }),
    launchBrowser(),
  ]);
  ann = restAs(stack, 'ann');
});
afterAll(async () => {
  await Promise.all([browser?.close(), stack?.stop()]);
  rmSync(folder, { recursive: true });
});

const open = (path, user) => openApp(browser, stack, { path, token: user && `token-${user}` });
const createPad = (rest, workspace, title, content) =>
  rest.post('/tools/scratch_create', {
    workspace,
    scratch_id: title.toLowerCase(),
    metadata: { title, tags: ['plans'] },
    cells: [{ language: 'md', content }],
  });
const controlsOn = (page) =>
  page.locator('main button').evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent));

/** Keeps the page's calls of a tool waiting, until the function that it gives is called. */
async function hold(page, tool) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(`**/api/tools/${tool}`, (route) => promise.then(() => route.continue()));
  return resolve;
}

test('the address decides the space, Home spans them all, and a viewer or an outsider is offered nothing', async () => {
  const { workspaceId: workspace, at } = await newWorkspace(ann, {
    cat: 'MEMBER',
    vic: 'VIEWER',
    ros: 'ADMIN',
  });
  const agent = await stack.connect({ token: 'token-ann' });
  const cells = [{ language: 'md', content: 'Team walrus' }];
  const made = [
    await agent.call('scratch_create', {
      workspace,
      scratch_id: 'notes',
      metadata: { title: 'Notes' },
      cells,
    }),
    await agent.call('create_notebook', { workspace, path: 'sums.ipynb', cells: [{ source: 'walrus + 1' }] }),
    await agent.call('write_data_file', { workspace, path: 'data/a b.csv', content: 'x,y' }),
  ];
  const cat = restAs(stack, 'cat');
  await createPad(cat, 'personal', 'Notes', 'Own walrus');
  await cat.post('/tools/create_notebook', { path: 'own.ipynb', cells: [{ source: 'walrus' }] });

  const page = await open('/', 'cat');
  await titlesIn(page, 'Recent work').toEqual([
    'own.ipynb',
    'Notes',
    'a b.csv',
    'sums.ipynb',
    'Notes',
    'Plan',
  ]);
  expect(await page.locator('.entry').nth(3).textContent()).toMatch(/by ann via \S+Studio$/);
  await page.getByRole('searchbox').fill('walrus');
  await titlesIn(page, 'Results').toSatisfy((titles) => titles.toSorted().join() === 'own.ipynb,sums.ipynb');
  await choose(page, 'Space: Personal', 'Studio');
  await titlesIn(page, 'Results').toEqual(['sums.ipynb']);
  await section(page, 'Pads');
  await link(page, 'Notes').click();
  await cell(page, 1).getByText('Team walrus').waitFor();

  // The two pads have one id, and neither's text nor draft shows in the other.
  await button(page, 'Edit cell 1').click();
  await page.getByRole('textbox').fill('Team narwhal');
  await choose(page, 'Space: Studio', 'Personal');
  await link(page, 'Notes').click();
  await cell(page, 1).getByText('Own walrus').waitFor();
  await page.goBack();
  await page.goBack();
  await button(page, 'Save').click();
  await cell(page, 1).getByText('Team narwhal').waitFor();

  const viewer = await open(made[0].url, 'vic');
  await cell(viewer, 1).getByText('Team narwhal').waitFor();
  expect(await controlsOn(viewer)).toEqual([
    'History',
    'Actions for Notes',
    'Copy cell 1',
    'More for cell 1',
    "Copy the pad's id",
  ]);
  await button(viewer, 'Actions for Notes').click();
  expect(await viewer.getByRole('menuitem').allTextContents()).toEqual([
    'Download as Markdown',
    'Download as a notebook',
    'Copy',
  ]);
  await viewer.goto(made[1].url);
  await cell(viewer, 1).getByText('walrus + 1').waitFor();
  expect(await controlsOn(viewer)).toEqual(['History', 'Download', 'Actions for sums.ipynb']);
  await viewer.goto(made[2].url);
  expect((await downloaded(viewer, () => button(viewer, 'Download').click())).bytes.toString()).toBe('x,y');
  await viewer.goto(`/notebooks/file?path=data&workspace=${workspace}`);
  await titlesIn(viewer, 'Files').toEqual(['a b.csv']);

  await button(page, 'Edit cell 1').click();
  await page.getByRole('textbox').fill('Team orca');
  await ann.remove(`${at}/members`, { userId: 'cat' });
  await page.keyboard.press('Control+Enter');
  await heading(page, 'You are not in this workspace').waitFor();
  page.once('dialog', (question) => question.accept());
  await page.reload();
  await page.getByRole('region', { name: 'Your unsaved text' }).getByText('Team orca').waitFor();
  await screenshot(page, 'spaces-outsider');
  await button(page, 'Discard').click();

  // A read-only token makes a viewer of an admin, and one who cannot copy either.
  await page.request.post('/api/session', { data: { token: 'token-ros' }, headers: { origin: stack.url } });
  await page.goto(`/pads?workspace=${workspace}`);
  await titlesIn(page, 'Pads').toEqual(['Notes']);
  expect(await controlsOn(page)).toEqual([]);
});

test('an item is copied, moved, deleted and brought back, and only an admin erases', async () => {
  const { workspaceId: workspace } = await newWorkspace(ann, { bob: 'MEMBER' });
  const bob = restAs(stack, 'bob');
  await createPad(bob, 'personal', 'Budget', 'Figures');
  await bob.post('/tools/write_data_file', { path: 'raw/b.csv', content: '1' });
  const page = await open('/notebooks/files', 'bob');
  await choose(page, 'Actions for raw', 'Copy');
  await answer(page, { To: 'Studio' }, 'Copy');
  await section(page, 'Pads');
  await link(page, 'Budget').click();
  await cell(page, 1).waitFor();
  await choose(page, 'Actions for Budget', 'Move');
  await screenshot(page, 'spaces-move');
  expect(await page.getByLabel('To', { exact: true }).inputValue()).toBe('');
  await page.getByLabel('To', { exact: true }).selectOption('Studio');
  const finishMove = await hold(page, 'move_work');
  await button(page, 'Move').click();
  await page.locator('dialog [aria-label=Close]:disabled').waitFor();
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press('Escape');
  expect(await button(page, 'Cancel').isDisabled()).toBe(true);
  finishMove();
  await page.waitForURL(`**/pads/budget?workspace=${workspace}`);
  expect((await bob.post('/tools/scratch_list', {})).scratchpads).toEqual([]);

  await choose(page, 'Actions for Budget', 'Delete');
  await heading(page, 'No pads yet').waitFor();
  // Undo passes over a namesake that was deleted later.
  await createPad(ann, workspace, 'BUDGET', 'Other figures');
  await ann.post('/tools/scratch_delete', { workspace, scratch_id: 'budget' });
  await button(page, 'Undo').click();
  await link(page, 'Budget').click();
  await cell(page, 1).waitFor();
  await bob.post('/tools/delete_data_file', { workspace, path: 'raw', recursive: true });
  // A slow delete leaves the person on the page that they have gone to.
  const finishDelete = await hold(page, 'scratch_delete');
  await choose(page, 'Actions for Budget', 'Delete');
  await section(page, 'Trash');
  finishDelete();
  await titlesIn(page, 'Trash').toEqual(['Budget', 'raw', 'BUDGET']);
  await page.getByText('Pad deleted just now by bob in the web app').waitFor();
  expect(await controlsOn(page)).toEqual(['Restore Budget', 'Restore raw', 'Restore BUDGET']);

  const admin = await open(page.url(), 'ann');
  await button(admin, 'Erase Budget').waitFor();
  await expectAccessibleEverywhere(admin, 'trash');
  await button(admin, 'Restore raw').dblclick({ delay: 100 });
  await titlesIn(admin, 'Trash').toEqual(['Budget', 'BUDGET']);
  await button(admin, 'Empty the trash').click();
  await confirm(admin, 'Erase for good');
  await heading(admin, 'The trash is empty').waitFor();

  await ann.post('/tools/write_data_file', { workspace, path: 'raw/big.csv', content: 'x'.repeat(200_000) });
  await admin.goto(`/notebooks/file?path=raw&workspace=${workspace}`);
  await choose(admin, 'Actions for raw', 'Delete');
  await admin.getByText('that you have not seen').waitFor();
  await button(admin, 'Delete').click();
  await heading(admin, 'The trash has no room for “raw”').waitFor();
  await screenshot(admin, 'trash-full');
  await confirm(admin, 'Erase for good');
  await heading(admin, 'This folder is empty').waitFor();
  expect((await ann.post('/tools/list_work', { workspace, state: 'trash' })).items).toEqual([]);
});

test('a link shows a pad, a notebook or a file, after signing in unless it is made public', async () => {
  await createPad(ann, 'personal', 'Report', `# Findings\n\n${PLANTED_HTML}`);
  const page = await open('/pads/report', 'ann');
  await choose(page, 'Actions for Report', 'Share');
  await button(page, 'Create link').dblclick({ delay: 100 });
  const url = await page.getByRole('dialog').getByRole('link').getAttribute('href');

  const guest = await open(url);
  await signIn(guest, 'token-out');
  await heading(cell(guest, 1), 'Findings').waitFor();
  await expectHarmless(guest);
  await expectAccessible(guest, 'share-pad');
  expect(await controlsOn(guest)).toEqual(['Copy cell 1']);

  await page.getByLabel('Opens for').selectOption('Anyone with the link');
  await button(page, 'Create link').click();
  await page.getByText('No sign-in needed').waitFor();
  await screenshot(page, 'share-dialog');
  const row = page.getByRole('listitem').filter({ hasText: 'No sign-in needed' });
  const stranger = await open('');
  const refused = [];
  stranger.on('response', (response) => response.status() < 400 || refused.push(response.url()));
  await stranger.goto(await row.getByRole('link').getAttribute('href'));
  await heading(stranger, 'Findings').waitFor();

  const cells = [{ cell_type: 'markdown', source: '# Sums ![x](dot.png)' }, { source: '2 + 2' }];
  await ann.post('/tools/create_notebook', { path: 'shown.ipynb', cells });
  const report = '<script>document.write("origin " + origin)</script>';
  await ann.post('/tools/write_data_file', { path: 'page.html', content: report });
  for (const item of [
    { kind: 'notebook', id: 'shown.ipynb' },
    { kind: 'file', id: 'page.html' },
  ]) {
    const shared = await ann.post('/tools/share_work', item);
    await page.request.patch(`/api/share/${shared.share_id}`, {
      data: { isPublic: true },
      headers: { origin: stack.url },
    });
    await stranger.goto(shared.url);
    await heading(stranger, item.id).waitFor();
    if (item.kind === 'notebook') await cell(stranger, 2).getByText('2 + 2').waitFor();
    else await stranger.frameLocator('iframe').getByText('origin null').waitFor();
    await screenshot(stranger, `share-${item.kind}`);
  }
  const { name, bytes } = await downloaded(stranger, () => button(stranger, 'Download').click());
  expect([name, bytes.toString()]).toEqual(['page.html', report]);
  expect(refused).toEqual([]);

  await page.goto('/workspaces');
  await button(page.getByRole('listitem').filter({ hasText: 'page.html' }), 'Revoke').click();
  await titlesIn(page, 'Links').toEqual(['shown.ipynb', 'Report', 'Report']);
  await stranger.reload();
  await heading(stranger, 'This link no longer works').waitFor();
});

test('signing out leaves nothing in the address, the history, the title or the storage', async () => {
  const { workspaceId } = await newWorkspace(ann);
  await createPad(ann, workspaceId, 'Layoffs', 'Layoffs in May');
  const page = await open('/?q=layoffs', 'ann');
  await heading(page, 'Results').waitFor();
  await section(page, 'Home');
  await link(page, 'Layoffs').click();
  await cell(page, 1).waitFor();
  // A load of its own, so that going back crosses from one document to another.
  await page.goto(`/pads?workspace=${workspaceId}`);
  await link(page, 'Layoffs').click();
  await button(page, 'Edit cell 1').click();
  await page.getByRole('textbox').fill('Layoffs in June');
  await page.evaluate(() => localStorage.setItem('scratchwork:draft:["ann","scene"]:1', '"Layoffs"'));
  await choose(page, 'Signed in as ann', 'Sign out');
  await confirm(page, 'Sign out');

  const expectNoTrace = async (title) => {
    await heading(page, title).waitFor();
    await expect.poll(() => page.url(), PATIENCE).toBe(`${stack.url}/`);
    const traces =
      'JSON.stringify([document.title, document.body.innerText, history.state, localStorage, sessionStorage])';
    expect(await page.evaluate(traces)).not.toMatch(
      new RegExp(`layoffs|Studio|\\bann\\b|${workspaceId}`, 'i'),
    );
  };
  await expectNoTrace('Sign in');
  expect(await asksBeforeLeaving(page)).toBe(false);
  await page.goBack();
  await expectNoTrace('Sign in');
  await signIn(page, 'token-out');
  await expectNoTrace('Nothing here yet');
  for (let entries = 0; entries < 3; entries++) {
    await page.goBack();
    await expectNoTrace('Nothing here yet');
  }
});

test("the company's sign-in keeps the address asked for, and its people are shown by name", async () => {
  const page = await open('');
  const session = { authenticated: false, authRequired: true, signInUrl: '/api/session/start' };
  await page.route('**/api/session', (route) => route.fulfill({ json: session }));
  await page.goto('/pads/a?workspace=w&sign_in_error=expired');
  await page.getByRole('alert').getByText('Signing in took too long').waitFor();
  expect(await link(page, 'Sign in with your company account').getAttribute('href')).toBe(
    `/api/session/start?next=${encodeURIComponent('/pads/a?workspace=w')}`,
  );
  await expectAccessible(page, 'sign-in-company');

  const { at } = await newWorkspace(ann);
  const dee = { id: 'oidc:77aa01', name: 'Dee Park' };
  for (const userId of [dee.id, 'oidc:88bb02']) await ann.post(`${at}/members`, { userId, invite: true });
  const admin = await open('', 'ann');
  await admin.route('**/api/people', (route) => route.fulfill({ json: { people: [dee] } }));
  await admin.goto(`${at}/activity`);
  await admin.getByText('ann added Dee Park').waitFor();
  await admin.getByText('ann added Someone (…bb02)').waitFor();
  await link(admin, 'Members').click();
  await admin.getByLabel('Role of Dee Park').waitFor();
  expect(await admin.locator('body').innerText()).not.toContain('oidc:');
});

test('a write whose reply is lost, after a double click, is made once', async () => {
  const page = await open('/workspaces', 'cat');
  await dropReplies(page, '**/api/workspaces', 2);
  await button(page, 'New workspace').click();
  await page.getByLabel('Name', { exact: true }).fill('Only one');
  await button(page, 'Create').dblclick();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  const { workspaces } = await restAs(stack, 'cat').get('/workspaces');
  expect(workspaces.filter(({ name }) => name === 'Only one')).toHaveLength(1);
});
