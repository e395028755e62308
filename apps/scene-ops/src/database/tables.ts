import { randomUUID } from 'node:crypto';
import type {
  Activity,
  Collection,
  ContextToken,
  SceneListing,
  Share,
  Team,
  TeamCollection,
  TeamMember,
  Workspace,
  WorkspaceMember,
} from '@scratchwork/contracts';
import type { Generated } from 'kysely';

/** Set while a row is in the trash. */
interface Deletion {
  deletedAt: string | null;
  deletedBy: string | null;
}

/** Times are ISO text, booleans 0 or 1 and JSON is text, since both databases treat those alike. */
export interface Tables {
  meta: { key: 'format' | 'secret' | 'heir' | 'restoring' | 'memberships'; value: string };
  /** A personal space that has diagrams has a row too, with its key as `id`, and no members. */
  workspaces: Omit<Workspace, 'role' | 'aiEnabled' | keyof Deletion> &
    Deletion & { aiEnabled: number; isPersonal: Generated<number> };
  /** Workspaces that are gone from here, until a gateway has erased their pads and files. */
  erased_workspaces: { id: string };
  /** Those who have signed in with the provider, by principal. */
  people: { id: string; name: string | null; email: string | null };
  /** A new `tokenSalt` ends all of the member's context tokens. */
  members: Omit<WorkspaceMember, 'name' | 'invited'> & { tokenSalt: string | null };
  /** A token that has an id works only while its row is here. */
  context_tokens: Pick<ContextToken, 'id' | 'sceneId' | 'createdAt' | 'expiresAt'> & {
    memberId: string;
    write: number;
  };
  teams: Team;
  team_members: TeamMember;
  team_collections: Omit<TeamCollection, 'path'>;
  collections: Collection;
  /** `formerTitles` is a list of `FormerTitle`, oldest first. */
  scenes: SceneListing &
    Deletion & {
      searchText: string;
      lastVia: string | null;
      deletedVia: string | null;
      formerTitles: string | null;
    };
  /** A scene's whole content, at a version that `scene_versions` can bring up to date. */
  scene_snapshots: { sceneId: string; version: number; content: string };
  /** `changes` makes this version from the one before, and `undo` the reverse. */
  scene_versions: {
    sceneId: string;
    version: number;
    userId: string;
    patch: string;
    changes: string;
    undo: string;
  };
  /** The versions that people can go back to. `data` is the content, gzipped, and is null for the current one. */
  scene_history: {
    sceneId: string;
    version: number;
    userId: string;
    via: string | null;
    startedAt: string;
    endedAt: string;
    size: number;
    data: Buffer | null;
  };
  /** The scene that a checkpoint's id stands for. The newest shows it as it is now; the others are in the checkpoint store. */
  checkpoints: {
    id: string;
    /** The key of the scene's space. */
    space: string;
    sceneId: string;
    /** The scene's version when this id was given out. */
    version: number;
    isNewest: number;
    /** What was last saved under this id by a client that does not say what its edits started from. */
    lastSaved: string | null;
    /** The scene's version at the latest read under this id since that save. */
    readVersion: number | null;
  };
  assets: {
    sceneId: string;
    fileId: string;
    mimeType: string;
    fileName: string | null;
    size: number;
    data: Buffer;
    createdAt: string;
  };
  /** A scene's link has no `workspaceId` of its own. `content` is empty once a link is revoked or has expired. */
  shares: Omit<Share, 'url' | 'isPublic'> & {
    /** Set for a personal item, whose links belong to everyone in its tenant. */
    tenant: string | null;
    isPublic: number;
    size: number;
    content: string;
  };
  seats: { clientId: string; sceneId: string; userId: string; joinedAt: string; seenAt: string };
  /** A scene has a row from its first join on. */
  rooms: { sceneId: string; updatedAt: string };
  /** An entry is visible only to those who can reach `collectionId`, which is updated when the scene moves. */
  activity: Omit<Activity, 'metadata' | 'updatedAt'> & {
    metadata: string;
    sceneId: string | null;
    collectionId: string | null;
  };
}

export const SCENE_LISTING = [
  'id',
  'workspaceId',
  'collectionId',
  'title',
  'version',
  'createdById',
  'lastEditedBy',
  'createdAt',
  'updatedAt',
] as const;

let latest = 0;

/** The current time. It never gives the same value twice, so that "newest first" has no ties. */
export function now(): string {
  latest = Math.max(latest + 1, Date.now());
  return new Date(latest).toISOString();
}

export function newRecord(): { id: string; createdAt: string; updatedAt: string } {
  const time = now();
  return { id: randomUUID(), createdAt: time, updatedAt: time };
}
