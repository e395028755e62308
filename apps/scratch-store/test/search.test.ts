import { ENGINES, TestEngines } from '@scratchwork/testing';
import * as fc from 'fast-check';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { DEFAULT_TUNING } from '../src/tuning.ts';
import { INDEXED, numbered, openSearchable } from './searching.ts';

// Search by words, with the embedding service down throughout. The real model is in tests/search.

const engines = new TestEngines();
afterAll(() => engines.stop());

const WORD_CASES = [
  ['ERR_CONN_RESET', 'got err_conn_reset twice', 'got ERR_CONN_REFUSED, then reset'],
  ['barBaz', 'call foo.barBaz()', 'a bar without baz'],
  ['barBaz', 'call foo_bar_baz()', 'call bar()'],
  ['github', 'pushed to GitHub', 'pushed to GitLab'],
  ['E0502', 'error[E0502]: cannot borrow', 'error[E0503]'],
  ['C++', 'written in c++', 'written in C'],
  ['the running', 'it runs', 'the end'],
  ['the who', 'The Who', 'a band'],
  ['CAFE', 'un cafe\u0301 noir', 'un thé'],
  ['strasse', 'Die Straße', 'Der Weg'],
  ['ОШИБКА', 'это ошибка сети', 'это успех'],
  ['كتب', 'كَتَبَ الولد', 'قرأ الولد'],
  ['किताब', 'यह किताब है', 'यह कुतुब है'],
  ['数据库', '无法连接数据库服务器', '据说库存不多'],
  ['猫', '我的猫很可爱', '我的狗很可爱'],
  ['サーバー', '本番ｻｰﾊﾞｰが落ちた', '本番は明日です'],
  ['redis', '重启Redis服务', '重启服务'],
  ['서버', '서버가 죽었다', '버스가 서다'],
  ['ภาษา', 'เรียนภาษาไทย', 'เรียนเลข'],
  ['🚀', 'shipped 🚀', 'shipped 🎉'],
];

const SETUPS = ENGINES.flatMap((engine) => [
  [engine, 'as a small space', DEFAULT_TUNING],
  [engine, 'through its indexes', INDEXED],
]);

