import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { restAs, tokensFor } from '../workspaces/helpers.ts';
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

const editor = (page) => page.getByRole('textbox', { name: /^Text of/ });
const checks = (page) => page.getByRole('status', { name: 'Checks' });
const change = (page, text) =>
  page.getByRole('list', { name: 'Changes' }).getByRole('listitem').filter({ hasText: text });

async function restore(entry) {
  await button(entry, 'Restore…').click();
  await button(entry, 'Restore').click();
}

async function type(page, number, text) {
  await button(page, `Edit cell ${number}`).click();
  await editor(page).fill(text);
}

test('a person makes a pad, writes in it, exports, imports and deletes it', async () => {
  const page = await openApp(browser, stack, { path: '/pads', token: 'token-new' });
  await heading(page, 'No pads yet').waitFor();
  await expectAccessible(page, 'pads-empty');
  await button(page, 'New pad').click();
  await page.getByLabel('Title').fill('Plan');
  await page.getByLabel('Tags').fill('q3');
  await page.keyboard.press('Enter');
  await page.keyboard.type('ideas');
  await confirm(page, 'Create');
  await button(page, 'Add a cell').click();
  await focused(page).toBe('Text of the new cell');
  await page.keyboard.type('# First step');
  await page.keyboard.press('Control+Enter');
  await heading(page, 'First step').waitFor();
  await link(page, 'ideas').waitFor();
  await choose(page, 'Actions for Plan', 'Add a cell');
  await focused(page).toBe('Text of the new cell');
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
  await link(page, 'Pads').first().click();
  await upload(page, 'Import', 'Call notes.md', 'No heading here.');
  await heading(page, 'Call notes').waitFor();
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
  await page.getByLabel('Order').selectOption('By title');
  await link(page, 'a&b %20').click();
  await link(page, 'All pads').click();
  await titlesIn(page, 'Pads').toEqual(['c', 'New', 'Old']);
  await page.goto('/pads?since=2999-01-01');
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
  await page.getByLabel('Search pads').waitFor();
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
  await restore(change(page, 'b: 2'));
  await expect.poll(() => contentsOf('edited'), PATIENCE).toEqual([before[0].content, 'retries: 1']);
});

test('unsaved text is guarded from other pages too, and outlasts signing in again, but not another person’s doing so', async () => {
  const page = await openPad('drafted', [{ language: 'txt', content: 'old' }]);
  await type(page, 1, 'typed');
  await link(page, 'Pads').first().click();
  await page.getByLabel('Search pads').waitFor();
  expect(await asksBeforeLeaving(page)).toBe(true);

  await page.context().clearCookies();
  await page.goBack();
  await signIn(page, 'token-ann');
  await button(page, 'Save').click();
  await cell(page, 1).getByText('typed').waitFor();
  expect(await asksBeforeLeaving(page)).toBe(false);

  await type(page, 1, 'private');
  await page.context().clearCookies();
  await page.keyboard.press('Control+Enter');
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
  await page.getByLabel('Search pads').waitFor();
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
  await page.getByText('This cell was changed by ann via scratchwork-tests while you were editing').waitFor();
  await page.keyboard.press('Control+Enter');
  await page.getByText('Not saved: this cell was changed').waitFor();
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
  await page.keyboard.press('Control+Enter');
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
  await entry.locator('del', { hasText: 'title: Beds' }).waitFor();
  await button(entry, 'Earlier version').click();
  expect(await entry.locator('pre').textContent()).toContain('order: 812345678901234567');
  await expectAccessibleEverywhere(page, 'pad-history-whole');
  await restore(entry);
  await heading(page, 'Beds').waitFor();

  // In a long history, a refusal at the top would be out of sight.
  await button(page, 'History').click();
  await page.route('**/scratch_restore', (route) => route.abort());
  const edited = page.getByRole('listitem').filter({ hasText: 'Cell 1 was edited' });
  await restore(edited);
  await edited.getByRole('alert').waitFor();
});

test('a long cell is cut for show, and edited whole', async () => {
  const content = `${`${'log '.repeat(30)}\n`.repeat(300)}The end`;
  const page = await openPad('long', [{ language: 'txt', content }]);
  await button(page, 'Edit cell 1').click();
  await focused(page).toBe('Text of cell 1');
  await page.keyboard.type('.');
  await page.keyboard.press('Control+Enter');
  await expect.poll(() => contentsOf('long'), PATIENCE).toEqual([`${content}.`]);
  await button(page, 'Show the whole cell (301 lines)').click();
  await page.getByText('The end').waitFor();
});

