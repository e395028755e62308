import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  createNotebook,
  readText,
  startKernel,
  startNotebookStack,
  touch,
  waitForFile,
} from '../notebooks/kit.ts';
import { expectAccessible, launchBrowser, openApp, PATIENCE, screenshot } from './browser.ts';
import {
  button,
  cell,
  choose,
  confirm,
  downloaded,
  expectAccessibleEverywhere,
  expectHarmless,
  heading,
  link,
  PLANTED_HTML,
  titlesIn,
  upload,
} from './pages-kit.ts';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const folder = mkdtempSync(join(tmpdir(), 'scratchwork-tokens-'));
let stack;
let browser;
let agent;
beforeAll(async () => {
  const file = join(folder, 'tokens.json');
  writeFileSync(
    file,
    JSON.stringify({ tokens: { ann: 'token-ann', bob: 'token-bob' }, tenants: { bob: 'ann' } }),
  );
  [stack, browser] = await Promise.all([
    startNotebookStack(['--auth-token-file', file, '--rate-limit', '0']),
    launchBrowser(),
  ]);
  agent = await stack.connect({ token: 'token-ann' });
});
afterAll(async () => {
  await Promise.all([browser?.close(), stack?.stop()]);
  rmSync(folder, { recursive: true });
});

const openPage = (path) => openApp(browser, stack, { path, token: 'token-ann' });
const notebookOf = (cells) => JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata: {}, cells });
const showing = (...outputs) => ({
  cell_type: 'code',
  source: 'show()',
  metadata: {},
  execution_count: 1,
  outputs,
});
const display = (data) => ({ output_type: 'display_data', metadata: {}, data });
const imagesLoaded = (page) =>
  expect.poll(
    () => page.locator('main img').evaluateAll((all) => all.map((one) => one.naturalWidth > 0)),
    PATIENCE,
  );

test('files go up and come down unchanged, and none is replaced unasked', async () => {
  const page = await openPage('/notebooks');
  await heading(page, 'No notebooks yet').waitFor();
  await expectAccessible(page, 'notebooks-empty');
  await upload(page, 'Upload', 'broken.ipynb', '{"cells": []}');
  await page.getByText('broken.ipynb is not a valid notebook').waitFor();

  const name = 'ünï #1 %20 ?.ipynb';
  const text = notebookOf([{ cell_type: 'markdown', source: '# Uploaded', metadata: {} }]);
  await upload(page, 'Upload', name, text);
  await titlesIn(page, 'Notebooks').toEqual([name]);
  await link(page, name).click();
  await heading(page, 'Uploaded').waitFor();
  await page.getByText(/^1 cell.* · by ann in the web app$/).waitFor();
  expect((await downloaded(page, () => button(page, 'Download').click())).bytes.toString()).toBe(text);

  await agent.call('write_data_file', { path: 'data/a.csv', content: 'old' });
  await page.goto('/notebooks/files');
  await link(page, 'data').click();
  await upload(page, 'Upload', 'a.csv', 'new');
  await heading(page, 'Replace 1 file?').waitFor();
  expect(await readText(agent, 'data/a.csv')).toBe('old');
  await confirm(page, 'Replace');
  expect(await readText(agent, 'data/a.csv')).toBe('new');
  await expectAccessible(page, 'notebook-files');
  await link(page, 'a.csv').click();
  await page.getByText('new', { exact: true }).waitFor();
  await expectAccessible(page, 'file');
  await button(page, 'History').click();
  await expectAccessible(page, 'file-history');
  await confirm(page, 'Restore');
  await page.getByText('old', { exact: true }).waitFor();
  await choose(page, 'Actions for a.csv', 'Delete');
  await heading(page, 'This folder is empty').waitFor();

  // A colleague's work takes a second confirmation: one for all files, and only they are sent again.
  const bob = await stack.connect({ token: 'token-bob' });
  for (const file of ['b.csv', 'c.csv', 'kept.csv'])
    await bob.call('write_data_file', { path: `data/${file}`, content: 'theirs' });
  await page.reload();
  await page
    .getByRole('listitem')
    .filter({ hasText: 'b.csv' })
    .getByText(/^by bob via /)
    .waitFor();
  const files = ['b.csv', 'c.csv', 'd.csv'].map((name) => ({
    name,
    mimeType: 'text/csv',
    buffer: Buffer.from('mine'),
  }));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Upload').click()]);
  await chooser.setFiles(files);
  await button(page, 'Replace').click();
  await page
    .getByRole('alert')
    .getByText(/b.csv was changed by bob.*c.csv was changed by bob/)
    .waitFor();
  expect(await readText(bob, 'data/b.csv')).toBe('theirs');
  expect(await readText(agent, 'data/d.csv')).toBe('mine');
  await agent.call('delete_data_file', { path: 'data/d.csv' });
  await confirm(page, 'Replace');
  await titlesIn(page, 'Files').toEqual(['b.csv', 'c.csv', 'kept.csv']);
  expect(await readText(bob, 'data/c.csv')).toBe('mine');

  await choose(page, 'Actions for kept.csv', 'Delete');
  await page.getByRole('dialog').getByText('bob').waitFor();
  expect(await readText(bob, 'data/kept.csv')).toBe('theirs');
  await confirm(page, 'Delete');
  await titlesIn(page, 'Files').toEqual(['b.csv', 'c.csv']);

  await bob.call('write_data_file', { path: 'data/late.csv', content: 'theirs' });
  await page.reload();
  for (const file of ['b.csv', 'late.csv']) await page.getByLabel(`Select ${file}`).check();
  await screenshot(page, 'files-selected');
  await button(page, 'Delete selected').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await page.getByText(/late.csv has changes by bob/).waitFor();
  expect(await readText(bob, 'data/late.csv')).toBe('theirs');
  await confirm(page, 'Delete');
  await titlesIn(page, 'Files').toEqual(['c.csv']);
});

