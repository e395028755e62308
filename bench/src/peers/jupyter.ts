import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { execute } from '../harness/processes.ts';
import type { Run } from '../harness/suite.ts';
import { installFromPypi } from './install.ts';
import { connectPeer, type Peer } from './note-server.ts';

export const DATALAYER_VERSION = '2.2.4';
export const PAPERMILL_VERSION = '2.7.0';

/** Times one `1+1` for each line that it reads. */
const DIRECT_CLIENT = `
import sys, time
from jupyter_client.manager import start_new_kernel
manager, client = start_new_kernel()
for _ in sys.stdin:
    messages = []
    started = time.perf_counter()
    client.execute_interactive("1+1", output_hook=messages.append, allow_stdin=False)
    elapsed = time.perf_counter() - started
    assert any(message["content"].get("data") == {"text/plain": "2"} for message in messages)
    print(elapsed * 1000, flush=True)
manager.shutdown_kernel(now=True)
`;

function endWithRun(run: Run, child: ChildProcess, end: () => void): void {
  const exited = once(child, 'exit');
  run.defer(async () => {
    end();
    await exited;
  });
}

async function isolatedEnvironment(
  run: Run,
  bin: string,
): Promise<Record<'HOME' | 'JUPYTER_RUNTIME_DIR' | 'PATH', string>> {
  const home = await run.folder();
  return { HOME: home, JUPYTER_RUNTIME_DIR: home, PATH: `${bin}:${process.env.PATH}` };
}

/** jupyter_client on a kernel of its own. The function resolves to the milliseconds that Python measured. */
export async function startDirectClient(run: Run, python: string): Promise<() => Promise<number>> {
  const env = await isolatedEnvironment(run, join(python, '..'));
  const child = spawn(python, ['-c', DIRECT_CLIENT], { env, stdio: ['pipe', 'pipe', 'ignore'] });
  endWithRun(run, child, () => child.stdin.end());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return async () => {
    child.stdin.write('\n');
    const { done, value } = await lines.next();
    if (done) throw new Error('jupyter_client failed.');
    return Number(value);
  };
}

async function startJupyterServer(run: Run, bin: string, env: Record<string, string>): Promise<string> {
  const flags = ['--port=0', '--ip=127.0.0.1', '--allow-root'];
  const child = spawn(join(bin, 'jupyter-server'), flags, { cwd: env.HOME, env, stdio: 'ignore' });
  endWithRun(run, child, () => child.kill());
  const folder = env.JUPYTER_RUNTIME_DIR ?? '';
  while (child.exitCode === null) {
    const record = (await readdir(folder)).find((name) => /^jpserver-\d+\.json$/.test(name));
    await sleep(500);
    if (record)
      return (JSON.parse(await readFile(join(folder, record), 'utf8')) as { url: string }).url.replace(
        /\/$/,
        '',
      );
  }
  throw new Error('Jupyter Server did not start.');
}

/** Datalayer's server beside a Jupyter Server, which serves the files in `folder`. */
export async function connectDatalayer(run: Run): Promise<Peer & { folder: string }> {
  // It imports httpx without depending on it.
  const bin = await installFromPypi(run, 'jupyter-mcp-server', DATALAYER_VERSION, '3.10', ['httpx']);
  const env = { ...(await isolatedEnvironment(run, bin)), JUPYTER_TOKEN: randomUUID() };
  const url = await startJupyterServer(run, bin, env);
  const peer = await connectPeer(run, join(bin, 'jupyter-mcp-server'), [], { ...env, JUPYTER_URL: url });
  return { ...peer, folder: env.HOME };
}

/** With a notebook in use, which is its quickest way to a kernel. */
export async function startDatalayer(run: Run): Promise<() => Promise<void>> {
  const { call } = await connectDatalayer(run);
  await call('use_notebook', {
    notebook_name: 'bench',
    notebook_path: 'bench.ipynb',
    mode: 'create',
    kernel_id: 'NEW',
  });
  return async () => {
    const reply = await call('execute_code', { code: '1+1' });
    if (reply.trim() !== '2') throw new Error(`jupyter-mcp-server answered: ${reply}`);
  };
}

/** The Papermill command, with the kernel release that the product pins. */
export async function installPapermill(
  run: Run,
): Promise<(input: string, output: string) => Promise<unknown>> {
  const bin = await installFromPypi(run, 'papermill', PAPERMILL_VERSION, '3.11', ['ipykernel==7.4.0']);
  const env = await isolatedEnvironment(run, bin);
  return (input, output) => execute(join(bin, 'papermill'), [input, output, '--no-progress-bar'], { env });
}
