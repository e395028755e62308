import {
  chmodSync,
  chownSync,
  existsSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tenantDigest, workspaceKey } from '@scratchwork/service-kit';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createNotebook, evaluate, processesWith, startKernel, startNotebookStack } from './kit.ts';

const POLL = { timeout: 60_000 };
const KIB = 1024;
const workspace = 'Lab';

// Ann is the first tenant, so her personal space is this folder, which is on another file system where there is one.
const own = mkdtempSync(join(existsSync('/dev/shm') ? '/dev/shm' : tmpdir(), 'sw-trash-'));
const FLAGS = [
  ['ann', 'bob', 'cy'].flatMap((name) => ['--auth-token', `${name}:token-${name}`]),
  ['--toolsets', 'notebooks,workbench,workspaces', '--enable-semantic-search', 'false'],
  ['--notebook-dir', own, '--max-trash-bytes', `${400 * KIB}`, '--max-tenant-file-bytes', `${1024 * KIB}`],
].flat();

let stack;
let ann;
let bob;
let cy;
let lab;
beforeAll(async () => {
  if (process.getuid() === 0) chownSync(own, 1000, 1000);
  stack = await startNotebookStack(FLAGS);
  const connect = (name) => stack.connect({ token: `token-${name}` });
  [ann, bob, cy] = [await connect('ann'), await connect('bob'), await connect('cy')];
  ({ id: lab } = await rest('ann', 'POST', 'workspaces', { name: workspace }));
  await rest('ann', 'POST', `workspaces/${lab}/members`, { userId: 'bob' });
}, 600_000);
afterAll(async () => {
  await stack.stop();
  rmSync(own, { recursive: true });
});

