import {
  badArgument,
  ensureWorkspace,
  logAiAction,
  openContext,
  openSceneChat,
  REST,
  YEAR_SECONDS,
} from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import type { Parts } from '../parts.ts';
import { assertInPerson } from '../policy/access.ts';
import { allowedByFlags } from '../policy/flags.ts';
import { issueToken, verifyToken } from '../policy/tokens.ts';
import { record, type Subject, sceneSubject } from './activity.ts';
import { createWorkspace } from './workspaces.ts';

const CHAT_TOKEN_SECONDS = 300;
const MAX_METADATA_CHARACTERS = 8192;

/** Context tokens, and what scene chat asks of this service. */
export function aiHandlers(parts: Parts): Handler[] {
  const { database, policy, history } = parts;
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
    implement(openSceneChat, ({ workspaceId, sceneId, wantsWrite }, caller) =>
      database.read(async (session) => {
        const { access, scene } = await policy.scene(session, caller, { sceneId, workspaceId });
        if (wantsWrite) access.assertSceneMutationAccess(sceneId);
        access.assertWorkspaceAI();
        const { tools, writes } = allowedByFlags(policy.flags, workspaceId);
        const { elements, appState } = await history.contentOf(session.db, scene);
        const { collectionId } = scene;
        const home = collectionId
          ? await policy.collection(session, caller, { collectionId, workspaceId })
          : undefined;
        const claims = { sceneId, write: wantsWrite && writes, src: 'internal' } as const;
        return {
          workspaceName: access.workspace.name,
          collectionName: home?.collection.name ?? null,
          role: access.workspace.role,
          scene: { ...scene, elements, appState },
          toolsEnabled: tools,
          writesEnabled: writes,
          token: (await issueToken(policy, access, claims, CHAT_TOKEN_SECONDS)).token,
        };
      }),
    ),
    implement(logAiAction, ({ workspaceId, action, metadata, sceneId = metadata.sceneId }, { principal }) =>
      database.write(async (session) => {
        if (JSON.stringify(metadata).length > MAX_METADATA_CHARACTERS)
          throw badArgument(['metadata'], `longer than ${MAX_METADATA_CHARACTERS} characters.`);
        const access = await policy.workspace(session, { principal }, workspaceId);
        const scenes = session.db
          .selectFrom('scenes')
          .select(['id', 'collectionId'])
          .where('workspaceId', '=', workspaceId);
        const scene =
          typeof sceneId === 'string' && (await scenes.where('id', '=', sceneId).executeTakeFirst());
        await record(
          access,
          action,
          scene ? sceneSubject(scene) : { type: 'workspace', id: workspaceId },
          metadata,
        );
        return {};
      }),
    ),
  ];
}
