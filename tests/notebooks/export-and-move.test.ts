import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { onlyStores } from '../tenants/only-stores.ts';
import { launchBrowser } from '../web/browser.ts';
import { tokensFor } from '../workspaces/helpers.ts';
import { createNotebook, readText, startKernel, startNotebookStack, textOf } from './kit.ts';

const DOT =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

let stack;
let ann;
beforeAll(async () => {
  stack = await startNotebookStack(['--enable-semantic-search', 'false', ...tokensFor('ann')], {
    env: onlyStores('kernel-runner'),
  });
  ann = await stack.connect({ token: 'token-ann' });
}, 300_000);
afterAll(() => stack?.stop());

const write = (path, content, more) => ann.call('write_data_file', { path, content, ...more });
const move = (path, to) => ann.call('move_file', { path, to });
const listed = async (directory) =>
  (await ann.call('list_data_files', { directory, recursive: true })).files.map(({ path }) => path);

describe('move_file', () => {
  test('renames, moves into folders, and takes authors and earlier versions along', async () => {
    await write('m/a.txt', 'first');
    await write('m/a.txt', 'second');
    await ann.call('create_folder', { path: 'm/empty' });
    expect(await move('m/a.txt', 'm/b.txt')).toMatchObject({
      path: 'm/b.txt',
      url: expect.stringContaining('b.txt'),
    });
    expect((await move('m/b.txt', 'm/empty')).path).toBe('m/empty/b.txt');
    expect((await move('m/empty', 'm/new/')).path).toBe('m/new/empty');
    expect(await listed('m')).toEqual(['m/new', 'm/new/empty', 'm/new/empty/b.txt']);
    const id = 'm/new/empty/b.txt';
    expect(await ann.call('read_data_file', { path: id })).toMatchObject({
      content: 'second',
      updated_by: 'ann',
    });
    const headers = { authorization: 'Bearer token-ann' };
    const { versions } = await (
      await fetch(`${stack.url}/api/versions?kind=file&id=${id}`, { headers })
    ).json();
    await ann.call('restore_work', { kind: 'file', id, version: versions.at(-1).version });
    expect(await readText(ann, id)).toBe('first');
  });

  test.each([
    ['r/a.txt', 'r/b.txt', 'ALREADY_EXISTS'],
    ['r/a.txt', 'r/sub', 'ALREADY_EXISTS'],
    ['r/sub', 'r/b.txt', 'ALREADY_EXISTS'],
    ['r', 'r/sub/deeper', 'INVALID_PATH'],
    ['r/a.txt', '../a.txt', 'INVALID_PATH'],
    ['r/a.txt', 'r/b.txt/c.txt', 'INVALID_PATH'],
    ['r/none.txt', 'r/c.txt', 'NOT_FOUND'],
  ])('%s to %s is refused, and nothing changes', async (path, to, code) => {
    const files = { 'r/a.txt': 'a', 'r/b.txt': 'b', 'r/sub/a.txt': 'c' };
    for (const each of Object.entries(files)) await write(...each);
    expect((await ann.fail('move_file', { path, to })).code).toBe(code);
    expect(await listed('r')).toEqual(['r/a.txt', 'r/b.txt', 'r/sub', 'r/sub/a.txt']);
    for (const [name, content] of Object.entries(files)) expect(await readText(ann, name)).toBe(content);
  });

  test('a live session stays with its notebook, also when the folder moves', async () => {
    await createNotebook(ann, 's/n.ipynb', ['kept = 41', 'print(kept + 1)']);
    await ann.call('create_session', { path: 's/n.ipynb', kernel_id: await startKernel(ann) });
    await ann.call('execute_cell', { path: 's/n.ipynb', cell_index: 0 });
    await move('s/n.ipynb', 's/renamed.ipynb');
    await move('s', 't');
    expect(textOf(await ann.call('execute_cell', { path: 't/renamed.ipynb', cell_index: 1 }))).toBe('42\n');
    expect((await ann.call('list_sessions')).sessions).toMatchObject([{ path: 't/renamed.ipynb' }]);
  });

  test('a folder cannot take the name of a file', async () => {
    await write('taken', 'text');
    expect((await ann.fail('create_folder', { path: 'taken' })).code).toBe('ALREADY_EXISTS');
  });
});

