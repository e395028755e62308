import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { flagOf } from '@scratchwork/contracts';
import { freePort, startRedis, startS3, startStack } from '@scratchwork/testing';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { connectBucket } from '../src/s3/connect.ts';
import { DEFAULT_TUNING } from '../src/storage/tuning.ts';
import { EAGER_TUNING } from './actions.ts';
import { compareWithModel } from './histories.ts';
import { openStore } from './in-process.ts';
import { openGate } from './s3-gate.ts';

const TUNING = {
  ...EAGER_TUNING,
  foldRows: 1000,
  s3LogCommits: 3,
  s3IdleMilliseconds: 3_600_000,
  s3IndexMilliseconds: 3_600_000,
};
const PATIENT = { timeout: 60_000, interval: 100 };

let s3;
let redis;
beforeAll(async () => {
  [s3, redis] = await Promise.all([startS3(), startRedis()]);
});
afterAll(() => Promise.all([s3?.stop(), redis?.stop()]));

const newPlace = () => s3.settings(randomUUID());
const shard = (place, flags = {}, tuning = TUNING) => openStore({ ...place, ...flags }, tuning);
const leasing = (name) => ({ redis_url: redis.url, shard_address: `http://${name}:1` });
const text = (content) => ({ language: 'txt', content });
const long = (word) => `${word} `.repeat(30);
const create = (store, scratch_id, contents = [], tenant) =>
  store.call('scratch_create', { scratch_id, cells: contents.map(text) }, tenant);
const append = (store, scratch_id, content) =>
  store.call('scratch_append_cell', { scratch_id, cell: text(content) });
const contents = async (store, scratch_id, tenant) =>
  (await store.call('scratch_read', { scratch_id }, tenant)).scratchpad.cells.map(({ content }) => content);
const found = async (store, query) =>
  (await store.call('scratch_search', { query, mode: 'keyword' })).hits.map((hit) => hit.scratch_id);
const failure = (call) =>
  call.then(
    () => expect.unreachable('The call succeeded.'),
    (error) => error,
  );

async function stored(place) {
  const root = connectBucket(place, {});
  onTestFinished(() => root.close());
  const tenant = root.within((await root.list()).find(({ name }) => name.length === 32).name);
  return { root, folder: (name) => tenant.within(name) };
}

test('random histories on S3 equal the model', { timeout: 3_600_000 }, async () => {
  const outcomes = await compareWithModel(Number(process.env.RUNS ?? 2), newPlace);
  expect(outcomes.filter((outcome) => outcome.endsWith(' ok')).length).toBeGreaterThan(5);
});

