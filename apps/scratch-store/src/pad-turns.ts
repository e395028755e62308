import { badArgument, quote, ToolError } from '@scratchwork/contracts';
import { KeyedQueue } from '@scratchwork/service-kit';
import type { Pad } from './pads/model.ts';
import { isoTime } from './pads/views.ts';
import type { Draft } from './storage/draft.ts';
import type { PadState } from './storage/pad-state.ts';
import type { PadStore } from './storage/pad-store.ts';

export function noSuchPad(id: string): never {
  throw badArgument(['scratch_id'], `there is no pad ${quote(id)}.`, {
    code: 'NOT_FOUND',
    hint: 'Find it with scratch_list or scratch_search.',
  });
}

export function noEvictedPad(id: string, evictedAt?: string): never {
  const time = evictedAt === undefined ? '' : ` with the evicted_at ${quote(evictedAt)}`;
  throw badArgument(['scratch_id'], `there is no evicted pad ${quote(id)}${time}.`, {
    code: 'NOT_FOUND',
    hint: 'scratch_history lists evicted pads, and with a scratch_id the revisions that can be restored.',
  });
}

/** For an id that no live pad has. */
function absent(state: PadState, id: string): never {
  const evictedAt = state.evicted(id)[0]?.evictedAt ?? noSuchPad(id);
  const evicted_at = isoTime(evictedAt);
  throw new ToolError(
    'NOT_FOUND',
    `scratch_id: the pad ${quote(id)} was evicted at ${evicted_at}. scratch_restore brings it back whole.`,
    {
      hint: 'Call scratch_restore with this scratch_id, then try again.',
      details: { argument: 'scratch_id', evicted_at },
    },
  );
}

export function idTaken(id: string, hint: string, argument = 'scratch_id'): never {
  throw badArgument([argument], `a pad ${quote(id)} exists already.`, { code: 'INVALID_ID', hint });
}

export async function padIn(state: PadState, id: string): Promise<Pad> {
  const pad = await state.pad(state.uids.get(id) ?? absent(state, id));
  return pad && pad.head.evictedAt === undefined ? pad : absent(state, id);
}

/** A call's exclusive turn on one pad. */
export interface Turn {
  /** The pad once all earlier calls on it have been committed. */
  current(): Promise<Pad>;
  /** Queues a transaction and ends the turn, so that the next write can share its commit. */
  commit<Result>(plan: (draft: Draft) => Result | Promise<Result>): Promise<Result>;
}

/** Orders the calls on each of one tenant's pads. Calls on different pads do not wait for each other. */
export class PadTurns {
  readonly #store: PadStore;
  readonly #queue = new KeyedQueue();
  readonly #lastWrites = new Map<string, Promise<unknown>>();

  constructor(store: PadStore) {
    this.#store = store;
  }

  take<Result>(id: string, signal: AbortSignal, work: (turn: Turn) => Promise<Result>): Promise<Result> {
    return this.#queue.run(id, (release) =>
      work({
        current: async () => {
          await this.#lastWrites.get(id);
          return padIn(this.#store.state, id);
        },
        commit: async (plan) => {
          // Read now, or the writer would stop for it with every other pad waiting.
          await this.#store.state.contents(this.#store.state.uids.get(id) ?? 0);
          const write = this.#store.transact((draft) => {
            signal.throwIfAborted();
            return plan(draft);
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

  /** Shows `view` the pad as it is at this call's turn, and counts an access if that succeeds. */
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
