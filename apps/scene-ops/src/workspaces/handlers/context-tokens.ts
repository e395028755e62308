import { ensureWorkspace, openContext, REST, YEAR_SECONDS } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import type { Parts } from '../parts.ts';
import { assertInPerson } from '../policy/access.ts';
import { issueToken, verifyToken } from '../policy/tokens.ts';
import { record, type Subject, sceneSubject } from './activity.ts';
import { createWorkspace } from './workspaces.ts';

export function contextTokenHandlers(parts: Parts): Handler[] {
  const { database, policy } = parts;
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
        const issued = await issueToken(policy, access, { sceneId, write, src: 'external' }, ttlSeconds);
        await record(access, 'context_token.create', subject, { write, expiresAt: issued.expiresAt });
        return issued;
      }),
    ),
    implement(ensureWorkspace, ({ name }, caller) =>
      database.write(async (session) => {
        assertInPerson(caller);
        await session.lock(null);
        const own = await policy.workspaces(session, caller);
        const access =
          own.find(({ workspace }) => workspace.id === name) ??
          // Anyone can add the caller to a workspace of any name, so one of their own making comes first.
          own.find(
            ({ workspace }) => workspace.name === name && workspace.createdById === caller.principal,
          ) ??
          own.find(({ workspace }) => workspace.name === name) ??
          (await createWorkspace(parts, session, caller, { name, aiEnabled: true }));
        const { token } = await issueToken(policy, access, { write: true, src: 'external' }, YEAR_SECONDS);
        return { token };
      }),
    ),
  ];
}