describe('without leases, the storage alone', () => {
  const SEARCHING = { enable_semantic_search: true };

  /** Commits, stores and frees bodies, folds, compacts, trims, and saves the index twice. */
  async function work(store, pad, acknowledged) {
    const write = async (content) => {
      await append(store, pad, content);
      acknowledged.push([pad, content]);
    };
    await create(store, pad);
    await create(store, `${pad}-junk`, [long('junk')]);
    await write(long(`${pad}one`));
    await store.tidy();
    await store.call('scratch_delete', { scratch_id: `${pad}-junk` });
    await write(`${pad}two`);
    await store.tidy();
    await found(store, pad);
    await store.restart();
  }

  async function survivesPause(matches) {
    const place = newPlace();
    const acknowledged = [];
    await using gate = await openGate(s3.endpoint);
    {
      await using sleeper = await shard(place, { ...SEARCHING, s3_endpoint: gate.endpoint });
      await using successor = await shard(place, SEARCHING);
      const { reached, wake } = gate.pauseAt(matches);
      const working = work(sleeper, 'old', acknowledged).catch((error) =>
        expect(error.code).toBe('UNAVAILABLE'),
      );
      if (!(await Promise.race([reached.then(() => true), working]))) return false;
      await work(successor, 'new', acknowledged);
      await wake();
      await working;
      expect([...sleeper.faults, ...successor.faults]).toEqual([]);
    }
    await using reader = await shard(place, SEARCHING);
    for (const [pad, content] of acknowledged) {
      expect((await contents(reader, pad)).filter((one) => one === content)).toHaveLength(1);
      await expect.poll(() => found(reader, content.split(' ')[0]), PATIENT).toEqual([pad]);
    }
    expect([reader.faults, reader.warnings.filter((event) => event.includes('damaged'))]).toEqual([[], []]);
    return true;
  }

  test.each([
    ['PUT journal', 4],
    ['DELETE journal', 1],
    ['LIST bodies', 1],
    ['DELETE bodies', 1],
    ['PUT base', 1],
    ['LIST base', 2],
    ['DELETE base', 1],
    ['LIST search', 1],
  ])('keeps a shard paused at %s number %i from harming its successor', async (step, nth) => {
    let left = nth;
    expect(await survivesPause((seen) => seen.step === step && --left === 0)).toBe(true);
  });

  // The long form pauses at each request in turn.
  const stride = Number(process.env.PAUSE_EVERY ?? 60);
  test('keeps a shard paused at any request from harming its successor', { timeout: 3_600_000 }, async () => {
    let pauses = 0;
    for (let isReached = true; isReached; pauses++) {
      let left = 1 + pauses * stride;
      isReached = await survivesPause(({ step }) => !step.endsWith('root') && --left === 0);
    }
    expect(pauses).toBeGreaterThan(1);
  });

  test('refuses a paused commit whose number has since been passed and trimmed', async () => {
    const place = newPlace();
    await using gate = await openGate(s3.endpoint);
    await using sleeper = await shard(place, { s3_endpoint: gate.endpoint });
    await using successor = await shard(place);
    await create(sleeper, 'pad');
    const { reached, wake } = gate.pauseAt(({ step }) => step === 'PUT journal');
    const late = failure(append(sleeper, 'pad', 'late'));
    await reached;
    for (const content of 'abcdefg') await append(successor, 'pad', content);
    await successor.restart();
    await wake();
    expect((await late).code).toBe('UNAVAILABLE');
    expect(await contents(sleeper, 'pad')).toEqual('abcdefg'.split(''));
  });

  test('voids a paused claim that lands on a trimmed number', async () => {
    const place = newPlace();
    await using gate = await openGate(s3.endpoint);
    await using sleeper = await shard(place, { s3_endpoint: gate.endpoint });
    await using owner = await shard(place);
    await create(owner, 'pad');
    const { reached, wake } = gate.pauseAt(({ step }) => step === 'PUT journal');
    const late = append(sleeper, 'pad', 'h').catch(({ code }) => code);
    await reached;
    for (const content of 'abcdefg') await append(owner, 'pad', content);
    await owner.restart();
    await wake();
    // On a slow machine the paused request has timed out by now, and lands all the same.
    if ((await late) === 'UNAVAILABLE') await append(sleeper, 'pad', 'h');
    expect(await contents(owner, 'pad')).toEqual('abcdefgh'.split(''));
  });

  test('ends the stale reads of a shard that writes nothing', async () => {
    const place = newPlace();
    await using first = await shard(place);
    await using second = await shard(place);
    await create(first, 'pad');
    await append(second, 'pad', 'new');
    // Listing records no access, so no write of the first shard's can give it away.
    const cells = async () =>
      (await first.call('scratch_list', { detailed: true })).scratchpads[0].cell_count;
    await expect.poll(cells, PATIENT).toBe(1);
  });
});

describe('a commit whose answer is lost', () => {
  test.each([
    ['is acknowledged once, if a second try finds it', 1, true, ['doubtful', 'next']],
    ['is there for the next call, if it landed', Infinity, true, ['doubtful', 'next']],
    ['cannot land after the next call', Infinity, false, ['next']],
  ])('%s', async (_, breaks, lands, expected) => {
    await using gate = await openGate(s3.endpoint);
    await using store = await shard(newPlace(), { s3_endpoint: gate.endpoint });
    await create(store, 'pad');
    const strays = [];
    gate.rule = async ({ step }, pass) => {
      if (step !== 'PUT journal' || strays.length >= breaks) return pass();
      strays.push(pass);
      if (lands) await pass();
    };
    const outcome = await append(store, 'pad', long('doubtful')).then(
      () => 'ok',
      ({ code, hint }) => `${code} ${hint}`,
    );
    expect(outcome).toMatch(breaks === 1 ? /^ok$/ : /^UNAVAILABLE .*whole or not at all/);
    gate.reset();
    await append(store, 'pad', long('next'));
    await store.tidy();
    await store.restart();
    for (const pass of strays) await pass();
    expect(await contents(store, 'pad')).toEqual(expected.map(long));
  });
});

