interface Waiter {
  tenant: string;
  weight: number;
  start: () => void;
}

/**
 * A fair semaphore: limits the work running at once, overall and per tenant. The tenant with the least running goes
 * first.
 */
export class Turns {
  readonly #max: number;
  readonly #maxPerTenant: number;
  /** The weight of each tenant's running work. */
  readonly #held = new Map<string, number>();
  readonly #waiting = new Set<Waiter>();
  #total = 0;

  constructor(max: number, maxPerTenant: number) {
    this.#max = max;
    this.#maxPerTenant = Math.min(max, maxPerTenant);
  }

  /**
   * Resolves to a turn, which ends when it is disposed. Rejects if the signal aborts first. Work that weighs more
   * than a tenant's share takes the whole share.
   */
  take(tenant: string, signal: AbortSignal, weight = 1): Promise<Disposable> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const leave = (): void => {
        this.#waiting.delete(waiter);
        reject(signal.reason);
        this.#admit();
      };
      let isOver = false;
      const finish = (): void => {
        if (isOver) return;
        isOver = true;
        this.#count(tenant, -waiter.weight);
        this.#admit();
      };
      const start = (): void => {
        signal.removeEventListener('abort', leave);
        resolve({ [Symbol.dispose]: finish });
      };
      const waiter = { tenant, weight: Math.min(weight, this.#maxPerTenant), start };
      signal.addEventListener('abort', leave, { once: true });
      this.#waiting.add(waiter);
      this.#admit();
    });
  }

  #count(tenant: string, weight: number): void {
    const held = (this.#held.get(tenant) ?? 0) + weight;
    if (held > 0) this.#held.set(tenant, held);
    else this.#held.delete(tenant);
    this.#total += weight;
  }

  /** Only each tenant's oldest waiter is a candidate, so that light work cannot keep heavy work waiting for ever. */
  #next(): Waiter | undefined {
    const seen = new Set<string>();
    let [next, least] = [undefined as Waiter | undefined, Infinity];
    for (const waiter of this.#waiting) {
      if (seen.has(waiter.tenant)) continue;
      seen.add(waiter.tenant);
      const held = this.#held.get(waiter.tenant) ?? 0;
      if (held < least && held + waiter.weight <= this.#maxPerTenant) [next, least] = [waiter, held];
    }
    return next;
  }

  #admit(): void {
    while (this.#total < this.#max) {
      const next = this.#next();
      if (!next || this.#total + next.weight > this.#max) return;
      this.#waiting.delete(next);
      this.#count(next.tenant, next.weight);
      next.start();
    }
  }
}
