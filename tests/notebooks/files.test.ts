import { createHash, randomBytes } from 'node:crypto';
import {
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { advertise, catalogue } from '@scratchwork/contracts';
import { CONNECTIONS, runCommand, startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createNotebook, NOTEBOOKS_ONLY, readJson, readText, uploadFixture } from './kit.ts';

const folder = mkdtempSync(join(tmpdir(), 'sw-notebooks-'));
const NO_PYTHON = ['--python', join(folder, 'no-python')];

// Nothing here may need Python.
let stack;
let client;
beforeAll(async () => {
  stack = await startStack({ flags: [...NO_PYTHON, '--notebook-dir', folder] });
  client = await stack.connect();
});
afterAll(async () => {
  await stack.stop();
  rmSync(folder, { recursive: true });
});

const sources = async (path) =>
  (await client.call('read_notebook', { path })).cells.map(({ source }) => source);
const fileUrl = (path) => `${stack.url}/api/files/${path}`;

test('the tools take under 12 KB of a context', () => {
  const tools = catalogue.filter(({ toolset }) => toolset === 'notebooks').map(advertise);
  expect(
    JSON.stringify(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })))
      .length,
  ).toBeLessThan(12_000);
});

// Each stdio client is a process. The story in story.ts edits a notebook over stdio with SDK v1.
test.each(CONNECTIONS.filter(({ transport, sdk }) => transport !== 'stdio' || sdk === 'v2'))(
  'a notebook is made, edited, read and deleted over $transport with SDK $sdk',
  async (connection) => {
    const agent = await stack.connect(connection);
    await agent.listTools();
    const path = `${connection.transport}/${connection.sdk}.ipynb`;
    const { cell_ids, revision } = await createNotebook(agent, path, [
      { source: 'n: int = 1  # How many', tags: ['parameters'] },
    ]);
    const operations = JSON.stringify([
      { op: 'insert', cell_id: cell_ids[0], cell_type: 'markdown', source: 'é' },
    ]);
    const edited = await agent.call('update_notebook', { path, operations, expected_revision: revision });
    expect(edited.changed_cells).toEqual([{ index: 1, id: expect.any(String) }]);
    expect(await agent.call('read_notebook', { path, start_index: 1 })).toMatchObject({
      revision: edited.revision,
      cell_count: 2,
      parameters: [{ name: 'n', type: 'int', default: '1', help: 'How many' }],
      cells: [{ index: 1, cell_type: 'markdown', source: 'é' }],
    });
    expect((await agent.fail('create_notebook', { path })).code).toBe('ALREADY_EXISTS');
    await agent.call('delete_notebook', { path });
    expect((await agent.fail('read_notebook', { path })).code).toBe('NOT_FOUND');
    await agent.close();
  },
);

