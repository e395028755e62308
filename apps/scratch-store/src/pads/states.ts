import type { ItemState } from '@scratchwork/contracts';
import type { PadEvent, PadHead } from './model.ts';

export function stateOf({ trashed, evictedAt }: PadHead): ItemState {
  if (trashed) return 'trash';
  return evictedAt === undefined ? 'live' : 'evicted';
}

export function isLive(head: PadHead): boolean {
  return stateOf(head) === 'live';
}

/** The last thing that happened to a pad: its deletion, its eviction, its arrival or a write. */
export function lastEvent({ trashed, evictedAt, arrived, updatedAt, author }: PadHead): PadEvent {
  if (trashed) return trashed;
  if (evictedAt !== undefined) return { at: evictedAt, author };
  return arrived ?? { at: updatedAt, author };
}

/** In whole milliseconds, as results show it. */
export function changedAt(head: PadHead): number {
  return Math.trunc(lastEvent(head).at);
}

export function namedSince({ namedAt, createdAt }: PadHead): number {
  return namedAt ?? createdAt;
}
