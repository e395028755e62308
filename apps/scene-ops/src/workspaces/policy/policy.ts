import type { Collection, SceneListing } from '@scratchwork/contracts';
import type { Session } from '../store/database.ts';
import { SCENE_LISTING } from '../store/tables.ts';
import { Access, type Actor } from './access.ts';
import { denial, noCollection, noScene, noWorkspace } from './denials.ts';
import { allowedByFlags, type Flags } from './flags.ts';

export interface SceneName {
  sceneId: string;
  workspaceId?: string | undefined;
}

/**
 * The only way into a workspace, for tools, REST and chat. It reads membership on every call, and in a write
 * it first locks the workspace, so that a right cannot be lost between its check and its use.
 */
export class Policy {
  readonly flags: Flags;

  constructor(flags: Flags) {
    this.flags = flags;
  }

  /** Undefined for anyone but a member. The actor's context is not checked. */
  async membership(session: Session, actor: Actor, workspaceId: string): Promise<Access | undefined> {
    await session.lock(workspaceId);
    const row = await session.db
      .selectFrom('workspaces')
      .innerJoin('members', 'members.workspaceId', 'workspaces.id')
      .selectAll('workspaces')
      .select(['members.role', 'members.id as memberId'])
      .where('workspaces.id', '=', workspaceId)
      .where('members.userId', '=', actor.principal)
      .executeTakeFirst();
    if (!row) return undefined;
    const { memberId, aiEnabled, ...workspace } = row;
    return new Access(session, actor, { ...workspace, aiEnabled: aiEnabled === 1 }, memberId, this.flags);
  }

  async workspace(session: Session, actor: Actor, workspaceId: string): Promise<Access> {
    const access = await this.#enter(session, actor, workspaceId);
    if (!access) throw noWorkspace(workspaceId);
    return access;
  }

  /** The one named, or else all that are open to the actor, oldest first. */
  async workspaces(session: Session, actor: Actor, named?: string): Promise<Access[]> {
    const only = named ?? actor.context?.workspaceId;
    if (only !== undefined) return [await this.workspace(session, actor, only)];
    const memberships = await session.db
      .selectFrom('members')
      .select('workspaceId')
      .where('userId', '=', actor.principal)
      .orderBy('createdAt')
      .execute();
    const all: Access[] = [];
    for (const { workspaceId } of memberships) all.push(await this.workspace(session, actor, workspaceId));
    return all;
  }

  async scene(
    session: Session,
    actor: Actor,
    { sceneId, workspaceId }: SceneName,
  ): Promise<{ access: Access; scene: SceneListing }> {
    const query = session.db.selectFrom('scenes').where('id', '=', sceneId);
    const home = workspaceId ?? (await query.select('workspaceId').executeTakeFirst())?.workspaceId;
    const access = await this.#enter(session, actor, home);
    const scene = access && (await query.select(SCENE_LISTING).executeTakeFirst());
    if (!access || !scene || scene.workspaceId !== home || !(await access.canAccessScene(scene)))
      throw noScene(sceneId);
    return { access, scene };
  }

  async sceneToEdit(session: Session, actor: Actor, name: SceneName): ReturnType<Policy['scene']> {
    const opened = await this.scene(session, actor, name);
    await opened.access.assertSceneMutationAccess(opened.scene);
    return opened;
  }

  async collection(
    session: Session,
    actor: Actor,
    { collectionId, workspaceId }: { collectionId: string; workspaceId?: string | undefined },
  ): Promise<{ access: Access; collection: Collection }> {
    const query = session.db.selectFrom('collections').selectAll().where('id', '=', collectionId);
    const access = await this.#enter(
      session,
      actor,
      workspaceId ?? (await query.executeTakeFirst())?.workspaceId,
    );
    if (!access || !(await access.canAccessCollection(collectionId))) throw noCollection();
    return { access, collection: await query.executeTakeFirstOrThrow() };
  }

  async #enter(session: Session, actor: Actor, workspaceId: string | undefined): Promise<Access | undefined> {
    const { context } = actor;
    if (workspaceId === undefined || (context && context.workspaceId !== workspaceId)) return undefined;
    const access = await this.membership(session, actor, workspaceId);
    if (!access || !context) return access;
    access.assertWorkspaceAI();
    if (allowedByFlags(this.flags, workspaceId).tools) return access;
    throw denial('FORBIDDEN', 'Workspace tools are switched off on this server.', undefined, { workspaceId });
  }
}
