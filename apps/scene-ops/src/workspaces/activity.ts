import { randomUUID } from 'node:crypto';
import type { JsonObject } from '@scratchwork/contracts';
import { now } from '../database/tables.ts';
import type { Access } from './access.ts';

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
  { db, workspace, userId, context, facts }: Access,
  action: string,
  { type, id, sceneId, collectionId = null }: Subject,
  metadata: JsonObject = {},
): Promise<void> {
  if (facts.isPersonal) return;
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
