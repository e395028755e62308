import { type Collection, PERSONAL, type SceneListing } from '@scratchwork/contracts';
import { isWorkspaceKey, type SpaceCaller } from '@scratchwork/service-kit';
import type { Session } from '../../database/database.ts';
import { SCENE_LISTING } from '../../database/tables.ts';
import type { Actor } from '../../workspaces/access.ts';
import { noCollection, noScene, noWorkspace } from '../../workspaces/denials.ts';
import type { Flags } from '../../workspaces/flags.ts';
import { Policy } from '../../workspaces/policy.ts';
import { SceneAccess } from './access.ts';

export interface SceneName {
  sceneId: string;
  workspaceId?: string | undefined;
}

/** The way to a scene or a collection, through its workspace or its personal space. A scene in the trash is out of reach. */
export class ScenePolicy extends Policy<SceneAccess> {
  constructor(flags: Flags) {
    super(flags, SceneAccess);
  }

  /** The space that the gateway has let the caller into. */
  async space(session: Session, caller: SpaceCaller): Promise<SceneAccess> {
    const workspace = await this.workspaceOfSpace(session, caller);
    return workspace ?? this.home(session, { ...caller, context: undefined }, PERSONAL);
  }

  /** A place for scenes, as routes name it: by a workspace's id, or as `personal`. */
  async home(session: Session, actor: Actor, workspaceId: string): Promise<SceneAccess> {
    const access = await this.#enterHome(session, actor, workspaceId);
    if (!access) throw noWorkspace(workspaceId);
    return access;
  }

  async scene(
    session: Session,
    actor: Actor,
    { sceneId, workspaceId }: SceneName,
  ): Promise<{ access: SceneAccess; scene: SceneListing }> {
    const query = session.db.selectFrom('scenes').where('id', '=', sceneId).where('deletedAt', 'is', null);
    const home = workspaceId ?? (await query.select('workspaceId').executeTakeFirst())?.workspaceId;
    const access = await this.#enterHome(session, actor, home);
    const scene = access && (await query.select(SCENE_LISTING).executeTakeFirst());
    if (
      !access ||
      !scene ||
      scene.workspaceId !== access.workspace.id ||
      !(await access.canAccessScene(scene))
    )
      throw noScene(sceneId);
    return { access, scene: { ...scene, workspaceId: access.home } };
  }

  async sceneToEdit(session: Session, actor: Actor, name: SceneName): ReturnType<ScenePolicy['scene']> {
    const opened = await this.scene(session, actor, name);
    await opened.access.assertSceneMutationAccess(opened.scene);
    return opened;
  }

  async collection(
    session: Session,
    actor: Actor,
    { collectionId, workspaceId }: { collectionId: string; workspaceId?: string | undefined },
  ): Promise<{ access: SceneAccess; collection: Collection }> {
    const query = session.db.selectFrom('collections').selectAll().where('id', '=', collectionId);
    const access = await this.enter(
      session,
      actor,
      workspaceId ?? (await query.executeTakeFirst())?.workspaceId,
    );
    if (!access || !(await access.canAccessCollection(collectionId))) throw noCollection();
    return { access, collection: await query.executeTakeFirstOrThrow() };
  }

  async #enterHome(
    session: Session,
    actor: Actor,
    home: string | undefined,
  ): Promise<SceneAccess | undefined> {
    const { space: id, principal, context } = actor;
    if (id === undefined || isWorkspaceKey(id) || (home !== PERSONAL && home !== id))
      return this.enter(session, actor, home);
    // A context token is for one workspace.
    if (context) return undefined;
    await session.lock(id);
    const record = { id, name: PERSONAL, createdById: principal, createdAt: '', updatedAt: '' };
    return new SceneAccess({
      session,
      actor,
      workspace: { ...record, role: 'ADMIN', aiEnabled: true },
      member: { id, tokenSalt: null },
      flags: this.flags,
      isPersonal: true,
    });
  }
}
