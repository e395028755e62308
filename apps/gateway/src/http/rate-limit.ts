const WINDOW_MS = 60_000;

/** Counts each principal's calls in a minute that starts with the first of them. */
export class RateLimiter {
  readonly #limit: number;
  readonly #windows = new Map<string, { endsAt: number; calls: number }>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Counts the calls and returns 0, or counts nothing and returns the seconds to wait. */
  take(principal: string, calls: number, now: number): number {
    let window = this.#windows.get(principal);
    if (!window || window.endsAt <= now) {
      window = { endsAt: now + WINDOW_MS, calls: 0 };
      this.#windows.set(principal, window);
    }
    if (window.calls + calls > this.#limit) return Math.ceil((window.endsAt - now) / 1000);
    window.calls += calls;
    return 0;
  }
}
