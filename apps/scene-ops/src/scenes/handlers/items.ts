import { randomUUID } from 'node:crypto';
import {
  badArgument,
  type InputOf,
  type Item,
  type ItemVersion,
  type listItems,
  quote,
  type SceneListing,
  ToolError,
} from '@scratchwork/contracts';
import type { CallContext, ItemStore, SpaceCaller } from '@scratchwork/service-kit';
import type { Selectable } from 'kysely';
import type { Session } from '../../database/database.ts';
import { now, type Tables } from '../../database/tables.ts';
import { type DiagramRecord, insertRecords, recordsOf } from '../../diagrams/archive.ts';
import type { Diagrams } from '../../diagrams/diagrams.ts';
import { record, sceneSubject } from '../../workspaces/activity.ts';
import { trashCutoff } from '../../workspaces/trash.ts';
import { listSavedVersions, readSavedVersion } from '../content/saved-versions.ts';
import type { Parts } from '../parts.ts';
import type { SceneAccess } from '../policy/access.ts';
import { deleteScene, eraseScenes, makeRoom, nameCheckpoint, passCheckpoint } from '../records.ts';
import { NO_LONGER_GUARDED } from './collections.ts';
import { reachableScenes } from './scenes.ts';

// Diagrams as items, for the tools that list, move and restore every kind of work.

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
  const author = { updated_by: updated_by || undefined, via: via ?? undefined };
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
async function trashedScenes(access: SceneAccess, { settings }: Parts): Promise<Row[]> {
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

function rowOf({ db }: Session, id: string): Promise<Row> {
  return db.selectFrom('scenes').select(COLUMNS).where('id', '=', id).executeTakeFirstOrThrow();
}

const revisionOf = ({ version, updatedAt }: SceneListing): string => `${version} ${updatedAt}`;

const notFound = (problem: string): ToolError => badArgument(['id'], problem, { code: 'NOT_FOUND' });

async function fromTrash(
  parts: Parts,
  access: SceneAccess,
  row: Row,
): Promise<{ item: Item; warnings?: string[] }> {
  const { id, title } = row;
  const collectionId = row.collectionId === NO_LONGER_GUARDED ? null : row.collectionId;
  await access.assertSceneMutationAccess({ id, collectionId });
  await makeRoom(parts, access);
  const author = {
    updatedAt: now(),
    lastEditedBy: access.userId,
    lastVia: access.facts.actor.via ?? null,
  };
  const change = { collectionId, ...author, deletedAt: null, deletedBy: null, deletedVia: null };
  await access.db.updateTable('scenes').set(change).where('id', '=', id).execute();
  await record(access, 'scene.restore', sceneSubject({ id, collectionId }), { title });
  const warning = 'Its collection is gone or open by now, so every member of the workspace sees it.';
  return {
    item: itemOf({ ...row, ...change }),
    warnings: collectionId === row.collectionId ? undefined : [warning],
  };
}

export function diagramItems(parts: Parts, diagrams: Diagrams): ItemStore<'checkpoints'> {
  const { database, policy, workers, checkpoints } = parts;
  const findLive = async (session: Session, caller: SpaceCaller, sceneId: string) => {
    const access = await policy.space(session, caller);
    const { query } = await reachableScenes(access);
    if (!(await query.select('id').where('id', '=', sceneId).executeTakeFirst())) return undefined;
    return policy.scene(session, access.facts.actor, { sceneId, workspaceId: access.home });
  };
  const mustFind = async (session: Session, caller: SpaceCaller, id: string) => {
    const found = await findLive(session, caller, id);
    if (found) return found;
    throw notFound(`there is no diagram ${quote(id)}.`);
  };
  const goBack = (caller: CallContext, id: string, version: number): Promise<{ item: Item }> =>
    diagrams.change(id, async () => {
      const opened = await diagrams.open(caller, id, 'id');
      const earlier = await database.read(({ db }) => readSavedVersion(db, opened.scene.id, version));
      if (!earlier) throw notFound(`version ${version} is not kept.`);
      await diagrams.commit(opened, await workers.run(caller, 'opsBetween', opened.content, earlier), {
        isSeparate: true,
      });
      return { item: itemOf(await database.read((session) => rowOf(session, opened.scene.id))) };
    });
  return {
    async list(query, caller) {
      if (query.state === 'evicted') return { items: [] };
      const rows = await database.read(async (session) => {
        const access = await policy.space(session, caller);
        return query.state === 'trash' ? trashedScenes(access, parts) : liveScenes(access, query);
      });
      const items = rows
        .map(itemOf)
        .filter((item) => isWanted(query, Date.parse(item.updated_at), item.updated_by));
      return { items: items.slice(0, query.limit) };
    },
    find: ({ id }, caller) =>
      database.read(async (session) => {
        const { scene } = await mustFind(session, caller, id);
        return { item: itemOf(await rowOf(session, id)), named_since: Date.parse(scene.createdAt) };
      }),
    versions: ({ id }, caller) =>
      database.read(async (session) => {
        if (await findLive(session, caller, id)) return { versions: await listSavedVersions(session.db, id) };
        const trashed = (await trashedScenes(await policy.space(session, caller), parts)).filter(
          (row) => row.id === id,
        );
        const versionOf = ({ updated_at: at, updated_by, via }: Item): ItemVersion => ({
          version: at,
          state: 'trash',
          at,
          updated_by,
          via,
        });
        return { versions: trashed.map(itemOf).map(versionOf) };
      }),
    restore({ id, version }, caller) {
      // A short number names an earlier version. The version of a scene in the trash is a time instead.
      if (version !== undefined && /^\d{1,9}$/.test(version)) return goBack(caller, id, Number(version));
      return database.write(async (session) => {
        const access = await policy.space(session, caller);
        const row = (await trashedScenes(access, parts)).find(
          (each) => each.id === id && each.deletedAt === (version ?? each.deletedAt),
        );
        if (!row) throw notFound(`the trash has no such diagram ${quote(id)}.`);
        return fromTrash(parts, access, row);
      });
    },
    export: ({ id }, caller) =>
      database.read(async (session) => {
        const { scene } = await mustFind(session, caller, id);
        const records = await recordsOf(session.db, id);
        return {
          revision: revisionOf(scene),
          async send(emit) {
            for (const each of records) if (each.type !== 'checkpoints') await emit(each);
          },
        };
      }),
    async import(_name, sent, caller) {
      const records = (await Array.fromAsync(sent)).filter((each): each is DiagramRecord => 'row' in each);
      return database.write(async (session) => {
        const access = await policy.space(session, caller);
        await access.assertCollectionMutationAccess(null);
        access.assertBeyondScene();
        await makeRoom(parts, access);
        // A scene's id is unique among all spaces, and the original keeps its own.
        const [id, { spaceKey }] = [randomUUID(), access];
        const author = { updatedAt: now(), lastEditedBy: caller.principal, lastVia: caller.via ?? null };
        await insertRecords(session.db, records, spaceKey, {
          id,
          workspaceId: access.workspace.id,
          collectionId: null,
          ...author,
        });
        await nameCheckpoint(session.db, spaceKey, { id, version: Number(records[0]?.row.version) });
        const row = await rowOf(session, id);
        await record(access, 'scene.create', sceneSubject(row), { title: row.title });
        return { item: itemOf(row) };
      });
    },
    remove: ({ id, revision, successor }, caller) =>
      database.write(async (session) => {
        const { access, scene } = await mustFind(session, caller, id);
        await access.assertSceneMutationAccess(scene);
        if (revisionOf(scene) !== revision)
          throw new ToolError('CONFLICT', 'The diagram was changed meanwhile.');
        if (successor) await passCheckpoint(session.db, scene, successor);
        await deleteScene(parts, access, scene, false);
        return {};
      }),
    purge: ({ item }, caller) =>
      database.erasing(() =>
        database.write(async (session) => {
          const access = await policy.space(session, caller);
          access.assertWorkspaceAdminAccess();
          const ids = (await trashedScenes(access, parts))
            .map(({ id }) => id)
            .filter((id) => id === (item?.id ?? id));
          await eraseScenes(parts, session, ids);
          return { erased: ids.length };
        }),
      ),
    // A workspace's scenes have gone with its row.
    eraseSpace: (_input, { space }) => checkpoints.remove(space).then(() => ({})),
  };
}
