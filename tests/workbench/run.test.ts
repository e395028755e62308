import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import {
  evaluate,
  job,
  startKernel,
  startNotebookStack,
  textOf,
  touch,
  waitForFile,
} from '../notebooks/kit.ts';
import { contentsOf, createPad, py, readPad } from './kit.ts';

const md = (content) => ({ language: 'md', content });
const statuses = ({ cells }) => cells.map(({ cell_id, status }) => `${cell_id} ${status}`);

let stack;
let client;
/** Most tests share this one, since starting a kernel takes longer than they do. */
let kernel_id;

/** The stack's calls wait only a second, so a run is followed until it ends. */
async function run(scratch_id, args = {}) {
  let result = await client.call('scratch_run', { scratch_id, ...args });
  while (result.status === 'running')
    result = await client.call('scratch_run', { scratch_id, ...args, job_id: result.job_id });
  return result;
}

beforeAll(async () => {
  const limits = ['--job-wait', '1s', '--max-kernels', '8', '--max-cells-per-pad', '130'];
  // Searches here are by keyword, so no model need load, or embed the long outputs.
  stack = await startNotebookStack([...limits, '--embedding-model', join(import.meta.dirname, 'no-model')]);
  client = await stack.connect();
  kernel_id = await startKernel(client);
}, 600_000);
afterAll(() => stack.stop());

test('runs the code in order on a kernel that the pad keeps, and tells when that is a new one', async () => {
  const cells = [
    md('# Notes'),
    py('a', 'count = globals().get("count", 0) + 1'),
    { language: 'json', content: '{}' },
    { language: 'sh', content: 'touch must-not-exist' },
    py('skipped', 'count = 100', { tags: ['skip-execution'] }),
    py('b', 'count'),
  ];
  await createPad(client, 'kept', cells);
  const first = await run('kept');
  expect(statuses(first)).toEqual(['a ok', 'b ok']);
  expect(first).toMatchObject({ status: 'ok', warnings: [expect.stringContaining('not those in sh (1)')] });
  expect(first.cells.map(textOf)).toEqual(['', '1']);
  const second = await run('kept', { cell_ids: ['b', 'a'] });
  expect([second.kernel_id, ...second.cells.map(textOf)]).toEqual([first.kernel_id, '1', '']);
  expect(await evaluate(client, first.kernel_id, 'count')).toBe('2');
  expect((await client.fail('read_data_file', { path: 'must-not-exist' })).code).toBe('NOT_FOUND');
  expect(await contentsOf(client, 'kept')).toHaveLength(cells.length);

  await client.call('stop_kernel', { kernel_id: first.kernel_id });
  const third = await run('kept', { cell_ids: ['a', 'b'] });
  expect(textOf(third.cells[1])).toBe('1');
  expect(third.warnings).toEqual([expect.stringMatching(/new kernel.*it was stopped/)]);

  await client.call('scratch_delete', { scratch_id: 'kept' });
  await createPad(client, 'kept', [py('b', 'count')]);
  expect((await run('kept')).error_name).toBe('NameError');
  expect((await client.call('kernel_status', { kernel_id: third.kernel_id })).exists).toBe(false);
});

test('a pad without Python gets a kernel for its language, and a mismatch runs nothing', async () => {
  await createPad(client, 'shell', [{ cell_id: 'a', language: 'bash', content: 'echo $((6 * 7))' }]);
  expect(textOf((await run('shell')).cells[0]).trim()).toBe('42');
  expect((await client.fail('scratch_run', { scratch_id: 'shell', kernel_id })).message).toMatch(
    /is in sh, and the kernel runs py/,
  );
  await createPad(client, 'odd', [
    { cell_id: 'rust', language: 'rs', content: 'fn main() {}' },
    { cell_id: 'note', ...md('x') },
  ]);
  const refusal = (args) => client.fail('scratch_run', { scratch_id: 'odd', ...args });
  expect((await refusal({})).code).toBe('UNKNOWN_KERNEL');
  expect((await refusal({ cell_ids: ['note'] })).message).toMatch(/holds md, not code/);
  expect((await refusal({ cell_ids: ['nope'] })).code).toBe('NOT_FOUND');
  expect((await refusal({ cell_ids: [] })).code).toBe('VALIDATION_ERROR');
  await createPad(client, 'prose', [md('only words')]);
  expect((await refusal({ scratch_id: 'prose' })).message).toMatch(/no code cell/);
});

