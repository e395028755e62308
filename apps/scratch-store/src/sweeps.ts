import { setTimeout as sleep } from 'node:timers/promises';
import { ToolError } from '@scratchwork/contracts';
import { isWorkspaceKey, type ServiceEnvironment, timerDelay } from '@scratchwork/service-kit';
import { now } from './pads/clock.ts';
import { evict, expired } from './pads/eviction.ts';
import { pastTrashAge, purgeOldTrash } from './pads/trash.ts';
import type { Space } from './space.ts';
import type { Spaces } from './spaces.ts';

const HOUR = 3_600_000;
const FIRST_ERASURE_DELAY = 60_000;
/** How soon indexing that a replica left undone is taken up. */
const BACKLOG_INTERVAL = 5000;

/** Counts and logs evictions. */
export class EvictionLog {
  readonly counts: Record<string, number> = {};
  readonly #environment: ServiceEnvironment;

  constructor(environment: ServiceEnvironment) {
    this.#environment = environment;
  }

  record(cause: 'capacity' | 'preempt', space: Space, ids: readonly string[]): void {
    if (ids.length === 0) return;
    const policy = this.#environment.settings.eviction_policy;
    this.counts[policy] = (this.counts[policy] ?? 0) + ids.length;
    this.#environment.log.info(
      { tenant: space.tenant, tenant_key: space.key, policy, scratchpad_ids: ids },
      `eviction.${cause}`,
    );
  }
}

/** Starts the periodic background jobs for every space. Returns the function that stops them. */
export function startSweeps(
  spaces: Spaces,
  evictions: EvictionLog,
  { settings, log }: ServiceEnvironment,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const sweeps: Promise<unknown>[] = [];
  // An outage of the database is no fault of this process.
  const report = (error: unknown, key?: string): void =>
    error instanceof ToolError && error.code === 'UNAVAILABLE'
      ? log.warn({ message: error.message }, 'sweep.postponed')
      : log.error({ err: error, tenant_key: key }, 'sweep.failed');
  const repeat = (
    firstDelay: number,
    interval: number,
    keys: () => Promise<string[]>,
    sweep: (space: Space) => Promise<void>,
  ): void => {
    const loop = async (): Promise<void> => {
      for (let delay = firstDelay; ; delay = interval) {
        await sleep(timerDelay(delay), undefined, { signal, ref: false });
        for (const key of (await keys().catch(report)) ?? []) {
          signal.throwIfAborted();
          await spaces.unlessErased(key, sweep).catch((error: unknown) => report(error, key));
        }
      }
    };
    // The loop rejects only when it is stopped.
    sweeps.push(loop().catch(() => undefined));
  };
  const all = (): Promise<string[]> => spaces.store.keys();

  // Soon after the start too, since a desktop client's server may never run for a whole interval.
  const erasureInterval = Math.min(
    HOUR,
    ...[settings.history_age, settings.evicted_age, settings.trash_age].map((age) => age || HOUR),
  );
  repeat(Math.min(FIRST_ERASURE_DELAY, erasureInterval), erasureInterval, all, async (space) => {
    const { store } = space;
    if ((await expired(store, settings, now())).length + (await store.count(pastTrashAge(settings))) > 0)
      await store.run('erase', () =>
        store.transact({ space: true }, async (transaction) => {
          await evict(transaction, [], settings, now());
          await purgeOldTrash(transaction, settings);
        }),
      );
    await space.eraseDead();
  });

  const withBacklog = spaces.store.keysWithBacklog?.bind(spaces.store);
  if (withBacklog && settings.enable_semantic_search)
    repeat(BACKLOG_INTERVAL, BACKLOG_INTERVAL, withBacklog, (space) => space.indexSoon());

  if (settings.eviction_policy === 'preempt') {
    const personal = async (): Promise<string[]> => (await all()).filter((key) => !isWorkspaceKey(key));
    repeat(settings.preempt_interval, settings.preempt_interval, personal, async (space) => {
      const ids = await space.store.transact({ space: true }, async (transaction) => {
        const [at, heads] = [now(), await transaction.heads({ state: 'live', order: 'access' })];
        return evict(
          transaction,
          heads.filter(({ accessedAt }) => at - accessedAt > settings.preempt_age),
          settings,
          at,
        );
      });
      evictions.record('preempt', space, ids);
      await space.indexSoon();
    });
  }
  return async () => {
    stopping.abort();
    await Promise.all(sweeps);
  };
}
