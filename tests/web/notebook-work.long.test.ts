import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  createNotebook,
  job,
  readJson,
  readText,
  startKernel,
  startNotebookStack,
  touch,
  waitForFile,
} from '../notebooks/kit.ts';
import { restAs } from '../workspaces/helpers.ts';
import { expectAccessible, launchBrowser, openApp, PATIENCE, screenshot } from './browser.ts';
import {
  answer,
  button,
  cell,
  choose,
  confirm,
  expectAccessibleEverywhere,
  heading,
  link,
  source,
  sourcesOf,
  titlesIn,
} from './pages-kit.ts';

const folder = mkdtempSync(join(tmpdir(), 'scratchwork-tokens-'));
let stack;
let browser;
let agent;
beforeAll(async () => {
  const file = join(folder, 'tokens.json');
  const tokens = { ann: 'token-ann', bob: 'token-bob', cy: 'token-cy' };
  writeFileSync(file, JSON.stringify({ tokens, tenants: { bob: 'ann' } }));
  [stack, browser] = await Promise.all([
    startNotebookStack(['--auth-token-file', file, '--rate-limit', '0']),
    launchBrowser(),
  ]);
  agent = await stack.connect({ token: 'token-ann' });
  await agent.call('stop_kernel', { kernel_id: await startKernel(agent) });
});
afterAll(async () => {
  await Promise.all([browser?.close(), stack?.stop()]);
  rmSync(folder, { recursive: true });
});

const open = (path, name = 'ann') => openApp(browser, stack, { path, token: `token-${name}` });
const view = (path, name = 'ann') => open(`/notebooks/view?path=${path}`, name);
const output = (page, number) => cell(page, number).locator('.outputs');

async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  const line = { offline: false, latency: 400, downloadThroughput: 200_000, uploadThroughput: 200_000 };
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', line);
}

test('two people, one on a slow line, add, move, change and delete cells', async () => {
  const path = 'together.ipynb';
  await createNotebook(agent, path, ['a = 1', 'b = 2']);
  const [ann, bob] = [await view(path), await view(path, 'bob')];
  await Promise.all([source(ann, 1).fill('a = 10'), source(bob, 2).fill('b = 20')]);
  await slowDown(bob);
  await Promise.all([source(bob, 2).press('Control+s'), source(ann, 1).press('Control+s')]);
  // What is typed while a save is on its way is kept, and is no clash.
  await bob.keyboard.type('0');
  await sourcesOf(agent, path).toEqual(['a = 10', 'b = 20']);
  await choose(ann, 'More for cell 2', 'Move up');
  await expect.poll(() => source(bob, 1).textContent(), PATIENCE).toBe('b = 200');
  await button(bob, 'Save').click();
  await sourcesOf(agent, path).toEqual(['b = 200', 'a = 10']);

  await choose(ann, 'More for cell 1', 'Add text above');
  await ann.locator('#cell-1 .cm-focused').waitFor();
  await ann.keyboard.type('# Sum of $a+b$');
  await expectAccessibleEverywhere(ann, 'notebook-editing');
  await ann.keyboard.press('Shift+Enter');
  await cell(ann, 1).locator('h1 .katex').waitFor();
  await cell(bob, 1).locator('h1 .katex').waitFor();
  await button(bob, 'Add code').click();
  await bob.locator('#cell-4 .cm-focused').waitFor();
  await bob.keyboard.type('a + b');
  await choose(bob, 'More for cell 4', 'Run from the top to here');
  await output(ann, 4).getByText('210').waitFor();

  await source(bob, 3).fill('a = 11');
  await choose(ann, 'More for cell 3', 'Delete');
  await confirm(ann, 'Delete');
  await bob.getByText('Someone else deleted or replaced the cell').waitFor();
  await expectAccessible(bob, 'notebook-stranded');
  await button(bob, 'Save mine as a new cell').click();
  await sourcesOf(agent, path).toEqual(['# Sum of $a+b$', 'b = 200', 'a = 11', 'a + b']);

  await source(ann, 2).fill('b = 3');
  await source(bob, 2).fill('b = 4');
  await button(bob, 'Save').click();
  await button(ann, 'Replace it with mine').click();
  await expect.poll(() => source(bob, 2).textContent(), PATIENCE).toBe('b = 3');
});

test('a notebook without cell ids is edited, and the page follows it through breaking and deletion', async () => {
  const path = 'old.ipynb';
  const code = (text) => ({
    cell_type: 'code',
    source: text,
    metadata: {},
    outputs: [],
    execution_count: null,
  });
  const content = JSON.stringify({
    nbformat: 4,
    nbformat_minor: 2,
    metadata: {},
    cells: ['1', '2'].map(code),
  });
  await agent.call('write_data_file', { path, content });
  const page = await view(path);
  await source(page, 2).fill('1');
  await agent.call('update_notebook', { path, operations: [{ op: 'insert', index: 0, source: '0' }] });
  await source(page, 3).press('Shift+Enter');
  await output(page, 3).getByText('1').waitFor();
  await sourcesOf(agent, path).toEqual(['0', '1', '1']);
  expect(await page.getByText('Not saved yet').count()).toBe(0);

  await source(page, 1).fill('mine');
  await agent.call('write_data_file', { path, content: '{' });
  await page.getByText('is not a valid notebook').waitFor();
  await agent.call('delete_data_file', { path });
  await page.getByText('is not a valid notebook').waitFor({ state: 'detached' });
  await page.getByText('mine', { exact: true }).waitFor();
  await agent.call('write_data_file', { path, content });
  await source(page, 2).waitFor();
});

