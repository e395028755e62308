import { z } from 'zod';
import { jsonText } from '../diagrams/inputs.ts';
import { ItemVersion, permanent } from '../items/items.ts';
import { ItemKind, ItemName } from '../items/names.ts';
import { FreeObject } from '../json.ts';
import type { Operation } from '../operation.ts';
import { checkDraft } from '../pads/check-draft.ts';
import type { Route } from '../route.ts';
import { ASSET_FIELDS, Id, Lifetime, Name, Query, storedText, WorkspaceName } from './inputs.ts';
import { movePointer } from './pointers.ts';
import * as records from './records.ts';

type Options = Pick<Route, 'status' | 'streams' | 'isPublic' | 'isComposed' | 'needsPeople'>;

const EFFECTS = { GET: 'read', POST: 'write', PATCH: 'write', DELETE: 'destroy' } as const;

/** A route and its operation, which is named after it. A POST creates, unless `options` are given. */
function route<Fields extends z.ZodRawShape, Output extends z.ZodType>(
  line: `${Route['method']} /${string}`,
  fields: Fields,
  output: Output,
  options: Options = line.startsWith('POST') ? { status: 201 } : {},
): Route & { operation: Operation<z.ZodObject<Fields, z.core.$strict>, Output> } {
  const [method, path] = line.split(' ') as [Route['method'], string];
  const name = `${method}${path.replaceAll(/:\w+/g, 'id')}`.toLowerCase().replaceAll(/[/-]/g, '_');
  const input = z.strictObject(fields);
  const operation = { name, service: 'scene-ops', effect: EFFECTS[method], input, output } as const;
  return { method, path: `/api${path}`, operation, ...options };
}

function listOf<Key extends string, Item extends z.ZodType>(key: Key, item: Item) {
  return z.object({ [key]: z.array(item) } as Record<Key, z.ZodArray<Item>>);
}

const Deleted = z.object({ id: z.string(), deleted: z.literal(true) });
const workspace = { workspaceId: Id };
const member = { ...workspace, userId: Name };
const team = { ...workspace, teamId: Id };
/** A `workspaceId` is not needed beside these ids, but must be right if it is sent. */
const scene = { sceneId: Id, workspaceId: Id.optional() };
const collection = { collectionId: Id, workspaceId: Id.optional() };
const inSpace = { workspace: Id.optional() };
const withPeople = { needsPeople: true } as const;
const q = Query.optional();
const collectionFields = {
  description: storedText(2000).nullish(),
  parentId: Id.nullish(),
  order: z.int32().optional(),
};
const sceneFields = {
  collectionId: Id.nullish(),
  elements: z.array(z.unknown()).optional(),
  appState: FreeObject.optional(),
  files: FreeObject.optional(),
};

