import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkGatewaySettings } from '@scratchwork/gateway';
import { Log } from '@scratchwork/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bearer, eventually, PING, PROBE, settingsOf, startRig, temporaryFolder, toolCall } from './rig.ts';

const configError = (words: string) =>
  expect.objectContaining({ code: 'CONFIG_ERROR', message: expect.stringContaining(words) });

describe('settings', () => {
  test.for([
    [{ http_host: '0.0.0.0' }, 'needs auth'],
    [{ http_host: '::', auth_token: ['ann:a'], enable_auth: false }, 'needs auth'],
    [{ enable_auth: true }, 'no tokens'],
    [{ auth_token_file: 'lost.json', public_url: 'https://pads.test' }, 'no tokens'],
    [{ auth_token_file: 'lost.json', allowed_hosts: 'localhost:9000,pads.test' }, 'no tokens'],
    [{ auth_token_file: 'work/tokens.json', notebook_dir: 'work' }, 'outside --notebook-dir'],
    [{ auth_token: ['ann:a'], config_file: 'work/a/config.json', notebook_dir: 'work' }, '--config-file'],
    [{ enable_http: false, enable_sse: false }, 'no client could connect'],
    [{ enable_metrics: true, enable_http: false }, '--enable-http'],
    [{ http_path: '/x', sse_path: '/x/' }, 'must differ'],
    [{ metrics_path: '/mcp' }, 'must differ'],
    [{ http_path: '/healthz' }, 'must differ'],
    [{ allowed_origins: '*' }, '--allowed-origins'],
    [{ allowed_hosts: 'https://box.test' }, '--allowed-hosts'],
    [{ auth_token: ['ann:same', 'bob:same'] }, 'also that of "ann"'],
    [{ auth_token: ['ann:one', 'ann:two'] }, 'given twice'],
    [{ auth_token: ['ann:sha256:abc'] }, '64 hex digits'],
    [{ auth_bearer_token: 'clé' }, 'printable ASCII'],
  ] as const)('%j are refused', ([flags, words]) => {
    expect(() => checkGatewaySettings(settingsOf(flags))).toThrow(configError(words));
  });

  test('are checked without creating anything', () => {
    const auth_token_file = join(temporaryFolder(), 'tokens.json');
    checkGatewaySettings(
      settingsOf({ http_host: '0.0.0.0', auth_token: ['ann:a'], auth_token_file, http_path: '/mcp' }),
    );
    expect(existsSync(auth_token_file)).toBe(false);
  });

  test('move the routes, and Streamable HTTP keeps its aliases', async () => {
    const rig = await startRig({ http_path: '/a', sse_path: '/b', metrics_path: '/c', enable_metrics: true });
    expect(rig.gateway.urls).toEqual([`${rig.url}/a`, `${rig.url}/b`]);
    for (const way of [
      { path: '/a' },
      { path: '/mcp/' },
      { path: '/api/mcp' },
      { path: '/b', transport: 'sse' as const },
    ]) {
      expect(await (await rig.connect(way)).call(PROBE, { scratch_id: 'a' })).toMatchObject({ ok: true });
    }
    const answers = await Promise.all(
      ['/c', '/a', '/http', '/sse', '/metrics'].map((path) => rig.send(path)),
    );
    expect(answers.map(({ status }) => status)).toEqual([200, 405, 404, 404, 404]);
  });

  test('switch the transports off one by one', async () => {
    const withoutSse = await startRig({ enable_sse: false });
    expect((await withoutSse.send('/sse')).status).toBe(404);
    expect((await withoutSse.send('/metrics')).status).toBe(404);
    const withoutHttp = await startRig({ enable_http: false });
    expect((await withoutHttp.send('/mcp', { body: PING })).status).toBe(404);
    expect(withoutHttp.gateway.urls).toEqual([`${withoutHttp.url}/sse`]);
  });

  test('start the store at once only under preempt', async () => {
    const idle = await startRig();
    await (await idle.connect()).listTools();
    expect(idle.located).toEqual([]);
    expect((await startRig({ eviction_policy: 'preempt' })).located).toEqual(['scratch-store']);
  });
});

test('a port in use is a CONFIG_ERROR', async () => {
  const http_port = new URL((await startRig()).url).port;
  await expect(startRig({ http_port })).rejects.toEqual(
    configError(`Port ${http_port} on 127.0.0.1 is already in use`),
  );
});

