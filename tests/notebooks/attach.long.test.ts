import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import {
  createNotebook,
  evaluate,
  findPython,
  job,
  startKernel,
  startNotebookStack,
  textOf,
  waitForFile,
} from './kit.ts';

const POLL = { timeout: 60_000 };
const TOKEN = 'users-own-token';

const home = mkdtempSync(join(tmpdir(), 'sw-attach-'));
const root = join(home, 'work');
let jupyter;
let port;
let stack;
let client;
let python;

// The way to the user's server leads through here, so that a test can cut it.
const wires = new Set();
const relay = createServer((near) => {
  const far = connect(port, '127.0.0.1');
  wires.add(near);
  for (const [from, to] of [
    [near, far],
    [far, near],
  ])
    from
      .on('error', () => {})
      .on('close', () => to.destroy())
      .pipe(to);
});

/** What JupyterLab would do. */
async function asUser(method, route, body) {
  const response = await fetch(`http://127.0.0.1:${port}/api/${route}`, {
    method,
    body: JSON.stringify(body),
    headers: { authorization: `token ${TOKEN}` },
  });
  return response.status === 204 ? undefined : response.json();
}

async function runAsUser(kernelId, code) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/api/kernels/${kernelId}/channels?token=${TOKEN}`);
  await once(socket, 'open');
  const header = {
    msg_id: crypto.randomUUID(),
    msg_type: 'execute_request',
    session: 'user',
    username: 'user',
    version: '5.3',
  };
  socket.send(
    JSON.stringify({
      channel: 'shell',
      header,
      parent_header: {},
      metadata: {},
      content: { code, silent: false },
    }),
  );
  const { promise, resolve } = Promise.withResolvers();
  socket.onmessage = ({ data }) =>
    JSON.parse(data).msg_type === 'execute_reply' && resolve(JSON.parse(data).content.status);
  return promise.finally(() => socket.close());
}

beforeAll(async () => {
  python = await findPython();
  mkdirSync(root);
  const env = {
    HOME: home,
    PATH: `${dirname(python)}:${process.env.PATH}`,
    JUPYTER_RUNTIME_DIR: join(home, 'run'),
    JUPYTER_TOKEN: TOKEN,
  };
  // In a user namespace of its own, even root is bound by a file's permissions.
  jupyter = spawn('unshare', ['--user', python, '-m', 'jupyter', 'server', '--port=0', '--ip=127.0.0.1'], {
    cwd: root,
    env,
    stdio: 'ignore',
  });
  const portIn = (folder) =>
    JSON.parse(
      readFileSync(
        join(
          folder,
          readdirSync(folder).find((name) => /^jpserver-\d+\.json$/.test(name)),
        ),
      ),
    ).port;
  port = await vi.waitFor(() => portIn(env.JUPYTER_RUNTIME_DIR), POLL);
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${relay.address().port}`;
  const servers = join(home, 'servers.json');
  writeFileSync(servers, JSON.stringify({ bob: { url, token: 'wrong' } }));
  const tokens = ['ann', 'bob', 'cy'].flatMap((name) => ['--auth-token', `${name}:token-${name}`]);
  stack = await startNotebookStack([
    ...tokens,
    '--jupyter-url',
    `${url}/lab`,
    '--jupyter-token',
    TOKEN,
    '--jupyter-servers-file',
    servers,
    '--python',
    python,
  ]);
  client = await stack.connect({ token: 'token-ann' });
}, 600_000);

afterAll(async () => {
  await stack.stop();
  relay.close();
  jupyter.kill();
  await once(jupyter, 'exit');
  rmSync(home, { recursive: true });
});

let usersKernel;

test("files are the user's, and edits keep their bytes", async () => {
  const cell = '{"cell_type": "raw",   "metadata": {"n": 1.0}, "source": "\\u00e9"}';
  writeFileSync(
    join(root, 'mine.ipynb'),
    `{\r\n  "cells": [${cell}], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}`,
  );
  await client.call('update_notebook', {
    path: 'mine.ipynb',
    operations: [{ op: 'insert', source: 'print(theirs + 1)' }],
  });
  expect(readFileSync(join(root, 'mine.ipynb'), 'utf8')).toContain(cell);
  for (const content of ['a', 'b'])
    await client.call('write_data_file', { path: 'new/deep/a #1.txt', content, append: true });
  expect(readFileSync(join(root, 'new/deep/a #1.txt'), 'utf8')).toBe('ab');
  expect((await client.call('list_data_files', { recursive: true })).files.map(({ path }) => path)).toEqual([
    'mine.ipynb',
    'new',
    'new/deep',
    'new/deep/a #1.txt',
  ]);
  await client.call('delete_data_file', { path: 'new', recursive: true, permanent: true });
  expect(readdirSync(root)).not.toContain('new');
  expect((await client.fail('read_notebook', { path: 'none.ipynb' })).code).toBe('NOT_FOUND');
});

test('a folder that may hold hidden files is deleted only with recursive and permanent', async () => {
  mkdirSync(join(root, 'secrets'));
  writeFileSync(join(root, 'secrets/.env'), 'KEY=1');
  for (const half of [{ recursive: true }, { permanent: true }]) {
    expect(await client.fail('delete_data_file', { path: 'secrets', ...half })).toMatchObject({
      code: 'CONFLICT',
      message: expect.stringContaining('hidden files'),
    });
  }
  expect(readdirSync(join(root, 'secrets'))).toEqual(['.env']);
  await client.call('delete_data_file', { path: 'secrets', recursive: true, permanent: true });
  expect(readdirSync(root)).not.toContain('secrets');
});

