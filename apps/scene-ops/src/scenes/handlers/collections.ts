import { badArgument, type Collection, type InputOf, REST, ToolError } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import type { Db } from '../../database/database.ts';
import { newRecord, now } from '../../database/tables.ts';
import type { Actor } from '../../workspaces/access.ts';
import { record, type Subject } from '../../workspaces/activity.ts';
import { nameHolds } from '../../workspaces/workspaces.ts';
import type { Parts } from '../parts.ts';
import type { SceneAccess } from '../policy/access.ts';
import { CollectionTree } from '../policy/tree.ts';

/** Their ids must fit among one query's parameters. */
const MAX_COLLECTIONS = 5000;

/** How a query names the absence of a collection. */
export const ROOT = 'root';

const subjectOf = (id: string): Subject => ({ type: 'collection', id, collectionId: id });

/**
 * Stands in for the collection of a trashed scene once that collection's restriction has ended. Only whoever deleted
 * the scene still sees it.
 */
export const NO_LONGER_GUARDED = 'deleted';

/**
 * Call it before collections lose their restriction, to keep their trashed scenes hidden. Resolves to false, and
 * changes nothing, if any still has a live scene.
 */
export async function releaseRestricted(db: Db, collectionIds: string[]): Promise<boolean> {
  if (collectionIds.length === 0) return true;
  const live = db
    .selectFrom('scenes')
    .where('collectionId', 'in', collectionIds)
    .where('deletedAt', 'is', null);
  if (await live.select('id').limit(1).executeTakeFirst()) return false;
  await db
    .updateTable('scenes')
    .set({ collectionId: NO_LONGER_GUARDED })
    .where('collectionId', 'in', collectionIds)
    .execute();
  return true;
}

export function listCollections(
  { database, policy }: Parts,
  actor: Actor,
  { workspaceId, parentId, q }: InputOf<typeof REST.listCollections.operation>,
): Promise<Collection[]> {
  return database.read(async (session) => {
    const parent = parentId === ROOT ? null : parentId;
    const accesses = parent
      ? [(await policy.collection(session, actor, { collectionId: parent, workspaceId })).access]
      : await policy.workspaces(session, actor, workspaceId);
    const found: Collection[] = [];
    for (const access of accesses) {
      const reach = await access.reach();
      const all = session.db
        .selectFrom('collections')
        .selectAll()
        .where('workspaceId', '=', access.workspace.id);
      found.push(
        ...(await all.orderBy('order').orderBy('createdAt').execute()).filter(({ id }) => reach.has(id)),
      );
    }
    return found.filter((each) => parent === undefined || each.parentId === parent).filter(nameHolds(q));
  });
}

export function createCollection(
  { database, policy }: Parts,
  actor: Actor,
  {
    workspaceId,
    name,
    description = null,
    parentId = null,
    order,
  }: InputOf<typeof REST.createCollection.operation>,
): Promise<Collection> {
  return database.write(async (session) => {
    const access = await policy.workspace(session, actor, workspaceId);
    await access.assertCollectionMutationAccess(parentId);
    access.assertBeyondScene();
    const { db } = session;
    const all = await db
      .selectFrom('collections')
      .select('parentId')
      .where('workspaceId', '=', workspaceId)
      .execute();
    if (all.length >= MAX_COLLECTIONS)
      throw new ToolError(
        'CAPACITY_LIMIT_REACHED',
        `A workspace holds at most ${MAX_COLLECTIONS} collections.`,
      );
    const place = order ?? all.filter((each) => each.parentId === parentId).length;
    const collection = { ...newRecord(), workspaceId, name, description, parentId, order: place };
    await db.insertInto('collections').values(collection).execute();
    await record(access, 'collection.create', subjectOf(collection.id), { name });
    return collection;
  });
}

async function assertMovable(
  access: SceneAccess,
  { id, parentId: from }: Collection,
  parentId: string | null,
): Promise<void> {
  await access.assertCollectionMutationAccess(parentId);
  const tree = await CollectionTree.load(access.db, access.workspace.id);
  if (parentId !== null && [id, ...tree.below(id)].includes(parentId))
    throw badArgument(['parentId'], 'a collection cannot lie inside itself.');
  if (tree.haveSameGuards(from, parentId)) return;
  await access.assertReachesAll(tree.below(id), 'Moving this collection');
}

