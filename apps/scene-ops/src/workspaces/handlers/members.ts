import { badArgument, quote, REST, ToolError, type WorkspaceMember } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import type { Parts } from '../parts.ts';
import { type Access, type Actor, assertInPerson } from '../policy/access.ts';
import { newRecord, now } from '../store/tables.ts';
import { record } from './activity.ts';
import { administer } from './workspaces.ts';

function membersOf({ db, workspace }: Access): Promise<WorkspaceMember[]> {
  return db
    .selectFrom('members')
    .selectAll()
    .where('workspaceId', '=', workspace.id)
    .orderBy('createdAt')
    .execute();
}

export async function memberNamed(access: Access, userId: string): Promise<WorkspaceMember> {
  const member = (await membersOf(access)).find((each) => each.userId === userId);
  if (member) return member;
  throw badArgument(['userId'], `${quote(userId)} is not a member of this workspace.`, { code: 'NOT_FOUND' });
}

async function assertAnotherAdmin(access: Access, leaving: WorkspaceMember): Promise<void> {
  if ((await membersOf(access)).some(({ id, role }) => role === 'ADMIN' && id !== leaving.id)) return;
  throw new ToolError('CONFLICT', 'A workspace must keep one admin.', {
    hint: 'Make someone else an admin first, or delete the workspace.',
  });
}

export function listMembers(
  { database, policy }: Parts,
  actor: Actor,
  workspaceId: string,
): Promise<WorkspaceMember[]> {
  return database.read(async (session) => membersOf(await policy.workspace(session, actor, workspaceId)));
}

export function memberHandlers(parts: Parts): Handler[] {
  const { database, policy, rooms } = parts;
  return [
    implement(REST.listMembers.operation, async ({ workspaceId }, caller) => ({
      members: await listMembers(parts, caller, workspaceId),
    })),
    implement(REST.addMember.operation, ({ workspaceId, userId, role }, caller) =>
      administer(parts, caller, workspaceId, async (access) => {
        const member = await access.db
          .insertInto('members')
          .values({ ...newRecord(), workspaceId, userId, role })
          .onConflict((clash) => clash.doNothing())
          .returningAll()
          .executeTakeFirst();
        if (!member) {
          throw badArgument(['userId'], `${quote(userId)} is a member already.`, {
            code: 'ALREADY_EXISTS',
            hint: 'Change their role instead.',
          });
        }
        await record(access, 'member.add', { type: 'member', id: userId }, { role });
        return member;
      }),
    ),
    implement(REST.updateMember.operation, ({ workspaceId, userId, role }, caller) =>
      administer(parts, caller, workspaceId, async (access) => {
        const member = await memberNamed(access, userId);
        if (role !== 'ADMIN') await assertAnotherAdmin(access, member);
        const change = { role, updatedAt: now() };
        await access.db.updateTable('members').set(change).where('id', '=', member.id).execute();
        await record(access, 'member.update', { type: 'member', id: userId }, { role, from: member.role });
        return { ...member, ...change };
      }),
    ),
    implement(REST.removeMember.operation, ({ workspaceId, userId }, caller) =>
      database.write(async (session) => {
        const access = await policy.workspace(session, caller, workspaceId);
        // Anyone may leave.
        if (userId === caller.principal) assertInPerson(caller);
        else access.assertWorkspaceAdminAccess();
        const member = await memberNamed(access, userId);
        await assertAnotherAdmin(access, member);
        for (const table of ['members', 'team_members'] as const) {
          await session.db
            .deleteFrom(table)
            .where('workspaceId', '=', workspaceId)
            .where('userId', '=', userId)
            .execute();
        }
        await record(access, 'member.remove', { type: 'member', id: userId });
        rooms.announce(session, workspaceId);
        return { id: member.id, deleted: true as const };
      }),
    ),
  ];
}
