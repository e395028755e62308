import { z } from 'zod';
import { ItemKind } from '../items/names.ts';
import { FreeObject } from '../json.ts';

export const WorkspaceRoleSchema = z.enum(['VIEWER', 'MEMBER', 'ADMIN']);
export type WorkspaceRole = z.output<typeof WorkspaceRoleSchema>;

/** Times are ISO 8601, in UTC. */
const Stamped = z.object({ id: z.string(), createdAt: z.string(), updatedAt: z.string() });
const Held = Stamped.extend({ workspaceId: z.string() });

/** `role` is the caller's. One in the trash has `deletedAt` and `deletedBy`. */
export const Workspace = Stamped.extend({
  name: z.string(),
  aiEnabled: z.boolean(),
  createdById: z.string(),
  role: WorkspaceRoleSchema,
  deletedAt: z.string().optional(),
  deletedBy: z.string().optional(),
});
export type Workspace = z.output<typeof Workspace>;

/** Someone who has a token of this server, or has signed in with its provider. `id` is their principal. */
export const Person = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().optional(),
  readonly: z.literal(true).optional(),
});
export type Person = z.output<typeof Person>;

/** A member is `invited` while the server knows no such person. */
export const WorkspaceMember = Held.extend({
  userId: z.string(),
  role: WorkspaceRoleSchema,
  name: z.string(),
  invited: z.boolean(),
});
export type WorkspaceMember = z.output<typeof WorkspaceMember>;

export const Team = Held.extend({ name: z.string() });
export type Team = z.output<typeof Team>;

export const TeamMember = Held.extend({ teamId: z.string(), userId: z.string() });
export type TeamMember = z.output<typeof TeamMember>;

/** `path` has the names of the collection's ancestors, and then its own. */
export const TeamCollection = Held.extend({
  teamId: z.string(),
  collectionId: z.string(),
  path: z.array(z.string()),
});
export type TeamCollection = z.output<typeof TeamCollection>;

export const Collection = Held.extend({
  name: z.string(),
  description: z.string().nullable(),
  parentId: z.string().nullable(),
  order: z.int(),
});
export type Collection = z.output<typeof Collection>;

/** A scene without what is drawn in it. In a personal space, its `workspaceId` is `personal`. */
export const SceneListing = Held.extend({
  collectionId: z.string().nullable(),
  title: z.string(),
  version: z.int(),
  createdById: z.string(),
  lastEditedBy: z.string(),
});
export type SceneListing = z.output<typeof SceneListing>;

export const SceneContent = z.object({
  elements: z.array(FreeObject),
  appState: FreeObject,
  files: FreeObject,
});

export const SceneRecord = SceneListing.extend({ ...SceneContent.shape, searchText: z.string() });
export type SceneRecord = z.output<typeof SceneRecord>;

/** What is kept of a context token that was issued. The token itself is not. */
export const ContextToken = z.object({
  id: z.string(),
  workspaceId: z.string(),
  userId: z.string(),
  sceneId: z.string().nullable(),
  write: z.boolean(),
  createdAt: z.string(),
  expiresAt: z.string(),
});
export type ContextToken = z.output<typeof ContextToken>;

/** A link to a frozen copy. A scene's has `sceneId`, and any other item's `itemId`. */
export const Share = Stamped.extend({
  kind: ItemKind,
  itemId: z.string().nullable(),
  /** Null for the personal space of its maker. */
  workspaceId: z.string().nullable(),
  /** It opens without signing in. */
  isPublic: z.boolean(),
  sceneId: z.string().nullable(),
  title: z.string(),
  createdById: z.string(),
  expiresAt: z.string().nullable(),
  revokedAt: z.string().nullable(),
  url: z.string(),
});
export type Share = z.output<typeof Share>;

/** What anyone with the link sees. It names no user, item or workspace. */
const Shared = Share.pick({ id: true, title: true, createdAt: true, expiresAt: true });

const SharedScene = Shared.extend({ kind: z.literal('diagram'), ...SceneContent.shape });
export type SharedScene = z.output<typeof SharedScene>;

/** `content` is the JSON text of a pad as `scratch_read` gives it, a notebook's own text, or a file in base64. */
const SharedDocument = Shared.extend({ kind: ItemKind.exclude(['diagram']), content: z.string() });
export type SharedDocument = z.output<typeof SharedDocument>;

export const SharedItem = z.union([SharedScene, SharedDocument]);

export const Activity = Held.extend({
  actorUserId: z.string(),
  action: z.string(),
  entityType: z.string(),
  entityId: z.string().nullable(),
  metadata: FreeObject,
});
export type Activity = z.output<typeof Activity>;

/**
 * A scene's live room. Its creation time is the scene's, and it is updated by each join or leave. Editors are in order
 * of arrival, and the first is the leader.
 */
export const CollabRoom = Stamped.extend({
  sceneId: z.string(),
  editors: z.array(z.object({ clientId: z.string(), userId: z.string(), joinedAt: z.string() })),
  leaderClientId: z.string().nullable(),
});
export type CollabRoom = z.output<typeof CollabRoom>;

export const PatchResult = z.object({
  sceneId: z.string(),
  workspaceId: z.string(),
  sceneVersion: z.int(),
  appliedOps: z.int(),
  summary: z.object({
    added: z.int(),
    updated: z.int(),
    deleted: z.int(),
    notesUpdated: z.int(),
    filesUpserted: z.int(),
    filesDeleted: z.int(),
  }),
  warnings: z.array(z.string()),
  /** What was committed, when that is not the patch as sent. */
  rebasedPatch: FreeObject.optional(),
});
export type PatchResult = z.output<typeof PatchResult>;
