import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  createNotebook,
  job,
  processesWith,
  readJson,
  startKernel,
  startNotebookStack,
  textOf,
  touch,
  waitForFile,
} from './kit.ts';

const POLL = { timeout: 60_000 };

const jupyterPath = mkdtempSync(join(tmpdir(), 'sw-specs-'));

// Short times, and no sandbox, as on a machine that cannot have one.
let stack;
let client;
beforeAll(async () => {
  stack = await startNotebookStack(
    [
      '--kernel-sandbox',
      'none',
      '--job-wait',
      '2',
      '--kernel-idle-timeout',
      '3s',
      '--jupyter-idle-timeout',
      '1s',
    ],
    {
      env: { PLANTED_SECRET: 'swordfish', JUPYTER_PATH: jupyterPath },
    },
  );
  client = await stack.connect();
}, 600_000);
afterAll(async () => {
  await stack.stop();
  rmSync(jupyterPath, { recursive: true });
});

test('a cell that outlasts the call becomes a job, which keeps its kernel; then both kernel and server idle out', {
  timeout: 600_000,
}, async () => {
  const kernel_id = await startKernel(client);
  await stack.waitForLog('sandbox.off');
  const code = `print("so far", flush=True)\n${waitForFile('go')}\nprint(any("swordfish" in value or "SCRATCHWORK" in name for name, value in os.environ.items()))`;
  const { status, job_id } = await client.call('execute_code', { kernel_id, code });
  expect(status).toBe('running');
  await expect.poll(async () => textOf((await job(client, 'status', job_id)).result), POLL).toBe('so far\n');
  expect((await job(client, 'status', job_id, { wait: 2 })).status).toBe('RUNNING');
  await touch(client, 'go');
  await expect
    .poll(async () => textOf((await job(client, 'status', job_id)).result), POLL)
    .toBe('so far\nFalse\n');

  await createNotebook(client, 'a.ipynb', ['1']);
  const { session_id } = await client.call('create_session', { path: 'a.ipynb', kernel_id });
  await stack.waitForLog('jupyter.stopped');
  expect((await client.fail('execute_code', { kernel_id, code: '1' })).message).toContain('idle');
  expect((await client.fail('get_session_info', { session_id })).message).toContain('idle');
  await expect.poll(() => processesWith(kernel_id), POLL).toEqual([]);
  expect((await client.call('execute_cell', { path: 'a.ipynb', cell_index: 0 })).warnings.join()).toContain(
    'idle',
  );
});

test.each([
  ['absent', join(jupyterPath, 'nothing')],
  ['crashing', 'false'],
])('an installed kernel that is %s fails to start, with a code', async (kernel_name, program) => {
  mkdirSync(join(jupyterPath, 'kernels', kernel_name), { recursive: true });
  const spec = { argv: [program], display_name: kernel_name, language: 'none' };
  writeFileSync(join(jupyterPath, 'kernels', kernel_name, 'kernel.json'), JSON.stringify(spec));
  const error = await client.fail('start_kernel', { kernel_name });
  expect(error.code).toBe('KERNEL_START_FAILED');
  expect(JSON.stringify(error)).not.toContain(jupyterPath);
});

test("a kill ends an unisolated server and its kernels, and a run's job and notebook say how far it got", async () => {
  const kernel_id = await startKernel(client);
  const path = 'killed.ipynb';
  await createNotebook(client, path, ['print("one")', '2', '3', 'import time; time.sleep(300)', '5']);
  const { job_id } = await client.call('execute_notebook', { path, kernel_id, mode: 'async' });
  const statuses = async () =>
    (await readJson(client, path)).cells.map(({ metadata }) => metadata.papermill.status);
  await expect.poll(statuses, POLL).toEqual(['completed', 'completed', 'completed', 'running', 'pending']);
  expect((await job(client, 'status', job_id)).cells_done).toBe(3);
  await expect.poll(() => processesWith(kernel_id), POLL).toHaveLength(1);
  const pid = stack.pidOf('kernel-runner');
  process.kill(pid, 'SIGKILL');
  await stack.waitForReplacement('kernel-runner', pid);
  expect(await job(client, 'logs', job_id)).toMatchObject({
    status: 'FAILED',
    cells_done: 3,
    logs: 'one\n',
    error: {
      message: expect.stringContaining('3 of its 5 cells'),
      hint: expect.stringContaining('Check that'),
    },
  });
  expect(await statuses()).toEqual(['completed', 'completed', 'completed', 'failed', 'pending']);
  const { metadata, cells } = await readJson(client, path);
  expect([metadata.papermill.exception, cells[3].outputs[0].ename]).toEqual([true, 'ServerStopped']);
  await expect.poll(() => processesWith(kernel_id), POLL).toEqual([]);
  const { server_pid } = stack.logs.findLast(({ event }) => event === 'jupyter.started');
  await expect.poll(() => processesWith('ServerApp'), POLL).not.toContain(String(server_pid));
});
