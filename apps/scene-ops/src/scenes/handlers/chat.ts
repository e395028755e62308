import { logAiAction, openSceneChat } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import { record, type Subject, sceneSubject } from '../../workspaces/activity.ts';
import { allowedByFlags } from '../../workspaces/flags.ts';
import type { Parts } from '../parts.ts';
import { issueToken } from '../policy/tokens.ts';

const CHAT_TOKEN_SECONDS = 300;

/** What scene chat asks of this service. */
export function chatHandlers({ database, policy, history }: Parts): Handler[] {
  return [
    implement(openSceneChat, ({ workspaceId, sceneId, wantsWrite }, caller) =>
      database.read(async (session) => {
        const { access, scene } = await policy.scene(session, caller, { sceneId, workspaceId });
        if (wantsWrite) await access.assertSceneMutationAccess(scene);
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
    implement(logAiAction, ({ workspaceId, sceneId, action, metadata }, { principal }) =>
      database.write(async (session) => {
        // Check access to the workspace and not the scene, so that a chat that lost access to the scene meanwhile is
        // still recorded.
        const access = await policy.workspace(session, { principal }, workspaceId);
        const scene = await session.db
          .selectFrom('scenes')
          .select(['id', 'collectionId'])
          .where('workspaceId', '=', workspaceId)
          .where('id', '=', sceneId)
          .executeTakeFirst();
        const subject: Subject = scene ? sceneSubject(scene) : { type: 'workspace', id: workspaceId };
        await record(access, action, subject, metadata);
        return {};
      }),
    ),
  ];
}
