import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { signIn } from '../spaces/kit.ts';
import { createNotebook, readJson, readText } from './kit.ts';

const home = mkdtempSync(join(tmpdir(), 'sw-authors-'));
const folder = join(home, 'files');

// Ann and Bob share a tenant. Nothing here needs Python.
let stack;
let ann;
let bob;
const connect = (name, options = {}) => stack.connect({ token: `token-${name}`, ...options });
beforeAll(async () => {
  const tokens = join(home, 'tokens.json');
  writeFileSync(
    tokens,
    JSON.stringify({ tokens: { ann: 'token-ann', bob: 'token-bob' }, tenants: { ann: 'team', bob: 'team' } }),
  );
  stack = await startStack({ flags: ['--auth-token-file', tokens, '--notebook-dir', folder] });
  [ann, bob] = [await connect('ann'), await connect('bob')];
});
afterAll(async () => {
  await stack.stop();
  rmSync(home, { recursive: true });
});

const request = (name, method, route, body, headers = {}) =>
  fetch(`${stack.url}/api/${route}`, {
    method,
    body,
    headers: { authorization: `Bearer token-${name}`, ...headers },
  });
/** What the web app does for the person of that name. */
const inWebApp = async (name, tool, args) => (await signIn(stack, name))('POST', `/tools/${tool}`, args);

const update = (client, path, ...operations) => client.call('update_notebook', { path, operations });
const refusal = async (client, tool, args) => {
  const error = await client.fail(tool, args);
  expect(error.code).toBe('CONFLICT');
  return error;
};
const refusedUpdate = (client, path, ...operations) =>
  refusal(client, 'update_notebook', { path, operations });
const diffOf = ({ details }) => details.changes.map(({ diff }) => diff).join('\n');
const sources = async (path) => (await bob.call('read_notebook', { path })).cells.map(({ source }) => source);
const write = (client, path, content, args = {}) =>
  client.call('write_data_file', { path, content, ...args });

