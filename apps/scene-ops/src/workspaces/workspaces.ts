import { listMemberships, REST, type Workspace } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import type { Session } from '../database/database.ts';
import { newRecord, now } from '../database/tables.ts';
import { folded } from '../folded.ts';
import { type Access, type Actor, assertInPerson } from './access.ts';
import { record } from './activity.ts';
import type { WorkspaceParts } from './parts.ts';
import type { Policy } from './policy.ts';

export function nameHolds(query = ''): (named: { name: string }) => boolean {
  return ({ name }) => folded(name).includes(folded(query));
}

/** Runs a change that only an admin may make. Gateways and open streams then check their rights again. */
export function administer<Granted extends Access, Result>(
  { database, policy, changes }: Omit<WorkspaceParts, 'policy'> & { policy: Policy<Granted> },
  actor: Actor,
  workspaceId: string,
  change: (access: Granted) => Promise<Result>,
): Promise<Result> {
  return database.write(async (session) => {
    const access = await policy.workspace(session, actor, workspaceId);
    access.assertWorkspaceAdminAccess();
    await changes.announce(session, workspaceId);
    return change(access);
  });
}

export async function createWorkspace(
  { policy, changes }: WorkspaceParts,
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
  await changes.announce(session, row.id);
  return access;
}

export function workspaceHandlers(parts: WorkspaceParts): Handler[] {
  const { database, policy } = parts;
  return [
    implement(REST.listWorkspaces.operation, async ({ q, state }, caller) => {
      const all = await database.read(async (session) => {
        if (state !== 'trash') return policy.workspaces(session, caller);
        assertInPerson(caller);
        return (await policy.memberships(session, caller, 'trash')).filter(({ isAdmin }) => isAdmin);
      });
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
    implement(listMemberships, (_input, { principal }) =>
      database.read(async (session) => {
        const { db } = session;
        const counts = await db
          .selectFrom('members')
          .select(({ fn }) => ['workspaceId', fn.countAll().as('count')])
          .where(
            'workspaceId',
            'in',
            db.selectFrom('members').select('workspaceId').where('userId', '=', principal),
          )
          .groupBy('workspaceId')
          .execute();
        const sizes = new Map(counts.map(({ workspaceId, count }) => [workspaceId, Number(count)]));
        const workspaces = (await policy.memberships(session, { principal })).map(
          ({ workspace: { id, name, role }, refused }) => ({
            id,
            name,
            role,
            members: sizes.get(id) ?? 1,
            refused,
          }),
        );
        return { workspaces };
      }),
    ),
  ];
}
