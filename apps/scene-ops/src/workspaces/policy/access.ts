import type { Caller, SceneContext, SceneListing, ToolError, Workspace } from '@scratchwork/contracts';
import type { Db, Session } from '../store/database.ts';
import { denial, noCollection, noScene } from './denials.ts';
import { allowedByFlags, type Flags } from './flags.ts';
import { CollectionTree } from './tree.ts';

export type Actor = Pick<Caller, 'principal' | 'context'>;
type PlacedScene = Pick<SceneListing, 'id' | 'collectionId'>;

/** What one member may do in one workspace, for the length of one transaction. */
export class Access {
  readonly session: Session;
  readonly db: Db;
  readonly workspace: Workspace;
  readonly userId: string;
  readonly memberId: string;
  /** Present when a model acts for the member. It only ever takes rights away. */
  readonly context: SceneContext | undefined;
  readonly #flags: Flags;
  #reach: Set<string> | undefined;

  constructor(session: Session, actor: Actor, workspace: Workspace, memberId: string, flags: Flags) {
    this.session = session;
    this.db = session.db;
    this.workspace = workspace;
    this.userId = actor.principal;
    this.memberId = memberId;
    this.context = actor.context;
    this.#flags = flags;
  }

  get isAdmin(): boolean {
    return this.workspace.role === 'ADMIN';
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
    return this.#mayWrite() && this.canAccessCollection(id);
  }

  async canEditScene(scene: PlacedScene): Promise<boolean> {
    return this.#mayWrite() && this.canAccessScene(scene);
  }

  canUseWorkspaceAI(): boolean {
    return this.workspace.aiEnabled;
  }

  /** Which tools a model with this context is offered. */
  offers(context: SceneContext): 'none' | 'read' | 'write' {
    const { tools, writes } = allowedByFlags(this.#flags, this.workspace.id);
    if (!tools || !this.canUseWorkspaceAI()) return 'none';
    return writes && context.write && this.workspace.role !== 'VIEWER' ? 'write' : 'read';
  }

  assertWorkspaceAI(): void {
    if (this.canUseWorkspaceAI()) return;
    throw denial(
      'WORKSPACE_AI_DISABLED',
      'AI is switched off in this workspace.',
      'An admin can switch it on.',
      {
        workspaceId: this.workspace.id,
      },
    );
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

  /** Someone who hands out a token for one scene expects nothing else to change. Chat acts on request. */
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

  assertWorkspaceAdminAccess(): void {
    const { id: workspaceId, role: userRole } = this.workspace;
    if (!this.isAdmin) {
      throw denial('WORKSPACE_ADMIN_REQUIRED', 'Only an admin of the workspace may do this.', undefined, {
        workspaceId,
        userRole,
        requiredRole: 'ADMIN',
      });
    }
    assertInPerson(this);
  }

  #mayWrite(): boolean {
    return this.context ? this.offers(this.context) === 'write' : this.workspace.role !== 'VIEWER';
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

/** For what no model may do, whoever it acts for. */
export function assertInPerson({ context }: Pick<Actor, 'context'>): void {
  if (context)
    throw denial('FORBIDDEN', 'A context token does not allow this.', 'Send the request without it.');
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
