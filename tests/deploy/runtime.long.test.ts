import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { globSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SERVICES } from '@scratchwork/contracts';
import { endpointVariables } from '@scratchwork/service-kit';
import { commandEnvironment, Log } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { SERVICE_TABLE } from '../../apps/cli/src/supervisor/services.ts';
import { addToken } from '../../apps/gateway/src/auth/token-commands.ts';
import { buildRuntime } from '../../infra/release/build.ts';
import { addBundleManifest } from '../../infra/release/mcpb.ts';
import { buildServerless } from '../../infra/release/serverless.ts';
import root from '../../package.json' with { type: 'json' };
import { PATIENCE, temporaryFolder } from '../cli/helpers.ts';
import { textOf } from '../diagrams/helpers.ts';
import { startKernel } from '../notebooks/kit.ts';
import { KERNEL_PACKAGES, mcpb, PATIENT_CHECKS, startBundle } from './bundle.ts';
import { connect, useTools, useWebApp } from './tour.ts';

// The build that the MCPB bundle holds, outside the checkout.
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

describe('the serverless handler', () => {
  const folder = mkdtempSync(join(tmpdir(), 'sw-serverless-'));
  const endpoints = Object.fromEntries(
    SERVICES.flatMap((name) => [
      [endpointVariables(name).address, join(folder, `${name}.sock`)],
      [endpointVariables(name).secret, `secret-of-${name}`],
    ]),
  );
  const services: ChildProcess[] = [];

  beforeAll(async () => {
    const settings = { ...KERNEL_PACKAGES, ...PATIENT_CHECKS, SCRATCHWORK_STORAGE_DIR: join(folder, 'data') };
    for (const name of SERVICES) {
      const env = commandEnvironment({ ...endpoints, ...settings, SCRATCHWORK_LOG_LEVEL: 'debug' });
      const service = fork(new URL(SERVICE_TABLE[name].entryPoint), { env, execArgv: [], silent: true });
      services.push(service);
      const log = new Log();
      log.follow(service.stderr);
      await log.waitFor('service.listening');
    }
  });
  afterAll(async () => {
    for (const service of services) if (service.kill()) await once(service, 'exit');
    rmSync(folder, { recursive: true, force: true });
  });

  async function hostServerless(extra) {
    const project = temporaryFolder();
    await buildServerless(runtime, project);
    const [entry] = Object.keys(JSON.parse(readFileSync(join(project, 'vercel.json'), 'utf8')).functions);
    const env = commandEnvironment({ ...endpoints, ...extra });
    const host = fork(new URL('./serverless-host.ts', import.meta.url), [join(project, entry)], {
      env,
      execArgv: [],
      stdio: 'ignore',
    });
    onTestFinished(() => void host.kill());
    return (await once(host, 'message'))[0];
  }

  test('serves every service, streams progress and passes on a cancellation', async () => {
    const tokenFile = join(folder, 'tokens.json');
    const token = await addToken(tokenFile, 'ann');
    const front = await hostServerless({ SCRATCHWORK_AUTH_TOKEN_FILE: tokenFile });
    expect((await fetch(`${front}/api/mcp`, { method: 'POST' })).status).toBe(401);
    expect((await fetch(`${front}/healthz`, { headers: { origin: 'https://other.example' } })).status).toBe(
      403,
    );
    const client = await connect(front, token);
    onTestFinished(() => client.close());
    await useTools(client);
    await useWebApp(front, token);

    const kernel_id = await startKernel(client);
    const stop = new AbortController();
    const code = 'import time\nwhile True:\n  print("tick", flush=True)\n  time.sleep(0.1)';
    const options = { signal: stop.signal, onProgress: () => stop.abort() };
    await expect(client.callRaw('execute_code', { kernel_id, code }, options)).rejects.toThrow(/abort/i);
    await expect.poll(() => textOf(client, 'kernel_status', { kernel_id }), PATIENCE).toContain('"idle"');
  });

  test('serves nobody without tokens, and keeps the reason to itself', async () => {
    const response = await fetch(`${await hostServerless({ SCRATCHWORK_ENABLE_AUTH: 'false' })}/mcp`);
    expect(response.status).toBe(500);
    expect((await response.json()).error).toMatchObject({
      code: -32603,
      message: expect.stringContaining('log'),
    });
  });
});
