import { afterAll, beforeAll, expect, test } from 'vitest';
import { startNotebookStack } from '../notebooks/kit.ts';
import { newWorkspace, restAs, tokensFor } from '../workspaces/helpers.ts';
import { launchBrowser, openApp, PATIENCE, screenshot } from './browser.ts';
import { button, cell, choose, confirm, dropReplies, sourcesOf, upload } from './pages-kit.ts';

let stack;
let browser;
let agent;
beforeAll(async () => {
  [stack, browser] = await Promise.all([
    startNotebookStack([...tokensFor('ann', 'bob', 'vic'), '--rate-limit', '0']),
    launchBrowser(),
  ]);
  agent = await stack.connect({ token: 'token-ann' });
});
afterAll(() => Promise.all([browser?.close(), stack?.stop()]));

const open = (path) => openApp(browser, stack, { path, token: 'token-ann' });
const doubt = (page) => page.getByText('may or may not have gone through').first().waitFor();
const contentsOf = async (scratch_id) =>
  (await agent.call('scratch_read', { scratch_id })).scratchpad.cells.map(({ content }) => content);
const CELL_WRITES = /scratch_(append|edit|replace)_cell/;

const editor = (page) => page.getByRole('textbox', { name: /^Text of/ });

async function typeInPad(page, id, start, text) {
  await agent.call('scratch_create', { scratch_id: id, cells: [{ language: 'txt', content: 'old' }] });
  await page.goto(`/pads/${id}`);
  await button(page, start).click();
  await editor(page).fill(text);
}

test.each([
  ['Add a cell', ['old', 'new']],
  ['Edit cell 1', ['new']],
])('%s: a Save whose reply is lost needs no second try', async (start, expected) => {
  const [page, id] = [await open(''), `once${expected.length}`];
  await typeInPad(page, id, start, 'new');
  await dropReplies(page, CELL_WRITES, 1);
  await button(page, 'Save').dblclick();
  await button(page, 'Save').waitFor({ state: 'detached' });
  expect(await contentsOf(id)).toEqual(expected);
});

test.each([
  ['Add a cell', 'new', ['old', 'new']],
  ['Add a cell', 'newer', ['old', 'newer']],
  ['Edit cell 1', 'new', ['new']],
  ['Edit cell 1', 'newer', ['newer']],
])('%s: a Save that was left in doubt is made again with the text "%s"', async (start, text, expected) => {
  const [page, id] = [await open(''), `${text}${expected.length}`];
  await typeInPad(page, id, start, 'new');
  await dropReplies(page, CELL_WRITES);
  await button(page, 'Save').click();
  await doubt(page);
  await page.unroute(CELL_WRITES);
  await editor(page).fill(text);
  await button(page, 'Save').click();
  await editor(page).waitFor({ state: 'detached' });
  expect(await contentsOf(id)).toEqual(expected);
});

test('a dialog makes one pad, whether it is sent again as it was or with another title', async () => {
  const page = await open('/pads');
  const titles = async () =>
    (await agent.call('scratch_list')).scratchpads.flatMap(({ title }) => title ?? []).toSorted();
  const createInDoubt = async (title) => {
    await dropReplies(page, '**/scratch_create');
    await button(page, 'New pad').click();
    await page.getByRole('dialog').getByLabel('Title').fill(title);
    await button(page, 'Create').click();
    await doubt(page);
    await page.unroute('**/scratch_create');
  };
  await createInDoubt('First');
  await screenshot(page, 'write-in-doubt');
  await confirm(page, 'Create');
  expect(await titles()).toEqual(['First']);

  await page.goto('/pads');
  await createInDoubt('Second');
  await page.getByRole('dialog').getByLabel('Title').fill('Third');
  await button(page, 'Create').click();
  await page.getByText(/^An earlier attempt went through after all/).waitFor();
  await screenshot(page, 'write-went-through');
  expect(await titles()).toEqual(['First', 'Second']);
  await confirm(page, 'Create');
  expect(await titles()).toEqual(['First', 'Second', 'Third']);
});

test('a token whose reply was lost is the one that is shown', async () => {
  const ann = restAs(stack, 'ann');
  const at = `/workspaces/${(await newWorkspace(ann)).scene.workspaceId}`;
  const page = await open(`${at}/tokens`);
  await dropReplies(page, '**/context-token', 1);
  await button(page, 'Create token').dblclick();
  await page.getByRole('region', { name: 'Your new token' }).waitFor();
  expect((await ann.get(`${at}/context-token`)).tokens).toHaveLength(1);
});

test('a notebook takes each click once, and a deliberate repeat again', async () => {
  const path = 'repeats.ipynb';
  const code = "print('x', end='', file=open('runs.txt', 'a'), flush=True)";
  const cells = [{ cell_type: 'code', source: code, metadata: {}, execution_count: null, outputs: [] }];
  const page = await open('/notebooks');
  await dropReplies(page, `**/api/files/${path}*`, 1);
  await upload(page, 'Upload', path, JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata: {}, cells }));
  await page.getByText('Uploaded 1 file').waitFor();
  expect((await restAs(stack, 'ann').get(`/versions?kind=notebook&id=${path}`)).versions).toEqual([]);

  await page.goto(`/notebooks/view?path=${path}`);
  await dropReplies(page, '**/update_notebook', 1);
  await button(page, 'Add code').dblclick();
  await cell(page, 2).waitFor();
  await button(page, 'Add text').click();
  await cell(page, 3).waitFor();
  await button(page, 'Add text').click();
  await sourcesOf(agent, path).toEqual([code, '', '', '']);

  await dropReplies(page, '**/execute_cell', 1);
  const runs = async () =>
    (await agent.call('manage_async_job', { action: 'list' })).jobs.map(({ status }) => status);
  await button(page, 'Run cell 1').dblclick();
  await expect.poll(runs, PATIENCE).toEqual(['SUCCEEDED']);
  await button(page, 'Run cell 1').click();
  await expect.poll(runs, PATIENCE).toEqual(['SUCCEEDED', 'SUCCEEDED']);
  expect((await agent.call('read_data_file', { path: 'runs.txt' })).content).toBe('xx');
});

test('a delete whose reply is lost is reported as done, and a missing pad in plain words', async () => {
  await agent.call('scratch_create', { scratch_id: 'doomed', metadata: { title: 'Doomed' } });
  const page = await open('/pads');
  await dropReplies(page, '**/scratch_delete', 1);
  await choose(page, 'Actions for Doomed', 'Delete');
  await page.getByText('Moved “Doomed” to the trash').waitFor();

  await agent.call('scratch_create', { scratch_id: 'gone', metadata: { title: 'Gone' } });
  await page.reload();
  await button(page, 'Actions for Gone').click();
  await agent.call('scratch_delete', { scratch_id: 'gone' });
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await page.getByText('There is no pad "gone".', { exact: true }).waitFor();
});
