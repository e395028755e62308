import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { findModel } from '../src/model/find.ts';
import { dot, startService } from './service.ts';

const root = mkdtempSync(join(tmpdir(), 'sw-hub-'));
const find = (name = 'team/model') => findModel(name, () => {});
let realFolder: string;
let home: string;

beforeAll(async () => {
  realFolder = dirname(dirname((await find('sentence-transformers/all-MiniLM-L6-v2')).weights.path));
});
beforeEach(() => {
  home = mkdtempSync(join(root, 'home-'));
  vi.stubEnv('HF_HOME', home);
  for (const name of ['HF_TOKEN', 'HF_HUB_OFFLINE']) {
    vi.stubEnv(name, undefined);
  }
});
afterEach(() => vi.unstubAllEnvs());
afterAll(() => rmSync(root, { recursive: true, force: true }));

async function listen(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

/** A stand-in for the hub. `intercept` returns true for a request that it has answered itself. */
async function startHub(files: Record<string, string | Buffer> = {}) {
  const hub = {
    files: { 'tokenizer.json': '{}', 'onnx/model.onnx': 'weights', ...files },
    requests: [],
    intercept: (_name, _response): unknown => false,
    ...(await listen((request, response) => {
      const name = request.url.split('/resolve/main/')[1];
      hub.requests.push({ name, authorization: request.headers.authorization });
      if (hub.intercept(name, response)) return;
      response.writeHead(hub.files[name] ? 200 : 404).end(hub.files[name]);
    })),
  };
  vi.stubEnv('HF_ENDPOINT', `${hub.url}/`);
  return hub;
}

test('two downloads at once fetch each file once, and the cache then needs no network', async () => {
  const hub = await startHub();
  const [first, second] = await Promise.all([find(), find()]);
  expect(second).toEqual(first);
  expect(first.weights.path.startsWith(home)).toBe(true);
  const names = hub.requests.splice(0).map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
  expect(await find()).toEqual(first);
  expect(hub.requests).toEqual([]);
});

test.each(['onnx/model.onnx', 'tokenizer.json', 'manifest.json'])('a damaged %s heals', async (name) => {
  await startHub();
  const model = await find();
  writeFileSync(join(home, 'scratchwork/models/team--model', name), 'weighs!');
  expect(await find()).toEqual(model);
  expect(readFileSync(model.weights.path, 'utf8')).toBe('weights');
});

test('HF_HUB_OFFLINE uses the cache and nothing else', async () => {
  const hub = await startHub();
  const model = await find();
  hub.requests.length = 0;
  vi.stubEnv('HF_HUB_OFFLINE', '1');
  expect(await find()).toEqual(model);
  await expect(find('team/other')).rejects.toThrow('HF_HUB_OFFLINE');
  expect(hub.requests).toEqual([]);
});

test('the token goes to the hub, and not to where it redirects', async () => {
  const seen = [];
  const store = await listen((request, response) => {
    seen.push(request.headers.authorization);
    response.end('weights');
  });
  const hub = await startHub();
  const checksum = createHash('sha256').update('weights').digest('hex');
  hub.intercept = (name, response) =>
    name.endsWith('.onnx') &&
    response.writeHead(302, { location: store.url, 'x-linked-etag': `"${checksum}"` }).end();
  vi.stubEnv('HF_TOKEN', 'hf_made_up');
  expect((await find()).weights.sha256).toBe(checksum);
  expect(hub.requests.at(-1).authorization).toBe('Bearer hf_made_up');
  expect(seen).toEqual([undefined]);
});

test.each([
  [
    'a cut connection',
    'could not be downloaded',
    (response) => response.writeHead(200, { 'content-length': 99 }).write('w', () => response.destroy()),
  ],
  ['a stall', 'timed out', (response) => response.write('w')],
  [
    'a wrong checksum',
    'damaged',
    (response) => response.writeHead(200, { 'x-linked-etag': '0'.repeat(64) }).end('w'),
  ],
  [
    'a login page',
    'a web page',
    (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>'),
  ],
  ['a refusal', 'HF_TOKEN', (response) => response.writeHead(401).end()],
  ['an outage', 'HTTP 503', (response) => response.writeHead(503).end()],
  ['a missing file', 'has no onnx/model.onnx', (response) => response.writeHead(404).end()],
])('%s is explained, leaves no part behind, and is not remembered', async (fault, message, answer) => {
  const hub = await startHub();
  vi.stubEnv('HF_HUB_DOWNLOAD_TIMEOUT', fault === 'a stall' ? '1' : '60');
  hub.intercept = (name, response) => {
    if (name.endsWith('.onnx')) answer(response);
    return name.endsWith('.onnx');
  };
  await expect(find()).rejects.toThrow(message);
  expect(readdirSync(home, { recursive: true }).filter((name) => /\.(onnx|part)$/.test(name))).toEqual([]);
  hub.intercept = () => false;
  vi.stubEnv('HF_HUB_DOWNLOAD_TIMEOUT', '60');
  expect(readFileSync((await find()).weights.path, 'utf8')).toBe('weights');
});

test.each([
  [
    { '1_Pooling/config.json': '{"pooling_mode_cls_token":true,"pooling_mode_mean_tokens":false}' },
    { pooling: 'first' },
  ],
  [{ '1_Pooling/config.json': '{"pooling_mode":"lasttoken"}' }, { pooling: 'last' }],
  [{ 'sentence_bert_config.json': '{"max_seq_length":128}' }, { pooling: 'mean', text: { window: 128 } }],
  [{ 'tokenizer_config.json': '{"model_max_length":1e30}' }, { text: { window: 512 } }],
  [
    { 'config_sentence_transformers.json': '{"prompts":{"query":"q: ","passage":"p: "}}' },
    { text: { prompts: { query: 'q: ', passage: 'p: ' } } },
  ],
])('reads %j', async (files, expected) => {
  await startHub(files);
  expect(await find()).toMatchObject(expected);
});

test.each([
  [{ 'modules.json': '[{"type":"sentence_transformers.models.Dense","path":"2_Dense"}]' }, 'Dense layer'],
  [{ '1_Pooling/config.json': '{"pooling_mode_weightedmean_tokens":true}' }, 'weightedmean'],
  [{ 'tokenizer.json': '{' }, 'malformed tokenizer.json'],
])('refuses %j before fetching weights', async (files, message) => {
  const hub = await startHub(files);
  await expect(find()).rejects.toThrow(message);
  expect(hub.requests.map(({ name }) => name)).not.toContain('onnx/model.onnx');
});

test.each(['./missing', '/no/such/folder', '../a/b', 'a/b/c', 'a b'])(
  '%s is not taken for a name',
  async (name) => {
    await startHub();
    await expect(find(name)).rejects.toThrow('neither a folder');
  },
);

test('the service answers through an outage and a download, then serves the model', async () => {
  const real = (name: string) => [name, readFileSync(join(realFolder, name))];
  const hub = await startHub({
    ...Object.fromEntries(['tokenizer.json', 'onnx/model.onnx'].map(real)),
    '1_Pooling/config.json': '{"pooling_mode_cls_token":true}',
    'sentence_bert_config.json': '{"max_seq_length":8}',
  });
  hub.intercept = (_name, response) => response.writeHead(503).end();
  await using service = await startService({ SCRATCHWORK_EMBEDDING_MODEL: 'team/model' });
  await service.until('failed');
  expect(await service.problem()).toMatch(/HTTP 503.*--embedding-model/);

  const weights = hub.files['onnx/model.onnx'];
  let finish: () => void;
  hub.intercept = (name, response) => {
    if (!name.endsWith('.onnx')) return false;
    response
      .writeHead(200, { 'content-length': weights.length })
      .write(weights.subarray(0, weights.length / 2));
    finish = () => response.end(weights.subarray(weights.length / 2));
    return true;
  };
  expect((await service.until('downloading')).reason).toMatch(/\d+%/);
  await expect(service.query('early')).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  expect(await service.log.waitFor('model.downloading')).toMatchObject({ total: weights.length });
  finish();
  await service.until('ready');
  const six = 'one two three four five six';
  expect(dot(await service.query(six), await service.query(`${six} seven`))).toBeCloseTo(1, 5);
  expect((await service.passages([`${six} seven`]))[0].length).toBeGreaterThan(1);
});

test('a local folder is read without the hub, and a device that fails is named', async () => {
  const hub = await startHub();
  const folder = join(home, 'my model');
  mkdirSync(folder);
  cpSync(join(realFolder, 'tokenizer.json'), join(folder, 'tokenizer.json'));
  cpSync(join(realFolder, 'onnx/model.onnx'), join(folder, 'model.onnx'));
  await using service = await startService({
    SCRATCHWORK_EMBEDDING_MODEL: folder,
    SCRATCHWORK_EMBEDDING_DEVICE: 'abacus',
  });
  expect((await service.until('failed')).reason).toMatch(/"abacus".*--embedding-device cpu/);
  expect(hub.requests).toEqual([]);
});
