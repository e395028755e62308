import { randomUUID } from 'node:crypto';
import { type CollabRoom, type SceneListing, ToolError } from '@scratchwork/contracts';
import type { Db } from '../../database/database.ts';
import { now, type Tables } from '../../database/tables.ts';

export type Seat = Tables['seats'];

/** A seat that no replica has renewed for this long was never used, or belonged to a replica that died. */
const LAPSE_MS = 30_000;
const MAX_SEATS = 200;

const lapsed = (): string => new Date(Date.now() - LAPSE_MS).toISOString();

function editorsOf(db: Db, sceneId: string): Promise<CollabRoom['editors']> {
  return db
    .selectFrom('seats')
    .select(['clientId', 'userId', 'joinedAt'])
    .where('sceneId', '=', sceneId)
    .where('seenAt', '>', lapsed())
    .orderBy('joinedAt')
    .orderBy('clientId')
    .execute();
}

export async function roomOf(db: Db, { id: sceneId, createdAt }: SceneListing): Promise<CollabRoom> {
  const editors = await editorsOf(db, sceneId);
  const stamp = await db
    .selectFrom('rooms')
    .select('updatedAt')
    .where('sceneId', '=', sceneId)
    .executeTakeFirst();
  const updatedAt = stamp?.updatedAt ?? createdAt;
  return {
    id: sceneId,
    sceneId,
    createdAt,
    updatedAt,
    editors,
    leaderClientId: editors[0]?.clientId ?? null,
  };
}

/**
 * A join time later than the last seat's. Replicas' clocks differ, and a newcomer must not become the leader because
 * its replica's clock is behind.
 */
function timeAfter(last: Pick<Seat, 'joinedAt'> | undefined): string {
  const time = now();
  return last && last.joinedAt >= time ? new Date(Date.parse(last.joinedAt) + 1).toISOString() : time;
}

/** The user's seat of that `clientId` if there is one, and otherwise a new one. */
export async function takeSeat(db: Db, sceneId: string, userId: string, clientId?: string): Promise<Seat> {
  const editors = await editorsOf(db, sceneId);
  const own = editors.filter((editor) => editor.userId === userId);
  const held = own.find((editor) => editor.clientId === clientId);
  if (!held && own.length >= MAX_SEATS) {
    throw new ToolError('CAPACITY_LIMIT_REACHED', `You have this scene open ${MAX_SEATS} times already.`, {
      hint: 'Close some of them.',
    });
  }
  const seat = {
    clientId: randomUUID(),
    userId,
    joinedAt: timeAfter(editors.at(-1)),
    ...held,
    sceneId,
    seenAt: now(),
  };
  await renewSeat(db, seat);
  if (held) return seat;
  const updatedAt = seat.joinedAt;
  await db
    .insertInto('rooms')
    .values({ sceneId, updatedAt })
    .onConflict((clash) => clash.column('sceneId').doUpdateSet({ updatedAt }))
    .execute();
  return seat;
}

export async function leaveSeat(db: Db, { sceneId, clientId }: Seat): Promise<void> {
  await db.deleteFrom('seats').where('clientId', '=', clientId).execute();
  await db.updateTable('rooms').set({ updatedAt: now() }).where('sceneId', '=', sceneId).execute();
}

/** Puts the seat back if it lapsed while the database was away. */
export async function renewSeat(db: Db, seat: Seat): Promise<void> {
  const seenAt = new Date().toISOString();
  await db
    .insertInto('seats')
    .values({ ...seat, seenAt })
    .onConflict((clash) => clash.column('clientId').doUpdateSet({ seenAt }))
    .execute();
}

export async function clearLapsedSeats(db: Db): Promise<void> {
  await db.deleteFrom('seats').where('seenAt', '<=', lapsed()).execute();
}
