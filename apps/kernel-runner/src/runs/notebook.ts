import { type NotebookResult, ToolError } from '@scratchwork/contracts';
import {
  type Cell,
  type Fields,
  fieldsOf,
  findFailure,
  markFailure,
  type Notebook,
  textOf,
  withMetadata,
  withRunMetadata,
} from '@scratchwork/ipynb';
import { untilAborted } from '@scratchwork/service-kit';
import type { Job, Work } from '../jobs/job.ts';
import type { Message } from '../jupyter/messages.ts';
import type { Kernel } from '../kernels/kernel.ts';
import { type Stop, stopOf } from '../kernels/stop.ts';
import { OutputBudget } from '../outputs/area.ts';
import { budgetBeside, showError } from '../outputs/view.ts';
import { Widgets } from '../outputs/widgets.ts';
import type { Space } from '../space.ts';
import { CellRun, deadline, stopError } from './cell.ts';
import { OutputNotebook } from './output-notebook.ts';
import type { Plan } from './plan.ts';
import { buildReport, type Place } from './report.ts';
import { isRunnable, Step } from './step.ts';

const AUTOSAVE_MS = 30_000;

/** Why a run failed. A run that is stopped between cells has no cell. */
interface RunFailure {
  cell?: Cell;
  error: Fields;
}

/** The work of `execute_notebook`, once its output file exists. */
export class NotebookRun implements Work<NotebookResult> {
  readonly #job: Job;
  readonly #space: Space;
  readonly #plan: Plan;
  readonly #file: OutputNotebook;
  readonly #budget: OutputBudget;
  readonly #widgets: Widgets;
  readonly #steps: Step[] = [];
  readonly #warnings: string[];
  #languageInfo: Fields = {};

  constructor(job: Job, space: Space, plan: Plan) {
    this.#job = job;
    this.#space = space;
    this.#plan = plan;
    this.#file = new OutputNotebook(space.notebooks, plan.outputPath, plan.notebook, plan.author);
    this.#budget = new OutputBudget(space.settings.max_output_bytes, job);
    this.#widgets = new Widgets(this.#budget);
    this.#warnings = [...plan.warnings];
  }

