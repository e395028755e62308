import { fork } from 'node:child_process';
import { once } from 'node:events';
import { globSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SERVICES } from '@scratchwork/contracts';
import { endpointVariables } from '@scratchwork/service-kit';
import { commandEnvironment, startModel } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { SERVICE_TABLE } from '../../apps/cli/src/supervisor/services.ts';
import { buildRuntime } from '../../infra/release/build.ts';
import { addBundleManifest } from '../../infra/release/mcpb.ts';
import { buildServerless } from '../../infra/release/serverless.ts';
import root from '../../package.json' with { type: 'json' };
import { PATIENCE, temporaryFolder } from '../cli/helpers.ts';
import { textOf } from '../diagrams/helpers.ts';
import { startKernel } from '../notebooks/kit.ts';
import { KERNEL_PACKAGES, mcpb, PATIENT_CHECKS, startBundle } from './bundle.ts';
import { readCompose } from './compose-file.ts';
import { Deployment } from './deployment.ts';
import { promtool, TELEMETRY } from './promtool.ts';
import { connect, rest, useTools, useWebApp } from './tour.ts';

const COMMAND = ['node', 'infra/container/start.js', 'gateway'];
// The build that the images copy, outside the checkout.
const runtime = mkdtempSync(join(tmpdir(), 'sw-runtime-'));
beforeAll(() => buildRuntime(runtime));
afterAll(() => rmSync(runtime, { recursive: true, force: true }));

test('the build has no sources, tests, links or build tools, and has the licences of what it bundles', () => {
  expect(
    globSync('{apps,packages,infra}/**/*.{ts,tsx,test.js}', { cwd: runtime, exclude: ['**/node_modules'] }),
  ).toEqual([]);
  const entries = readdirSync(runtime, { recursive: true, withFileTypes: true });
  expect(entries.filter((entry) => entry.isSymbolicLink())).toEqual([]);
  expect(globSync('node_modules/{vite,esbuild,typescript,@blocknote,openai}', { cwd: runtime })).toEqual([]);
  const notices = readFileSync(join(runtime, 'THIRD-PARTY-NOTICES.txt'), 'utf8').split(/^={80}\n/m);
  for (const name of ['@blocknote/core', 'lightningcss']) {
    expect(notices.find((entry) => entry.startsWith(`${name} `))).toMatch(
      /\(MPL-2\.0\).*Mozilla Public License/s,
    );
  }
});

test('the MCPB manifest is valid, and starts a server with the tools that it lists', async () => {
  addBundleManifest(runtime);
  expect(mcpb('validate', join(runtime, 'manifest.json'))).toContain('validation passes');
  const { manifest, client, stderr } = await startBundle(runtime);
  expect(manifest.server.mcp_config.command).toBe('node');
  expect([manifest.version, client.sdk.getServerVersion().version]).toEqual([root.version, root.version]);
  const listed = manifest.tools.map(({ name }) => name);
  expect((await client.listTools()).map(({ name }) => name)).toEqual(expect.arrayContaining(listed));
  expect(listed).toEqual(expect.arrayContaining(['read_me', 'create_view']));
  expect(listed).not.toContain('save_checkpoint');
  expect(await client.call('scratch_create', { scratch_id: 'p' })).toMatchObject({ ok: true });
  expect(stderr()).not.toContain('installing');
});

