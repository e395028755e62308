import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  createNotebook,
  readText,
  startKernel,
  startNotebookStack,
  touch,
  waitForFile,
} from '../notebooks/kit.ts';
import { expectAccessible, launchBrowser, openApp, PATIENCE } from './browser.ts';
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

let stack;
let browser;
let agent;
beforeAll(async () => {
  [stack, browser] = await Promise.all([startNotebookStack(), launchBrowser()]);
  agent = await stack.connect();
});
afterAll(() => Promise.all([browser?.close(), stack?.stop()]));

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
  const page = await openApp(browser, stack, { path: '/notebooks' });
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
  await choose(page, 'More for a.csv', 'Delete');
  await confirm(page, 'Delete');
  await heading(page, 'This folder is empty').waitFor();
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
  const page = await openApp(browser, stack, { path: '/notebooks/view?path=odd/planted.ipynb' });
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
  const page = await openApp(browser, stack, { path: '/notebooks/view?path=report.ipynb' });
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
