import { TestClient } from '@scratchwork/testing/client';
import { connectV1 } from '@scratchwork/testing/sdks';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { PATIENT, SECRET, startCluster } from './cluster.ts';
import { startLoad } from './load.ts';

// The tests run in order on one cluster, under one load.

const TENANTS = Array.from({ length: 50 }, (_, index) => `t${index}`);
const seconds = (milliseconds) => (milliseconds / 1000).toFixed(1);

let cluster;
let load;
const report = [];

beforeAll(async () => {
  cluster = await startCluster(TENANTS);
  // The model is loaded, and on a first run fetched, before anything is timed.
  await vi.waitFor(
    async () => {
      const answer = await fetch(`${cluster.named('embedding').url}/readyz`, {
        headers: { authorization: `Bearer ${SECRET}` },
      });
      expect(await answer.json()).toEqual({});
    },
    { ...PATIENT, timeout: 240_000 },
  );
  load = await startLoad(cluster, {
    pad: TENANTS,
    checkpoint: TENANTS.slice(0, 4),
    scene: TENANTS.slice(2, 6),
    notebook: TENANTS.slice(5, 7),
    search: ['t7'],
    validation: ['t8'],
    page: ['t9'],
  });
  await load.served();
});

afterAll(async () => {
  process.stdout.write(`\n${report.join('\n')}\n`);
  await load?.stop();
  await load?.close();
  await cluster?.stop();
});

/** Does the harm while calls are under way, and notes how long it is until every tenant is served again. */
async function strike(name, harm, allowed = ['UNAVAILABLE']) {
  await load.surge();
  const before = load.failures.length;
  const struckAt = performance.now();
  const since = (await harm()) ?? struckAt;
  const servedAt = await load.served();
  const failures = load.failures.slice(before);
  const slowest = Math.max(0, ...failures.map(({ took }) => took));
  report.push(
    `${name}: all served after ${seconds(servedAt - since)} s; ${failures.length} calls failed, the slowest in ${seconds(slowest)} s`,
  );
  expect(failures.filter(({ code }) => !allowed.includes(code))).toEqual([]);
  return failures;
}

test('two shards share 50 tenants, and either gateway counts them all', async () => {
  const taken = cluster
    .withRole('scratch-store')
    .map(({ log }) => log.records.filter(({ event }) => event === 'shard.tenant_taken').length);
  expect(Math.min(...taken)).toBeGreaterThan(5);
  for (const { url } of cluster.withRole('gateway')) {
    await vi.waitFor(async () => {
      const metrics = await fetch(`${url}/metrics`, { headers: { authorization: 'Bearer token-t0' } });
      // Each call of the validation work adds a pad.
      const pads = Number(/^scratchwork_scratchpads_current (\d+)/m.exec(await metrics.text())?.[1]);
      expect(pads).toBeGreaterThanOrEqual(50 + load.count('validation', 'acknowledged'));
      expect(pads).toBeLessThanOrEqual(50 + load.count('validation', 'tried'));
    }, PATIENT);
  }
});

test('an SSE stream on one gateway gets the replies to posts sent to the other', async () => {
  const [first, second] = cluster.withRole('gateway');
  const posted = [];
  const crossing = (url, init) => {
    if (init?.method !== 'POST') return fetch(url, init);
    posted.push(String(url).replace(first.url, second.url));
    return fetch(posted.at(-1), init);
  };
  const options = { requestInit: { headers: { authorization: 'Bearer token-t1' } }, fetch: crossing };
  const client = new TestClient(await connectV1({ kind: 'sse', url: new URL('/sse', first.url), options }));
  onTestFinished(() => client.close());
  expect((await client.call('scratch_list')).scratchpads).toMatchObject([{ scratch_id: 'pad' }]);
  expect(new Set(posted.map((url) => new URL(url).origin))).toEqual(new Set([second.url]));
});

