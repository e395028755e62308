import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CodeResult, NotebookResult } from '@scratchwork/contracts';
import { runCommand } from '@scratchwork/testing';
import { bareClient, type Call } from '../harness/clients.ts';
import { SEARCH_OFF, startProduct } from '../harness/pads.ts';
import type { Run, Suite } from '../harness/suite.ts';
import { judged, type Row, shown } from '../harness/table.ts';
import { bothMedians, interleave, median, time } from '../harness/timing.ts';
import {
  DATALAYER_VERSION,
  installPapermill,
  PAPERMILL_VERSION,
  startDatalayer,
  startDirectClient,
} from '../peers/jupyter.ts';

/** For the used kernel to go and the next spare to start, so that neither side is timed beside that. */
const SETTLE_MS = 3000;

/** Has `doctor` build the environment if need be, and resolves to its interpreter. */
async function preparePython(run: Run): Promise<string> {
  const { stdout } = await runCommand(['doctor', '--storage-dir', await run.folder(), ...SEARCH_OFF]);
  const python = /^ok +python .*Jupyter Server, (.+)$/m.exec(stdout)?.[1];
  if (!python || !stdout.includes('bubblewrap works'))
    throw new Error(`Kernels cannot run in a sandbox:\n${stdout}`);
  return python;
}

async function addOneAndOne(call: Call, kernel_id: string): Promise<void> {
  const reply = await call('execute_code', { kernel_id, code: '1+1' });
  if ((JSON.parse(reply) as CodeResult).outputs.at(-1)?.text !== '2')
    throw new Error(`execute_code answered ${reply}`);
}

async function* measureCode(run: Run, python: string): AsyncIterable<Row> {
  const { stack, call: viaSdk } = await startProduct(run);
  const viaHttp = await bareClient(run, stack);
  const { kernel_id } = JSON.parse(await viaHttp('start_kernel', {})) as { kernel_id: string };
  const timeDirect = await startDirectClient(run, python);
  const callDatalayer = await startDatalayer(run);
  const { direct, http } = await interleave(run.scaled(2000, 100), {
    direct: timeDirect,
    http: () => time(() => addOneAndOne(viaHttp, kernel_id)),
  });
  yield judged(
    'execute_code of 1+1 over jupyter_client directly, p50',
    median(http) / median(direct),
    ['≤', 1.5, '×'],
    bothMedians(http, direct),
  );
  const { sdk, peer } = await interleave(run.scaled(20, 5), {
    sdk: () => time(() => addOneAndOne(viaSdk, kernel_id)),
    peer: () => time(callDatalayer),
  });
  yield judged(
    `execute_code of 1+1, times faster than jupyter-mcp-server ${DATALAYER_VERSION}, both with the SDK client`,
    median(peer) / median(sdk),
    ['>', 1, '×'],
    bothMedians(sdk, peer),
  );
}

async function createNotebook(call: Call, count: number): Promise<string> {
  const path = `${count}.ipynb`;
  await call('create_notebook', {
    path,
    cells: Array.from({ length: count }, (_, n) => ({ source: `x = ${n}\nprint(x + 1)` })),
  });
  return path;
}

async function runNotebook(call: Call, input_path: string): Promise<void> {
  const reply = await call('execute_notebook', { input_path, output_path: 'out.ipynb' });
  if ((JSON.parse(reply) as NotebookResult).status !== 'success')
    throw new Error(`execute_notebook answered ${reply}`);
}

async function* measureNotebook(run: Run, count: number, target: number): AsyncIterable<Row> {
  const papermill = await installPapermill(run);
  const { call } = await startProduct(run);
  const path = await createNotebook(call, count);
  const folder = await run.folder();
  const { content } = JSON.parse(await call('read_data_file', { path, limit: 1_000_000 })) as {
    content: string;
  };
  await writeFile(join(folder, path), content);
  const cold = await time(() => runNotebook(call, path));
  const settled = async (work: () => Promise<unknown>): Promise<number> =>
    sleep(SETTLE_MS).then(() => time(work));
  const { ours, theirs } = await interleave(run.scaled(5, 2), {
    ours: () => settled(() => runNotebook(call, path)),
    theirs: () => settled(() => papermill(join(folder, path), join(folder, 'out.ipynb'))),
  });
  const measure = `A notebook of ${count} cells, times faster than the Papermill ${PAPERMILL_VERSION} command`;
  yield judged(
    `${measure}, with a spare kernel`,
    median(theirs) / median(ours),
    ['≥', target, '×'],
    bothMedians(ours, theirs),
  );
  yield {
    measure: `${measure}, starting server and kernel`,
    figure: `${shown(median(theirs) / cold, '×')} (${bothMedians([cold], theirs)})`,
  };
}

export const notebooks: Suite = {
  name: 'notebooks',
  about: "Code and notebooks in a sandbox, beside jupyter_client, Datalayer's server and Papermill.",
  async *measure(run) {
    yield* measureCode(run, await preparePython(run));
    yield* measureNotebook(run, 20, 8);
    yield* measureNotebook(run, 200, 5);
  },
};
