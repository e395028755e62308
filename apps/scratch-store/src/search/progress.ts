/** Lets searches wait for indexing without polling. */
export class Progress {
  readonly #waiters = new Set<() => void>();

  notify(): void {
    for (const check of this.#waiters) check();
  }

  /** Resolves once `isDone` holds or the time has come. */
  async until(isDone: () => boolean, deadline: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if (isDone()) return;
    const { promise, resolve } = Promise.withResolvers<void>();
    const stop = (): void => resolve();
    const check = (): void => {
      if (isDone()) resolve();
    };
    const timer = setTimeout(stop, Math.max(0, deadline - Date.now()));
    signal.addEventListener('abort', stop);
    this.#waiters.add(check);
    await promise;
    this.#waiters.delete(check);
    signal.removeEventListener('abort', stop);
    clearTimeout(timer);
    signal.throwIfAborted();
  }
}