export function updateCollection(
  { database, policy, rooms }: Parts,
  actor: Actor,
  { collectionId, workspaceId, ...fields }: InputOf<typeof REST.updateCollection.operation>,
): Promise<Collection> {
  return database.write(async (session) => {
    const { access, collection } = await policy.collection(session, actor, { collectionId, workspaceId });
    await access.assertCollectionMutationAccess(collection.id);
    access.assertBeyondScene();
    const { parentId = collection.parentId } = fields;
    const isMoved = parentId !== collection.parentId;
    if (isMoved) {
      await assertMovable(access, collection, parentId);
      rooms.announce(session, collection.workspaceId);
    }
    const updated = await session.db
      .updateTable('collections')
      .set({ ...fields, updatedAt: now() })
      .where('id', '=', collectionId)
      .returningAll()
      .executeTakeFirstOrThrow();
    const action = isMoved ? 'collection.move' : 'collection.update';
    await record(access, action, subjectOf(collectionId), { name: updated.name });
    return updated;
  });
}

async function deleteCollection(
  access: SceneAccess,
  { id, workspaceId, parentId, name }: Collection,
): Promise<void> {
  const { db } = access;
  const tree = await CollectionTree.load(db, workspaceId);
  const subtree = [id, ...tree.below(id)];
  const open = tree.reachedBy(new Set());
  await access.assertReachesAll(subtree, 'Deleting this collection');
  if (
    !(await releaseRestricted(
      db,
      subtree.filter((each) => !open.has(each)),
    ))
  ) {
    throw new ToolError(
      'CONFLICT',
      'Deleting this collection would open restricted scenes to every member.',
      {
        hint: 'Move or delete its scenes first.',
      },
    );
  }
  const ofScenes = db.selectFrom('scenes').select('id').where('collectionId', 'in', subtree);
  const activity = db.updateTable('activity').where('workspaceId', '=', workspaceId);
  await activity.set({ collectionId: null }).where('sceneId', 'in', ofScenes).execute();
  // Move activity entries of unrestricted collections to the parent. Those of restricted ones keep the deleted
  // collection's id, which nobody can reach, and so stay hidden.
  const isUnlinked = (each: string): boolean => tree.teamsOf(each).length === 0;
  const unguarded = isUnlinked(id) ? [id, ...tree.below(id, isUnlinked)] : [];
  if (unguarded.length > 0)
    await activity.set({ collectionId: parentId }).where('collectionId', 'in', unguarded).execute();
  await db
    .updateTable('scenes')
    .set({ collectionId: null })
    .where('workspaceId', '=', workspaceId)
    .where('collectionId', 'in', subtree)
    .execute();
  await db.deleteFrom('collections').where('id', 'in', subtree).execute();
  const subject = { ...subjectOf(id), collectionId: parentId };
  await record(access, 'collection.delete', subject, isUnlinked(id) ? { name } : {});
}

export function collectionHandlers(parts: Parts): Handler[] {
  const { database, policy, rooms } = parts;
  return [
    implement(REST.listCollections.operation, async (input, caller) => ({
      collections: await listCollections(parts, caller, input),
    })),
    implement(REST.createCollection.operation, (input, caller) => createCollection(parts, caller, input)),
    implement(REST.getCollection.operation, (name, caller) =>
      database.read(async (session) => (await policy.collection(session, caller, name)).collection),
    ),
    implement(REST.updateCollection.operation, (input, caller) => updateCollection(parts, caller, input)),
    implement(REST.deleteCollection.operation, (name, caller) =>
      database.write(async (session) => {
        const { access, collection } = await policy.collection(session, caller, name);
        await access.assertCollectionMutationAccess(collection.id);
        access.assertBeyondScene();
        await deleteCollection(access, collection);
        rooms.announce(session, collection.workspaceId);
        return { id: collection.id, deleted: true as const };
      }),
    ),
  ];
}
