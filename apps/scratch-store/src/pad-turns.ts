import { badArgument, quote, ToolError } from '@scratchwork/contracts';
import { KeyedQueue } from '@scratchwork/service-kit';
import { evictedWithId } from './pads/eviction.ts';
import type { Pad } from './pads/model.ts';
import { isoTime } from './pads/views.ts';
import type { PadReader, SpaceStore, Transaction } from './store/pad-store.ts';

export function noSuchPad(id: string): never {
  throw badArgument(['scratch_id'], `there is no pad ${quote(id)}.`, {
    code: 'NOT_FOUND',
    hint: 'Find it with search_all, scratch_search or scratch_list. If it is in another space, give workspace; list_work also shows the trash.',
  });
}

export function noEvictedPad(id: string, evictedAt?: string): never {
  const time = evictedAt === undefined ? '' : ` with the evicted_at ${quote(evictedAt)}`;
  throw badArgument(['scratch_id'], `there is no evicted pad ${quote(id)}${time}.`, {
    code: 'NOT_FOUND',
    hint: 'scratch_history lists evicted pads, and with a scratch_id the revisions that can be restored.',
  });
}

/** Throws `NOT_FOUND` for an id that no live pad has, saying so if the pad was evicted. */
async function absent(pads: PadReader, id: string): Promise<never> {
  const evictedAt = (await evictedWithId(pads, id))?.evictedAt ?? noSuchPad(id);
  const evicted_at = isoTime(evictedAt);
  throw new ToolError('NOT_FOUND', `scratch_id: the pad ${quote(id)} was evicted at ${evicted_at}.`, {
    hint: 'scratch_restore or restore_work brings it back whole; then try again.',
    details: { argument: 'scratch_id', evicted_at },
  });
}

export function idTaken(id: string, hint: string, argument = 'scratch_id'): never {
  throw badArgument([argument], `a pad ${quote(id)} exists already.`, { code: 'INVALID_ID', hint });
}

export async function padIn(pads: PadReader, id: string): Promise<Pad> {
  return (await pads.pad(id)) ?? absent(pads, id);
}

/** A call's turn on one pad. It excludes this process's other calls, and not those of another replica. */
export interface Turn {
  /** The pad once all earlier calls on it have been committed. */
  current(): Promise<Pad>;
  /** Queues a transaction and ends the turn, so that the next write can share its commit. */
  commit<Result>(lock: 'pad' | 'space', plan: (transaction: Transaction) => Promise<Result>): Promise<Result>;
}

/** Orders the calls on each of one space's pads. Calls on different pads do not wait for each other. */
export class PadTurns {
  readonly #store: SpaceStore;
  readonly #queue = new KeyedQueue();
  readonly #lastWrites = new Map<string, Promise<unknown>>();

  constructor(store: SpaceStore) {
    this.#store = store;
  }

  take<Result>(id: string, signal: AbortSignal, work: (turn: Turn) => Promise<Result>): Promise<Result> {
    return this.#queue.run(id, (release) =>
      work({
        current: async () => {
          await this.#lastWrites.get(id);
          return padIn(this.#store, id);
        },
        commit: (lock, plan) => {
          const write = this.#store.transact({ pad: id, space: lock === 'space' }, (transaction) => {
            signal.throwIfAborted();
            return plan(transaction);
          });
          const settled: Promise<unknown> = Promise.allSettled([write]).then(
            () => this.#lastWrites.get(id) === settled && this.#lastWrites.delete(id),
          );
          this.#lastWrites.set(id, settled);
          release();
          return write;
        },
      }),
    );
  }

  /** Runs `view` on the pad once the earlier calls on it are committed, and records an access if `view` succeeds. */
  async read<Result>(
    id: string,
    signal: AbortSignal,
    view: (pad: Pad) => Result | Promise<Result>,
  ): Promise<Result> {
    const pad = await this.take(id, signal, (turn) => turn.current());
    const result = await view(pad);
    this.#store.touch(pad.head.uid);
    return result;
  }
}
