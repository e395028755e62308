import {
  badArgument,
  type InputOf,
  type Item,
  listItems,
  listItemVersions,
  purgeTrash,
  quote,
  restoreItem,
  type Settings,
} from '@scratchwork/contracts';
import { type CallContext, type Handler, implement, isWorkspaceKey } from '@scratchwork/service-kit';
import type { Selectable } from 'kysely';
import type { Session } from '../../database/database.ts';
import { now, type Tables } from '../../database/tables.ts';
import { record, sceneSubject } from '../../workspaces/activity.ts';
import { trashCutoff } from '../../workspaces/trash.ts';
import type { Parts } from '../parts.ts';
import type { SceneAccess } from '../policy/access.ts';
import { NO_LONGER_GUARDED } from './collections.ts';
import { reachableScenes } from './scenes.ts';

// Diagrams as items. In a workspace they are its scenes, and in a personal space its latest checkpoints.

const SERVICE = 'scene-ops';
/** No checkpoint store lists more. */
const MAX_CHECKPOINTS = 100;
const COLUMNS = [
  'id',
  'title',
  'collectionId',
  'updatedAt',
  'lastEditedBy',
  'lastVia',
  'deletedAt',
  'deletedBy',
  'deletedVia',
] as const;

type Row = Pick<Selectable<Tables['scenes']>, (typeof COLUMNS)[number]>;
type Query = InputOf<ReturnType<typeof listItems>>;

function itemOf({ id, title, deletedAt, ...row }: Row): Item {
  const [updated_at, updated_by, via] = deletedAt
    ? [deletedAt, row.deletedBy, row.deletedVia]
    : [row.updatedAt, row.lastEditedBy, row.lastVia];
  const author = { updated_by: updated_by ?? undefined, via: via ?? undefined };
  return { kind: 'diagram', id, title, updated_at, ...author, version: deletedAt ?? undefined };
}

function isWanted({ since = 0, until = Infinity, authors }: Query, time: number, author = ''): boolean {
  return time >= since && time <= until && (authors?.includes(author) ?? true);
}

async function liveScenes(access: SceneAccess, { since, until, authors, limit }: Query): Promise<Row[]> {
  let { query } = await reachableScenes(access);
  if (since !== undefined) query = query.where('updatedAt', '>=', new Date(since).toISOString());
  if (until !== undefined) query = query.where('updatedAt', '<=', new Date(until).toISOString());
  if (authors) query = query.where('lastEditedBy', 'in', ['', ...authors]);
  return query.select(COLUMNS).orderBy('id').limit(limit).execute();
}

/** Those within reach, the last deleted first. */
async function trashedScenes(access: SceneAccess, settings: Settings): Promise<Row[]> {
  const rows = await access.db
    .selectFrom('scenes')
    .select(COLUMNS)
    .where('workspaceId', '=', access.workspace.id)
    .where('deletedAt', '>=', trashCutoff(settings))
    .orderBy('deletedAt', 'desc')
    .execute();
  const reached: Row[] = [];
  for (const row of rows) {
    const isOwn = row.collectionId === NO_LONGER_GUARDED && row.deletedBy === access.userId;
    if (await access.canAccessScene(isOwn ? { ...row, collectionId: null } : row)) reached.push(row);
  }
  return reached;
}

export async function checkpointTitle(
  { workers }: Parts,
  caller: CallContext,
  data: string,
): Promise<string> {
  return (await workers.run(caller, 'excerptOf', data)).split('\n', 1)[0] || 'Untitled diagram';
}

async function checkpointItems(parts: Parts, caller: CallContext, query: Query): Promise<Item[]> {
  if (query.state !== 'live') return [];
  const recent = await parts.checkpoints.recent(caller.space, MAX_CHECKPOINTS);
  const items: Item[] = [];
  for (const { id, savedAt } of recent
    .filter((each) => isWanted(query, Math.trunc(each.savedAt)))
    .slice(0, query.limit)) {
    const data = await parts.checkpoints.load(caller.space, id);
    if (data === null) continue;
    const title = await checkpointTitle(parts, caller, data);
    items.push({ kind: 'diagram', id, title, updated_at: new Date(savedAt).toISOString() });
  }
  return items;
}

export function itemHandlers(parts: Parts, settings: Settings): Handler[] {
  const { database, policy } = parts;
  const trashOf = async (
    session: Session,
    caller: CallContext,
  ): Promise<{ access?: SceneAccess; rows: Row[] }> => {
    const access = await policy.workspaceOfSpace(session, caller);
    return { access, rows: access ? await trashedScenes(access, settings) : [] };
  };
  return [
    implement(listItems(SERVICE), async (query, caller) => {
      if (!isWorkspaceKey(caller.space)) return { items: await checkpointItems(parts, caller, query) };
      const rows = await database.read(async (session) => {
        if (query.state === 'trash') return (await trashOf(session, caller)).rows;
        const access = await policy.workspaceOfSpace(session, caller);
        return access && query.state === 'live' ? liveScenes(access, query) : [];
      });
      const items = rows
        .map(itemOf)
        .filter((item) => isWanted(query, Date.parse(item.updated_at), item.updated_by));
      return { items: items.slice(0, query.limit) };
    }),
    implement(listItemVersions(SERVICE), async ({ id }, caller) => {
      const { rows } = await database.read((session) => trashOf(session, caller));
      const items = rows.filter((row) => row.id === id).map(itemOf);
      return {
        versions: items.map(({ updated_at: at, updated_by, via }) => ({
          version: at,
          state: 'trash' as const,
          at,
          updated_by,
          via,
        })),
      };
    }),
    implement(restoreItem(SERVICE), ({ id, version }, caller) =>
      database.write(async (session) => {
        const { access, rows } = await trashOf(session, caller);
        const row = rows.find((each) => each.id === id && each.deletedAt === (version ?? each.deletedAt));
        if (!access || !row)
          throw badArgument(['id'], `the trash has no such diagram ${quote(id)}.`, { code: 'NOT_FOUND' });
        const collectionId = row.collectionId === NO_LONGER_GUARDED ? null : row.collectionId;
        await access.assertSceneMutationAccess({ id, collectionId });
        const author = { updatedAt: now(), lastEditedBy: caller.principal, lastVia: caller.via ?? null };
        const change = { collectionId, ...author, deletedAt: null, deletedBy: null, deletedVia: null };
        await session.db.updateTable('scenes').set(change).where('id', '=', id).execute();
        await record(access, 'scene.restore', sceneSubject({ id, collectionId }), { title: row.title });
        const warning = 'Its collection is gone or open by now, so every member of the workspace sees it.';
        return {
          item: itemOf({ ...row, ...change }),
          warnings: collectionId === row.collectionId ? undefined : [warning],
        };
      }),
    ),
    implement(purgeTrash(SERVICE), ({ item }, caller) =>
      database.erasing(() =>
        database.write(async (session) => {
          const { access, rows } = await trashOf(session, caller);
          access?.assertWorkspaceAdminAccess();
          const doomed = rows.filter(({ id }) => id === (item?.id ?? id));
          for (const { id } of doomed) await session.db.deleteFrom('scenes').where('id', '=', id).execute();
          return { erased: doomed.length };
        }),
      ),
    ),
  ];
}
