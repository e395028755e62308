import { expect, test } from 'vitest';
import { cell, padIds, readPad } from '../cells.ts';

const scratch_id = 'p';

const MISTAKES = [
  ['scratch_read', {}, 'VALIDATION_ERROR', 'scratch_id'],
  ['scratch_read', { scratch_id: 7 }, 'VALIDATION_ERROR', 'scratch_id'],
  ['scratch_read', { scratch_id: '../etc' }, 'INVALID_ID', 'scratch_id'],
  ['scratch_read', { scratch_id: 'p\n' }, 'INVALID_ID', 'scratch_id'],
  ['scratch_read', { scratch_id, indices: [0.5] }, 'VALIDATION_ERROR', 'indices[0]'],
  ['scratch_read', { scratch_id, include_metadata: 'perhaps' }, 'VALIDATION_ERROR', 'include_metadata'],
  ['scratch_create', { scratch_id: 'x'.repeat(129) }, 'INVALID_ID', 'scratch_id'],
  ['scratch_create', { cells: '[{' }, 'VALIDATION_ERROR', 'cells'],
  ['scratch_create', { cells: [null] }, 'VALIDATION_ERROR', 'cells[0]'],
  [
    'scratch_create',
    { cells: [cell('1', { cell_id: 'a' }), cell('2', { cell_id: 'a' })] },
    'INVALID_ID',
    'cells[1].cell_id',
  ],
  ['scratch_create', { metadata: { namespace: ' ' } }, 'VALIDATION_ERROR', 'metadata.namespace'],
  ['scratch_create', { metadata: { tags: ['a', ''] } }, 'VALIDATION_ERROR', 'metadata.tags[1]'],
  ['scratch_create', { metadata: { title: 5 } }, 'VALIDATION_ERROR', 'metadata.title'],
  ['scratch_append_cell', { scratch_id, cell: cell({ a: 1 }) }, 'VALIDATION_ERROR', 'cell.content'],
  [
    'scratch_append_cell',
    { scratch_id, cell: cell('x', { language: 'two words' }) },
    'VALIDATION_ERROR',
    'cell.language',
  ],
  ['scratch_append_cell', { scratch_id, cell: cell('x', { tag: 'a' }) }, 'VALIDATION_ERROR', 'cell.tag'],
  ['scratch_append_cell', { scratch_id: 'unknown', cell: cell('x') }, 'NOT_FOUND', 'scratch_id'],
  [
    'scratch_edit_cell',
    { scratch_id, index: 0, old_string: '', new_string: 'x' },
    'VALIDATION_ERROR',
    'old_string',
  ],
  ['scratch_delete_cell', { scratch_id }, 'VALIDATION_ERROR', 'cell_id'],
  ['scratch_update', { scratch_id, metadata: { schemas: [] } }, 'VALIDATION_ERROR', 'metadata.schemas'],
  ['scratch_list', { limit: -1 }, 'VALIDATION_ERROR', 'limit'],
  ['scratch_search', { query: ' \n' }, 'VALIDATION_ERROR', 'query'],
  ['scratch_search', { query: 'x', mode: 'fuzzy' }, 'VALIDATION_ERROR', 'mode'],
  ['scratch_namespace_list', { namespace: 'x' }, 'VALIDATION_ERROR', 'namespace'],
];

export function argumentBehaviour(client) {
  test('bad input gets a coded error that names the argument, and changes nothing', async () => {
    await client.call('scratch_create', { scratch_id, cells: [cell('kept')] });
    const before = await readPad(client, scratch_id);
    for (const [tool, args, code, argument] of MISTAKES) {
      const error = await client.fail(tool, args);
      expect(error, JSON.stringify([tool, args])).toMatchObject({
        code,
        message: expect.stringContaining(argument),
        details: { argument },
      });
    }
    expect([await padIds(client), await readPad(client, scratch_id)]).toEqual([[scratch_id], before]);
  });

  test('an unknown argument is refused, naming the nearest known one', async () => {
    expect((await client.fail('scratch_read', { scratchId: 'p' })).message).toContain('"scratch_id"');
    expect((await client.fail('scratch_list', { namespace: 'x' })).message).toContain('"namespaces"');
  });

  test('JSON text stands for an object, array, number or boolean, and null for nothing', async () => {
    const cells = JSON.stringify([
      cell('[1]', { validate: 'false', cell_id: null, tags: '["a","b"]' }),
      cell('null', { tags: '2026' }),
    ]);
    await client.call('scratch_create', {
      scratch_id,
      cells,
      metadata: '{"title":"42","count":"1"}',
      reject_invalid: null,
    });
    expect(
      await readPad(client, scratch_id, { indices: '[1,0]', include_metadata: 'true', tags: null }),
    ).toMatchObject({
      metadata: { title: '42', count: '1' },
      cells: [
        { content: 'null', tags: ['2026'] },
        { content: '[1]', tags: ['a', 'b'], validate: false },
      ],
    });
    expect(await padIds(client, { limit: '0' })).toEqual([]);
  });
}
