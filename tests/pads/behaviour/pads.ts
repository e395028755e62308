import { expect, test } from 'vitest';
import { AUTHOR, cell, contentsOf, padIds, readPad } from '../cells.ts';

const UUID = /^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/;
const TIME = expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/);

export function padBehaviour(client) {
  test('a pad comes back as it was written, and a write echoes no content', async () => {
    const content = '\ufeff# Plan\r\n\ttabs, é, 😀, \0, a lone \ud800 and trailing space ';
    const own = { owner: { name: '"Ann"', json: '[1]', nothing: null }, flag: 'true', empty: null };
    const created = await client.call('scratch_create', {
      metadata: {
        title: '  Plan ',
        description: ' ',
        summary: 'Long',
        tags: [' a', 'b', 'a'],
        cell_tags: ['x'],
        ...own,
      },
      cells: [
        cell(content, {
          language: 'Markdown',
          tags: 'one',
          metadata: { description: 'Why', tags: ['two', 'one'] },
        }),
      ],
    });
    const { scratch_id, cells } = created.scratchpad;
    expect([scratch_id, cells[0].cell_id]).toEqual([
      expect.stringMatching(UUID),
      expect.stringMatching(UUID),
    ]);
    const tags = ['one', 'two'];
    const outline = {
      cell_id: cells[0].cell_id,
      index: 0,
      language: 'md',
      validate: false,
      tags,
      metadata: { description: 'Why', tags },
      revision: 1,
      ...AUTHOR,
    };
    const shared = {
      namespace: 'default',
      title: 'Plan',
      summary: 'Long',
      tags: ['a', 'b'],
      cell_tags: tags,
    };
    const pad = {
      scratch_id,
      ...shared,
      cell_count: 1,
      metadata: { ...shared, ...own },
      created_at: TIME,
      updated_at: TIME,
      ...AUTHOR,
    };
    expect(created).toEqual({
      ok: true,
      url: expect.stringContaining(`/pads/${scratch_id}`),
      scratchpad: { ...pad, cells: [outline] },
    });
    expect(await readPad(client, scratch_id)).toEqual({ ...pad, cells: [{ ...outline, content }] });
    const bare = await readPad(client, scratch_id, { include_metadata: false });
    expect(
      Object.keys(bare).filter((key) => ['metadata', 'title', 'description', 'summary'].includes(key)),
    ).toEqual([]);
  });

  test('create never overwrites, and delete frees the id', async () => {
    await client.call('scratch_create', { scratch_id: 'p', cells: [cell('first')] });
    expect((await client.fail('scratch_create', { scratch_id: 'p', cells: [cell('second')] })).code).toBe(
      'INVALID_ID',
    );
    expect(await contentsOf(client, 'p')).toEqual(['first']);
    expect(await client.call('scratch_delete', { scratch_id: 'p' })).toEqual({
      ok: true,
      scratch_id: 'p',
      deleted: true,
    });
    for (const tool of ['scratch_read', 'scratch_delete'])
      expect((await client.fail(tool, { scratch_id: 'p' })).code).toBe('NOT_FOUND');
    await client.call('scratch_create', { scratch_id: 'p' });
    expect(await readPad(client, 'p')).toMatchObject({ cells: [], tags: [], cell_tags: [] });
  });

  test('listings filter first, then count, then page', async () => {
    for (const scratch_id of ['e', 'd', 'c', 'b', 'a']) {
      const metadata =
        scratch_id > 'b' ? { namespace: 'late', title: scratch_id, summary: 'never listed' } : {};
      await client.call('scratch_create', {
        scratch_id,
        metadata,
        cells: [cell('x', { tags: [scratch_id] })],
      });
    }
    const entry = (scratch_id) => ({ scratch_id, title: scratch_id, description: null, cell_count: 1 });
    expect(await client.call('scratch_list', { namespaces: ['late'], limit: 2 })).toEqual({
      ok: true,
      scratchpads: [entry('c'), entry('d')],
      total: 3,
      next_offset: 2,
    });
    expect(await client.call('scratch_list', { namespaces: ['late'], offset: 2, detailed: true })).toEqual({
      ok: true,
      scratchpads: [{ ...entry('e'), namespace: 'late', tags: [], updated_at: TIME, ...AUTHOR }],
      total: 3,
    });
    expect(await padIds(client, { tags: ['e'], limit: 1 })).toEqual(['e']);
    expect(await padIds(client, { tags: ['a', 'd'], namespaces: ['late', 'unknown'] })).toEqual(['d']);
    expect(await padIds(client, { tags: [], namespaces: [] })).toEqual(['a', 'b', 'c', 'd', 'e']);
    expect(await client.call('scratch_list', { limit: 0 })).toMatchObject({ scratchpads: [], total: 5 });
  });

  test("cell tags never leak into a pad's tags, and go with their cell", async () => {
    await client.call('scratch_create', {
      scratch_id: 'p',
      metadata: { tags: ['pad'] },
      cells: [cell('1', { tags: ['z', 'B'] })],
    });
    await client.call('scratch_append_cell', { scratch_id: 'p', cell: cell('2', { tags: ['b'] }) });
    const pad = await readPad(client, 'p', { indices: [1] });
    expect(pad).toMatchObject({ tags: ['pad'], cell_tags: ['z', 'B', 'b'], metadata: { tags: ['pad'] } });
    // What an agent read may be sent back as it is.
    await client.call('scratch_update', { scratch_id: 'p', metadata: pad.metadata });
    expect(await client.call('scratch_list_tags')).toEqual({
      ok: true,
      scratchpad_tags: ['pad'],
      cell_tags: ['B', 'b', 'z'],
    });
    await client.call('scratch_replace_cell', { scratch_id: 'p', index: 0, cell: cell('1', { tags: [] }) });
    expect(await readPad(client, 'p')).toMatchObject({
      tags: ['pad'],
      cell_tags: ['b'],
      metadata: { cell_tags: ['b'] },
    });
    expect(await padIds(client, { tags: ['z'] })).toEqual([]);
    expect(await client.call('scratch_list_tags', { namespaces: ['other'] })).toMatchObject({
      scratchpad_tags: [],
      cell_tags: [],
    });
  });

  test('a cell is found by meaning, and no longer once its pad is deleted', async () => {
    await client.call('scratch_create', {
      scratch_id: 'p',
      cells: [cell('Invoices are due monthly'), cell('The kitten sleeps on a sofa', { cell_id: 'pet' })],
    });
    const search = () => client.call('scratch_search', { query: 'feline napping', limit: 1 });
    await expect
      .poll(search, { timeout: 100_000 })
      .toMatchObject({ mode: 'hybrid', hits: [{ scratch_id: 'p', cell_id: 'pet' }] });
    await client.call('scratch_delete', { scratch_id: 'p' });
    expect((await search()).hits).toEqual([]);
  });
}
