import { PERSONAL, VIA } from '@scratchwork/contracts';
import { type CallContext, workspaceKey } from '@scratchwork/service-kit';
import type { Session } from '../database/database.ts';
import type { Parts } from '../scenes/parts.ts';
import { trashCutoff } from '../workspaces/trash.ts';

/** A hint for a diagram that is not live in the call's space. Undefined unless the caller could reach it where it is. */
export async function locationHint(
  { policy, settings }: Parts,
  session: Session,
  caller: CallContext,
  id: string,
): Promise<string | undefined> {
  if (caller.isConfined) return undefined;
  const scene = await session.db
    .selectFrom('scenes')
    .select(['id', 'workspaceId', 'collectionId', 'deletedAt'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!scene || (scene.deletedAt && scene.deletedAt < trashCutoff(settings))) return undefined;
  const personal = caller.personalSpace;
  const isPersonal = scene.workspaceId === personal;
  const actor = { ...caller, space: personal, context: undefined };
  const access = await (isPersonal
    ? policy.home(session, actor, PERSONAL)
    : policy.enter(session, actor, scene.workspaceId));
  if (!access || !(await access.canAccessScene(scene))) return undefined;
  if (!isPersonal && access.refused[caller.via === VIA.web ? 'person' : 'model'].read) return undefined;
  const isHere = caller.space === (isPersonal ? personal : workspaceKey(scene.workspaceId));
  const argument = `workspace "${access.home}"`;
  if (scene.deletedAt)
    return `It is in the trash. restore_work brings it back${isHere ? '' : `, with ${argument}`}.`;
  if (isHere) return undefined;
  const name = isPersonal ? 'your personal space' : JSON.stringify(access.workspace.name);
  return `It is in ${name}. Call again with ${argument}.`;
}
