import { randomBytes } from 'node:crypto';
import { glob, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { connect } from '@lancedb/lancedb';
import { expect, test } from 'vitest';
import { DEFAULT_TUNING } from '../src/tuning.ts';
import { openStore } from './in-process.ts';

const text = (content) => ({ language: 'txt', content });
const scratch_id = 'pad';
// No upkeep on a timer, which would change the files under a slow test.
const NEVER_IDLE = { ...DEFAULT_TUNING, idleMilliseconds: 3_600_000 };
const contents = async (store) =>
  (await store.call('scratch_read', { scratch_id })).scratchpad.cells.map(({ content }) => content);
const find = async (store, pattern) =>
  (await Array.fromAsync(glob(join(store.directory, pattern)))).sort((a, b) => (a < b ? -1 : 1));

async function filesOf(store) {
  const entries = await readdir(store.directory, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

async function diskBytes(store) {
  const data = (await filesOf(store)).filter((file) => !file.endsWith('reserve'));
  const sizes = await Promise.all(data.map(async (file) => (await stat(file)).size));
  return sizes.reduce((a, b) => a + b);
}

async function holds(store, secret) {
  const files = await Promise.all((await filesOf(store)).map((file) => readFile(file)));
  return files.some((bytes) => bytes.includes(secret));
}

test.each([
  ['empty', () => ''],
  ['cut short', (previous) => previous.subarray(0, previous.length / 2)],
  ['zeroed', (previous) => Buffer.alloc(previous.length)],
])('a newest manifest that is %s is set aside, in every table', async (_, tear) => {
  await using store = await openStore({}, NEVER_IDLE);
  const written = ['folded', 'long'.repeat(9000), 'in the log'];
  await store.call('scratch_create', { scratch_id, cells: written.slice(0, 2).map(text) });
  await store.tidy();
  await store.call('scratch_append_cell', { scratch_id, cell: text(written[2]) });
  await store.restart(async () => {
    const tables = await find(store, 'pads/*/*.lance/_versions');
    expect(tables).toHaveLength(2);
    for (const versions of tables) {
      const [newest] = (await readdir(versions)).sort();
      const next = BigInt(newest.replace('.manifest', '')) - 1n;
      await writeFile(join(versions, `${next}.manifest`), tear(await readFile(join(versions, newest))));
    }
  });
  expect(await contents(store)).toEqual(written);
  await store.call('scratch_append_cell', { scratch_id, cell: text('later'.repeat(9000)) });
  await store.tidy();
  await store.restart();
  expect(await contents(store)).toEqual([...written, 'later'.repeat(9000)]);
  expect(store.faults).toEqual([]);
});

test.each([
  ['cut short', (line) => line.subarray(0, line.length / 2)],
  ['missing its last byte', (line) => line.subarray(0, -1)],
  ['zeroed', (line) => Buffer.alloc(line.length)],
  ['whole only at its end', (line) => Buffer.from(line).fill(0, 0, 100)],
  ['replaced by stray lines', () => Buffer.from('\n00000000\nstray\n')],
])('a last commit that is %s is dropped whole', async (_, tear) => {
  await using store = await openStore({}, NEVER_IDLE);
  await store.call('scratch_create', { scratch_id, cells: [text('kept')] });
  const [journal] = await find(store, 'pads/*/journal');
  const before = await readFile(journal);
  await store.call('scratch_append_cell', { scratch_id, cell: text('torn') });
  const line = (await readFile(journal)).subarray(before.length);
  await store.restart(() => writeFile(journal, Buffer.concat([before, tear(line)])));
  expect(await contents(store)).toEqual(['kept']);
  await store.call('scratch_append_cell', { scratch_id, cell: text('next') });
  await store.restart();
  expect(await contents(store)).toEqual(['kept', 'next']);
});

test.each([
  ['an earlier commit altered', (bytes) => bytes.toString().replace('first', 'worst')],
  ['nothing left in it', () => ''],
])('a journal with %s is an error, and nothing is given up for it', async (_, damage) => {
  await using store = await openStore({}, NEVER_IDLE);
  await store.call('scratch_create', { scratch_id, cells: [text('first')] });
  await store.call('scratch_append_cell', { scratch_id, cell: text('second') });
  const [journal] = await find(store, 'pads/*/journal');
  const bytes = await readFile(journal);
  await store.restart(() => writeFile(journal, damage(bytes)));
  await expect(contents(store)).rejects.toThrow('damaged');
  expect(await readFile(journal, 'utf8')).toBe(damage(bytes));
  await store.restart(() => writeFile(journal, bytes));
  expect(await contents(store)).toEqual(['first', 'second']);
});

test('a store of a newer format is refused and left alone', async () => {
  await using store = await openStore({}, NEVER_IDLE);
  await store.call('scratch_create', { scratch_id, cells: [text('kept')] });
  const [record] = await find(store, 'pads/FORMAT');
  await expect(store.restart(() => writeFile(record, '{"format":4}'))).rejects.toMatchObject({
    code: 'CONFIG_ERROR',
  });
  expect(await readdir(dirname(record))).toHaveLength(4);
  await store.restart(() => writeFile(record, '{"format":3}'));
  expect(await contents(store)).toEqual(['kept']);
});

test('compaction frees replaced text, and erases a deleted pad from the disk', async () => {
  await using store = await openStore({ history_age: '0' }, NEVER_IDLE);
  const noise = (bytes) => randomBytes(bytes / 2).toString('hex');
  const [shortSecret, longSecret] = [noise(40), noise(20_000)];
  await store.call('scratch_create', { scratch_id: 'secret', cells: [text(shortSecret), text(longSecret)] });
  await store.call('scratch_create', { scratch_id, cells: [text(''), text('')] });
  await store.tidy();
  expect([await holds(store, shortSecret), await holds(store, longSecret.slice(0, 40))]).toEqual([
    true,
    true,
  ]);
  await store.call('scratch_delete', { scratch_id: 'secret', permanent: true });
  for (let round = 0; round < 30; round++) {
    await store.call('scratch_replace_cell', { scratch_id, index: 0, cell: text(noise(1_000_000)) });
    await store.call('scratch_replace_cell', { scratch_id, index: 1, cell: text(noise(10_000)) });
  }
  await store.tidy();
  expect(await diskBytes(store)).toBeLessThan(1_200_000);
  expect([await holds(store, shortSecret), await holds(store, longSecret.slice(0, 40))]).toEqual([
    false,
    false,
  ]);
  expect((await contents(store)).map((content) => content.length)).toEqual([1_000_000, 10_000]);
});

test('a deleted pad is erased however small its share of the table, and however quick the compaction', async () => {
  await using store = await openStore({}, NEVER_IDLE);
  // With many more, LanceDB would compress the text, and `holds` could not see it.
  const kept = Array.from({ length: 60 }, (_, index) => `kept ${index}`);
  await store.call('scratch_create', { scratch_id, cells: kept.map(text) });
  // In about a third of the rounds, LanceDB commits twice within a millisecond.
  for (let round = 0; round < 20; round++) {
    const secret = randomBytes(20).toString('hex');
    await store.call('scratch_create', { scratch_id: 'secret', cells: [text(secret)] });
    await store.tidy();
    expect(await holds(store, secret)).toBe(true);
    await store.call('scratch_delete', { scratch_id: 'secret', permanent: true });
    await store.tidy();
    expect(await holds(store, secret)).toBe(false);
  }
  await store.restart();
  expect([await contents(store), store.faults]).toEqual([kept, []]);
});

test('order survives more moves into one gap than a float can tell apart', async () => {
  await using store = await openStore({}, NEVER_IDLE);
  const order = ['a', 'b', 'c', 'd'];
  await store.call('scratch_create', { scratch_id, cells: order.map(text) });
  await store.call('scratch_replace_cell', { scratch_id, index: 0, new_index: 3, cell: text('a') });
  order.push(order.shift());
  for (let move = 0; move < 70; move++) {
    order.splice(1, 0, order.pop());
    await store.call('scratch_replace_cell', { scratch_id, index: 3, new_index: 1, cell: text(order[1]) });
  }
  await store.restart();
  expect(await contents(store)).toEqual(order);
});

test('a read too large for one reply is refused with a way forward', async () => {
  await using store = await openStore({}, NEVER_IDLE);
  await store.call('scratch_create', {
    scratch_id,
    cells: Array.from({ length: 7 }, () => text('x'.repeat(5 << 20))),
  });
  await expect(contents(store)).rejects.toMatchObject({
    code: 'CAPACITY_LIMIT_REACHED',
    hint: expect.stringContaining('first 6'),
  });
  const { scratchpad } = await store.call('scratch_read', { scratch_id, max_chars: 2 });
  expect(scratchpad.cells.map(({ content }) => content)).toEqual(Array(7).fill('xx'));
});

test('the long cells of one call share a commit in each table, and come back in order', async () => {
  await using store = await openStore({}, { ...NEVER_IDLE, inlineCharacters: 5, segmentBodies: 20 });
  const written = Array.from({ length: 60 }, (_, number) => (number % 2 ? `${number}` : `long ${number}`));
  await store.call('scratch_create', { scratch_id, cells: written.map(text) });
  expect(await find(store, 'pads/*/bodies-*/data/*')).toHaveLength(2);
  await store.restart();
  expect(await contents(store)).toEqual(written);
});

test('the bodies of refused writes are freed, though nothing is committed and the tenant never rests', async () => {
  await using store = await openStore({}, { ...NEVER_IDLE, segmentBytes: 10_000 });
  for (let count = 0; count < 2; count++) {
    const refused = store.call('scratch_append_cell', { scratch_id, cell: text('x'.repeat(20_000)) });
    await expect(refused).rejects.toMatchObject({ code: 'NOT_FOUND' });
  }
  await expect.poll(() => find(store, 'pads/*/bodies-*'), { timeout: 60_000 }).toEqual([]);
});

test('reading never rewrites content', async () => {
  await using store = await openStore({}, NEVER_IDLE);
  await store.call('scratch_create', { scratch_id, cells: [text('kept')] });
  await store.tidy();
  const before = await find(store, 'pads/*/base.lance/data/*');
  await contents(store);
  // Stopping writes the access time.
  await store.restart();
  await store.tidy();
  expect(await find(store, 'pads/*/base.lance/data/*')).toEqual(before);
});

test('a dead body is erased although a kill cut the rewrite of its table short', async () => {
  await using store = await openStore({ history_age: '0' }, NEVER_IDLE);
  const [kept, secret] = [1, 2].map(() => randomBytes(10_000).toString('hex'));
  await store.call('scratch_create', { scratch_id, cells: [text(kept), text(secret)] });
  await store.call('scratch_delete_cell', { scratch_id, index: 1 });
  await store.restart(async () => {
    const [path] = await find(store, 'pads/*/bodies-1.lance');
    const table = await (await connect(dirname(path))).openTable('bodies-1');
    await table.add(await table.query().limit(1).toArrow(), { mode: 'overwrite' });
    table.close();
  });
  expect(await holds(store, secret.slice(0, 40))).toBe(true);
  await store.tidy();
  expect([await holds(store, secret.slice(0, 40)), await contents(store)]).toEqual([false, [kept]]);
});
