import { type SceneListing, ToolError } from '@scratchwork/contracts';
import type { Selectable } from 'kysely';
import { newCheckpointId } from '../checkpoints/store.ts';
import type { Db, Session } from '../database/database.ts';
import { newRecord, now, type Tables } from '../database/tables.ts';
import { record, sceneSubject } from '../workspaces/activity.ts';
import type { Content } from './content/changes.ts';
import { startVersion } from './content/saved-versions.ts';
import { searchTextOf } from './content/search-text.ts';
import type { Parts } from './parts.ts';
import type { SceneAccess } from './policy/access.ts';

// Creates and removes a scene's rows. The caller must have checked the rights.

export interface NewScene {
  title: string;
  content: Content;
  collectionId?: string | null;
  /** By default, a new one. */
  checkpointId?: string;
  /** The scene whose uploaded images the content shows. */
  assetsOf?: string;
}

/** A personal space gets its row with its first diagram. */
export async function ensurePersonalSpace(session: Session, id: string): Promise<void> {
  await session.db
    .insertInto('workspaces')
    .values({ ...newRecord(), id, name: '', createdById: '', aiEnabled: 1, isPersonal: 1 })
    .onConflict((clash) => clash.doNothing())
    .execute();
  await session.lock(id);
}

async function countScenes({ db, workspace }: SceneAccess, state: 'live' | 'trash'): Promise<number> {
  const { count } = await db
    .selectFrom('scenes')
    .select(({ fn }) => fn.countAll().as('count'))
    .where('workspaceId', '=', workspace.id)
    .where('deletedAt', state === 'live' ? 'is' : 'is not', null)
    .executeTakeFirstOrThrow();
  return Number(count);
}

export async function makeRoom({ settings }: Parts, access: SceneAccess): Promise<void> {
  const limit = settings.max_diagrams;
  if (access.facts.isPersonal) await ensurePersonalSpace(access.session, access.workspace.id);
  if ((await countScenes(access, 'live')) < limit) return;
  throw new ToolError('CAPACITY_LIMIT_REACHED', `This space has ${limit} diagrams already.`, {
    hint: 'Those can still be changed. Delete some, or have the operator raise --max-diagrams.',
    details: { limit },
  });
}

/** Makes this id the scene's newest checkpoint. */
export async function nameCheckpoint(
  db: Db,
  space: string,
  { id: sceneId, version }: Pick<SceneListing, 'id' | 'version'>,
  id = newCheckpointId(),
): Promise<string> {
  await db
    .updateTable('checkpoints')
    .set({ isNewest: 0 })
    .where('sceneId', '=', sceneId)
    .where('isNewest', '=', 1)
    .execute();
  await db.insertInto('checkpoints').values({ id, space, sceneId, version, isNewest: 1 }).execute();
  return id;
}

/** After a move, the checkpoint that agents and widgets know stands for the diagram in its new place. */
export async function passCheckpoint(db: Db, from: SceneListing, successor: string): Promise<void> {
  const [old, fresh] = [await newestCheckpoint(db, from.id), await newestCheckpoint(db, successor)];
  if (!old || !fresh) return;
  const namesake = db
    .selectFrom('checkpoints')
    .select('id')
    .where('id', '=', old.id)
    .where('space', '=', fresh.space);
  // A client may have chosen the same id for another diagram there.
  if (await namesake.executeTakeFirst()) return;
  await db
    .deleteFrom('checkpoints')
    .where('sceneId', 'in', [from.id, successor])
    .where('isNewest', '=', 1)
    .execute();
  await db
    .insertInto('checkpoints')
    .values({ ...old, space: fresh.space, sceneId: successor })
    .execute();
  await nameCheckpoint(db, old.space, from);
}

