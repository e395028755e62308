import { availableParallelism } from 'node:os';
import { ToolError } from '@scratchwork/contracts';
import { type CallContext, Turns, timerDelay, untilAborted } from '@scratchwork/service-kit';
import { Tinypool } from 'tinypool';
import { isLargeJob } from './job-size.ts';
import type { Answer, Jobs } from './worker.ts';

const MAX_PROCESSES = Math.min(Math.max(availableParallelism(), 3), 8);
/** Further processes, for the jobs that may take seconds. */
const MAX_LARGE_JOBS = Math.max(2, Math.floor(MAX_PROCESSES / 2));
/** Longer than a person takes between two requests, since a new process must load its fonts and libraries. */
const RETIRE_AFTER_MS = 900_000;
const HEAP_MEGABYTES = 1024;

/** A process dies when it passes its heap's limit or the memory guard's. Tinypool tells that only in words. */
function explained(error: unknown): unknown {
  if (!(error instanceof Error) || error.message !== 'Worker exited unexpectedly') return error;
  return new ToolError(
    'CAPACITY_LIMIT_REACHED',
    'Work on the diagram was stopped, most likely for lack of memory.',
    {
      hint: 'Remove very large images or shapes, or split it into smaller diagrams.',
    },
  );
}

/**
 * Runs jobs in child processes, which unlike threads can be stopped inside native code, and can crash alone.
 * One tenant never holds them all, and large jobs queue apart, so that small ones never wait behind them.
 */
export class WorkerPool {
  readonly #timeLimit: number;
  readonly #turns = new Turns(MAX_PROCESSES, MAX_PROCESSES - 1);
  readonly #largeTurns = new Turns(MAX_LARGE_JOBS, MAX_LARGE_JOBS - 1);
  readonly #pool = new Tinypool({
    filename: new URL('./worker.ts', import.meta.url).href,
    runtime: 'child_process',
    serialization: 'advanced',
    execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`],
    minThreads: 0,
    maxThreads: MAX_PROCESSES + MAX_LARGE_JOBS,
    idleTimeout: RETIRE_AFTER_MS,
  });

  constructor(timeLimit: number) {
    this.#timeLimit = timeLimit;
    // A process that dies fails its own job, and the pool replaces it.
    this.#pool.on('error', () => {});
  }

  async run<Name extends keyof Jobs>(
    { tenant, signal }: Pick<CallContext, 'tenant' | 'signal'>,
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    using _turn = await (isLargeJob(name, args) ? this.#largeTurns : this.#turns).take(tenant, signal);
    const overrun = new AbortController();
    const timer = setTimeout(() => overrun.abort(this.#tooSlow()), timerDelay(this.#timeLimit));
    const stop = AbortSignal.any([signal, overrun.signal]);
    try {
      const answer: Answer = await untilAborted(this.#pool.run({ name, args }, { signal: stop }), stop).catch(
        (error: unknown) => Promise.reject(stop.aborted ? stop.reason : explained(error)),
      );
      if ('error' in answer) throw new ToolError(answer.error.code, answer.error.message, answer.error);
      return answer.result as Awaited<ReturnType<Jobs[Name]>>;
    } finally {
      clearTimeout(timer);
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  #tooSlow(): ToolError {
    return new ToolError(
      'CAPACITY_LIMIT_REACHED',
      `The diagram took more than ${this.#timeLimit / 1000} s.`,
      {
        hint: 'Split it into smaller diagrams, or raise --render-timeout.',
      },
    );
  }
}
