import { ENGINES, startStack, type TestClient, TestEngines } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { NOTES, QUESTIONS } from './notes.ts';
import { createPad, MODES, places, search, untilIndexed } from './searching.ts';

const engines = new TestEngines();
afterAll(() => engines.stop());

let client: TestClient;

const cell = (content: string) => ({ language: 'txt', content });

function technicalNotes() {
  test('nine questions in ten are answered in the top five, and no hit is outside its filter', async () => {
    const missed: string[] = [];
    for (const { query, answer, ...filters } of QUESTIONS) {
      const found = await search(client, query, { ...filters, limit: 5 });
      expect(found).toMatchObject({ mode: 'hybrid', embedder: 'sentence-transformers/all-MiniLM-L6-v2' });
      if (!places(found).includes(answer)) missed.push(query);
      for (const { scratch_id } of found.hits) {
        const { namespace, tags } = NOTES[scratch_id];
        expect(filters.namespaces ?? [namespace]).toContain(namespace);
        expect(tags.filter((tag) => (filters.tags ?? tags).includes(tag))).not.toEqual([]);
      }
    }
    expect(QUESTIONS.length).toBeGreaterThanOrEqual(60);
    expect(missed.length / QUESTIONS.length, missed.join('\n')).toBeLessThanOrEqual(0.1);
  });

  test('a query that shares no word with its cell finds it', async () => {
    const query = 'rounding errors with currency';
    expect(places(await search(client, query, { mode: 'keyword', limit: 50 }))).not.toContain(
      'billing/cents',
    );
    expect(places(await search(client, query, { mode: 'semantic' }))[0]).toBe('billing/cents');
    expect(places(await search(client, query, { limit: 3 }))).toContain('billing/cents');
  });

  test('an error code in a long question still comes first', async () => {
    const query = 'my build keeps failing this morning with E0597 and I cannot work out why';
    expect(places(await search(client, query))[0]).toBe('rust/e0597');
  });

  test.each(MODES)('%s hits are distinct, best first, and scored from 0 to 1', async (mode) => {
    const found = await search(client, 'a failed request to the server', { mode, limit: 500 });
    const scores = found.hits.map(({ score }) => score);
    expect(scores.length).toBeGreaterThan(5);
    expect(scores.length).toBeLessThanOrEqual(50);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(scores.filter((score) => score < 0 || score > 1)).toEqual([]);
    expect(new Set(places(found)).size).toBe(scores.length);
  });

  test.each([...MODES, 'exact', 'regex'])('%s search takes since and author', async (mode) => {
    const find = (filters: object) => search(client, 'E0597', { mode, ...filters });
    expect((await find({ author: 'ME', since: '1h' })).hits[0]).toMatchObject({ cell_id: 'e0597', line: 1 });
    expect((await find({ since: '2999-01-01' })).hits).toEqual([]);
    expect(await find({ author: 'nobody' })).toMatchObject({
      hits: [],
      warnings: [expect.stringContaining('Nobody here is called "nobody"')],
    });
  });

  test('a semantic score is the cosine', async () => {
    const [hit] = (await search(client, NOTES.billing.cells.vat, { mode: 'semantic' })).hits;
    expect(hit.cell_id).toBe('vat');
    expect(hit.score).toBeCloseTo(1, 2);
  });

  test.each(MODES)('%s search applies the limit after the filters', async (mode) => {
    const query = 'the container was killed because of its memory limit';
    expect(places(await search(client, query, { mode, limit: 1 }))).toEqual(['kubernetes/oom']);
    const { hits } = await search(client, query, { mode, limit: 2, tags: ['browser', 'compiler'] });
    expect(hits.map(({ scratch_id }) => ['web', 'rust'].includes(scratch_id))).toEqual([true, true]);
    expect((await search(client, query, { mode, namespaces: ['backend'], tags: ['browser'] })).hits).toEqual(
      [],
    );
  });

  test.each([
    '"unclosed',
    "x' OR 1=1 --",
    'title:(a AND NOT b)~2^3',
    '*',
    '\u0000\ud800',
    'word '.repeat(1e6),
  ])('query %# is plain text', async (query) => {
    const { hits, mode } = await search(client, query, { namespaces: ['frontend'] });
    expect(mode).toBe('hybrid');
    expect(new Set(hits.map(({ namespace }) => namespace))).toEqual(new Set(['frontend']));
  });
}