test.each([
  ['breaks every connection', () => undefined],
  ['says nothing', () => new Promise(() => {})],
])('while the server %s, calls are UNAVAILABLE, and then service resumes', async (_, rule) => {
  await using gate = await openGate(s3.endpoint);
  await using store = await shard(newPlace(), { s3_endpoint: gate.endpoint });
  await create(store, 'pad', ['before']);
  gate.rule = rule;
  const [problem, ...errors] = await Promise.all([
    store.problem(),
    failure(append(store, 'pad', 'during')),
    failure(contents(store, 'pad')),
  ]);
  expect(errors.map(({ code }) => code)).toEqual(['UNAVAILABLE', 'UNAVAILABLE']);
  expect(problem).toMatch(/storage is not available/);
  gate.reset();
  await append(store, 'pad', 'after');
  expect([await contents(store, 'pad'), await store.problem()]).toEqual([['before', 'after'], undefined]);
});

test('a sweep or an index that meets an outage logs a warning, and no fault', async () => {
  await using gate = await openGate(s3.endpoint);
  const flags = { enable_semantic_search: true, eviction_policy: 'preempt', preempt_interval: '1s' };
  await using store = await shard(newPlace(), { ...flags, s3_endpoint: gate.endpoint });
  await create(store, 'pad', ['needle']);
  await found(store, 'needle');
  await store.restart(() => {
    gate.rule = ({ step }, pass) => (['GET search', 'LIST root'].includes(step) ? undefined : pass());
  });
  await contents(store, 'pad');
  await expect
    .poll(() => store.warnings, PATIENT)
    .toEqual(expect.arrayContaining(['sweep.failed', 'search.open_failed']));
  gate.reset();
  await vi.waitFor(async () => expect(await found(store, 'needle')).toEqual(['pad']), PATIENT);
  expect(store.faults).toEqual([]);
});

describe('leases', () => {
  test('send calls to the holder, are given up at a stop, and split the statistics', async () => {
    const place = newPlace();
    await using a = await shard(place, leasing('a'));
    await using b = await shard(place, leasing('b'));
    await create(a, 'pad', ['one']);
    await create(b, 'pad', ['one', 'two'], 'bob');
    expect(await failure(append(b, 'pad', 'refused'))).toMatchObject({
      code: 'UNAVAILABLE',
      details: { leaseHolder: 'http://a:1' },
    });
    expect([await a.call('pad_statistics', {}), await b.call('pad_statistics', {})]).toMatchObject([
      { cells: 1 },
      { cells: 2 },
    ]);
    await a.restart();
    // Taken for the statistics alone, the tenant goes to the first shard with a call for it.
    expect(await b.call('pad_statistics', {})).toMatchObject({ cells: 3 });
    expect(await contents(a, 'pad')).toEqual(['one']);
    expect((await failure(contents(b, 'pad'))).details).toEqual({ leaseHolder: 'http://a:1' });
  });

  test('of an idle tenant yield, and the shard that loses one drops its working copy', async () => {
    const place = newPlace();
    await using a = await shard(place, leasing('a'), { ...TUNING, yieldMilliseconds: 1 });
    await using b = await shard(place, leasing('b'));
    const copies = () => readdir(join(a.directory, 'pads/working-copies'));
    await create(a, 'pad', ['one']);
    expect(await copies()).toHaveLength(2);
    await vi.waitFor(() => append(b, 'pad', 'two'), PATIENT);
    await expect.poll(copies, PATIENT).toEqual(['FORMAT']);
    expect(await contents(b, 'pad')).toEqual(['one', 'two']);
  });

  test('that Redis forgets lose no acknowledged write', async () => {
    const place = newPlace();
    await using a = await shard(place, leasing('a'));
    await using b = await shard(place, leasing('b'));
    const inspector = new Redis(redis.url);
    onTestFinished(() => inspector.disconnect());
    await create(a, 'pad');
    const acknowledged = [];
    for (const [round, taker] of [b, a, b].entries()) {
      // A renewal may get in first.
      await vi.waitFor(() => inspector.flushall().then(() => contents(taker, 'pad')), PATIENT);
      const writes = [a, b, a, b].map((store, index) =>
        append(store, 'pad', `${round}.${index}`).then(
          () => acknowledged.push(`${round}.${index}`),
          (error) => expect(error.code).toBe('UNAVAILABLE'),
        ),
      );
      await Promise.all(writes);
    }
    await Promise.all([a.restart(), b.restart()]);
    expect(acknowledged.length).toBeGreaterThan(0);
    expect(await contents(a, 'pad')).toEqual(expect.arrayContaining(acknowledged));
  });

  test('cannot be had while Redis is down', async () => {
    await using store = await shard(newPlace(), leasing('a'));
    await redis.halt();
    const error = await failure(create(store, 'pad'));
    const problem = await store.problem();
    await redis.resume();
    expect([error.code, error.message, problem]).toEqual([
      'UNAVAILABLE',
      expect.stringContaining('Redis'),
      expect.stringContaining('Redis'),
    ]);
    await vi.waitFor(() => create(store, 'pad'), PATIENT);
  });
});

