import { REST, type Workspace } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import { folded } from '../content/search-text.ts';
import type { Parts } from '../parts.ts';
import { type Access, type Actor, assertInPerson } from '../policy/access.ts';
import type { Session } from '../store/database.ts';
import { newRecord, now } from '../store/tables.ts';
import { record } from './activity.ts';

export function nameHolds(query = ''): (named: { name: string }) => boolean {
  return ({ name }) => folded(name).includes(folded(query));
}

/** Runs a change that only an admin may make. Open streams then check their rights again. */
export function administer<Result>(
  { database, policy, rooms }: Parts,
  actor: Actor,
  workspaceId: string,
  change: (access: Access) => Promise<Result>,
): Promise<Result> {
  return database.write(async (session) => {
    const access = await policy.workspace(session, actor, workspaceId);
    access.assertWorkspaceAdminAccess();
    rooms.announce(session, workspaceId);
    return change(access);
  });
}

export async function createWorkspace(
  { policy }: Parts,
  session: Session,
  actor: Actor,
  { name, aiEnabled }: Pick<Workspace, 'name' | 'aiEnabled'>,
): Promise<Access> {
  assertInPerson(actor);
  const { db } = session;
  const row = { ...newRecord(), name, aiEnabled: Number(aiEnabled), createdById: actor.principal };
  await db.insertInto('workspaces').values(row).execute();
  await db
    .insertInto('members')
    .values({ ...newRecord(), workspaceId: row.id, userId: actor.principal, role: 'ADMIN' })
    .execute();
  const access = await policy.workspace(session, actor, row.id);
  await record(access, 'workspace.create', { type: 'workspace', id: row.id }, { name });
  return access;
}

export function workspaceHandlers(parts: Parts): Handler[] {
  const { database, policy, log } = parts;
  return [
    implement(REST.listWorkspaces.operation, async ({ q }, caller) => {
      const all = await database.read((session) => policy.workspaces(session, caller));
      return { workspaces: all.map(({ workspace }) => workspace).filter(nameHolds(q)) };
    }),
    implement(REST.createWorkspace.operation, (fields, caller) =>
      database.write(async (session) => (await createWorkspace(parts, session, caller, fields)).workspace),
    ),
    implement(REST.getWorkspace.operation, ({ workspaceId }, caller) =>
      database.read(async (session) => (await policy.workspace(session, caller, workspaceId)).workspace),
    ),
    implement(REST.updateWorkspace.operation, ({ workspaceId: id, ...fields }, caller) =>
      administer(parts, caller, id, async (access) => {
        const { name = access.workspace.name, aiEnabled = access.workspace.aiEnabled } = fields;
        const updatedAt = now();
        await access.db
          .updateTable('workspaces')
          .set({ name, aiEnabled: Number(aiEnabled), updatedAt })
          .where('id', '=', id)
          .execute();
        await record(access, 'workspace.update', { type: 'workspace', id }, fields);
        return { ...access.workspace, name, aiEnabled, updatedAt };
      }),
    ),
    implement(REST.deleteWorkspace.operation, async ({ workspaceId: id }, caller) => {
      await administer(parts, caller, id, ({ db }) =>
        db.deleteFrom('workspaces').where('id', '=', id).execute(),
      );
      // Its own activity log went with it.
      log.info(
        { requestId: caller.requestId, workspaceId: id, userId: caller.principal },
        'workspace.deleted',
      );
      return { id, deleted: true as const };
    }),
  ];
}
