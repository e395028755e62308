import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { addToken } from '@scratchwork/gateway/tokens';
import { Log, type Stack, spawnCommand, startStack, type TestClient } from '@scratchwork/testing';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { onlyStores } from '../tenants/only-stores.ts';
import { expectToEnd, isRunning, NO_SEARCH, PATIENCE, stackForTest, temporaryFolder } from './helpers.ts';

const ADDRESS_FILE = '.supervisor-address';

function runtimeDirOf(storageDir: string): string {
  return JSON.parse(readFileSync(join(storageDir, ADDRESS_FILE), 'utf8')).runtimeDir;
}

function writePad(client: TestClient, id: string) {
  const cells = [{ language: 'json', content: '{}', validate: true }];
  return client.call('scratch_create', { scratch_id: id, cells });
}

function padNamed(id: string) {
  return { scratchpad: { scratch_id: id } };
}

async function pidsOf(stack: Stack): Promise<number[]> {
  const services = ['scratch-store', 'validation'] as const;
  for (const name of services) await stack.waitForLog('service.started', (line) => line.name === name);
  return [stack.pidOf('supervisor'), ...services.map((name) => stack.pidOf(name))];
}

/** A stdio gateway, driven as a desktop client drives it: quitting closes its stdin. */
function desktopClient(storageDir: string, env = {}) {
  const child = spawnCommand(['--stdio', '--storage-dir', storageDir, ...NO_SEARCH], { env });
  const exited = once(child, 'close');
  const [log, replies] = [new Log(), new Log()];
  log.follow(child.stderr);
  replies.follow(child.stdout);
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  let lastId = 0;
  const request = async (method: string, params: object) => {
    const id = ++lastId;
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
    const { text } = await replies.waitFor('unparsed', (line) => JSON.parse(String(line.text)).id === id);
    return JSON.parse(String(text)).result;
  };
  const clientInfo = { name: 'desktop', version: '1' };
  const ready = request('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo });
  return {
    log,
    call: async (name: string, args: object) => {
      await ready;
      return JSON.parse((await request('tools/call', { name, arguments: args })).content[0].text);
    },
    quit: async () => {
      child.stdin.end();
      return (await exited)[0];
    },
  };
}

// For the last test. The gateway's long wait for its supervisor passes while the others run.
let stopping: { gateway: number; supervisor: number };
beforeAll(async () => {
  const stack = await startStack({ flags: ['--shutdown-timeout', '1'] });
  await stack.waitForLog('supervisor.attached');
  stopping = { gateway: stack.pidOf('gateway'), supervisor: stack.pidOf('supervisor') };
  process.kill(stopping.supervisor, 'SIGSTOP');
  process.kill(stopping.gateway, 'SIGTERM');
  return async () => {
    if (isRunning(stopping.supervisor)) process.kill(stopping.supervisor, 'SIGCONT');
    await stack.stop();
  };
});

test('desktop clients that start at once share one store, which stops only with the last of them', async () => {
  const folder = temporaryFolder();
  const [storage, link, longTmp] = ['storage', 'link', 't'.repeat(120)].map((name) => join(folder, name));
  for (const path of [storage, longTmp]) mkdirSync(path);
  symlinkSync(storage, link);
  const clients = [
    desktopClient(storage, { TMPDIR: folder }),
    desktopClient(link, { TMPDIR: longTmp }),
    desktopClient(storage, { TMPDIR: join(folder, 'missing') }),
  ];
  const created = await Promise.all(
    clients.map((client, n) => client.call('scratch_create', { scratch_id: `p${n}` })),
  );
  expect(created).toMatchObject([{ ok: true }, { ok: true }, { ok: true }]);
  const attachments = await Promise.all(clients.map(({ log }) => log.waitFor('supervisor.attached')));
  const supervisors = [...new Set(attachments.map((line) => line.supervisor_pid as number))];
  expect(supervisors).toHaveLength(1);

  const runtimeDir = runtimeDirOf(storage);
  expect(statSync(runtimeDir).mode & 0o777).toBe(0o700);
  expect(statSync(join(storage, ADDRESS_FILE)).mode & 0o777).toBe(0o600);

  const [first, second, last] = clients;
  expect(await Promise.all([first.quit(), second.quit()])).toEqual([0, 0]);
  expect(await last.call('scratch_read', { scratch_id: 'p0' })).toMatchObject(padNamed('p0'));
  const lines = clients.flatMap(({ log }) => log.records);
  expect(lines.filter(({ level }) => level !== 'info')).toEqual([]);
  const stores = new Set(
    lines.filter(({ event }) => event === 'service.started').map((line) => line.service_pid),
  );
  expect(stores.size).toBe(1);

  expect(await last.quit()).toBe(0);
  expect(isRunning([...stores][0] as number)).toBe(false);
  expect([runtimeDir, join(storage, ADDRESS_FILE)].filter(existsSync)).toEqual([]);
  await expectToEnd(supervisors);
});

test('a killed gateway, service or supervisor loses no data and leaves nothing behind, and the last two come back', async () => {
  const stack = await stackForTest();
  await writePad(await stack.connect(), 'kept');
  const earlier = await pidsOf(stack);
  process.kill(stack.pidOf('gateway'), 'SIGKILL');
  await stack.restart();
  const client = await stack.connect();
  expect(await client.call('scratch_validate', { scratch_id: 'kept' })).toMatchObject({ ok: true });

  const read = () => client.call('scratch_read', { scratch_id: 'kept' });
  const [, store, validation] = await pidsOf(stack);

  process.kill(validation, 'SIGKILL');
  await stack.waitForReplacement('validation', validation);
  expect(await stack.waitForLog('service.exited')).toMatchObject({ reason: 'It ended with SIGKILL.' });

  // This call arrives while the store is down, and waits for it.
  process.kill(store, 'SIGKILL');
  expect(await read()).toMatchObject(padNamed('kept'));

  const pids = await pidsOf(stack);
  const runtimeDir = runtimeDirOf(stack.storageDir);
  process.kill(pids[0], 'SIGKILL');
  await stack.waitForLog('supervisor.attached', (line) => line.supervisor_pid !== pids[0]);
  await expectToEnd(pids);
  expect(await read()).toMatchObject(padNamed('kept'));
  expect(existsSync(runtimeDir)).toBe(false);

  await stack.waitForLog('service.started', (line) => line.name === 'scratch-store' && line.pid !== pids[0]);
  const last = await pidsOf(stack);
  const lastRuntimeDir = runtimeDirOf(stack.storageDir);
  process.kill(stack.pidOf('gateway'), 'SIGKILL');
  await expectToEnd([...earlier, ...last]);
  expect([lastRuntimeDir, join(stack.storageDir, ADDRESS_FILE)].filter(existsSync)).toEqual([]);
});

test('a service that cannot start says why, backs off, and starts once the cause is gone', async () => {
  const storageDir = temporaryFolder();
  const record = join(storageDir, 'pads', 'FORMAT');
  mkdirSync(join(storageDir, 'pads'));
  writeFileSync(record, 'torn');
  const stack = await stackForTest({ storageDir });
  const client = await stack.connect();

  const error = await client.fail('scratch_list');
  expect(error.code).toBe('UNAVAILABLE');
  expect(error.message).toMatch(/scratch-store service could not start.*not valid JSON/);
  expect(JSON.stringify(error)).not.toContain(storageDir);
  await stack.waitForLog('service.exited', (line) => line.restart_ms === 500);

  rmSync(record);
  await expect.poll(async () => (await client.callRaw('scratch_list')).isError, PATIENCE).toBeFalsy();
});

test('a second gateway names its differing settings, and a copy of the storage gets its own services', async () => {
  const stack = await stackForTest({ flags: ['--max-scratchpads', '7', '--preempt-age', '1h'] });
  await stack.waitForLog('supervisor.attached');
  const second = await stackForTest({
    storageDir: stack.storageDir,
    flags: ['--max-scratchpads', '9', '--preempt-age', '60m', '--rate-limit', '5'],
  });
  const { differences } = await second.waitForLog('settings.differ');
  expect(differences).toEqual([{ setting: '--max-scratchpads', running: 7, ignored: 9 }]);

  const storageDir = temporaryFolder();
  cpSync(stack.storageDir, storageDir, { recursive: true });
  const copy = await stackForTest({ storageDir });
  await copy.waitForLog('supervisor.attached');
  expect(copy.pidOf('supervisor')).not.toBe(stack.pidOf('supervisor'));
  expect(existsSync(runtimeDirOf(stack.storageDir))).toBe(true);
});

test('a service learns no token, and no endpoint but those of its peers', async () => {
  const probe = new URL('./service-probe.ts', import.meta.url);
  const stack = await stackForTest({
    flags: ['--auth-token', 'ann:hush-1'],
    env: {
      SCRATCHWORK_AUTH_BEARER_TOKEN: 'hush-2',
      SCRATCHWORK_TOKEN: 'hush-3',
      AWS_SECRET_ACCESS_KEY: 'hush-4',
      SCRATCHWORK_S3_SECRET_ACCESS_KEY: 'hush-5',
      npm_lifecycle_script: 'node bin/scratchwork --auth-token ann:hush-1',
      NODE_OPTIONS: `--import=${probe}`,
    },
  });
  const client = await stack.connect({ token: 'hush-1' });
  await writePad(client, 'pad');
  await client.call('list_notebooks');
  await client.callRaw('read_me');

  const isRefusal = (line) => line.answer.problem === 'validation may not call scratch-store.';
  await stack.waitForLog('probe.answer', isRefusal);
  const environments = stack.logs
    .filter(({ event }) => event === 'probe.environment')
    .map(({ env }) => env as object);
  expect(JSON.stringify(environments).includes('hush-')).toBe(false);
  const secrets = environments.map((env) =>
    Object.entries(env).filter(([name]) => /^SCRATCHWORK_.*_SECRET$/.test(name)),
  );
  expect(secrets.map((own) => own.map(([name]) => name).join()).sort()).toEqual([
    'SCRATCHWORK_KERNEL_RUNNER_SECRET',
    'SCRATCHWORK_SCENE_OPS_SECRET',
    'SCRATCHWORK_SCRATCH_STORE_SECRET',
    'SCRATCHWORK_VALIDATION_SECRET',
  ]);
  expect(secrets[0][0][1]).not.toBe(secrets[1][0][1]);

  // Whatever a service prints reaches the gateway's stderr as JSON.
  expect(
    await stack.waitForLog('service.output', ({ service }) => service === 'scratch-store'),
  ).toMatchObject({
    text: 'not\u2028JSON',
  });
  expect(stack.logs.filter(({ event }) => event === 'unparsed')).toEqual([]);
});

test("a file's first token hands the pads to its holder, and away from a gateway that has no auth", async () => {
  const file = join(temporaryFolder(), 'tokens.json');
  const stack = await stackForTest({ flags: ['--auth-token-file', file], env: onlyStores('scratch-store') });
  const open = await (await stackForTest({ storageDir: stack.storageDir })).connect();
  const desktop = await stack.connect({ transport: 'stdio' });
  await desktop.call('scratch_create', { scratch_id: 'early' });
  const early = { scratch_id: 'early' };
  expect(await open.call('scratch_read', early)).toMatchObject(padNamed('early'));

  const [ann, bob] = [await addToken(file, 'ann'), await addToken(file, 'bob')];
  expect((await (await stack.connect({ token: bob })).fail('scratch_read', early)).code).toBe('NOT_FOUND');
  const anns = await stack.connect({ token: ann });
  expect(await anns.call('scratch_read', early)).toMatchObject(padNamed('early'));
  await expect
    .poll(async () => (await open.callRaw('scratch_read', early)).content[0].text, PATIENCE)
    .toContain('started without tokens');
  await stack.waitForLog('tokens.reloaded', ({ pid }) => pid === desktop.pid);
  expect(await desktop.call('scratch_read', early)).toMatchObject(padNamed('early'));
});

test('a gateway stops even while its supervisor does not answer', async () => {
  await expectToEnd([stopping.gateway]);
  process.kill(stopping.supervisor, 'SIGCONT');
  await expectToEnd([stopping.supervisor]);
});