test('all shards agree on one heir', async () => {
  const place = newPlace();
  await using a = await shard(place);
  await using b = await shard(place);
  await create(b, 'pad', ['from before auth'], 'default');
  await a.call('adopt_default_tenant', {}, 'ann');
  expect((await failure(contents(b, 'pad', 'default'))).code).toBe('NOT_FOUND');
  await b.call('adopt_default_tenant', {}, 'bob');
  expect((await failure(contents(b, 'pad', 'bob'))).code).toBe('NOT_FOUND');
  expect(await contents(a, 'pad', 'ann')).toEqual(['from before auth']);
});

test('deleted text leaves the bucket', async () => {
  const place = newPlace();
  await using store = await shard(place, { enable_semantic_search: true });
  await create(store, 'kept', ['stays']);
  await create(store, 'pad', ['zzinline', long('zzbody')]);
  await found(store, 'zzbody');
  await store.tidy();
  await store.restart();
  const { folder } = await stored(place);
  const holders = async () => {
    const names = new Set();
    for (const name of ['base', 'bodies', 'journal', 'search'])
      for (const object of await folder(name).list())
        if (/zzinline|zzbody/.test(await folder(name).get(object.name))) names.add(name);
    return [...names];
  };
  expect(await holders()).toEqual(['base', 'bodies', 'search']);
  await store.call('scratch_delete', { scratch_id: 'pad' });
  await found(store, 'zzbody');
  await store.tidy();
  await store.restart();
  expect(await holders()).toEqual([]);
});

test('a missing object of the index is made anew, and one of the pads fails the tenant and changes nothing', async () => {
  const place = newPlace();
  await using store = await shard(place, { enable_semantic_search: true });
  await create(store, 'pad', ['needle']);
  await found(store, 'needle');
  await store.tidy();
  const { folder } = await stored(place);
  const names = async (name) => (await folder(name).list()).map((object) => object.name);
  await store.restart(async () => folder('search').delete((await names('search')).slice(0, 1)));
  await expect.poll(() => found(store, 'needle'), PATIENT).toEqual(['pad']);
  const [name] = await names('base');
  const bytes = await folder('base').get(name);
  await store.restart(() => folder('base').delete([name]));
  await expect(contents(store, 'pad')).rejects.toThrow(/is missing/);
  await folder('base').put(name, bytes);
  expect(await contents(store, 'pad')).toEqual(['needle']);
});

describe('a shard that starts during an outage', () => {
  async function startDuring(gate, rule, place = newPlace()) {
    gate.rule = rule;
    return shard(place, { s3_endpoint: gate.endpoint });
  }

  test.each([
    ['broken connections', () => undefined],
    ['silence', () => new Promise(() => {})],
    ['status 503', () => ({ status: 503 })],
    ['status 429 to writes', ({ step }, pass) => (step === 'PUT root' ? { status: 429 } : pass())],
  ])('of %s serves once that ends', async (_, rule) => {
    await using gate = await openGate(s3.endpoint);
    await using store = await startDuring(gate, rule);
    expect(store.warnings).toEqual(['storage.unavailable_at_start']);
    const [problem, error] = await Promise.all([store.problem(), failure(create(store, 'pad'))]);
    expect([problem, error.code]).toEqual([expect.stringMatching(/storage is not available/), 'UNAVAILABLE']);
    gate.reset();
    await create(store, 'pad', ['after']);
    expect([await contents(store, 'pad'), await store.problem()]).toEqual([['after'], undefined]);
  });

  test('touches no data that then turns out to be newer', async () => {
    const place = newPlace();
    const root = connectBucket(place, {});
    onTestFinished(() => root.close());
    await root.put('FORMAT', Buffer.from('{"format":99}'));
    await using gate = await openGate(s3.endpoint);
    await using store = await startDuring(gate, () => undefined, place);
    gate.reset();
    for (const call of [() => create(store, 'pad'), () => store.call('pad_statistics', {})])
      expect((await failure(call())).code).toBe('CONFIG_ERROR');
    expect(await store.problem()).toMatch(/format 99/);
    expect(await root.list()).toEqual([{ name: 'FORMAT', isEmpty: false }]);
  });

  test('with nothing on the port says so', async () => {
    await using store = await shard(newPlace(), { s3_endpoint: `http://127.0.0.1:${await freePort()}` });
    expect(await store.problem()).toContain('ECONNREFUSED');
  });
});

