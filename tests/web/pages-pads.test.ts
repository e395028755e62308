import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { restAs, tokensFor } from '../workspaces/helpers.ts';
import { expectAccessible, launchBrowser, openApp, PATIENCE } from './browser.ts';
import {
  asksBeforeLeaving,
  button,
  cell,
  choose,
  confirm,
  downloaded,
  expectAccessibleEverywhere,
  expectHarmless,
  focused,
  heading,
  link,
  PLANTED_HTML,
  signIn,
  titlesIn,
  upload,
} from './pages-kit.ts';

const SCHEMA = { type: 'object', properties: { retries: { type: 'integer' } } };

let stack;
let browser;
let agent;
beforeAll(async () => {
  const limits = ['--max-scratchpads', '1000', '--rate-limit', '0', '--enable-semantic-search', 'false'];
  [stack, browser] = await Promise.all([
    startStack({ flags: [...tokensFor('ann', 'new', 'lister', 'hoarder', 'other'), ...limits] }),
    launchBrowser(),
  ]);
  agent = await stack.connect({ token: 'token-ann' });
});
afterAll(() => Promise.all([browser?.close(), stack?.stop()]));

async function openPad(scratch_id, cells, metadata = {}) {
  await agent.call('scratch_create', { scratch_id, cells, metadata });
  return openApp(browser, stack, { path: `/pads/${scratch_id}`, token: 'token-ann' });
}
const cellsOf = async (scratch_id) => (await agent.call('scratch_read', { scratch_id })).scratchpad.cells;
const contentsOf = async (scratch_id) => (await cellsOf(scratch_id)).map(({ content }) => content);

async function type(page, number, text) {
  await button(page, `Edit cell ${number}`).click();
  await page.getByRole('textbox').fill(text);
}

test('a person makes a pad, writes in it, exports, imports and deletes it', async () => {
  const page = await openApp(browser, stack, { path: '/pads', token: 'token-new' });
  await heading(page, 'No pads yet').waitFor();
  await expectAccessible(page, 'pads-empty');
  await button(page, 'New pad').click();
  await page.getByLabel('Title').fill('Plan');
  await page.getByLabel('Tags').fill('q3, ideas,');
  await confirm(page, 'Create');
  await button(page, 'Add a cell').click();
  await page.keyboard.type('# First step');
  await page.keyboard.press('Control+Enter');
  await heading(page, 'First step').waitFor();
  await link(page, 'ideas').waitFor();
  await choose(page, 'Actions for Plan', 'Add a cell');
  await page.keyboard.type('## Second step', { delay: 20 });
  await page.keyboard.press('Control+Enter');
  await heading(cell(page, 2), 'Second step').waitFor();

  const { name, bytes } = await downloaded(page, () => choose(page, 'Actions for Plan', 'Markdown'));
  expect(name).toBe('Plan.md');
  await choose(page, 'Actions for Plan', 'Delete');
  await heading(page, 'No pads yet').waitFor();
  await upload(page, 'Import', 'other.md', bytes);
  await heading(page, 'Plan').waitFor();
  await heading(page, 'First step').waitFor();
});

test('pads are listed newest first, by namespace and by tag', async () => {
  const lister = await stack.connect({ token: 'token-lister' });
  const cells = [{ language: 'txt', content: 'x', tags: ['a&b %20'] }];
  await lister.call('scratch_create', {
    scratch_id: 'a',
    metadata: { title: 'Old', namespace: 'one' },
    cells,
  });
  await lister.call('scratch_create', { scratch_id: 'c', metadata: { namespace: 'two', tags: ['draft'] } });
  await lister.call('scratch_create', { scratch_id: 'b', metadata: { title: 'New', namespace: 'one' } });
  const page = await openApp(browser, stack, { path: '/pads', token: 'token-lister' });
  await titlesIn(page, 'Pads').toEqual(['New', 'c', 'Old']);
  await expectAccessibleEverywhere(page, 'pads');
  await link(page, 'one 2').click();
  await titlesIn(page, 'Pads').toEqual(['New', 'Old']);
  await link(page, 'a&b %20').click();
  await titlesIn(page, 'Pads').toEqual(['Old']);
  await page.getByLabel('Filter pads').fill('new');
  await heading(page, 'No pad matches').waitFor();
});

