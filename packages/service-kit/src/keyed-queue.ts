/** Runs tasks with the same key one after another, in the order given. Other keys do not wait. */
export class KeyedQueue {
  readonly #tails = new Map<string, Promise<unknown>>();

  /** The next task starts when this one settles, or sooner if this one calls `release`. */
  async run<Result>(key: string, task: (release: () => void) => Promise<Result> | Result): Promise<Result> {
    const previous = this.#tails.get(key);
    const { promise: turn, resolve } = Promise.withResolvers<void>();
    this.#tails.set(key, turn);
    const release = (): void => {
      if (this.#tails.get(key) === turn) this.#tails.delete(key);
      resolve();
    };
    try {
      if (previous) await previous;
      return await task(release);
    } finally {
      release();
    }
  }
}