describe('editing', () => {
  test("two agents at once lose none of each other's edits, and a stale revision conflicts", async () => {
    const path = 'shared.ipynb';
    const { revision } = await createNotebook(client, path, []);
    const agents = [client, await stack.connect({ transport: 'stdio' })];
    const wanted = Array.from({ length: 30 }, (_, n) => `cell ${n}`);
    await Promise.all(
      wanted.map((source, n) =>
        agents[n % 2].call('update_notebook', { path, operations: [{ op: 'insert', source }] }),
      ),
    );
    expect((await sources(path)).sort()).toEqual(wanted.toSorted());
    const stale = await client.fail('update_notebook', {
      path,
      operations: [{ op: 'delete', index: 0 }],
      expected_revision: revision,
    });
    expect(stale).toMatchObject({
      code: 'CONFLICT',
      details: { revision: (await client.call('read_notebook', { path })).revision },
    });
  });

  test('reads, edits that change nothing, and edits that fail half way never write', async () => {
    const path = 'still.ipynb';
    await createNotebook(client, path, ['a']);
    const identity = () => statSync(join(folder, path)).ino;
    const before = identity();
    expect(
      (await client.call('update_notebook', { path, operations: [{ op: 'replace', index: 0, source: 'a' }] }))
        .changed,
    ).toBe(false);
    expect(
      (await client.call('update_notebook', { path, content: await readJson(client, path) })).changed,
    ).toBe(false);
    const error = await client.fail('update_notebook', {
      path,
      operations: [
        { op: 'delete', index: 0 },
        { op: 'delete', index: 0 },
      ],
    });
    expect(error.details.argument).toBe('operations[1].index');
    expect(await sources(path)).toEqual(['a']);
    expect(identity()).toBe(before);
  });

  test('a broken notebook gives a coded error, stays as it was, is flagged in lists, and can be replaced', async () => {
    const path = 'broken/half.ipynb';
    const content = '{\n "cells": [\n<<<<<<< HEAD\n';
    await client.call('write_data_file', { path, content });
    for (const [tool, args] of [
      ['read_notebook'],
      ['update_notebook', { operations: [] }],
      ['execute_notebook'],
      ['execute_cell', { cell_index: 0 }],
    ]) {
      expect(await client.fail(tool, { path, ...args })).toMatchObject({
        code: 'INVALID_NOTEBOOK',
        message: expect.stringContaining('line 3'),
        hint: expect.any(String),
      });
    }
    expect(await readText(client, path)).toBe(content);
    expect((await client.call('list_notebooks', { directory: 'broken' })).notebooks).toMatchObject([
      { path, error: expect.stringContaining('line 3') },
    ]);
    await client.call('update_notebook', {
      path,
      content: { cells: [{ cell_type: 'code', source: 'mended' }] },
    });
    expect(await sources(path)).toEqual(['mended']);
  });

  test('a notebook with huge outputs is read in bounded pieces', async () => {
    const outputs = [
      { output_type: 'stream', name: 'stdout', text: 'x'.repeat(100_000) },
      {
        output_type: 'display_data',
        metadata: {},
        data: {
          'image/png':
            'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
        },
      },
    ];
    const cells = Array.from({ length: 20 }, () => ({ cell_type: 'code', source: '', outputs }));
    await client.call('write_data_file', {
      path: 'huge.ipynb',
      content: JSON.stringify({ nbformat: 4, cells }),
    });
    const read = (outputs) => client.call('read_notebook', { path: 'huge.ipynb', outputs });
    expect(JSON.stringify(await read('summary')).length).toBeLessThan(20_000);
    expect((await read('none')).cells[0].outputs).toBeUndefined();
    const full = await read('full');
    expect(full.next_index).toBe(full.cells.length);
    expect(
      (await client.call('read_output', { output_id: full.cells[0].output_id, offset: 99_990 })).text,
    ).toBe('xxxxxxxxxx\n');
    expect(
      (await client.callRaw('read_output', { output_id: full.cells[0].outputs[1].output_id })).content[1]
        .data,
    ).toBe(outputs[1].data['image/png']);
  });
});

test('two parameters on a line are two', async () => {
  const { path } = await uploadFixture(client, 'two-on-a-line.ipynb');
  expect((await client.call('read_notebook', { path })).parameters).toEqual([
    { name: 'rows', default: '1' },
    { name: 'cols', default: '2' },
  ]);
});

test("numbers in a notebook's and a cell's metadata keep their digits", async () => {
  const path = 'digits.ipynb';
  const metadata = { id: JSON.rawJSON('812345678901234567'), rate: JSON.rawJSON('2.0') };
  await createNotebook(client, path, [
    { source: '', metadata },
    { source: '', metadata: { id: 812345678901234600, rate: 2 } },
  ]);
  await client.call('update_notebook', {
    path,
    operations: [
      { op: 'set_metadata', index: 1, metadata },
      { op: 'set_metadata', metadata },
    ],
  });
  expect(
    (await readText(client, path)).match(
      /"id": 812345678901234567,\s+(?:"kernelspec": {[^}]+},\s+)?"rate": 2\.0/g,
    ),
  ).toHaveLength(3);
  expect((await client.callRaw('read_notebook', { path })).content[0].text).toMatch(
    /"id":812345678901234567,.*"rate":2\.0/,
  );
});

