import { globSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FIRST_SPACE, workspaceKey } from '@scratchwork/service-kit';
import { ENGINES, TestEngines } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DEFAULT_TUNING } from '../src/tuning.ts';
import { openStore } from './in-process.ts';

const engines = new TestEngines();
afterAll(() => engines.stop());

let store;
const text = (content, cell_id?) => ({ language: 'txt', content, cell_id });
const conflict = (more = {}) => ({ code: 'CONFLICT', ...more });
let pads = 0;

/** A new pad of Ann's agent, with the cells a, b and c, and each writer's way to it. */
async function newPad(first = 'Sow in March.\nWater daily.', caller?) {
  const scratch_id = `pad-${pads++}`;
  const as = (principal, via, who = caller) => {
    const call = (tool, args = {}) => store.as(principal, via, who)(tool, { scratch_id, ...args });
    return {
      call,
      read: async (args = {}) => (await call('scratch_read', args)).scratchpad,
      replace: (content, args: object = { cell_id: 'a' }) =>
        call('scratch_replace_cell', { cell: text(content), ...args }),
      edit: (old_string, new_string, args = {}) =>
        call('scratch_edit_cell', { cell_id: 'a', old_string, new_string, ...args }),
    };
  };
  const agent = as(caller?.tenant ?? 'ann', 'claude-code');
  await agent.call('scratch_create', { cells: [text(first, 'a'), text('B', 'b'), text('C', 'c')] });
  const contents = async () => (await agent.call('load_pad')).scratchpad.cells.map(({ content }) => content);
  return { as, agent, person: as(caller?.tenant ?? 'ann', 'web'), bob: as('bob', 'cursor'), contents };
}

