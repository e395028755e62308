import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { ENGINES, TestEngines } from '@scratchwork/testing';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { exportSpace } from '../src/backup/export.ts';
import { importSpace } from '../src/backup/import.ts';
import { withChecksum } from '../src/lance/checksum.ts';
import { openStore } from './in-process.ts';

const engines = new TestEngines();
afterAll(() => engines.stop());

const md = (content) => ({ language: 'md', content, cell_id: 'a' });

describe.each(ENGINES)('links on %s', (engine) => {
  let store;
  let spaces = 0;
  beforeAll(async () => {
    store = await openStore(await engines.settings(engine));
    return () => store[Symbol.asyncDispose]();
  });
  afterEach(() => expect(store.faults).toEqual([]));

  function space() {
    const tenant = `user-${spaces++}`;
    const call = (tool, args) => store.call(tool, args, tenant);
    const inside = (work) => store.inSpace(work, tenant);
    const read = (scratch_id) => call('read_pad_links', { scratch_id });
    return {
      call,
      inside,
      read,
      create: (scratch_id, metadata = {}, text = '') =>
        call('scratch_create', { scratch_id, metadata, cells: [md(text)] }),
      update: (scratch_id, metadata) => call('scratch_update', { scratch_id, metadata }),
      setPath: (id, path) =>
        inside(({ store: pads }) =>
          pads.transact({ pad: id }, async (changes) =>
            changes.relabel([(await changes.pad(id)).head.uid], { path }),
          ),
        ),
      targets: async (id) => (await read(id)).links.map((link) => link.id ?? link.status),
      sources: async (id) => (await read(id)).backlinks.map(({ scratch_id }) => scratch_id).sort(),
    };
  }

  test('a pad is found by each of its names, in any case and Unicode form, and knows who links to it', async () => {
    const { create, setPath, targets, sources, read } = space();
    await create('book', {
      title: 'Café: C# and CI/CD',
      namespace: 'ops',
      aliases: ['Handbook'],
      permalink: '/guides/run/',
    });
    await setPath('book', 'ops/Run book.md');
    const good = [
      '[[CAFE\u0301: c# and ci/cd#Steps|label]]',
      '[[run book]]',
      '[[ops/Run book.md]]',
      '[[handbook]]',
      '[[guides/run]]',
      '[[book]]',
      '[x](../ops/Run%20book.md#steps)',
      '[x](/guides/run/)',
      `${'long '.repeat(6000)} [[Handbook]]`,
    ];
    const bad = [
      '[[CD]]',
      '[[dev/Run book]]',
      '[x](./Run%20book.md)',
      '[x](../../ops/book)',
      '[[a\0\ud800]]',
    ];
    for (const [place, text] of [...good, ...bad].entries()) {
      await create(`from-${place}`, { namespace: 'dev' }, text);
      expect(await targets(`from-${place}`), text.slice(-50)).toEqual([
        place < good.length ? 'book' : 'missing',
      ]);
    }
    expect(await sources('book')).toEqual(good.map((_, place) => `from-${place}`));
    expect((await read('from-0')).links).toMatchObject([{ cell_id: 'a', kind: 'pad', heading: 'Steps' }]);
    const stranger = space();
    await stranger.create('from', {}, '[[book]]');
    expect(await stranger.targets('from')).toEqual(['missing']);
  });

  test('backlinks follow every kind of write at once', async () => {
    const { call, create, sources, targets } = space();
    const scratch_id = 'from';
    await create('plan', {}, '[[plan]] [[#Goals]]');
    await create(scratch_id);
    const steps: [string, object, boolean][] = [
      ['scratch_replace_cell', { cell: md('[[plan]]') }, true],
      ['scratch_append_cell', { cell: { language: 'md', content: 'more' } }, true],
      ['scratch_edit_cell', { cell_id: 'a', old_string: '[[plan]]', new_string: '`[[plan]]`' }, false],
      ['scratch_restore', { revision: 4 }, true],
      ['scratch_delete', {}, false],
      ['restore_item', { kind: 'pad', id: scratch_id }, true],
      ['scratch_replace_cell', { cell: { ...md('[[plan]]'), language: 'py' } }, false],
      ['scratch_replace_cell', { cell: md('[[plan]]') }, true],
      ['scratch_delete_cell', { cell_id: 'a' }, false],
      ['scratch_append_cell', { cell: md('[[plan]]') }, true],
    ];
    for (const [tool, input, isLinked] of steps) {
      await call(tool, { scratch_id, ...input });
      expect(await sources('plan'), `${tool} ${JSON.stringify(input)}`).toEqual(isLinked ? ['from'] : []);
    }
    await call('scratch_delete', { scratch_id: 'plan' });
    expect(await targets(scratch_id)).toEqual(['missing']);
  });

  test('among namesakes the nearest wins, then the highest, then the oldest, and an alias comes last', async () => {
    const { create, targets, sources } = space();
    await create('from', { namespace: 'a' }, '[[Plan]]');
    const steps: [string, object, string][] = [
      ['alias', { namespace: 'a', aliases: 'Plan' }, 'alias'],
      ['deep', { namespace: 'b/c', title: 'Plan' }, 'deep'],
      ['high', { namespace: 'c', title: 'Plan' }, 'high'],
      ['later', { namespace: 'b', title: 'Plan' }, 'high'],
      ['top', { title: 'Plan' }, 'top'],
      ['near', { namespace: 'a', title: 'Plan' }, 'near'],
    ];
    for (const [id, metadata, winner] of steps) {
      await create(id, metadata);
      expect(await targets('from')).toEqual([winner]);
      expect(await sources(id)).toEqual(id === winner ? ['from'] : []);
    }
  });

  test('a link stays with its pad through renames, edits, a restart and a backup', async () => {
    const here = space();
    const { call, create, update, setPath } = here;
    await create('first', { title: 'Plan', namespace: 'ops' });
    await setPath('first', 'ops/plan-file.md');
    await create('old', {}, '[[Plan]] [x](ops/plan-file.md) [y](./ops/Plan.md)');
    // A namesake that the link never led to does not take it away.
    await create('copy', { title: 'Plan', namespace: 'ops' });
    await update('copy', { title: 'Copy' });
    await update('first', { title: 'Plan of 2025' });
    await setPath('first', 'archive/2025.md');
    await call('scratch_namespace_rename', { old_namespace: 'ops', new_namespace: 'archive' });
    await create('late', {}, '[[Plan]]');
    expect(await here.targets('late')).toEqual(['first']);
    await create('second', { title: 'Plan', namespace: 'ops' });
    await call('scratch_replace_cell', {
      scratch_id: 'old',
      cell: md('Now [[Plan]] [x](ops/plan-file.md) [y](./ops/Plan.md)'),
    });
    await store.restart();
    const restored = space();
    await here.inside((from) => restored.inside((to) => importSpace(to, exportSpace(from, undefined))));
    for (const { targets, sources } of [here, restored]) {
      expect(await targets('old')).toEqual(['first', 'first', 'first']);
      expect(await targets('late')).toEqual(['second']);
      expect([await sources('first'), await sources('second'), await sources('copy')]).toEqual([
        ['old'],
        ['late'],
        [],
      ]);
    }
  });
});

