import { z } from 'zod';
import { jsonText } from '../diagrams/inputs.ts';
import { FreeObject } from '../json.ts';
import type { Operation } from '../operation.ts';
import type { Route } from '../route.ts';
import { ASSET_FIELDS, Id, Lifetime, Name, Query, storedText } from './inputs.ts';
import * as records from './records.ts';

type Options = Pick<Route, 'status' | 'streams' | 'isPublic'>;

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
  listWorkspaces: route('GET /workspaces', { q }, listOf('workspaces', records.Workspace)),
  createWorkspace: route(
    'POST /workspaces',
    { name: Name, aiEnabled: z.boolean().default(true) },
    records.Workspace,
  ),
  getWorkspace: route('GET /workspaces/:workspaceId', workspace, records.Workspace),
  updateWorkspace: route(
    'PATCH /workspaces/:workspaceId',
    { ...workspace, name: Name.optional(), aiEnabled: z.boolean().optional() },
    records.Workspace,
  ),
  deleteWorkspace: route('DELETE /workspaces/:workspaceId', workspace, Deleted),
  createContextToken: route(
    'POST /workspaces/:workspaceId/context-token',
    // Left out, `write` is whatever the member's role allows.
    {
      ...workspace,
      write: z.boolean().optional(),
      sceneId: Id.nullish(),
      ttlSeconds: Lifetime.default(3600),
    },
    z.object({ token: z.string(), expiresAt: z.string() }),
  ),
  listLogs: route(
    'GET /workspaces/:workspaceId/logs',
    { ...workspace, actorUserId: Id.optional(), action: Id.optional() },
    listOf('logs', records.Activity),
  ),

  listMembers: route(
    'GET /workspaces/:workspaceId/members',
    workspace,
    listOf('members', records.WorkspaceMember),
  ),
  addMember: route(
    'POST /workspaces/:workspaceId/members',
    { ...member, role: records.WorkspaceRoleSchema.default('MEMBER') },
    records.WorkspaceMember,
  ),
  updateMember: route(
    'PATCH /workspaces/:workspaceId/members',
    { ...member, role: records.WorkspaceRoleSchema },
    records.WorkspaceMember,
  ),
  removeMember: route('DELETE /workspaces/:workspaceId/members', member, Deleted),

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
  deleteScene: route('DELETE /scenes/:sceneId', scene, Deleted),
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
  /** Listening joins the room, in the place that a `clientId` from `joinRoom` holds or else at the end. */
  sceneEvents: route('GET /scenes/:sceneId/events', { ...scene, clientId: Id.optional() }, z.object({}), {
    streams: 'events',
  }),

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

  /** A scene's links, or without `sceneId` those that the caller made. */
  listShares: route('GET /share', { sceneId: Id.optional() }, listOf('shares', records.Share)),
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
  getShare: route('GET /share/:shareId', { shareId: Id }, records.SharedScene, { isPublic: true }),
  revokeShare: route('DELETE /share/:shareId', { shareId: Id }, records.Share),

  /** The tenant's latest diagrams, newest first. */
  listCheckpoints: route(
    'GET /checkpoints',
    { limit: z.int().min(1).max(100).default(30) },
    listOf('checkpoints', z.object({ id: z.string(), savedAt: z.string(), text: z.string() })),
  ),
};

export const ROUTES: readonly Route[] = Object.values(REST);
