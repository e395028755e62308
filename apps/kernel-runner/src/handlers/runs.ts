import {
  type Author,
  badArgument,
  executeCell,
  executeCode,
  executeNotebook,
  type InputOf,
  type OutputOf,
} from '@scratchwork/contracts';
import { type Cell, locateCell, textOf } from '@scratchwork/ipynb';
import type { Handler } from '@scratchwork/service-kit';
import { notebookPath } from '../files/paths.ts';
import { Job } from '../jobs/job.ts';
import type { Waiting } from '../jobs/waiting.ts';
import { type CodeRequest, CodeRun } from '../runs/code.ts';
import { NotebookRun } from '../runs/notebook.ts';
import { planRun } from '../runs/plan.ts';
import type { Space } from '../space.ts';
import { openSession } from './kernels.ts';
import { present } from './present.ts';
import type { Implement } from './scope.ts';

type CodeReply = OutputOf<typeof executeCode>;

async function submit(
  space: Space,
  request: CodeRequest,
  mode: 'sync' | 'async',
  waiting: Waiting,
): Promise<CodeReply> {
  const { kernel, address } = request;
  kernel.checkRoom();
  const job = new Job(
    { kind: 'code', kernel_id: kernel.id, path: address?.path, cell_count: 1 },
    address ? [address.path] : [],
  );
  const result = await waiting.forResult(
    space.jobs,
    space.jobs.start(job, new CodeRun(job, space, request)),
    mode,
  );
  return present(space, result);
}

async function runCode(
  { kernel_id, mode, ...request }: InputOf<typeof executeCode>,
  space: Space,
  waiting: Waiting,
): Promise<CodeReply> {
  return submit(space, { ...request, kernel: await space.runtime.kernel(kernel_id) }, mode, waiting);
}

async function runCell(
  input: InputOf<typeof executeCell>,
  space: Space,
  waiting: Waiting,
  author: Author,
): Promise<CodeReply> {
  const { code, kernel_id, cell_id, cell_index, timeout, inputs, mode } = input;
  if (code !== undefined) {
    if ((input.path ?? cell_id ?? cell_index) !== undefined)
      throw badArgument(['code'], 'give either code, or path and a cell.');
    if (kernel_id === undefined) throw badArgument(['kernel_id'], 'required with code, but missing.');
    return runCode({ kernel_id, code, timeout, inputs, mode }, space, waiting);
  }
  if (input.path === undefined) throw badArgument(['path'], 'give path and a cell, or kernel_id and code.');
  const path = notebookPath(input.path);
  const { notebook } = await space.notebooks.read(path);
  const index = locateCell(notebook, { cell_id, index: cell_index }, [], 'cell_index');
  const cell = notebook.cells[index] as Cell;
  if (cell.cell_type !== 'code')
    throw badArgument([cell_id === undefined ? 'cell_index' : 'cell_id'], 'this is not a code cell.');
  const { session, warnings } =
    kernel_id === undefined
      ? await openSession(space, { path }, waiting)
      : { session: { kernel_id }, warnings: [] };
  const kernel = await space.runtime.kernel(session.kernel_id);
  return submit(
    space,
    { kernel, code: textOf(cell.source), timeout, inputs, address: { path, index, cell, author }, warnings },
    mode,
    waiting,
  );
}

export function runHandlers(implement: Implement): Handler[] {
  return [
    implement(executeCode, runCode),

    implement(executeCell, runCell),

    implement(executeNotebook, async (options, space, waiting, author) => {
      const entry = await planRun(space, options, waiting, author, (plan) => {
        const { inputPath, outputPath, notebook } = plan;
        const job = new Job({ kind: 'notebook', path: outputPath, cell_count: notebook.cells.length }, [
          inputPath,
          outputPath,
        ]);
        return space.jobs.start(job, new NotebookRun(job, space, plan));
      });
      const result = await waiting.forResult(space.jobs, entry, options.mode);
      return present(space, options.mode === 'async' ? { ...result, status: 'submitted' as const } : result);
    }),
  ];
}
