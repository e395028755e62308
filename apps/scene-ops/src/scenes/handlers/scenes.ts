import {
  badArgument,
  type InputOf,
  MAX_INPUT_BYTES,
  REST,
  type SceneListing,
  type SceneRecord,
} from '@scratchwork/contracts';
import { type CallContext, type Handler, implement } from '@scratchwork/service-kit';
import type { SelectQueryBuilder } from 'kysely';
import { mustLoad } from '../../checkpoints/store.ts';
import type { Session } from '../../database/database.ts';
import { newRecord, now, SCENE_LISTING, type Tables } from '../../database/tables.ts';
import type { Actor } from '../../workspaces/access.ts';
import { record, sceneSubject } from '../../workspaces/activity.ts';
import { type Content, EMPTY } from '../content/changes.ts';
import type { Patcher } from '../content/patcher.ts';
import { opsSetting, tooLarge } from '../content/revise.ts';
import { searchTextHolds, searchTextOf } from '../content/search-text.ts';
import type { Parts } from '../parts.ts';
import { assertMayReadCheckpoints, type SceneAccess } from '../policy/access.ts';
import type { SceneName } from '../policy/policy.ts';
import { CollectionTree } from '../policy/tree.ts';
import { ROOT } from './collections.ts';

const MAX_LISTED = 200;

type NewScene = InputOf<typeof REST.createScene.operation>;
type Placement = { title?: string | undefined; collectionId?: string | null | undefined };

/** The scenes within reach, newest first. */
export async function reachableScenes(
  access: SceneAccess,
): Promise<{ query: SelectQueryBuilder<Tables, 'scenes', object> }> {
  // An empty list is no SQL, and no id is empty.
  const reach = ['', ...(await access.reach())];
  const only = access.context?.sceneId;
  const query = access.db
    .selectFrom('scenes')
    .where('workspaceId', '=', access.workspace.id)
    .where('deletedAt', 'is', null)
    .where((eb) => eb('collectionId', 'is', null).or('collectionId', 'in', reach))
    .orderBy('updatedAt', 'desc')
    .limit(MAX_LISTED);
  return { query: only === undefined ? query : query.where('id', '=', only) };
}

export function listScenes(
  { database, policy }: Parts,
  actor: Actor,
  { workspaceId, collectionId, q }: InputOf<typeof REST.listScenes.operation>,
): Promise<SceneListing[]> {
  return database.read(async (session) => {
    const accesses =
      collectionId && collectionId !== ROOT
        ? [(await policy.collection(session, actor, { collectionId, workspaceId })).access]
        : await policy.workspaces(session, actor, workspaceId);
    const found: SceneListing[] = [];
    for (const access of accesses) {
      let { query } = await reachableScenes(access);
      if (collectionId === ROOT) query = query.where('collectionId', 'is', null);
      else if (collectionId) {
        const tree = await CollectionTree.load(session.db, access.workspace.id);
        query = query.where('collectionId', 'in', [collectionId, ...tree.below(collectionId)]);
      }
      if (q) query = query.where(searchTextHolds(q));
      found.push(...(await query.select(SCENE_LISTING).execute()));
    }
    return found.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt)).slice(0, MAX_LISTED);
  });
}

export function readScene(
  { database, policy, history }: Parts,
  actor: Actor,
  name: SceneName,
): Promise<SceneListing & Content> {
  return database.read(async (session) => {
    const { scene } = await policy.scene(session, actor, name);
    return { ...scene, ...(await history.contentOf(session.db, scene)) };
  });
}

const asRecord = (scene: SceneListing & Content): SceneRecord => ({
  ...scene,
  searchText: searchTextOf(scene.title, scene),
});