/** The scene's newest checkpoint. A scene stored by an earlier release has none until an agent edits it. */
export function newestCheckpoint(
  db: Db,
  sceneId: string,
): Promise<Selectable<Tables['checkpoints']> | undefined> {
  return db
    .selectFrom('checkpoints')
    .selectAll()
    .where('sceneId', '=', sceneId)
    .where('isNewest', '=', 1)
    .executeTakeFirst();
}

async function copyAssets(db: Db, from: string, sceneId: string, { elements }: Content): Promise<void> {
  for (const fileId of new Set(elements.flatMap(({ fileId: id }) => (typeof id === 'string' ? [id] : [])))) {
    const asset = await db
      .selectFrom('assets')
      .selectAll()
      .where('sceneId', '=', from)
      .where('fileId', '=', fileId)
      .executeTakeFirst();
    if (asset)
      await db
        .insertInto('assets')
        .values({ ...asset, sceneId })
        .execute();
  }
}

/** Inserts a scene without checking the quota. `at` gives the time of a drawing that was made earlier. */
export async function insertScene(
  { history }: Parts,
  access: SceneAccess,
  { title, content, collectionId = null, checkpointId, assetsOf }: NewScene,
  at = now(),
): Promise<{ scene: SceneListing; checkpointId: string }> {
  const { db, session, userId, facts } = access;
  const scene = {
    ...newRecord(),
    createdAt: at,
    updatedAt: at,
    workspaceId: access.home,
    collectionId,
    title,
    version: 0,
    createdById: userId,
    lastEditedBy: userId,
  };
  const stored = {
    workspaceId: access.workspace.id,
    searchText: searchTextOf(title, content),
    lastVia: facts.actor.via,
  };
  await db
    .insertInto('scenes')
    .values({ ...scene, ...stored })
    .execute();
  await history.begin(session, scene.id, content);
  await startVersion(db, scene, facts.actor, { startedAt: at, endedAt: at });
  if (assetsOf) await copyAssets(db, assetsOf, scene.id, content);
  await record(access, 'scene.create', sceneSubject(scene), { title });
  return { scene, checkpointId: await nameCheckpoint(db, access.spaceKey, scene, checkpointId) };
}

/**
 * Erases scenes and their earlier checkpoints. Checkpoints that Redis cannot remove now are unreadable from here on,
 * and expire.
 */
export async function eraseScenes(
  { checkpoints, log }: Pick<Parts, 'checkpoints' | 'log'>,
  session: Session,
  ids: readonly string[],
): Promise<void> {
  for (const id of ids) {
    // Include the newest checkpoint: it is stored just before an edit, which may then have been refused.
    const earlier = await session.db
      .selectFrom('checkpoints')
      .select(['id', 'space'])
      .where('sceneId', '=', id)
      .execute();
    await session.db.deleteFrom('scenes').where('id', '=', id).execute();
    const space = earlier[0]?.space;
    if (space === undefined) continue;
    session.afterCommit(() =>
      checkpoints
        .remove(
          space,
          earlier.map((each) => each.id),
        )
        .catch((err: unknown) => log.warn({ err }, 'checkpoints.prune_failed')),
    );
  }
}

export async function deleteScene(
  parts: Parts,
  access: SceneAccess,
  scene: SceneListing,
  permanent: boolean,
): Promise<void> {
  const { db, session, userId, facts } = access;
  if (permanent) {
    access.assertWorkspaceAdminAccess();
    await eraseScenes(parts, session, [scene.id]);
  } else {
    if ((await countScenes(access, 'trash')) >= parts.settings.max_diagrams)
      throw new ToolError('CAPACITY_LIMIT_REACHED', 'The trash has no room for another diagram.', {
        hint: 'Empty the trash, or erase this one with permanent.',
      });
    const deletion = { deletedAt: now(), deletedBy: userId, deletedVia: facts.actor.via ?? null };
    await db.updateTable('scenes').set(deletion).where('id', '=', scene.id).execute();
  }
  await record(access, 'scene.delete', sceneSubject(scene), { title: scene.title });
  parts.rooms.announce(session, scene.id);
}