test.each([
  ['NFD', 'NFC'],
  ['NFC', 'NFD'],
])('a name that is stored in %s is found in %s', async (stored, asked) => {
  const path = `${stored}/résumés/é.txt`.normalize(asked);
  const directory = `${stored}/résumés`.normalize(asked);
  await client.call('write_data_file', { path: path.normalize(stored), content: 'a' });
  await client.call('write_data_file', { path, content: 'b', append: true });
  expect(await readText(client, path)).toBe('ab');
  await fetch(fileUrl(path), { method: 'PUT', body: 'c' });
  expect(await (await fetch(fileUrl(path))).text()).toBe('c');
  expect((await client.call('list_data_files', { directory })).files).toMatchObject([
    { path: path.normalize(stored), size: 1 },
  ]);
  await client.call('delete_data_file', { path });
  expect(readdirSync(join(folder, stored), { recursive: true })).toEqual(['résumés'.normalize(stored)]);
});

test('a large notebook, which is parsed on another thread, reads as a small one does', async () => {
  const outputs = [{ output_type: 'stream', name: 'stdout', text: 'a line of a log\n'.repeat(150_000) }];
  const cell = { cell_type: 'code', metadata: {}, execution_count: 1, source: 'log()', outputs };
  const text = (cells) =>
    `{"nbformat": 4, "nbformat_minor": 4, "metadata": {"id": 12345678901234567890}, "cells": ${JSON.stringify(cells)}}`;
  const path = 'large/n.ipynb';
  await fetch(`${stack.url}/api/files/${path}`, { method: 'PUT', body: text([cell, cell, cell]) });
  const raw = await client.callRaw('read_notebook', { path, start_index: 1 });
  expect(raw.content[0].text).toContain('12345678901234567890');
  const summarised = {
    source: 'log()',
    truncated: true,
    outputs: [{ text: expect.stringMatching(/^a line/) }],
  };
  expect(JSON.parse(raw.content[0].text)).toMatchObject({
    cell_count: 3,
    cells: [{ index: 1, ...summarised }, summarised],
  });
  const full = await client.call('read_notebook', { path, outputs: 'full' });
  expect(full).toMatchObject({
    cells: [{ output_id: expect.any(String) }, { output_id: expect.any(String) }],
    next_index: 2,
  });
  await fetch(`${stack.url}/api/files/${path}`, { method: 'PUT', body: text([cell]).slice(0, -1) });
  expect((await client.fail('read_notebook', { path })).code).toBe('INVALID_NOTEBOOK');
  await client.call('delete_data_file', { path: 'large', recursive: true, permanent: true });
});

test('a later page of a large folder knows of files that came or went since the first', async () => {
  const write = (name) => client.call('write_data_file', { path: `paged/${name}`, content: '' });
  await Promise.all(Array.from({ length: 202 }, (_, n) => write(String(1000 + n))));
  const { next_cursor: cursor } = await client.call('list_data_files', { directory: 'paged' });
  const rest = async () =>
    (await client.call('list_data_files', { directory: 'paged', cursor })).files.map(({ name }) => name);
  expect(await rest()).toEqual(['1200', '1201']);
  await client.call('delete_data_file', { path: 'paged/1200' });
  await write('new');
  expect(await rest()).toEqual(['1201', 'new']);
  await client.call('delete_data_file', { path: 'paged', recursive: true, permanent: true });
});

test('a search finds notebooks above and beside a folder of 20,000 files', async () => {
  const { path } = await createNotebook(client, 'zebra.ipynb', ['quagga']);
  await createNotebook(client, 'zoo/okapi.ipynb', ['quagga']);
  mkdirSync(join(folder, 'archive'));
  onTestFinished(() => rmSync(join(folder, 'archive'), { recursive: true }));
  for (let n = 0; n <= 20_000; n++) linkSync(join(folder, path), join(folder, 'archive', `${n}.json`));
  const { hits } = await client.call('search_all', { query: 'quagga', kinds: ['notebook'] });
  expect(hits.map(({ id }) => id)).toEqual([path, 'zoo/okapi.ipynb']);
});