test('Markdown is rendered, code is highlighted, and a fault is marked at its line', async () => {
  const page = await openPad(
    'shown',
    [
      {
        language: 'md',
        content:
          '### Deep\n\n| a | b |\n|--|--:|\n| 1 | 2 |\n\n- [x] `main.py` or main.py\n\n```js\nlet a\n```',
      },
      { language: 'py', content: '"""two\nlines"""\ndef broken(:\n    pass\n', tags: ['wip'] },
      { language: 'yaml', content: 'name: x\nretries: many', json_schema: 'scratchpad://schemas/job' },
      { language: 'json', content: '{"retries": 3}', json_schema: SCHEMA },
      { language: 'json', content: '{}', json_schema: 'scratchpad://schemas/jbo' },
    ],
    { title: 'Shown', description: 'All kinds of cell.', schemas: { job: SCHEMA } },
  );
  await cell(page, 2).locator('[data-line="3"] .mark.danger').first().waitFor();
  expect(await cell(page, 3).locator('[data-line="2"] .mark').textContent()).toContain('integer');
  await cell(page, 4).getByText('Fits its schema').waitFor();
  await cell(page, 5).getByText('Not checked').waitFor();
  expect(await cell(page, 2).locator('.hljs-string').allTextContents()).toEqual(['"""two', 'lines"""']);
  expect(await cell(page, 1).locator('td, .hljs-keyword, a').allTextContents()).toEqual(['1', '2', 'let']);
  await expectAccessibleEverywhere(page, 'pad');

  await agent.call('scratch_append_cell', {
    scratch_id: 'shown',
    cell: { language: 'md', content: '# Live' },
  });
  await heading(page, 'Live').waitFor();
});

test('planted markup stays text, and no image is fetched', async () => {
  const title = '<script>window.planted=1</script>';
  const markdown = `![chart](http://planted.invalid/g.png) ![own](/api/session) [x](javascript:alert(1)) List<String>`;
  const page = await openPad(
    'planted',
    [
      { language: 'md', content: `${PLANTED_HTML}\n\n${markdown}` },
      { language: 'html', content: PLANTED_HTML, tags: [title], metadata: { description: title } },
    ],
    { title, description: PLANTED_HTML, tags: [title] },
  );
  await heading(page, title).waitFor();
  expect(await cell(page, 1).textContent()).toContain(title);
  expect(await cell(page, 1).textContent()).toContain('List<String>');
  expect(await link(page, 'chart (not loaded)').getAttribute('href')).toBe('http://planted.invalid/g.png');
  expect(await page.locator('main img').count()).toBe(0);
  await expectHarmless(page);
  await expectAccessibleEverywhere(page, 'pad-planted');
});

test("an edit keeps the cell's other fields and line ends, and history brings the old text back", async () => {
  const fields = { language: 'yaml', validate: true, json_schema: SCHEMA, tags: ['t'], metadata: { own: 1 } };
  const page = await openPad('edited', [
    { ...fields, content: 'a: 1\r\nb: 2\r\n' },
    { ...fields, content: '' },
  ]);
  const before = await cellsOf('edited');
  await type(page, 1, 'a: 1\nb: $&\n');
  await button(page, 'Save').click();
  await type(page, 2, 'retries: 1');
  await link(page, 'Pads').first().click();
  await page.getByLabel('Filter pads').waitFor();
  await page.goBack();
  await button(page, 'Save').click();
  await cell(page, 2).getByText('Fits its schema').waitFor();
  expect(await cellsOf('edited')).toEqual([
    { ...before[0], content: 'a: 1\r\nb: $&\r\n', revision: 2, via: 'web' },
    { ...before[1], content: 'retries: 1', revision: 3, via: 'web' },
  ]);

  await choose(page, 'More for cell 1', 'Delete');
  await confirm(page, 'Delete');
  await cell(page, 2).waitFor({ state: 'detached' });
  await button(page, 'History').click();
  await page.getByText('A cell was deleted by ann in the web app').waitFor();
  await expectAccessible(page, 'pad-history');
  await button(page.getByRole('listitem').filter({ hasText: 'b: 2' }), 'Restore').click();
  await expect.poll(() => contentsOf('edited'), PATIENCE).toEqual([before[0].content, 'retries: 1']);
});