describe.each(SETUPS)('on %s, %s', (engine, _, tuning) => {
  let store;
  beforeAll(async () => {
    store = await openSearchable(await engines.settings(engine), tuning);
    return () => store[Symbol.asyncDispose]();
  });
  afterEach(async () => {
    await store.call('scratch_namespace_delete', { namespace: 'default', delete_scratchpads: true });
    expect(store.faults).toEqual([]);
  });

  test('words, identifiers and scripts match as documented', async () => {
    for (const [number, [, wanted, other]] of WORD_CASES.entries())
      await store.create(`pad${number}`, { other, wanted }, { tags: [`case${number}`] });
    await store.index();
    for (const [number, [query]] of WORD_CASES.entries())
      expect(await store.find(query, { tags: [`case${number}`] }), query).toEqual(['wanted']);
  });

  test('a hit gives the line that matches best, also after an edit above it', async () => {
    const long = `${numbered(2000)}\na quokka\nthe quokka census\n${numbered(300)}`;
    await store.create('pad', { long, short: '\nfirst\nquokka census' }, { title: 'Quokka census' });
    await store.index();
    const lines = async () =>
      Object.fromEntries((await store.search('quokka census')).hits.map((hit) => [hit.cell_id, hit.line]));
    expect(await lines()).toEqual({ long: 2002, short: 3, null: undefined });
    const edit = {
      scratch_id: 'pad',
      cell_id: 'long',
      old_string: 'line 400 of',
      new_string: '\n\nline 400 of',
    };
    await store.call('scratch_edit_cell', edit);
    expect(await lines()).toMatchObject({ long: 2004 });
  });

  test('a dotted name ranks above its scattered parts, however many have those', async () => {
    const scattered = Array.from({ length: 300 }, (_, number) => [`c${number}`, '1 10 0 0']);
    await store.create('many', Object.fromEntries(scattered));
    await store.create('one', { exact: 'the gateway at 10.0.0.1 is down' });
    await store.index();
    expect(await store.find('10.0.0.1', { limit: 3 })).toEqual([
      'exact',
      expect.any(String),
      expect.any(String),
    ]);
  });

  test('searches agree with the pads through writes, deletions and restarts', async () => {
    const words = ['alpha', 'beta', 'gamma'];
    const step = fc.record({
      kind: fc.constantFrom('write', 'write', 'write', 'write', 'remove', 'restart', 'write with search off'),
      pad: fc.constantFrom('1', '2', '3'),
      id: fc.constantFrom('a', 'b', 'c'),
      word: fc.constantFrom(...words, null),
      isLong: fc.boolean(),
      thenSearch: fc.boolean(),
    });
    const pads = new Map();
    const write = async ({ pad: scratch_id, id, word, isLong }) => {
      if (!pads.has(scratch_id)) await store.create(scratch_id, {});
      const [cells, cell_id] = [pads.get(scratch_id) ?? new Map(), id + scratch_id];
      const cell = { language: 'txt', content: `${isLong ? numbered(900) : ''} ${word}` };
      if (cells.has(cell_id))
        await store.call(`scratch_${word ? 'replace' : 'delete'}_cell`, {
          scratch_id,
          cell_id,
          ...(word && { cell }),
        });
      else if (word) await store.call('scratch_append_cell', { scratch_id, cell: { ...cell, cell_id } });
      pads.set(scratch_id, cells.set(cell_id, word));
      if (!word) cells.delete(cell_id);
    };
    for (const next of await fc.sample(step, { numRuns: 50, seed: 7 })) {
      if (next.kind === 'write with search off')
        await store.restart(undefined, { enable_semantic_search: false });
      if (next.kind.startsWith('write')) await write(next);
      if (next.kind === 'remove' && pads.delete(next.pad))
        await store.call('scratch_delete', { scratch_id: next.pad });
      if (next.kind === 'restart' || next.kind.endsWith('off')) await store.restart();
      for (const wanted of next.thenSearch ? words : []) {
        const expected = [...pads.values()].flatMap((cells) =>
          [...cells].filter(([, word]) => word === wanted),
        );
        expect(new Set(await store.find(wanted))).toEqual(new Set(expected.map(([id]) => id)));
      }
    }
  });

  test('removed text does not crowd out a live hit', async () => {
    await store.create(
      'herd',
      Object.fromEntries(Array.from({ length: 300 }, (_, number) => [`c${number}`, 'zebra zebra'])),
    );
    await store.create('one', { live: `one zebra among ${numbered(20)}` });
    await store.index();
    await store.call('scratch_delete', { scratch_id: 'herd' });
    expect(await store.find('zebra', { limit: 1 })).toEqual(['live']);
  });

  test('neither a long cell nor a long pad crowds out the others', async () => {
    await store.create('cell', {
      long: Array.from({ length: 20_000 }, (_, number) => `yak yak ${number}.`).join(' '),
    });
    await store.create(
      'pad',
      Object.fromEntries(Array.from({ length: 200 }, (_, number) => [`c${number}`, 'gnu gnu'])),
    );
    await store.create('other', { short: `one yak and one gnu among ${numbered(20)}` });
    await store.index();
    expect(await store.find('yak', { limit: 2 })).toEqual(['long', 'short']);
    const { hits } = await store.call('search_pads', { query: 'gnu', limit: 2 });
    expect(hits.map(({ scratch_id }) => scratch_id)).toEqual(['pad', 'other']);
  });

  test("one space's text is never found in another", async () => {
    await store.create('mine', { a: 'pangolin', b: 'b', c: 'c', d: 'd', e: 'e' });
    await store.index();
    await store.call(
      'scratch_create',
      { scratch_id: 'mine', cells: [{ language: 'txt', content: 'his pangolin' }] },
      'bob',
    );
    const { hits } = await store.call(
      'scratch_search',
      { query: 'pangolin', limit: 10, mode: 'keyword' },
      'bob',
    );
    expect([hits.map(({ snippet }) => snippet), await store.find('pangolin')]).toEqual([
      ['his pangolin'],
      ['a'],
    ]);
  });
});

test.each(ENGINES)(
  'on %s, a phrase is found although each of its parts is in thousands of cells',
  async (engine) => {
    await using store = await openSearchable(await engines.settings(engine));
    for (const [id, text] of Object.entries({ get: 'get_user_id 数据', set: 'set_user_name 据库' }))
      await store.create(
        id,
        Object.fromEntries(Array.from({ length: 2300 }, (_, number) => [`c${number}`, text])),
      );
    await store.settle();
    await store.create('last', { exact: 'get_user_name 数据库' });
    await store.index();
    expect(await store.find('getUserName')).toEqual(['exact']);
    expect((await store.find('数据库'))[0]).toBe('exact');
  },
);

test('a snippet is a short, whole piece of the text around the match', async () => {
  await using store = await openSearchable({});
  const filler = fc.string({
    unit: fc.constantFrom('word ', '😀', '字', '\n', '-', 'x'),
    maxLength: 3000,
    size: 'max',
  });
  await store.create('pad', { text: '' });
  for (const [before, after] of await fc.sample(fc.tuple(filler, filler), { numRuns: 40, seed: 1 })) {
    const content = `${before} needle ${after}`;
    await store.call('scratch_replace_cell', {
      scratch_id: 'pad',
      index: 0,
      cell: { language: 'txt', content },
    });
    const [{ snippet, line }] = (await store.search('needle')).hits;
    expect(line).toBe(before.split('\n').length);
    expect(snippet).toContain('needle');
    expect(content).toContain(snippet);
    expect(snippet.length <= 240 && snippet.isWellFormed()).toBe(true);
  }
});