test('stops at the first error, or at the timeout', async () => {
  await createPad(client, 'failing', [py('a', 'print("before")'), py('b', '1 / 0'), py('c', 'reached = 1')]);
  const result = await run('failing', { kernel_id });
  expect(statuses(result)).toEqual(['a ok', 'b error', 'c pending']);
  expect(result).toMatchObject({ status: 'error', error_name: 'ZeroDivisionError' });
  await createPad(client, 'stuck', [py('a', waitForFile('never')), py('b', 'reached = 1')]);
  const late = await run('stuck', { kernel_id, timeout: 0.3 });
  expect([late.status, ...statuses(late)]).toEqual(['timeout', 'a timeout', 'b pending']);
  expect(await evaluate(client, kernel_id, '"reached" in globals()')).toBe('False');
});

test('a plot comes back as an image block, of 2,000 px a side at most', async () => {
  await createPad(client, 'plot', [
    py('a', 'import matplotlib.pyplot as plt\nplt.figure(figsize=(2, 40))\nplt.plot([1, 3, 2]);'),
  ]);
  const { job_id } = await run('plot', { kernel_id });
  const { content } = await client.callRaw('scratch_run', { scratch_id: 'plot', job_id });
  expect(content.map(({ type }) => type)).toEqual(['text', 'image']);
  expect(Buffer.from(content[1].data, 'base64').subarray(1, 4).toString()).toBe('PNG');
  expect(Buffer.from(content[1].data, 'base64').readUInt32BE(20)).toBe(2000);
  expect(content[0].text.length).toBeLessThan(1000);
});

test('saved outputs follow their cells, are found by search, and are replaced, never run or doubled', async () => {
  const [scratch_id, saving] = ['saved', { kernel_id, save_outputs: true }];
  const cells = [py('a', 'word = "quok" + "ka"'), py('b', 'print(word)'), md('end'), py('c', 'len(word)')];
  await createPad(client, scratch_id, cells);
  const outputs = async () =>
    (await readPad(client, scratch_id)).cells.map(({ cell_id, language, content, metadata }) =>
      language === 'txt' ? `${metadata.output_of}: ${content}` : language === 'md' ? 'md' : cell_id,
    );
  const results = await Promise.all([run(scratch_id, saving), run(scratch_id, saving)]);
  expect(results.map(({ saved }) => saved)).toEqual([true, true]);
  expect(await outputs()).toEqual(['a', 'b', 'b: quokka\n', 'md', 'c', 'c: 6\n']);
  const outputId = (await readPad(client, scratch_id)).cells[2].cell_id;
  await vi.waitFor(async () => {
    const { hits } = await client.call('scratch_search', { query: 'quokka', mode: 'keyword' });
    expect(hits).toMatchObject([{ scratch_id, cell_id: outputId }]);
  }, 30_000);

  const replace = (cell, args) => client.call('scratch_replace_cell', { scratch_id, cell, ...args });
  await replace(py('a', 'word = "numbat!"'));
  await replace(py('b', 'print(word)'), { new_index: 3 });
  await replace(py('c', 'pass'));
  expect(statuses(await run(scratch_id, saving))).toEqual(['a ok', 'b ok', 'c ok']);
  expect(await outputs()).toEqual(['a', 'md', 'b', 'b: numbat!\n', 'c']);
  expect((await readPad(client, scratch_id)).cells[3].cell_id).toBe(outputId);
});

