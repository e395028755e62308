import {
  type Caller,
  type Collection,
  itemPath,
  type SceneListing,
  workspaceTools as tools,
} from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import type { Diagrams } from '../../diagrams/diagrams.ts';
import { createShare } from '../../links/create.ts';
import type { Actor } from '../../workspaces/access.ts';
import { listMembers } from '../../workspaces/members.ts';
import type { Patcher } from '../content/patcher.ts';
import type { Parts } from '../parts.ts';
import { contextOf } from '../policy/access.ts';
import { storeAsset } from './assets.ts';
import { createCollection, listCollections, updateCollection } from './collections.ts';
import { placeScene } from './placement.ts';
import { createScene, listScenes, readScene } from './scenes.ts';

function sceneSummary({ id, workspaceId, collectionId, title, version, updatedAt }: SceneListing) {
  return { sceneId: id, workspaceId, collectionId, title, sceneVersion: version, updatedAt };
}

function urlOf(
  { id, workspaceId }: Pick<SceneListing, 'id' | 'workspaceId'>,
  { baseUrl }: Caller,
): string | undefined {
  return baseUrl && baseUrl + itemPath({ kind: 'diagram', id }, workspaceId);
}

function collectionSummary({ id, workspaceId, parentId, name, createdAt, updatedAt }: Collection) {
  return { collectionId: id, workspaceId, parentId, name, createdAt, updatedAt };
}

/** The arguments, in the workspace of the context token unless they name one. Throws without a token. */
function scoped<Input extends { workspaceId?: string | undefined }>(
  input: Input,
  actor: Actor,
): Input & { workspaceId: string } {
  const { workspaceId } = contextOf(actor);
  return { ...input, workspaceId: input.workspaceId ?? workspaceId };
}

export function toolHandlers(parts: Parts, patcher: Patcher, diagrams: Diagrams): Handler[] {
  return [
    implement(tools.getScene, async (input, caller) => {
      const { elements, appState, files, ...scene } = await readScene(parts, caller, scoped(input, caller));
      const { id: sceneId, workspaceId, version } = scene;
      return {
        sceneId,
        workspaceId,
        scene: { elements, appState, files, version },
        meta: sceneSummary(scene),
        url: urlOf(scene, caller),
      };
    }),
    implement(tools.searchWorkspaceScenes, async ({ query: q, ...input }, caller) => ({
      scenes: (await listScenes(parts, caller, { ...scoped(input, caller), q })).map(sceneSummary),
    })),
    implement(tools.listCollections, async (input, caller) => ({
      collections: (await listCollections(parts, caller, scoped(input, caller))).map(collectionSummary),
    })),
    implement(tools.listWorkspaceMembers, async (input, caller) => {
      const members = await listMembers(parts, caller, scoped(input, caller).workspaceId);
      return { members: members.map(({ userId, name, role }) => ({ userId, name, role })) };
    }),
    implement(tools.applyScenePatch, ({ patch, ...input }, caller) =>
      patcher.commit(caller, scoped(input, caller), patch),
    ),
    implement(tools.createScene, async (input, caller) => {
      const scene = await createScene(parts, diagrams, caller, scoped(input, caller));
      return { sceneId: scene.id, url: urlOf(scene, caller) };
    }),
    implement(tools.createCollection, async (input, caller) =>
      collectionSummary(await createCollection(parts, caller, scoped(input, caller))),
    ),
    implement(tools.renameCollection, async (input, caller) =>
      collectionSummary(await updateCollection(parts, caller, scoped(input, caller))),
    ),
    implement(tools.moveScene, async ({ collectionId, ...input }, caller) =>
      sceneSummary(await placeScene(parts, caller, scoped(input, caller), { collectionId })),
    ),
    implement(tools.exportToNotedrawShare, async (input, caller) => {
      const { id, url } = await createShare(
        parts,
        caller,
        input.sceneId === undefined ? input : scoped(input, caller),
      );
      return { url, shareId: id };
    }),
    implement(tools.uploadSceneAsset, async (input, caller) => {
      const { fileId, url } = await storeAsset(parts, caller, scoped(input, caller));
      return { fileId, url: (caller.baseUrl ?? '') + url };
    }),
  ];
}
