import type { SceneListing } from '@scratchwork/contracts';
import { now } from '../../database/tables.ts';
import type { Actor } from '../../workspaces/access.ts';
import { record, sceneSubject } from '../../workspaces/activity.ts';
import { searchTextOf } from '../content/search-text.ts';
import { formerTitlesAfterRename } from '../former-titles.ts';
import type { Parts } from '../parts.ts';
import type { SceneAccess } from '../policy/access.ts';
import type { SceneName } from '../policy/policy.ts';

type Placement = { title?: string | undefined; collectionId?: string | null | undefined };

export async function place(
  { history, rooms }: Parts,
  access: SceneAccess,
  scene: SceneListing,
  wanted: Placement,
): Promise<SceneListing> {
  const { db } = access;
  const { title = scene.title, collectionId = scene.collectionId } = wanted;
  const [isRenamed, isMoved] = [title !== scene.title, collectionId !== scene.collectionId];
  if (!isRenamed && !isMoved) return scene;
  const change = { title, collectionId, updatedAt: now(), lastEditedBy: access.userId };
  const placed = { ...scene, ...change };
  if (isMoved) {
    await access.assertMayMoveScene(scene.collectionId, collectionId);
    await db.updateTable('activity').set({ collectionId }).where('sceneId', '=', scene.id).execute();
    await record(access, 'scene.move', sceneSubject(placed), { title });
  }
  if (isRenamed) await record(access, 'scene.update', sceneSubject(placed), { title });
  const searchText = isRenamed ? searchTextOf(title, await history.contentOf(db, scene)) : undefined;
  const formerTitles = isRenamed ? await formerTitlesAfterRename(db, scene) : undefined;
  await db
    .updateTable('scenes')
    .set({ ...change, searchText, formerTitles, lastVia: access.facts.actor.via ?? null })
    .where('id', '=', scene.id)
    .execute();
  rooms.announce(access.session, scene.id);
  return placed;
}

/** Renames or moves a scene. */
export function placeScene(
  parts: Parts,
  actor: Actor,
  name: SceneName,
  wanted: Placement,
): Promise<SceneListing> {
  return parts.database.write(async (session) => {
    const { access, scene } = await parts.policy.sceneToEdit(session, actor, name);
    return place(parts, access, scene, wanted);
  });
}