describe.each(ENGINES)('on %s', (engine) => {
  let settings;
  beforeAll(async () => {
    settings = await engines.settings(engine);
    store = await openStore(settings, { ...DEFAULT_TUNING, idleMilliseconds: 3_600_000 });
    return () => store[Symbol.asyncDispose]();
  });

  test('a stale replace names the author, shows the change, and goes through when it is repeated', async () => {
    const { agent, person, contents } = await newPad();
    await person.edit('March', 'April');
    await expect(agent.replace('Sow in March.\nWater weekly.')).rejects.toMatchObject(
      conflict({
        message: expect.stringContaining('"ann" in the web app'),
        details: {
          cell_id: 'a',
          revision: 2,
          updated_by: 'ann',
          via: 'web',
          diff: '@@ -1,2 +1,2 @@\n-Sow in March.\n+Sow in April.\n Water daily.',
        },
      }),
    );
    expect((await contents())[0]).toBe('Sow in April.\nWater daily.');
    const { scratchpad } = await agent.replace('On purpose');
    const author = { updated_by: 'ann', via: 'claude-code' };
    expect(scratchpad).toMatchObject({ ...author, cells: [{ revision: 3, ...author }] });
  });

  test('whoever never read a cell is stale, for a delete and a restore too', async () => {
    const { agent, bob, as } = await newPad();
    await expect(bob.call('scratch_delete_cell', { cell_id: 'b' })).rejects.toMatchObject(
      conflict({ details: { updated_by: 'ann', via: 'claude-code', diff: expect.stringContaining('+B') } }),
    );
    await bob.call('scratch_delete_cell', { cell_id: 'b' });
    await expect(bob.replace('mine')).rejects.toMatchObject(conflict());
    await bob.replace('mine');
    await expect(agent.call('scratch_restore', { revision: 3 })).rejects.toMatchObject(
      conflict({ details: { updated_by: 'bob' } }),
    );
    // Bringing back a deleted cell overwrites nothing.
    await as('cat', 'zed').call('scratch_restore', { revision: 2 });
  });

  test("one principal's clients overwrite each other, unless they give expected_revision", async () => {
    const { agent, as, contents } = await newPad('one');
    await as('ann', 'cursor').replace('two');
    const stale = { cell_id: 'a', expected_revision: 1 };
    const refusal = conflict({
      details: { revision: 2, via: 'cursor', diff: '@@ -1,1 +1,1 @@\n-one\n+two' },
    });
    await expect(agent.replace('three', stale)).rejects.toMatchObject(refusal);
    await expect(agent.edit('one', 'three', stale)).rejects.toMatchObject(refusal);
    await expect(agent.call('scratch_delete_cell', stale)).rejects.toMatchObject(refusal);
    await agent.replace('three');
    await as('bob', 'zed').replace('four', { cell_id: 'a', expected_revision: 3 });
    expect((await contents())[0]).toBe('four');
  });

  test("the caller's own edit does not hide the foreign change under it", async () => {
    const { agent, person } = await newPad();
    await person.edit('March', 'April');
    const [{ revision }] = (await agent.edit('daily', 'weekly')).scratchpad.cells;
    await expect(
      agent.replace('Sow in March.', { cell_id: 'a', expected_revision: revision }),
    ).rejects.toMatchObject(
      conflict({ details: { via: 'web', diff: expect.stringContaining('+Sow in April.') } }),
    );
  });

  test('only a read of the whole text counts', async () => {
    const { agent, person } = await newPad();
    await person.edit('daily', 'twice');
    await agent.read({ line_end: 1 });
    await agent.read({ max_chars: 5 });
    await agent.read({ cell_ids: ['b'] });
    await agent.call('scratch_list_cells');
    await agent.call('scratch_history', { revision: 2 });
    await agent.call('load_pad');
    await expect(agent.replace('mine')).rejects.toMatchObject(conflict());
    await person.edit('twice', 'thrice');
    await agent.read({ max_chars: 1000 });
    await agent.replace('mine');
  });

  test('an index is refused once after someone else shifted the cell there', async () => {
    const { agent, person, contents } = await newPad('A');
    await person.call('scratch_delete_cell', { cell_id: 'b' });
    await agent.replace('A2', { index: 0 });
    await expect(agent.replace('B2', { index: 1 })).rejects.toMatchObject(
      conflict({ message: expect.stringMatching(/in the web app.*Index 1 is now the cell "c"/) }),
    );
    await agent.replace('C2', { index: 1 });

    await person.call('scratch_restore', { revision: 2 });
    await expect(agent.call('scratch_delete_cell', { index: 2 })).rejects.toMatchObject(conflict());
    await person.call('scratch_delete_cell', { cell_id: 'b' });
    await agent.call('scratch_list_cells');
    await agent.call('scratch_delete_cell', { index: 1 });
    expect(await contents()).toEqual(['A2']);
  });

  test("a run does not replace an output that someone has changed unseen, and anyone's run replaces any other", async () => {
    const { agent, person, bob, contents } = await newPad('A');
    const save = (writer, text) => writer.call('save_outputs', { outputs: [{ cell_id: 'a', text }] });
    await save(agent, '1');
    expect(await save(bob, '2')).toEqual({ kept: [] });
    const { cell_id } = (await person.read()).cells[1];
    await person.edit('2', '2, which is wrong', { cell_id });
    expect(await save(agent, '3')).toEqual({ kept: [cell_id] });
    expect(await contents()).toEqual(['A', '2, which is wrong', 'B', 'C']);
  });

  test('what was read and what was not outlast restarts and compaction', async () => {
    const { agent, person } = await newPad('long '.repeat(9000));
    for (const cell_id of ['a', 'b']) await person.replace('corrected', { cell_id });
    await agent.read({ cell_ids: ['b'] });
    await store.restart();
    await store.tidy('thorough', 'team');
    await store.restart();
    await agent.replace('mine', { cell_id: 'b' });
    await expect(agent.replace('mine')).rejects.toMatchObject(conflict());
    await store.restart();
    await agent.replace('mine');
  });

  test('a read that brings no news of other writers is not recorded', async () => {
    const { agent, person, bob } = await newPad();
    const records = async () => {
      if (engine === 'postgres')
        return Number(await engines.sql(settings, 'select sum(json_array_length(readers::json)) from pads'));
      const journals = globSync(join(store.directory, 'pads/*/journal')).map((path) =>
        readFile(path, 'utf8'),
      );
      return (await Promise.all(journals)).join().split('"kind":"reader"').length;
    };
    const before = await records();
    await agent.read();
    await person.read();
    expect(await records()).toBe(before);
    await bob.read();
    await bob.read();
    expect(await records()).toBe(before + 1);
  });

  test("the first tenant's agents stay the writers of what was stored before auth came on", async () => {
    const { person, as } = await newPad('A', { tenant: 'default' });
    await person.edit('A', 'corrected');
    const defaultOwner = as('robin', 'cursor', { tenant: 'robin', space: FIRST_SPACE });
    await defaultOwner.replace('mine', { cell_id: 'b' });
    await expect(defaultOwner.replace('mine')).rejects.toMatchObject(
      conflict({ details: { updated_by: 'default', via: 'web' } }),
    );
  });

  test('in a workspace, members who are each their own tenant are different writers', async () => {
    const space = workspaceKey('garden');
    const { agent, as } = await newPad('A', { tenant: 'ann', space });
    const bob = as('bob', 'cursor', { tenant: 'bob', space });
    await expect(bob.replace('by Bob')).rejects.toMatchObject(conflict({ details: { updated_by: 'ann' } }));
    await bob.replace('by Bob');
    await expect(agent.replace('by Ann')).rejects.toMatchObject(conflict({ details: { updated_by: 'bob' } }));
  });

  test('history names who made each change and who wrote the text, and gives a version whole', async () => {
    const long = 'first '.repeat(9000);
    const { agent, bob } = await newPad(long);
    await bob.read();
    await bob.replace('second');
    const entry = {
      revision: 2,
      cell_id: 'a',
      updated_by: 'bob',
      via: 'cursor',
      written_by: 'ann',
      written_via: 'claude-code',
    };
    expect((await agent.call('scratch_history')).revisions).toMatchObject([entry]);
    expect((await agent.call('scratch_history', { revision: 2 })).revisions).toMatchObject([
      { ...entry, language: 'txt', content: long },
    ]);
  });
});
