import { isWorkspaceKey, type SpaceCaller, workspaceKey } from '@scratchwork/service-kit';
import type { Session } from '../database/database.ts';
import type { Access, AccessFacts, Actor } from './access.ts';
import { denial, noWorkspace } from './denials.ts';
import { allowedByFlags, type Flags } from './flags.ts';

type State = 'live' | 'trash';

/**
 * The only way into a workspace, for tools, REST and chat. It reads membership on every call, and in a write
 * it first locks the workspace, so that a right cannot be lost between its check and its use.
 */
export class Policy<Granted extends Access = Access> {
  readonly flags: Flags;
  readonly #Access: new (
    facts: AccessFacts,
  ) => Granted;

  /** `kind` is `Access`, or a class that adds the rules of one kind of item to it. */
  constructor(flags: Flags, kind: new (facts: AccessFacts) => Granted) {
    this.flags = flags;
    this.#Access = kind;
  }

  /** Undefined for anyone but a member. The actor's context is not checked. */
  async membership(
    session: Session,
    actor: Actor,
    workspaceId: string,
    state: State = 'live',
  ): Promise<Granted | undefined> {
    await session.lock(workspaceId);
    return (await this.memberships(session, actor, state, workspaceId))[0];
  }

  /** Oldest first. It locks nothing, and the actor's context is not checked. */
  async memberships(
    session: Session,
    actor: Actor,
    state: State = 'live',
    only?: string,
  ): Promise<Granted[]> {
    const rows = await session.db
      .selectFrom('workspaces')
      .innerJoin('members', 'members.workspaceId', 'workspaces.id')
      .selectAll('workspaces')
      .select(['members.role', 'members.id as memberId', 'members.tokenSalt'])
      .where('members.userId', '=', actor.principal)
      .where('workspaces.deletedAt', state === 'live' ? 'is' : 'is not', null)
      .$if(only !== undefined, (query) => query.where('workspaces.id', '=', only as string))
      .orderBy('members.createdAt')
      .execute();
    return rows.map(({ memberId: id, tokenSalt, aiEnabled, isPersonal, deletedAt, deletedBy, ...row }) => {
      const deletion = deletedAt && deletedBy ? { deletedAt, deletedBy } : {};
      const workspace = { ...row, ...deletion, aiEnabled: aiEnabled === 1 };
      return new this.#Access({ session, actor, workspace, member: { id, tokenSalt }, flags: this.flags });
    });
  }

  async workspace(session: Session, actor: Actor, workspaceId: string): Promise<Granted> {
    const access = await this.enter(session, actor, workspaceId);
    if (!access) throw noWorkspace(workspaceId);
    return access;
  }

  /** The one named, or else all that are open to the actor, oldest first. */
  async workspaces(session: Session, actor: Actor, named?: string): Promise<Granted[]> {
    const only = named ?? actor.context?.workspaceId;
    return only === undefined
      ? this.memberships(session, actor)
      : [await this.workspace(session, actor, only)];
  }

  /** The workspace that is the caller's space, or undefined if that is a personal one. */
  async workspaceOfSpace(session: Session, caller: SpaceCaller): Promise<Granted | undefined> {
    if (!isWorkspaceKey(caller.space)) return undefined;
    const own = await this.memberships(session, caller);
    const id = own.find(({ workspace }) => workspaceKey(workspace.id) === caller.space)?.workspace.id ?? '';
    // A token for this workspace narrows the call. One for another has no bearing on it.
    const context = caller.context?.workspaceId === id ? caller.context : undefined;
    return this.workspace(session, { ...caller, context }, id);
  }

  /** As `workspace`, but undefined for anyone but a member. */
  async enter(session: Session, actor: Actor, workspaceId: string | undefined): Promise<Granted | undefined> {
    const { context } = actor;
    if (workspaceId === undefined || (context && context.workspaceId !== workspaceId)) return undefined;
    const access = await this.membership(session, actor, workspaceId);
    if (!access || !context) return access;
    access.assertWorkspaceAI();
    if (allowedByFlags(this.flags, workspaceId).tools) return access;
    throw denial('FORBIDDEN', 'Workspace tools are switched off on this server.', undefined, { workspaceId });
  }
}