describe('a notebook', () => {
  test("keeps a person's correction from their own agent's stale replace, until the agent insists", async () => {
    const path = 'corrected.ipynb';
    const [cell_id] = (await createNotebook(ann, path, ['rate = 5'])).cell_ids;
    await inWebApp('ann', 'update_notebook', {
      path,
      operations: [{ op: 'replace', cell_id, source: 'rate = 0.05' }],
    });
    const stale = { op: 'replace', cell_id, source: 'rate = 5 # per cent' };
    const error = await refusedUpdate(ann, path, stale);
    expect(error.message).toContain('"ann" in the web app');
    expect(error.details).toMatchObject({ updated_by: 'ann', via: 'web' });
    expect(diffOf(error)).toContain('-rate = 5\n+rate = 0.05');
    expect(await sources(path)).toEqual(['rate = 0.05']);
    expect((await bob.call('list_notebooks')).notebooks).toMatchObject([{ updated_by: 'ann', via: 'web' }]);
    await update(ann, path, stale);
    expect(await bob.call('read_notebook', { path })).toMatchObject({
      updated_by: 'ann',
      via: expect.not.stringMatching(/^web$/),
      cells: [{ source: stale.source }],
    });
  });

  test.each([
    ['with ids', 5],
    ['without ids', 4],
  ])('%s takes edits that undo nothing, and they hide no change', async (_, nbformat_minor) => {
    const path = `harmless-${nbformat_minor}.ipynb`;
    const cells = ['a = 1', 'b = 1'].map((source, n) => ({
      cell_type: 'code',
      source,
      metadata: {},
      ...(nbformat_minor === 5 && { id: `c${n}` }),
    }));
    writeFileSync(join(folder, path), JSON.stringify({ nbformat: 4, nbformat_minor, metadata: {}, cells }));
    expect(await ann.call('read_notebook', { path })).not.toHaveProperty('updated_by');
    await update(bob, path, { op: 'replace', index: 1, source: 'b = 1 + bobs' });
    await update(ann, path, { op: 'replace', index: 0, source: 'a = 2' });
    await update(
      ann,
      path,
      { op: 'insert', index: 0, source: 'first' },
      { op: 'edit', index: 2, old_string: 'b =', new_string: 'c =' },
      { op: 'set_tags', index: 2, tags: ['kept'] },
    );
    const error = await refusedUpdate(ann, path, { op: 'delete', index: 2 });
    expect(error.details.changes).toMatchObject([
      { updated_by: 'bob', part: expect.stringContaining('cell 2') },
    ]);
    expect(diffOf(error)).toContain('-b = 1\n+c = 1 + bobs');
    expect(await sources(path)).toEqual(['first', 'a = 2', 'c = 1 + bobs']);
  });

  test("refuses an index that another's insert has shifted, and takes the cell's id", async () => {
    const path = 'shifted.ipynb';
    const { cell_ids } = await createNotebook(ann, path, ['a', 'b', 'c']);
    await update(bob, path, { op: 'insert', index: 0, source: 'new' });
    await update(ann, path, { op: 'replace', cell_id: cell_ids[2], source: 'C' });
    expect(diffOf(await refusedUpdate(ann, path, { op: 'delete', index: 1 }))).toContain(
      '-index 0\n+index 1',
    );
    expect(await sources(path)).toEqual(['new', 'a', 'b', 'C']);
  });

  test('counts as read only as far as the read went', async () => {
    const path = 'long.ipynb';
    await createNotebook(ann, path, ['#'.repeat(90_000), 'b']);
    await sources(path);
    await bob.call('read_notebook', { path, start_index: 1 });
    await update(bob, path, { op: 'replace', index: 1, source: 'bobs' });
    expect((await ann.call('read_notebook', { path })).next_index).toBe(1);
    await refusedUpdate(ann, path, { op: 'replace', index: 1, source: 'anns' });
    await update(bob, path, { op: 'replace', index: 1, source: 'again' });
    await ann.call('read_notebook', { path, start_index: 1 });
    await update(ann, path, { op: 'replace', index: 1, source: 'anns' });
  });

  const wholeWrites = {
    update_notebook: (path, content) => ({ path, content }),
    create_notebook: (path) => ({ path, overwrite: true, cells: [{ source: 'a' }, { source: 'b' }] }),
    write_data_file: (path, content) => ({ path, content: JSON.stringify(content) }),
    delete_notebook: (path) => ({ path }),
    delete_data_file: (path) => ({ path }),
    execute_notebook: (path) => ({ path: 'corrected.ipynb', output_path: path, prepare_only: true }),
  };
  test.each(Object.keys(wholeWrites))(
    "is kept from a stale %s, also when a cell's deletion is the change",
    async (tool) => {
      const path = `whole/${tool}.ipynb`;
      const { cell_ids } = await createNotebook(ann, path, ['a', 'b']);
      const args = wholeWrites[tool](path, await readJson(ann, path));
      await sources(path);
      await update(
        bob,
        path,
        tool === 'update_notebook'
          ? { op: 'delete', cell_id: cell_ids[1] }
          : { op: 'insert', source: 'bobs' },
      );
      const kept = await sources(path);
      expect(diffOf(await refusal(ann, tool, args))).toContain(tool === 'update_notebook' ? '-b' : '+bobs');
      expect(await sources(path)).toEqual(kept);
      await ann.call(tool, args);
    },
  );

  test('may be replaced once it has been read, by cells or as a file', async () => {
    const path = 'read.ipynb';
    await createNotebook(ann, path, ['a', 'b', 'c']);
    const content = await readJson(ann, path);
    for (const read of [() => ann.call('read_notebook', { path }), () => readText(ann, path)]) {
      await sources(path);
      await update(bob, path, { op: 'delete', index: 1 }, { op: 'set_metadata', metadata: { title: 'Bob' } });
      await read();
      expect((await ann.call('update_notebook', { path, content })).changed).toBe(true);
    }
  });
});

