import { quote, type Settings, ToolError } from '@scratchwork/contracts';
import type { Draft } from '../storage/draft.ts';
import type { PadState } from '../storage/pad-state.ts';
import { exceeds } from './limits.ts';
import type { PadHead } from './model.ts';
import { isoTime } from './views.ts';

/** The evicted pad that had this id: the one with that time, as tools show it, or else the most recent. */
export function evictedWithId(state: PadState, id: string, evictedAt?: string): PadHead | undefined {
  const namesakes = state.evicted(id);
  if (evictedAt === undefined) return namesakes[0];
  return namesakes.find((head) => Math.trunc(head.evictedAt ?? 0) === Date.parse(evictedAt));
}

/** For the reply to a call that made or deleted a pad, if an evicted one has the same id. */
export function namesakeWarnings(state: PadState, id: string): string[] | undefined {
  const evictedAt = state.evicted(id)[0]?.evictedAt;
  if (evictedAt === undefined) return undefined;
  return [
    `An earlier pad ${quote(id)} is still kept, with evicted_at ${isoTime(evictedAt)}. scratch_restore brings it ` +
      'back (as new_id, while its id is taken), and scratch_delete with that evicted_at erases it.',
  ];
}

/** The evicted pads that have reached `evicted_age`. */
export function expired(state: PadState, { evicted_age }: Settings, at: number): PadHead[] {
  if (evicted_age === undefined) return [];
  return state.evicted().filter(({ evictedAt = at }) => evictedAt <= at - evicted_age);
}

/** Sets these pads aside, and erases those that have expired. */
export function evict(draft: Draft, victims: readonly PadHead[], settings: Settings, at: number): string[] {
  for (const head of victims) draft.putHead({ ...head, evictedAt: at });
  for (const head of expired(draft, settings, at)) draft.purge(head);
  return victims.map(({ id }) => id);
}

/** Brings the tenant back within its limit after `newcomer` was added, and returns the ids evicted for it. */
export function makeRoom(draft: Draft, newcomer: PadHead, settings: Settings, at: number): string[] {
  const [size, limit] = [draft.uids.size, settings.max_scratchpads];
  if (!exceeds(size, limit)) return [];
  if (settings.eviction_policy === 'fail') {
    throw new ToolError('CAPACITY_LIMIT_REACHED', `There would be ${size} pads, and the limit is ${limit}.`, {
      hint: 'Delete a pad that is no longer needed, or append to an existing one.',
      details: { limit, size },
    });
  }
  const others = draft.live().filter(({ uid }) => uid !== newcomer.uid);
  others.sort((a, b) => a.accessedAt - b.accessedAt || a.createdAt - b.createdAt);
  return evict(draft, others.slice(0, size - limit), settings, at);
}
