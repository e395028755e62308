import { expect } from 'vitest';
import { evaluate, readText } from '../notebooks/kit.ts';
import { createPad, py, readPad } from '../workbench/kit.ts';

const scratch_id = 'bridged';
const path = 'private/bridged.ipynb';

const ITEMS = [
  { kind: 'pad', id: scratch_id },
  { kind: 'notebook', id: path },
];

const expectAbsent = async (other, tool, args) =>
  expect((await other.fail(tool, args)).code).toBe('NOT_FOUND');

export const workbenchIsolation = {
  flags: [],

  async arrange(owner) {
    await createPad(owner, scratch_id, [py('a', 'secret = "marlinspike"')]);
    await owner.call('scratch_export', { scratch_id, format: 'ipynb', path });
    const { kernel_id, job_id } = await owner.call('scratch_run', { scratch_id });
    await createPad(owner, 'binned', []);
    await owner.call('scratch_delete', { scratch_id: 'binned' });
    for (const item of ITEMS) await owner.call('share_work', item);
    return { kernel_id, job_id };
  },

  observe: async (owner, { kernel_id }) => [
    await readPad(owner, scratch_id),
    await readText(owner, path),
    await evaluate(owner, kernel_id, 'print(secret)'),
  ],

  cases: {
    async scratch_run(other, { kernel_id, job_id }) {
      await expectAbsent(other, 'scratch_run', { scratch_id });
      await createPad(other, scratch_id, [py('a', 'secret += "!"')]);
      await expectAbsent(other, 'scratch_run', { scratch_id, kernel_id });
      await expectAbsent(other, 'scratch_run', { scratch_id, job_id });
      const own = await other.call('scratch_run', { scratch_id, save_outputs: true });
      expect(own).toMatchObject({ error_name: 'NameError', saved: true });
    },
    async scratch_export(other) {
      await expectAbsent(other, 'scratch_export', { scratch_id, format: 'markdown' });
      await createPad(other, scratch_id, []);
      await other.call('scratch_export', { scratch_id, format: 'ipynb', path });
    },
    async scratch_import(other) {
      await expectAbsent(other, 'scratch_import', { format: 'ipynb', path });
      await other.call('scratch_import', { format: 'markdown', content: 'mine', scratch_id });
    },
    async list_workspaces(other) {
      expect((await other.call('list_workspaces')).workspaces).toEqual([]);
    },
    async list_work(other) {
      for (const state of ['live', 'trash'])
        expect(await other.call('list_work', { workspace: '*', state })).toEqual({ ok: true, items: [] });
    },
    async move_work(other, _arranged, { stack, token }) {
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
      await fetch(`${stack.url}/api/workspaces`, { method: 'POST', headers, body: '{"name":"Loot"}' });
      for (const item of ITEMS) await expectAbsent(other, 'move_work', { ...item, to: 'Loot' });
    },
    async restore_work(other) {
      for (const item of [...ITEMS, { kind: 'pad', id: 'binned' }])
        expect(await other.fail('restore_work', item)).toMatchObject({
          code: 'NOT_FOUND',
          details: { versions: [] },
        });
    },
    async share_work(other) {
      for (const item of ITEMS) {
        await expectAbsent(other, 'share_work', item);
        expect(await other.call('share_work', { ...item, revoke: true })).toMatchObject({ revoked: 0 });
      }
    },
    async search_all(other) {
      expect(await other.call('search_all', { query: 'marlinspike' })).toEqual({ ok: true, hits: [] });
    },
  },
};
