import type { CodeResult } from '@scratchwork/contracts';
import type { Job, Work } from '../jobs/job.ts';
import type { Message } from '../jupyter/messages.ts';
import type { Kernel } from '../kernels/kernel.ts';
import { stopOf } from '../kernels/stop.ts';
import { OutputBudget } from '../outputs/area.ts';
import { budgetBeside, showError, showOutputs } from '../outputs/view.ts';
import type { Space } from '../space.ts';
import { CellRun, deadline, stopError } from './cell.ts';
import { type CellAddress, SavedCells } from './saved-cells.ts';

export interface CodeRequest {
  kernel: Kernel;
  code: string;
  timeout: number;
  inputs?: readonly string[];
  /** The notebook cell that gets the outputs. */
  address?: CellAddress;
  warnings?: string[];
}

/** The work of `execute_code` and `execute_cell`. */
export class CodeRun implements Work<CodeResult> {
  readonly #job: Job;
  readonly #space: Space;
  readonly #request: CodeRequest;
  readonly #cell: CellRun;
  readonly #warnings: string[];

  constructor(job: Job, space: Space, request: CodeRequest) {
    this.#job = job;
    this.#space = space;
    this.#request = request;
    this.#cell = new CellRun(job, new OutputBudget(space.settings.max_output_bytes, job));
    this.#warnings = [...(request.warnings ?? [])];
    if (request.address) job.cellRuns.push({ ...request.address, run: this.#cell });
  }

  async run(): Promise<CodeResult> {
    const saving = await this.#request.kernel.exclusive(this.#job, () => this.#execute());
    const stop = this.#cell.outcome ? this.#cell.outcome.stop : stopOf(this.#job);
    const error = stop ? stopError(stop) : this.#cell.error;
    this.#job.summary.cells_done = this.#cell.outcome ? 1 : 0;
    return { ...(await this.#result(stop?.status ?? (error ? 'error' : 'ok'), error)), ...saving };
  }

  snapshot(): Promise<CodeResult> {
    return this.#result('running', undefined);
  }

  async #execute(): Promise<Pick<CodeResult, 'saved' | 'revision'> | undefined> {
    const { kernel, code, timeout, inputs, address } = this.#request;
    const update = (message: Message): void => void this.#cell.area.update(message);
    this.#job.summary.status = 'RUNNING';
    kernel.displayListeners.add(update);
    try {
      using _limit = deadline(this.#job, 'The code', timeout);
      this.#warnings.push(...(await this.#cell.run(kernel, code, { inputs, showsPages: true })).warnings);
    } finally {
      kernel.displayListeners.delete(update);
    }
    const savedCells = SavedCells.of(kernel, this.#space.notebooks);
    await savedCells.flush();
    if (!address) return undefined;
    const { revision, problem } = await savedCells.save(address, this.#cell);
    if (problem) this.#warnings.push(`The outputs were not saved. ${problem}`);
    return { saved: !problem, revision };
  }

  async #result(status: CodeResult['status'], error: CellRun['error']): Promise<CodeResult> {
    const shownError = error ? showError(error) : {};
    return {
      status,
      job_id: this.#job.id,
      kernel_id: this.#request.kernel.id,
      execution_count: this.#cell.count,
      ...(await showOutputs(this.#cell.area.outputs, {
        budget: budgetBeside(shownError),
        store: this.#space.outputs,
      })),
      ...shownError,
      warnings: this.#warnings.length > 0 ? this.#warnings : undefined,
    };
  }
}
