import { randomUUID } from 'node:crypto';
import { type JsonObject, REST } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import type { Parts } from '../parts.ts';
import type { Access } from '../policy/access.ts';
import { now } from '../store/tables.ts';

const MAX_ENTRIES = 200;

export interface Subject {
  type: 'workspace' | 'member' | 'team' | 'collection' | 'scene' | 'share';
  id: string;
  /** The scene and the collection that someone must reach to see the entry. */
  sceneId?: string;
  collectionId?: string | null;
}

export function sceneSubject({ id, collectionId }: { id: string; collectionId: string | null }): Subject {
  return { type: 'scene', id, sceneId: id, collectionId };
}

export async function record(
  { db, workspace, userId, context }: Access,
  action: string,
  { type, id, sceneId, collectionId = null }: Subject,
  metadata: JsonObject = {},
): Promise<void> {
  await db
    .insertInto('activity')
    .values({
      id: randomUUID(),
      createdAt: now(),
      workspaceId: workspace.id,
      actorUserId: userId,
      action,
      entityType: type,
      entityId: id,
      sceneId,
      collectionId,
      metadata: JSON.stringify({ ...metadata, ...(context && { via: context.src }) }),
    })
    .execute();
}

export function activityHandler({ database, policy }: Parts): Handler {
  return implement(REST.listLogs.operation, ({ workspaceId, actorUserId, action }, caller) =>
    database.read(async (session) => {
      const access = await policy.workspace(session, caller, workspaceId);
      const [reach, teams] = [await access.reach(), await access.teamIds()];
      let query = session.db
        .selectFrom('activity')
        .selectAll()
        .where('workspaceId', '=', workspaceId)
        .where((eb) => {
          // An empty list is no SQL, and no id is empty.
          const isReached = eb('collectionId', 'is', null).or('collectionId', 'in', ['', ...reach]);
          const isOfTeam = eb('entityType', '=', 'team');
          return access.isAdmin
            ? eb.or([isOfTeam, isReached])
            : eb.and([isReached, eb.or([eb.not(isOfTeam), eb('entityId', 'in', ['', ...teams])])]);
        });
      if (actorUserId) query = query.where('actorUserId', '=', actorUserId);
      if (action) query = query.where('action', '=', action);
      if (caller.context?.sceneId) query = query.where('sceneId', '=', caller.context.sceneId);
      const rows = await query.orderBy('createdAt', 'desc').limit(MAX_ENTRIES).execute();
      return {
        logs: rows.map(({ sceneId, collectionId, metadata, ...entry }) => ({
          ...entry,
          updatedAt: entry.createdAt,
          metadata: JSON.parse(metadata) as JsonObject,
        })),
      };
    }),
  );
}