test('a viewer sees outputs as they come, and has no controls', async () => {
  const ann = restAs(stack, 'ann');
  const { id: workspace } = await ann.post('/workspaces', { name: 'Watched' });
  await ann.post(`/workspaces/${workspace}/members`, { userId: 'cy', role: 'VIEWER' });
  const bar = `print("10%", end="", flush=True)\n${waitForFile('half')}\nprint("\\r50%", end="", flush=True)\n${waitForFile('never')}`;
  await createNotebook(agent, 'in.ipynb', [bar], { workspace });
  const { job_id } = await agent.call('execute_notebook', {
    workspace,
    input_path: 'in.ipynb',
    output_path: 'out.ipynb',
    mode: 'async',
  });
  const page = await open(`/notebooks/view?path=out.ipynb&workspace=${workspace}`, 'cy');
  await output(page, 1).getByText('10%', { exact: true }).waitFor();
  await agent.call('write_data_file', { workspace, path: 'half', content: '' });
  await output(page, 1).getByText('50%', { exact: true }).waitFor();
  expect(
    await page
      .getByRole('textbox')
      .or(page.getByRole('button', { name: /cell|Add|Run|Cancel/ }))
      .count(),
  ).toBe(0);
  await job(agent, 'cancel', job_id, { workspace });
  await page.getByText('The last run was cancelled.').waitFor();
});

test.each([
  ['failed', '{}["sold"]', {}, "The last run failed. KeyError: 'sold'"],
  [
    'timeout',
    waitForFile('never'),
    { cell_timeout: 2 },
    'The last run timed out. The cell was interrupted after 2 s.',
  ],
  ['died', 'import os; os._exit(1)', {}, 'The last run lost its kernel.'],
])('a run that ended (%s) says why, and links to its cell far down', async (name, code, options, reason) => {
  const notes = Array.from({ length: 200 }, (_, number) => ({
    cell_type: 'markdown',
    source: `Note ${number}`,
  }));
  await createNotebook(agent, `${name}.ipynb`, [...notes, code, ...notes]);
  const output_path = `${name}-out.ipynb`;
  const { error } = await agent.call('execute_notebook', {
    input_path: `${name}.ipynb`,
    output_path,
    ...options,
  });
  const page = await view(output_path);
  await page.getByText(reason).waitFor();
  await screenshot(page, `ended-${name}`);
  await link(page, 'Go to the cell').click();
  const failing = cell(page, error.output_index + 1);
  await expect.poll(async () => (await failing.boundingBox()).y, PATIENCE).toBeLessThan(400);
  await page.goto('/notebooks/jobs');
  await page.getByText(`${error.error_name}: ${error.error_value}`).waitFor();

  // A later run knows nothing of this ending.
  const again = await agent.call('execute_notebook', { input_path: output_path, prepare_only: true });
  expect((await readJson(agent, again.output_path)).metadata.papermill.stopped).toBeUndefined();
});

test('a single cell says that it was stopped, or that its kernel died', async () => {
  await createNotebook(agent, 'single.ipynb', [
    `print("begun")\n${waitForFile('never')}`,
    'import os; os._exit(1)',
  ]);
  const page = await view('single.ipynb');
  await button(page, 'Run cell 1').click();
  await output(page, 1).getByText('begun', { exact: true }).waitFor();
  await button(page, 'Stop cell 1').click();
  await output(page, 1).getByText('Cancelled: The job was cancelled.').waitFor();
  await button(page, 'Run cell 2').click();
  await output(page, 2)
    .getByText(/DeadKernelError.*variables are lost/)
    .waitFor();
});

test('each kernel names what it serves, and packages are added and removed', async () => {
  const cy = await stack.connect({ token: 'token-cy' });
  await createNotebook(cy, 'served.ipynb', ['import iniconfig']);
  await cy.call('create_session', { path: 'served.ipynb' });
  await cy.call('scratch_create', {
    scratch_id: 'sums',
    metadata: { title: 'Sums' },
    cells: [{ language: 'py', content: '1' }],
  });
  await cy.call('scratch_run', { scratch_id: 'sums' });
  const page = await open('/notebooks/kernels', 'cy');
  await titlesIn(page, 'Kernels').toEqual(expect.arrayContaining(['served.ipynb', 'Sums']));
  await button(page, 'Add a package').click();
  await answer(page, { Package: 'iniconfig>=2' }, 'Install');
  await titlesIn(page, 'Added packages').toEqual(['iniconfig>=2']);
  await expectAccessibleEverywhere(page, 'kernels-and-packages');
  expect((await cy.call('execute_cell', { path: 'served.ipynb', cell_index: 0 })).status).toBe('ok');
  await button(page, 'Remove iniconfig>=2').click();
  await confirm(page, 'Remove');
  await titlesIn(page, 'Added packages').toEqual([]);
});