test.each(['gateway 1', 'gateway 2', 'scene-ops 1', 'scene-ops 2', 'scratch-store 1', 'scratch-store 2'])(
  'when %s is killed, its twin serves everyone',
  async (name) => {
    const member = cluster.named(name);
    onTestFinished(() => member.start());
    await strike(
      `${name} killed`,
      () => member.kill(),
      member.role === 'gateway' ? ['GATEWAY_LOST', 'UNAVAILABLE'] : undefined,
    );
  },
);

test('a shard that is paused loses its tenants, and cannot write when it wakes', async () => {
  // It has held every tenant since its twin was killed.
  const [sleeper, successor] = cluster.withRole('scratch-store');
  // Unlike a gateway, this caller waits for as long as it takes.
  const askSleeper = async () => {
    const answer = await fetch(`${sleeper.url}/tools/scratch_append_cell`, {
      method: 'POST',
      headers: { authorization: `Bearer ${SECRET}`, 'content-type': 'application/json' },
      body: JSON.stringify({
        caller: { principal: 't1', tenant: 't1', requestId: 'late' },
        input: { scratch_id: 'pad', cell: { language: 'txt', content: 'late' } },
      }),
    });
    return (await answer.json()).error;
  };
  const late = Promise.withResolvers();
  const failures = await strike('scratch-store 1 paused', () => {
    sleeper.signal('SIGSTOP');
    late.resolve(askSleeper());
  });
  expect(failures.length).toBeGreaterThan(0);
  await strike('scratch-store 1 woken', () => sleeper.signal('SIGCONT'));
  expect(await late.promise).toMatchObject({ code: 'UNAVAILABLE' });
  // If it was paused while it waited for Redis, it wakes to a timeout, and knows no holder until it has reconnected.
  await expect
    .poll(askSleeper, PATIENT)
    .toMatchObject({ code: 'UNAVAILABLE', details: { leaseHolder: successor.url } });
});

const failureOf = (kind) => {
  const before = load.failures.length;
  return vi.waitFor(
    () => expect(load.failures.slice(before).map((one) => one.kind)).toContain(kind),
    PATIENT,
  );
};

test.each([
  ['embedding', 'search'],
  ['validation', 'validation'],
  ['kernel-runner', 'notebook'],
  ['web', 'page'],
  ['Redis', 'pad'],
  ['PostgreSQL', 'scene'],
])('while %s is dead, %s calls are UNAVAILABLE, and they resume when it is started', async (name, kind) => {
  const { redis, postgres } = cluster;
  const victim =
    {
      Redis: { kill: () => redis.halt('SIGKILL'), start: () => redis.resume() },
      PostgreSQL: { kill: () => postgres.kill(), start: () => postgres.resume() },
    }[name] ?? cluster.named(name);
  await strike(`${name} killed and started again`, async () => {
    await victim.kill();
    load.hurry();
    await failureOf(kind);
    const startedAt = performance.now();
    await victim.start();
    return startedAt;
  });
});

test('every acknowledged write is stored once and in order, and nothing that was not sent', async () => {
  await load.stop();
  // What is read must come from the bucket, and not from a shard's memory.
  const shards = cluster.withRole('scratch-store');
  await Promise.all(shards.map((shard) => shard.kill().then(() => shard.start())));
  const lanes = await vi.waitFor(() => load.audit(), PATIENT);
  for (const { kind, tenant, tried, acknowledged, stored } of lanes) {
    const which = `${kind} of ${tenant}`;
    expect(
      stored.filter((mark) => acknowledged.includes(mark)),
      which,
    ).toEqual(acknowledged);
    expect(stored.toSorted(), which).toEqual(tried.filter((mark) => stored.includes(mark)).sort());
  }
  report.push(
    `${lanes.flatMap(({ acknowledged }) => acknowledged).length} acknowledged writes are all there`,
  );
  const records = cluster.members.flatMap(({ log }) => log.records);
  expect(records.filter(({ service, level }) => service === 'scratch-store' && level === 'error')).toEqual(
    [],
  );
  expect(JSON.stringify(records)).not.toMatch(/test-(access|secret)-key/);
});
