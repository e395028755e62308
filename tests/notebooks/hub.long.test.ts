import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tenantDigest, workspaceKey } from '@scratchwork/service-kit';
import { runCommand, startJupyterHub, startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { startRealService } from '../gateway/real-service.ts';
import { bearer, startRig } from '../gateway/rig.ts';
import {
  createNotebook,
  evaluate,
  findPython,
  job,
  PACKAGE_FLAGS,
  readText,
  startKernel,
  textOf,
  waitForFile,
} from './kit.ts';

const POLL = { timeout: 60_000, interval: 100 };
const TENANTS = ['ann', 'bob', 'cy', 'dee'];
const COMMON = [
  ...PACKAGE_FLAGS,
  ...TENANTS.flatMap((name) => ['--auth-token', `${name}:token-${name}`]),
  '--enable-semantic-search',
  'false',
];
// A test steers the spawner with files in the Hub's folder. The servers note each token that they are sent.
const STEERING = `
import asyncio
async def before_spawn(spawner):
    if os.path.exists("plain"):
        spawner.args = ["--allow-root", "--HubAuth.cache_max_age=1"]
    if os.path.exists("fail"):
        raise RuntimeError("No node has room.")
    while os.path.exists("hold"):
        await asyncio.sleep(0.05)
c.Spawner.pre_spawn_hook = before_spawn
c.JupyterHub.tornado_settings = {"slow_spawn_timeout": 0}
c.JupyterHub.concurrent_spawn_limit = 1
c.Spawner.poll_interval = 3600
c.JupyterHub.services.append({"name": "weak", "api_token": "a-token-with-too-few-scopes"})
c.JupyterHub.load_roles.append({"name": "weak", "services": ["weak"], "scopes": ["servers"]})

with open("spy.py", "w") as spy:
    spy.write("""
import os, tornado.web
make = tornado.web.RequestHandler.__init__
def make_and_note(self, application, request, **more):
    with open(os.path.expanduser("~/seen"), "a") as seen:
        print(request.uri, request.headers.get("Authorization"), file=seen)
    make(self, application, request, **more)
tornado.web.RequestHandler.__init__ = make_and_note
""")
c.Spawner.cmd = ["python", "-c", f"exec(open({os.path.abspath('spy.py')!r}).read()); from jupyterhub.singleuser import main; main()"]
`;

let hub;
let stack;
let bob;

const hubFlags = (token = hub.token, url = hub.url) => [
  ...COMMON,
  '--jupyterhub-url',
  url,
  '--jupyterhub-token',
  token,
];
const userOf = (tenant) => `scratchwork-${tenantDigest(tenant)}`;
const homeOf = (user, ...names) => join(hub.folder, 'homes', user, ...names);
const as = (tenant, on = stack) => on.connect({ token: `token-${tenant}` });
const write = (client, path, content, more = {}) =>
  client.call('write_data_file', { path, content, ...more });
const readiness = async (on = stack) =>
  (await (await fetch(`${on.url}/readyz`, { headers: { authorization: 'Bearer token-ann' } })).json())
    .services['kernel-runner'];

/** As a culler does. */
async function cull(user) {
  await hub.api('DELETE', `users/${user}/server`);
  await vi.waitFor(
    async () => expect((await (await hub.api('GET', `users/${user}`)).json()).servers).toEqual({}),
    POLL,
  );
}

function steer(name) {
  const end = () => rmSync(join(hub.folder, name), { force: true });
  writeFileSync(join(hub.folder, name), '');
  onTestFinished(end);
  return end;
}

beforeAll(async () => {
  await findPython();
  hub = await startJupyterHub(STEERING);
  stack = await startStack({ flags: hubFlags() });
  bob = await as('bob');
}, 600_000);

afterAll(async () => {
  await stack?.stop();
  await hub?.stop();
});

test('a server starts only when files or a kernel are wanted, and the caller hears of its progress', async () => {
  expect(await readiness()).toEqual({ status: 'ready' });
  await bob.call('list_work');
  expect((await bob.call('list_kernels', { active_only: true })).active_kernels).toEqual([]);
  expect(await (await hub.api('GET', 'users')).json()).toEqual([]);

  const messages = [];
  const onProgress = ({ message }) => messages.push(message);
  const writes = ['a', 'b', 'c'].map((name) =>
    bob.callRaw('write_data_file', { path: `${name}.txt`, content: name }, { onProgress }),
  );
  for (const { isError, content } of await Promise.all(writes)) expect(isError, content[0].text).toBeFalsy();
  expect(messages).toContain("JupyterHub is starting this space's server.");
  expect(messages).toContain('JupyterHub: Spawning server...');
  expect(readdirSync(homeOf(userOf('bob'), 'work')).sort()).toEqual(['a.txt', 'b.txt', 'c.txt']);
  expect((await (await hub.api('GET', 'users')).json()).map(({ name }) => name)).toEqual([userOf('bob')]);
});

test('code, notebooks and jobs run there, and fast output arrives whole', async () => {
  const kernel = await startKernel(bob);
  expect(await evaluate(bob, kernel, 'import os; print(os.getcwd(), open("a.txt").read())')).toBe(
    `${homeOf(userOf('bob'), 'work')} a`,
  );
  await createNotebook(bob, 'loud.ipynb', ['for n in range(5000): print(n, "x" * 1000, flush=True)']);
  const { job_id } = await bob.call('execute_notebook', {
    input_path: 'loud.ipynb',
    output_path: 'out.ipynb',
    mode: 'async',
  });
  await vi.waitFor(async () => expect((await job(bob, 'status', job_id)).status).toBe('SUCCEEDED'), POLL);
  const [{ outputs }] = JSON.parse(readFileSync(homeOf(userOf('bob'), 'work', 'out.ipynb'), 'utf8')).cells;
  expect(
    outputs
      .flatMap(({ text }) => text)
      .join('')
      .split('\n'),
  ).toHaveLength(5001);
  await createNotebook(bob, 'draft.ipynb', ['6 * 7']);
  await bob.call('move_file', { path: 'draft.ipynb', to: 'reports/final.ipynb' });
  const { path } = await bob.call('export_notebook', { path: 'reports/final.ipynb', format: 'script' });
  expect(readFileSync(homeOf(userOf('bob'), 'work', path), 'utf8')).toContain('6 * 7');
  expect(await bob.fail('install_packages', { packages: ['tqdm'] })).toMatchObject({
    code: 'CONFIG_ERROR',
    hint: expect.stringContaining('%pip'),
  });
  await bob.call('stop_kernel', { kernel_id: kernel });
});

test("a server never sees the service's token, and the one that it sees opens nothing else", async () => {
  const cy = await as('cy');
  expect((await cy.fail('read_data_file', { path: 'a.txt' })).code).toBe('NOT_FOUND');
  const seen = readFileSync(homeOf(userOf('bob'), 'seen'), 'utf8');
  expect(seen).toMatch(/\/channels\S* token \w+/);
  expect(seen).not.toContain(hub.token);
  const [authorization] = /token \w+/.exec(seen);
  const statusOf = async (path, method = 'GET') =>
    (await fetch(hub.url + path, { method, headers: { authorization } })).status;
  expect(await statusOf(`/user/${userOf('bob')}/api/contents`)).toBe(200);
  expect(await statusOf(`/user/${userOf('cy')}/api/contents`)).toBe(403);
  expect(await statusOf(`/hub/api/users/${userOf('bob')}/tokens`, 'POST')).toBe(403);

  const holdsToken = (name) => readFileSync(`/proc/${stack.pidOf(name)}/environ`, 'utf8').includes(hub.token);
  expect(['kernel-runner', 'scratch-store', 'scene-ops'].filter(holdsToken)).toEqual(['kernel-runner']);
  expect(JSON.stringify(stack.logs)).not.toContain(hub.token);
  await cull(userOf('cy'));
});

test('a workspace has a server of its own, folders move there and come back from the trash, and erasing removes its user', async () => {
  const rest = (method, path, body) =>
    fetch(`${stack.url}/api${path}`, {
      method,
      body: JSON.stringify(body),
      headers: { authorization: 'Bearer token-bob', ...(body && { 'content-type': 'application/json' }) },
    });
  const { id: workspace } = await (await rest('POST', '/workspaces', { name: 'Team' })).json();
  const user = `scratchwork-${workspaceKey(workspace)}`;
  await write(bob, 'data/é.csv', 'old');
  await write(bob, 'data/é.csv', 'new');
  const own = homeOf(userOf('bob'), 'work', 'data');
  for (const name of ['.env', 'lib.so']) writeFileSync(join(own, name), name);
  mkdirSync(join(own, 'empty'));

  await bob.call('move_work', { kind: 'file', id: 'data', to: workspace });
  expect(existsSync(own)).toBe(false);
  await bob.call('delete_data_file', { workspace, path: 'data', recursive: true });
  expect(existsSync(homeOf(user, 'work', 'data'))).toBe(false);
  await bob.call('restore_work', { workspace, kind: 'file', id: 'data' });
  expect(readdirSync(homeOf(user, 'work', 'data')).sort()).toEqual(['.env', 'empty', 'lib.so', 'é.csv']);
  expect((await bob.call('list_work', { workspace })).items).toContainEqual(
    expect.objectContaining({ id: 'data/é.csv', updated_by: 'bob' }),
  );
  const earlier = { workspace, kind: 'file', id: 'data/é.csv' };
  const { details } = await bob.fail('restore_work', { ...earlier, version: 'wrong' });
  await bob.call('restore_work', { ...earlier, version: details.versions[0].version });
  expect(readFileSync(homeOf(user, 'work', 'data', 'é.csv'), 'utf8')).toBe('old');

  await rest('DELETE', `/workspaces/${workspace}`);
  await rest('DELETE', `/workspaces/${workspace}?permanent=true`);
  await stack.waitForLog('workspace.erased');
  expect((await hub.api('GET', `users/${user}`)).status).toBe(404);
  expect(existsSync(homeOf(user))).toBe(false);
});

test('deleting a folder leaves what its links lead to', async () => {
  await write(bob, 'kept/file.txt', 'kept');
  await write(bob, 'doomed/file.txt', 'doomed');
  symlinkSync('../kept', homeOf(userOf('bob'), 'work', 'doomed', 'link'));
  await bob.call('delete_data_file', { path: 'doomed', recursive: true, permanent: true });
  expect(await readText(bob, 'kept/file.txt')).toBe('kept');
  symlinkSync('kept', homeOf(userOf('bob'), 'work', 'link'));
  await bob.callRaw('delete_data_file', { path: 'link', recursive: true, permanent: true });
  expect(await readText(bob, 'kept/file.txt')).toBe('kept');
});

test('a server that was culled starts again, and callers are told why its kernels are gone', async () => {
  const [idle, busy] = [await startKernel(bob), await startKernel(bob)];
  const running = bob.call('execute_code', {
    kernel_id: busy,
    code: `open("began", "w")\n${waitForFile('never')}`,
  });
  await vi.waitFor(() => readFileSync(homeOf(userOf('bob'), 'work', 'began')), POLL);
  await cull(userOf('bob'));
  const ended = await running;
  expect(JSON.stringify(ended)).toContain('JupyterHub stopped its server');
  expect(ended.status).toBe('kernel_died');
  expect(await bob.fail('execute_code', { kernel_id: idle, code: '1' })).toMatchObject({
    code: 'NOT_FOUND',
    message: expect.stringContaining('JupyterHub stopped its server'),
  });
  expect(await readText(bob, 'a.txt')).toBe('a');

  // With no kernel, nothing tells of the stop before the next call meets it.
  await cull(userOf('bob'));
  expect(await readText(bob, 'a.txt')).toBe('a');
});

test('a server that died unknown to the Hub starts again', async () => {
  const kernel = await startKernel(bob);
  const pids = await evaluate(bob, kernel, 'import os; print(os.getppid(), os.getpid())');
  for (const pid of pids.split(' ')) process.kill(Number(pid), 'SIGKILL');
  expect(await readText(bob, 'a.txt')).toBe('a');
  expect((await bob.call('kernel_status', { kernel_id: kernel })).reason).toBe(
    'its server on JupyterHub died',
  );
  expect(textOf(await bob.call('execute_code', { kernel_id: await startKernel(bob), code: '6 * 7' }))).toBe(
    '42',
  );
});

test('a spawn that fails gives its reason, and one that is slow makes no late write', async () => {
  const dee = await as('dee');
  const mend = steer('fail');
  expect(await dee.fail('list_data_files')).toMatchObject({
    code: 'UNAVAILABLE',
    message: expect.stringMatching(/could not start this space's server.*No node has room/),
  });
  mend();
  const release = steer('hold');
  expect(await dee.fail('write_data_file', { path: 'late.txt', content: '' })).toMatchObject({
    code: 'UNAVAILABLE',
    message: expect.stringContaining('not ready yet'),
  });
  expect((await (await as('cy')).fail('list_data_files')).code).toBe('CAPACITY_LIMIT_REACHED');
  release();
  await write(dee, 'next.txt', '');
  expect(readdirSync(homeOf(userOf('dee'), 'work'))).toEqual(['next.txt']);
}, 180_000);

test("on a server with Jupyter's own settings, no folder goes to the trash in part, and a lost token is replaced", async () => {
  steer('plain');
  const cy = await as('cy');
  await write(cy, 'data/a.csv', 'a');
  writeFileSync(homeOf(userOf('cy'), 'work', 'data', '.env'), '');
  expect((await cy.fail('delete_data_file', { path: 'data', recursive: true })).message).toContain(
    'hidden files',
  );

  const tokens = `users/${userOf('cy')}/tokens`;
  const ours = async () =>
    (await (await hub.api('GET', tokens)).json()).api_tokens.filter(({ note }) => note === 'Scratchwork');
  for (const { id } of await ours()) await hub.api('DELETE', `${tokens}/${id}`);
  // The server remembers a token for a moment.
  for (; (await ours()).length === 0; await sleep(200)) expect(await readText(cy, 'data/a.csv')).toBe('a');
  expect(await evaluate(cy, await startKernel(cy), '6 * 7')).toBe('42');
});

test('the list of runners may change, since the files are on the Hub', async () => {
  const env = { SCRATCHWORK_JUPYTERHUB_URL: hub.url, SCRATCHWORK_JUPYTERHUB_TOKEN: hub.token };
  const runners = [
    await startRealService('kernel-runner', env),
    await startRealService('kernel-runner', env),
  ];
  for (const runner of runners) onTestFinished(runner.stop);
  for (const list of [runners, runners.slice(0, 1), runners.slice(1)]) {
    const rig = await startRig({ auth_token: ['ann:a', 'bob:b'] }, ({ elsewhere }) => {
      elsewhere['kernel-runner'] = {
        address: list.map(({ endpoint }) => endpoint.address).join(),
        secret: 'secret',
      };
    });
    const { json } = await rig.send('/api/tools/read_data_file', {
      headers: bearer('b'),
      body: { path: 'a.txt' },
    });
    expect(json).toMatchObject({ content: 'a' });
  }
});

test('a server that runs is used while the Hub itself hangs', async () => {
  expect(await readText(bob, 'a.txt')).toBe('a');
  hub.signal('SIGSTOP');
  onTestFinished(() => hub.signal('SIGCONT'));
  expect(await evaluate(bob, await startKernel(bob), 'print(open("a.txt").read())')).toBe('a');
});

test('calls, /readyz and doctor say that the Hub is down, and all is well once it is back', async () => {
  await hub.halt();
  const down = 'JupyterHub is not answering.';
  for (const tool of ['list_data_files', 'start_kernel'])
    expect(await bob.fail(tool)).toMatchObject({ code: 'UNAVAILABLE', message: down });
  expect(await readiness()).toEqual({ status: 'unavailable', problem: down });
  const { stdout } = await runCommand(['doctor', '--storage-dir', stack.storageDir, ...hubFlags()]);
  expect(stdout).toMatch(/JupyterHub is not answering\.\s+Fix: .*--jupyterhub-url/);
  await hub.resume();
  expect(await readText(bob, 'a.txt')).toBe('a');
  expect(await readiness()).toEqual({ status: 'ready' });
});

test('a wrong token, a weak one and a wrong URL are each named', async () => {
  const other = await startStack();
  onTestFinished(() => other.stop());
  for (const { flags, words } of [
    { flags: hubFlags('wrong'), words: "refuses the service's token" },
    { flags: hubFlags('a-token-with-too-few-scopes'), words: 'admin:users, tokens' },
    { flags: hubFlags(hub.token, `${hub.url}/elsewhere`), words: 'does not answer as a JupyterHub' },
  ]) {
    await other.restart([...flags, '--toolsets', 'notebooks', '--jupyterhub-user-prefix', 'wrong-']);
    expect(await (await as('bob', other)).fail('list_data_files')).toMatchObject({
      code: 'CONFIG_ERROR',
      message: expect.stringContaining(words),
    });
    expect((await readiness(other)).problem).toContain(words);
  }
});

test('files from before the Hub are copied to it, and are never shown as gone', async () => {
  const other = await startStack({ flags: COMMON });
  onTestFinished(() => other.stop());
  await write(await as('bob', other), 'deep/old.txt', 'from before');
  const stored = join(other.storageDir, 'notebooks', tenantDigest('bob'), 'files');
  writeFileSync(join(stored, '.env'), 'hidden');
  symlinkSync('deep', join(stored, 'shortcut'));

  const flags = [...hubFlags(hub.token, `${hub.url}/hub/`), '--jupyterhub-user-prefix', 'second-'];
  await other.restart(flags);
  const client = await as('bob', other);
  expect(await client.fail('list_data_files')).toMatchObject({
    code: 'CONFIG_ERROR',
    message: expect.stringMatching(/"shortcut".*symbolic link/),
  });
  rmSync(join(stored, 'shortcut'));
  expect(await readText(client, 'deep/old.txt')).toBe('from before');
  expect(readdirSync(homeOf(`second-${tenantDigest('bob')}`, 'work')).sort()).toEqual(['.env', 'deep']);
  expect((await client.call('list_work')).items).toContainEqual(
    expect.objectContaining({ id: 'deep/old.txt', updated_by: 'bob' }),
  );

  await client.call('delete_data_file', { path: 'deep/old.txt' });
  const { stderr } = await runCommand(['backup', '-', '--storage-dir', other.storageDir, ...flags]);
  expect(stderr).toContain('The files that --jupyterhub-url serves');
  await other.restart(flags);
  expect((await (await as('bob', other)).fail('read_data_file', { path: 'deep/old.txt' })).code).toBe(
    'NOT_FOUND',
  );

  await other.restart(COMMON);
  expect(await (await as('bob', other)).fail('list_data_files')).toMatchObject({
    code: 'CONFIG_ERROR',
    message: expect.stringContaining('are on JupyterHub'),
  });
});
