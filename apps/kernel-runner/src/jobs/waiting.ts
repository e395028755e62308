import { type Settings, ToolError } from '@scratchwork/contracts';
import { plainText } from '@scratchwork/ipynb';
import { type CallContext, untilAborted } from '@scratchwork/service-kit';
import { cancelled } from '../kernels/stop.ts';
import type { Python } from '../python/python.ts';
import type { Job, Result } from './job.ts';
import type { ActiveJob, Jobs } from './jobs.ts';

const PROGRESS_MS = 5000;
const PROGRESS_CHARACTERS = 2000;
/** Safely inside the deadline that a gateway gives a call. */
const LONGEST_WAIT_MS = 100_000;
const SHORTEST_WAIT_MS = 1000;
/**
 * The wait for a kernel to start. It is independent of `--job-wait`, since a start takes seconds and has no job id to
 * return instead. It is within the 60 s that clients wait.
 */
const KERNEL_START_MS = 45_000;
const CHECK_MS = 1000;

async function settlesWithin(
  promise: Promise<unknown>,
  milliseconds: number,
  signal: AbortSignal,
): Promise<boolean> {
  const { promise: settled, resolve } = Promise.withResolvers<boolean>();
  const timer = setTimeout(resolve, milliseconds, false);
  promise.then(
    () => resolve(true),
    () => resolve(true),
  );
  try {
    return await untilAborted(settled, signal);
  } finally {
    clearTimeout(timer);
  }
}

/** Manages one call's waiting: how long it may wait, and what progress it reports to its client meanwhile. */
export class Waiting {
  readonly #context: CallContext;
  readonly #python: Python;
  readonly #patience: number;
  readonly #started = performance.now();
  #progress = 0;
  #lastStep = { message: '', at: 0 };

  constructor(context: CallContext, { settings, python }: { settings: Settings; python: Python }) {
    this.#context = context;
    this.#python = python;
    this.#patience = Math.min(settings.job_wait, LONGEST_WAIT_MS);
  }

  /** Waits for something that may first have to build Python, which goes on even if the caller gives up. */
  async forPython<Value>(task: Promise<Value>, patience = this.#patience): Promise<Value> {
    while (!(await settlesWithin(task, CHECK_MS, this.#context.signal))) {
      const { activity } = this.#python;
      if (activity) this.reportStep(activity);
      if (this.#elapsed < (activity ? patience : Math.max(patience, KERNEL_START_MS))) continue;
      throw new ToolError('UNAVAILABLE', activity ?? 'The kernel is still starting.', {
        hint: 'That goes on in the background, and no code has run. Try again in a minute.',
      });
    }
    return task;
  }

  /** An install goes on even if the caller gives up, and the same call then waits for it again. */
  async forInstall<Value>(task: Promise<Value>): Promise<Value> {
    while (!(await settlesWithin(task, CHECK_MS, this.#context.signal))) {
      this.reportStep(this.#python.activity ?? 'Installing packages.');
      if (this.#elapsed < Math.max(this.#patience, KERNEL_START_MS)) continue;
      throw new ToolError('UNAVAILABLE', 'The packages are still being installed.', {
        hint: 'That goes on in the background. Make the same call again to learn how it ends.',
      });
    }
    return task;
  }

  /**
   * Waits for the result of the caller's own run, or gives the result so far if that takes too long. If the caller
   * disconnects, the run is cancelled.
   */
  async forResult<Outcome extends Result>(
    jobs: Jobs,
    entry: ActiveJob<Outcome>,
    mode: 'sync' | 'async',
  ): Promise<Outcome> {
    try {
      this.#context.signal.throwIfAborted();
      if (mode === 'sync' && (await this.forEnd(entry))) return await entry.done;
    } catch (error) {
      if (this.#context.signal.aborted) entry.job.stop(cancelled('The caller cancelled the run.'));
      throw error;
    }
    await jobs.publish(entry);
    return entry.work.snapshot();
  }

  /** Tells whether the job ended in time. */
  async forEnd({ job, done }: ActiveJob, milliseconds = Number.POSITIVE_INFINITY): Promise<boolean> {
    let told = job.printed;
    const report = (): void => {
      const fresh = Math.min(job.printed - told, PROGRESS_CHARACTERS);
      told = job.printed;
      this.#report(fresh > 0 ? plainText(job.log.slice(-fresh)).toWellFormed() : undefined, job);
    };
    const ticker = setInterval(report, PROGRESS_MS);
    job.cellListeners.add(report);
    try {
      const left = Math.max(SHORTEST_WAIT_MS, this.#patience - this.#elapsed);
      return await settlesWithin(done, Math.min(milliseconds, left), this.#context.signal);
    } finally {
      clearInterval(ticker);
      job.cellListeners.delete(report);
    }
  }

  get #elapsed(): number {
    return performance.now() - this.#started;
  }

  /** Reports each step's message once. While the step lasts, empty reports keep the client from timing out. */
  reportStep(message: string): void {
    const isNew = message !== this.#lastStep.message;
    if (!isNew && this.#elapsed - this.#lastStep.at < PROGRESS_MS) return;
    this.#lastStep = { message, at: this.#elapsed };
    this.#report(isNew ? message : undefined);
  }

  /** Sends a progress report. MCP requires the number to rise each time, even when no cell has ended. */
  #report(message: string | undefined, job?: Job): void {
    this.#progress = Math.max(Math.round(this.#progress * 1000 + 1) / 1000, job?.summary.cells_done ?? 0);
    this.#context.progress({ progress: this.#progress, total: job?.summary.cell_count, message });
  }
}