describe('a data file', () => {
  test('is kept from one who never read it, and appending to it reads nothing', async () => {
    const path = 'rows.csv';
    await write(bob, path, 'bobs row\n');
    await write(ann, path, 'anns row\n', { append: true });
    const error = await refusal(ann, 'write_data_file', { path, content: '' });
    expect(error.message).toContain('"bob"');
    expect(diffOf(error)).toContain('+bobs row');
    expect(await bob.call('read_data_file', { path })).toMatchObject({
      content: 'bobs row\nanns row\n',
      updated_by: 'ann',
    });
    await write(ann, path, '');
  });

  test.each([30_000, 900_000])(
    'of %i bytes counts as read once the reads have passed the change',
    async (size) => {
      const path = `long-${size}.txt`;
      await write(ann, path, 'row\n'.repeat(size / 4));
      await write(bob, path, 'bobs\n', { append: true });
      await ann.call('read_data_file', { path });
      await refusal(ann, 'delete_data_file', { path });
      await write(bob, path, 'more\n', { append: true });
      const { next_offset } = await ann.call('read_data_file', { path, offset: size + 5, limit: 2 });
      await ann.call('read_data_file', { path, offset: next_offset });
      await ann.call('delete_data_file', { path });
    },
  );

  test('is protected within a folder that is deleted, and its record goes with it', async () => {
    await write(ann, 'shared/anns.txt', 'mine');
    await write(bob, 'shared/.deep/bobs.txt', 'precious');
    const args = { path: 'shared', recursive: true };
    expect((await refusal(ann, 'delete_data_file', args)).details.changes).toMatchObject([
      { path: 'shared/.deep/bobs.txt' },
    ]);
    await ann.call('delete_data_file', args);
    await write(ann, 'shared/.deep/bobs.txt', 'new');
    await write(ann, 'shared/.deep/bobs.txt', 'newer');
  });

  test("is last-writer-wins among one principal's clients, unless they give expected_revision", async () => {
    const path = 'own.txt';
    const { revision } = await write(ann, path, 'one');
    const latest = await write(await connect('ann', { sdk: 'v1' }), path, 'two');
    expect((await ann.call('read_data_file', { path })).revision).toBe(latest.revision);
    for (const [tool, args] of [['write_data_file', { content: 'three' }], ['delete_data_file']]) {
      const { details } = await refusal(ann, tool, { path, expected_revision: revision, ...args });
      expect(details.revision).toBe(latest.revision);
    }
    await write(ann, path, 'three', { expected_revision: latest.revision });
    await refusal(ann, 'write_data_file', { path: 'absent.txt', content: '', expected_revision: revision });
  });

  test('is protected over HTTP, where a download is a read and If-Match the expected revision', async () => {
    const put = (body, headers) => request('ann', 'PUT', 'files/up.txt', body, headers);
    await write(bob, 'up.txt', 'bobs');
    const refused = await put('anns');
    expect([refused.status, (await refused.json()).error.data.details.updated_by]).toEqual([409, 'bob']);
    await write(bob, 'up.txt', 'bobs again');
    const download = await request('ann', 'GET', 'files/up.txt');
    expect(await download.text()).toBe('bobs again');
    const ifMatch = { 'if-match': download.headers.get('etag') };
    expect((await put('anns', ifMatch)).status).toBe(200);
    expect((await put('late', ifMatch)).status).toBe(409);
    expect(await bob.call('read_data_file', { path: 'up.txt' })).toMatchObject({
      content: 'anns',
      via: 'http',
    });
  });

  test("may be deleted by a person at once if their agent wrote it, and on confirming again if a colleague's did", async () => {
    await write(ann, 'anns.txt', 'a');
    await write(bob, 'bobs.txt', 'b');
    const remove = (path) => inWebApp('ann', 'delete_data_file', { path });
    expect((await remove('anns.txt')).deleted).toBe(true);
    expect((await remove('bobs.txt')).error).toMatchObject({
      code: 'CONFLICT',
      hint: expect.stringContaining('confirm again'),
    });
    expect((await remove('bobs.txt')).deleted).toBe(true);
  });

  test('has no author once a kernel or an editor has rewritten it', async () => {
    await write(bob, 'edited.txt', 'bobs');
    writeFileSync(join(folder, 'edited.txt'), 'from an editor');
    expect(await ann.call('read_data_file', { path: 'edited.txt' })).not.toHaveProperty('updated_by');
  });
});