describe('the start is refused', () => {
  test.each([
    [{ s3_secret_access_key: 'wrong' }, /SignatureDoesNotMatch/],
    [{ s3_secret_access_key: undefined }, /needs an access key and its secret/],
    [{ storage_uri: 's3://absent' }, /NoSuchBucket/],
    [{ storage_uri: 's3://pads/../other' }, /expected s3:\/\/bucket/],
  ])('with %o', async (flags, message) => {
    expect(await failure(shard(newPlace(), flags))).toMatchObject({
      code: 'CONFIG_ERROR',
      message: expect.stringMatching(message),
    });
  });

  test('with https for a server that speaks http', async () => {
    const start = shard(newPlace(), { s3_endpoint: s3.endpoint.replace('http:', 'https:') });
    expect((await failure(start)).code).toBe('CONFIG_ERROR');
  });

  test('on a server that ignores If-None-Match', async () => {
    await using gate = await openGate(s3.endpoint);
    gate.rule = async (_seen, pass) => {
      const answer = await pass();
      return answer.status === 412 ? { status: 200 } : answer;
    };
    expect((await failure(shard(newPlace(), { s3_endpoint: gate.endpoint }))).message).toMatch(
      /If-None-Match/,
    );
  });

  test('on a server that looks before it writes, but not atomically', async () => {
    await using gate = await openGate(s3.endpoint);
    let puts = 0;
    gate.rule = async ({ step }, pass) => (step === 'PUT root' && ++puts === 2 ? { status: 200 } : pass());
    const start = shard(newPlace(), { s3_endpoint: gate.endpoint }, DEFAULT_TUNING);
    expect((await failure(start)).message).toMatch(/If-None-Match/);
  });

  test('on data of a newer format', async () => {
    const place = newPlace();
    const root = connectBucket(place, {});
    onTestFinished(() => root.close());
    await root.put('FORMAT', Buffer.from('{"format":99}'));
    expect((await failure(shard(place))).message).toMatch(/format 99/);
  });
});

test('with the AWS variables, vectors reach the bucket, and the key reaches neither kernel-runner nor the log', async () => {
  const place = newPlace();
  const env = {
    AWS_ENDPOINT_URL_S3: place.s3_endpoint,
    AWS_ACCESS_KEY_ID: place.s3_access_key_id,
    AWS_SECRET_ACCESS_KEY: place.s3_secret_access_key,
    AWS_SESSION_TOKEN: undefined,
  };
  const stack = await startStack({
    env,
    flags: [flagOf('storage_uri'), place.storage_uri, '--log-level', 'debug'],
  });
  onTestFinished(() => stack.stop());
  const client = await stack.connect();
  await client.call('scratch_create', { scratch_id: 'pad', cells: [text('The cat sleeps on the sofa.')] });
  const semantic = () => client.call('scratch_search', { query: 'a napping pet', mode: 'semantic' });
  await expect.poll(async () => (await semantic()).hits.length, { ...PATIENT, timeout: 100_000 }).toBe(1);
  await client.call('list_notebooks');
  const variables = await readFile(`/proc/${stack.pidOf('kernel-runner')}/environ`, 'utf8');
  expect(variables).toContain('SCRATCHWORK_STORAGE_DIR');
  expect(variables + JSON.stringify(stack.logs)).not.toMatch(/test-(access|secret)-key/);
  await stack.stop();

  // No embedder runs here, so whatever lacks a vector stays pending.
  await using store = await shard(place, { enable_semantic_search: true });
  const search = () => store.call('scratch_search', { query: 'cat' }, 'default');
  expect(await search()).toEqual({
    hits: [expect.anything()],
    embedder: expect.any(String),
    mode: 'keyword',
    warnings: [expect.stringContaining('exact words only')],
  });
  await create(store, 'other', ['A second cat.'], 'default');
  expect(await search()).toMatchObject({ pending: 1 });
});