describe('the Unix socket', () => {
  test('is for its owner alone, is not taken from a live server, and goes with it', async () => {
    const socketPath = join(temporaryFolder(), 'new', 'http.sock');
    const rig = await startRig({ http_socket_path: socketPath });
    expect(statSync(socketPath).mode & 0o777).toBe(0o600);
    await expect(startRig({ http_socket_path: socketPath })).rejects.toEqual(
      configError('in use by another server'),
    );
    expect((await rig.send('/mcp', { socketPath, headers: { host: 'any' }, body: PING })).status).toBe(200);
    await rig.gateway.close();
    expect(existsSync(socketPath)).toBe(false);
  });

  test('replaces one that a killed server left', async () => {
    const socketPath = join(temporaryFolder(), 'http.sock');
    const dieListening =
      "net.createServer().listen(process.argv[1], () => process.kill(process.pid, 'SIGKILL'))";
    spawnSync(process.execPath, ['-e', dieListening, socketPath]);
    expect(statSync(socketPath).isSocket()).toBe(true);
    // In a process of its own, which goes on to load packages after it has removed the socket.
    const rig = await startRig();
    const { args, env } = rig.stdioCommand({ enable_sse: true, http_port: 0, http_socket_path: socketPath });
    const child = spawn(process.execPath, args, { env });
    onTestFinished(() => void child.kill());
    const log = new Log();
    log.follow(child.stderr);
    await Promise.race([log.waitFor('gateway.listening'), once(child, 'close')]);
    expect(log.records).toMatchObject([{ event: 'gateway.listening' }]);
    const stream = await rig.open('/sse', { socketPath });
    expect(stream.statusCode).toBe(200);
    stream.destroy();
  });

  test('replaces no other file, and needs a path that fits', async () => {
    const path = join(temporaryFolder(), 'notes.txt');
    writeFileSync(path, 'mine');
    await expect(startRig({ http_socket_path: path })).rejects.toEqual(configError('not a socket'));
    expect(readFileSync(path, 'utf8')).toBe('mine');
    await expect(startRig({ http_socket_path: path + 'x'.repeat(100) })).rejects.toEqual(
      configError('longer than'),
    );
  });
});

describe('metrics', () => {
  test("count calls and errors, and show the store's totals", async () => {
    const rig = await startRig({ enable_metrics: true, auth_token: ['ann:a'] });
    rig.script.pad_statistics = () => ({ scratchpads: 3, cells: 8, evictions: { discard: 2 } });
    const client = await rig.connect({ token: 'a' });
    await client.call(PROBE, { scratch_id: 'a' });
    await client.call(PROBE, { scratch_id: 'a' });
    for (const name of ['scratch_append_cell', 'scratch_replace_cell', 'scratch_read', 'made_up'])
      await client.fail(name);
    await rig.send('/metrics');
    await rig.send('/metrics', { headers: bearer('a') });
    const { body, headers } = await rig.send('/metrics', { headers: bearer('a') });
    expect(headers['content-type']).toContain('text/plain');
    const pattern = /^scratchwork_(ops|errors|uptime|scratchpads|cells|evictions)_/;
    expect(body.split('\n').filter((line) => pattern.test(line))).toEqual([
      'scratchwork_ops_total{op="list_schemas"} 2',
      'scratchwork_ops_total{op="append"} 1',
      'scratchwork_ops_total{op="replace"} 1',
      'scratchwork_ops_total{op="read"} 1',
      'scratchwork_errors_total{code="VALIDATION_ERROR"} 3',
      'scratchwork_errors_total{code="NOT_FOUND"} 1',
      'scratchwork_errors_total{code="UNAUTHENTICATED"} 1',
      expect.stringMatching(/^scratchwork_uptime_seconds [\d.]+$/),
      'scratchwork_scratchpads_current 3',
      'scratchwork_cells_current 8',
      'scratchwork_evictions_total{policy="discard"} 2',
    ]);
  });

  test('are served while the store is down', async () => {
    const rig = await startRig({ enable_metrics: true });
    rig.down.add('scratch-store');
    const { status, body } = await rig.send('/metrics');
    expect(status).toBe(200);
    expect(body).toContain('scratchwork_uptime_seconds');
    expect(body).not.toContain('scratchwork_scratchpads_current');
  });
});

