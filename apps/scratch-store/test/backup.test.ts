import { Readable } from 'node:stream';
import { parseJson } from '@scratchwork/contracts';
import { readRecords } from '@scratchwork/service-kit';
import { TestEngines } from '@scratchwork/testing';
import { afterAll, expect, test } from 'vitest';
import { exportSpace } from '../src/backup/export.ts';
import { importSpace } from '../src/backup/import.ts';
import { openStore } from './in-process.ts';

const engines = new TestEngines();
afterAll(() => engines.stop());

const scratch_id = 'pad';
const text = (content, more = {}) => ({ language: 'txt', content, ...more });

test.each([
  ['lancedb', 'postgres'],
  ['postgres', 'lancedb'],
])(
  'from %s to %s, a backup carries authors, revisions, the trash, what each writer has read, and the digits of numbers',
  async (from, to) => {
    await using source = await openStore(await engines.settings(from));
    await using target = await openStore(await engines.settings(to));
    const metadata = { own: parseJson('[812345678901234567,2.0]') };
    const [ann, bob] = [source.as('ann', 'cursor'), source.as('bob', 'web')];
    await ann('scratch_create', {
      scratch_id,
      metadata,
      cells: ['a', 'b', 'c', 'd'].map((id) => text(id, { cell_id: id, metadata })),
    });
    await bob('scratch_read', { scratch_id });
    await bob('scratch_update', { scratch_id, metadata: { title: 'New' } });
    for (const cell_id of ['a', 'b'])
      await bob('scratch_replace_cell', { scratch_id, cell_id, cell: text('by Bob') });
    await bob('scratch_delete_cell', { scratch_id, cell_id: 'c' });
    await ann('scratch_read', { scratch_id, cell_ids: ['a'] });

    await ann('scratch_create', { scratch_id: 'deleted' });
    await bob('scratch_delete', { scratch_id: 'deleted' });

    const records = await source.inSpace((space) => Array.fromAsync(exportSpace(space, undefined)), 'team');
    const lines = Readable.from(records.map((record) => Buffer.from(`${JSON.stringify(record)}\n`)));
    await target.inSpace((space) => importSpace(space, readRecords('pads', lines)), 'team');
    await target.restart();

    const shownBy = async (call) =>
      JSON.stringify([
        await call('load_pad', { scratch_id }),
        await call('scratch_history', { scratch_id }),
        await call('scratch_history', { scratch_id, revision: 2 }),
        await call('list_item_versions', { kind: 'pad', id: scratch_id }),
        await call('list_item_versions', { kind: 'pad', id: 'deleted' }),
      ]);
    const restored = target.as('ann', 'cursor');
    expect(await shownBy(restored)).toBe(await shownBy(ann));
    expect(await shownBy(restored)).toContain('[812345678901234567,2.0]');
    expect(await shownBy(restored)).toContain('trash');
    const replace = (address) =>
      restored('scratch_replace_cell', { scratch_id, cell: text('by Ann'), ...address });
    await replace({ cell_id: 'a' });
    for (const address of [{ cell_id: 'b' }, { index: 2 }])
      await expect(replace(address)).rejects.toMatchObject({
        code: 'CONFLICT',
        details: { updated_by: 'bob' },
      });
  },
);
