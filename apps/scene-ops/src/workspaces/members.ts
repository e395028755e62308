import {
  badArgument,
  nearest,
  type Person,
  quote,
  REST,
  ToolError,
  type WorkspaceMember,
} from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import { newRecord, now } from '../database/tables.ts';
import { linksIn, revokeLinks } from '../links/revoke.ts';
import { type Access, type Actor, assertInPerson } from './access.ts';
import { record } from './activity.ts';
import type { WorkspaceParts } from './parts.ts';
import { knownPeople } from './people.ts';
import { administer } from './workspaces.ts';

async function membersOf({ db, workspace, standing }: Access): Promise<WorkspaceMember[]> {
  const people = await knownPeople(db, standing.actor);
  const rows = await db
    .selectFrom('members')
    .selectAll()
    .where('workspaceId', '=', workspace.id)
    .orderBy('createdAt')
    .execute();
  return rows.map(({ tokenSalt, ...member }) => ({
    ...member,
    name: people.get(member.userId)?.name ?? member.userId,
    invited: !people.has(member.userId),
  }));
}

export async function memberNamed(access: Access, userId: string): Promise<WorkspaceMember> {
  const member = (await membersOf(access)).find((each) => each.userId === userId);
  if (member) return member;
  throw badArgument(['userId'], `${quote(userId)} is not a member of this workspace.`, { code: 'NOT_FOUND' });
}

/** Someone who is only invited, or whose token is gone, may never come, and so does not count. */
async function assertAnotherAdmin(access: Access, leaving: WorkspaceMember): Promise<void> {
  const others = (await membersOf(access)).filter(({ id, role }) => role === 'ADMIN' && id !== leaving.id);
  if (leaving.role !== 'ADMIN' || others.some(({ invited }) => !invited)) return;
  const note = others.length > 0 ? ' An admin who is only invited does not count.' : '';
  throw new ToolError('CONFLICT', `A workspace must keep one admin.${note}`, {
    hint: 'Make someone else an admin first, or delete the workspace.',
  });
}

function unknownPerson(userId: string, people: readonly Person[]): ToolError {
  const ids = new Map(
    people.flatMap(({ id, name, email = id }) => [id, name, email].map((each) => [each.toLowerCase(), id])),
  );
  const typed = userId.toLowerCase();
  const meant = ids.get(typed) ?? ids.get(nearest(typed, [...ids.keys()]) ?? '');
  return badArgument(['userId'], `this server knows nobody by the name ${quote(userId)}.`, {
    code: 'NOT_FOUND',
    hint: `${meant ? `Did you mean ${quote(meant)}? ` : ''}To keep a place for someone who has yet to come, invite them (invite:true).`,
  });
}

export function listMembers(
  { database, policy }: WorkspaceParts,
  actor: Actor,
  workspaceId: string,
): Promise<WorkspaceMember[]> {
  return database.read(async (session) => membersOf(await policy.workspace(session, actor, workspaceId)));
}

export function memberHandlers(parts: WorkspaceParts): Handler[] {
  const { database, policy, changes } = parts;
  return [
    implement(REST.listMembers.operation, async ({ workspaceId }, caller) => ({
      members: await listMembers(parts, caller, workspaceId),
    })),
    implement(REST.addMember.operation, ({ workspaceId, userId, role, invite }, caller) =>
      administer(parts, caller, workspaceId, async (access) => {
        const isAdded = await access.db
          .insertInto('members')
          .values({ ...newRecord(), workspaceId, userId, role })
          .onConflict((clash) => clash.doNothing())
          .returning('id')
          .executeTakeFirst();
        if (!isAdded) {
          throw badArgument(['userId'], `${quote(userId)} is a member already.`, {
            code: 'ALREADY_EXISTS',
            hint: 'Change their role instead.',
          });
        }
        const member = await memberNamed(access, userId);
        if (member.invited && !invite)
          throw unknownPerson(userId, [...(await knownPeople(access.db, caller)).values()]);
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
        const { db } = session;
        const access = await policy.workspace(session, caller, workspaceId);
        // Anyone may leave.
        if (userId === caller.principal) assertInPerson(caller);
        else access.assertWorkspaceAdminAccess();
        const member = await memberNamed(access, userId);
        await assertAnotherAdmin(access, member);
        for (const table of ['members', 'team_members'] as const)
          await db
            .deleteFrom(table)
            .where('workspaceId', '=', workspaceId)
            .where('userId', '=', userId)
            .execute();
        await revokeLinks(db, (eb) => eb.and([eb('createdById', '=', userId), linksIn(workspaceId)(eb)]));
        await record(access, 'member.remove', { type: 'member', id: userId });
        await changes.announce(session, workspaceId);
        return { id: member.id, deleted: true as const };
      }),
    ),
  ];
}
