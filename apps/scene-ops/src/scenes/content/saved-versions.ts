import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { type ItemVersion, type SceneListing, VIA } from '@scratchwork/contracts';
import type { Db } from '../../database/database.ts';
import { now } from '../../database/tables.ts';
import type { Actor } from '../../workspaces/access.ts';
import type { Content } from './changes.ts';

// The versions of a scene that people can look at and go back to. Each is kept whole, once it has been replaced.

const MAX_VERSIONS = 200;
const MAX_BYTES = 32 * 1024 * 1024;
/** The editor saves every second or so. One person's saves within this time are merged into one version. */
const SITTING_MS = 300_000;
/** The same for a program's patches, which may come by the hundred. */
const BURST_MS = 2000;

const versionsOf = (db: Db, sceneId: string) =>
  db.selectFrom('scene_history').where('sceneId', '=', sceneId).orderBy('version', 'desc');

export async function startVersion(
  db: Db,
  { id: sceneId, version }: Pick<SceneListing, 'id' | 'version'>,
  { principal: userId, via }: Pick<Actor, 'principal' | 'via'>,
  times = { startedAt: now(), endedAt: now() },
): Promise<void> {
  await db
    .insertInto('scene_history')
    .values({ sceneId, version, userId, via, ...times, size: 0 })
    .execute();
}

async function prune(db: Db, sceneId: string): Promise<void> {
  let bytes = 0;
  const rows = await versionsOf(db, sceneId).select(['version', 'size']).execute();
  const tooMany = rows.find(({ size }, place) => {
    bytes += size;
    return place >= MAX_VERSIONS || bytes > MAX_BYTES;
  });
  if (!tooMany) return;
  await db
    .deleteFrom('scene_history')
    .where('sceneId', '=', sceneId)
    .where('version', '<=', tooMany.version)
    .execute();
}

/**
 * Saves `content` as a version, just before the actor's change replaces it. With `isSeparate`, it is saved even if the
 * two would otherwise be merged into one.
 */
export async function keepVersion(
  db: Db,
  scene: SceneListing,
  content: Content,
  actor: Actor,
  isSeparate: boolean,
): Promise<void> {
  const { id: sceneId, version } = scene;
  const current = await versionsOf(db, sceneId)
    .select(['userId', 'via', 'startedAt'])
    .where('version', '=', version)
    .executeTakeFirst();
  const update = db
    .updateTable('scene_history')
    .where('sceneId', '=', sceneId)
    .where('version', '=', version);
  const isSameAuthor = current?.userId === actor.principal && current.via === (actor.via ?? null);
  const lasts = actor.via === VIA.web || actor.via === VIA.widget ? SITTING_MS : BURST_MS;
  if (isSameAuthor && !isSeparate && version > 0 && Date.now() - Date.parse(current.startedAt) < lasts) {
    await update.set({ version: version + 1, endedAt: now() }).execute();
    return;
  }
  // A scene from before versions were kept has only its own record to say who wrote it.
  const times = { startedAt: scene.updatedAt, endedAt: scene.updatedAt };
  if (!current) await startVersion(db, scene, { principal: scene.lastEditedBy }, times);
  const data = await promisify(gzip)(JSON.stringify(content), { level: 1 });
  await update.set({ data, size: data.length }).execute();
  await startVersion(db, { id: sceneId, version: version + 1 }, actor);
  await prune(db, sceneId);
}

/** Newest first, without the current one. */
export async function listSavedVersions(db: Db, sceneId: string): Promise<ItemVersion[]> {
  const rows = await versionsOf(db, sceneId)
    .select(['version', 'userId', 'via', 'endedAt'])
    .where('size', '>', 0)
    .execute();
  return rows.map(({ version, userId, via, endedAt: at }) => ({
    version: String(version),
    state: 'earlier',
    at,
    updated_by: userId || undefined,
    via: via ?? undefined,
  }));
}

export async function readSavedVersion(
  db: Db,
  sceneId: string,
  version: number,
): Promise<Content | undefined> {
  const row = await versionsOf(db, sceneId).select('data').where('version', '=', version).executeTakeFirst();
  return row?.data ? JSON.parse((await promisify(gunzip)(row.data)).toString()) : undefined;
}
