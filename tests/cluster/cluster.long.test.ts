import {
  scratchAppendCell,
  scratchCreate,
  scratchEditCell,
  scratchRead,
  scratchReplaceCell,
  scratchSearch,
} from '@scratchwork/contracts';
import { ServiceClient } from '@scratchwork/service-kit';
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
let direct;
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
    read: TENANTS.slice(10, 20),
    search: ['t7'],
    validation: ['t8'],
    page: ['t9'],
  });
  await load.served();
  const address = cluster
    .withRole('scratch-store')
    .map(({ url }) => url)
    .join();
  direct = new ServiceClient(async () => ({ address, secret: SECRET }));
});

afterAll(async () => {
  process.stdout.write(`\n${report.join('\n')}\n`);
  direct?.close();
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

/** For each scratch-store, a function that calls it alone. Gateways would send all of a tenant's calls to one. */
const storesFor = (tenant) =>
  cluster.withRole('scratch-store').map(
    ({ url: address }) =>
      (operation, input) =>
        direct.call(operation, input, { principal: tenant, tenant, requestId: 'direct', address }),
  );
const text = (content) => ({ language: 'txt', content });

test('two stores share 50 tenants, and either gateway counts each pad once', async () => {
  const homes = await Promise.all(
    TENANTS.map(async (tenant) => (await direct.addresses('scratch-store', { tenant }))[0]),
  );
  expect(new Set(homes).size).toBe(2);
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

test('writers on one pad, through both stores at once, lose no append and no edit', async () => {
  const stores = storesFor('crowd');
  const scratch_id = 'shared';
  await stores[0](scratchCreate, { scratch_id, cells: [text('END')] });
  const marksOf = (writer) => Array.from({ length: 15 }, (_, round) => `w${writer}r${round}`);
  const writers = Array.from({ length: 8 }, (_, writer) => writer);
  const write = async (writer) => {
    for (const [round, mark] of marksOf(writer).entries()) {
      await stores[(writer + round) % 2](scratchAppendCell, { scratch_id, cell: text(mark) });
      const edit = { scratch_id, index: 0, old_string: 'END', new_string: `${mark} END` };
      await stores[(writer + round + 1) % 2](scratchEditCell, edit);
    }
  };
  await Promise.all(writers.map(write));
  for (const store of stores) {
    const [edited, ...appended] = (await store(scratchRead, { scratch_id })).scratchpad.cells.map(
      ({ content }) => content,
    );
    for (const marks of [appended, edited.split(' ').slice(0, -1)]) {
      expect(marks).toHaveLength(writers.flatMap(marksOf).length);
      for (const writer of writers)
        expect(marks.filter((mark) => mark.startsWith(`w${writer}r`))).toEqual(marksOf(writer));
    }
  }
});

test("a search on one store sees the other's write, and never the text that it replaced", async () => {
  const stores = storesFor('seeker');
  const scratch_id = 'notes';
  await stores[0](scratchCreate, { scratch_id, cells: [text('Invoices are due.'), text('Nothing yet.')] });
  const notes = [
    { content: 'The kitten sleeps in the sun.', keyword: 'kitten', semantic: 'a young cat' },
    { content: 'Our train leaves at noon.', keyword: 'train', semantic: 'railway departure' },
    { content: 'Bake the loaf for an hour.', keyword: 'loaf', semantic: 'making bread' },
  ];
  for (const [turn, note] of notes.entries()) {
    const [writer, reader] = turn % 2 ? stores : stores.toReversed();
    await writer(scratchReplaceCell, { scratch_id, index: 1, cell: text(note.content) });
    for (const mode of ['keyword', 'semantic']) {
      // A search that says that cells are pending promises nothing about them, and is asked again.
      const search = async (query) => {
        for (;;) {
          const { hits, pending } = await reader(scratchSearch, { query, mode });
          const snippets = hits.map(({ snippet }) => snippet);
          expect(snippets).not.toContain(notes[turn - 1]?.content ?? 'Nothing yet.');
          if (!pending) return snippets;
        }
      };
      await search(notes[turn - 1]?.[mode] ?? 'nothing');
      expect((await search(note[mode]))[0]).toBe(note.content);
    }
  }
});

test.each([
  ['gateway 1', ['GATEWAY_LOST']],
  ['gateway 2', ['GATEWAY_LOST']],
  ['scene-ops 1', []],
  ['scene-ops 2', []],
])('when %s is killed, its twin serves everyone', async (name, codes) => {
  const member = cluster.named(name);
  onTestFinished(() => member.start());
  await strike(`${name} killed`, () => member.kill(), [...codes, 'UNAVAILABLE']);
});

test.each(['scratch-store 1', 'scratch-store 2'])(
  'the death of %s costs only the writes that it held',
  async (name) => {
    const member = cluster.named(name);
    onTestFinished(() => member.start());
    let diedAt;
    const failures = await strike(`${name} killed`, async () => {
      await member.kill();
      diedAt = performance.now();
    });
    // They may be any tenant's, since a gateway that has not yet noticed the twin's return sends this store all calls.
    for (const { kind, startedAt, message } of failures) {
      expect(['pad', 'validation']).toContain(kind);
      expect(message).toContain('whole or not at all');
      expect(startedAt, 'a call that began after the death').toBeLessThan(diedAt);
    }
  },
);

test('while a store is paused, perhaps with pads locked, its twin comes to serve everyone', async () => {
  const sleeper = cluster.named('scratch-store 1');
  onTestFinished(() => sleeper.signal('SIGCONT'));
  const failures = await strike('scratch-store 1 paused', () => sleeper.signal('SIGSTOP'));
  expect(failures.length).toBeGreaterThan(0);
  await strike('scratch-store 1 woken', () => sleeper.signal('SIGCONT'));
});

test('pads need no Redis', async () => {
  onTestFinished(() => cluster.redis.resume());
  const failures = await strike('Redis killed', () => cluster.redis.halt('SIGKILL'));
  expect(failures.filter(({ kind }) => kind !== 'checkpoint')).toEqual([]);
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
  ['PostgreSQL', 'pad'],
  ['PostgreSQL', 'scene'],
])('while %s is dead, %s calls are UNAVAILABLE, and they resume when it is started', async (name, kind) => {
  const { postgres } = cluster;
  const victim =
    name === 'PostgreSQL'
      ? { kill: () => postgres.kill(), start: () => postgres.resume() }
      : cluster.named(name);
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
  // What is read must come from the database, and not from a replica's memory or disk.
  await Promise.all(cluster.withRole('scratch-store').map((store) => store.replace()));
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
  expect(JSON.stringify(records)).not.toContain(cluster.postgres.url);
});
