import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  createNotebook,
  evaluate,
  job,
  readJson,
  startKernel,
  startNotebookStack,
  textOf,
  touch,
  waitForFile,
} from './kit.ts';

const POLL = { timeout: 60_000 };

let stack;
let client;
let kernel_id;
beforeAll(async () => {
  stack = await startNotebookStack();
  client = await stack.connect();
  kernel_id = await startKernel(client);
}, 600_000);
afterAll(() => stack.stop());

const run = (code, args = {}) => client.call('execute_code', { kernel_id, code, ...args });
const pngSize = (base64) => [16, 20].map((at) => Buffer.from(base64, 'base64').readUInt32BE(at));
const logsOf = async (id) => (await job(client, 'logs', id)).logs;

/** Starts code in the background, and resolves to its job once it has begun. */
async function begin(code, on = client) {
  const { job_id } = await on.call('execute_code', {
    kernel_id,
    code: `print("begun", flush=True)\n${code}`,
    mode: 'async',
  });
  await expect.poll(() => logsOf(job_id), POLL).toContain('begun');
  return job_id;
}

test('tracebacks and warnings name a library file without the place where Python is installed', async () => {
  const code = [
    'import json, traitlets, warnings',
    'warnings.warn_explicit("old", UserWarning, traitlets.__file__, 1)',
    'print(json.__file__)',
    'json.loads("{")',
  ];
  const { outputs, traceback } = await run(code.join('\n'));
  expect(traceback.filter((line) => line.startsWith('File'))[0]).toMatch(/^File …\/json\/__init__\.py:\d+/);
  const streamed = (name) => outputs.find((output) => output.name === name).text;
  expect(streamed('stderr')).toMatch(/^…\/traitlets\/__init__\.py:1: UserWarning: old/);
  expect(streamed('stdout')).toMatch(/^\/.+\/json\/__init__\.py\n$/);
});

test('active_only lists the kernels that run', async () => {
  const { active_kernels } = await client.call('list_kernels', { active_only: true });
  expect(active_kernels).toContainEqual(expect.objectContaining({ kernel_id }));
});

describe.each([
  {
    name: 'python3',
    set: 'x = 6',
    show: 'print(globals().get("x", 0) * 7)',
    where: 'import os; print(os.getcwd())',
    hang: 'import time; print("begun", flush=True); time.sleep(600)',
    bad: '1/0',
  },
  {
    name: 'bash',
    set: 'x=6',
    show: 'echo $((x * 7))',
    where: 'pwd',
    hang: 'echo begun; sleep 600',
    bad: '(exit 3)',
  },
])('a $name kernel', ({ name, set, show, where, hang, bad }) => {
  test('serves every kernel and session tool', async () => {
    const path = `${name}/book.ipynb`;
    await createNotebook(client, path, [set, show], { kernel: name });
    const id = await startKernel(client, { kernel_name: name, working_dir: name });
    const call = (tool, args = {}) => client.call(tool, { kernel_id: id, ...args });
    expect(await evaluate(client, id, where)).toBe(`/workspace/${name}`);
    const { available_kernels, active_kernels } = await client.call('list_kernels');
    expect(available_kernels.map((spec) => spec.name)).toContain(name);
    expect(active_kernels.map((kernel) => kernel.kernel_id)).toEqual([kernel_id, id]);

    const session = await client.call('create_session', { path, kernel_id: id, name: 'mine' });
    expect(await client.call('create_session', { path })).toEqual(session);
    expect((await client.call('list_sessions')).sessions).toEqual([
      { session_id: session.session_id, path, name: 'mine', kernel_id: id },
    ]);
    await client.call('execute_cell', { path, cell_index: 0 });
    expect(await client.call('execute_cell', { path, cell_index: 1 })).toMatchObject({
      status: 'ok',
      kernel_id: id,
      saved: true,
    });
    expect((await client.call('read_notebook', { path })).cells.map(textOf)).toEqual(['', '42\n']);
    expect((await call('execute_cell', { code: bad })).status).toBe('error');

    const { job_id } = await call('execute_code', { code: hang, mode: 'async' });
    const queued = await call('execute_code', { code: show, mode: 'async' });
    expect(await call('kernel_status')).toMatchObject({
      exists: true,
      execution_state: 'busy',
      queued: 1,
      connections: 1,
    });
    expect((await call('get_kernel_info')).language_info.name).toBe(name.replace('3', ''));
    // What an interrupt does to a kernel that is still reading the request is up to chance.
    await expect.poll(() => logsOf(job_id), POLL).toContain('begun');
    await expect
      .poll(
        async () =>
          (await call('interrupt_kernel')) && (await job(client, 'status', job_id, { wait: 2 })).status,
        { ...POLL, interval: 500 },
      )
      .toBe('FAILED');
    expect(textOf((await job(client, 'status', queued.job_id, { wait: 30 })).result).trim()).toBe('42');

    expect((await call('restart_kernel')).kernel_id).toBe(id);
    expect(await evaluate(client, id, show)).toBe('0');
    const { session_id } = session;
    expect(await client.call('get_session_info', { session_id })).toMatchObject({
      path,
      execution_state: 'idle',
      restarts: 1,
    });
    await client.call('delete_session', { session_id });
    expect(await call('kernel_status')).toMatchObject({ exists: false, reason: 'its session was deleted' });
    expect((await client.fail('get_session_info', { session_id })).code).toBe('NOT_FOUND');
    expect((await client.call('read_notebook', { path })).cell_count).toBe(2);
  });
});

