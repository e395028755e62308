import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  createNotebook,
  evaluate,
  job,
  NOTEBOOKS_ONLY,
  PACKAGE_FLAGS,
  processesWith,
  startKernel,
  startNotebookStack,
} from './kit.ts';

const POLL = { timeout: 60_000 };
const MIB = 1024 ** 2;
const TOKENS = ['ann', 'bob'].flatMap((name) => ['--auth-token', `${name}:token-${name}`]);
const QUOTAS = Object.entries({
  '--max-process-memory-bytes': 1024 * MIB,
  '--max-tenant-memory-bytes': 600 * MIB,
  '--max-tenant-processes': 90,
  '--max-tenant-file-bytes': 8 * MIB,
  '--max-kernels': 2,
}).flatMap(([flag, value]) => [flag, String(value)]);

const outside = mkdtempSync(join(tmpdir(), 'sw-outside-'));
const loopback = createServer((_request, response) => response.end('reached'));
let stack;
let ann;
let bob;
let annsKernel;

const attempt = (expression) => `try: print(${expression})\nexcept OSError as error: print("refused")`;
const fetchLoopback = () =>
  attempt(
    `__import__("urllib.request").request.urlopen("http://127.0.0.1:${loopback.address().port}", timeout=5).read().decode()`,
  );
const leaveProcess = (marker) =>
  `import subprocess, sys\n_ = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)", "${marker}"], start_new_session=True)`;

beforeAll(async () => {
  await once(loopback.listen(0, '127.0.0.1'), 'listening');
  writeFileSync(join(outside, 'host.txt'), 'host secret');
  stack = await startNotebookStack(QUOTAS, { env: { PLANTED_SECRET: 'swordfish' } });
}, 600_000);
afterAll(async () => {
  await stack.stop();
  loopback.close();
  rmSync(outside, { recursive: true });
});

test('with auth off the network is open; turning auth on hands the notebooks to the first tenant', {
  timeout: 600_000,
}, async () => {
  const single = await stack.connect();
  expect(await evaluate(single, await startKernel(single), fetchLoopback())).toBe('reached');
  await createNotebook(single, 'private.ipynb', ['1']);

  await stack.restart([...PACKAGE_FLAGS, ...NOTEBOOKS_ONLY, ...QUOTAS, ...TOKENS]);
  [ann, bob] = await Promise.all(['ann', 'bob'].map((name) => stack.connect({ token: `token-${name}` })));
  expect((await ann.call('list_notebooks')).notebooks).toMatchObject([{ path: 'private.ipynb' }]);
  expect((await bob.call('list_notebooks')).notebooks).toEqual([]);
  annsKernel = await startKernel(ann);
  await evaluate(ann, annsKernel, 'alive = "yes"');
  expect((await (await fetch(`${stack.url}/readyz`)).json()).services['kernel-runner']).toEqual({
    status: 'ready',
  });
});

describe("with auth on, a tenant's code", () => {
  let kernel_id;
  const run = (code) => evaluate(bob, kernel_id, code);
  beforeAll(async () => {
    kernel_id = await startKernel(bob);
  });

  test("cannot read another tenant's files, the stores or the host's files", async () => {
    const annsFile = readdirSync(stack.storageDir, { recursive: true }).find((path) =>
      path.endsWith('private.ipynb'),
    );
    for (const path of [
      join(stack.storageDir, annsFile),
      join(stack.storageDir, 'notebooks/FORMAT'),
      join(outside, 'host.txt'),
      import.meta.filename,
    ]) {
      expect(readFileSync(path).length).toBeGreaterThan(0);
      expect(await run(attempt(`open(${JSON.stringify(path)}).read()`))).toBe('refused');
    }
  });

  test("sees none of the service's environment, and no process but its own", async () => {
    const seen = await run(
      'import glob\nprint([open(path).read() for path in glob.glob("/proc/[0-9]*/environ") if __import__("os").access(path, 4)])',
    );
    expect(seen).toContain('HOME=');
    expect(seen).not.toMatch(/swordfish|SCRATCHWORK_/);
    expect(
      await run('print(any("/main." in open(path).read() for path in glob.glob("/proc/[0-9]*/cmdline")))'),
    ).toBe('False');
  });

  test('cannot reach a loopback server', async () => {
    expect(await run(fetchLoopback())).toBe('refused');
  });

  test('is not root, has a name and a localhost, and writes only where it should', async () => {
    const code = `import getpass, os, socket, sys
print(os.getuid() != 0, getpass.getuser(), socket.gethostbyname("localhost"))
print([path for path in ("/", "/usr", "/etc", "/dev", sys.prefix, "/workspace", "/tmp", "/dev/shm") if os.access(path, os.W_OK)])`;
    expect(await run(code)).toBe("True kernel 127.0.0.1\n['/workspace', '/tmp', '/dev/shm']");
  });

  test('cannot lead a tool out of the folder with a link, or hang one with a pipe', async () => {
    await run(`import os
os.symlink(${JSON.stringify(outside)}, "folder")
os.symlink(${JSON.stringify(join(outside, 'host.txt'))}, "file.ipynb")
os.mkfifo("pipe.ipynb")`);
    for (const path of [
      'folder/host.txt',
      'folder/new/x.ipynb',
      'file.ipynb',
      'pipe.ipynb',
      '../jobs/x.ipynb',
    ]) {
      const calls = [
        ['read_data_file'],
        ['write_data_file', { content: 'x' }],
        ['write_data_file', { content: 'x', append: true }],
        ['read_notebook'],
        ['create_notebook', { overwrite: true }],
      ];
      for (const [tool, args] of calls)
        expect((await bob.fail(tool, { path, ...args })).code, JSON.stringify([tool, path])).toBe(
          'INVALID_PATH',
        );
      for (const method of ['GET', 'PUT']) {
        const response = await fetch(`${stack.url}/api/files/${encodeURIComponent(path)}`, {
          method,
          headers: { authorization: 'Bearer token-bob' },
        });
        expect(response.status).toBe(400);
      }
    }
    expect((await bob.fail('list_data_files', { directory: 'folder' })).code).toBe('INVALID_PATH');
    expect((await bob.fail('delete_data_file', { path: 'folder/host.txt' })).code).toBe('INVALID_PATH');
    expect((await bob.call('list_data_files', { recursive: true })).files.map(({ type }) => type)).toEqual([
      'other',
      'other',
      'other',
    ]);
    await bob.call('delete_data_file', { path: 'folder', recursive: true });
    expect(readdirSync(outside)).toEqual(['host.txt']);
    expect(readFileSync(join(outside, 'host.txt'), 'utf8')).toBe('host secret');
  });

  test("and its files over HTTP are behind the tenant's token", async () => {
    const get = async (token) =>
      (await fetch(`${stack.url}/api/files/private.ipynb`, { headers: { authorization: `Bearer ${token}` } }))
        .status;
    expect([await get('token-ann'), await get('token-bob'), await get('none')]).toEqual([200, 404, 401]);
  });

  test('meets the limits on one process and on kernels', async () => {
    expect((await bob.call('execute_code', { kernel_id, code: `bytearray(${1024 * MIB})` })).error_name).toBe(
      'MemoryError',
    );
    const starts = await Promise.all([1, 2].map(() => bob.callRaw('start_kernel')));
    expect(
      starts.filter(({ isError }) => isError).map(({ content }) => JSON.parse(content[0].text).error.code),
    ).toEqual(['CAPACITY_LIMIT_REACHED']);
    for (const kernel of (await bob.call('list_kernels')).active_kernels)
      await bob.call('stop_kernel', { kernel_id: kernel.kernel_id });
  });
});

