import { randomUUID } from 'node:crypto';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { ToolError } from '@scratchwork/contracts';
import { endpointFromEnvironment } from '@scratchwork/service-kit';
import { startRedis } from '@scratchwork/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startRealService } from './real-service.ts';
import { bearer, eventually, PING, PROBE, startReplica, startRig, toolCall } from './rig.ts';

const TENANTS = Array.from({ length: 24 }, (_, index) => `t${index}`);
const AUTH = { auth_token: TENANTS.map((tenant) => `${tenant}:${tenant}`) };
const listOf = (replicas) => ({
  address: replicas.map(({ endpoint }) => endpoint.address).join(','),
  secret: 'secret',
});

describe('two gateways with one Redis', () => {
  async function startPair(flags = {}) {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const all = { auth_token: ['ann:a', 'bob:b'], redis_url: redis.url, ...flags };
    const [one, two] = [await startRig(all), await startRig(all)];
    const settle = async (event) => {
      for (const rig of [one, two]) await eventually(() => expect(rig.logged(event)).not.toEqual([]));
    };
    return { redis, one, two, settle };
  }
  const headers = bearer('a');

  test("pass a stream's posts on, in order and at any size, for its principal alone", async () => {
    const { one, two } = await startPair();
    const { endpoint, heard, stream } = await one.openSse(headers);
    one.script.scratch_append_cell = ({ input }) => ({ length: input.cell.content.length });
    const large = toolCall(
      1,
      { scratch_id: 'a', cell: { language: 'txt', content: 'x'.repeat(9e6) } },
      'scratch_append_cell',
    );
    for (const body of [large, toolCall(2)])
      expect((await two.send(endpoint, { headers, body })).status).toBe(202);
    await eventually(() => expect(heard().match(/"id":\d/g)).toHaveLength(2));
    expect(heard()).toContain('"length":9000000');
    expect(one.received.map(({ name }) => name).slice(-2)).toEqual(['scratch_append_cell', PROBE]);
    expect((await two.send(endpoint, { headers: bearer('b'), body: PING })).status).toBe(404);
    stream.destroy();
    await eventually(async () =>
      expect((await two.send(endpoint, { headers, body: PING })).status).toBe(404),
    );
  });

  test('carry out a write once, wherever it is sent again, and keep its answer from Redis', async () => {
    const { redis, one, two } = await startPair();
    for (const rig of [one, two])
      rig.script.scratch_delete = () => ({ scratch_id: 'classified', deleted: true });
    const path = '/api/tools/scratch_delete';
    const sent = { headers: { ...headers, 'idempotency-key': randomUUID() }, body: { scratch_id: 'slow' } };
    const writes = () =>
      [one, two].flatMap(({ received }) => received.filter(({ name }) => name === 'scratch_delete'));
    const leaving = new AbortController();
    const lost = one.send(path, { ...sent, signal: leaving.signal }).catch(() => 'lost');
    await eventually(() => expect(writes()).toHaveLength(1));
    leaving.abort();
    expect(await lost).toBe('lost');
    const repeats = [one, two, two].map((rig) => rig.send(path, sent));
    for (const rig of [one, two]) await rig.send('/mcp', { headers, body: toolCall(1) });
    writes()[0].release();
    for (const { json } of await Promise.all(repeats))
      expect(json).toEqual({ ok: true, scratch_id: 'classified', deleted: true });
    const other = { scratch_id: 'other' };
    expect((await two.send(path, { ...sent, body: other })).json.error.code).toBe('ALREADY_EXISTS');
    expect(writes()).toHaveLength(1);

    const asBob = { headers: { ...sent.headers, ...bearer('b') }, body: other };
    two.script.scratch_delete = () => Promise.reject(new ToolError('NOT_FOUND', 'Not yet.'));
    expect((await two.send(path, asBob)).json.ok).toBe(false);
    expect((await one.send(path, asBob)).status).toBe(200);
    expect((await one.send(path, { ...sent, headers: { ...headers, 'idempotency-key': '1' } })).status).toBe(
      400,
    );
    const socket = connect(Number(new URL(redis.url).port), '127.0.0.1');
    const stored = await text(
      socket.end(`EVAL "return redis.call('MGET', unpack(redis.call('KEYS', '*claim*')))" 0\r\n`),
    );
    expect(stored).toMatch(/^\*2\r\n/);
    expect(
      stored +
        stored
          .split('.')
          .map((part) => Buffer.from(part, 'base64url'))
          .join(),
    ).not.toContain('classified');
  });

  test('cancel a call that runs on the other', async () => {
    const { one, two } = await startPair();
    const labelled = { ...headers, 'mcp-session-id': 'label' };
    const answer = one.send('/mcp', { headers: labelled, body: toolCall(7, { scratch_id: 'slow' }) });
    const call = await one.probe(0);
    await two.send('/mcp', {
      headers: labelled,
      body: { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 7 } },
    });
    expect((await answer).messages).toEqual([]);
    await eventually(() => expect(call.signal.aborted).toBe(true));
  });

  test("count calls without writing to Redis's disk", async () => {
    const { redis, one, two } = await startPair({ rate_limit: 1 });
    for (const [rig, status] of [
      [one, 200],
      [two, 429],
    ])
      expect((await rig.send('/mcp', { headers, body: toolCall(1) })).status).toBe(status);
    const socket = connect(Number(new URL(redis.url).port), '127.0.0.1').end('INFO persistence\r\n');
    expect(await text(socket)).toContain('aof_current_size:0\r\n');
  });

  test('share the rate limit, carry on alone without Redis, and find each other again', async () => {
    const { redis, one, two, settle } = await startPair({ rate_limit: 2 });
    const statuses = async (token, rigs) => {
      const seen = [];
      for (const rig of rigs)
        seen.push((await rig.send('/mcp', { headers: bearer(token), body: toolCall(1) })).status);
      return seen;
    };
    expect(await statuses('a', [one, two, one, two])).toEqual([200, 200, 429, 429]);

    await redis.halt();
    await settle('redis.unavailable');
    expect(await statuses('b', [one, one, one, two])).toEqual([200, 200, 429, 200]);
    const { endpoint, heard } = await one.openSse(headers);
    expect((await one.send(endpoint, { headers, body: PING })).status).toBe(202);
    expect(await two.send(endpoint, { headers, body: PING })).toMatchObject({
      status: 503,
      json: { error: { data: { code: 'UNAVAILABLE' } } },
    });

    await redis.resume();
    await settle('redis.recovered');
    expect((await two.send(endpoint, { headers, body: { ...PING, id: 'again' } })).status).toBe(202);
    await eventually(() => expect(heard()).toContain('"again"'));
  });
});

