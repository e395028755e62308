import { type Caller, SETTINGS, type Share, ToolError } from '@scratchwork/contracts';
import type { Db } from '../database/database.ts';
import type { Subject } from '../workspaces/activity.ts';
import type { LinkFilter } from './revoke.ts';

const MAX_LISTED = 1000;
/**
 * The base URL to use if the gateway has none, as over stdio. A server started with default settings on the same
 * storage answers here.
 */
const USUAL_ADDRESS = `http://127.0.0.1:${String(SETTINGS.http_port.default)}`;

export const noLink = (): ToolError => new ToolError('NOT_FOUND', 'There is no such share link.');

export interface Link {
  share: Share;
  /** The collection of the link's scene. */
  collectionId: string | null;
  /** Its scene or its workspace is in the trash. */
  isTrashed: boolean;
}

/** Newest first. A `limit` of null gives all. */
export async function findLinks(
  db: Db,
  which: LinkFilter,
  { baseUrl = USUAL_ADDRESS }: Caller,
  limit: number | null = MAX_LISTED,
): Promise<Link[]> {
  const rows = await db
    .selectFrom('shares')
    .where(which)
    .leftJoin('scenes', 'scenes.id', 'shares.sceneId')
    .leftJoin('workspaces', (join) =>
      join
        .on((eb) => eb('workspaces.id', '=', eb.fn.coalesce('shares.workspaceId', 'scenes.workspaceId')))
        .on('workspaces.isPersonal', '=', 0),
    )
    .select([
      'shares.id',
      'shares.kind',
      'shares.itemId',
      'shares.sceneId',
      'shares.isPublic',
      'shares.title',
      'shares.createdById',
      'shares.createdAt',
      'shares.updatedAt',
      'shares.expiresAt',
      'shares.revokedAt',
      'workspaces.id as workspaceId',
      'scenes.collectionId',
    ])
    .select((eb) => eb.fn.coalesce('scenes.deletedAt', 'workspaces.deletedAt').as('deletedAt'))
    .orderBy('shares.createdAt', 'desc')
    .$if(limit !== null, (query) => query.limit(limit))
    .execute();
  return rows.map(({ collectionId, deletedAt, isPublic, ...share }) => ({
    share: { ...share, isPublic: isPublic === 1, url: `${baseUrl}/share/${share.id}` },
    collectionId,
    isTrashed: deletedAt !== null,
  }));
}

export async function findLink(db: Db, id: string, caller: Caller): Promise<Link> {
  const [link] = await findLinks(db, (eb) => eb('shares.id', '=', id), caller);
  if (!link) throw noLink();
  return link;
}

/** A link as the activity log names it. It shows only the start of the id, since the whole id opens the link. */
export function subjectOf({ share, collectionId }: Link): Subject {
  return { type: 'share', id: share.id.slice(0, 8), sceneId: share.sceneId ?? undefined, collectionId };
}
