import { expect, vi } from 'vitest';
import { cell, padIds, readPad } from '../pads/cells.ts';

const scratch_id = 'private';
const namespace = 'private-space';

/** Expects the same answer as for a pad that nobody has. */
const absent = (tool, args) => async (other) => {
  const error = await other.fail(tool, { scratch_id, ...args });
  const forNobodys = await other.fail(tool, { scratch_id: 'nobodys', ...args });
  expect(error.code).toBe('NOT_FOUND');
  expect(JSON.stringify(error).replace(scratch_id, 'nobodys')).toBe(JSON.stringify(forNobodys));
};

const answers = (tool, args, result) => async (other) =>
  expect(await other.call(tool, args)).toEqual({ ok: true, ...result });

export const padIsolation = {
  flags: ['--max-scratchpads', '2'],

  async arrange(owner) {
    await owner.call('scratch_create', { scratch_id: 'evicted', metadata: { namespace } });
    await owner.call('scratch_create', { scratch_id: 'second' });
    await owner.call('scratch_create', {
      scratch_id,
      metadata: {
        namespace,
        title: 'Secret plans',
        tags: ['secret'],
        schemas: { shape: { type: 'object' } },
      },
      cells: [cell('draft', { cell_id: 'c', tags: ['hush'] })],
    });
    await owner.call('scratch_replace_cell', {
      scratch_id,
      index: 0,
      cell: cell('The launch code is swordfish'),
    });
    const search = () => owner.call('scratch_search', { query: 'swordfish', mode: 'semantic' });
    await vi.waitFor(async () => expect((await search()).hits[0].cell_id).toBe('c'), 200_000);
  },

  /** All that the owner can see of its own. */
  observe: async (owner) => [
    await readPad(owner, scratch_id),
    await owner.call('scratch_history', { scratch_id }),
    await owner.call('scratch_history'),
    await owner.call('scratch_list', { detailed: true }),
    await owner.call('scratch_namespace_list'),
    (await owner.call('scratch_search', { query: 'swordfish', mode: 'keyword' })).hits,
  ],

  cases: {
    scratch_read: absent('scratch_read'),
    scratch_list_cells: absent('scratch_list_cells'),
    async scratch_validate(other, _arranged, { stack, token }) {
      await absent('scratch_validate')(other);
      const draftCheck = await fetch(`${stack.url}/api/pads/${scratch_id}/check`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify({ language: 'json', content: '1', json_schema: 'scratchpad://schemas/shape' }),
      });
      expect((await draftCheck.json()).error.code).toBe('NOT_FOUND');
    },
    scratch_delete: absent('scratch_delete'),
    scratch_update: absent('scratch_update', { metadata: { title: 'Mine' } }),
    scratch_append_cell: absent('scratch_append_cell', { cell: cell('x') }),
    scratch_replace_cell: absent('scratch_replace_cell', { cell_id: 'c', cell: cell('x') }),
    scratch_edit_cell: absent('scratch_edit_cell', {
      cell_id: 'c',
      old_string: 'swordfish',
      new_string: 'x',
    }),
    scratch_delete_cell: absent('scratch_delete_cell', { cell_id: 'c' }),
    scratch_list_schemas: absent('scratch_list_schemas'),
    scratch_get_schema: absent('scratch_get_schema', { schema_id: 'shape' }),
    scratch_upsert_schema: absent('scratch_upsert_schema', { schema: { name: 'shape', schema: {} } }),
    scratch_list: answers('scratch_list', {}, { scratchpads: [], total: 0 }),
    scratch_list_tags: answers('scratch_list_tags', {}, { scratchpad_tags: [], cell_tags: [] }),
    scratch_namespace_list: answers('scratch_namespace_list', {}, { namespaces: [] }),
    scratch_namespace_create: answers(
      'scratch_namespace_create',
      { namespace },
      { namespace, created: true },
    ),
    scratch_namespace_delete: answers(
      'scratch_namespace_delete',
      { namespace, delete_scratchpads: true },
      { deleted: false, removed_scratchpads: 0 },
    ),
    async scratch_namespace_rename(other) {
      expect(
        (await other.fail('scratch_namespace_rename', { old_namespace: namespace, new_namespace: 'mine' }))
          .code,
      ).toBe('NOT_FOUND');
    },
    async scratch_history(other) {
      await absent('scratch_history')(other);
      await answers('scratch_history', {}, { evicted: [], total: 0 })(other);
    },
    async scratch_restore(other) {
      await absent('scratch_restore', { revision: 2 })(other);
      expect((await other.fail('scratch_restore', { scratch_id: 'evicted' })).code).toBe('NOT_FOUND');
    },
    async scratch_search(other) {
      for (const mode of ['hybrid', 'semantic', 'keyword']) {
        expect((await other.call('scratch_search', { query: 'launch code swordfish', mode })).hits).toEqual(
          [],
        );
      }
    },
    async scratch_create(other) {
      const reference = cell('1', {
        language: 'json',
        validate: true,
        json_schema: 'scratchpad://schemas/shape',
      });
      const created = await other.call('scratch_create', { scratch_id, cells: [reference] });
      expect(created.validation).toMatchObject([{ details: { schema_applied: false } }]);
      // Filling its own allowance evicts only its own pads.
      await other.call('scratch_create', { scratch_id: 'x' });
      expect((await other.call('scratch_create', { scratch_id: 'y' })).evicted_scratchpads).toEqual([
        scratch_id,
      ]);
      expect(await padIds(other)).toEqual(['x', 'y']);
    },
  },
};