describe('export_notebook', () => {
  const path = 'e/Q3 report.ipynb';
  const shown = (data) => ({ output_type: 'display_data', metadata: {}, data });
  const code = (source, ...outputs) => ({
    cell_type: 'code',
    metadata: {},
    execution_count: 1,
    source,
    outputs,
  });
  const stream = (text) => ({ output_type: 'stream', name: 'stdout', text });
  const bars = { mark: 'bar', data: { values: [{ a: 1 }] }, encoding: { x: { field: 'a' } } };
  const cells = [
    {
      cell_type: 'markdown',
      metadata: {},
      source: '# Größe\n$u*p*k$ from $5 to **$6** ![](dot%20one.png) ![](none.png)',
    },
    code('secret_source = 1', stream('\r 10%'), stream('\r100%\n'), shown({ 'image/png': DOT })),
    code(
      'fails',
      { ...stream('x.py:1: Warning\n  secret_source'), name: 'stderr' },
      { output_type: 'error', ename: 'KeyError', evalue: 'k', traceback: ['secret_source'] },
      shown({ 'text/latex': 'The rate is $r=5$' }),
    ),
    {
      ...code(
        'own_secret',
        shown({ 'text/html': `<table><tr>${'<td>2026_01_31</td>'.repeat(20)}</tr></table>` }),
      ),
      execution_count: 7,
      metadata: { hide_input: true },
    },
    code('plotly', shown({ 'application/vnd.plotly.v1+json': { data: [{ type: 'bar', y: [1, 2] }] } })),
    code('vega', shown({ 'application/vnd.vegalite.v5+json': bars })),
  ];
  beforeAll(async () => {
    const metadata = { kernelspec: { name: 'python3', language: 'python' } };
    await write(path, JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata, cells }));
    await write('e/dot one.png', DOT, { encoding: 'base64' });
  });

  test('html stands alone, and its charts and tables fit a printed page', async () => {
    const result = await ann.call('export_notebook', { path, format: 'html', hide_input: true });
    expect(result).toMatchObject({
      path: 'e/Q3 report.html',
      url: expect.stringContaining('report.html'),
      warnings: ['in an error', 'out of date', 'none.png'].map((part) => expect.stringContaining(part)),
    });
    const headers = { authorization: 'Bearer token-ann' };
    const html = await (await fetch(`${stack.url}/api/files/${result.path}`, { headers })).text();
    await using browser = await launchBrowser();
    const page = await browser.newPage({ offline: true });
    await page.setContent(html);
    await page.locator('.mark-rect path').waitFor();
    expect((await page.locator('.main-svg').first().boundingBox()).width).toBeLessThanOrEqual(680);
    expect(await page.locator('math mrow').first().textContent()).toBe('u∗p∗k');
    expect(await page.$$eval('img', (all) => all.map(({ naturalWidth }) => naturalWidth))).toEqual([1, 0, 1]);
    const text = await page.locator('body').innerText();
    expect(text).toMatch(/Größe.*from \$5 to \$6.*100%.*KeyError: k.*The rate is/s);
    expect(await page.locator('math').count()).toBe(2);
    expect(text).not.toMatch(/secret_source| 10%/);
    await page.emulateMedia({ media: 'print' });
    await page.setViewportSize({ width: 700, height: 900 });
    const last = await page.locator('td').last().boundingBox();
    expect(last.x + last.width).toBeLessThan(700);
  });

  test("markdown brings its images, and a script does not replace somebody's own", async () => {
    await write('e/Q3 report.py', 'mine');
    const markdown = await ann.call('export_notebook', { path, format: 'markdown', output_path: 'out/r.md' });
    const [, image] = /\((r_files\/.*\.png)\)/.exec(await readText(ann, markdown.path));
    expect(await listed('out')).toContain(`out/${image}`);
    expect(await readText(ann, markdown.path)).not.toContain('own_secret');
    await write('e/Q3_report_files/old.png', 'of a report that was renamed');
    expect((await ann.call('export_notebook', { path, format: 'markdown' })).path).toBe('e/Q3 report-2.md');
    const script = await ann.call('export_notebook', { path, format: 'script' });
    expect(script.path).toBe('e/Q3 report-2.py');
    expect(await readText(ann, script.path)).toMatch(/# # Größe.*secret_source = 1/s);
    expect(await readText(ann, 'e/Q3 report.py')).toBe('mine');
  });

  test('the notebook is never its own output', async () => {
    const refusal = await ann.fail('export_notebook', { path, format: 'html', output_path: path });
    expect(refusal.code).toBe('INVALID_PATH');
  });
});
