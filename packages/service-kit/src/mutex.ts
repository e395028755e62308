import { KeyedQueue } from './keyed-queue.ts';

/** Runs tasks one at a time, in the order given. */
export class Mutex {
  readonly #queue = new KeyedQueue();

  run<Result>(task: () => Promise<Result> | Result): Promise<Result> {
    return this.#queue.run('only', task);
  }

  /** Resolves once the tasks that were given so far have ended. */
  idle(): Promise<void> {
    return this.run(() => {});
  }
}