test('a cell is given a language and a schema, with errors marked while typing', async () => {
  const cells = [{ language: 'py', content: 'retries: many\ndef broken(:' }];
  const page = await openPad('typed', cells, { schemas: { job: SCHEMA } });
  await cell(page, 1).locator('.mark.danger').first().waitFor();
  // The errors that are known stay, however long a new check takes.
  await page.route('**/check', () => {}, { times: 1 });
  await button(page, 'Edit cell 1').click();
  await page.locator('.cm-line:nth-child(2) .cm-lintRange-error').first().waitFor();

  await editor(page).fill('retries: many');
  await page.keyboard.press('Escape');
  await page.keyboard.type('y');
  const schema = page.getByLabel('Schema', { exact: true });
  await schema.selectOption('job');
  await checks(page).getByText('integer').waitFor();
  expect(await page.locator('.cm-lintRange-error').allTextContents()).toEqual(['retries: many']);
  await schema.selectOption('By reference');
  await page.getByLabel('Reference').fill('scratchpad://schemas/jbo');
  await checks(page).getByText('jbo').waitFor();
  await agent.call('scratch_create', {
    scratch_id: 'rules',
    metadata: { schemas: { list: { type: 'array' } } },
  });
  await page.getByLabel('Reference').fill('scratchpad://pads/rules/schemas/list');
  await checks(page).getByText('array').waitFor();
  await schema.selectOption('Written here');
  const inline = page.getByRole('textbox', { name: "The cell's schema" });
  await inline.fill('{"type": "thing"}');
  await page.getByText('not a valid JSON Schema').waitFor();
  await inline.fill('{"required": ["name"]}');
  await checks(page).getByText('name').waitFor();
  await expectAccessibleEverywhere(page, 'pad-editor');
  await editor(page).fill('name: x');
  await page.getByText('Fits its schema').waitFor();
  await button(page, 'Save').click();
  await cell(page, 1).waitFor();
  expect(await cellsOf('typed')).toMatchObject([
    { language: 'yaml', content: 'name: x', json_schema: { required: ['name'] } },
  ]);

  // Changes to different fields of a cell are both kept.
  await button(page, 'Edit cell 1').click();
  await schema.selectOption('job');
  await agent.call('scratch_edit_cell', { scratch_id: 'typed', index: 0, old_string: 'x', new_string: 'y' });
  await button(page, 'Save').click();
  await cell(page, 1).waitFor();
  expect(await cellsOf('typed')).toMatchObject([
    { content: 'name: y', json_schema: 'scratchpad://schemas/job' },
  ]);
});

test('cells are inserted and moved while an agent writes, and history tells the changes apart', async () => {
  const scratch_id = 'arranged';
  const txt = (content) => ({ language: 'txt', content, tags: ['kept'] });
  const long = `${'The same opening words. '.repeat(5)}\nLimit is 1`;
  const page = await openPad(scratch_id, [txt('a'), txt('b'), { ...txt(long), cell_id: 'long' }]);
  const order = () =>
    expect.poll(async () => (await contentsOf(scratch_id)).map(([first]) => first).join(''), PATIENCE);
  await choose(page, 'More for cell 1', 'Insert a cell below');
  await editor(page).fill('new');
  await agent.call('scratch_append_cell', { scratch_id, cell: txt('zero'), index: 0 });
  await dropReplies(page, '**/scratch_append_cell');
  await button(page, 'Save').click();
  await page.getByRole('alert').waitFor();
  await editor(page).fill('newer');
  await button(page, 'Save').click();
  await cell(page, 3).getByText('newer').waitFor();
  await order().toBe('zanbT');
  await cell(page, 1).getByText('Changed by ann via scratchwork-tests').waitFor();
  await page.getByText('This pad was changed just now by ann via scratchwork-tests.').waitFor();
  await expectAccessibleEverywhere(page, 'pad-news');
  await button(page, 'Dismiss').click();

  await choose(page, 'More for cell 2', 'Move up');
  await cell(page, 2).getByText('zero').waitFor();
  await focused(page).toBe('cell 1');
  await choose(page, 'More for cell 1', 'Move to…');
  await answer(page, { 'New place': '4' }, 'Move');
  await order().toBe('znbaT');
  await focused(page).toBe('cell 4');
  expect((await cellsOf(scratch_id))[3].tags).toEqual(['kept']);
  expect(await button(page, 'Dismiss').count()).toBe(0);

  for (const limit of [1, 2, 3]) {
    const edit = { old_string: `is ${limit}`, new_string: `is ${limit + 1}` };
    await agent.call('scratch_edit_cell', { scratch_id, cell_id: 'long', ...edit });
  }
  await button(page, 'History').click();
  const edits = change(page, 'Cell 5 was edited by ann via scratchwork-tests');
  await expect.poll(() => edits.locator('ins b').allTextContents(), PATIENCE).toEqual(['4', '3', '2']);
  await change(page, 'Cell 4 was moved by ann in the web app').first().waitFor();
  await button(edits.last(), 'Restore…').click();
  const preview = page.getByRole('region', { name: 'What restoring changes' });
  expect(await preview.locator('del, ins').allTextContents()).toEqual(['Limit is 4', 'Limit is 1']);
  await expectAccessibleEverywhere(page, 'pad-restore');
  await button(preview, 'Restore').click();
  await cell(page, 5).getByText('Limit is 1').waitFor();
});