describe('health', () => {
  const ready = { status: 'ready' };

  test('is up without any service, and unready while one is down', async () => {
    const rig = await startRig();
    rig.down.add('validation');
    expect(await rig.send('/healthz')).toMatchObject({ status: 200, json: { ok: true } });
    expect(rig.located).toEqual([]);
    const validation = { status: 'unavailable', problem: 'The validation service is down.' };
    expect(await rig.send('/readyz')).toMatchObject({
      status: 503,
      json: { ok: false, services: { 'scratch-store': ready, embedding: ready, validation } },
    });
    rig.down.clear();
    expect(await rig.send('/readyz')).toMatchObject({ status: 200, json: { ok: true } });
  });

  test('is ready while the model downloads', async () => {
    const rig = await startRig();
    rig.script.embedding_status = () => ({ state: 'downloading', reason: '40% done' });
    const embedding = { status: 'warming', problem: '40% done' };
    expect(await rig.send('/readyz')).toMatchObject({
      status: 200,
      json: { ok: true, services: { embedding } },
    });
  });

  test('asks only the services that the settings need', async () => {
    const keywordless = await startRig({ toolsets: 'scratch', enable_semantic_search: false });
    expect((await keywordless.send('/readyz')).json.services).toEqual({
      'scratch-store': ready,
      validation: ready,
      web: ready,
    });
    const padless = await startRig({ toolsets: 'notebooks' });
    expect((await padless.send('/readyz')).json.services).not.toHaveProperty('scratch-store');
  });

  test('gives reasons only to those with a token', async () => {
    const rig = await startRig({ auth_token: ['ann:a'] });
    rig.problem = '/srv/data is full';
    expect((await rig.send('/readyz')).body).not.toContain('/srv/data');
    expect((await rig.send('/readyz', { headers: bearer('a') })).body).toContain('/srv/data');
  });
});

describe('shutdown', () => {
  test.for([
    { transport: 'http', sdk: 'v1' },
    { transport: 'http', sdk: 'v2' },
    { transport: 'sse', sdk: 'v1' },
  ] as const)('lets a running call of a $sdk client over $transport finish', async (way) => {
    const rig = await startRig({ shutdown_timeout: '1h' });
    rig.script[PROBE] = () => ({ scratch_id: 'x'.repeat(3_000_000), schemas: [] });
    const running = (await rig.connect(way)).call<{ scratch_id: string }>(PROBE, { scratch_id: 'slow' });
    const call = await rig.probe(0);
    const closed = rig.gateway.close();
    await eventually(() =>
      expect(rig.send('/healthz', { headers: { connection: 'close' } })).rejects.toMatchObject({
        code: 'ECONNREFUSED',
      }),
    );
    call.release();
    expect((await running).scratch_id).toHaveLength(3_000_000);
    await closed;
  });

  test('answers a new call on an open connection with UNAVAILABLE', async () => {
    const rig = await startRig({ shutdown_timeout: '1h' });
    const running = rig.send('/mcp', { body: toolCall(1, { scratch_id: 'slow' }) });
    const call = await rig.probe(0);
    // Opens the connection that the later requests reuse.
    await rig.send('/healthz');
    void rig.gateway.close();
    const { result } = (await rig.send('/mcp', { body: toolCall(2) })).json;
    expect(JSON.parse(result.content[0].text).error.code).toBe('UNAVAILABLE');
    expect((await rig.send('/readyz')).status).toBe(503);
    call.release();
    await Promise.all([running, rig.gateway.closed]);
    expect(rig.probes).toHaveLength(1);
  });

  test('waits for a client that is slow to read its answer', async () => {
    const rig = await startRig({ shutdown_timeout: '1h' });
    rig.script[PROBE] = () => ({ scratch_id: 'x'.repeat(10_000_000), schemas: [] });
    const { stream, endpoint, heard } = await rig.openSse();
    stream.pause();
    await rig.send(endpoint, { body: toolCall('large') });
    await eventually(() => expect(rig.logged('call.completed')).toHaveLength(1));
    const closed = rig.gateway.close();
    // Only a pause can show that the server does not give up on its own.
    await sleep(200);
    stream.resume();
    await Promise.all([closed, once(stream, 'end')]);
    expect(heard().slice(-100)).toContain('"id":"large"');
  });

  test('aborts a call that outlasts the timeout, and says so', async () => {
    const rig = await startRig({ shutdown_timeout: '1s' });
    const running = (await rig.connect()).fail(PROBE, { scratch_id: 'slow' });
    const call = await rig.probe(0);
    await rig.gateway.close();
    expect(await running).toMatchObject({
      code: 'UNAVAILABLE',
      hint: expect.stringContaining('whole or not at all'),
    });
    await eventually(() => expect(call.signal.aborted).toBe(true));
  });
});