test('charts and reports are drawn, also from a share link', async () => {
  const bars = { data: [{ type: 'bar', x: ['</script>', 'b'], y: [1, 2] }], layout: { height: 250 } };
  const spec = { data: { values: [{ a: 'north' }] }, mark: 'point', encoding: { x: { field: 'a' } } };
  const altair = `<div id="altair-viz-1"></div>\n<script>\n  (function(spec, options){\n  })(${JSON.stringify(spec)}, {"mode": "vega-lite"});\n</script>`;
  const outputs = [
    { 'application/vnd.plotly.v1+json': bars },
    { 'application/vnd.vegalite.v5+json': spec },
    { 'text/html': altair },
  ].map((data) => ({ output_type: 'display_data', metadata: {}, data }));
  const cells = [{ cell_type: 'code', source: '', metadata: {}, execution_count: 1, outputs }];
  await agent.call('write_data_file', {
    path: 'charts.ipynb',
    content: JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata: {}, cells }),
  });
  const assets = join(import.meta.dirname, '../../apps/web/dist/assets');
  const plotly = readFileSync(
    join(
      assets,
      readdirSync(assets).find((name) => name.startsWith('plotly')),
    ),
    'utf8',
  );
  const report = `<!doctype html><a href="#end">Down</a> <a href="${stack.url}/pads">Away</a><div id="c"></div><script>${plotly}</script>
    <script>Plotly.newPlot('c', [{ type: 'bar', x: ['süd'], y: [1] }])</script><p id="end" style="margin-top: 3000px">End</p>`;
  await agent.call('write_data_file', { path: 'report.html', content: report });

  const page = await view('charts.ipynb');
  const frame = (place) => page.locator('iframe').nth(place).contentFrame();
  const share = async (kind, id) => (await agent.call('share_work', { kind, id })).url;
  for (const address of [page.url(), await share('notebook', 'charts.ipynb')]) {
    await page.goto(address);
    await frame(0).locator('.xtick').getByText('</script>').waitFor();
    for (const place of [1, 2]) await frame(place).locator('svg').getByText('north').waitFor();
  }
  for (const address of ['/notebooks/file?path=report.html', await share('file', 'report.html')]) {
    await page.goto(address);
    await frame(0).locator('.xtick').getByText('süd').waitFor();
    await link(frame(0), 'Away').click();
    await page.getByText('This link leads to 127.0.0.1').waitFor();
    await screenshot(page, 'report');
    await link(frame(0), 'Down').click();
    await expect
      .poll(
        () =>
          frame(0)
            .getByText('End', { exact: true })
            .evaluate(() => scrollY),
        PATIENCE,
      )
      .toBeGreaterThan(2000);
  }
});

test('a table from Excel is previewed, or the page says why its letters are wrong', async () => {
  const table = 'Ort;Preis\r\n"Köln; Süd";007\r\n';
  const files = {
    'wide.csv': Buffer.from(`\uFEFF${table}`, 'utf16le'),
    'old.csv': Buffer.from(table, 'latin1'),
  };
  for (const [path, bytes] of Object.entries(files))
    await agent.call('write_data_file', { path, content: bytes.toString('base64'), encoding: 'base64' });
  const page = await open('/notebooks/file?path=wide.csv');
  await page.getByRole('columnheader', { name: 'Preis' }).waitFor();
  expect(await page.getByRole('cell').allTextContents()).toEqual(['Köln; Süd', '007']);
  await expectAccessible(page, 'file-table');
  await (await open('/notebooks/file?path=old.csv')).getByText('not saved as UTF-8').waitFor();
});

test('a slow upload shows its progress, and leaves the person where they went', async () => {
  await touch(agent, 'up/first');
  const page = await open('/notebooks/files?folder=up');
  await link(page, 'first').waitFor();
  await slowDown(page);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Upload').click()]);
  await chooser.setFiles({ name: 'big.txt', mimeType: 'text/plain', buffer: Buffer.alloc(2_000_000, 'x') });
  await page.getByRole('progressbar', { name: 'Uploading big.txt' }).waitFor();
  await link(page, 'Pads').click();
  await heading(page, 'Pads').waitFor();
  await screenshot(page, 'uploading');
  await page.getByText('Uploaded 1 file').waitFor();
  expect(new URL(page.url()).pathname).toBe('/pads');
  expect((await readText(agent, 'up/big.txt')).slice(0, 3)).toBe('xxx');
});