test('saving the details keeps a tag with a comma, and what an agent adds meanwhile', async () => {
  const scratch_id = 'tagged';
  const page = await openPad(scratch_id, [], { tags: ['Smith, John', 'old'] });
  await button(page, 'Details').click();
  await button(page, 'Remove the tag old').click();
  await page.keyboard.type('Doe, Jane');
  await expectAccessible(page, 'pad-details');
  const metadata = { title: 'By the agent', owner: 'sam', tags: ['Smith, John', 'old', 'urgent'] };
  await page.route('**/scratch_update', (route) =>
    agent.call('scratch_update', { scratch_id, metadata }).then(() => route.continue()),
  );
  await confirm(page, 'Save');
  expect((await agent.call('scratch_read', { scratch_id })).scratchpad.metadata).toMatchObject({
    ...metadata,
    tags: ['Smith, John', 'urgent', 'Doe, Jane'],
  });
});

test('a hit opens at its marked line, Back keeps the search, and a failure is no "Nothing found"', async () => {
  const filler = (count) => `${'Filler words. '.repeat(3)}\n`.repeat(count);
  const markdown = [
    filler(800),
    'Some **quince',
    'and quince** jam',
    '',
    '- one',
    '- quince pie',
    '',
    '| a | b |',
    '|-|-|',
    '| quince | 2 |',
    '',
    '```md',
    '# x',
    'a *quince*',
    '```',
    filler(50),
  ];
  const cells = [
    { language: 'md', content: markdown.join('\n') },
    { language: 'txt', content: `${filler(1500)}quince (raw)\n${filler(50)}` },
  ];
  await agent.call('scratch_create', {
    scratch_id: 'fruit',
    cells,
    metadata: { title: 'Fruit', namespace: 'food' },
  });
  const page = await openApp(browser, stack, { path: '/pads', token: 'token-ann' });
  await page.getByLabel('Search pads').fill('quince');
  await button(page, 'Search for the exact text').click();
  await link(page, 'food 1').click();
  await heading(page, '6 matching lines').waitFor();
  await expectAccessibleEverywhere(page, 'pads-search');
  const lines = ['Some quince', 'and quince jam', 'quince pie', 'quince2', 'a *quince*', 'quince (raw)'];
  for (const [place, text] of lines.entries()) {
    await link(page, 'Fruit').nth(place).click();
    const found = page.locator('.found');
    await expect.poll(async () => (await found.allTextContents()).join(''), PATIENCE).toBe(text);
    const distanceFromMiddle = async () => Math.abs((await found.first().boundingBox()).y - 400);
    await expect.poll(distanceFromMiddle, PATIENCE).toBeLessThan(100);
    await screenshot(page, `pad-hit-${place}`);
    await page.goBack();
  }
  expect(await page.getByLabel('Search pads').inputValue()).toBe('quince');
  expect(await link(page, 'food 1').getAttribute('aria-current')).toBe('true');

  await page.getByLabel('Kind of search').selectOption('Regular expression');
  await page.getByLabel('Search pads').fill('quince (');
  await heading(page, "The pads' text could not be searched").waitFor();
  await page.getByLabel('Search pads').fill('^quince \\(');
  await heading(page, '1 matching line').waitFor();
  await page.getByLabel('Search pads').fill('medlar');
  await heading(page, 'Nothing found').waitFor();
  // This server has its search by words switched off.
  await page.goto('/?q=quince');
  await heading(page, 'Not everything could be searched').waitFor();
  await screenshot(page, 'home-search-failed');
});

test('of 1,000 pads and of 1,000 cells few are drawn, yet each can be reached', async () => {
  const hoarder = await stack.connect({ token: 'token-hoarder' });
  // A thousand calls cost less without MCP around them.
  const rest = restAs(stack, 'hoarder');
  const create = (scratch_id, cells = []) => rest.post('/tools/scratch_create', { scratch_id, cells });
  await create('eldest', [{ language: 'txt', content: 'old' }]);
  const editing = await openApp(browser, stack, { path: '/pads/eldest', token: 'token-hoarder' });
  await type(editing, 1, 'typed');
  // A pad that a page is following is in use, and would not be evicted.
  await editing.route('**/scratch_read', (route) => route.abort());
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
  await page.getByLabel('Search pads').fill('pad-123');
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

  await editing.unrouteAll();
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
