import { timerDelay } from '@scratchwork/service-kit';

interface WorkerOptions {
  /** Does a bounded piece of work. Resolves to whether more may be waiting. */
  step: () => Promise<boolean>;
  /** How long work gathers before it starts. */
  delayMs: number;
  /** Runs for the first failure in a row. */
  onFailure: (error: unknown) => void;
}

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 10_000;

/** Runs steps one at a time in the background, sleeps when there is no work, and backs off while they fail. */
export class Worker {
  readonly #options: WorkerOptions;
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> | undefined;
  /** What was asked for since the running step began. */
  #wanted: 'nothing' | 'later' | 'now' = 'nothing';
  #failures = 0;
  #isClosed = false;

  constructor(options: WorkerOptions) {
    this.#options = options;
  }

  /** Whether it is waiting to try a failed step again. */
  get isBackingOff(): boolean {
    return this.#failures > 0 && !this.#running;
  }

  /** Whether it is at work, or about to be. A wait after a failure does not count. */
  get isBusy(): boolean {
    return !!this.#running || (!!this.#timer && this.#failures === 0);
  }

  schedule(): void {
    if (!this.#running) this.#startAfter(this.#options.delayMs);
    else if (this.#wanted === 'nothing') this.#wanted = 'later';
  }

  /** Starts at once, even while backing off. */
  hurry(): void {
    this.#wanted = 'now';
    if (this.#running || this.#isClosed) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#running = this.#run();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    await this.#running;
  }

  #startAfter(delayMs: number): void {
    if (!this.#isClosed) this.#timer ??= setTimeout(() => this.hurry(), timerDelay(delayMs)).unref();
  }

  async #run(): Promise<void> {
    const { step, delayMs, onFailure } = this.#options;
    try {
      while (this.#wanted === 'now' && !this.#isClosed) {
        this.#wanted = 'nothing';
        if (await step()) this.#wanted = 'now';
        this.#failures = 0;
      }
      if (this.#wanted === 'later') this.#startAfter(delayMs);
    } catch (error) {
      if (this.#failures === 0 && !this.#isClosed) onFailure(error);
      this.#startAfter(Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++));
    }
    this.#running = undefined;
  }
}