test('listings go deep on request, skip dot folders, and page', async () => {
  const { content } = await client.call('read_data_file', {
    path: (await createNotebook(client, 'tree/a.ipynb', ['1'])).path,
  });
  const deep = Array.from({ length: 250 }, (_, n) => `tree/sub/${String(n).padStart(3, '0')}.ipynb`);
  for (const name of ['sub', '.ipynb_checkpoints']) mkdirSync(join(folder, 'tree', name));
  for (const path of [...deep, 'tree/z.ipynb', 'tree/.ipynb_checkpoints/a.ipynb', 'tree/notes.txt'])
    writeFileSync(join(folder, path), content);
  const shallow = await client.call('list_notebooks', { directory: 'tree' });
  expect(shallow.notebooks).toMatchObject([
    { name: 'a.ipynb', kernel: 'python3', language: 'python', cell_count: 1 },
    { name: 'z.ipynb' },
  ]);
  const first = await client.call('list_notebooks', { directory: 'tree', recursive: true });
  const second = await client.call('list_notebooks', {
    directory: 'tree',
    recursive: true,
    cursor: first.next_cursor,
  });
  expect([...first.notebooks, ...second.notebooks].map(({ path }) => path)).toEqual([
    'tree/a.ipynb',
    ...deep,
    'tree/z.ipynb',
  ]);
  expect((await client.fail('delete_data_file', { path: 'tree' })).code).toBe('CONFLICT');
  await client.call('delete_data_file', { path: 'tree', recursive: true });
  expect(readdirSync(folder)).not.toContain('tree');
});

describe('data files', () => {
  test('are appended to and paged without splitting a character', async () => {
    for (const content of ['a€', '😀b'])
      await client.call('write_data_file', { path: 'text.txt', content, append: true });
    expect(await client.call('read_data_file', { path: 'text.txt', limit: 2 })).toMatchObject({
      content: 'a€',
      next_offset: 4,
      size: 9,
    });
    expect((await client.call('read_data_file', { path: 'text.txt', offset: 4 })).content).toBe('😀b');
  });

  test('hold any bytes, and bad encodings are refused', async () => {
    await client.call('write_data_file', { path: 'bytes.bin', content: '/wD+', encoding: 'base64' });
    expect((await client.call('read_data_file', { path: 'bytes.bin', encoding: 'base64' })).content).toBe(
      '/wD+',
    );
    expect((await client.fail('read_data_file', { path: 'bytes.bin' })).details.argument).toBe('encoding');
    expect(
      (await client.fail('write_data_file', { path: 'bytes.bin', content: 'a,b', encoding: 'base64' }))
        .details.argument,
    ).toBe('content');
  });

  test.each(['../x', 'a/../../x', '/etc/passwd', 'a\\b', 'a\0b', '', '.', 'x'.repeat(300), 'text.txt/x'])(
    'the path %j is refused',
    async (path) => {
      const error = await client.fail('write_data_file', { path, content: '' });
      expect(error.code).toBe('INVALID_PATH');
      expect(JSON.stringify(error)).not.toMatch(/\/proc|sw-notebooks/);
    },
  );

  test('stream over HTTP, beyond the limit on requests, and never as a page', async () => {
    const body = randomBytes(45_000_000);
    const url = fileUrl('up/a%20%23%C3%A9.html');
    const stored = await fetch(url, { method: 'PUT', body, headers: { 'content-type': 'application/json' } });
    expect(await stored.json()).toEqual({
      ok: true,
      url: expect.any(String),
      path: 'up/a #é.html',
      size: body.length,
    });
    const response = await fetch(url);
    expect(response.headers.get('content-type')).toBe('application/octet-stream');
    const digest = (bytes) => createHash('sha256').update(bytes).digest('hex');
    expect(digest(await response.bytes())).toBe(digest(body));
    await fetch(fileUrl('up/empty'), { method: 'PUT' });
    expect(await (await fetch(fileUrl('up/empty'))).text()).toBe('');
    expect((await fetch(fileUrl('up/missing'))).status).toBe(404);
    expect((await fetch(fileUrl('..%2Fx'), { method: 'PUT', body })).status).toBe(400);
    expect((await fetch(`${url}?readonly=true`, { method: 'PUT', body: 'x' })).status).toBe(404);
  });

  test('an upload that breaks off leaves the old file and nothing else', async () => {
    await client.call('write_data_file', { path: 'cut/file', content: 'old' });
    const controller = new AbortController();
    const body = new ReadableStream({ start: (stream) => stream.enqueue(randomBytes(100_000)) });
    const upload = fetch(fileUrl('cut/file'), {
      method: 'PUT',
      body,
      duplex: 'half',
      signal: controller.signal,
    });
    await expect.poll(() => readdirSync(join(folder, 'cut')), { timeout: 30_000 }).toHaveLength(2);
    controller.abort();
    await expect(upload).rejects.toThrow();
    await expect.poll(() => readdirSync(join(folder, 'cut')), { timeout: 30_000 }).toEqual(['file']);
    expect(readFileSync(join(folder, 'cut/file'), 'utf8')).toBe('old');
  });

  test('an upload that stalls holds up no other write to its path', async () => {
    await client.call('write_data_file', { path: 'slow/file', content: 'old' });
    const { readable, writable } = new TransformStream();
    const sender = writable.getWriter();
    const upload = fetch(fileUrl('slow/file'), { method: 'PUT', body: readable, duplex: 'half' });
    await sender.write(Buffer.from('late'));
    await expect.poll(() => readdirSync(join(folder, 'slow')), { timeout: 30_000 }).toHaveLength(2);
    await client.call('write_data_file', { path: 'slow/file', content: 'meanwhile' });
    expect(await readText(client, 'slow/file')).toBe('meanwhile');
    await sender.close();
    expect((await upload).status).toBe(200);
    expect(await readText(client, 'slow/file')).toBe('late');
  });
});

