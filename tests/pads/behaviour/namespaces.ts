import { expect, test } from 'vitest';
import { cell, padIds, readPad } from '../cells.ts';

export function namespaceBehaviour(client) {
  const counts = async () =>
    (await client.call('scratch_namespace_list')).namespaces.map(({ namespace, scratchpad_count }) => [
      namespace,
      scratchpad_count,
    ]);
  const createIn = (namespace, scratch_id) =>
    client.call('scratch_create', {
      scratch_id,
      metadata: { namespace, tags: [namespace] },
      cells: [cell('x')],
    });

  test('using a namespace registers it, and it stays listed when empty', async () => {
    await createIn(' b ', 'p');
    expect(await client.call('scratch_namespace_create', { namespace: 'B' })).toEqual({
      ok: true,
      namespace: 'B',
      created: true,
    });
    expect((await client.call('scratch_namespace_create', { namespace: 'b' })).created).toBe(false);
    expect(await counts()).toEqual([
      ['B', 0],
      ['b', 1],
    ]);
    await client.call('scratch_delete', { scratch_id: 'p' });
    expect(await counts()).toEqual([
      ['B', 0],
      ['b', 0],
    ]);
  });

  test.each(["O'Brien's", "x' OR '1'='1", '50%_\\"`', '__proto__', '../数据'])(
    '%s is a name like any other',
    async (name) => {
      await createIn(name, 'odd');
      await createIn('plain', 'plain');
      expect([await padIds(client, { namespaces: [name] }), await padIds(client, { tags: [name] })]).toEqual([
        ['odd'],
        ['odd'],
      ]);
      expect(
        await client.call('scratch_namespace_rename', { old_namespace: name, new_namespace: `${name}'` }),
      ).toEqual({ ok: true, namespace: `${name}'`, migrated_count: 1 });
      expect(await readPad(client, 'odd')).toMatchObject({
        namespace: `${name}'`,
        metadata: { namespace: `${name}'` },
      });
      expect(
        await client.call('scratch_namespace_delete', { namespace: `${name}'`, delete_scratchpads: true }),
      ).toEqual({ ok: true, deleted: true, removed_scratchpads: 1 });
      expect([await padIds(client), await counts()]).toEqual([['plain'], [['plain', 1]]]);
    },
  );

  test('a rename or delete that would strand or merge pads is refused', async () => {
    await createIn('used', 'p');
    await client.call('scratch_namespace_create', { namespace: 'empty' });
    const rename = (old_namespace, new_namespace, extra) => [
      'scratch_namespace_rename',
      { old_namespace, new_namespace, ...extra },
    ];
    expect((await client.fail(...rename('unknown', 'x'))).code).toBe('NOT_FOUND');
    expect((await client.fail(...rename('used', 'empty'))).code).toBe('VALIDATION_ERROR');
    expect((await client.fail(...rename('used', 'x', { migrate_scratchpads: false }))).code).toBe(
      'VALIDATION_ERROR',
    );
    expect((await client.fail('scratch_namespace_delete', { namespace: 'used' })).code).toBe(
      'VALIDATION_ERROR',
    );
    expect((await client.call(...rename('used', 'used'))).migrated_count).toBe(0);
    expect(await client.call('scratch_namespace_delete', { namespace: 'unknown' })).toEqual({
      ok: true,
      deleted: false,
      removed_scratchpads: 0,
    });
    await client.call(...rename('empty', 'void', { migrate_scratchpads: false }));
    expect(await counts()).toEqual([
      ['used', 1],
      ['void', 0],
    ]);
  });
}
