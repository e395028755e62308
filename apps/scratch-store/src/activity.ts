/** Lets a clean-up wait for the work that began before it, without holding up work that begins later. */
export class Activity {
  readonly #running = new Set<Promise<unknown>>();

  async track<Result>(work: () => Promise<Result>): Promise<Result> {
    const running = work();
    this.#running.add(running);
    try {
      return await running;
    } finally {
      this.#running.delete(running);
    }
  }

  async drain(): Promise<void> {
    await Promise.allSettled(this.#running);
  }
}
