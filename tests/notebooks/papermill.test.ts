import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { code, notebook } from './documents.ts';
import {
  createNotebook,
  evaluate,
  findPython,
  job,
  readJson,
  readText,
  startKernel,
  startNotebookStack,
  textOf,
  touch,
  uploadFixture,
  validateWithNbformat,
  waitForFile,
} from './kit.ts';
import { exploreSales } from './story.ts';

const POLL = { timeout: 60_000 };

let stack;
let client;
let python;
beforeAll(async () => {
  stack = await startNotebookStack();
  client = await stack.connect();
  python = await findPython();
}, 600_000);
afterAll(() => stack.stop());

test('nbformat takes what the file tools and execute_cell write, in each version', async () => {
  const oldCell = {
    cell_type: 'code',
    input: '1',
    language: 'python',
    outputs: [{ output_type: 'pyout', prompt_number: 1, text: '1' }],
  };
  await createNotebook(client, 'valid/5.ipynb', ['1']);
  await client.call('write_data_file', { path: 'valid/4.ipynb', content: notebook([code('1')]) });
  await client.call('write_data_file', {
    path: 'valid/3.ipynb',
    content: JSON.stringify({ nbformat: 3, metadata: {}, worksheets: [{ cells: [oldCell] }] }),
  });
  const kernel_id = await startKernel(client);
  const texts = [await readText(client, 'valid/5.ipynb')];
  for (const path of ['valid/3.ipynb', 'valid/4.ipynb', 'valid/5.ipynb']) {
    const operations = [
      {
        op: 'insert',
        cell_type: 'markdown',
        source: 'print(1); display({"text/html": 5}, raw=True); 1/0',
        tags: ['t'],
      },
      { op: 'set_type', index: 1, cell_type: 'code' },
      { op: 'insert', source: 'x' },
      { op: 'set_type', index: 2, cell_type: 'raw' },
    ];
    await client.call('update_notebook', { path, operations });
    expect((await client.call('execute_cell', { path, cell_index: 1, kernel_id })).saved).toBe(true);
    texts.push(await readText(client, path));
    await client.call('update_notebook', {
      path,
      content: { cells: [{ cell_type: 'code', source: 'new' }] },
    });
    texts.push(await readText(client, path));
  }
  await client.call('stop_kernel', { kernel_id });
  validateWithNbformat(python, texts);
  expect(() => validateWithNbformat(python, [texts[0].replace('"outputs"', '"other"')])).toThrow();
});