test('an upload that a kill cuts short is never listed, and is removed when the service is back', async () => {
  const body = new ReadableStream({ start: (stream) => stream.enqueue(randomBytes(100_000)) });
  const controller = new AbortController();
  await client.call('write_data_file', { path: 'killed/.deep/file', content: 'old' });
  const names = () => readdirSync(join(folder, 'killed/.deep'));
  fetch(fileUrl('killed/.deep/file'), {
    method: 'PUT',
    body,
    duplex: 'half',
    signal: controller.signal,
  }).catch(() => {});
  await expect.poll(names, { timeout: 30_000 }).toHaveLength(2);
  expect((await client.call('list_data_files', { directory: 'killed/.deep' })).files).toHaveLength(1);
  const pid = stack.pidOf('kernel-runner');
  process.kill(pid, 'SIGKILL');
  await stack.waitForReplacement('kernel-runner', pid);
  controller.abort();
  expect(await readText(client, 'killed/.deep/file')).toBe('old');
  await expect.poll(names, { timeout: 30_000 }).toEqual(['file']);
});

test('an append that a kill cuts short is taken back when the service is back', async () => {
  const path = 'killed-append/rows.csv';
  const content = 'row\n'.repeat(6_000_000);
  await client.call('write_data_file', { path, content: 'head\n' });
  const size = () => statSync(join(folder, path)).size;
  const pid = stack.pidOf('kernel-runner');
  const append = client.callRaw('write_data_file', { path, content, append: true });
  while (size() === 5) await setImmediate();
  process.kill(pid, 'SIGKILL');
  await append;
  await stack.waitForReplacement('kernel-runner', pid);
  await client.call('list_data_files', { directory: 'killed-append' });
  await expect
    .poll(() => readdirSync(join(folder, 'killed-append')), { timeout: 30_000 })
    .toEqual(['rows.csv']);
  // On a busy machine the append may have ended before the kill.
  expect([5, 5 + content.length]).toContain(size());
});