async function firstContent(
  { checkpoints, workers }: Parts,
  caller: CallContext,
  input: NewScene,
): Promise<Content> {
  const { checkpointId, elements, appState, files } = input;
  const hasFields = Boolean(elements ?? appState ?? files);
  if (checkpointId !== undefined) {
    if (hasFields) throw badArgument(['checkpointId'], 'give either this or elements, appState and files.');
    assertMayReadCheckpoints(caller);
    const data = await mustLoad(checkpoints, caller.space, checkpointId, ['checkpointId']);
    return workers.run(caller, 'contentFrom', data, 'checkpointId');
  }
  if (!hasFields) return EMPTY;
  const text = JSON.stringify({ elements: elements ?? [], appState, files });
  if (Buffer.byteLength(text) > MAX_INPUT_BYTES) throw tooLarge('scene');
  return workers.run(caller, 'contentFrom', text, 'elements');
}

export async function createScene(parts: Parts, caller: CallContext, input: NewScene): Promise<SceneRecord> {
  const { database, policy, history } = parts;
  const { workspaceId, title, collectionId = null } = input;
  const admit = async (session: Session): Promise<SceneAccess> => {
    const access = await policy.workspace(session, caller, workspaceId);
    await access.assertCollectionMutationAccess(collectionId);
    access.assertBeyondScene();
    return access;
  };
  // First too, so that nobody makes us lay out a scene that they may not store.
  await database.read(admit);
  const content = await firstContent(parts, caller, input);
  return database.write(async (session) => {
    const access = await admit(session);
    const authors = { createdById: caller.principal, lastEditedBy: caller.principal };
    const searchText = searchTextOf(title, content);
    const scene = { ...newRecord(), workspaceId, collectionId, title, version: 0, ...authors, searchText };
    await session.db
      .insertInto('scenes')
      .values({ ...scene, lastVia: caller.via })
      .execute();
    await history.begin(session, scene.id, content);
    await record(access, 'scene.create', sceneSubject(scene), { title });
    return { ...scene, ...content };
  });
}

async function place(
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
  await db
    .updateTable('scenes')
    .set({ ...change, searchText, lastVia: access.standing.actor.via ?? null })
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

export function sceneHandlers(parts: Parts, patcher: Patcher): Handler[] {
  const { database, policy, rooms } = parts;
  return [
    implement(REST.listScenes.operation, async (input, caller) => ({
      scenes: await listScenes(parts, caller, input),
    })),
    implement(REST.createScene.operation, (input, caller) => createScene(parts, caller, input)),
    implement(REST.getScene.operation, async (name, caller) =>
      asRecord(await readScene(parts, caller, name)),
    ),
    implement(
      REST.updateScene.operation,
      async ({ sceneId, workspaceId, baseVersion, ...fields }, caller) => {
        const name = { sceneId, workspaceId };
        const ops = opsSetting(fields);
        if (ops.length === 0) await placeScene(parts, caller, name, fields);
        else
          await patcher.commit(caller, name, { ops, baseVersion }, (access, scene) =>
            place(parts, access, scene, fields),
          );
        return asRecord(await readScene(parts, caller, name));
      },
    ),
    implement(REST.patchScene.operation, ({ sceneId, workspaceId, patch, ...rest }, caller) => {
      const bare = Object.entries(rest).filter(([, value]) => value !== null && value !== undefined);
      if (patch && bare.length > 0)
        throw badArgument(['patch'], 'send the fields of a patch either in here or on their own.');
      return patcher.commit(caller, { sceneId, workspaceId }, patch ?? Object.fromEntries(bare));
    }),
    implement(REST.deleteScene.operation, ({ permanent = false, ...name }, caller) =>
      database.write(async (session) => {
        const { access, scene } = await policy.sceneToEdit(session, caller, name);
        if (permanent) access.assertWorkspaceAdminAccess();
        const deletion = { deletedAt: now(), deletedBy: caller.principal, deletedVia: caller.via ?? null };
        const change = permanent
          ? session.db.deleteFrom('scenes').where('id', '=', scene.id)
          : session.db.updateTable('scenes').set(deletion).where('id', '=', scene.id);
        await change.execute();
        await record(access, 'scene.delete', sceneSubject(scene), { title: scene.title });
        rooms.announce(session, scene.id);
        return { id: scene.id, deleted: true as const };
      }),
    ),
  ];
}
