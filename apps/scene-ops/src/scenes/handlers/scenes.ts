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
import type { Session } from '../../database/database.ts';
import { SCENE_LISTING, type Tables } from '../../database/tables.ts';
import type { Diagrams } from '../../diagrams/diagrams.ts';
import type { Actor } from '../../workspaces/access.ts';
import { type Content, EMPTY } from '../content/changes.ts';
import type { Patcher } from '../content/patcher.ts';
import { opsSetting, tooLarge } from '../content/revise.ts';
import { readSavedVersion } from '../content/saved-versions.ts';
import { searchTextHolds, searchTextOf, wordsToFind } from '../content/search-text.ts';
import type { Parts } from '../parts.ts';
import { assertMayReadCheckpoints, type SceneAccess } from '../policy/access.ts';
import type { SceneName } from '../policy/policy.ts';
import { CollectionTree } from '../policy/tree.ts';
import { deleteScene, insertScene, makeRoom } from '../records.ts';
import { ROOT } from './collections.ts';
import { place, placeScene } from './placement.ts';

const MAX_LISTED = 200;

type NewScene = InputOf<typeof REST.createScene.operation>;

/** The scenes within reach, newest first. */
export async function reachableScenes(
  access: SceneAccess,
): Promise<{ query: SelectQueryBuilder<Tables, 'scenes', object> }> {
  // SQL does not allow an empty IN list, so add '', which matches no id.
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
        : workspaceId
          ? [await policy.home(session, actor, workspaceId)]
          : await policy.workspaces(session, actor);
    const found: SceneListing[] = [];
    for (const access of accesses) {
      let { query } = await reachableScenes(access);
      if (collectionId === ROOT) query = query.where('collectionId', 'is', null);
      else if (collectionId) {
        const tree = await CollectionTree.load(session.db, access.workspace.id);
        query = query.where('collectionId', 'in', [collectionId, ...tree.below(collectionId)]);
      }
      for (const word of q ? wordsToFind(q) : []) query = query.where(searchTextHolds(word));
      const scenes = await query.select(SCENE_LISTING).execute();
      found.push(...scenes.map((scene) => ({ ...scene, workspaceId: access.home })));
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
  { workers }: Parts,
  diagrams: Diagrams,
  caller: CallContext,
  input: NewScene,
): Promise<{ content: Content; assetsOf?: string }> {
  const { checkpointId, elements, appState, files } = input;
  const hasFields = Boolean(elements ?? appState ?? files);
  if (checkpointId !== undefined) {
    if (hasFields) throw badArgument(['checkpointId'], 'give either this or elements, appState and files.');
    assertMayReadCheckpoints(caller);
    const { content, scene } = await diagrams.openCheckpoint(caller, checkpointId, ['checkpointId']);
    return { content, assetsOf: scene.id };
  }
  if (!hasFields) return { content: EMPTY };
  const text = JSON.stringify({ elements: elements ?? [], appState, files });
  if (Buffer.byteLength(text) > MAX_INPUT_BYTES) throw tooLarge('scene');
  return { content: await workers.run(caller, 'contentFrom', text, 'elements') };
}

export async function createScene(
  parts: Parts,
  diagrams: Diagrams,
  caller: CallContext,
  input: NewScene,
): Promise<SceneRecord> {
  const { database, policy } = parts;
  const { workspaceId, title, collectionId = null } = input;
  const admit = async (session: Session): Promise<SceneAccess> => {
    const access = await policy.home(session, caller, workspaceId);
    await access.assertCollectionMutationAccess(collectionId);
    access.assertBeyondScene();
    return access;
  };
  // Check the rights before the layout too, so that nobody can make us lay out a scene that they may not store.
  await database.read(admit);
  const first = await firstContent(parts, diagrams, caller, input);
  return database.write(async (session) => {
    const access = await admit(session);
    await makeRoom(parts, access);
    const { scene } = await insertScene(parts, access, { title, collectionId, ...first });
    return asRecord({ ...scene, ...first.content });
  });
}

export function sceneHandlers(parts: Parts, patcher: Patcher, diagrams: Diagrams): Handler[] {
  const { database, policy } = parts;
  return [
    implement(REST.listScenes.operation, async (input, caller) => ({
      scenes: await listScenes(parts, caller, input),
    })),
    implement(REST.createScene.operation, (input, caller) => createScene(parts, diagrams, caller, input)),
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
          await patcher.commit(
            caller,
            name,
            { ops, baseVersion },
            { adjust: (access, scene) => place(parts, access, scene, fields) },
          );
        return asRecord(await readScene(parts, caller, name));
      },
    ),
    implement(REST.getSceneVersion.operation, ({ version, ...name }, caller) =>
      database.read(async (session) => {
        const { scene } = await policy.scene(session, caller, name);
        const content = await readSavedVersion(session.db, scene.id, version);
        if (content) return content;
        throw badArgument(['version'], `version ${version} of this diagram is not kept.`, {
          code: 'NOT_FOUND',
        });
      }),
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
        await deleteScene(parts, access, scene, permanent);
        return { id: scene.id, deleted: true as const };
      }),
    ),
  ];
}
