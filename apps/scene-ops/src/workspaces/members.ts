import { badArgument, quote, REST, ToolError, type WorkspaceMember } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import { newRecord, now } from '../database/tables.ts';
import { linksIn, revokeLinks } from '../links/revoke.ts';
import { type Access, type Actor, assertInPerson } from './access.ts';
import { record } from './activity.ts';
import type { WorkspaceParts } from './parts.ts';
import { knownPeople, lookalikesOf, suggestion } from './people.ts';
import { administer } from './workspaces.ts';

async function membersOf({ db, workspace, facts }: Access): Promise<WorkspaceMember[]> {
  const people = await knownPeople(db, facts.actor);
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
  const { same } = lookalikesOf(userId, await knownPeople(access.db, access.facts.actor));
  throw badArgument(['userId'], `${quote(userId)} is not a member of this workspace.`, {
    code: 'NOT_FOUND',
    hint: suggestion(same.filter(({ id }) => id !== userId)) || undefined,
  });
}

/**
 * Throws unless another usable admin remains. Someone who is only invited, or whose token is gone or read-only, does
 * not count.
 */
async function assertAnotherAdmin(access: Access, leaving: WorkspaceMember): Promise<void> {
  const people = await knownPeople(access.db, access.facts.actor);
  const others = (await membersOf(access)).filter(({ id, role }) => role === 'ADMIN' && id !== leaving.id);
  if (
    leaving.role !== 'ADMIN' ||
    others.some(({ userId, invited }) => !invited && !people.get(userId)?.readonly)
  )
    return;
  const note =
    others.length > 0 ? ' An admin who is only invited, or whose token only reads, does not count.' : '';
  throw new ToolError('CONFLICT', `A workspace must keep one admin.${note}`, {
    hint: 'Make someone else an admin first, or delete the workspace.',
  });
}

/** An invitation names a principal exactly, so one to a variant spelling of a known person would never be accepted. */
async function assertInvitable(access: Access, userId: string, invite = false): Promise<void> {
  const { same, similar } = lookalikesOf(userId, await knownPeople(access.db, access.facts.actor));
  if (invite && same.length === 0) return;
  const invitation =
    same.length > 0 ? '' : 'To keep a place for someone who has yet to come, invite them (invite:true).';
  throw badArgument(['userId'], `this server knows no principal ${quote(userId)}.`, {
    code: 'NOT_FOUND',
    hint: `${suggestion(same.length > 0 ? same : similar)} ${invitation}`.trim(),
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
        if (member.invited) await assertInvitable(access, userId, invite);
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