test('a file there has earlier versions, and comes back from the trash', async () => {
  const item = { kind: 'file', id: 'kept.txt' };
  for (const content of ['one', 'two']) await client.call('write_data_file', { path: item.id, content });
  await client.call('delete_data_file', { path: item.id });
  expect(readdirSync(root)).not.toContain(item.id);
  await client.call('restore_work', item);
  expect(readFileSync(join(root, item.id), 'utf8')).toBe('two');
  const [{ version }] = (await client.fail('restore_work', item)).details.versions;
  await client.call('restore_work', { ...item, version });
  expect(readFileSync(join(root, item.id), 'utf8')).toBe('one');
});

test("names that Jupyter's API also uses are files and folders like any other", async () => {
  const paths = ['model/checkpoints/best', 'model/checkpoints/loss.ipynb', 'model/trust'];
  for (const path of paths) await client.call('write_data_file', { path, content: path });
  const { files } = await client.call('list_data_files', { directory: 'model', recursive: true });
  expect(files.map(({ path }) => path)).toEqual(['model/checkpoints', ...paths]);
  for (const path of paths) expect((await client.call('read_data_file', { path })).content).toBe(path);
  expect((await client.call('search_all', { query: 'loss', kinds: ['notebook'] })).hits).toMatchObject([
    { id: paths[1] },
  ]);
  await client.call('delete_data_file', { path: 'model', recursive: true, permanent: true });
  expect(readdirSync(root)).not.toContain('model');
});

test('a read-only file is not blamed on the token, as a bad token is', async () => {
  writeFileSync(join(root, 'fixed.txt'), 'kept', { mode: 0o444 });
  expect(await client.fail('write_data_file', { path: 'fixed.txt', content: 'new' })).toMatchObject({
    code: 'INVALID_PATH',
    message: expect.stringContaining('permissions'),
  });
  expect(readFileSync(join(root, 'fixed.txt'), 'utf8')).toBe('kept');
  const bob = await stack.connect({ token: 'token-bob' });
  expect((await bob.fail('read_data_file', { path: 'fixed.txt' })).message).toContain('token');
});

test("a cell runs in the user's live kernel, and each sees the other's variables", async () => {
  const session = await asUser('POST', 'sessions', {
    path: 'mine.ipynb',
    type: 'notebook',
    kernel: { name: 'python3' },
  });
  usersKernel = session.kernel.id;
  await runAsUser(usersKernel, 'theirs = 41');
  expect((await client.call('list_sessions')).sessions).toMatchObject([{ session_id: session.id }]);
  const result = await client.call('execute_cell', { path: 'mine.ipynb', cell_index: 1 });
  expect([result.kernel_id, textOf(result)]).toEqual([usersKernel, '42\n']);
  await evaluate(client, usersKernel, 'ours = 7');
  expect(await runAsUser(usersKernel, 'assert ours == 7')).toBe('ok');
});

test("cancelling a run that waits behind the user's cell leaves that cell alone", async () => {
  const users = runAsUser(usersKernel, waitForFile('release'));
  await expect
    .poll(async () => (await client.call('kernel_status', { kernel_id: usersKernel })).execution_state, POLL)
    .toBe('busy');
  const { job_id } = await client.call('execute_code', {
    kernel_id: usersKernel,
    code: 'ours = 0',
    mode: 'async',
  });
  expect((await job(client, 'cancel', job_id)).status).toBe('CANCELED');
  writeFileSync(join(root, 'release'), '');
  expect(await users).toBe('ok');
  expect(await evaluate(client, usersKernel, 'ours')).toBe('7');
});

test('a lost connection neither hangs the run nor repeats it, and is reported', async () => {
  const code = `ours += 1\nprint("before", flush=True)\n${waitForFile('cut')}\nprint("after")`;
  const { job_id } = await client.call('execute_code', { kernel_id: usersKernel, code, mode: 'async' });
  await expect.poll(async () => (await job(client, 'logs', job_id)).logs, POLL).toBe('before\n');
  for (const wire of wires) wire.destroy();
  writeFileSync(join(root, 'cut'), '');
  const { result } = await job(client, 'status', job_id, { wait: 40 });
  expect(result.status).not.toBe('running');
  expect(result.warnings.join()).toContain('may be missing');
  expect(await evaluate(client, usersKernel, 'ours')).toBe('8');
});

test('each tenant has the server that the operator gave it, or its own', async () => {
  const [bob, cy] = await Promise.all(['bob', 'cy'].map((name) => stack.connect({ token: `token-${name}` })));
  expect(await bob.fail('list_kernels')).toMatchObject({
    code: 'UNAVAILABLE',
    message: expect.stringContaining('token'),
  });
  expect((await cy.call('list_notebooks')).notebooks).toEqual([]);
  expect((await cy.fail('execute_code', { kernel_id: usersKernel, code: '1' })).code).toBe('NOT_FOUND');
  expect(await evaluate(cy, await startKernel(cy), 'import sys; print(sys.executable)')).toBe(python);
});

test("notebooks run there, and on stopping we end our kernels and not the user's", async () => {
  await createNotebook(client, 'sub/run.ipynb', ['import os; print(os.getcwd())']);
  expect((await client.call('execute_notebook', { path: 'sub/run.ipynb' })).report.map(textOf)).toEqual([
    `${join(root, 'sub')}\n`,
  ]);
  await startKernel(client);
  await stack.stop();
  await expect
    .poll(async () => (await asUser('GET', 'kernels')).map(({ id }) => id), POLL)
    .toEqual([usersKernel]);
  expect(JSON.stringify(stack.logs)).not.toContain(TOKEN);
});