describe('execute_notebook', () => {
  const statuses = async (path) =>
    (await readJson(client, path)).cells.map(({ metadata }) => metadata.papermill?.status);

  test("runs each time on a fresh kernel in the notebook's folder, into a new file, with progress for each cell", async () => {
    const input_path = 'deep/er/fresh.ipynb';
    await client.call('write_data_file', { path: 'deep/er/beside.py', content: 'value = 7' });
    await createNotebook(client, input_path, [
      'import os, beside\nprint(os.getcwd(), beside.value, "seen" in globals())',
      'seen = 1',
    ]);
    const before = await readText(client, input_path);
    const progress = [];
    const first = JSON.parse(
      (
        await client.callRaw(
          'execute_notebook',
          { input_path },
          { onProgress: (report) => progress.push(report) },
        )
      ).content[0].text,
    );
    const [second, third] = await Promise.all(
      [1, 2].map(() => client.call('execute_notebook', { path: input_path })),
    );
    for (const run of [first, second, third]) {
      expect(run).toMatchObject({
        status: 'success',
        cells_executed: 2,
        cells_succeeded: 2,
        cells_failed: 0,
        kernel_name: 'python3',
      });
      expect(run.report.map(textOf)).toEqual(['/workspace/deep/er 7 False\n']);
      expect(run.output_path).toMatch(/^deep\/er\/fresh_output_\d{8}_\d{6}(_\d)?\.ipynb$/);
    }
    expect(new Set([first, second, third].map((run) => run.output_path)).size).toBe(3);
    expect(progress.find((report) => report.progress === 1)).toMatchObject({ total: 2 });
    expect(progress.map(({ message }) => message ?? '').join('')).toBe('/workspace/deep/er 7 False\n');
    expect(await readText(client, input_path)).toBe(before);
    expect((await client.call('execute_notebook', { input_path, cwd: 'deep' })).error).toMatchObject({
      error_name: 'ModuleNotFoundError',
      cell_index: 0,
    });
  });

  test("counts cells as the caller's notebook does, and says where they are in the output", async () => {
    const input_path = 'counted.ipynb';
    await createNotebook(client, input_path, [{ source: 'n = 1', tags: ['parameters'] }, '1 / n']);
    const run = await client.call('execute_notebook', {
      input_path,
      parameters: { n: 0 },
      report_mode: 'full',
    });
    expect(run.error).toMatchObject({ cell_index: 1, output_index: 4 });
    expect(run.report.map(({ index, output_index }) => [index, output_index])).toEqual([
      [0, 1],
      [undefined, 2],
      [1, 4],
    ]);
  });

  test('keeps the digits of parameters, in the code and in the metadata', async () => {
    const { path } = await uploadFixture(client, 'big-parameter.ipynb');
    const parameters = { order_id: JSON.rawJSON('812345678901234567'), rate: JSON.rawJSON('2.0') };
    const run = await client.call('execute_notebook', { path, parameters });
    expect(run.report.map(textOf)).toEqual(['812345678901234567 2.0\n']);
    const { content } = await client.callRaw('read_notebook', { path: run.output_path });
    expect(content[0].text).toContain('"parameters":{"order_id":812345678901234567,"rate":2.0}');
  });

  test('runs a notebook from another machine on the only kernel of its language, and says so', async () => {
    const { path } = await uploadFixture(client, 'conda-kernel.ipynb');
    const warnings = [expect.stringMatching(/"conda-env-garden-py" is not installed.*"python3"/)];
    expect(await client.call('execute_notebook', { path })).toMatchObject({
      status: 'success',
      kernel_name: 'python3',
      warnings,
    });
    const cell = await client.call('execute_cell', { path, cell_index: 0 });
    expect([textOf(cell), cell.warnings]).toEqual(['1\n', warnings]);
    await client.call('stop_kernel', { kernel_id: cell.kernel_id });
    expect((await client.fail('execute_notebook', { path, kernel_name: 'conda-env-garden-py' })).code).toBe(
      'UNKNOWN_KERNEL',
    );
  });

  test('finds a notebook, its folder and its session by either Unicode form of their names', async () => {
    const path = 'Übung/café.ipynb';
    await createNotebook(client, path.normalize('NFD'), ['import os; print(ascii(os.getcwd()))']);
    const run = await client.call('execute_notebook', { path });
    expect(run.report.map(textOf)).toEqual(["'/workspace/U\\u0308bung'\n"]);
    const { session_id } = await client.call('create_session', { path });
    expect(await client.call('create_session', { path: path.normalize('NFD') })).toMatchObject({
      session_id,
    });
    await client.call('delete_session', { session_id });
  });

  test("saves in place on the caller's kernel, and can allow tagged errors", async () => {
    const kernel_id = await startKernel(client);
    await createNotebook(client, 'own.ipynb', [{ source: '1/0', tags: ['raises-exception'] }, 'left = 5']);
    const run = await client.call('execute_notebook', {
      path: 'own.ipynb',
      kernel_id,
      allow_tagged_errors: true,
      report_mode: 'minimal',
    });
    expect(run).toMatchObject({ status: 'success', output_path: 'own.ipynb', cells_failed: 0, report: [] });
    expect(await statuses('own.ipynb')).toEqual(['completed', 'completed']);
    expect(await evaluate(client, kernel_id, 'left')).toBe('5');
  });

  test('a run that a timeout or a dead kernel cuts short fails its cell and leaves the rest pending', async () => {
    const cutShort = async (status, source, options, error_name) => {
      await createNotebook(client, `${error_name}.ipynb`, [source, '2']);
      const run = await client.call('execute_notebook', { input_path: `${error_name}.ipynb`, ...options });
      expect(run).toMatchObject({ status, cells_failed: 1, error: { error_name } });
      expect(await statuses(run.output_path)).toEqual([undefined, undefined, 'failed', 'pending']);
      return readText(client, run.output_path);
    };
    const texts = await Promise.all([
      cutShort('timeout', 'import time; time.sleep(600)', { cell_timeout: 2 }, 'Timeout'),
      cutShort('error', 'import os; os._exit(1)', {}, 'DeadKernelError'),
    ]);
    validateWithNbformat(python, texts);
  });

  test('an async run saves as it goes, keeps edits made meanwhile, and is limited and cancellable', async () => {
    const input_path = 'slow.ipynb';
    await createNotebook(client, input_path, ['print("one")', waitForFile('release'), 'print("three")']);
    const submit = (output_path) => ({ input_path, output_path, mode: 'async' });
    const run = await client.call('execute_notebook', submit('a.ipynb'));
    expect(run.status).toBe('submitted');
    expect((await client.fail('execute_notebook', submit('a.ipynb'))).code).toBe('CONFLICT');
    const preparing = { ...submit('a.ipynb'), prepare_only: true };
    expect((await client.fail('execute_notebook', preparing)).code).toBe('CONFLICT');
    const other = await client.call('execute_notebook', submit('b.ipynb'));
    expect((await client.fail('execute_notebook', submit('c.ipynb'))).code).toBe('CAPACITY_LIMIT_REACHED');
    for (const path of ['a.ipynb', 'b.ipynb'])
      await expect.poll(() => statuses(path), POLL).toEqual(['completed', 'running', 'pending']);
    expect(await job(client, 'cancel', other.job_id)).toMatchObject({
      status: 'CANCELED',
      result: { status: 'cancelled', cells_succeeded: 1 },
    });

    await client.call('update_notebook', {
      path: 'a.ipynb',
      operations: [{ op: 'insert', index: 0, cell_type: 'markdown', source: 'note' }],
    });
    await touch(client, 'release');
    expect((await job(client, 'status', run.job_id, { wait: 40 })).status).toBe('SUCCEEDED');
    const { cells } = await client.call('read_notebook', { path: 'a.ipynb' });
    expect(cells.map((cell) => (cell.outputs ? textOf(cell) : cell.source))).toEqual([
      'note',
      'one\n',
      '',
      'three\n',
    ]);
  });

  test('a cell that is edited while it runs keeps the edit, and the run says that its output is missing', async () => {
    await createNotebook(client, 'edit.ipynb', [`${waitForFile('edited')}\nprint("old")`]);
    const { job_id, output_path: path } = await client.call('execute_notebook', {
      input_path: 'edit.ipynb',
      mode: 'async',
    });
    await client.call('update_notebook', { path, operations: [{ op: 'replace', index: 0, source: 'new' }] });
    await touch(client, 'edited');
    expect((await job(client, 'status', job_id, { wait: 40 })).result.warnings.join()).toContain('edited');
    expect((await client.call('read_notebook', { path })).cells).toMatchObject([
      { source: 'new', outputs: [] },
    ]);
  });

  test('a run finds a package that was installed after its spare kernel started', async () => {
    const install = `import os
folder = os.environ["PYTHONPATH"].split(":")[0]
os.makedirs(folder)
open(folder + "/late.py", "w").close()`;
    const kernel_id = await startKernel(client);
    const count =
      'import glob; print(len(glob.glob("/tmp/home/.local/share/jupyter/runtime/kernel-*.json")))';
    await expect.poll(async () => Number(await evaluate(client, kernel_id, count)), POLL).toBeGreaterThan(1);
    await evaluate(client, kernel_id, install);
    await client.call('stop_kernel', { kernel_id });
    await createNotebook(client, 'late.ipynb', ['import late']);
    expect((await client.call('execute_notebook', { input_path: 'late.ipynb' })).status).toBe('success');
  });

  test("a widget's state counts against the limit on output", async () => {
    const source = `import comm
channel = comm.create_comm(target_name="jupyter.widget")
for n in range(60): channel.send({"state": {f"k{n:02}": "x" * 1_000_000}})`;
    await createNotebook(client, 'state.ipynb', [source]);
    const { error, output_path: path } = await client.call('execute_notebook', { input_path: 'state.ipynb' });
    expect(error.error_name).toBe('OutputLimitExceeded');
    await client.call('delete_notebook', { path });
  });

  test.each([
    ['UNKNOWN_KERNEL', { kernel_name: 'cobol' }],
    ['VALIDATION_ERROR', { output_path: '{missing}.ipynb' }],
    ['VALIDATION_ERROR', { parameters: '{"a": ' }],
    ['INVALID_PATH', { output_path: '{up}/x.ipynb', parameters: { up: '..' } }],
    ['NOT_FOUND', { cwd: 'nowhere' }],
  ])('answers %s to %j, and writes nothing', async (expected, options) => {
    await createNotebook(client, 'refused/in.ipynb', ['1'], { overwrite: true });
    const list = () => client.call('list_data_files', { directory: 'refused' });
    const before = await list();
    expect((await client.fail('execute_notebook', { input_path: 'refused/in.ipynb', ...options })).code).toBe(
      expected,
    );
    expect(await list()).toEqual(before);
  });
});

test('an agent explores a CSV, sees its plot, fixes a cell and runs with parameters', () =>
  exploreSales(stack));