test('unsaved text is guarded from other pages too, and outlasts signing in again, but not another person’s doing so', async () => {
  const page = await openPad('drafted', [{ language: 'txt', content: 'old' }]);
  await type(page, 1, 'typed');
  await link(page, 'Pads').first().click();
  await page.getByLabel('Filter pads').waitFor();
  expect(await asksBeforeLeaving(page)).toBe(true);

  await page.context().clearCookies();
  await page.goBack();
  await signIn(page, 'token-ann');
  await button(page, 'Save').click();
  await cell(page, 1).getByText('typed').waitFor();
  expect(await asksBeforeLeaving(page)).toBe(false);

  await type(page, 1, 'private');
  await page.context().clearCookies();
  await button(page, 'Save').click();
  await signIn(page, 'token-other');
  await heading(page, 'Recent work').waitFor();
  expect(page.url()).toBe(`${stack.url}/`);
  expect(await asksBeforeLeaving(page)).toBe(false);
  expect(await page.evaluate('JSON.stringify([localStorage, sessionStorage])')).not.toMatch(/drafted|ann/);
});

test('unsaved text can be copied after its pad has gone', async () => {
  const page = await openPad('doomed', [{ language: 'txt', content: 'old' }]);
  await type(page, 1, 'typed');
  await link(page, 'Pads').first().click();
  await page.getByLabel('Filter pads').waitFor();
  await agent.call('scratch_delete', { scratch_id: 'doomed' });
  // Signing in again empties the page's cache, as some minutes elsewhere would.
  await page.context().clearCookies();
  await page.goBack();
  await signIn(page, 'token-ann');
  await page.getByRole('region', { name: 'Your unsaved text' }).getByText('typed').waitFor();
  await expectAccessible(page, 'pad-gone');
  await button(page, 'Discard').click();
  await expect.poll(() => asksBeforeLeaving(page), PATIENCE).toBe(false);
});

test('a change of user in another tab leaves nothing of the first on show', async () => {
  const page = await openPad('own', [], { title: 'Salaries' });
  await heading(page, 'Salaries').waitFor();
  const second = await page.context().newPage();
  await second.goto('/pads');
  await choose(second, 'Signed in as ann', 'Sign out');
  await page.getByLabel('Token').waitFor();
  await signIn(second, 'token-other');
  await heading(page, 'Nothing here yet').waitFor();
  expect(page.url()).toBe(`${stack.url}/`);
});

test("an agent's change made meanwhile is never overwritten unasked", async () => {
  const scratch_id = 'raced';
  const page = await openPad(scratch_id, [{ language: 'txt', content: 'one', cell_id: 'c' }]);
  const write = (content) =>
    agent.call('scratch_replace_cell', { scratch_id, cell_id: 'c', cell: { language: 'txt', content } });
  await type(page, 1, 'mine');
  await write('one, two');
  await button(page, 'Save').click();
  await page.getByText('one, two').waitFor();
  await expectAccessibleEverywhere(page, 'pad-conflict');
  expect(await contentsOf(scratch_id)).toEqual(['one, two']);

  // This time the agent gets in between the page's last look and its write.
  await page.route('**/scratch_edit_cell', (route) => write('three').then(() => route.continue()), {
    times: 1,
  });
  await button(page, 'Replace it with mine').click();
  await page.getByText('three').waitFor();
  await button(page, 'Replace it with mine').click();
  await cell(page, 1).getByText('mine').waitFor();

  await type(page, 1, 'rescued');
  // The agent in its turn has not seen what the person saved.
  expect(await agent.fail('scratch_delete_cell', { scratch_id, cell_id: 'c' })).toMatchObject({
    code: 'CONFLICT',
    details: { updated_by: 'ann', via: 'web', diff: expect.stringContaining('-three\n+mine') },
  });
  await agent.call('scratch_delete_cell', { scratch_id, cell_id: 'c' });
  await button(page, 'Save').click();
  await button(page, 'Save mine as a new cell').click();
  await expect.poll(() => contentsOf(scratch_id), PATIENCE).toEqual(['rescued']);
});

