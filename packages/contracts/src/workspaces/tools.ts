import { z } from 'zod';
import { jsonText } from '../diagrams/inputs.ts';
import { defineTool } from '../operation.ts';
import { ScenePatchSchema } from '../patches/index.ts';
import { byOffset } from '../replies/paging.ts';
import { ASSET_FIELDS, Id, Name, Query } from './inputs.ts';
import { PatchResult, SceneContent, WorkspaceRoleSchema } from './records.ts';

const WORKSPACES = { service: 'scene-ops', toolset: 'workspaces' } as const;
const READS = { ...WORKSPACES, effect: 'read', needsContext: 'read' } as const;
const WRITES = { ...WORKSPACES, effect: 'write', needsContext: 'write' } as const;

/** The context token names the workspace, so a caller need not. */
const workspaceId = Id.optional();

const SceneSummary = z.object({
  sceneId: z.string(),
  workspaceId: z.string(),
  collectionId: z.string().nullable(),
  title: z.string(),
  sceneVersion: z.int(),
  updatedAt: z.string(),
});

const CollectionSummary = z.object({
  collectionId: z.string(),
  workspaceId: z.string(),
  parentId: z.string().nullable(),
  name: z.string(),
  createdAt: z.string(),
  updatedAt: z.string(),
});

export const getScene = defineTool({
  ...READS,
  name: 'get_scene',
  description: "Read a shared scene's elements and version. Do so before you patch it.",
  input: z.strictObject({ sceneId: Id, workspaceId }),
  output: z.object({
    sceneId: z.string(),
    workspaceId: z.string(),
    scene: SceneContent.extend({ version: z.int() }),
    meta: SceneSummary,
    url: z.string().optional(),
  }),
  paging: byOffset('scene.elements', 'scene.files'),
});

export const searchWorkspaceScenes = defineTool({
  ...READS,
  name: 'search_workspace_scenes',
  description:
    "Find the workspace's scenes whose title, text or notes contain the query, newest first, up to 200. " +
    'An empty query lists all.',
  input: z.strictObject({ workspaceId, query: Query.default(''), collectionId: Id.optional() }),
  output: z.object({ scenes: z.array(SceneSummary) }),
  paging: byOffset('scenes'),
});

export const listCollections = defineTool({
  ...READS,
  name: 'list_collections',
  description: "List the workspace's collections (folders of scenes) that you can reach.",
  input: z.strictObject({ workspaceId }),
  output: z.object({ collections: z.array(CollectionSummary) }),
  paging: byOffset('collections'),
});

export const listWorkspaceMembers = defineTool({
  ...READS,
  name: 'list_workspace_members',
  description: "List the workspace's members and their roles.",
  input: z.strictObject({ workspaceId }),
  output: z.object({
    members: z.array(z.object({ userId: z.string(), name: z.string(), role: WorkspaceRoleSchema })),
  }),
  paging: byOffset('members'),
});

export const applyScenePatch = defineTool({
  ...WRITES,
  name: 'apply_scene_patch',
  effect: 'destroy',
  orderedBy: 'sceneId',
  description:
    'Change a shared scene; its viewers see it at once. The ops commit together, in order. ' +
    "Elements are in read_me's format; labels and arrows follow a moved shape. For a rich-text note, add " +
    '{type:"note",id,x,y,width,height}, then note_from_markdown. Give baseVersion; ' +
    'on PATCH_CONFLICT, read again.',
  input: z.strictObject({ sceneId: Id, workspaceId, patch: ScenePatchSchema }),
  output: PatchResult,
});

export const createScene = defineTool({
  ...WRITES,
  name: 'create_scene',
  description: 'Create a shared scene, empty or holding the diagram of a checkpointId.',
  input: z.strictObject({
    workspaceId,
    title: Name,
    collectionId: Id.nullish(),
    checkpointId: z.string().optional(),
  }),
  output: z.object({ sceneId: z.string(), url: z.string().optional() }),
});

export const createCollection = defineTool({
  ...WRITES,
  name: 'create_collection',
  description: 'Create a collection, at the root or inside another.',
  input: z.strictObject({ workspaceId, name: Name, parentId: Id.optional() }),
  output: CollectionSummary,
});

export const renameCollection = defineTool({
  ...WRITES,
  name: 'rename_collection',
  effect: 'destroy',
  description: 'Rename a collection.',
  input: z.strictObject({ collectionId: Id, name: Name, workspaceId }),
  output: CollectionSummary,
});

export const moveScene = defineTool({
  ...WRITES,
  name: 'move_scene',
  effect: 'destroy',
  description: 'Move a scene to a collection, or the root (null). That can change who sees it.',
  input: z.strictObject({ sceneId: Id, collectionId: Id.nullable(), workspaceId }),
  output: SceneSummary,
});

export const exportToNotedrawShare = defineTool({
  ...WORKSPACES,
  name: 'export_to_notedraw_share',
  effect: 'write',
  openWorld: true,
  needsContextFor: 'sceneId',
  ui: { visibility: ['app'] },
  description: 'Freeze a payload or scene behind a public link. For the widget.',
  input: z.strictObject({
    payload: jsonText('Scene JSON.', 'Remove some elements or images.').optional(),
    workspaceId,
    sceneId: Id.optional(),
  }),
  output: z.object({ url: z.string(), shareId: z.string() }),
  present: (share) => ({
    content: [{ type: 'text', text: share.url }],
    structuredContent: { ok: true, ...share },
  }),
});

export const uploadSceneAsset = defineTool({
  ...WRITES,
  name: 'upload_scene_asset',
  ui: { visibility: ['app'] },
  description: 'Store a PNG, JPEG, GIF, WebP or SVG image for a scene. For the widget.',
  input: z.strictObject({ workspaceId, ...ASSET_FIELDS }),
  output: z.object({ fileId: z.string(), url: z.string().optional() }),
});