  async run(): Promise<NotebookResult> {
    const { target } = this.#plan;
    if (!target) return this.#result('success', this.#plan.notebook);
    if ('kernel' in target) return this.#runOn(target.kernel);
    const taking = target.pool.takeFresh(target.name, target.folder, this.#job);
    try {
      return await this.#runOn(await untilAborted(taking, this.#job.signal));
    } catch (error) {
      if (this.#steps.length > 0) throw error;
      const result = await this.#conclude({ cause: error });
      if (error !== stopOf(this.#job)) throw error;
      return result;
    } finally {
      taking.then(
        (kernel) => target.pool.retire(kernel),
        () => {},
      );
    }
  }

  snapshot(): Promise<NotebookResult> {
    return this.#result('running', this.#plan.notebook);
  }

  async #runOn(kernel: Kernel): Promise<NotebookResult> {
    this.#job.summary.kernel_id = kernel.id;
    const update = (message: Message): void => {
      for (const step of this.#steps)
        if (step.run?.area.update(message)) this.#file.update(step.cell, step.applyTo);
    };
    await kernel.exclusive(this.#job, async () => {
      using cleanup = new DisposableStack();
      cleanup.use(deadline(this.#job, 'The notebook', this.#plan.options.timeout));
      kernel.displayListeners.add(update);
      cleanup.defer(() => kernel.displayListeners.delete(update));
      this.#job.summary.status = 'RUNNING';
      this.#languageInfo = fieldsOf((await kernel.info()).language_info);
      for (const cell of this.#plan.notebook.cells) {
        if (this.#job.signal.aborted || (await this.#visit(cell, kernel)).status === 'failed') break;
      }
    });
    return this.#conclude();
  }

  async #visit(cell: Cell, kernel: Kernel): Promise<Step> {
    const step = new Step(cell, isRunnable(cell) ? new CellRun(this.#job, this.#budget) : undefined);
    const save = (): void => this.#file.update(cell, step.applyTo);
    this.#steps.push(step);
    if (step.run) {
      this.#job.cellRuns.push({ cell, index: this.#steps.length - 1, run: step.run });
      save();
      using _autosave = setInterval(save, AUTOSAVE_MS);
      using _limit = deadline(this.#job, 'The cell', this.#plan.options.cell_timeout);
      this.#warnings.push(
        ...(await step.run.run(kernel, textOf(cell.source), { widgets: this.#widgets })).warnings,
      );
    }
    step.end();
    save();
    this.#job.summary.cells_done++;
    for (const listener of this.#job.cellListeners) listener();
    return step;
  }

  /** A stop that comes after the last cell has ended is too late to count. */
  get #stop(): Stop | undefined {
    const last = this.#steps.at(-1);
    const hasEnded = last?.status === 'failed' || this.#steps.length === this.#plan.notebook.cells.length;
    return hasEnded ? last?.run?.outcome?.stop : stopOf(this.#job);
  }

  #failure(): RunFailure | undefined {
    const cells = this.#steps.map((step) => step.applyTo(step.cell));
    const stop = this.#stop;
    if (stop)
      return {
        cell: this.#steps.at(-1)?.status === 'failed' ? cells.at(-1) : undefined,
        error: stopError(stop),
      };
    const failure = findFailure(cells, this.#plan.options.allow_tagged_errors ?? false);
    return failure && { cell: failure.cell, error: failure.error ?? this.#steps.at(-1)?.run?.error ?? {} };
  }

  /** `noKernel` holds the error if the run could not get a kernel. */
  async #conclude(noKernel?: { cause: unknown }): Promise<NotebookResult> {
    const { span } = this.#plan;
    const failure = this.#failure();
    const stop = this.#stop;
    const hasFailed = noKernel !== undefined || stop !== undefined || this.#steps.at(-1)?.status === 'failed';
    const refusal = noKernel && ToolError.from(noKernel.cause);
    const stopped = stop
      ? { name: stop.name, message: stop.message }
      : refusal && { name: refusal.code, message: refusal.message };
    span.end();
    const { notebook, problem } = await this.#file.finish((latest) => {
      const widgets = this.#widgets.toMetadata();
      const described = withMetadata(
        withRunMetadata(latest, { ...span.times, exception: hasFailed || null, ...(stopped && { stopped }) }),
        {
          ...(typeof this.#languageInfo.name === 'string' && { language_info: this.#languageInfo }),
          ...(widgets && { widgets }),
        },
      );
      return failure?.cell ? markFailure(described, failure.cell, stop?.message) : described;
    });
    const unsaved = problem && {
      error: { ename: problem.code, evalue: `The results were not saved. ${problem.message}` },
    };
    if (failure && unsaved) this.#warnings.push(unsaved.error.evalue);
    const sources = new Map(notebook.cells.map(({ id, source }) => [id, textOf(source)]));
    const edited = this.#steps.filter(({ run, cell }) => run && sources.get(cell.id) !== textOf(cell.source));
    if (edited.length > 0)
      this.#warnings.push(
        `The file lacks the outputs of cells that were edited or deleted meanwhile (${edited.length}).`,
      );
    const status = stop?.status === 'timeout' || stop?.status === 'cancelled' ? stop.status : 'error';
    return this.#result(failure || unsaved ? status : 'success', notebook, failure ?? unsaved);
  }

  async #result(
    status: NotebookResult['status'],
    notebook: Notebook,
    failure?: RunFailure,
  ): Promise<NotebookResult> {
    const { options, outputPath, parameterNames, kernelName, span, inputIndexes } = this.#plan;
    const executed = this.#steps.filter(({ run, status }) => run && status !== 'running');
    const failed = executed.filter(
      ({ run, status }) => status === 'failed' || (run?.error && !options.allow_tagged_errors),
    );
    const outputIndexes = new Map(notebook.cells.map(({ id }, index) => [id, index]));
    const placeOf = ({ id }: Cell): Place => ({
      index: (inputIndexes ?? outputIndexes).get(id),
      output_index: outputIndexes.get(id),
    });
    const place = failure?.cell && placeOf(failure.cell);
    const error = failure && {
      cell_index: place?.index,
      output_index: place?.output_index,
      cell_id: failure.cell?.id,
      ...showError(failure.error),
    };
    const reporting = {
      mode: options.report_mode,
      budget: budgetBeside(error ?? {}),
      placeOf,
      store: this.#space.outputs,
    };
    const { report, leftOut } = await buildReport(this.#steps, reporting);
    return {
      status,
      job_id: this.#job.id,
      output_path: outputPath,
      execution_time: span.seconds,
      cells_executed: executed.length,
      cells_succeeded: executed.length - failed.length,
      cells_failed: failed.length,
      parameters_injected: parameterNames,
      kernel_name: kernelName,
      warnings: [
        ...new Set(this.#warnings),
        ...(leftOut > 0 ? [`The report leaves out ${leftOut} cells; read_notebook shows them.`] : []),
      ],
      report,
      error,
    };
  }
}
