import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { smallDisk } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createNotebook, readText, startKernel, startNotebookStack } from './kit.ts';

const FULL = { code: 'CAPACITY_LIMIT_REACHED', message: expect.stringContaining('disk is full') };
const LARGE = 'x'.repeat(80_000);

let disk;
let stack;
let client;
beforeAll(async () => {
  disk = await smallDisk();
  stack = await startNotebookStack(['--kernel-sandbox', 'none', '--toolsets', 'notebooks,workbench'], {
    storageDir: disk.path,
    // As root the service would give files to another user, whom the disk's namespace does not know.
    wrapper: [...disk.wrapper, 'unshare', '--map-user=1000', '--map-group=1000'],
  });
  client = await stack.connect();
  await client.call('write_data_file', { path: 'rows.csv', content: 'a,b\n\n' });
  await createNotebook(client, 'a.ipynb', ['print("y" * 50_000)']);
  await startKernel(client);
}, 600_000);
afterAll(async () => {
  await stack.stop();
  await disk[Symbol.asyncDispose]();
});

/** Everything in the tenant's folder, with the content of the files. */
function holdings() {
  const root = join(disk.outside, 'notebooks');
  const files = join(
    root,
    readdirSync(root).find((name) => name !== 'FORMAT'),
    'files',
  );
  return readdirSync(files, { recursive: true, withFileTypes: true }).map((entry) => [
    entry.name,
    entry.isFile() && readFileSync(join(entry.parentPath, entry.name), 'utf8'),
  ]);
}

const health = async () => (await (await fetch(`${stack.url}/readyz`)).json()).services['kernel-runner'];

test.each([0, 8192])('with %i bytes free, every write is refused whole', async (room) => {
  await disk.leave(room);
  const before = holdings();
  for (const [tool, args] of [
    ['write_data_file', { path: 'rows.csv', content: LARGE, append: true }],
    ['write_data_file', { path: 'new/deep/rows.csv', content: LARGE, append: true }],
    ['write_data_file', { path: 'rows.csv', content: LARGE }],
    ['create_notebook', { path: 'new/b.ipynb', cells: [{ source: LARGE }] }],
    ['create_notebook', { path: 'a.ipynb', cells: [{ source: LARGE }], overwrite: true }],
    ['update_notebook', { path: 'a.ipynb', operations: [{ op: 'insert', source: LARGE }] }],
    ['execute_notebook', { path: 'a.ipynb', parameters: { text: LARGE } }],
  ]) {
    expect(await client.fail(tool, args)).toMatchObject(FULL);
  }
  const upload = await fetch(`${stack.url}/api/files/new/rows.csv`, { method: 'PUT', body: LARGE });
  expect((await upload.json()).error.data).toMatchObject(FULL);
  expect(holdings()).toEqual(before);
  expect(await client.call('read_data_file', { path: 'rows.csv' })).toMatchObject({ updated_by: 'default' });
  expect((await health()).problem).toContain('disk is full');
});

test('code that has run gives its whole output, and says what could not be saved', async () => {
  await disk.leave(8192);
  const notebook = await client.call('execute_notebook', { path: 'a.ipynb', output_path: 'out.ipynb' });
  expect(notebook).toMatchObject({
    status: 'error',
    error: { error_value: expect.stringContaining('disk is full') },
  });
  await disk.fill();
  const cell = await client.call('execute_cell', { path: 'a.ipynb', cell_index: 0 });
  expect(cell).toMatchObject({ status: 'ok', saved: false });
  expect(cell.warnings.join()).toContain('disk is full');
  const code = await client.call('execute_code', { kernel_id: cell.kernel_id, code: 'print("z" * 50_000)' });
  expect(code.warnings.join()).toContain('disk is full');
  expect((await client.call('read_output', { output_id: code.output_id, limit: 60_000 })).text).toBe(
    `${'z'.repeat(50_000)}\n`,
  );
});

test('after a restart, files are still read and deleted, and a refused append can be sent again', async () => {
  await disk.fill();
  await stack.restart();
  client = await stack.connect();
  expect((await client.call('read_notebook', { path: 'a.ipynb' })).cell_count).toBe(1);
  const refusal = await client.fail('delete_notebook', { path: 'a.ipynb' });
  expect(refusal).toMatchObject(FULL);
  expect(refusal.hint).toContain('permanent');
  await client.call('delete_notebook', { path: 'a.ipynb', permanent: true });
  await disk.fill();
  await client.call('delete_data_file', { path: 'out.ipynb', permanent: true });
  await disk.free();
  await client.call('write_data_file', { path: 'old.txt', content: 'old' });
  await client.call('delete_data_file', { path: 'old.txt' });
  await disk.fill();
  const emptied = await fetch(`${stack.url}/api/trash?kind=file&id=old.txt`, { method: 'DELETE' });
  expect(await emptied.json()).toMatchObject({ erased: 1 });
  await disk.free();
  await client.call('write_data_file', { path: 'rows.csv', content: LARGE, append: true });
  expect(await readText(client, 'rows.csv')).toBe(`a,b\n\n${LARGE}`);
  expect(await health()).toEqual({ status: 'ready' });
});