/** The REST API of workspaces. In a query, a `parentId` or `collectionId` of `root` means none. */
export const REST = {
  /** With `state=trash`, the deleted ones of which the caller is an admin. */
  listWorkspaces: route(
    'GET /workspaces',
    { q, state: z.enum(['live', 'trash']).optional() },
    listOf('workspaces', records.Workspace),
  ),
  createWorkspace: route(
    'POST /workspaces',
    { name: WorkspaceName, aiEnabled: z.boolean().default(true) },
    records.Workspace,
  ),
  getWorkspace: route('GET /workspaces/:workspaceId', workspace, records.Workspace),
  updateWorkspace: route(
    'PATCH /workspaces/:workspaceId',
    { ...workspace, name: WorkspaceName.optional(), aiEnabled: z.boolean().optional() },
    records.Workspace,
  ),
  deleteWorkspace: route('DELETE /workspaces/:workspaceId', { ...workspace, ...permanent }, Deleted, {
    isComposed: true,
  }),
  restoreWorkspace: route('POST /workspaces/:workspaceId/restore', workspace, records.Workspace, {}),
  createContextToken: route(
    'POST /workspaces/:workspaceId/context-token',
    // Left out, `write` is whatever the member's role allows.
    {
      ...workspace,
      write: z.boolean().optional(),
      sceneId: Id.nullish(),
      ttlSeconds: Lifetime.default(3600),
    },
    z.object({ id: z.string(), token: z.string(), expiresAt: z.string() }),
  ),
  /** Those in force: the caller's own, or for an admin everyone's. */
  listContextTokens: route(
    'GET /workspaces/:workspaceId/context-token',
    workspace,
    listOf('tokens', records.ContextToken),
  ),
  /** The one of `tokenId`, or all those of `userId`. */
  revokeContextTokens: route(
    'DELETE /workspaces/:workspaceId/context-token',
    { ...workspace, tokenId: Id.optional(), userId: Id.optional() },
    z.object({ revoked: z.int() }),
  ),
  listLogs: route(
    'GET /workspaces/:workspaceId/logs',
    { ...workspace, actorUserId: Id.optional(), action: Id.optional() },
    listOf('logs', records.Activity),
  ),

  listPeople: route('GET /people', {}, listOf('people', records.Person), withPeople),
  listMembers: route(
    'GET /workspaces/:workspaceId/members',
    workspace,
    listOf('members', records.WorkspaceMember),
    withPeople,
  ),
  /** A name that the server does not know needs `invite`. */
  addMember: route(
    'POST /workspaces/:workspaceId/members',
    { ...member, role: records.WorkspaceRoleSchema.default('MEMBER'), invite: z.boolean().optional() },
    records.WorkspaceMember,
    { ...withPeople, status: 201 },
  ),
  updateMember: route(
    'PATCH /workspaces/:workspaceId/members',
    { ...member, role: records.WorkspaceRoleSchema },
    records.WorkspaceMember,
    withPeople,
  ),
  removeMember: route('DELETE /workspaces/:workspaceId/members', member, Deleted, withPeople),

  listTeams: route('GET /workspaces/:workspaceId/teams', workspace, listOf('teams', records.Team)),
  createTeam: route('POST /workspaces/:workspaceId/teams', { ...workspace, name: Name }, records.Team),
  deleteTeam: route('DELETE /workspaces/:workspaceId/teams', team, Deleted),
  listTeamMembers: route(
    'GET /workspaces/:workspaceId/teams/members',
    { ...workspace, teamId: Id.optional() },
    listOf('members', records.TeamMember),
  ),
  addTeamMember: route(
    'POST /workspaces/:workspaceId/teams/members',
    { ...team, ...member },
    records.TeamMember,
  ),
  removeTeamMember: route('DELETE /workspaces/:workspaceId/teams/members', { ...team, ...member }, Deleted),
  listTeamCollections: route(
    'GET /workspaces/:workspaceId/teams/collections',
    { ...workspace, teamId: Id.optional() },
    listOf('collections', records.TeamCollection),
  ),
  linkCollection: route(
    'POST /workspaces/:workspaceId/teams/collections',
    { ...team, collectionId: Id },
    records.TeamCollection,
  ),
  unlinkCollection: route(
    'DELETE /workspaces/:workspaceId/teams/collections',
    { ...team, collectionId: Id },
    Deleted,
  ),

  listCollections: route(
    'GET /collections',
    { workspaceId: Id.optional(), parentId: Id.optional(), q },
    listOf('collections', records.Collection),
  ),
  createCollection: route(
    'POST /collections',
    { ...workspace, name: Name, ...collectionFields },
    records.Collection,
  ),
  getCollection: route('GET /collections/:collectionId', collection, records.Collection),
  updateCollection: route(
    'PATCH /collections/:collectionId',
    { ...collection, name: Name.optional(), ...collectionFields },
    records.Collection,
  ),
  deleteCollection: route('DELETE /collections/:collectionId', collection, Deleted),

  listScenes: route(
    'GET /scenes',
    { workspaceId: Id.optional(), collectionId: Id.optional(), q },
    listOf('scenes', records.SceneListing),
  ),
  createScene: route(
    'POST /scenes',
    { ...workspace, title: Name, checkpointId: z.string().optional(), ...sceneFields },
    records.SceneRecord,
  ),
  getScene: route('GET /scenes/:sceneId', scene, records.SceneRecord),
  updateScene: route(
    'PATCH /scenes/:sceneId',
    { ...scene, title: Name.optional(), ...sceneFields, baseVersion: z.int().min(0).optional() },
    records.SceneRecord,
  ),
  deleteScene: route('DELETE /scenes/:sceneId', { ...scene, ...permanent }, Deleted),
  /** The body is the patch, or `{patch}`. */
  patchScene: route(
    'POST /scenes/:sceneId/patch',
    {
      ...scene,
      patch: z.unknown().optional(),
      ops: z.unknown().optional(),
      baseVersion: z.unknown().optional(),
      reason: z.unknown().optional(),
      metadata: z.unknown().optional(),
    },
    records.PatchResult,
    {},
  ),
  /** `kept` names what those versions added and someone has worked on since, which stays. */
  undoVersions: route(
    'POST /scenes/:sceneId/undo',
    { ...scene, versions: z.array(z.int().min(1)).min(1).max(256) },
    z.object({ sceneVersion: z.int(), kept: z.array(z.string()) }),
    {},
  ),
  /** One of those that `listVersions` gives. */
  getSceneVersion: route(
    'GET /scenes/:sceneId/versions/:version',
    { ...scene, version: z.int().min(0) },
    records.SceneContent,
  ),
  /** Listening joins the room, in the place that a `clientId` from `joinRoom` holds or else at the end. */
  sceneEvents: route('GET /scenes/:sceneId/events', { ...scene, clientId: Id.optional() }, z.object({}), {
    streams: 'events',
  }),

  movePointer,
  getRoom: route('GET /collab/rooms', scene, records.CollabRoom),
  joinRoom: route('POST /collab/rooms', scene, records.CollabRoom.extend({ clientId: z.string() })),
  uploadAsset: route(
    'POST /collab/files',
    { ...scene, ...ASSET_FIELDS },
    z.object({ id: z.string(), fileId: z.string(), mimeType: z.string(), size: z.int(), url: z.string() }),
  ),
  getAsset: route(
    'GET /collab/files',
    { ...scene, fileId: Id },
    z.object({ mimeType: z.string(), size: z.int() }),
    { streams: 'bytes' },
  ),

  /** A scene's links, or a workspace's, or with neither those that the caller made. `kind` and `itemId` pick one item's. */
  listShares: route(
    'GET /share',
    {
      sceneId: Id.optional(),
      workspaceId: Id.optional(),
      kind: ItemKind.optional(),
      itemId: storedText(4096).optional(),
    },
    listOf('shares', records.Share),
  ),
  createShare: route(
    'POST /share',
    {
      sceneId: Id.optional(),
      workspaceId: Id.optional(),
      payload: jsonText('Scene JSON.', 'Remove some elements or images.').optional(),
      expiresAt: z.iso.datetime({ offset: true }).nullish(),
    },
    records.Share,
  ),
  /** A link that is not public answers `UNAUTHENTICATED` to a stranger. */
  getShare: route('GET /share/:shareId', { shareId: Id }, records.SharedItem, {
    isPublic: true,
    isComposed: true,
  }),
  /** Only a person in the web app can make a link public. */
  updateShare: route('PATCH /share/:shareId', { shareId: Id, isPublic: z.boolean() }, records.Share),
  revokeShare: route('DELETE /share/:shareId', { shareId: Id }, records.Share),

  /** What `restore_work` can bring this id back to. */
  listVersions: route('GET /versions', { ...inSpace, ...ItemName.shape }, listOf('versions', ItemVersion), {
    isComposed: true,
  }),
  /** Erases one item in the trash, or with no `kind` and `id` all of them. */
  emptyTrash: route(
    'DELETE /trash',
    { ...inSpace, ...ItemName.partial().shape, version: z.string().optional() },
    z.object({ erased: z.int() }),
    { isComposed: true },
  ),

  /** For the web app's editor, which marks errors before the text is saved. */
  checkDraft: route(
    'POST /pads/:scratch_id/check',
    { ...inSpace, ...checkDraft.input.shape },
    checkDraft.output,
    { isComposed: true },
  ),

  /** The newest checkpoints of the personal diagrams that changed last. */
  listCheckpoints: route(
    'GET /checkpoints',
    { limit: z.int().min(1).max(100).default(30) },
    listOf('checkpoints', z.object({ id: z.string(), savedAt: z.string(), text: z.string() })),
  ),
};

export const ROUTES: readonly Route[] = Object.values(REST);