describe('with a Python that never answers, and a folder in memory', () => {
  // tmpfs keeps a time that no date can hold, as btrfs and ZFS do; ext4 would bring it into range.
  let memory;
  let own;
  let agent;
  beforeAll(async () => {
    memory = mkdtempSync('/dev/shm/sw-notebooks-');
    writeFileSync(join(memory, 'far.txt'), 'kept');
    utimesSync(join(memory, 'far.txt'), 0, 1e14);
    // It ends with the service, whose pipe it reads.
    const python = join(folder, 'stuck-python');
    writeFileSync(python, '#!/bin/sh\nexec cat', { mode: 0o755 });
    own = await startStack({
      flags: [
        '--python',
        python,
        '--job-wait',
        '1s',
        '--enable-semantic-search',
        'false',
        '--notebook-dir',
        memory,
      ],
    });
    agent = await own.connect();
  });
  afterAll(async () => {
    await own.stop();
    rmSync(memory, { recursive: true });
  });

  test("a file's time that no date can hold breaks neither its folder's list nor its reading", async () => {
    expect((await agent.call('list_data_files')).files).toMatchObject([
      { name: 'far.txt', modified: '1970-01-01T00:00:00.000Z' },
    ]);
    expect(await readText(agent, 'far.txt')).toBe('kept');
  });

  test('every call that needs Python answers within --job-wait while Python is not ready', async () => {
    const { path } = await createNotebook(agent, 'a.ipynb', ['1']);
    await agent.call('scratch_create', { scratch_id: 'pad', cells: [{ language: 'py', content: '1' }] });
    const calls = [
      ['start_kernel'],
      ['list_kernels'],
      ['create_session', { path }],
      ['execute_cell', { path, cell_index: 0 }],
      ['execute_notebook', { path }],
      ['scratch_run', { scratch_id: 'pad' }],
    ];
    // One that waited for the look at Python to give up would fail with KERNEL_START_FAILED.
    for (const error of await Promise.all(calls.map(([tool, args]) => agent.fail(tool, args))))
      expect(error).toMatchObject({
        code: 'UNAVAILABLE',
        message: expect.stringContaining('Setting up Python'),
      });
  });
});

test('the running kernels can be listed without Python', async () => {
  expect(await client.call('list_kernels', { active_only: true })).toMatchObject({ active_kernels: [] });
});

test('without Python, running code gives the fix and preparing a notebook works', async () => {
  await createNotebook(client, 'idle/a.ipynb', ['1']);
  for (const [tool, args] of [['start_kernel'], ['execute_notebook', { path: 'idle/a.ipynb' }]]) {
    expect(await client.fail(tool, args)).toMatchObject({
      code: 'KERNEL_START_FAILED',
      hint: expect.stringContaining('--python'),
    });
  }
  expect(readdirSync(join(folder, 'idle'))).toEqual(['a.ipynb']);
  const prepared = await client.call('execute_notebook', {
    path: 'idle/a.ipynb',
    prepare_only: true,
    parameters: '{"x": 1.0}',
  });
  expect(await sources(prepared.output_path)).toEqual(['# Parameters\nx = 1.0\n', '1']);
  expect(prepared.warnings).toHaveLength(2);
});

test.each([
  ['the storage directory', (storage) => ['--notebook-dir', join(storage, 'notebooks')]],
  ['--python', () => ['--notebook-dir', folder, ...NO_PYTHON]],
])('with auth on, --notebook-dir may not overlap %s', async (name, flags) => {
  const storageDir = mkdtempSync(join(tmpdir(), 'sw-overlap-'));
  const team = await startStack({
    storageDir,
    flags: ['--auth-token', 'ann:secret', ...NOTEBOOKS_ONLY, ...flags(storageDir)],
  });
  try {
    expect(await (await team.connect({ token: 'secret' })).fail('list_data_files')).toMatchObject({
      code: 'CONFIG_ERROR',
      message: expect.stringContaining(name),
    });
  } finally {
    await team.stop();
    rmSync(storageDir, { recursive: true });
  }
});

test('on a machine with neither Python nor bubblewrap, doctor and readiness say so, and no code runs with auth on', async () => {
  const env = { PATH: join(folder, 'empty'), XDG_CACHE_HOME: join(folder, 'cache') };
  const flags = ['--auth-token', 'ann:secret', ...NOTEBOOKS_ONLY];
  const bare = await startStack({ flags, env });
  try {
    const refusal = await (await bare.connect({ token: 'secret' })).fail('start_kernel');
    expect(refusal).toMatchObject({
      code: 'KERNEL_START_FAILED',
      message: expect.stringContaining('bubblewrap is not installed'),
    });
    expect((await fetch(`${bare.url}/readyz`)).status).toBe(503);
    for (const auth of [flags, ['--oidc-issuer', bare.url, ...flags.slice(2)]]) {
      const { code, stdout } = await runCommand(['doctor', '--storage-dir', bare.storageDir, ...auth], {
        env,
      });
      expect(code).toBe(1);
      expect(stdout).toMatch(
        /FAIL +python .*Python 3\.11.*\n +Fix: .*\nFAIL +sandbox .*not installed.*\n +Fix: /,
      );
    }
  } finally {
    await bare.stop();
  }
});
