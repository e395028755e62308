import { PERSONAL, type SceneContext, type SceneListing, ToolError } from '@scratchwork/contracts';
import { workspaceKey } from '@scratchwork/service-kit';
import { Access, type Actor } from '../../workspaces/access.ts';
import { denial, noCollection, noScene } from '../../workspaces/denials.ts';
import { CollectionTree } from './tree.ts';

type PlacedScene = Pick<SceneListing, 'id' | 'collectionId'>;

/** Adds what teams and collections mean for a member's access to scenes. */
export class SceneAccess extends Access {
  #reach: Set<string> | undefined;

  /** What results give as a scene's `workspaceId`. */
  get home(): string {
    return this.facts.isPersonal ? PERSONAL : this.workspace.id;
  }

  get spaceKey(): string {
    return this.facts.isPersonal ? this.workspace.id : workspaceKey(this.workspace.id);
  }

  async teamIds(): Promise<string[]> {
    const places = await this.db
      .selectFrom('team_members')
      .select('teamId')
      .where('workspaceId', '=', this.workspace.id)
      .where('userId', '=', this.userId)
      .execute();
    return places.map(({ teamId }) => teamId);
  }

  /** The ids of the collections within reach. Teams bind admins too. */
  async reach(): Promise<Set<string>> {
    this.#reach ??= (await CollectionTree.load(this.db, this.workspace.id)).reachedBy(
      new Set(await this.teamIds()),
    );
    return this.#reach;
  }

  async canAccessCollection(id: string | null): Promise<boolean> {
    return id === null || (await this.reach()).has(id);
  }

  async canAccessScene({ id, collectionId }: PlacedScene): Promise<boolean> {
    return (this.context?.sceneId ?? id) === id && this.canAccessCollection(collectionId);
  }

  async canEditCollection(id: string | null): Promise<boolean> {
    return this.mayWrite && this.canAccessCollection(id);
  }

  async canEditScene(scene: PlacedScene): Promise<boolean> {
    return this.mayWrite && this.canAccessScene(scene);
  }

  async assertSceneMutationAccess(scene: PlacedScene): Promise<void> {
    if (await this.canEditScene(scene)) return;
    throw (await this.canAccessScene(scene)) ? this.#readOnly(scene.id) : noScene(scene.id);
  }

  /** The right to put something into a collection, or to change or empty it. */
  async assertCollectionMutationAccess(id: string | null): Promise<void> {
    if (await this.canEditCollection(id)) return;
    throw (await this.canAccessCollection(id)) ? this.#readOnly() : noCollection();
  }

  /**
   * Throws if an external token for one scene is used to change anything else. Scene chat is exempt, since it acts on
   * the user's request.
   */
  assertBeyondScene(): void {
    if (this.context?.src !== 'external' || this.context.sceneId === undefined) return;
    throw denial(
      'FORBIDDEN',
      'This context token is for one scene.',
      'Use a token for the whole workspace.',
      {
        workspaceId: this.workspace.id,
      },
    );
  }

  /** A token for one scene, chat's included, must not decide who else sees that scene. */
  async assertMayMoveScene(from: string | null, to: string | null): Promise<void> {
    await this.assertCollectionMutationAccess(to);
    if (this.context?.sceneId === undefined) return;
    if ((await CollectionTree.load(this.db, this.workspace.id)).haveSameGuards(from, to)) return;
    throw denial(
      'FORBIDDEN',
      'This move would change who sees the scene, which a context token for one scene cannot do.',
      'Move it in the web app.',
      { workspaceId: this.workspace.id },
    );
  }

  /** Nobody deletes, or changes who sees, a collection that they cannot see. */
  async assertReachesAll(ids: readonly string[], action: string): Promise<void> {
    const reach = await this.reach();
    if (ids.every((id) => reach.has(id))) return;
    throw new ToolError(
      'CONFLICT',
      `${action} would affect a collection inside it that is for another team.`,
      {
        hint: 'Ask someone in that team to move theirs out first.',
      },
    );
  }

  #readOnly(sceneId?: string): ToolError {
    const { id: workspaceId, role: userRole } = this.workspace;
    const details = { workspaceId, sceneId, userRole };
    if (userRole === 'VIEWER') {
      const hint = 'An admin can change your role.';
      return denial('SCENE_MUTATION_DENIED', 'A viewer cannot make changes.', hint, {
        ...details,
        requiredRole: 'MEMBER',
      });
    }
    const message = this.context?.write
      ? 'Changes by AI are switched off on this server.'
      : 'This context token only reads.';
    return denial('SCENE_MUTATION_DENIED', message, 'Describe the change instead.', details);
  }
}

/** Text planted in a shared scene must not get chat to publish one of the user's own diagrams. */
export function assertMayReadCheckpoints({ context }: Actor): void {
  if (context?.src === 'internal')
    throw denial('FORBIDDEN', 'Scene chat cannot read checkpoints.', 'Leave checkpointId out.');
}

export function contextOf({ context }: Actor): SceneContext {
  if (context) return context;
  throw denial(
    'FORBIDDEN',
    'This needs a valid context token, which names a workspace.',
    'Send one in X-Scratchwork-Context, or start the server with --workspace.',
  );
}
