import { randomUUID } from 'node:crypto';
import {
  badArgument,
  type ContextToken,
  ensureWorkspace,
  foldedName,
  openContext,
  quote,
  REST,
  ToolError,
  YEAR_SECONDS,
} from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import { now } from '../../database/tables.ts';
import { type Access, assertInPerson } from '../../workspaces/access.ts';
import { record, type Subject, sceneSubject } from '../../workspaces/activity.ts';
import { memberNamed } from '../../workspaces/members.ts';
import { createWorkspace } from '../../workspaces/workspaces.ts';
import type { Parts } from '../parts.ts';
import { issueToken, verifyToken } from '../policy/tokens.ts';

/** An admin sees everyone's, and anyone else their own. Newest first. */
async function tokensInForce(access: Access): Promise<ContextToken[]> {
  assertInPerson(access);
  const rows = await access.db
    .selectFrom('context_tokens')
    .innerJoin('members', 'members.id', 'context_tokens.memberId')
    .selectAll('context_tokens')
    .select(['members.workspaceId', 'members.userId'])
    .where('members.workspaceId', '=', access.workspace.id)
    .where('expiresAt', '>', now())
    .$if(!access.isAdmin, (query) => query.where('members.userId', '=', access.userId))
    .orderBy('context_tokens.createdAt', 'desc')
    .execute();
  return rows.map(({ memberId, write, ...token }) => ({ ...token, write: write === 1 }));
}

/** This also ends those that have no id and so are not listed, such as chat's and those of version 0.2.0. */
async function endAllTokens(access: Access, userId: string): Promise<void> {
  const { id } = await memberNamed(access, userId);
  await access.db.updateTable('members').set({ tokenSalt: randomUUID() }).where('id', '=', id).execute();
}

/** With auth on, a mistyped name must not start an empty workspace that looks like the team's. */
function noSuchWorkspace(name: string, own: readonly Access[]): ToolError {
  const names = own.map(({ workspace }) => quote(workspace.name)).join(', ');
  return new ToolError('NOT_FOUND', `You are in no workspace ${quote(name)}.`, {
    hint: `${names ? `Yours are ${names}. ` : ''}Create one in the web app, or with "scratchwork workspace create".`,
  });
}

export function contextTokenHandlers(parts: Parts): Handler[] {
  const { database, policy, rooms } = parts;
  return [
    implement(openContext, async ({ token }) => {
      const { access, context } = await verifyToken(policy, database, token);
      return { principal: access.userId, context, offers: access.offers(context) };
    }),
    implement(REST.createContextToken.operation, (input, caller) =>
      database.write(async (session) => {
        const { workspaceId } = input;
        const access = await policy.workspace(session, caller, workspaceId);
        assertInPerson(caller);
        const sceneId = input.sceneId ?? undefined;
        const subject: Subject =
          sceneId === undefined
            ? { type: 'workspace', id: workspaceId }
            : sceneSubject((await policy.scene(session, caller, { sceneId, workspaceId })).scene);
        const { write = access.workspace.role !== 'VIEWER', ttlSeconds } = input;
        const id = randomUUID();
        const { token, expiresAt } = await issueToken(
          policy,
          access,
          { sceneId, write, src: 'external', jti: id },
          ttlSeconds,
        );
        const [memberId, createdAt] = [access.facts.member.id, now()];
        await session.db
          .deleteFrom('context_tokens')
          .where('memberId', '=', memberId)
          .where('expiresAt', '<', createdAt)
          .execute();
        await session.db
          .insertInto('context_tokens')
          .values({ id, memberId, sceneId, write: Number(write), createdAt, expiresAt })
          .execute();
        await record(access, 'context_token.create', subject, { write, expiresAt });
        return { id, token, expiresAt };
      }),
    ),
    implement(REST.listContextTokens.operation, ({ workspaceId }, caller) =>
      database.read(async (session) => ({
        tokens: await tokensInForce(await policy.workspace(session, caller, workspaceId)),
      })),
    ),
    implement(REST.revokeContextTokens.operation, ({ workspaceId, tokenId, userId }, caller) =>
      database.write(async (session) => {
        const access = await policy.workspace(session, caller, workspaceId);
        if (userId !== undefined && userId !== caller.principal) access.assertWorkspaceAdminAccess();
        const revoked = (await tokensInForce(access)).filter(
          (token) => token.id === tokenId || token.userId === userId,
        );
        if ((tokenId === undefined) === (userId === undefined))
          throw badArgument(['tokenId'], 'give either this or a userId.');
        if (userId !== undefined) await endAllTokens(access, userId);
        else if (revoked.length === 0)
          throw badArgument(['tokenId'], 'there is no such token in force.', { code: 'NOT_FOUND' });
        for (const { id } of revoked)
          await session.db.deleteFrom('context_tokens').where('id', '=', id).execute();
        await record(access, 'context_token.revoke', {
          type: 'member',
          id: userId ?? revoked[0]?.userId ?? '',
        });
        rooms.announce(session, workspaceId);
        return { revoked: revoked.length };
      }),
    ),
    implement(ensureWorkspace, ({ name }, caller) =>
      database.write(async (session) => {
        assertInPerson(caller);
        await session.lock(null);
        const own = await policy.workspaces(session, caller);
        const found =
          own.find(({ workspace }) => workspace.id === name) ??
          // Anyone can add the caller to a workspace of any name, so prefer one that the caller created.
          own.find(
            ({ workspace }) => workspace.name === name && workspace.createdById === caller.principal,
          ) ??
          own.find(({ workspace }) => workspace.name === name) ??
          (caller.authenticated
            ? own.find(({ workspace }) => foldedName(workspace.name) === foldedName(name))
            : undefined);
        if (!found && caller.authenticated) throw noSuchWorkspace(name, own);
        const access = found ?? (await createWorkspace(parts, session, caller, { name, aiEnabled: true }));
        const { token } = await issueToken(policy, access, { write: true, src: 'external' }, YEAR_SECONDS);
        return { token };
      }),
    ),
  ];
}