test('pads that were stored without their links get them when links are first read', async () => {
  await using store = await openStore();
  await store.call('scratch_create', { scratch_id: 'to', metadata: { aliases: ['Other'] } });
  await store.call('scratch_create', {
    scratch_id: 'from',
    cells: [md(`${'long '.repeat(5000)} [[Other]]`)],
  });
  const before = await store.call('scratch_read', { scratch_id: 'from' });
  await store.restart(async () => {
    const [journal] = globSync(`${store.directory}/pads/*/journal`);
    const asOf020 = (row) => {
      if (row.kind !== 'head' && row.kind !== 'cell') return row;
      return {
        ...row,
        value: JSON.stringify({
          ...JSON.parse(row.value),
          links: undefined,
          names: undefined,
          linkKeys: undefined,
        }),
      };
    };
    const lines = readFileSync(journal, 'utf8').trimEnd().split('\n');
    const commits = lines.map((line) => Buffer.from(JSON.stringify(JSON.parse(line.slice(8)).map(asOf020))));
    writeFileSync(journal, commits.map((commit) => `${withChecksum(commit).toString()}\n`).join(''));
  });
  const countOld = () => store.inSpace(({ store: pads }) => pads.count({ state: 'any', lacksLinks: true }));
  expect(await countOld()).toBe(2);
  expect((await store.call('read_pad_links', { scratch_id: 'to' })).backlinks).toMatchObject([
    { scratch_id: 'from' },
  ]);
  await store.restart();
  expect(await countOld()).toBe(0);
  expect(await store.call('scratch_read', { scratch_id: 'from' })).toEqual(before);
});
