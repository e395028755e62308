import { type Author, type Settings, ToolError } from '@scratchwork/contracts';
import type { PadQuery, Transaction } from '../store/pad-store.ts';
import { now } from './clock.ts';
import { uidsOf } from './eviction.ts';
import type { PadHead } from './model.ts';
import { changedAt, isLive, namedSince } from './states.ts';

/** The query for pads in the trash. A pad that reaches `trash_age` is hidden at once, and erased later. */
export function inTrash({ trash_age }: Settings): PadQuery {
  return { state: 'trash', since: Date.now() - trash_age + 1 };
}

export function pastTrashAge({ trash_age }: Settings): PadQuery {
  return { state: 'trash', until: Date.now() - trash_age };
}

export async function purgeOldTrash(transaction: Transaction, settings: Settings): Promise<void> {
  await transaction.purge(uidsOf(await transaction.heads(pastTrashAge(settings))));
}

/**
 * A link names its pad by id. This moves `namedAt` forward on the other pads with a deleted pad's id, so that a link to
 * the deleted pad does not open an older one that is restored later.
 */
async function endLinks(
  transaction: Transaction,
  doomed: readonly PadHead[],
  namesakes: readonly PadHead[],
  at: number,
): Promise<void> {
  const byId = Map.groupBy(namesakes, ({ id }) => id);
  const namedAt = new Map<number, number>();
  for (const { id, uid, evictedAt: heldUntil = at } of doomed)
    for (const other of byId.get(id) ?? [])
      if (other.uid !== uid && (namedAt.get(other.uid) ?? namedSince(other)) < heldUntil)
        namedAt.set(other.uid, heldUntil);
  await transaction.relabel([...namedAt.keys()], ({ uid }) => ({ namedAt: namedAt.get(uid) }));
}

/** Pads in the trash that share an id are told apart by their deletion time, so each gets a different millisecond. */
function deletionTimes(
  doomed: readonly PadHead[],
  namesakes: readonly PadHead[],
  at: number,
): Map<number, number> {
  const latest = new Map<string, number>();
  for (const head of namesakes)
    if (!isLive(head)) latest.set(head.id, Math.max(changedAt(head), latest.get(head.id) ?? 0));
  const times = new Map<number, number>();
  for (const { id, uid } of doomed.toSorted((a, b) => (a.evictedAt ?? at) - (b.evictedAt ?? at))) {
    const time = Math.max(at, (latest.get(id) ?? 0) + 1);
    latest.set(id, Math.trunc(time));
    times.set(uid, time);
  }
  return times;
}

/** Moves live or evicted pads to the trash, or erases them with their history. */
export async function deletePads(
  transaction: Transaction,
  doomed: readonly PadHead[],
  { author, permanent = false }: { author: Author; permanent?: boolean },
  settings: Settings,
): Promise<void> {
  if (doomed.length === 0) return;
  const [at, uids] = [now(), uidsOf(doomed)];
  await purgeOldTrash(transaction, settings);
  const namesakes = await transaction.heads({ state: 'any', ids: doomed.map(({ id }) => id) });
  await endLinks(transaction, doomed, namesakes, at);
  if (permanent || settings.trash_age === 0) return transaction.purge(uids);
  const [sizes, times] = [await transaction.sizes(uids), deletionTimes(doomed, namesakes, at)];
  await transaction.relabel(uids, ({ uid }) => ({
    evictedAt: undefined,
    trashed: { at: times.get(uid) ?? at, author, bytes: sizes.get(uid) ?? 0 },
  }));
  const [size, limit] = [await transaction.trashBytes(), settings.max_trash_bytes];
  if (size <= limit) return;
  throw new ToolError(
    'CAPACITY_LIMIT_REACHED',
    `The trash would hold ${size} bytes of pads, and the limit is ${limit}.`,
    {
      hint: 'Empty the trash in the web app, or set permanent to erase at once, which cannot be undone.',
      details: { limit, size },
    },
  );
}
