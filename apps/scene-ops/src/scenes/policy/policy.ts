import type { Collection, SceneListing } from '@scratchwork/contracts';
import type { Session } from '../../database/database.ts';
import { SCENE_LISTING } from '../../database/tables.ts';
import type { Actor } from '../../workspaces/access.ts';
import { noCollection, noScene } from '../../workspaces/denials.ts';
import type { Flags } from '../../workspaces/flags.ts';
import { Policy } from '../../workspaces/policy.ts';
import { SceneAccess } from './access.ts';

export interface SceneName {
  sceneId: string;
  workspaceId?: string | undefined;
}

/** The way to a scene or a collection, through its workspace. A scene in the trash is out of reach. */
export class ScenePolicy extends Policy<SceneAccess> {
  constructor(flags: Flags) {
    super(flags, SceneAccess);
  }

  async scene(
    session: Session,
    actor: Actor,
    { sceneId, workspaceId }: SceneName,
  ): Promise<{ access: SceneAccess; scene: SceneListing }> {
    const query = session.db.selectFrom('scenes').where('id', '=', sceneId).where('deletedAt', 'is', null);
    const home = workspaceId ?? (await query.select('workspaceId').executeTakeFirst())?.workspaceId;
    const access = await this.enter(session, actor, home);
    const scene = access && (await query.select(SCENE_LISTING).executeTakeFirst());
    if (!access || !scene || scene.workspaceId !== home || !(await access.canAccessScene(scene)))
      throw noScene(sceneId);
    return { access, scene };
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
}