test('much output stays out of the reply and is still saved, and a full pad keeps the results', async () => {
  const cells = Array.from({ length: 60 }, (_, n) =>
    py(`c${n}`, `print("start ${n}", "x" * ${n === 30 ? 100_000 : 900}, "end")`),
  );
  await createPad(client, 'loud', cells);
  const result = await run('loud', { kernel_id, save_outputs: true });
  expect(JSON.stringify(result).length).toBeLessThan(30_000);
  const saved = (await contentsOf(client, 'loud'))
    .filter(([language]) => language === 'txt')
    .map(([, text]) => text);
  expect(saved[20]).toBe(`start 20 ${'x'.repeat(900)} end\n`);
  expect(saved[30]).toMatch(/^start 30 x+\n… 68014 bytes left out …\nx+ end\n$/);
  expect(saved).toHaveLength(60);

  await createPad(client, 'full', [py('a', '1 + 1'), ...Array(129).fill(md('filler'))]);
  expect(await run('full', { kernel_id, save_outputs: true })).toMatchObject({
    status: 'ok',
    saved: false,
    cells: [{ outputs: [{ text: '2' }] }],
    warnings: [expect.stringMatching(/not saved.*131 cells/)],
  });
});

test('a long run becomes a job, a second one waits its turn, and an edited cell gets no stale output', async () => {
  const scratch_id = 'long';
  await createPad(client, scratch_id, [
    py('a', 'trail = globals().get("trail", "") + "a"; print("began")'),
    py('b', `${waitForFile('go')}\nprint("waited")`),
    py('c', 'trail += "c"; print(trail)'),
  ]);
  const progress = [];
  const args = { scratch_id, kernel_id, save_outputs: true };
  const { content } = await client.callRaw('scratch_run', args, {
    onProgress: (report) => progress.push(report),
  });
  const first = JSON.parse(content[0].text);
  expect(first).toMatchObject({ status: 'running', saved: false });
  const second = await client.call('scratch_run', { scratch_id, kernel_id });
  expect(statuses(second)).toEqual(['a pending', 'b pending', 'c pending']);
  expect(progress[0]).toMatchObject({ progress: 1, total: 3, message: 'began\n' });
  expect((await job(client, 'list')).jobs.slice(0, 2)).toMatchObject([
    { job_id: first.job_id, kind: 'pad', scratch_id, status: 'RUNNING', cells_done: 1, cell_count: 3 },
    { job_id: second.job_id, status: 'PENDING' },
  ]);

  await client.call('scratch_replace_cell', { scratch_id, cell: py('a', 'pass') });
  await client.call('scratch_delete_cell', { scratch_id, cell_id: 'b' });
  await touch(client, 'go');
  const ended = await run(scratch_id, { job_id: first.job_id, save_outputs: true });
  expect(ended).toMatchObject({
    status: 'ok',
    saved: true,
    warnings: [expect.stringContaining('meanwhile (2)')],
  });
  expect((await contentsOf(client, scratch_id)).slice(2)).toEqual([['txt', 'ac\n']]);
  expect(textOf((await run(scratch_id, { job_id: second.job_id })).cells[2])).toBe('acac\n');
  expect((await client.fail('scratch_run', { scratch_id: 'loud', job_id: first.job_id })).code).toBe(
    'NOT_FOUND',
  );
});

test('cancelling the call interrupts the run', async () => {
  await createPad(client, 'left', [
    py('a', 'pass'),
    py('b', waitForFile('never')),
    py('c', 'after_cancel = 1'),
  ]);
  const leaving = new AbortController();
  const options = { signal: leaving.signal, onProgress: () => leaving.abort() };
  await expect(client.callRaw('scratch_run', { scratch_id: 'left', kernel_id }, options)).rejects.toThrow();
  await vi.waitFor(async () => {
    const { jobs } = await job(client, 'list');
    expect(jobs.find(({ scratch_id }) => scratch_id === 'left').status).toBe('CANCELED');
  }, 30_000);
  expect(await evaluate(client, kernel_id, '"after_cancel" in globals()')).toBe('False');
});
