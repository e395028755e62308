import { expect, test } from 'vitest';
import { AUTHOR, cell, contentsOf, padIds, readPad } from '../cells.ts';

const scratch_id = 'p';

export function cellBehaviour(client, { transport }) {
  const createAbc = (metadata) =>
    client.call('scratch_create', {
      scratch_id,
      metadata,
      cells: [
        cell('A', { cell_id: 'a', tags: ['x'] }),
        cell('B', { cell_id: 'b' }),
        cell('C', { cell_id: 'c', tags: ['x', 'y'] }),
      ],
    });
  const replace = (args) => client.call('scratch_replace_cell', { scratch_id, ...args });

  test('a reply outlines only the cell written, unless asked for all', async () => {
    await createAbc();
    const one = await client.call('scratch_append_cell', {
      scratch_id,
      cell: cell('D', { cell_id: 'd', language: 'C++' }),
    });
    expect(one).toMatchObject({ cell_id: 'd', index: 3, scratchpad: { cell_count: 4 } });
    expect(one.scratchpad.cells).toEqual([
      { cell_id: 'd', index: 3, language: 'cpp', validate: false, revision: 2, ...AUTHOR },
    ]);
    const all = await client.call('scratch_append_cell', {
      scratch_id,
      cell: cell('E', { language: 'SQL' }),
      include_cells: true,
    });
    expect(all.scratchpad.cells.map(({ language }) => language)).toEqual(['md', 'md', 'md', 'cpp', 'sql']);
    expect(
      (await client.fail('scratch_append_cell', { scratch_id, cell: cell('again', { cell_id: 'd' }) })).code,
    ).toBe('INVALID_ID');
  });

  test('index inserts a cell, and one outside the pad is refused', async () => {
    await createAbc();
    const insert = (content, index) => ({ scratch_id, cell: cell(content), index });
    expect(await client.call('scratch_append_cell', insert('first', 0))).toMatchObject({ index: 0 });
    await client.call('scratch_append_cell', insert('middle', 2));
    await client.call('scratch_append_cell', insert('last', 5));
    for (const index of [-1, 7])
      expect((await client.fail('scratch_append_cell', insert('no', index))).code).toBe('INVALID_INDEX');
    expect(await contentsOf(client, scratch_id)).toEqual(['first', 'A', 'middle', 'B', 'C', 'last']);
  });

  test('add_tags and remove_tags leave the other tags', async () => {
    await createAbc({ tags: ['Smith, John', 'old'] });
    const change = { scratch_id, add_tags: ['new', 'Smith, John'], remove_tags: ['old', 'absent'] };
    expect((await client.call('scratch_update', change)).scratchpad.tags).toEqual(['Smith, John', 'new']);
    expect((await client.fail('scratch_update', { ...change, remove_tags: ['new'] })).message).toContain(
      'is also in add_tags',
    );
  });

  test('replace keeps the id, and new_index shifts the rest', async () => {
    await createAbc();
    expect(await replace({ index: 0, new_index: 2, cell: cell('A2') })).toMatchObject({
      cell_id: 'a',
      index: 2,
    });
    expect(await contentsOf(client, scratch_id)).toEqual(['B', 'C', 'A2']);
    await replace({ cell_id: 'c', index: 1, new_index: 0, cell: cell('C2', { cell_id: 'c' }) });
    expect((await readPad(client, scratch_id)).cells.map(({ cell_id, index }) => cell_id + index)).toEqual([
      'c0',
      'b1',
      'a2',
    ]);
  });

  test('replace keeps metadata and tags that are left out, and nothing else', async () => {
    const old = {
      validate: true,
      json_schema: { type: 'object' },
      tags: ['old'],
      metadata: { description: 'Old' },
    };
    await client.call('scratch_create', {
      scratch_id,
      cells: [cell('{}', { cell_id: 'a', language: 'json', ...old })],
    });
    const after = async (extra) => {
      await replace({ index: 0, cell: cell('new', extra) });
      return (await readPad(client, scratch_id)).cells[0];
    };
    const plain = {
      cell_id: 'a',
      index: 0,
      language: 'md',
      content: 'new',
      validate: false,
      revision: expect.any(Number),
      ...AUTHOR,
    };
    expect(await after({})).toEqual({
      ...plain,
      tags: ['old'],
      metadata: { description: 'Old', tags: ['old'] },
    });
    expect(await after({ tags: ['new'] })).toEqual({
      ...plain,
      tags: ['new'],
      metadata: { description: 'Old', tags: ['new'] },
    });
    expect(await after({ metadata: { n: 1 } })).toEqual({ ...plain, metadata: { n: 1 } });
  });

  test('a replace that names no cell, or two, changes nothing', async () => {
    await createAbc();
    const codeOf = async (args) =>
      (await client.fail('scratch_replace_cell', { scratch_id, cell: cell('X'), ...args })).code;
    expect(await codeOf({})).toBe('VALIDATION_ERROR');
    expect(await codeOf({ cell_id: 'a', index: 1 })).toBe('VALIDATION_ERROR');
    expect(await codeOf({ index: 0, cell: cell('X', { cell_id: 'b' }) })).toBe('VALIDATION_ERROR');
    expect(await codeOf({ cell_id: 'z' })).toBe('NOT_FOUND');
    for (const args of [
      { index: 3 },
      { index: -1 },
      { index: 0, new_index: 3 },
      { index: 0, new_index: -1 },
    ]) {
      expect(await codeOf(args)).toBe('INVALID_INDEX');
    }
    expect(await contentsOf(client, scratch_id)).toEqual(['A', 'B', 'C']);
  });

  test('filters intersect, and set the order', async () => {
    await createAbc({ namespace: 'n', tags: ['pad'] });
    const picked = async (filters) => (await contentsOf(client, scratch_id, filters)).join('');
    expect(await picked({ cell_ids: ['c', 'a', 'c'] })).toBe('CA');
    expect(await picked({ indices: [2, 1, 2], cell_ids: [] })).toBe('CB');
    expect(await picked({ cell_ids: ['c', 'b', 'a'], indices: [0, 2] })).toBe('CA');
    expect(await picked({ cell_ids: ['a'], indices: [1] })).toBe('');
    expect(await picked({ tags: ['x'], namespaces: ['n', 'm'] })).toBe('AC');
    expect(await picked({ tags: ['y', 'pad'] })).toBe('C');
    expect(await picked({ tags: ['pad'] })).toBe('ABC');
    expect(await picked({ tags: ['pad'], indices: [0] })).toBe('');
    expect(await picked({ tags: ['unknown'] })).toBe('');
    for (const tool of ['scratch_read', 'scratch_list_cells']) {
      expect((await client.fail(tool, { scratch_id, cell_ids: ['a', 'z'] })).code).toBe('NOT_FOUND');
      expect((await client.fail(tool, { scratch_id, indices: [3] })).code).toBe('INVALID_INDEX');
      expect((await client.fail(tool, { scratch_id, namespaces: ['m'] })).code).toBe('NOT_FOUND');
    }
  });

  test('list_cells gives sizes and previews, filtered before it is paged', async () => {
    await createAbc();
    await client.call('scratch_append_cell', {
      scratch_id,
      cell: cell('😀'.repeat(20_000), { cell_id: 'long', tags: ['x'] }),
    });
    expect(await client.call('scratch_list_cells', { scratch_id, tags: ['x'], limit: 2 })).toMatchObject({
      cells: [{ cell_id: 'a', content_bytes: 1, preview: 'A' }, { cell_id: 'c' }],
      total: 3,
      next_offset: 2,
    });
    const long = {
      cell_id: 'long',
      index: 3,
      language: 'md',
      tags: ['x'],
      metadata: { tags: ['x'] },
      revision: 2,
      ...AUTHOR,
      content_bytes: 80_000,
      preview: '😀'.repeat(80),
    };
    expect(await client.call('scratch_list_cells', { scratch_id, offset: 3 })).toEqual({
      ok: true,
      scratch_id,
      cells: [long],
      total: 4,
    });
  });

  test('limits count UTF-8 bytes and cells, and refuse the whole call', async () => {
    const tooBig = cell(`${'é'.repeat(50_000)}!`);
    const overSize = { code: 'CAPACITY_LIMIT_REACHED', details: { limit: 100_000, size: 100_001 } };
    const overCount = { code: 'CAPACITY_LIMIT_REACHED', details: { limit: 40, size: 41 } };
    expect(await client.fail('scratch_create', { cells: [cell('fine'), tooBig] })).toMatchObject(overSize);
    expect(await client.fail('scratch_create', { cells: Array(41).fill(cell('x')) })).toMatchObject(
      overCount,
    );
    expect(await padIds(client)).toEqual([]);
    await client.call('scratch_create', {
      scratch_id,
      cells: [cell('é'.repeat(50_000)), ...Array(39).fill(cell('x'))],
    });
    expect(await client.fail('scratch_append_cell', { scratch_id, cell: cell('x') })).toMatchObject(
      overCount,
    );
    expect(await client.fail('scratch_replace_cell', { scratch_id, index: 0, cell: tooBig })).toMatchObject(
      overSize,
    );
    expect(await contentsOf(client, scratch_id, { indices: [0] })).toEqual(['é'.repeat(50_000)]);
  });

  test('concurrent appends are neither lost nor doubled, and stop at the limit', async () => {
    await client.call('scratch_create', { scratch_id });
    const sent = Array.from({ length: 45 }, (_, number) => `${number}`.padEnd(number % 9 ? 5 : 30_000));
    const outcomes = await Promise.allSettled(
      sent.map((content) => client.call('scratch_append_cell', { scratch_id, cell: cell(content) })),
    );
    const acknowledged = [];
    for (const [number, { value }] of outcomes.entries()) if (value) acknowledged[value.index] = sent[number];
    expect(outcomes.filter(({ value }) => value)).toHaveLength(40);
    expect(await contentsOf(client, scratch_id)).toEqual(acknowledged);
    // Only one stream has an order of arrival that the client can know.
    if (transport === 'stdio') expect(acknowledged).toEqual(sent.slice(0, 40));
  });
}