describe('outputs', () => {
  test('an exception is a result, with a plain traceback', async () => {
    const result = await run('print("before")\n{}["key"]');
    expect(result).toMatchObject({ status: 'error', error_name: 'KeyError', error_value: "'key'" });
    expect(result.outputs[0]).toEqual({ output_type: 'stream', name: 'stdout', text: 'before\n' });
    expect(result.traceback.join('\n')).toContain('{}["key"]');
    expect(JSON.stringify(result)).not.toContain('\\u001b');
  });

  test('replies are tidied, and the file keeps what the kernel sent', async () => {
    const source = `from IPython.display import Markdown, HTML, display
print("\\x1b[31m10%", end="", flush=True); print("\\r100%\\x1b[0m", flush=True)
display(Markdown("**bold**"), HTML('<img src="data:image/png;base64,' + "A" * 400 + '">'))
display({"application/json": {"one": 1.0, "huge": 2**70}}, raw=True)`;
    await createNotebook(client, 'tidy.ipynb', [source]);
    const { outputs } = await client.call('execute_cell', { path: 'tidy.ipynb', cell_index: 0, kernel_id });
    expect(outputs.slice(0, 3).map(({ text }) => text)).toEqual([
      '100%\n',
      '**bold**',
      '<img src="data:image/png;base64,…">',
    ]);
    const { content } = await client.call('read_data_file', { path: 'tidy.ipynb' });
    expect(JSON.parse(content).cells[0].outputs[0].text).toEqual(['\x1b[31m10%']);
    expect(content).toMatch(/"huge": 1180591620717411303424,\s+"one": 1\.0\n/);
  });

  test('help that is asked for with a question mark is shown', async () => {
    expect(textOf(await run('len?'))).toContain('Return the number of items');
  });

  test('clear_output honours wait', async () => {
    const clear = 'from IPython.display import clear_output\nprint("old")\nclear_output';
    expect(textOf(await run(`${clear}(wait=True)`))).toBe('old\n');
    expect(textOf(await run(`${clear}(wait=True)\nprint("new")`))).toBe('new\n');
    expect(textOf(await run(`${clear}()`))).toBe('');
  });

  test("a display update rewrites an earlier cell's output in the file", async () => {
    const path = 'display.ipynb';
    await createNotebook(client, path, [
      'handle = display("first", display_id=True)',
      'handle.update("second")',
    ]);
    for (const cell_index of [0, 1]) await client.call('execute_cell', { path, cell_index, kernel_id });
    expect((await client.call('read_notebook', { path })).cells.map(textOf)).toEqual(["'second'", '']);
  });

  test('four images are shown, and further ones are linked', async () => {
    const code = `import os, PIL.Image
for side in (1, 2, 3, 4, 5):
    display(PIL.Image.frombytes("RGB", (side, side), os.urandom(3 * side * side)))`;
    const { content, structuredContent } = await client.callRaw('execute_code', { kernel_id, code });
    expect(content.map(({ type }) => type)).toEqual([
      'text',
      'image',
      'image',
      'image',
      'image',
      'resource_link',
    ]);
    expect(structuredContent).toBeUndefined();
    expect(content[0].text).not.toMatch(/[A-Za-z0-9+/]{60}/);
    const fifth = await client.callRaw('read_output', { output_id: content[5].name });
    expect(pngSize(fifth.content[1].data)).toEqual([5, 5]);
  });

  test('large images are scaled to what clients take, and their originals are kept', async () => {
    const path = 'large-images.ipynb';
    await createNotebook(client, path, [
      `import os, PIL.Image
display(PIL.Image.new("RGB", (900, 9000), "teal"))
for side in (540, 550, 700): display(PIL.Image.frombytes("RGB", (side, side), os.urandom(3 * side * side)))`,
    ]);
    const run = await client.callRaw('execute_cell', { path, cell_index: 0, kernel_id });
    const { job_id, outputs, image_notes } = JSON.parse(run.content[0].text);
    for (const reply of [
      run,
      await client.callRaw('manage_async_job', { action: 'status', job_id }),
      await client.callRaw('execute_notebook', { path }),
    ]) {
      expect(JSON.stringify(reply).length).toBeLessThan(1_000_000);
      expect(reply.content.map(({ type }) => type)).toEqual(['text', 'image', 'image', 'image', 'image']);
      expect(pngSize(reply.content[1].data)).toEqual([200, 2000]);
    }
    expect(image_notes[0]).toMatchObject({
      output_id: outputs[0].output_id,
      note: expect.stringContaining('900x9000'),
    });
    const saved = (await (await fetch(`${stack.url}/api/files/${path}`)).json()).cells[0].outputs;
    for (const place of [0, 3]) {
      const reply = await client.callRaw('read_output', { output_id: outputs[place].output_id });
      expect(JSON.stringify(reply).length).toBeLessThan(1_000_000);
      expect(reply.content.map(({ type }) => type)).toEqual(['text', 'image', 'resource_link']);
      const { contents } = await client.sdk.readResource({ uri: reply.content[2].uri });
      expect(contents[0].blob).toBe(saved[place].data['image/png'].trim());
    }
    expect(pngSize(saved[0].data['image/png'])).toEqual([900, 9000]);
  });

  test('an image that is broken or enormous is linked, and costs the others nothing', async () => {
    const code = `import base64, io, PIL.Image
def png(*size):
    file = io.BytesIO(); PIL.Image.new("1", size).save(file, "PNG"); return file.getvalue()
for data in (png(3000, 10)[:40], png(11_000, 11_000), png(3000, 30)):
    display({"image/png": base64.b64encode(data).decode()}, raw=True)`;
    const { content } = await client.callRaw('execute_code', { kernel_id, code });
    expect(content.map(({ type }) => type)).toEqual(['text', 'resource_link', 'resource_link', 'image']);
    expect(JSON.parse(content[0].text).image_notes[0].note).toContain('Not shown');
  });

  test('an image between long texts survives the cut, under the type that it really has', async () => {
    const code = `import base64, io, PIL.Image
jpeg = io.BytesIO(); PIL.Image.new("RGB", (2, 2)).save(jpeg, "JPEG")
print("a" * 20_000)
for data in (jpeg.getvalue(), b"no image"): display({"image/png": base64.b64encode(data).decode()}, raw=True)
print("z" * 20_000)`;
    const { content } = await client.callRaw('execute_code', { kernel_id, code });
    expect(content.slice(1)).toMatchObject([{ type: 'image', mimeType: 'image/jpeg' }]);
    expect(JSON.stringify(JSON.parse(content[0].text).outputs).length).toBeLessThan(16_100);
  });

  test('no output is dropped, however fast it comes, and the rest can be paged', async () => {
    const result = await run('for n in range(4000): display({"text/plain": f"é{n}"}, raw=True)');
    expect(result).toMatchObject({ status: 'ok', truncated: true });
    expect([result.outputs[0].text, result.outputs.at(-1).text]).toEqual(['é0', 'é3999']);
    expect(JSON.stringify(result.outputs).length).toBeLessThan(16_000);
    let text = '';
    for (let offset = 0; offset !== undefined; ) {
      const page = await client.call('read_output', { output_id: result.output_id, offset, limit: 4999 });
      text += page.text;
      offset = page.next_offset;
    }
    expect(text).toBe(Array.from({ length: 4000 }, (_, n) => `é${n}\n`).join(''));
  });

  test("the kernel's queue of outputs has no limit at which it would drop them", async () => {
    const result = await run('print(get_ipython().kernel.iopub_thread.socket.sndhwm)');
    expect(textOf(result).trim()).toBe('0');
  });

  test('100 MB of output neither floods the reply nor passes as ok', async () => {
    const result = await run('print("head" + "x" * 100_000_000)');
    expect(result).toMatchObject({ status: 'error', error_name: 'OutputLimitExceeded', truncated: true });
    expect(textOf(result)).toMatch(/^headx+\n… \d+ characters left out …\nx+$/);
    expect(JSON.stringify(result).length).toBeLessThan(17_000);
    expect(await evaluate(client, kernel_id, '1 + 1')).toBe('2');
  });
});

