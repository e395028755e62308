interface Waiter {
  tenant: string;
  start: () => void;
}

/** Bounds the work running at once, in all and for each tenant. The tenant with the least goes first. */
export class Turns {
  readonly #max: number;
  readonly #maxPerTenant: number;
  readonly #running = new Set<Waiter>();
  readonly #waiting = new Set<Waiter>();

  constructor(max: number, maxPerTenant: number) {
    this.#max = max;
    this.#maxPerTenant = maxPerTenant;
  }

  /** Resolves to a turn, which ends when it is disposed. Rejects if the signal aborts first. */
  take(tenant: string, signal: AbortSignal): Promise<Disposable> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const leave = (): void => {
        this.#waiting.delete(waiter);
        reject(signal.reason);
      };
      const finish = (): void => {
        this.#running.delete(waiter);
        this.#admit();
      };
      const start = (): void => {
        signal.removeEventListener('abort', leave);
        resolve({ [Symbol.dispose]: finish });
      };
      const waiter = { tenant, start };
      signal.addEventListener('abort', leave, { once: true });
      this.#waiting.add(waiter);
      this.#admit();
    });
  }

  #admit(): void {
    if (this.#running.size >= this.#max) return;
    const held = Map.groupBy(this.#running, ({ tenant }) => tenant);
    let next: Waiter | undefined;
    let fewest = this.#maxPerTenant;
    for (const waiter of this.#waiting) {
      const count = held.get(waiter.tenant)?.length ?? 0;
      if (count < fewest) [next, fewest] = [waiter, count];
    }
    if (!next) return;
    this.#waiting.delete(next);
    this.#running.add(next);
    next.start();
  }
}
