import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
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
  asksBeforeLeaving,
  button,
  cell,
  choose,
  confirm,
  downloaded,
  expectAccessibleEverywhere,
  expectHarmless,
  heading,
  link,
  source,
  sourcesOf,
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

test('outputs are shown as they were meant, and their HTML and SVG reach nothing', async () => {
  const asked = [];
  const elsewhere = createServer((request, response) => response.end(String(asked.push(request.url))));
  await once(elsewhere.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void elsewhere.close());
  const host = `http://127.0.0.1:${elsewhere.address().port}`;
  const svg = `<svg width="40" height="40" onload="top.planted=1"><script>top.planted=1</script><circle r="30"/><image href="${host}/s.png"/></svg>`;
  const markdown = `![a](attachment:a.png) ![b](../dot.png) ![c](${host}/m.png) ![d](/api/x.png) $u*p*k$ [dot](../dot.png)`;
  const stream = (name, text) => ({ output_type: 'stream', name, text });
  const scripted = `<style>td { color: rgb(1, 2, 3) }</style><table><tr><td>styled</td></tr></table><img src="${host}/a.png">
    <script>fetch('${host}/b').catch(() => document.body.append('origin ' + origin))</script>`;
  const content = notebookOf([
    {
      cell_type: 'markdown',
      source: markdown,
      metadata: {},
      attachments: { 'a.png': { 'image/png': PIXEL } },
    },
    showing(
      display({
        'text/html': `<table><tr><td>kept</td></tr></table><img src="x" onerror="window.planted=1"><a href="javascript:window.planted=1">script link</a>`,
      }),
      display({ 'image/svg+xml': svg }),
      {
        ...display({ 'image/png': PIXEL, 'text/plain': 'Retina' }),
        metadata: { 'image/png': { width: 20 } },
      },
      display({ 'application/javascript': 'window.planted=1' }),
      display({ 'text/latex': '$\\displaystyle \\frac{1}{x}$', 'text/plain': '1/x' }),
      stream('stderr', '10%'),
      stream('stdout', '12'),
      stream('stderr', '\r99% <script>window.planted=1</script>'),
      stream('stdout', '34'),
      { output_type: 'error', ename: 'E', evalue: '', traceback: ['\x1b[31mKeyError\x1b[0m: <b>'] },
    ),
  ]);
  await agent.call('write_data_file', { path: 'dot.png', content: PIXEL, encoding: 'base64' });
  await agent.call('write_data_file', { path: 'odd/planted.ipynb', content });
  const page = await openPage('/notebooks/view?path=odd/planted.ipynb');
  await page.getByRole('cell', { name: 'kept' }).waitFor();
  await imagesLoaded(page).toEqual([true, true, true, true]);
  expect((await page.getByAltText('Retina').boundingBox()).width).toBe(20);
  expect(await page.locator('.output-text').allTextContents()).toEqual([
    '99% <script>window.planted=1</script>',
    '1234',
    'KeyError: <b>',
  ]);
  await expect
    .poll(() => page.locator('.katex annotation').allTextContents(), PATIENCE)
    .toEqual(['u*p*k', '\\displaystyle \\frac{1}{x}']);
  expect(await link(page, 'dot').getAttribute('href')).toMatch(/^\/notebooks\/file\?path=dot.png/);
  await page.getByText('script link').click();
  await expectAccessible(page, 'notebook-planted');
  // KaTeX lays formulas out with styles of its own.
  await page.locator('.katex').evaluateAll((all) => all.map((one) => one.remove()));
  await expectHarmless(page);

  const hidden = {
    ...showing(display({ 'text/html': scripted })),
    metadata: { jupyter: { source_hidden: true } },
  };
  await agent.call('write_data_file', { path: 'odd/planted.ipynb', content: notebookOf([hidden]) });
  const frame = page.frameLocator('iframe');
  await frame.getByText('origin null').waitFor();
  expect(await frame.getByText('styled').evaluate((td) => getComputedStyle(td).color)).toBe('rgb(1, 2, 3)');
  await page.getByText('What this would fetch from elsewhere is left out.').waitFor();
  expect(await page.getByText('show()').count()).toBe(0);
  await button(page, 'Show code').click();
  await page.getByText('show()').waitFor();
  expect(asked).toEqual([]);
});

test("a cell is edited and run on the agent's kernel, and a clash loses neither text", async () => {
  const path = 'shared.ipynb';
  const { cell_ids } = await createNotebook(agent, path, [
    `total = 20\nprint("begun")\n${waitForFile('on')}`,
    'totl',
  ]);
  const page = await openPage(`/notebooks/view?path=${path}`);
  await agent.call('execute_cell', { path, cell_index: 0, mode: 'async' });
  await cell(page, 1).locator('.outputs').getByText('begun').waitFor();
  await touch(agent, 'on');
  await source(page, 2).fill('total + 1');
  await page.keyboard.press('Shift+Enter');
  await cell(page, 2).locator('.outputs').getByText('21').waitFor();

  await source(page, 2).fill('total + 2');
  await agent.call('read_notebook', { path });
  await agent.call('update_notebook', {
    path,
    operations: [{ op: 'replace', cell_id: cell_ids[1], source: 'total * 3' }],
  });
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await page.getByText('Someone else changed this cell').waitFor();
  await source(page, 2).press('Shift+Enter');
  await page.getByText('Not saved, since someone else').waitFor();
  await expectAccessible(page, 'notebook-clash');
  await button(page, 'Keep both').click();
  await sourcesOf(agent, path).toEqual([expect.stringContaining('begun'), 'total * 3', 'total + 2']);
  await expect.poll(() => asksBeforeLeaving(page), PATIENCE).toBe(false);
});

test('a run shows its progress, then its table and plot; its kernel and job can be stopped', async () => {
  const kernel_id = await startKernel(agent);
  await createNotebook(agent, 'report.ipynb', [
    { source: 'year = "2024"  # Which to show\nscale = 1', tags: ['parameters'] },
    'print(repr(year), scale)',
    waitForFile('go'),
    'import pandas as pd\nframe = pd.DataFrame({"sold": [3, 5, 4]})\nframe.plot(figsize=(5, 2))\nframe',
  ]);
  const page = await openPage('/notebooks/view?path=report.ipynb');
  await button(page, 'Run').click();
  await page.getByLabel('year').fill('2025');
  await page.getByLabel('scale').fill('2.0');
  await confirm(page, 'Run');
  await page.getByText('3 of 5 cells').waitFor();
  await expectAccessible(page, 'notebook-running');
  await touch(agent, 'go');
  await page.getByRole('columnheader', { name: 'sold' }).waitFor();
  await imagesLoaded(page).toEqual([true]);
  await cell(page, 3).getByText("'2025' 2.0").waitFor();
  await button(page, 'Run').click();
  expect(await page.getByLabel('year').inputValue()).toBe('2025');
  await confirm(page, 'Cancel');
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
  await page.getByText('Done').first().waitFor();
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
