import { ENGINES, TestEngines } from '@scratchwork/testing';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { anyAction, EAGER_TUNING } from './actions.ts';
import { openStore } from './in-process.ts';

const engines = new TestEngines();
afterAll(() => engines.stop());

const scratch_id = 'pad';
const name = { kind: 'pad', id: scratch_id };
const text = (content, cell_id) => ({ language: 'py', content, cell_id });
const EDITS = ['update', 'append_cell', 'replace_cell', 'edit_cell', 'delete_cell'];

const versionsIn = async ({ call }) =>
  (await call('list_item_versions', name)).versions.map(({ version }) => Number(version));
const goBack = ({ call }, version) => call('restore_item', { ...name, version: String(version) });

test.each(ENGINES)(
  'on %s, going back to any version gives the pad as it was, as one change that can be undone',
  async (engine) => {
    await using store = await openStore(await engines.settings(engine), EAGER_TUNING);
    const seen = new Map();
    const note = async () => {
      const { cells, title, namespace } = (await store.call('load_pad', { scratch_id })).scratchpad;
      const { head } = await store.inSpace((space) => space.store.pad(scratch_id));
      const state = { title, namespace, cells: cells.map(({ revision, ...cell }) => cell) };
      const isNew = JSON.stringify(state) !== JSON.stringify([...seen.values()].at(-1));
      seen.set(head.version, state);
      return { version: head.version, state, isNew };
    };
    await store.call('scratch_create', {
      scratch_id,
      cells: ['a', 'b', 'c'].map((id) => text(`x ${id}`, id)),
    });
    const changes = [(await note()).version];
    const edits = fc.sample(
      anyAction.filter(([action]) => EDITS.includes(action)),
      { seed: 1, numRuns: 50 },
    );
    for (const [action, args] of await edits) {
      await store.call(`scratch_${action}`, { ...args, scratch_id }).catch(() => undefined);
      const { version, isNew } = await note();
      if (isNew) changes.push(version);
    }
    const offered = await versionsIn(store);
    expect(changes.length).toBeGreaterThan(20);
    expect(offered).toEqual(expect.arrayContaining(changes.slice(0, -1)));

    // Old and new in turn, so that each step has much to change.
    for (const version of offered.toSorted((a, b) => (a % 3) - (b % 3))) {
      const before = (await versionsIn(store)).length;
      await goBack(store, version);
      expect((await note()).state, `version ${version}`).toEqual(seen.get(version));
      expect((await versionsIn(store)).length).toBeLessThanOrEqual(before + 1);
    }
    const [previous] = await versionsIn(store);
    await goBack(store, previous);
    expect((await note()).state).toEqual(seen.get(previous));
  },
);

test('no version is offered from before something that history lacks', async () => {
  await using store = await openStore();
  const replace = (content) => store.call('scratch_replace_cell', { scratch_id, cell: text(content, 'a') });
  const saveOutput = (output) =>
    store.call('save_outputs', { scratch_id, outputs: [{ cell_id: 'a', text: output }] });
  await store.call('scratch_create', { scratch_id, cells: [text('1', 'a')] });
  await saveOutput('2');
  await replace('3');
  expect(await versionsIn(store)).toEqual([2, 1]);
  await saveOutput('4');
  await replace('5');
  expect(await versionsIn(store)).toEqual([4]);

  await store.restart(undefined, { history_age: '0' });
  await replace('6');
  await store.call('scratch_append_cell', { scratch_id, cell: text('7', 'b') });
  expect(await versionsIn(store)).toEqual([]);
  await store.restart();
  expect(await versionsIn(store)).toEqual([6]);
  await expect(goBack(store, 5)).rejects.toMatchObject({ code: 'NOT_FOUND' });

  for (let version = 8; version <= 110; version++) await replace(String(version));
  expect((await versionsIn(store)).at(-1)).toBe(10);
});
