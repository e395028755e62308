import {
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { ENGINES, runCommand, startStack, TestEngines } from '@scratchwork/testing';
import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { NO_SEARCH, temporaryFolder } from '../cli/helpers.ts';
import { md } from '../spaces/kit.ts';
import { restAs } from '../workspaces/helpers.ts';
import { folderOf, setUp, TOKENS } from './kit.ts';
import { IMAGES, vault } from './vault.ts';

const engines = new TestEngines();
const running = {};
beforeAll(async () => {
  for (const engine of ENGINES) {
    const limits = ['--max-scratchpads', '3', '--max-cell-bytes', '5000', '--rate-limit', '0'];
    const stack = await startStack({
      flags: [...NO_SEARCH, ...TOKENS, ...limits, ...(await engines.flags(engine))],
    });
    running[engine] = [stack, await stack.connect({ token: 'token-bob' })];
  }
});
afterAll(async () => {
  await Promise.all(Object.values(running).map(([stack]) => stack.stop()));
  await engines.stop();
});

const PLAN = '# Plan\n\none\ntwo\nthree\nfour\n\n```python title="a.py"\nx = 1\n```\n';
const TWO = { 'ops/Plan.md': PLAN, 'Other.md': 'other\n' };

async function synced(files = TWO, engine = 'lancedb') {
  const world = await setUp(...running[engine], files);
  await world.folder.sync();
  return world;
}

describe.each(ENGINES)('on %s', (engine) => {
  test('200 notes of four styles stay as they are, and an edit shows as its one line', async () => {
    const { folder, call, edit, pad, workspace } = await setUp(...running[engine], {
      ...vault(200),
      ...IMAGES,
    });
    for (const command of ['init -q', 'add .', 'commit -qm notes']) folder.git(...command.split(' '));
    const first = await runCommand(['sync', folder.root, ...folder.flags]);
    expect(first).toMatchObject({ code: 0, stderr: expect.stringContaining('203 added to the space') });
    expect(await folder.sync()).toEqual([]);
    expect(folder.git('status', '--porcelain')).toBe('');
    expect(await pad('content-docs-page-2-index')).toMatchObject({
      title: 'Page 2',
      namespace: 'content/docs/page-2',
      tags: ['docs', 'hugo'],
      via: 'sync',
      cells: ['md', 'go', 'py', 'txt'].map((language) => ({ language })),
    });
    expect(await pad('areas-home-idea-0')).toMatchObject({ title: 'Idea 0' });

    const ids = ['areas-home-idea-0', 'posts-2026-01-01-post-1', 'content-docs-page-2-index', 'decision-3'];
    for (const [n, id] of ids.entries()) await edit(id, `kestrel${n}`, 'osprey');
    await edit(ids[2], 'x = 1', 'x = 2');
    for (const scratch_id of [
      'areas-work-idea-4',
      'posts-2026-01-01-post-5',
      'content-docs-page-6-index',
      'decision-7',
    ])
      await call('scratch_update', {
        scratch_id,
        metadata: { tags: [...(await pad(scratch_id)).tags, 'new'] },
      });
    expect(await folder.sync()).toHaveLength(8);
    const changed = folder
      .git('diff', '-U0')
      .split('\n')
      .filter((line) => /^[+-](?![+-]{2})/.test(line));
    expect(changed).toEqual([
      '-A second line about kestrel0.',
      '+A second line about osprey.',
      '+  - new',
      '-- [tech] Uses kestrel3 #storage',
      '+- [tech] Uses osprey #storage',
      '+- new',
      '-Intro about kestrel1.\r',
      '+Intro about osprey.\r',
      '-tags: [ruby, blog]',
      '+tags: [ruby, blog, new]',
      '-Text about kestrel2.',
      '+Text about osprey.',
      '-x = 1',
      '+x = 2',
      '-tags = ["docs", "hugo"] # shown in the footer',
      '+tags = ["docs", "hugo", "new"] # shown in the footer',
    ]);

    // A colleague's clone is older than the pads, and has no state of its own.
    const clone = folderOf(running[engine][0], workspace, {}, 'bob');
    clone.git('clone', '-q', folder.root, '.');
    expect((await clone.sync()).filter((line) => !line.startsWith('updated'))).toEqual([]);
    expect(clone.files()).toEqual(folder.files());

    const empty = folderOf(running[engine][0], workspace, {}, 'bob');
    await empty.sync();
    const words = (files) =>
      Object.entries(files).map(([path, text]) => [
        path,
        text
          .replace(/^[`~]{3,} ?/gm, '```')
          .trim()
          .split(/\s*\n/),
      ]);
    expect(Object.fromEntries(words(empty.files()))).toEqual(Object.fromEntries(words(folder.files())));
    expect([...(await empty.sync()), ...(await folder.sync())]).toEqual([]);
  });

  test('a rename keeps the id and the history, and a deletion goes to the trash, on both sides', async () => {
    const { folder, call, edit, pad, ids } = await synced(TWO, engine);
    await edit('ops-plan', 'one', 'uno');
    await folder.sync();
    folder.write({ 'done/Old plan.md': folder.read('ops/Plan.md').replace('two', 'dos') });
    rmSync(folder.at('ops/Plan.md'));
    renameSync(folder.at('Other.md'), folder.at('Another.md'));
    expect(await folder.sync()).toEqual(['moved Another.md', 'moved done/Old plan.md']);
    expect(await pad('ops-plan')).toMatchObject({ namespace: 'done', title: 'Plan' });
    expect(await pad('other')).toMatchObject({ title: 'Another' });
    const { revisions } = await call('scratch_history', { scratch_id: 'ops-plan' });
    expect(revisions.map(({ via }) => via)).toEqual(['sync', 'sync', expect.any(String)]);

    await call('scratch_namespace_rename', { old_namespace: 'done', new_namespace: 'archive/2026' });
    expect(await folder.sync()).toEqual(['moved archive/2026/Old plan.md']);
    expect(existsSync(folder.at('done'))).toBe(false);

    const text = folder.read('archive/2026/Old plan.md');
    rmSync(folder.at('archive'), { recursive: true });
    expect(await folder.sync()).toEqual(['trashed archive/2026/Old plan.md']);
    expect((await call('list_work', { state: 'trash' })).items).toMatchObject([{ id: 'ops-plan' }]);
    folder.write({ 'Plan.md': text });
    await call('scratch_delete', { scratch_id: 'other' });
    expect(await folder.sync()).toEqual(['added Plan.md', 'trashed Another.md']);
    expect(await ids()).toEqual(['ops-plan']);
    expect(await pad('ops-plan')).toMatchObject({ namespace: 'default' });
    expect(Object.values(folder.files('.scratchwork/trash'))).toEqual(['other\n']);
    await call('restore_work', { kind: 'pad', id: 'other' });
    expect(await folder.sync()).toEqual(['fetched Another.md']);
    expect(await folder.sync()).toEqual([]);
  });

  test('random edits on both sides, with syncs that are cut short, never lose a line', async () => {
    const place = fc.nat(30);
    const action = fc.oneof(
      fc.tuple(
        fc.constantFrom('file', 'pad'),
        fc.constantFrom('insert', 'replace', 'delete', 'block'),
        place,
      ),
      fc.tuple(fc.constantFrom('sync', 'lostRequest', 'lostReply', 'rename')),
    );
    const property = fc.asyncProperty(fc.array(action, { minLength: 6, maxLength: 16 }), async (actions) => {
      const { folder, call, pad, ids } = await synced(
        { 'a.md': 'w0\nw1\n\nw2\n```sh\nw3\n```\nw4\nw5\nw6\nw7\n' },
        engine,
      );
      const expected = new Set(folder.read('a.md').match(/w\d+/g));
      let [count, path] = [8, 'a.md'];
      const changed = (text, kind, at) => {
        const lines = text.split('\n');
        const index = at % lines.length;
        const removes = /^(replace|delete)$/.test(kind) && lines[index].startsWith('w');
        if (removes) expected.delete(lines[index]);
        const added = kind === 'delete' ? [] : [`w${count++}`];
        for (const line of added) expected.add(line);
        return lines
          .toSpliced(index, Number(removes), ...(kind === 'block' ? ['```js', ...added, '```'] : added))
          .join('\n');
      };
      const failing = (isSent) => (space) => ({
        ...space,
        ask: async (route, input) => {
          if (!route.path.endsWith('write-pads')) return space.ask(route, input);
          if (isSent) await space.ask(route, input);
          throw new Error('killed');
        },
      });
      for (const [side, kind, at] of actions) {
        if (side === 'file') folder.write({ [path]: changed(folder.read(path), kind, at) });
        else if (side === 'pad') {
          const { cells } = await pad('a');
          const { cell_id, language, content } = cells[at % cells.length];
          if (kind === 'block')
            await call('scratch_append_cell', { scratch_id: 'a', cell: md(changed('', 'insert', 0)) });
          else
            await call('scratch_replace_cell', {
              scratch_id: 'a',
              cell_id,
              cell: { language, content: changed(content, kind, at) },
            });
        } else if (side === 'rename') {
          renameSync(folder.at(path), folder.at(`n${++count}.md`));
          path = `n${count}.md`;
        } else if (side === 'sync') await folder.sync();
        else
          await folder
            .sync({}, failing(side === 'lostReply'))
            .catch((error) => expect(error.cause.message).toBe('killed'));
      }
      await folder.sync();
      expect(await folder.sync()).toEqual([]);
      expect(await ids()).toEqual(['a']);
      const inPad = (await pad('a')).cells.flatMap(({ content }) => content.match(/w\d+/g) ?? []);
      expect(inPad).toEqual(folder.read(path).match(/w\d+/g));
      expect([...expected.difference(new Set(inPad))]).toEqual([]);
    });
    await fc.assert(property, {
      seed: Number(process.env.PROPERTY_SEED ?? 17),
      numRuns: Number(process.env.PROPERTY_RUNS ?? 6),
    });
  });
});

test("an agent's pads arrive as plain notes, and keep what a file cannot show", async () => {
  const { folder, call, pad } = await synced();
  const cells = [
    md('# Rates', { cell_id: 'a', tags: ['intro'] }),
    md('More\n\n```sh\nls\n```\n', { cell_id: 'b' }),
    { cell_id: 'c', language: 'json', content: '{"rate": 1}\n', json_schema: { type: 'object' } },
  ];
  await call('scratch_create', {
    scratch_id: 'rates',
    metadata: { title: 'Rates', namespace: 'money' },
    cells,
  });
  await call('scratch_create', {
    scratch_id: 'out',
    metadata: { title: '../a/b: c?', namespace: '../.git/hooks' },
  });
  await call('scratch_create', { scratch_id: 'twin', metadata: { title: 'other' } });
  expect(await folder.sync()).toEqual([
    'fetched _/git/hooks/a-b- c.md',
    'fetched money/Rates.md',
    'fetched other (2).md',
  ]);
  expect(folder.read('money/Rates.md')).toBe(
    '# Rates\n\nMore\n\n```sh\nls\n```\n\n```json\n{"rate": 1}\n```\n',
  );
  const before = await pad('rates');
  expect(before.via).not.toBe('sync');
  folder.edit('money/Rates.md', '"rate": 1', '"rate": 2');
  expect(await folder.sync()).toEqual(['sent money/Rates.md']);
  const after = await pad('rates');
  expect(after.cells.slice(0, 2)).toEqual(before.cells.slice(0, 2));
  expect(after.cells[2]).toMatchObject({
    cell_id: 'c',
    content: '{"rate": 2}',
    json_schema: { type: 'object' },
  });
  expect(after.metadata).toEqual(before.metadata);
});

test('changes on both sides merge, and a clash keeps both', async () => {
  const { folder, edit, pad, call } = await synced();
  folder.edit('ops/Plan.md', 'one', 'mine');
  await edit('ops-plan', 'two', 'theirs');
  expect(await folder.sync()).toEqual(['merged ops/Plan.md']);
  expect(folder.read('ops/Plan.md')).toBe(PLAN.replace('one\ntwo', 'mine\ntheirs'));
  folder.edit('ops/Plan.md', 'four', 'mine too');
  await edit('ops-plan', 'four', 'theirs too');
  expect(await folder.sync()).toEqual(['clash ops/Plan.md']);
  const both = '<<<<<<< file\nmine too\n=======\ntheirs too\n>>>>>>> pad';
  expect(folder.read('ops/Plan.md')).toContain(both);
  expect((await pad('ops-plan')).cells[0].content).toContain(both);

  // A change outweighs a deletion.
  rmSync(folder.at('ops/Plan.md'));
  await edit('ops-plan', 'three', 'drei');
  folder.edit('Other.md', 'other', 'still needed');
  await call('scratch_delete', { scratch_id: 'other' });
  expect(await folder.sync()).toEqual(['added Other.md', 'fetched ops/Plan.md']);
  expect((await pad('other')).cells).toMatchObject([{ content: 'still needed' }]);
});

test("a user's own agent cannot overwrite their edit of a file unseen", async () => {
  const { workspace } = await synced();
  const agent = await running.lancedb[0].connect({ token: 'token-ann' });
  await agent.fail(
    'scratch_replace_cell',
    { workspace, scratch_id: 'other', index: 0, cell: md('blind') },
    'CONFLICT',
  );
});

test('a folder that is empty, missing or given another space changes nothing', async () => {
  const { folder, ids } = await synced();
  const elsewhere = await runCommand(['sync', folder.root, ...folder.flags.slice(0, -2)]);
  expect(elsewhere).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('none of its pads is in the personal space'),
  });
  expect(folder.files()).toEqual(TWO);
  for (const name of ['ops', 'Other.md']) rmSync(folder.at(name), { recursive: true });
  await expect(folder.sync()).rejects.toThrow('has no notes any more');
  rmSync(folder.root, { recursive: true });
  await expect(folder.sync()).rejects.toThrow('There is no folder');
  mkdirSync(folder.root);
  await expect(folder.sync({ isRepeat: true })).rejects.toThrow('suddenly empty');
  expect(readdirSync(folder.root)).toEqual([]);
  expect(await folder.sync()).toEqual(['fetched Other.md', 'fetched ops/Plan.md']);
  expect(await ids()).toEqual(['ops-plan', 'other']);
});

test.each(['NFC', 'NFD'])(
  "a file whose name differs only in Unicode form does not take over the %s one's pad",
  async (form) => {
    const [first, second] = [form, form === 'NFC' ? 'NFD' : 'NFC'].map((each) => 'Café.md'.normalize(each));
    const { folder, pad } = await setUp(...running.lancedb, { [first]: 'first' });
    await folder.sync();
    folder.write({ [second]: 'second' });
    expect(await folder.sync()).toEqual([expect.stringContaining(`failed ${second}: Another note`)]);
    expect((await pad('cafe')).cells).toMatchObject([{ content: 'first' }]);
  },
);

test('a new clone that is older than a move follows it', async () => {
  const files = { 'ops/My Plan.md': 'plan\n', 'Other.md': 'other\n' };
  const { folder, workspace, call, ids } = await setUp(...running.lancedb, files);
  await folder.sync();
  renameSync(folder.at('ops/My Plan.md'), folder.at('Done.md'));
  await folder.sync();
  await call('scratch_update', { scratch_id: 'other', metadata: { namespace: 'old' } });
  const clone = folderOf(running.lancedb[0], workspace, files, 'bob');
  expect(await clone.sync()).toEqual(['moved Done.md', 'moved old/Other.md']);
  expect(clone.files()).toEqual({ 'Done.md': 'plan\n', 'old/Other.md': 'other\n' });
  expect([await clone.sync(), await ids()]).toEqual([[], ['ops-my-plan', 'other']]);
});

test("a new note gets the name of one that has gone, in a colleague's folder too", async () => {
  const files = { 'a.md': 'first\n', 'b.md': 'second\n' };
  const { folder, workspace } = await setUp(...running.lancedb, files);
  const clone = folderOf(running.lancedb[0], workspace, files, 'bob');
  for (const each of [folder, clone]) await each.sync();
  renameSync(folder.at('a.md'), folder.at('c.md'));
  rmSync(folder.at('b.md'));
  await folder.sync();
  folder.write({ 'a.md': 'third\n', 'b.md': 'fourth\n' });
  for (const each of [folder, clone]) await each.sync();
  expect(clone.files()).toEqual({ 'a.md': 'third\n', 'b.md': 'fourth\n', 'c.md': 'first\n' });
  expect(await folder.sync()).toEqual([]);
});

test('a sync that would evict is refused before it starts', async () => {
  const [stack, agent] = running.lancedb;
  await agent.call('scratch_create', { scratch_id: 'mine' });
  const folder = folderOf(stack, 'personal', { 'a.md': 'a', 'b.md': 'b', 'c.md': 'c' }, 'bob');
  await expect(folder.sync()).rejects.toMatchObject({
    code: 'CAPACITY_LIMIT_REACHED',
    hint: expect.stringContaining('--max-scratchpads 4'),
  });
  expect((await agent.call('scratch_list', {})).total).toBe(1);
  const writes = ['a', 'b', 'c'].map((name) => ({ path: `${name}.md` }));
  const { results } = await restAs(stack, 'bob').post('/sync/write-pads', { writes });
  expect(results.map(({ id, error }) => id ?? error.code)).toEqual(['a', 'b', 'CAPACITY_LIMIT_REACHED']);
});

test('what is hidden, ignored, linked or unreadable is left out, and stops nothing', async () => {
  const outside = temporaryFolder();
  writeFileSync(`${outside}/secret.md`, 'secret');
  const { folder, ids, call, workspace } = await setUp(...running.lancedb, {
    ...TWO,
    '.gitignore': 'private/\n*.local.md\n',
    'ops/.gitignore': '!kept.local.md\n',
    '.git/info/exclude': 'mine.md\n',
    ...Object.fromEntries(
      ['.obsidian/a.md', 'private/a.md', 'a.local.md', 'ops/kept.local.md', 'mine.md'].map((path) => [
        path,
        path,
      ]),
    ),
    'huge.md': 'x'.repeat(6000),
  });
  writeFileSync(folder.at('latin.md'), Buffer.from('caf\xe9', 'latin1'));
  symlinkSync(outside, folder.at('linked'));
  expect((await folder.sync()).filter((line) => line.startsWith('failed'))).toEqual([
    expect.stringMatching(/huge.md: .*6000 bytes, and the limit is 5000/),
    'failed latin.md: It is not UTF-8 text. Save it as UTF-8.',
  ]);
  expect(await ids()).toEqual(['ops-kept-local', 'ops-plan', 'other']);

  folder.write({ '.gitignore': 'private/\n*.local.md\nOther.md\nhuge.md\nlatin.md\n' });
  writeFileSync(folder.at('ops/Plan.md'), Buffer.from([0xff]));
  for (const namespace of ['private', 'linked']) await call('scratch_create', { metadata: { namespace } });
  const writes = [{ path: '../escaped.md', update: '{"metadata":{"title":"Stays in"}}' }];
  await restAs(running.lancedb[0], 'bob').post('/sync/write-pads', { workspace, writes });
  expect(await folder.sync()).toEqual([expect.stringMatching(/^failed ops\/Plan.md/), 'fetched Stays in.md']);
  expect(await ids()).toEqual(expect.arrayContaining(['ops-plan', 'other']));
  expect(readdirSync(outside)).toEqual(['secret.md']);
});

test('a dry run says what a sync then does, and changes nothing', async () => {
  const { folder, ids, edit, call } = await setUp(...running.lancedb, {
    ...TWO,
    'c.md': '![](c.png)',
    'c.png': 'c',
  });
  const planned = await folder.sync({ isDryRun: true });
  expect([await ids(), existsSync(folder.at('.scratchwork'))]).toEqual([[], false]);
  expect(await folder.sync()).toEqual(planned);
  await edit('ops-plan', 'one', 'uno');
  await call('scratch_delete', { scratch_id: 'c' });
  rmSync(folder.at('Other.md'));
  const files = folder.files();
  const next = await folder.sync({ isDryRun: true });
  expect([await ids(), folder.files()]).toEqual([['ops-plan', 'other'], files]);
  expect(await folder.sync()).toEqual(next);
  expect([planned.length, next.length]).toEqual([4, 3]);
});

test('the images that notes refer to travel both ways', async () => {
  const files = {
    'n/a.md': '![](../img/a%20b.png) ![[c.png]]',
    'img/a b.png': 'a',
    'x/c.png': 'c',
    'unused.png': 'u',
  };
  const { folder, call } = await synced(files);
  const inSpace = async (path) => (await call('read_data_file', { path })).content;
  const { files: listed } = await call('list_data_files', { recursive: true });
  expect(listed.map(({ path }) => path)).toEqual(['img', 'img/a b.png', 'x', 'x/c.png']);
  await call('write_data_file', { path: 'chart.png', content: 'chart' });
  await call('scratch_append_cell', { scratch_id: 'n-a', cell: md('![[chart.png]]') });
  folder.write({ 'img/a b.png': 'changed' });
  expect(await folder.sync()).toEqual(['fetched chart.png', 'sent img/a b.png', 'updated n/a.md']);
  expect([folder.read('chart.png'), await inSpace('img/a b.png')]).toEqual(['chart', 'changed']);

  await call('write_data_file', { path: 'chart.png', content: 'theirs' });
  folder.write({ 'chart.png': 'mine' });
  rmSync(folder.at('x/c.png'));
  await inSpace('img/a b.png');
  await call('delete_data_file', { path: 'img/a b.png' });
  expect(await folder.sync()).toEqual([
    'clash chart.png',
    'sent chart.png',
    'trashed img/a b.png',
    'trashed x/c.png',
  ]);
  expect([folder.read('chart (2).png'), await inSpace('chart.png')]).toEqual(['theirs', 'mine']);
  expect(await folder.sync()).toEqual([]);
});

test('an image whose name the two sides spell differently is deleted on neither', async () => {
  const apart = 'Café.png'.normalize('NFD');
  const { folder, call } = await synced({ 'a.md': '![[Café.png]] ![[b.png]]', 'img/b.png': 'b' });
  const listed = async () =>
    (await call('list_data_files', { recursive: true })).files.map(({ path }) => path);
  await call('write_data_file', { path: apart, content: 'theirs' });
  expect(await folder.sync()).toEqual([`fetched ${apart}`]);
  // Where case does not count, a file takes the spelling of the folder that is there already.
  renameSync(folder.at('img'), folder.at('Img'));
  expect(await folder.sync()).toEqual([]);
  folder.write({ [apart]: 'mine', 'Img/b.png': 'changed' });
  expect(await folder.sync()).toEqual([`sent ${apart}`, 'sent img/b.png']);
  expect(await listed()).toEqual([apart, 'img', 'img/b.png']);
  rmSync(folder.at(apart));
  expect((await call('read_data_file', { path: 'img/b.png' })).content).toBe('changed');
  await call('delete_data_file', { path: 'img/b.png' });
  expect(await folder.sync()).toEqual([`trashed ${apart}`, 'trashed img/b.png']);
});

test('a name that Windows or macOS would take for a dot folder leads elsewhere', async () => {
  const { folder, call, workspace } = await synced();
  for (const [title, namespace] of Object.entries({ a: 'GIT~1/refs', b: '\u200C.git' }))
    await call('scratch_create', { metadata: { title, namespace } });
  const writes = [{ path: '\u200D.git/d.md', update: '{"metadata":{"title":"d"}}', namespace: '\u200D.git' }];
  await restAs(running.lancedb[0], 'bob').post('/sync/write-pads', { workspace, writes });
  expect(await folder.sync()).toEqual(['fetched GIT-1/refs/a.md', 'fetched git/b.md', 'fetched git/d.md']);
});

test.each(['.scratchwork', '.scratchwork/sync.db', '.scratchwork/lock', '.scratchwork/.gitignore'])(
  'a link at %s, which a clone may bring along, is not followed',
  async (path) => {
    const outside = temporaryFolder();
    mkdirSync(`${outside}/tmp`);
    writeFileSync(`${outside}/tmp/kept`, '');
    const { folder } = await setUp(...running.lancedb, TWO);
    const isFolder = path === '.scratchwork';
    if (!isFolder) mkdirSync(folder.at('.scratchwork'));
    symlinkSync(isFolder ? outside : `${outside}/new`, folder.at(path));
    await expect(folder.sync()).rejects.toThrow('is a symbolic link');
    expect(readdirSync(outside, { recursive: true })).toEqual(['tmp', 'tmp/kept']);
  },
);

test("a viewer gets the space's changes, and keeps their own", async () => {
  const [stack] = running.lancedb;
  const { workspace, folder } = await setUp(stack, undefined, TWO, 'VIEWER');
  await folder.sync();
  const viewer = folderOf(stack, workspace, {}, 'bob');
  await viewer.sync();
  viewer.edit('ops/Plan.md', 'one', 'mine');
  for (const word of ['three', 'four']) {
    folder.edit('ops/Plan.md', word, `new ${word}`);
    await folder.sync();
    expect(await viewer.sync()).toEqual([
      expect.stringMatching(/^failed ops\/Plan.md: .*view/i),
      'merged ops/Plan.md',
    ]);
  }
  expect(viewer.read('ops/Plan.md')).toContain('mine\ntwo\nnew three\nnew four\n');
});

test('a file keeps its mode, and one that changes during a sync is not overwritten', async () => {
  const { folder, edit } = await setUp(...running.lancedb, {});
  writeFileSync(folder.at('a.md'), 'one\n\ntwo\n\nthree\n', { mode: 0o640 });
  await folder.sync();
  await edit('a', 'one', 'uno');
  let isDue = true;
  const typing = (space) => ({
    ...space,
    ask: (route, input) => {
      if (route.path.endsWith('read-pads') && isDue) folder.edit('a.md', 'three', 'typed');
      isDue &&= !route.path.endsWith('read-pads');
      return space.ask(route, input);
    },
  });
  expect(await folder.sync({}, typing)).toEqual(['merged a.md']);
  expect([folder.read('a.md'), statSync(folder.at('a.md')).mode & 0o777]).toEqual([
    'uno\n\ntwo\n\ntyped\n',
    0o640,
  ]);
});