test('a cell that has just changed is not deleted, and cleared details come back from history', async () => {
  const scratch_id = 'guarded';
  const metadata = '{"title": "Beds", "description": "Raised.", "order": 812345678901234567}';
  const page = await openPad(scratch_id, [{ language: 'txt', content: 'one' }], metadata);
  await choose(page, 'More for cell 1', 'Delete');
  await agent.call('scratch_edit_cell', { scratch_id, index: 0, old_string: 'one', new_string: 'two' });
  await confirm(page, 'Delete');
  await page.getByText('Not deleted: this cell has just been changed by ann').waitFor();
  await cell(page, 1).getByText('two').waitFor();

  await button(page, 'Details').click();
  await page.getByLabel('Title').fill('');
  await confirm(page, 'Save');
  await heading(page, scratch_id).waitFor();
  await button(page, 'History').click();
  const entry = page.getByRole('listitem').filter({ hasText: 'The details were updated' });
  await button(entry, 'View').click();
  await entry.getByText('"description": "Raised."').waitFor();
  expect(await entry.textContent()).toContain('"order": 812345678901234567');
  await expectAccessibleEverywhere(page, 'pad-history-whole');
  await button(entry, 'Restore').click();
  await heading(page, 'Beds').waitFor();

  // In a long history, a refusal at the top would be out of sight.
  await button(page, 'History').click();
  await page.route('**/scratch_restore', (route) => route.abort());
  const edited = page.getByRole('listitem').filter({ hasText: 'Cell 1 was edited' });
  await button(edited, 'Restore').click();
  await edited.getByRole('alert').waitFor();
});

test('a long cell is cut for show, and edited whole', async () => {
  const content = `${`${'log '.repeat(30)}\n`.repeat(300)}The end`;
  const page = await openPad('long', [{ language: 'txt', content }]);
  await button(page, 'Edit cell 1').click();
  expect(await page.getByRole('textbox').inputValue()).toBe(content);
  await page.keyboard.press('Escape');
  await button(page, 'Show the whole cell (301 lines)').click();
  await page.getByText('The end').waitFor();
});

test('of 1,000 pads and of 1,000 cells few are drawn, yet each can be reached', async () => {
  const hoarder = await stack.connect({ token: 'token-hoarder' });
  // A thousand calls cost less without MCP around them.
  const rest = restAs(stack, 'hoarder');
  const create = (scratch_id, cells = []) => rest.post('/tools/scratch_create', { scratch_id, cells });
  await create('eldest', [{ language: 'txt', content: 'old' }]);
  const editing = await openApp(browser, stack, { path: '/pads/eldest', token: 'token-hoarder' });
  await type(editing, 1, 'typed');
  await create('elder');
  for (let batch = 0; batch < 27; batch++)
    await Promise.all(Array.from({ length: 37 }, (_, place) => create(`pad-${batch * 37 + place}`)));
  const cells = Array.from({ length: 1000 }, (_, n) =>
    n % 2
      ? { language: 'py', content: `total = ${n}` }
      : { language: 'md', content: `## Step ${n}\nSome *words*.` },
  );
  await create('big', cells);

  const page = await openApp(browser, stack, { path: '/pads', token: 'token-hoarder' });
  await button(page, '950 more').scrollIntoViewIfNeeded();
  await titlesIn(page, 'Pads').toHaveLength(100);
  await page.getByLabel('Filter pads').fill('pad-123');
  await titlesIn(page, 'Pads').toEqual(['pad-123']);

  await page.goto('/pads/big');
  await cell(page, 1).waitFor();
  expect(await page.locator('article').count()).toBe(40);
  await page.locator('nav a', { hasText: 'Step 998' }).click();
  await focused(page).toBe('cell 999');

  await page.goto('/pads');
  await button(page, 'Evicted').click();
  await button(
    page.getByRole('listitem').filter({ has: page.getByText('elder', { exact: true }) }),
    'Restore',
  ).click();
  await heading(page, 'elder').waitFor();

  await button(editing, 'Save').click();
  await editing.getByText('Not saved: restore this pad first.').waitFor();
  await button(editing, 'Restore').click();
  await heading(editing, 'This pad was evicted').waitFor({ state: 'detached' });
  await button(editing, 'Save').click();
  await cell(editing, 1).getByText('typed').waitFor();

  const [{ scratch_id }, spare] = (await hoarder.call('scratch_history')).evicted;
  await hoarder.call('scratch_delete', { scratch_id: spare.scratch_id });
  await page.goto(`/pads/${scratch_id}`);
  await heading(page, 'This pad was evicted').waitFor();
  await button(page, 'Restore').click();
  await button(page, 'Add a cell').waitFor();
  await page.goto('/pads');
  await button(page, 'Evicted').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await page.getByText('It goes to the trash').waitFor();
  await button(page.getByRole('dialog'), 'Delete').click();
  await page.getByText('There are none').waitFor();
});