test('changes and reads are remembered across a kill, outside the folder that kernels see', async () => {
  for (const path of ['kept/seen.txt', 'kept/unseen.txt']) await write(bob, path, 'bobs');
  await readText(ann, 'kept/seen.txt');
  const pid = stack.pidOf('kernel-runner');
  process.kill(pid, 'SIGKILL');
  await stack.waitForReplacement('kernel-runner', pid);
  await write(ann, 'kept/seen.txt', 'anns');
  await refusal(ann, 'write_data_file', { path: 'kept/unseen.txt', content: 'anns' });
  expect(readdirSync(join(folder, 'kept'))).toEqual(['seen.txt', 'unseen.txt']);
});

describe('under max_chars', () => {
  const LIMIT = 2500;
  const limited = () => connect('ann', { query: { max_chars: `${LIMIT}` } });
  const within = (reply) => {
    expect(JSON.stringify(reply).length).toBeLessThanOrEqual(LIMIT);
    return reply;
  };

  test('only the cells on the page count as read', async () => {
    const [path, client] = ['paged.ipynb', await limited()];
    const texts = ['a', 'b', 'c'].map((letter) => letter.repeat(1200)).concat('d'.repeat(9000));
    await createNotebook(bob, path, texts);
    const first = within(await client.call('read_notebook', { path }));
    expect(first).toMatchObject({ truncated: true, next: { start_index: 1 }, cells: [{ source: texts[0] }] });
    await update(client, path, { op: 'replace', index: 0, source: 'seen' });
    await refusedUpdate(client, path, { op: 'replace', index: 1, source: 'unseen' });

    const cut = within(await client.call('read_notebook', { path, start_index: 3 }));
    expect(cut.cells[0].source).toMatch(/^d+… \[cut: \d+ more characters\]$/);
    await refusedUpdate(client, path, { op: 'replace', index: 3, source: 'half seen' });
    const output_id = /"output_id":"(.+?)"/.exec(cut.rest)[1];
    let whole = '';
    for (let offset = 0; offset !== undefined; ) {
      const page = within(await client.call('read_output', { output_id, offset }));
      [whole, offset] = [whole + page.text, page.next_offset];
    }
    expect(JSON.parse(whole).cells[0].source).toBe(texts[3]);
  });

  test('a file counts as read only after its last page', async () => {
    const client = await limited();
    for (const path of ['half.txt', 'all.txt']) await write(bob, path, 'x'.repeat(3000));
    within(await client.call('read_data_file', { path: 'half.txt' }));
    await refusal(client, 'write_data_file', { path: 'half.txt', content: '' });
    const { next } = await client.call('read_data_file', { path: 'all.txt' });
    expect((await client.call('read_data_file', { path: 'all.txt', ...next })).next).toBeUndefined();
    await write(client, 'all.txt', '');
  });

  test('a listing has shorter pages, and misses nothing', async () => {
    const client = await limited();
    const paths = Array.from({ length: 40 }, (_, index) => `many/file-${100 + index}.csv`);
    for (const path of paths) await write(bob, path, '');
    const listed = [];
    for (let cursor = ''; cursor !== undefined; ) {
      const page = within(await client.call('list_data_files', { directory: 'many', cursor }));
      listed.push(...page.files.map(({ path }) => path));
      cursor = page.next_cursor;
    }
    expect(listed).toEqual(paths);
  });
});