test('HTML and SVG outputs are shown, and do nothing', async () => {
  const svg = `<svg width="40" height="40" onload="top.planted=1"><script>top.planted=1</script><circle r="30"/><image href="http://planted.invalid/s.png"/></svg>`;
  const source =
    '![a](attachment:a.png) ![b](../dot.png) ![c](http://planted.invalid/m.png) ![d](/api/x.png)';
  const content = notebookOf([
    { cell_type: 'markdown', source, metadata: {}, attachments: { 'a.png': { 'image/png': PIXEL } } },
    showing(
      display({ 'text/html': `<table><tr><td>kept</td></tr></table>${PLANTED_HTML}` }),
      display({ 'image/svg+xml': svg }),
      display({ 'application/javascript': 'window.planted=1' }),
      { output_type: 'stream', name: 'stderr', text: '10%\r99% <script>window.planted=1</script>' },
      { output_type: 'error', ename: 'E', evalue: '', traceback: ['\x1b[31mKeyError\x1b[0m: <b>'] },
    ),
  ]);
  await agent.call('write_data_file', { path: 'dot.png', content: PIXEL, encoding: 'base64' });
  await agent.call('write_data_file', { path: 'odd/planted.ipynb', content });
  const page = await openPage('/notebooks/view?path=odd/planted.ipynb');
  await page.getByRole('cell', { name: 'kept' }).waitFor();
  await imagesLoaded(page).toEqual([true, true, true]);
  expect(await page.locator('.output-text').allTextContents()).toEqual([
    '99% <script>window.planted=1</script>',
    'KeyError: <b>',
  ]);
  await page.getByText('script link').click();
  await expectHarmless(page);
  await expectAccessible(page, 'notebook-planted');
});

test('a run shows its progress, then its table and plot; its kernel and job can be stopped', async () => {
  const kernel_id = await startKernel(agent);
  await createNotebook(agent, 'report.ipynb', [
    { source: 'region = "north"  # Where to look\nscale = 1', tags: ['parameters'] },
    'print(region, scale)',
    waitForFile('go'),
    'import pandas as pd\nframe = pd.DataFrame({"sold": [3, 5, 4]})\nframe.plot(figsize=(5, 2))\nframe',
  ]);
  const page = await openPage('/notebooks/view?path=report.ipynb');
  await button(page, 'Run').click();
  await page.getByLabel('region').fill('south');
  await page.getByLabel('scale').fill('2.0');
  await confirm(page, 'Run');
  await page.getByText('3 of 5 cells').waitFor();
  await expectAccessible(page, 'notebook-running');
  await touch(agent, 'go');
  await page.getByRole('columnheader', { name: 'sold' }).waitFor();
  await imagesLoaded(page).toEqual([true]);
  await cell(page, 3).getByText('south 2.0').waitFor();
  await expectAccessibleEverywhere(page, 'notebook');

  await agent.call('execute_code', {
    kernel_id,
    code: `print("begun")\n${waitForFile('never')}`,
    mode: 'async',
  });
  await page.goto('/notebooks');
  await titlesIn(page, 'Running jobs').toEqual(['Code on a kernel']);
  await expectAccessible(page, 'notebooks');
  await link(page, 'Jobs').click();
  await page.getByText('Done').waitFor();
  await expectAccessibleEverywhere(page, 'jobs');
  await button(page, 'Log of Code on a kernel').click();
  await page.getByText('begun').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await button(page, 'Cancel Code on a kernel').click();
  await page.getByText('Cancelled', { exact: true }).waitFor();

  await link(page, 'Kernels').click();
  await page.getByText(kernel_id).waitFor();
  await expectAccessible(page, 'kernels');
  await choose(page, `More for kernel ${kernel_id}`, 'Stop');
  await confirm(page, 'Stop');
  expect((await agent.call('kernel_status', { kernel_id })).exists).toBe(false);
});