describe('a service with several addresses', () => {
  async function startWith(service, flags = {}) {
    const replicas = [await startReplica(), await startReplica()];
    const gatewayOver = (order) =>
      startRig({ ...AUTH, ...flags }, (rig) => Object.assign(rig.elsewhere, { [service]: listOf(order) }));
    return { replicas, rig: await gatewayOver(replicas), gatewayOver };
  }
  const call = async (rig, tenant, name, body = {}) =>
    (await rig.send(`/api/tools/${name}`, { headers: bearer(tenant), body })).json;
  const callsOf = (replica, name) => replica.received.filter((received) => received.name === name);
  const tenantsOf = (replica, name) => new Set(callsOf(replica, name).map(({ tenant }) => tenant));
  const pad = { scratch_id: 'a' };

  test('pins each tenant to one store, the same from every gateway, and moves only if that one is gone', async () => {
    const { replicas, rig, gatewayOver } = await startWith('scratch-store');
    for (const gateway of [rig, await gatewayOver(replicas.toReversed())])
      for (const tenant of TENANTS) await call(gateway, tenant, PROBE, pad);
    const [first, second] = replicas.map((replica) => tenantsOf(replica, PROBE));
    expect(first.isDisjointFrom(second)).toBe(true);
    expect(Math.min(first.size, second.size)).toBeGreaterThan(0);

    await replicas[0].stopService();
    expect((await rig.send('/readyz')).json).toMatchObject({
      ok: true,
      services: { 'scratch-store': { status: 'degraded' } },
    });
    replicas[1].script.scratch_delete = () => ({});
    for (const tenant of TENANTS)
      expect(await call(rig, tenant, 'scratch_delete', pad)).toEqual({ ok: true });
    await replicas[1].stopService();
    expect((await rig.send('/readyz')).status).toBe(503);
  });

  test('sends a read again, to the next store, when the one that holds it dies', async () => {
    const { replicas, rig } = await startWith('scratch-store');
    const delivered = () => replicas.flatMap((replica) => callsOf(replica, 'scratch_read'));
    for (const replica of replicas) {
      replica.script.scratch_read = () => ({ scratchpad: { scratch_id: 'a' } });
      replica.holds = ({ name }) => name === 'scratch_read' && delivered().length === 1;
    }
    const answer = call(rig, 't0', 'scratch_read', pad);
    const busy = await eventually(
      () => replicas.find((one) => callsOf(one, 'scratch_read').length) ?? Promise.reject(),
    );
    await busy.stopService();
    expect(await answer).toMatchObject({ ok: true });
    expect(replicas.map((replica) => callsOf(replica, 'scratch_read').length)).toEqual([1, 1]);
  });

  test.each([
    ['scratch-store', 'scratch_delete', pad],
    // These are marked read-only, yet each saves a new checkpoint.
    ['scene-ops', 'create_view', { elements: '[]' }],
    ['scene-ops', 'diagram_from_mermaid', { mermaid: 'flowchart LR' }],
  ])('never sends a delivered write again: %s %s', async (service, name, input) => {
    const { replicas, rig } = await startWith(service);
    const delivered = () => replicas.flatMap((replica) => callsOf(replica, name));
    for (const replica of replicas) replica.holds = (held) => held.name === name && delivered().length === 1;
    const answer = call(rig, 't0', name, input);
    const busy = await eventually(
      () => replicas.find((one) => callsOf(one, name).length) ?? Promise.reject(),
    );
    await busy.stopService();
    expect((await answer).error).toMatchObject({
      code: 'UNAVAILABLE',
      hint: expect.stringContaining('whole or not at all'),
    });
    expect(delivered()).toHaveLength(1);
  });

  test('says so when the secret is wrong', async () => {
    const rig = await startRig({}, (it) =>
      Object.assign(it.elsewhere, { 'scratch-store': { ...it.endpoint, secret: 'stale' } }),
    );
    expect((await call(rig, 'none', 'scratch_delete', pad)).error).toMatchObject({
      code: 'UNAVAILABLE',
      hint: expect.stringContaining('SCRATCHWORK_SCRATCH_STORE_SECRET'),
    });
    expect((await rig.send('/readyz')).json.services['scratch-store'].problem).toContain('secret');
  });

  test('is refused if one of them is not an address', () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('SCRATCHWORK_WEB_SECRET', 'secret');
    const read = (address) => {
      vi.stubEnv('SCRATCHWORK_WEB_ADDRESS', address);
      return endpointFromEnvironment('web').address;
    };
    for (const good of ['http://a:1, https://b/,http://[::1]:2', '/run/a:1,b.sock'])
      expect(read(good)).toBe(good);
    for (const bad of [
      'a:1',
      'http://a:1,b:2',
      'http://a:1,',
      'https://a/web',
      'http://a:99999',
      'tcp://a:1',
    ])
      expect(() => read(bad), bad).toThrow('SCRATCHWORK_WEB_ADDRESS: expected');
  });

  test("has every kernel-runner adopt, and sends no tenant to another's runner", async () => {
    const { replicas, rig } = await startWith('kernel-runner');
    for (const replica of replicas) replica.script.list_kernels = () => ({});
    for (const tenant of TENANTS) await call(rig, tenant, 'list_kernels');
    for (const replica of replicas)
      expect(replica.received[0]).toMatchObject({ name: 'adopt_default_tenant', tenant: 't0' });
    const stranded = tenantsOf(replicas[0], 'list_kernels');
    await replicas[0].stopService();
    for (const tenant of TENANTS)
      expect((await call(rig, tenant, 'list_kernels')).error?.code).toBe(
        stranded.has(tenant) ? 'UNAVAILABLE' : undefined,
      );
  });

  test('takes the totals in the metrics from any store, and adds up the evictions of all', async () => {
    const { replicas, rig } = await startWith('scratch-store', { enable_metrics: true });
    for (const replica of replicas)
      replica.script.pad_statistics = () => ({ scratchpads: 2, cells: 3, evictions: { discard: 4 } });
    const scrape = async () => (await rig.send('/metrics', { headers: bearer('t0') })).body;
    const whole = await scrape();
    expect(whole).toContain('scratchwork_cells_current 3\n');
    expect(whole).toContain('scratchwork_evictions_total{policy="discard"} 8\n');
    await replicas[0].stopService();
    const partial = await scrape();
    expect(partial).toContain(
      `scratchwork_service_up{service="scratch-store",address="${replicas[0].endpoint.address}"} 0`,
    );
    expect(partial).toContain('scratchwork_cells_current 3\n');
    expect(partial).not.toContain('scratchwork_evictions_total');
  });

  test('spreads calls, gives up on a paused process, and takes it back when it wakes', async () => {
    const [real, scripted] = [await startRealService('scene-ops'), await startReplica()];
    onTestFinished(real.stop);
    scripted.script.read_me = () => ({ text: 'scripted' });
    scripted.script.save_checkpoint = () => ({});
    const rig = await startRig({}, (it) =>
      Object.assign(it.elsewhere, { 'scene-ops': listOf([real, scripted]) }),
    );
    const twice = async (name, body) => [
      await call(rig, 'none', name, body),
      await call(rig, 'none', name, body),
    ];
    const scriptedOfTwo = async () =>
      (await twice('read_me', {})).filter(({ text }) => text === 'scripted').length;
    expect(await scriptedOfTwo()).toBe(1);

    real.child.kill('SIGSTOP');
    const writes = await twice('save_checkpoint', { id: 'a', data: '{"elements":[]}' });
    expect(writes.flatMap(({ error }) => error?.code ?? [])).toEqual(['UNAVAILABLE']);
    expect(callsOf(scripted, 'save_checkpoint')).toHaveLength(1);
    expect(await scriptedOfTwo()).toBe(2);
    real.child.kill('SIGCONT');
    await eventually(async () => expect(await scriptedOfTwo()).toBe(1));
  });
});