describe('input()', () => {
  test('takes its answers from inputs', async () => {
    expect(textOf(await run('input("a") + input("b")', { inputs: ['x', 'y'] }))).toBe("'xy'");
  });

  test('fails at once without them', async () => {
    expect((await run('input()')).error_name).toBe('StdinNotImplementedError');
  });

  test('is interrupted when they run out, with the prompt quoted', async () => {
    const result = await run('input("Name? "); input("Age? ")', { inputs: ['Ann'] });
    expect(result).toMatchObject({ status: 'error', error_name: 'InputExhausted' });
    expect(result.error_value).toContain('"Age? "');
    expect(result.warnings).toBeUndefined();
  });
});

describe('long and failing runs', () => {
  test('a timeout interrupts, keeping the output so far and the variables', async () => {
    const result = await run('import time\nkept = 1\nprint("so far", flush=True)\ntime.sleep(600)', {
      timeout: 1.5,
    });
    expect(result.status).toBe('timeout');
    expect(textOf(result)).toContain('so far');
    expect(await evaluate(client, kernel_id, 'kept')).toBe('1');
    expect((await job(client, 'status', result.job_id)).status).toBe('TIMEOUT');
  });

  // This test and the next each wait five seconds for the server, on kernels of their own.
  test.concurrent('a kernel that ignores the interrupt is restarted, and the result says so', async ({
    expect,
  }) => {
    const id = await begin(
      'import signal, time\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\nprint("deaf", flush=True)\ntime.sleep(600)',
    );
    await expect.poll(() => logsOf(id), POLL).toContain('deaf');
    const { status, result } = await job(client, 'cancel', id);
    expect([status, result.status]).toEqual(['CANCELED', 'cancelled']);
    expect(result.warnings.join()).toContain('restarted');
    expect((await run('signal')).error_name).toBe('NameError');
  });

  test.concurrent('progress carries what was printed, and cancelling the call interrupts', async ({
    expect,
  }) => {
    const own = await startKernel(client);
    const controller = new AbortController();
    const messages = [];
    const onProgress = ({ message }) => messages.push(message) && controller.abort();
    const code = 'import time\nprint("working", flush=True)\ntime.sleep(600)';
    await expect(
      client.callRaw('execute_code', { kernel_id: own, code }, { signal: controller.signal, onProgress }),
    ).rejects.toThrow();
    expect(messages).toEqual(['working\n']);
    const ownJob = async () => (await job(client, 'list')).jobs.find((one) => one.kernel_id === own);
    await expect.poll(ownJob, POLL).toMatchObject({ status: 'CANCELED' });
    await client.call('stop_kernel', { kernel_id: own });
  });

  test('a job outlives its connection, and one that is cancelled in the queue never runs', async () => {
    const other = await stack.connect({ transport: 'sse' });
    const id = await begin(`${waitForFile('go')}\nprint("done")`, other);
    await other.close();
    const waiting = await run('never = 1', { mode: 'async' });
    expect((await job(client, 'status', waiting.job_id)).status).toBe('PENDING');
    expect((await job(client, 'cancel', waiting.job_id)).status).toBe('CANCELED');
    expect((await client.fail('manage_async_job', { action: 'cleanup', job_id: id })).code).toBe('CONFLICT');
    await touch(client, 'go');
    expect(await job(client, 'status', id, { wait: 30, log_tail: 1 })).toMatchObject({
      status: 'SUCCEEDED',
      logs: 'done\n',
    });
    expect((await run('never')).error_name).toBe('NameError');
    expect((await job(client, 'cleanup', id)).removed).toBe(1);
    expect((await client.fail('manage_async_job', { action: 'status', job_id: id })).code).toBe('NOT_FOUND');
  });

  test('a dead kernel ends the call, its code is not replayed, and it comes back empty', async () => {
    const result = await run('import os\nwith open("runs.txt", "a") as file: file.write("x")\nos._exit(1)');
    expect(result.status).toBe('kernel_died');
    expect(result.error_value).toContain('variables are lost');
    expect(await evaluate(client, kernel_id, 'print(open("runs.txt").read(), "os" in globals())')).toBe(
      'x False',
    );
  });

  test('the next run hears of a death between runs', async () => {
    const { restarts } = await client.call('kernel_status', { kernel_id });
    await run(
      'import os, threading, time\ndef die():\n  while not os.path.exists("die"): time.sleep(0.02)\n  os._exit(1)\nthreading.Thread(target=die).start()',
    );
    await touch(client, 'die');
    await expect
      .poll(async () => (await client.call('kernel_status', { kernel_id })).restarts, POLL)
      .toBe(restarts + 1);
    expect((await run('1')).warnings.join()).toContain('variables are lost');
  });

  test('edits made while a cell runs survive its save, and its notebook cannot be deleted', async () => {
    const path = 'busy.ipynb';
    const { cell_ids } = await createNotebook(client, path, [`${waitForFile('edited')}\nprint("mine")`]);
    const { job_id } = await client.call('execute_cell', {
      path,
      cell_id: cell_ids[0],
      kernel_id,
      mode: 'async',
    });
    await client.call('update_notebook', {
      path,
      operations: [{ op: 'insert', index: 0, source: 'inserted' }],
    });
    expect((await client.fail('delete_notebook', { path })).code).toBe('CONFLICT');
    await touch(client, 'edited');
    await job(client, 'status', job_id, { wait: 30 });
    expect((await client.call('read_notebook', { path })).cells.map(textOf)).toEqual(['', 'mine\n']);
    expect((await readJson(client, path)).cells[0].source).toEqual(['inserted']);
  });

  test('stopping a kernel ends its jobs, and later calls learn why', async () => {
    const id = await begin('import time; time.sleep(600)');
    await client.call('stop_kernel', { kernel_id });
    expect((await job(client, 'status', id)).status).toBe('CANCELED');
    expect(await client.fail('execute_code', { kernel_id, code: '1' })).toMatchObject({
      code: 'NOT_FOUND',
      message: expect.stringContaining('it was stopped'),
    });
  });
});

