import { untilAborted } from '@scratchwork/service-kit';
import { Runner, type RunnerOptions } from './runner.ts';

const SPARE_IDLE_MS = 30_000;

/** Hands batches to runners in arrival order. All but the first runner stop when idle, to free their memory. */
export class RunnerPool {
  readonly size: number;
  readonly #runners: Runner[];
  readonly #idle: Set<Runner>;
  readonly #waiting = new Set<(runner: Runner) => void>();
  readonly #retirements = new Map<Runner, NodeJS.Timeout>();
  #isClosed = false;

  constructor(size: number, options: RunnerOptions) {
    this.size = size;
    this.#runners = Array.from({ length: size }, () => new Runner(options));
    this.#idle = new Set(this.#runners);
  }

  /** A batch whose signal aborts while it waits is never run. */
  run(rows: number[][], signal?: AbortSignal): Promise<Float32Array[]> {
    const result = new Promise<Float32Array[]>((resolve) => {
      this.#waiting.add((runner) => resolve(this.#runOn(runner, rows, signal)));
    });
    this.#dispatch();
    return untilAborted(result, signal);
  }

  close(): void {
    this.#isClosed = true;
    for (const runner of this.#runners) runner.stop();
  }

  #dispatch(): void {
    for (const start of this.#waiting) {
      const runner = this.#runners.find((candidate) => this.#idle.has(candidate));
      if (!runner) return;
      this.#waiting.delete(start);
      this.#idle.delete(runner);
      start(runner);
    }
  }

  async #runOn(runner: Runner, rows: number[][], signal: AbortSignal | undefined): Promise<Float32Array[]> {
    const attempt = async (): Promise<Float32Array[]> => {
      signal?.throwIfAborted();
      if (this.#isClosed) throw new Error('The model was closed.');
      return runner.run(rows);
    };
    clearTimeout(this.#retirements.get(runner));
    try {
      // A runner that was killed starts again, so the caller need not know.
      return await attempt().catch(attempt);
    } finally {
      if (runner !== this.#runners[0]) {
        this.#retirements.set(runner, setTimeout(() => runner.stop(), SPARE_IDLE_MS).unref());
      }
      this.#idle.add(runner);
      this.#dispatch();
    }
  }
}
