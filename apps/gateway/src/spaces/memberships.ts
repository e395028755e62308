import {
  listMemberships,
  type Membership,
  POLICY_BEAT_MS,
  ToolError,
  watchMemberships,
} from '@scratchwork/contracts';
import { type CallOptions, readLines, untilAborted } from '@scratchwork/service-kit';
import type { Services } from '../services.ts';

/** A replica that has been silent for this long may have made a change that never arrived. */
const SILENCE_MS = 3 * POLICY_BEAT_MS;
/** A stream that is silent for this long is given up, and opened again. */
const DEAD_MS = 20 * POLICY_BEAT_MS;
const ASK_MS = 20_000;
const MAX_CACHED = 10_000;

interface Watch {
  /** By `performance.now()`. */
  heardAt: number;
  version?: string;
}

/**
 * Caches each principal's memberships. The cache is used only while the change stream of every scene-ops replica is
 * live, since each announces a change before it acknowledges it. Otherwise every call asks scene-ops.
 */
export class Memberships {
  readonly #services: Services;
  readonly #cache = new Map<string, Promise<Membership[]>>();
  /** By address. */
  readonly #watches = new Map<string, Watch>();
  #addresses: readonly string[] = [];

  constructor(services: Services) {
    this.#services = services;
  }

  of({ principal, tenant, requestId, traceparent, signal }: CallOptions): Promise<Membership[]> {
    const isInTouch = this.#isInTouch();
    let answer = isInTouch ? this.#cache.get(principal) : undefined;
    if (answer) return untilAborted(answer, signal);
    // Other calls may share this request, so it has its own timeout in place of this call's signal.
    const options = { principal, tenant, requestId, traceparent, signal: AbortSignal.timeout(ASK_MS) };
    answer = this.#services.call(listMemberships, {}, options).then(
      ({ workspaces }) => {
        if (!isInTouch) void this.#connect();
        return workspaces;
      },
      (error: unknown) => {
        this.#cache.delete(principal);
        throw options.signal.aborted
          ? new ToolError('UNAVAILABLE', 'The scene-ops service did not answer in time.')
          : error;
      },
    );
    if (!isInTouch || this.#cache.size >= MAX_CACHED) this.forget();
    if (isInTouch) this.#cache.set(principal, answer);
    return untilAborted(answer, signal);
  }

  forget(): void {
    this.#cache.clear();
  }

  #isInTouch(): boolean {
    const since = performance.now() - SILENCE_MS;
    const isHeard = (address: string): boolean => (this.#watches.get(address)?.heardAt ?? -Infinity) > since;
    return this.#addresses.length > 0 && this.#addresses.every(isHeard);
  }

  async #connect(): Promise<void> {
    this.#addresses = await this.#services
      .addresses('scene-ops', AbortSignal.timeout(ASK_MS))
      .catch(() => []);
    for (const address of this.#addresses) if (!this.#watches.has(address)) void this.#watch(address);
  }

  async #watch(address: string): Promise<void> {
    const watch: Watch = { heardAt: -Infinity };
    this.#watches.set(address, watch);
    try {
      const stream = await this.#services.listen(watchMemberships, address);
      using timer = setTimeout(() => stream.destroy(), DEAD_MS).unref();
      await readLines(stream, (version) => {
        if (version !== watch.version) this.forget();
        Object.assign(watch, { version, heardAt: performance.now() });
        timer.refresh();
      });
    } catch {
      // The calls that need this service report that it is down, and the next of them connects again.
    } finally {
      this.#watches.delete(address);
    }
  }
}