test('a start that is cancelled leaves no kernel behind', async () => {
  const active = async () => (await client.call('list_kernels')).active_kernels;
  const before = (await active()).length;
  // The kernel's start-up script holds it back until the call has been cancelled.
  const helper = await startKernel(client);
  const script = `import os, time\nwhile os.path.exists("hold"): time.sleep(0.02)`;
  await evaluate(
    client,
    helper,
    `open(get_ipython().profile_dir.startup_dir + "/hold.py", "w").write(${JSON.stringify(script)})`,
  );
  await client.call('stop_kernel', { kernel_id: helper });
  await touch(client, 'held/hold');
  const controller = new AbortController();
  const starting = client.callRaw('start_kernel', { working_dir: 'held' }, { signal: controller.signal });
  await expect.poll(active, POLL).toHaveLength(before + 1);
  controller.abort();
  await expect(starting).rejects.toThrow();
  await client.call('delete_data_file', { path: 'held/hold' });
  await expect.poll(active, POLL).toHaveLength(before);
});

test('an unknown kernel or folder is refused with the fix', async () => {
  const error = await client.fail('start_kernel', { kernel_name: 'cobol' });
  expect(error.code).toBe('UNKNOWN_KERNEL');
  expect(error.message).toMatch(/bash.*python3|python3.*bash/);
  expect((await client.fail('start_kernel', { working_dir: 'nowhere' })).code).toBe('NOT_FOUND');
});

test('nothing went wrong behind the scenes, and no code or output reached the log', () => {
  expect(stack.logs.filter(({ level, event }) => level === 'error' || event === 'service.output')).toEqual(
    [],
  );
  expect(JSON.stringify(stack.logs)).not.toMatch(/so far|time\.sleep/);
});