async function rest(name, method, route, body) {
  const response = await fetch(`${stack.url}/api/${route}`, {
    method,
    body: typeof body === 'object' ? JSON.stringify(body) : body,
    headers: {
      authorization: `Bearer token-${name}`,
      ...(typeof body === 'object' && { 'content-type': 'application/json' }),
    },
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(JSON.stringify(answer));
  return answer;
}

const stored = (key, ...names) => join(stack.storageDir, 'notebooks', key, ...names);
const inLab = (path) => stored(workspaceKey(lab), 'files', path);
const file = (id, more = {}) => ({ kind: 'file', id, ...more });
const write = (client, path, content, more = {}) =>
  client.call('write_data_file', { path, content, ...more });
const read = async (client, path, more = {}) =>
  (await client.call('read_data_file', { path, ...more })).content;
const remove = (client, path, more = {}) => client.call('delete_data_file', { path, ...more });
const versions = async (name, id, more = {}) =>
  (await rest(name, 'GET', `versions?${new URLSearchParams(file(id, more))}`)).versions;
const work = async (client, more = {}) =>
  (await client.call('list_work', { kinds: ['notebook', 'file'], ...more })).items;
const ids = async (client, more) => (await work(client, more)).map(({ id }) => id);

describe('in a workspace', () => {
  test('members see who wrote what, and cannot overwrite each other unseen', async () => {
    await createNotebook(ann, 'rates.ipynb', ['1'], { workspace });
    await write(ann, 'node_modules/x.js', '', { workspace });
    await write(bob, './data//a.csv', 'bob', { workspace });
    expect(await work(ann, { workspace })).toMatchObject([
      { kind: 'file', id: 'data/a.csv', title: 'a.csv', updated_by: 'bob' },
      { kind: 'notebook', id: 'rates.ipynb', updated_by: 'ann' },
    ]);
    expect(await ids(bob, { workspace, author: 'ann' })).toEqual(['rates.ipynb']);
    expect(
      await ann.fail('write_data_file', { workspace, path: 'data/a.csv', content: 'ann' }),
    ).toMatchObject({
      code: 'CONFLICT',
      details: { updated_by: 'bob' },
    });
    expect(await work(cy)).toEqual([]);
    expect(existsSync(stored(tenantDigest('cy')))).toBe(false);
  });

  test('an overwrite or an upload keeps a version, an append none, and going back is a new change', async () => {
    await write(ann, 'data/a.csv', 'ann', { workspace });
    await write(ann, 'data/a.csv', '+', { workspace, append: true });
    await rest('ann', 'PUT', `files/data/a.csv?workspace=${lab}`, 'uploaded');
    const earlier = await versions('bob', 'data/a.csv', { workspace });
    expect(earlier.map(({ state, updated_by }) => `${state} ${updated_by}`)).toEqual([
      'earlier ann',
      'earlier bob',
    ]);
    const item = file('data/a.csv', { workspace });
    expect(await bob.call('restore_work', { ...item, version: earlier[0].version })).toMatchObject({
      updated_by: 'bob',
    });
    expect(await read(bob, item.id, { workspace })).toBe('ann+');
    await bob.call('restore_work', {
      ...item,
      version: (await versions('bob', item.id, { workspace }))[0].version,
    });
    expect(await read(bob, item.id, { workspace })).toBe('uploaded');
  });

  test('a folder comes back whole, beside a namesake, and a hard link cannot alter it meanwhile', async () => {
    mkdirSync(inLab('data/empty'), 0o750);
    symlinkSync('../rates.ipynb', inLab('data/link'));
    chmodSync(inLab('data/a.csv'), 0o600);
    linkSync(inLab('data/a.csv'), inLab('alias'));
    const history = await versions('bob', 'data/a.csv', { workspace });
    await remove(bob, 'data', { workspace, recursive: true });
    writeFileSync(inLab('alias'), 'tampered');
    expect(await work(ann, { workspace, state: 'trash' })).toMatchObject([
      { id: 'data', is_folder: true, updated_by: 'bob' },
    ]);

    await ann.call('restore_work', file('data/a.csv', { workspace }));
    expect(readdirSync(inLab('data'))).toEqual(['a.csv']);
    expect(await versions('bob', 'data/a.csv', { workspace })).toMatchObject([{ state: 'trash' }]);

    const back = await ann.call('restore_work', file('data', { workspace }));
    expect(back).toMatchObject({ id: 'data-restored', warnings: [expect.stringContaining('data-restored')] });
    expect((await work(ann, { workspace }))[0]).toMatchObject({
      id: 'data-restored/a.csv',
      updated_by: 'bob',
    });
    expect(readFileSync(inLab('data-restored/a.csv'), 'utf8')).toBe('uploaded');
    expect(readlinkSync(inLab('data-restored/link'))).toBe('../rates.ipynb');
    expect(['a.csv', 'empty'].map((name) => statSync(inLab(`data-restored/${name}`)).mode & 0o777)).toEqual([
      0o600, 0o750,
    ]);
    expect((await versions('bob', 'data-restored/a.csv', { workspace })).map(({ at }) => at)).toEqual(
      history.map(({ at }) => at),
    );
    expect(await ids(ann, { workspace, state: 'trash' })).toEqual([]);
  });

  test('a restore does not follow a link that has taken the place of its folder', async () => {
    await remove(bob, 'data/a.csv', { workspace });
    rmSync(inLab('data'), { recursive: true });
    symlinkSync(own, inLab('data'));
    const { id } = await ann.call('restore_work', file('data/a.csv', { workspace }));
    expect(id).toBe('data-restored/a-restored.csv');
    expect(readdirSync(own)).toEqual([]);
  });
});

describe('a move', () => {
  test('takes a folder with its authors and versions, and never overwrites', async () => {
    const history = await versions('ann', 'data-restored/a.csv', { workspace });
    const move = file('data-restored', { workspace, to: 'personal' });
    expect(await ann.call('move_work', move)).toMatchObject({ moved: true, is_folder: true });
    expect(await ann.call('read_data_file', { path: 'data-restored/a.csv' })).toMatchObject({
      content: 'uploaded',
      updated_by: 'bob',
    });
    const arrived = await versions('ann', 'data-restored/a.csv');
    expect(arrived.map(({ at }) => at)).toEqual(history.map(({ at }) => at));
    await ann.call('restore_work', file('data-restored/a.csv', { version: arrived.at(-1).version }));
    expect(await read(ann, 'data-restored/a.csv')).toBe('bob');

    await ann.call('restore_work', file('data-restored', { workspace }));
    expect((await ann.fail('move_work', move)).code).toBe('ALREADY_EXISTS');
    expect(await read(ann, 'data-restored/a.csv')).toBe('bob');
  });

  test('that passes the quota leaves nothing behind', async () => {
    writeFileSync(join(own, 'big.bin'), Buffer.alloc(1100 * KIB));
    const before = readdirSync(inLab('.'));
    expect((await ann.fail('move_work', file('big.bin', { to: workspace }))).code).toBe(
      'CAPACITY_LIMIT_REACHED',
    );
    expect(readdirSync(inLab('.'))).toEqual(before);
    expect(readdirSync(own)).toContain('big.bin');
  });
});

test('earlier versions give way in a full trash, and a delete that does not fit names permanent', async () => {
  for (const letter of 'abcd') await write(cy, 'v.txt', letter.repeat(150 * KIB));
  const kept = await versions('cy', 'v.txt');
  expect(kept).toHaveLength(2);
  await write(cy, 'one.txt', 'x'.repeat(200 * KIB));
  await remove(cy, 'one.txt');
  expect(await versions('cy', 'v.txt')).toEqual([kept[0]]);

  await write(cy, 'two.txt', 'x'.repeat(300 * KIB));
  expect(await cy.fail('delete_data_file', { path: 'two.txt' })).toMatchObject({
    code: 'CAPACITY_LIMIT_REACHED',
    hint: expect.stringContaining('permanent'),
  });
  await write(cy, 'two.txt', 'y'.repeat(750 * KIB));
  expect((await cy.fail('restore_work', file('one.txt'))).message).toContain('no room left');
  expect(await versions('cy', 'v.txt')).toEqual([kept[0]]);

  await remove(cy, 'v.txt', { permanent: true });
  expect(await rest('cy', 'DELETE', 'trash?kind=file&id=one.txt')).toEqual({ erased: 1 });
  expect(readdirSync(stored(tenantDigest('cy'), 'trash'))).toEqual([]);
});

test("a run keeps one version, a removed member's code stops, and erasing the workspace ends its kernels", async () => {
  const kernel_id = await startKernel(bob, { workspace });
  await createNotebook(bob, 'run.ipynb', ['import time; time.sleep(0.3)', 'print(1)'], { workspace });
  await bob.call('execute_notebook', { workspace, path: 'run.ipynb', kernel_id });
  expect(await versions('bob', 'run.ipynb', { workspace })).toHaveLength(1);

  const code = 'open("began", "w").close()\ntime.sleep(300)';
  const running = bob.fail('execute_code', { workspace, kernel_id, code });
  await expect.poll(() => existsSync(inLab('began')), POLL).toBe(true);
  await rest('ann', 'DELETE', `workspaces/${lab}/members?userId=bob`);
  await running;
  const marker = crypto.randomUUID();
  const inWorkspace = { call: (tool, args) => ann.call(tool, { ...args, workspace }) };
  await evaluate(
    inWorkspace,
    kernel_id,
    `import subprocess\n_ = subprocess.Popen(["sh", "-c", "sleep 300; : ${marker}"])`,
  );
  expect(processesWith(marker)).not.toEqual([]);

  await rest('ann', 'DELETE', `workspaces/${lab}?permanent=true`);
  await expect.poll(() => existsSync(stored(workspaceKey(lab))), POLL).toBe(false);
  await expect.poll(() => processesWith(marker), POLL).toEqual([]);
}, 600_000);

test('what has grown too old is erased, also in a space that no one opens', async () => {
  await write(cy, 'old.txt', 'old');
  await remove(cy, 'old.txt');
  const left = () => readdirSync(stored(tenantDigest('cy'), 'trash'));
  expect(left()).toHaveLength(1);
  const halfMoved = join(own, `.${crypto.randomUUID()}.tmp`);
  mkdirSync(join(halfMoved, 'item'), { recursive: true });
  await stack.restart([...FLAGS, '--trash-age', '1s']);
  await (await stack.connect({ token: 'token-ann' })).call('list_data_files');
  await expect.poll(left, POLL).toEqual([]);
  expect(existsSync(halfMoved)).toBe(false);
});