test.each([
  ['memory', `held = b"x" * ${560 * MIB}`],
  [
    'processes',
    'import subprocess\nfor _ in range(100):\n  try: subprocess.Popen(["sleep", "100"])\n  except OSError: break',
  ],
  [
    'disk',
    `import os\nos.mkdir("fill")\nfor n in range(3): open(f"fill/{n}", "wb").write(bytes(${4 * MIB}))\nos.chmod("fill", 0)`,
  ],
])(
  'a tenant that passes its quota of %s is stopped and told why, and the others carry on',
  async (quota, code) => {
    const kernel_id = await startKernel(bob);
    const result = await bob.call('execute_code', {
      kernel_id,
      code: `${code}\nimport time; time.sleep(40)`,
    });
    expect(result).toMatchObject({ status: 'kernel_died', error_value: expect.stringContaining(quota) });
    expect((await bob.call('kernel_status', { kernel_id })).reason).toContain(quota);
    expect(await evaluate(ann, annsKernel, 'alive')).toBe("'yes'");
  },
);

test('a tenant over its disk quota can only delete, and is then back', async () => {
  expect((await bob.fail('start_kernel')).code).toBe('CAPACITY_LIMIT_REACHED');
  for (const write of [{ content: 'x' }, { content: '' }, { content: '', append: true }])
    expect((await bob.fail('write_data_file', { path: 'more', ...write })).code).toBe(
      'CAPACITY_LIMIT_REACHED',
    );
  await bob.call('delete_data_file', { path: 'fill', recursive: true });
  const put = (body) =>
    fetch(`${stack.url}/api/files/big`, {
      method: 'PUT',
      body,
      duplex: 'half',
      headers: { authorization: 'Bearer token-bob' },
    });
  expect((await put(new Blob([new Uint8Array(20 * MIB)]).stream())).status).toBe(413);
  // Replacing a file needs no room for both versions.
  for (const _ of [1, 2]) expect((await put(new Uint8Array(6 * MIB))).status).toBe(200);
  expect(await evaluate(bob, await startKernel(bob), '1 + 1')).toBe('2');
});

test('when the service is killed its processes die, and its jobs fail', async () => {
  const marker = `left-${crypto.randomUUID()}`;
  await evaluate(ann, annsKernel, leaveProcess(marker));
  const { job_id } = await ann.call('execute_code', {
    kernel_id: annsKernel,
    code: 'import time; time.sleep(300)',
    mode: 'async',
  });
  await expect.poll(() => processesWith(marker), POLL).toHaveLength(1);
  process.kill(stack.pidOf('kernel-runner'), 'SIGKILL');
  await expect.poll(() => [...processesWith(marker), ...processesWith(annsKernel)], POLL).toEqual([]);
  await expect
    .poll(() => job(ann, 'status', job_id), POLL)
    .toMatchObject({ status: 'FAILED', error: { message: expect.stringContaining('restarted') } });
});

test('--kernel-network opens the network, and no process outlives the server', async () => {
  await stack.restart([...PACKAGE_FLAGS, ...NOTEBOOKS_ONLY, ...TOKENS, '--kernel-network']);
  const client = await stack.connect({ token: 'token-ann' });
  const kernel_id = await startKernel(client);
  expect(await evaluate(client, kernel_id, fetchLoopback())).toBe('reached');
  const marker = `left-${crypto.randomUUID()}`;
  await evaluate(client, kernel_id, leaveProcess(marker));
  await expect.poll(() => processesWith(marker), POLL).toHaveLength(1);
  await stack.stop();
  await expect.poll(() => [...processesWith(marker), ...processesWith(kernel_id)], POLL).toEqual([]);
});
