import type { PadResult } from '@scratchwork/contracts';
import type { Job, Work } from '../jobs/job.ts';
import type { Message } from '../jupyter/messages.ts';
import { stopOf } from '../kernels/stop.ts';
import { OutputBudget } from '../outputs/area.ts';
import { budgetBeside, type Shown, setAside, showError, showOutputs } from '../outputs/view.ts';
import type { Space } from '../space.ts';
import { CellRun, deadline, stopError } from './cell.ts';
import type { PadPlan } from './pad-plan.ts';
import { withinBudget } from './report.ts';
import { SavedCells } from './saved-cells.ts';

function statusOf({ outcome, error }: CellRun): PadResult['status'] {
  if (!outcome) return 'running';
  return outcome.stop?.status ?? (error ? 'error' : 'ok');
}

/** The work of `scratch_run`. It has the kernel to itself throughout, so two runs of a pad never interleave. */
export class PadRun implements Work<PadResult> {
  readonly #job: Job;
  readonly #space: Space;
  readonly #plan: PadPlan;
  readonly #runs: CellRun[] = [];

  constructor(job: Job, space: Space, plan: PadPlan) {
    this.#job = job;
    this.#space = space;
    this.#plan = plan;
  }

  async run(): Promise<PadResult> {
    await this.#plan.kernel.exclusive(this.#job, () => this.#execute());
    const last = this.#runs.at(-1);
    if (last && (last.error || this.#runs.length === this.#plan.cells.length))
      return this.#result(statusOf(last), last.error);
    // It was stopped while it waited for its turn, or between two cells.
    const stop = stopOf(this.#job);
    return this.#result(stop?.status ?? 'cancelled', stop && stopError(stop));
  }

  snapshot(): Promise<PadResult> {
    return this.#result('running', undefined);
  }

  async #execute(): Promise<void> {
    const job = this.#job;
    const { kernel, cells, timeout } = this.#plan;
    const budget = new OutputBudget(this.#space.settings.max_output_bytes, job);
    const update = (message: Message): void => {
      for (const { area } of this.#runs) area.update(message);
    };
    using cleanup = new DisposableStack();
    cleanup.use(deadline(job, 'The run', timeout));
    kernel.displayListeners.add(update);
    cleanup.defer(() => kernel.displayListeners.delete(update));
    job.summary.status = 'RUNNING';
    for (const { content } of cells) {
      if (job.signal.aborted) break;
      const run = new CellRun(job, budget);
      this.#runs.push(run);
      await run.run(kernel, content, { showsPages: true });
      job.summary.cells_done++;
      for (const listener of job.cellListeners) listener();
      if (run.error) break;
    }
    // A kernel that also serves a notebook may have updated that one's displays.
    await SavedCells.of(kernel, this.#space.notebooks).flush();
  }

  async #show(budget: number): Promise<Map<CellRun, Shown>> {
    const store = this.#space.outputs;
    const talkative = this.#runs.filter(({ area }) => area.outputs.length > 0);
    const inline = withinBudget(talkative, budget);
    const shown = new Map<CellRun, Shown>();
    for (const run of talkative) {
      const { outputs } = run.area;
      // Cells with images are treated specially, since an image that is left out could never be requested.
      const hasImage = outputs.some(({ data }) =>
        Object.keys(data ?? {}).some((type) => type.startsWith('image/')),
      );
      const showing = { budget: budget / inline.length, store };
      shown.set(
        run,
        await (hasImage || inline.includes(run) ? showOutputs(outputs, showing) : setAside(outputs, store)),
      );
    }
    return shown;
  }

  async #result(status: PadResult['status'], error: CellRun['error']): Promise<PadResult> {
    const { scratchId, kernel, cells } = this.#plan;
    const shownError = error ? showError(error) : {};
    // Read the statuses before the outputs, so that no cell is reported as finished with only part of its outputs.
    const statuses = this.#runs.map(statusOf);
    const shown = await this.#show(budgetBeside(shownError));
    const warnings = new Set([
      ...this.#plan.warnings,
      ...this.#runs.flatMap((run) => run.outcome?.warnings ?? []),
    ]);
    return {
      status,
      scratch_id: scratchId,
      job_id: this.#job.id,
      kernel_id: kernel.id,
      cells: cells.map(({ cell_id }, index) => {
        const run = this.#runs[index];
        return { cell_id, status: statuses[index] ?? 'pending', outputs: [], ...(run && shown.get(run)) };
      }),
      ...shownError,
      warnings: warnings.size > 0 ? [...warnings] : undefined,
      fingerprints: cells.map(({ fingerprint }) => fingerprint),
    };
  }
}