function writes() {
  test('a phrase at the end of a 20 KB cell is found and shown in each mode', async () => {
    const filler = Object.values(NOTES).flatMap(({ cells }) => Object.values(cells));
    const phrase = 'The lighthouse keeper feeds his penguins herring at dawn.';
    const long = `${[...filler, ...filler].join(' ').slice(0, 20_000)}. ${phrase}`;
    await createPad(client, 'long', { namespace: 'long' }, { long });
    await untilIndexed(client);
    for (const mode of MODES) {
      const found = await search(client, 'lighthouse keeper feeds penguins', { mode });
      expect(places(found).filter((place) => place === 'long/long')).toHaveLength(1);
      expect(found.hits[0].snippet).toContain(phrase);
      expect(found.hits[0].snippet.length).toBeLessThanOrEqual(240);
    }
    await client.call('scratch_delete', { scratch_id: 'long' });
  });

  test('the next search sees an append, a replacement and a deletion', async () => {
    const scope = { namespaces: ['fresh'] };
    const snippets = async (query: string, mode: string) =>
      (await search(client, query, { ...scope, mode })).hits.map(({ snippet }) => snippet);
    await createPad(client, 'fresh', { namespace: 'fresh' }, {});
    await client.call('scratch_append_cell', { scratch_id: 'fresh', cell: cell('quokka census') });
    expect(await snippets('quokka', 'hybrid')).toEqual(['quokka census']);
    await client.call('scratch_replace_cell', { scratch_id: 'fresh', index: 0, cell: cell('wombat survey') });
    for (const mode of MODES) expect(await snippets('quokka', mode)).not.toContain('quokka census');
    expect(await snippets('wombat', 'keyword')).toEqual(['wombat survey']);
    await client.call('scratch_delete_cell', { scratch_id: 'fresh', index: 0 });
    for (const mode of MODES) expect(await snippets('wombat', mode)).toEqual([]);
  });

  test('a pad is found by its summary, with its tags and those of its cells', async () => {
    await client.call('scratch_create', {
      scratch_id: 'garden',
      metadata: { title: 'Allotment', summary: 'When to sow tomatoes', tags: ['home'] },
      cells: [{ ...cell('Buy twine'), tags: ['shopping'] }],
    });
    await untilIndexed(client);
    const [hit] = (await search(client, 'planting vegetables', { tags: ['shopping'] })).hits;
    expect(hit).toMatchObject({ scratch_id: 'garden', cell_id: null, tags: ['home', 'shopping'] });
    await client.call('scratch_update', { scratch_id: 'garden', metadata: { summary: 'Pruning roses' } });
    expect(places(await search(client, 'tomatoes', { mode: 'keyword' }))).toEqual([]);
    expect(places(await search(client, 'roses', { mode: 'keyword' }))).toEqual(['garden/']);
  });

  test('a namespace with an apostrophe is filtered, renamed and deleted', async () => {
    const within = async (namespace: string) =>
      places(await search(client, 'axolotl', { namespaces: [namespace] }));
    await createPad(client, 'tank', { namespace: "o'brien" }, { pet: 'axolotl care' });
    expect(await within("o'brien")).toEqual(['tank/pet']);
    await client.call('scratch_namespace_rename', { old_namespace: "o'brien", new_namespace: "d'arcy" });
    expect(await within("o'brien")).toEqual([]);
    expect(await within("d'arcy")).toEqual(['tank/pet']);
    await client.call('scratch_namespace_delete', { namespace: "d'arcy", delete_scratchpads: true });
    for (const mode of MODES)
      expect(places(await search(client, 'axolotl', { mode }))).not.toContain('tank/pet');
  });
}

describe.each(ENGINES)('on %s', (engine) => {
  beforeAll(async () => {
    const stack = await startStack({ flags: await engines.flags(engine) });
    client = await stack.connect();
    for (const [id, { cells, ...metadata }] of Object.entries(NOTES))
      await createPad(client, id, metadata, cells);
    await untilIndexed(client);
    return () => stack.stop();
  });
  describe('technical notes', technicalNotes);
  describe('writes', writes);
});
