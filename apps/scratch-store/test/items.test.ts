import { Readable } from 'node:stream';
import { workspaceKey } from '@scratchwork/service-kit';
import { ENGINES, TestEngines } from '@scratchwork/testing';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { openStore } from './in-process.ts';

const engines = new TestEngines();
afterAll(() => engines.stop());

const LONG = 'long '.repeat(5000);
const SETTINGS = {
  max_scratchpads: 2,
  max_workspace_pads: 3,
  max_trash_bytes: 80_000,
  enable_semantic_search: true,
};
const pad = (id, more = {}) => ({ kind: 'pad', id, ...more });
const text = (content, cell_id = 'a') => ({ language: 'txt', content, cell_id });
const refusal = (code, words = '') => ({ code, message: expect.stringContaining(words) });
const nextMillisecond = (start = Date.now()) => vi.waitUntil(() => Date.now() > start + 1, { interval: 1 });

describe.each(ENGINES)('on %s', (engine) => {
  let store;
  let settings;
  let spaces = 0;
  beforeAll(async () => {
    settings = await engines.settings(engine);
    store = await openStore({ ...SETTINGS, ...settings });
    return () => store[Symbol.asyncDispose]();
  });
  afterEach(() => expect(store.faults).toEqual([]));

  /** Someone who is their own tenant, in their personal space unless a workspace's key is given. */
  function user(principal = `user-${spaces++}`, space?) {
    const caller = { principal, tenant: principal, via: 'cursor', space };
    const call = store.as(principal, 'cursor', caller);
    const list = async (state, query = {}) =>
      (await call('list_items', { kinds: ['pad'], state, limit: 50, ...query })).items;
    return {
      principal,
      caller,
      call,
      list,
      ids: async (state, query?) => (await list(state, query)).map(({ id }) => id),
      create: (scratch_id, content = scratch_id, metadata = {}) =>
        call('scratch_create', { scratch_id, metadata, cells: [text(content)] }),
      replace: (scratch_id, content) => call('scratch_replace_cell', { scratch_id, cell: text(content) }),
      content: async (scratch_id) => (await call('load_pad', { scratch_id })).scratchpad.cells[0].content,
      namedSince: async (id) => (await call('find_item', pad(id))).named_since,
    };
  }
  const newWorkspace = () => workspaceKey(`workspace-${spaces++}`);

  async function copy(id, from, to, alter = (bytes) => bytes) {
    const { result, body } = await store.transfer('export_item', pad(id), from.caller);
    const bytes = alter(Buffer.concat(await body.toArray()));
    const imported = await store.transfer('import_item', pad(id), to.caller, Readable.from([bytes]));
    return { ...result, ...imported.result };
  }

  test('a list is newest first, and filters by time and author before its limit', async () => {
    const space = newWorkspace();
    const [ann, bob] = [user('ann', space), user('bob', space)];
    for (const [who, id] of [
      [ann, 'one'],
      [bob, 'two'],
      [ann, 'three'],
    ] as const) {
      await who.create(id, id, id === 'two' ? { title: 'Second' } : {});
      await nextMillisecond();
    }
    const items = await ann.list('live');
    expect(items).toMatchObject([
      { title: 'three' },
      { title: 'Second', updated_by: 'bob', via: 'cursor' },
      { id: 'one' },
    ]);
    const at = Date.parse(items[1].updated_at);
    expect(await ann.ids('live', { since: at })).toEqual(['three', 'two']);
    expect(await ann.ids('live', { until: at, limit: 1 })).toEqual(['two']);
    expect(await ann.ids('live', { authors: ['bob', '\0'], limit: 1 })).toEqual(['two']);
    await expect(ann.call('find_item', pad('no\0id'))).rejects.toMatchObject(refusal('NOT_FOUND'));
    expect(await ann.call('list_item_versions', pad('no\0id'))).toEqual({ versions: [] });
    await expect(ann.create('four')).rejects.toMatchObject(refusal('CAPACITY_LIMIT_REACHED', 'limit is 3'));
  });

  test('the trash records who deleted a pad, and gives it back beside its namesake as recent work', async () => {
    const space = newWorkspace();
    const [ann, bob] = [user('ann', space), user('bob', space)];
    await ann.create('plan', LONG);
    await ann.replace('plan', 'first');
    await bob.call('scratch_delete', { scratch_id: 'plan' });
    expect(await ann.list('trash')).toMatchObject([{ id: 'plan', updated_by: 'bob' }]);
    await expect(ann.call('find_item', pad('plan'))).rejects.toMatchObject(refusal('NOT_FOUND'));
    await ann.create('plan', 'second');
    await ann.call('scratch_create', { scratch_id: 'filler' });
    await ann.call('scratch_create', { scratch_id: 'last' });
    await expect(bob.call('restore_item', pad('plan'))).rejects.toMatchObject(
      refusal('CAPACITY_LIMIT_REACHED'),
    );
    await ann.call('scratch_delete', { scratch_id: 'last', permanent: true });
    await nextMillisecond();
    expect((await bob.call('restore_item', pad('plan'))).warnings).toEqual([
      expect.stringContaining('"plan-restored"'),
    ]);
    expect((await ann.list('live'))[0]).toMatchObject({ id: 'plan-restored', updated_by: 'bob' });
    await ann.call('restore_item', pad('plan-restored', { version: '1' }));
    expect([await ann.content('plan-restored'), await ann.content('plan'), await ann.ids('trash')]).toEqual([
      LONG,
      'second',
      [],
    ]);
  });

  test('links open again for a pad that is restored, and never for a namesake', async () => {
    const ann = user();
    await ann.create('plan');
    const first = await ann.namedSince('plan');
    await ann.call('scratch_delete', { scratch_id: 'plan' });
    await ann.call('restore_item', pad('plan'));
    expect(await ann.namedSince('plan')).toBe(first);
    await ann.call('scratch_delete', { scratch_id: 'plan' });
    await nextMillisecond();
    await ann.create('plan');
    const second = await ann.namedSince('plan');
    expect(second).toBeGreaterThan(first);
    await nextMillisecond();
    await ann.call('scratch_delete', { scratch_id: 'plan', permanent: true });
    await ann.call('restore_item', pad('plan'));
    expect(await ann.namedSince('plan')).toBeGreaterThan(second);
  });

  test('namesakes that go to the trash together have versions of their own', async () => {
    const ann = user();
    for (const [id, content] of [['plan', 'old'], ['b'], ['c'], ['plan', 'new']])
      await ann.create(id, content);
    await ann.call('scratch_namespace_delete', { namespace: 'default', delete_scratchpads: true });
    const [newer, older] = (await ann.call('list_item_versions', pad('plan'))).versions;
    expect(await ann.call('purge_trash', { item: pad('plan', { version: newer.version }) })).toEqual({
      erased: 1,
    });
    await ann.call('restore_item', pad('plan', { version: older.version }));
    expect(await ann.content('plan')).toBe('old');
    expect(await ann.call('purge_trash')).toEqual({ erased: 2 });
  });

  test('a delete that does not fit in the trash, with its history, is refused and names permanent', async () => {
    const ann = user();
    for (const id of ['a', 'b']) {
      await ann.create(id, LONG);
      await ann.replace(id, LONG.toUpperCase());
    }
    await ann.call('scratch_delete', { scratch_id: 'a' });
    await expect(ann.call('scratch_delete', { scratch_id: 'b' })).rejects.toMatchObject({
      code: 'CAPACITY_LIMIT_REACHED',
      hint: expect.stringContaining('permanent'),
    });
    await ann.call('scratch_delete', { scratch_id: 'b', permanent: true });
    expect([await ann.ids('live'), await ann.ids('trash')]).toEqual([[], ['a']]);
  });

  test('search_pads finds evicted pads, scratch_search does not, and neither finds the trash', async () => {
    const ann = user();
    for (const id of ['old', 'gone', 'new']) await ann.create(id, 'walrus');
    await ann.call('scratch_delete', { scratch_id: 'gone' });
    const found = async (tool, args = {}) => {
      const { hits } = await ann.call(tool, { query: 'walrus', ...args });
      return hits.map(({ scratch_id, evicted }) => `${scratch_id}${evicted ? ' evicted' : ''}`).sort();
    };
    await expect.poll(() => found('search_pads')).toEqual(['new', 'old evicted']);
    expect(await found('scratch_search', { mode: 'keyword' })).toEqual(['new']);
    await ann.call('restore_item', pad('gone'));
    await expect.poll(() => found('search_pads')).toEqual(['gone', 'new', 'old evicted']);
  });

  test('evicted pads do not crowd a live one out of scratch_search', async () => {
    const ann = user();
    const cells = Array.from({ length: 60 }, (_, number) => text('walrus', `c${number}`));
    await ann.call('scratch_create', { scratch_id: 'herd', cells });
    for (const id of ['other', 'lone'])
      await ann.create(id, id === 'lone' ? 'a walrus among many other words' : id);
    const search = () => ann.call('scratch_search', { query: 'walrus', mode: 'keyword', limit: 1 });
    await expect.poll(async () => (await search()).hits).toMatchObject([{ scratch_id: 'lone' }]);
  });

  test('a pad moves into a workspace and back with its history, and its writers stay apart', async () => {
    const [own, space] = [user(), newWorkspace()];
    const [ann, bob] = [user(own.principal, space), user('bob', space)];
    await own.create('plan', LONG);
    await own.replace('plan', 'mine');
    const history = await own.call('scratch_history', { scratch_id: 'plan' });
    await nextMillisecond();
    const since = Date.now();
    const { revision } = await copy('plan', own, ann);
    await own.call('remove_item', pad('plan', { revision }));
    expect(await bob.call('scratch_history', { scratch_id: 'plan' })).toEqual(history);
    expect(await bob.ids('live', { since })).toEqual(['plan']);
    expect(await bob.namedSince('plan')).toBeGreaterThanOrEqual(since);
    await ann.replace('plan', 'still mine');
    await expect(bob.replace('plan', 'by Bob')).rejects.toMatchObject(refusal('CONFLICT'));

    const back = await copy('plan', ann, own);
    await own.replace('plan', 'at home');
    const bobsOwn = user('bob');
    expect((await copy('plan', bob, bobsOwn)).item.updated_by).toBe('bob');
    expect((await bobsOwn.call('load_pad', { scratch_id: 'plan' })).scratchpad.updated_by).toBe(
      own.principal,
    );
    await bob.replace('plan', 'by Bob');
    await expect(ann.call('remove_item', pad('plan', { revision: back.revision }))).rejects.toMatchObject(
      refusal('CONFLICT'),
    );
    await expect(copy('plan', ann, own)).rejects.toMatchObject(refusal('ALREADY_EXISTS'));
    await own.call('restore_item', pad('plan', { version: '1' }));
    expect([await own.content('plan'), await own.ids('trash')]).toEqual([LONG, ['plan']]);
  });

  test('an import that breaks off stores nothing', async () => {
    const [ann, bob] = [user(), user()];
    await ann.create('plan');
    const withoutEnd = (bytes) => bytes.subarray(0, bytes.lastIndexOf('\n', -2) + 1);
    await expect(copy('plan', ann, bob, withoutEnd)).rejects.toMatchObject(refusal('UNAVAILABLE'));
    expect(await bob.ids('live')).toEqual([]);
  });

  test('erasing a space leaves nothing of it, and its key can be used again', async () => {
    const space = newWorkspace();
    const [ann, other] = [user('ann', space), user()];
    await other.create('plan', LONG);
    for (const content of [LONG, LONG.toUpperCase()]) {
      await ann.create('plan', content);
      await ann.call('search_pads', { query: 'long' });
      expect(await ann.content('plan')).toBe(content);
      for (const _time of [1, 2]) await ann.call('erase_space');
      expect(await store.keys()).not.toContain(space);
    }
    if (engine === 'postgres') {
      const tables = await engines.sql(
        settings,
        "select string_agg(table_name, ' ') from information_schema.columns where column_name = 'space'",
      );
      const rows = tables
        .trim()
        .split(' ')
        .map((table) => `select space from ${table}`)
        .join(' union all ');
      expect(
        Number(await engines.sql(settings, `select count(*) from (${rows}) r where space = '${space}'`)),
      ).toBe(0);
    }
    expect(await other.content('plan')).toBe(LONG);
  });

  test('the sweeps erase old trash, and evict nothing from a workspace', async () => {
    const [ann, member] = [user(), user('ann', newWorkspace())];
    await member.create('kept');
    for (const id of ['idle', 'deleted']) await ann.create(id);
    await ann.call('scratch_delete', { scratch_id: 'deleted' });
    await store.restart(undefined, {
      trash_age: '1s',
      eviction_policy: 'preempt',
      preempt_age: '1s',
      preempt_interval: '1s',
      enable_semantic_search: false,
    });
    const stored = () => store.inSpace((space) => space.store.count({ state: 'trash' }), ann.principal);
    await expect
      .poll(async () => [await stored(), await ann.ids('evicted')], { timeout: 30_000 })
      .toEqual([0, ['idle']]);
    expect(await member.ids('live')).toEqual(['kept']);
  });
});
