import { setTimeout as sleep } from 'node:timers/promises';
import { type ServiceEnvironment, timerDelay } from '@scratchwork/service-kit';
import { levelOf } from './failure-level.ts';
import { now } from './pads/clock.ts';
import { evict, expired } from './pads/eviction.ts';
import type { Tenant, Tenants } from './tenants.ts';

const HOUR = 3_600_000;
const FIRST_ERASURE_DELAY = 60_000;

/** Counts and logs evictions. */
export class EvictionLog {
  readonly counts: Record<string, number> = {};
  readonly #environment: ServiceEnvironment;

  constructor(environment: ServiceEnvironment) {
    this.#environment = environment;
  }

  record(cause: 'capacity' | 'preempt', tenant: Tenant, ids: readonly string[]): void {
    if (ids.length === 0) return;
    const policy = this.#environment.settings.eviction_policy;
    this.counts[policy] = (this.counts[policy] ?? 0) + ids.length;
    this.#environment.log.info(
      { tenant: tenant.name, tenant_key: tenant.key, policy, scratchpad_ids: ids },
      `eviction.${cause}`,
    );
  }
}

/** Starts the work that time alone brings about, for every tenant, until `signal` aborts. */
export function startSweeps(
  tenants: Tenants,
  evictions: EvictionLog,
  { settings, log }: ServiceEnvironment,
  signal: AbortSignal,
): void {
  const repeat = async (
    firstDelay: number,
    interval: number,
    sweep: (tenant: Tenant) => Promise<void>,
  ): Promise<void> => {
    for (let delay = firstDelay; ; delay = interval) {
      await sleep(timerDelay(delay), undefined, { signal, ref: false });
      const all = await tenants.all().catch((error: unknown) => {
        log[levelOf(error)]({ err: error }, 'sweep.failed');
        return [];
      });
      for (const tenant of all) {
        signal.throwIfAborted();
        await sweep(tenant).catch((error: unknown) =>
          log[levelOf(error)]({ err: error, tenant_key: tenant.key }, 'sweep.failed'),
        );
      }
    }
  };
  const report = (error: unknown): void => {
    if (!signal.aborted) log.error({ err: error }, 'sweep.stopped');
  };

  // Soon after the start too, since a desktop client's server may never run for a whole interval.
  const erasureInterval = Math.min(HOUR, settings.history_age || HOUR, settings.evicted_age || HOUR);
  repeat(Math.min(FIRST_ERASURE_DELAY, erasureInterval), erasureInterval, async (tenant) => {
    if (expired(tenant.store.state, settings, now()).length > 0)
      await tenant.erasing(() => tenant.store.transact((draft) => evict(draft, [], settings, now())));
    await tenant.eraseDead();
  }).catch(report);

  if (settings.eviction_policy !== 'preempt') return;
  repeat(settings.preempt_interval, settings.preempt_interval, async (tenant) => {
    const ids = await tenant.store.transact((draft) => {
      const at = now();
      const idle = draft.live().filter(({ accessedAt }) => at - accessedAt > settings.preempt_age);
      return evict(draft, idle, settings, at);
    });
    evictions.record('preempt', tenant, ids);
  }).catch(report);
}