describe('docker-compose.yml, as processes', () => {
  let model, deployment: Deployment, url: string, token: string, stored;
  const secret = (container, name) =>
    readFileSync(join(deployment.volume(`${container}-secrets`), name), 'utf8');

  beforeAll(async () => {
    model = await startModel();
    const compose = readCompose(KERNEL_PACKAGES);
    // What an operator would put in infra/settings/web.env.
    Object.assign(compose.services.web.environment, {
      SCRATCHWORK_AI_BASE_URL: model.flags()[3],
      SCRATCHWORK_AI_MODEL: 'scripted',
    });
    for (const name of ['scratch-store', 'validation'])
      Object.assign(compose.services[name].environment, PATIENT_CHECKS);
    deployment = new Deployment(compose, runtime);
    await deployment.up();
    [url, token] = [deployment.url(), deployment.firstToken];
  }, 600_000);
  afterAll(() => Promise.all([deployment?.remove(), model?.stop()]));

  test('the first token uses every service through the gateway, and nobody else gets in', async () => {
    expect((await fetch(`${url}/mcp`, { method: 'POST' })).status).toBe(401);
    const client = await connect(url, token);
    onTestFinished(() => client.close());
    stored = { ...(await useTools(client)), ...(await useWebApp(url, token)) };
    expect((await rest(url, token, '/readyz')).services).toEqual(
      Object.fromEntries(SERVICES.map((name) => [name, { status: 'ready' }])),
    );
    expect(globSync('**/*.{db,sqlite}', { cwd: deployment.volume('scene-ops') })).toEqual([]);
  }, 300_000);

  test('scene chat finds its way from web back to the gateway', async () => {
    model.script({ text: 'Hello.' });
    const { workspaceId, sceneId } = stored;
    const response = await fetch(`${url}/api/ai/scene-chat`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ workspaceId, sceneId, messages: [{ role: 'user', content: 'Hi' }] }),
    });
    expect(await response.text()).toContain('"type":"done"');
    expect(model.requests[0].tools).toContain('get_scene');
  });

  test("doctor passes in the gateway's container, which has no storage", async () => {
    const report = await deployment.container('gateway').exec(...COMMAND, 'doctor');
    expect(report).toMatch(/^ok +storage +not needed/);
  });

  test('each container has only its own secrets, and no log has any', () => {
    const containers = ['gateway', ...SERVICES, 'redis', 'postgres'];
    const all = readdirSync(deployment.volume('secrets'));
    const value = (name) => readFileSync(join(deployment.volume('secrets'), name), 'utf8');
    const seenBy = (container) => {
      const folder = deployment.volume(`${container}-secrets`);
      const files = readdirSync(folder).map((name) => secret(container, name));
      return all.filter((name) => files.join().includes(value(name))).toSorted();
    };
    expect(Object.fromEntries(containers.map((name) => [name, seenBy(name)]))).toEqual({
      gateway: [...SERVICES, 'redis'].toSorted(),
      'scratch-store': ['embedding', 'redis', 'scratch-store', 'validation'],
      'scene-ops': ['postgres', 'redis', 'scene-ops'],
      ...Object.fromEntries(
        ['embedding', 'validation', 'kernel-runner', 'web', 'redis', 'postgres'].map((name) => [
          name,
          [name],
        ]),
      ),
    });
    const logs = JSON.stringify(
      ['init', ...containers].map((name) => deployment.container(name).log.records),
    );
    for (const text of [token, ...all.map(value)]) expect(logs).not.toContain(text);
  });

  test("scratch-store has the supervisor's tuning", () => {
    const read = (file) => readFileSync(`/proc/${deployment.container('scratch-store').pid}/${file}`, 'utf8');
    const { nodeFlags, env } = SERVICE_TABLE['scratch-store'];
    expect(read('cmdline').split('\0').slice(1, -2)).toEqual(nodeFlags);
    for (const [name, value] of Object.entries(env)) expect(read('environ')).toContain(`${name}=${value}\0`);
  });

  test('Redis wants its password, and syncs a write before it answers', async () => {
    const cli = ['redis-cli', '-p', new URL(deployment.url('redis')).port];
    const redis = deployment.container('redis');
    expect(await redis.exec(...cli, 'ping')).toContain('NOAUTH');
    const config = await redis.exec(...cli, '-a', secret('redis', 'redis'), 'config', 'get', 'append*');
    expect(config).toContain('appendfsync\nalways');
    expect(config).toContain('appendonly\nyes');
  });

  test("Prometheus' token reads metrics that promtool accepts, with all that alerts and panels ask for", async () => {
    expect((await fetch(`${url}/metrics`)).status).toBe(401);
    const headers = { authorization: `Bearer ${secret('prometheus', 'metrics-token')}` };
    const metrics = await (await fetch(`${url}/metrics`, { headers })).text();
    await promtool(['check', 'metrics'], metrics);
    const queries = ['alerts.yml', 'grafana/dashboards/scratchwork.json'].map((file) =>
      readFileSync(join(TELEMETRY, file), 'utf8'),
    );
    const asked = new Set(queries.join().match(/scratchwork_\w+/g));
    expect([...asked].filter((name) => !metrics.includes(`# TYPE ${name.replace(/_bucket$/, '')} `))).toEqual(
      [],
    );
  });

  async function hostServerless(extra) {
    const project = temporaryFolder();
    await buildServerless(runtime, project);
    const endpoints = SERVICES.flatMap((name) => [
      [endpointVariables(name).address, deployment.url(name)],
      [endpointVariables(name).secret, secret('gateway', name)],
    ]);
    const [entry] = Object.keys(JSON.parse(readFileSync(join(project, 'vercel.json'), 'utf8')).functions);
    const env = commandEnvironment({ ...Object.fromEntries(endpoints), ...extra });
    const host = fork(new URL('./serverless-host.ts', import.meta.url), [join(project, entry)], {
      env,
      execArgv: [],
      stdio: 'ignore',
    });
    onTestFinished(() => void host.kill());
    return (await once(host, 'message'))[0];
  }

  test('the serverless handler serves the same data, streams progress and passes on a cancellation', async () => {
    const front = await hostServerless({
      SCRATCHWORK_AUTH_TOKEN_FILE: join(deployment.volume('tokens'), 'tokens.json'),
    });
    expect((await fetch(`${front}/api/mcp`, { method: 'POST' })).status).toBe(401);
    expect((await fetch(`${front}/healthz`, { headers: { origin: 'https://other.example' } })).status).toBe(
      403,
    );
    const client = await connect(front, token);
    onTestFinished(() => client.close());
    expect(client.sdk.getServerVersion().version).toBe(root.version);
    expect(await textOf(client, 'scratch_read', { scratch_id: stored.scratch_id })).toContain('kitten');
    await useWebApp(front, token);

    const kernel_id = await startKernel(client);
    const stop = new AbortController();
    const code = 'import time\nwhile True:\n  print("tick", flush=True)\n  time.sleep(0.1)';
    const options = { signal: stop.signal, onProgress: () => stop.abort() };
    await expect(client.callRaw('execute_code', { kernel_id, code }, options)).rejects.toThrow(/abort/i);
    await expect.poll(() => textOf(client, 'kernel_status', { kernel_id }), PATIENCE).toContain('"idle"');
  });

  test('the serverless handler serves nobody without tokens, and keeps the reason to itself', async () => {
    const response = await fetch(`${await hostServerless({ SCRATCHWORK_ENABLE_AUTH: 'false' })}/mcp`);
    expect(response.status).toBe(500);
    expect((await response.json()).error).toMatchObject({
      code: -32603,
      message: expect.stringContaining('log'),
    });
  });

  test('down and up again keeps the data and the tokens, one added meanwhile too', async () => {
    const ann = (await deployment.container('gateway').exec(...COMMAND, 'token', 'add', 'ann')).trim();
    expect(new Set(Object.values(await deployment.down()))).toEqual(new Set([0]));
    await deployment.up();

    expect(deployment.firstToken).toBe(token);
    const client = await connect(url, token);
    onTestFinished(() => client.close());
    expect(await textOf(client, 'scratch_read', { scratch_id: stored.scratch_id })).toContain('kitten');
    expect(await textOf(client, 'read_checkpoint', { id: stored.checkpointId })).toContain('Hello');
    expect(await textOf(client, 'read_notebook', { path: stored.path })).toContain('gethostname');
    expect(await rest(url, token, `/api/scenes/${stored.sceneId}`)).toMatchObject({ title: 'First' });
    expect(await rest(url, ann, '/api/workspaces')).toMatchObject({ workspaces: [] });
  });
});
