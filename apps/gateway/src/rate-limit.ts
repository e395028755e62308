import type { Peers } from './peers.ts';

export interface Allowance {
  limit: number;
  windowMs: number;
}

const SWEEP_MS = 60_000;

/** Counts each key's calls in a window that starts with the first of them. */
export class RateLimiter {
  readonly #windows = new Map<string, { endsAt: number; calls: number }>();
  readonly #peers: Peers | undefined;
  #sweepAt = 0;

  /** With peers the count is shared, and while Redis is down each gateway counts for itself. */
  constructor(peers: Peers | undefined) {
    this.#peers = peers;
  }

  /** Counts the calls and resolves to 0, or counts nothing and resolves to the seconds to wait. */
  async take(key: string, allowance: Allowance, calls = 1): Promise<number> {
    const alone = (): number => this.#takeAlone(key, allowance, calls);
    return this.#peers
      ? this.#peers.take(key, allowance.limit, allowance.windowMs, calls).catch(alone)
      : alone();
  }

  #takeAlone(key: string, { limit, windowMs }: Allowance, calls: number): number {
    const now = performance.now();
    this.#sweep(now);
    let window = this.#windows.get(key);
    if (!window || window.endsAt <= now) {
      window = { endsAt: now + windowMs, calls: 0 };
      this.#windows.set(key, window);
    }
    if (window.calls + calls > limit) return Math.ceil((window.endsAt - now) / 1000);
    window.calls += calls;
    return 0;
  }

  #sweep(now: number): void {
    if (now < this.#sweepAt) return;
    this.#sweepAt = now + SWEEP_MS;
    for (const [key, { endsAt }] of this.#windows) if (endsAt <= now) this.#windows.delete(key);
  }
}
