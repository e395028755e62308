// Servers on 127.0.0.2 stand for other machines, since calls to 127.0.0.1 never take the proxy.
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { connect, createServer as createTcpServer } from 'node:net';
import { endpointVariables } from '@scratchwork/service-kit';
import { freePort, runCommand, startModel, startStack } from '@scratchwork/testing';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { expect, onTestFinished, test } from 'vitest';
import { chat, patchCall, WRITING } from '../chat/helpers.ts';
import { startUploadService, textOf } from '../diagrams/helpers.ts';
import { startRealService } from '../gateway/real-service.ts';
import { evaluate, findPython, PACKAGE_FLAGS, startKernel } from '../notebooks/kit.ts';
import { newWorkspace, restAs } from '../workspaces/helpers.ts';
import { PATIENCE, stackForTest, temporaryFolder } from './helpers.ts';

const FAR = '127.0.0.2';
const PASSWORD = 'proxy-password';

/** Makes a URL of 127.0.0.1 into one that only the proxy can reach. */
const behindProxy = (url: string) => url.replace('127.0.0.1', FAR);

async function listen(listener?: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

/** A proxy that wants a password, and leads every tunnel to the same port of 127.0.0.1. */
async function startProxy() {
  const targets = new Set<string>();
  const { server, url } = await listen((request, response) => {
    targets.add(new URL(request.url, url).host);
    response.writeHead(405).end();
  });
  server.on('connect', ({ url: target, headers }, socket) => {
    targets.add(target);
    if (headers['proxy-authorization'] !== `Basic ${btoa(`ann:${PASSWORD}`)}`)
      return void socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    const upstream = connect(Number(target.split(':').at(-1)), '127.0.0.1');
    socket.on('error', () => upstream.destroy()).write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(upstream.on('error', () => socket.destroy())).pipe(socket);
  });
  const address = url.replace('//', `//ann:${PASSWORD}@`);
  const unset = { http_proxy: undefined, https_proxy: undefined, NO_PROXY: undefined, no_proxy: undefined };
  return { targets, env: { ...unset, HTTP_PROXY: address, HTTPS_PROXY: address } };
}

const hostOf = (url: string) => new URL(url).host;

test('the model is downloaded through the proxy', async () => {
  const proxy = await startProxy();
  const files = { 'tokenizer.json': '{}', 'onnx/model.onnx': 'weights' };
  const asked = [];
  const hub = await listen(({ url }, response) => {
    const name = url.split('/resolve/main/')[1];
    asked.push(name);
    response.writeHead(files[name] ? 200 : 404).end(files[name]);
  });
  const HF_ENDPOINT = behindProxy(hub.url);
  const stack = await startStack({
    env: { ...proxy.env, HF_ENDPOINT, HF_HOME: temporaryFolder(), HF_TOKEN: undefined },
  });
  onTestFinished(() => stack.stop());
  const client = await stack.connect();
  await client.call('scratch_create', { cells: [{ language: 'txt', content: 'A note.' }] });
  await client.call('scratch_search', { query: 'note' });
  await expect.poll(() => asked, PATIENCE).toEqual(expect.arrayContaining(Object.keys(files)));
  expect([...proxy.targets]).toEqual([hostOf(HF_ENDPOINT)]);
});

test("chat and export use the proxy, and chat's way back to the gateway does not", async () => {
  const [proxy, model, uploads] = await Promise.all([startProxy(), startModel(), startUploadService()]);
  onTestFinished(() => model.stop());
  onTestFinished(() => uploads.stop());
  const flags = [...model.flags(), ...uploads.flags].map(behindProxy);
  // As under Compose, the gateway's address is not one of those that are always direct.
  const stack = await stackForTest({
    flags: [...flags, '--http-host', FAR],
    env: { ...proxy.env, SCRATCHWORK_AI_API_KEY: 'key' },
  });
  expect(stack.url).toContain(FAR);
  const user = restAs(stack);
  const { scene } = await newWorkspace(user);
  model.script({ calls: [patchCall(scene)] });
  expect((await chat(user, scene, WRITING)).outcomes()).toEqual(['ok']);
  const link = await textOf(await stack.connect(), 'export_to_excalidraw', { json: '{"elements":[]}' });
  expect(uploads.open(link)).toContain('"elements":[]');
  expect([...proxy.targets]).toEqual(flags.filter((word) => word.includes(FAR)).map(hostOf));
});

test("OAuth's keys are fetched through the proxy", async () => {
  const proxy = await startProxy();
  const { privateKey, publicKey } = await generateKeyPair('RS256');
  const keys = [await exportJWK(publicKey)];
  const provider = await listen(({ url }, response) => {
    response.end(JSON.stringify(url === '/keys' ? { keys } : { issuer, jwks_uri: `${issuer}/keys` }));
  });
  const issuer = behindProxy(provider.url);
  const stack = await stackForTest({ flags: ['--oidc-issuer', issuer], env: proxy.env });
  const token = await new SignJWT({ iss: issuer, aud: `${stack.url}/mcp`, sub: 'ann' })
    .setProtectedHeader({ alg: 'RS256' })
    .setExpirationTime('10m')
    .sign(privateKey);
  expect(await (await stack.connect({ token })).call('scratch_list')).toMatchObject({ total: 0 });
  expect([...proxy.targets]).toEqual([hostOf(issuer)]);
});

test('the relay uses the proxy, unless NO_PROXY names the server', async () => {
  const proxy = await startProxy();
  const url = behindProxy((await stackForTest()).url);
  const params = { name: 'scratch_list', arguments: {} };
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`;
  const relay = async (env) => (await runCommand(['--stdio', '--url', url], { env, input })).stdout;
  expect(await relay({ ...proxy.env, NO_PROXY: `other.example, ${FAR}` })).toContain('ECONNREFUSED');
  expect([...proxy.targets]).toEqual([]);
  expect(JSON.parse(await relay(proxy.env)).result.structuredContent).toMatchObject({ total: 0 });
  expect([...proxy.targets]).toEqual([hostOf(url)]);
});

test('a service on another machine is called directly', async () => {
  const proxy = await startProxy();
  const validation = await startRealService('validation', proxy.env);
  onTestFinished(() => validation.stop());
  const port = await freePort();
  const front = createTcpServer((socket) => {
    const upstream = connect(validation.endpoint.address).on('error', () => socket.destroy());
    socket.on('error', () => upstream.destroy());
    socket.pipe(upstream).pipe(socket);
  }).listen(port, FAR);
  onTestFinished(() => void front.close());
  const { address, secret } = endpointVariables('validation');
  const stack = await stackForTest({
    env: { ...proxy.env, [address]: `http://${FAR}:${port}`, [secret]: validation.endpoint.secret },
  });
  const cells = [{ language: 'json', content: '{', validate: true }];
  const { validation: results } = await (await stack.connect()).call('scratch_create', { cells });
  expect(results[0].errors[0].code).toBe('SYNTAX_ERROR');
  expect([...proxy.targets]).toEqual([]);
});

// An unisolated kernel runs as the server's own user, and needs the proxy for `%pip install`.
test.each([
  ['bubblewrap', 'False'],
  ['none', 'True'],
])(
  "a kernel is called directly; with the sandbox %s, that it has the proxy's password is %s",
  async (sandbox, hasPassword) => {
    await findPython();
    const proxy = await startProxy();
    const stack = await stackForTest({
      flags: [...PACKAGE_FLAGS, '--kernel-sandbox', sandbox],
      env: proxy.env,
    });
    const client = await stack.connect();
    const code = `import os; print('${PASSWORD}' in str(os.environ))`;
    expect(await evaluate(client, await startKernel(client), code)).toBe(hasPassword);
    expect([...proxy.targets]).toEqual([]);
    expect(JSON.stringify(stack.logs)).not.toContain(PASSWORD);
  },
);
