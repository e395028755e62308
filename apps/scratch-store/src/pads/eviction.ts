import { type Settings, ToolError } from '@scratchwork/contracts';
import type { Draft } from '../storage/draft.ts';
import type { PadState } from '../storage/pad-state.ts';
import { exceeds } from './limits.ts';
import type { PadHead } from './model.ts';

/** The evicted pads that history still holds, most recent first. */
export function restorable(
  state: PadState,
  { history_age, max_scratchpads }: Settings,
  at: number,
): PadHead[] {
  const recent = state.evicted().filter(({ evictedAt = 0 }) => evictedAt > at - history_age);
  return recent.slice(0, max_scratchpads || undefined);
}

/** Moves pads into history, and erases the evicted pads for which history has no more time or room. */
export function evict(draft: Draft, victims: readonly PadHead[], settings: Settings, at: number): string[] {
  for (const head of victims) draft.putHead({ ...head, evictedAt: at });
  const kept = new Set(restorable(draft, settings, at));
  for (const head of draft.evicted()) if (!kept.has(head)) draft.purge(head);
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
