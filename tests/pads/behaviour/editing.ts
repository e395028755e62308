import { expect, test } from 'vitest';
import { cell, contentsOf, padIds, readPad } from '../cells.ts';

const scratch_id = 'p';

export function editingBehaviour(client) {
  const create = (...cells) => client.call('scratch_create', { scratch_id, cells });
  const history = async (args) => (await client.call('scratch_history', { scratch_id, ...args })).revisions;

  test("update merges metadata, and removes the keys that it names and the user's own that are null", async () => {
    await client.call('scratch_create', {
      scratch_id,
      metadata: { title: 'Old', summary: 'S', tags: ['t'], a: 1, b: 2, none: null },
    });
    const { scratchpad } = await client.call('scratch_update', {
      scratch_id,
      metadata: { title: 'New', namespace: 'moved', a: null, c: [null] },
      remove: ['summary'],
    });
    expect(scratchpad.metadata).toEqual({
      title: 'New',
      namespace: 'moved',
      tags: ['t'],
      b: 2,
      none: null,
      c: [null],
      cell_tags: [],
    });
    expect((await client.call('scratch_namespace_list')).namespaces).toEqual([
      { namespace: 'default', scratchpad_count: 0 },
      { namespace: 'moved', scratchpad_count: 1 },
    ]);
    await client.call('scratch_update', { scratch_id, remove: ['namespace', 'tags'] });
    expect(await readPad(client, scratch_id)).toMatchObject({ namespace: 'default', tags: [], title: 'New' });
  });

  test('null or blank for a listed key changes nothing, and history brings back what an update replaced', async () => {
    const schemas = { job: { type: 'object' } };
    const old = {
      title: 'Old',
      description: 'Keep me',
      summary: 'Keep me too',
      namespace: 'proj-garden',
      tags: ['beds'],
    };
    const created = await client.call('scratch_create', { scratch_id, metadata: { ...old, schemas } });
    const { metadata: before } = created.scratchpad;
    const update = async (args) =>
      (await client.call('scratch_update', { scratch_id, ...args })).scratchpad.metadata;
    const nulls = { description: null, summary: null, namespace: null, tags: null, schemas: null };
    expect(await update({ metadata: { title: 'New', ...nulls } })).toEqual({ ...before, title: 'New' });
    const blanks = { title: '', description: '  ', summary: '', namespace: '', tags: '' };
    expect(await update({ metadata: blanks })).toEqual({ ...before, title: 'New' });
    expect(
      (await client.fail('scratch_update', { scratch_id, metadata: { title: 'A' }, remove: ['title'] }))
        .details,
    ).toEqual({ argument: 'remove' });

    await update({ remove: ['schemas', 'description'] });
    const [removal, retitling, ...older] = await history();
    expect([retitling, older]).toMatchObject([
      { cell_id: null, change: 'updated', preview: 'title: "Old"' },
      [],
    ]);
    expect((await history({ revision: removal.revision }))[0].metadata).toMatchObject({
      ...old,
      title: 'New',
    });
    const restored = await client.call('scratch_restore', { scratch_id, revision: retitling.revision });
    expect(restored.scratchpad.metadata).toEqual(before);
  });

  test('a lone string of tags is split at commas, and a tag in an array stays whole', async () => {
    const { scratchpad } = await client.call('scratch_create', {
      scratch_id,
      metadata: { tags: 'beds, seeds,' },
      cells: [cell('x', { tags: ['Portland, OR'] })],
    });
    expect(scratchpad).toMatchObject({ tags: ['beds', 'seeds'], cell_tags: ['Portland, OR'] });
    expect(await padIds(client, { tags: ['beds'] })).toEqual([scratch_id]);
  });

  test('edit replaces text that matches once, literally, and otherwise gives the count', async () => {
    await create(cell('a.b a.b aaa\r\nend', { cell_id: 'c', tags: ['kept'] }));
    const args = (old_string, new_string, extra) => ({
      scratch_id,
      cell_id: 'c',
      old_string,
      new_string,
      ...extra,
    });
    for (const [old_string, matches] of [
      ['a.b', 2],
      ['aa', 2],
      ['axb', 0],
    ]) {
      expect(await client.fail('scratch_edit_cell', args(old_string, '-'))).toMatchObject({
        code: 'VALIDATION_ERROR',
        message: expect.stringContaining(`${matches} times`),
        details: { matches },
      });
    }
    expect((await client.fail('scratch_edit_cell', args('aaa\nend', '-'))).hint).toContain('CRLF');
    expect(
      (await client.fail('scratch_edit_cell', args('a', 'x'.repeat(30_000), { replace_all: true }))).code,
    ).toBe('CAPACITY_LIMIT_REACHED');
    expect(await client.call('scratch_edit_cell', args('aaa', '$&$1'))).toMatchObject({
      cell_id: 'c',
      index: 0,
    });
    await client.call('scratch_edit_cell', args('a.b ', '', { replace_all: true }));
    expect((await readPad(client, scratch_id)).cells).toMatchObject([
      { content: '$&$1\r\nend', tags: ['kept'] },
    ]);
  });

  test('edit with reject_invalid refuses to break a cell', async () => {
    await create(cell('{"a": 1}', { language: 'json' }));
    const error = await client.fail('scratch_edit_cell', {
      scratch_id,
      index: 0,
      old_string: '}',
      new_string: '',
      reject_invalid: true,
    });
    expect(error).toMatchObject({ code: 'VALIDATION_ERROR', details: { validation: [{ valid: false }] } });
    expect([await contentsOf(client, scratch_id), await history()]).toEqual([['{"a": 1}'], []]);
  });

  test('a replaced or deleted cell can be restored, as a new change', async () => {
    await create(
      cell('A', { cell_id: 'a' }),
      cell('B1', { cell_id: 'b', language: 'py', tags: ['t'] }),
      cell('C'),
    );
    await client.call('scratch_replace_cell', { scratch_id, cell_id: 'b', cell: cell('B2') });
    expect(await client.call('scratch_delete_cell', { scratch_id, index: 1 })).toMatchObject({
      cell_id: 'b',
      cell_count: 2,
    });
    expect((await readPad(client, scratch_id)).cells).toMatchObject([
      { index: 0 },
      { index: 1, content: 'C' },
    ]);
    const [deleted, replaced] = await history();
    expect([deleted, replaced]).toMatchObject([
      { cell_id: 'b', change: 'deleted', preview: 'B2' },
      { cell_id: 'b', change: 'replaced', preview: 'B1' },
    ]);
    expect(await client.call('scratch_restore', { scratch_id, revision: deleted.revision })).toMatchObject({
      cell_id: 'b',
      index: 1,
    });
    await client.call('scratch_restore', { scratch_id, revision: replaced.revision });
    expect((await readPad(client, scratch_id)).cells[1]).toMatchObject({
      cell_id: 'b',
      content: 'B1',
      language: 'py',
      tags: ['t'],
    });
    expect((await history({ cell_id: 'b' }))[0]).toMatchObject({ change: 'restored', preview: 'B2' });
    expect(await history({ cell_id: 'a' })).toEqual([]);
    expect((await client.fail('scratch_restore', { scratch_id, revision: 999 })).code).toBe('NOT_FOUND');
    await client.call('scratch_delete', { scratch_id });
    await create();
    expect(await history()).toEqual([]);
  });

  test('a read can cut each cell by lines and characters, and says when it did', async () => {
    await create(cell('one\r\ntwo\n😀😀\nfour\n'), cell('x'));
    const cut = async (args) =>
      (await readPad(client, scratch_id, args)).cells.map(({ content, truncated, total_lines }) => [
        content,
        truncated,
        total_lines,
      ]);
    expect(await cut({ line_start: 2, line_end: 3 })).toEqual([
      ['two\n😀😀\n', true, 4],
      ['', true, 1],
    ]);
    expect(await cut({ line_end: 1 })).toEqual([
      ['one\r\n', true, 4],
      ['x', undefined, undefined],
    ]);
    expect((await cut({ line_start: 3, max_chars: 1 }))[0]).toEqual(['😀', true, 4]);
    expect((await client.fail('scratch_read', { scratch_id, line_start: 3, line_end: 2 })).details).toEqual({
      argument: 'line_end',
    });
  });
}
