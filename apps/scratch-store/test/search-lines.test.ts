import { ENGINES, TestEngines } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openStore } from './in-process.ts';
import { numbered } from './searching.ts';

const engines = new TestEngines();
afterAll(() => engines.stop());

describe.each(ENGINES)('on %s', (engine) => {
  let store;
  const cellsOf = (texts) => texts.map((content, at) => ({ cell_id: `c${at}`, content, language: 'txt' }));
  const create = (scratch_id, texts, metadata = {}, call = store.call) =>
    call('scratch_create', { scratch_id, metadata, cells: cellsOf(texts) });
  const grep = (mode, query, options = {}) => store.call('scratch_search', { query, mode, ...options });
  const lines = async (mode, query) =>
    (await grep(mode, query)).hits.map(({ cell_id, line, snippet }) => [cell_id, line, snippet]);

  beforeAll(async () => {
    store = await openStore({ ...(await engines.settings(engine)), max_scratchpads: 0 });
    return () => store[Symbol.asyncDispose]();
  });

  test('each matching line is one hit, straight after a write', async () => {
    await create('grep', ['a.b a.b\r\nA.B\r\n\r\naxb', 'last a.b\n'], { title: 'On a.b' });
    expect(await lines('exact', 'a.b')).toEqual([
      [null, undefined, 'On a.b'],
      ['c0', 1, 'a.b a.b'],
      ['c1', 1, 'last a.b'],
    ]);
    expect(await lines('regex', '(?i)^a.b$|^$')).toEqual([
      ['c0', 2, 'A.B'],
      ['c0', 3, ''],
      ['c0', 4, 'axb'],
    ]);
    await store.call('scratch_delete', { scratch_id: 'grep' });
    expect(await lines('exact', 'a.b')).toEqual([]);
  });

  test("a note's front matter is found as it is now", async () => {
    await create('front', [], { status: 'done', owners: ['ann'], front_matter: '---\nstatus: draft\n---' });
    expect(await lines('regex', '^(status|owners): ')).toEqual([
      [null, undefined, 'status: done'],
      [null, undefined, 'owners: ["ann"]'],
    ]);
    await store.call('scratch_delete', { scratch_id: 'front' });
  });

  test('a huge line is cut around its match', async () => {
    await create('huge', [`\n${'😀'.repeat(50_000)}-needle${'😀'.repeat(50_000)}`]);
    const [{ snippet, ...hit }] = (await grep('regex', 'ne+dle')).hits;
    expect(hit).toMatchObject({ line: 2, truncated: true });
    expect(snippet).toMatch(/^(😀){70,80}-needle(😀){160,180}$/u);
  });

  test('pages give every match once, in order, across pads and long cells', async () => {
    const ids = Array.from({ length: 20 }, (_, number) => `page${10 + number}`);
    for (const id of ids.toReversed()) await create(id, [numbered(4000), 'line 500 of a note']);
    const found = [];
    for (let offset = 0; offset !== undefined; ) {
      const page = await grep('regex', '^line \\d?500 ', { offset, limit: 33 });
      found.push(...page.hits.map(({ scratch_id, cell_id, line }) => `${scratch_id} ${cell_id} ${line}`));
      offset = page.next_offset;
    }
    const places = ['c0 501', 'c0 1501', 'c0 2501', 'c0 3501', 'c1 1'];
    expect(found).toEqual(ids.flatMap((id) => places.map((place) => `${id} ${place}`)));
  });

  test.each([
    ['a(?=b)', 'lookahead'],
    ['(?<!a)b', 'lookbehind'],
    ['(a)\\1', 'backreferences'],
    ['(a', 'missing closing )'],
    ['\\pL{1000}'.repeat(6), 'repeats too much'],
    ['a\nb', 'one line'],
  ])('the pattern %j is refused, even with nothing to search', async (query, cause) => {
    await expect(grep('regex', query, { tags: ['none'] })).rejects.toMatchObject({
      code: 'VALIDATION_ERROR',
      message: expect.stringContaining(cause),
    });
  });

  test('a slow pattern holds up nobody else, and can be cancelled', async () => {
    const leaving = new AbortController();
    const bob = store.as('bob', 'mcp', { tenant: 'bob' });
    await create('slow', [`${'a'.repeat(3_000_000)} !`], {}, bob);
    const slow = store
      .as('bob', 'mcp', { tenant: 'bob', signal: leaving.signal })('scratch_search', {
        query: '.{0,999}a[ab]{999} !',
        mode: 'regex',
      })
      .catch((error) => error);
    await create('quick', [`${'a'.repeat(100_000)}!\naa`]);
    expect(await lines('regex', '^(a+)+$')).toEqual([['c0', 2, 'aa']]);
    leaving.abort(new Error('Left.'));
    expect(await slow).toMatchObject({ message: 'Left.' });
    expect((await bob('scratch_search', { query: ' !', mode: 'exact' })).hits).toHaveLength(1);
  });

  test('the list and the search filter by the last change, and the list sorts by it', async () => {
    const [cy, di] = [store.as('cy', 'mcp'), store.as('di', 'mcp')];
    await create('a', ['note'], {}, cy);
    await create('b', ['note'], {}, cy);
    await create('c', ['note'], {}, di);
    await new Promise((resolve) => setTimeout(resolve, 3));
    await di('scratch_update', { scratch_id: 'b', metadata: { title: 'B' } });
    const [newest] = (await cy('scratch_list', { sort: 'updated' })).scratchpads;
    expect(newest).toMatchObject({ scratch_id: 'b', updated_by: 'di' });
    const found = async (filters, authors?) => {
      const call = store.as('cy', 'mcp', { tenant: 'team', authors });
      const { scratchpads, total } = await call('scratch_list', filters);
      const { hits } = await call('scratch_search', { query: 'note', mode: 'exact', ...filters });
      expect(hits.map(({ scratch_id }) => scratch_id)).toEqual(
        scratchpads.map(({ scratch_id }) => scratch_id),
      );
      expect(total).toBe(hits.length);
      return hits;
    };
    expect(await found({ author: 'di' }, ['di'])).toMatchObject([{ scratch_id: 'b' }, { scratch_id: 'c' }]);
    expect(await found({ since: newest.updated_at })).toMatchObject([
      { title: 'B', updated_at: newest.updated_at },
    ]);
  });
});
