import { randomUUID } from 'node:crypto';
import type {
  Activity,
  Collection,
  SceneListing,
  Share,
  Team,
  TeamCollection,
  TeamMember,
  Workspace,
  WorkspaceMember,
} from '@scratchwork/contracts';

/** Times are ISO text, booleans 0 or 1 and JSON is text, since both databases treat those alike. */
export interface Tables {
  meta: { key: 'format' | 'secret' | 'heir' | 'restoring'; value: string };
  workspaces: Omit<Workspace, 'role' | 'aiEnabled'> & { aiEnabled: number };
  members: WorkspaceMember;
  teams: Team;
  team_members: TeamMember;
  team_collections: TeamCollection;
  collections: Collection;
  scenes: SceneListing & { searchText: string };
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
  assets: {
    sceneId: string;
    fileId: string;
    mimeType: string;
    fileName: string | null;
    size: number;
    data: Buffer;
    createdAt: string;
  };
  shares: Omit<Share, 'url'> & { content: string };
  seats: { clientId: string; sceneId: string; userId: string; joinedAt: string; seenAt: string };
  /** A scene has a row from its first join on. */
  rooms: { sceneId: string; updatedAt: string };
  /** Only those who reach `collectionId` see the entry. It follows `sceneId` when the scene moves. */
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

/** Never the same twice, so that "newest first" has no ties. */
export function now(): string {
  latest = Math.max(latest + 1, Date.now());
  return new Date(latest).toISOString();
}

export function newRecord(): { id: string; createdAt: string; updatedAt: string } {
  const time = now();
  return { id: randomUUID(), createdAt: time, updatedAt: time };
}
