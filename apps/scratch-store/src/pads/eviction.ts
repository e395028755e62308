import { quote, type Settings, ToolError } from '@scratchwork/contracts';
import type { PadReader, Transaction } from '../store/pad-store.ts';
import { exceeds } from './limits.ts';
import type { PadHead } from './model.ts';
import { isoTime } from './views.ts';

/** The evicted pad that had this id: the one with that time, as tools show it, or else the most recent. */
export async function evictedWithId(
  pads: PadReader,
  id: string,
  evictedAt?: string,
): Promise<PadHead | undefined> {
  const namesakes = await pads.heads({ state: 'evicted', id, order: 'eviction' });
  if (evictedAt === undefined) return namesakes[0];
  return namesakes.find((head) => Math.trunc(head.evictedAt ?? 0) === Date.parse(evictedAt));
}

/** For the reply to a call that made or deleted a pad, if an evicted one has the same id. */
export async function namesakeWarnings(pads: PadReader, id: string): Promise<string[] | undefined> {
  const evictedAt = (await evictedWithId(pads, id))?.evictedAt;
  if (evictedAt === undefined) return undefined;
  return [
    `An earlier pad ${quote(id)} is still kept, with evicted_at ${isoTime(evictedAt)}. scratch_restore brings it ` +
      'back (as new_id, while its id is taken), and scratch_delete with that evicted_at deletes it.',
  ];
}

/** The evicted pads that have reached `evicted_age`. */
export async function expired(pads: PadReader, { evicted_age }: Settings, at: number): Promise<PadHead[]> {
  if (evicted_age === undefined) return [];
  return (await pads.heads({ state: 'evicted' })).filter(
    ({ evictedAt = at }) => evictedAt <= at - evicted_age,
  );
}

export const uidsOf = (heads: readonly PadHead[]): number[] => heads.map(({ uid }) => uid);

/** Sets these pads aside, and erases those that have expired. */
export async function evict(
  transaction: Transaction,
  victims: readonly PadHead[],
  settings: Settings,
  at: number,
): Promise<string[]> {
  await transaction.relabel(uidsOf(victims), { evictedAt: at });
  await transaction.purge(uidsOf(await expired(transaction, settings, at)));
  return victims.map(({ id }) => id);
}

interface Limited {
  settings: Settings;
  space: { isWorkspace: boolean };
}

/** The most live pads that a space may hold, or 0 for no limit. */
export function padLimit({ settings, space }: Limited): number {
  return space.isWorkspace ? settings.max_workspace_pads : settings.max_scratchpads;
}

/** Brings the space back within its limit after `newcomer` was added, and returns the ids evicted for it. */
export async function makeRoom(
  transaction: Transaction,
  newcomer: PadHead,
  { settings, space }: Limited,
  at: number,
): Promise<string[]> {
  const limit = padLimit({ settings, space });
  const size = limit > 0 ? await transaction.count({ state: 'live' }) : 0;
  if (!exceeds(size, limit)) return [];
  if (space.isWorkspace || settings.eviction_policy === 'fail') {
    throw new ToolError('CAPACITY_LIMIT_REACHED', `There would be ${size} pads, and the limit is ${limit}.`, {
      hint: 'Delete a pad that is no longer needed, or append to an existing one.',
      details: { limit, size },
    });
  }
  const oldest = await transaction.heads({ state: 'live', order: 'access', limit: size - limit + 1 });
  return evict(
    transaction,
    oldest.filter(({ uid }) => uid !== newcomer.uid).slice(0, size - limit),
    settings,
    at,
  );
}
