import type { Caller, Membership, Refusals, SceneContext, Workspace } from '@scratchwork/contracts';
import type { Db, Session } from '../database/database.ts';
import { denial } from './denials.ts';
import { allowedByFlags, type Flags } from './flags.ts';

export type Actor = Pick<Caller, 'principal' | 'space' | 'context' | 'via' | 'tokenHolders'>;
type Refusal = NonNullable<Refusals['read']>;

export interface AccessFacts {
  session: Session;
  actor: Actor;
  workspace: Workspace;
  member: { id: string; tokenSalt: string | null };
  flags: Flags;
  /** Set for the actor's personal space, which holds diagrams like a workspace but has none of its other features. */
  isPersonal?: true;
}

const AI_IS_OFF: Refusal = {
  code: 'WORKSPACE_AI_DISABLED',
  message: 'AI is switched off in this workspace.',
  hint: 'An admin can switch it on.',
};
const ONLY_VIEWS: Refusal = {
  code: 'FORBIDDEN',
  message: 'A viewer of this workspace cannot change or run anything.',
  hint: 'An admin can change your role. move_work with copy:true gives you a copy of your own.',
};
const NO_ADMIN: Refusal = {
  code: 'WORKSPACE_ADMIN_REQUIRED',
  message: 'Only an admin of the workspace may erase something for good.',
  hint: 'Without permanent, a delete goes to the trash.',
};

/** What one member may do in one workspace, for the length of one transaction. */
export class Access {
  readonly facts: AccessFacts;
  readonly session: Session;
  readonly db: Db;
  readonly workspace: Workspace;
  readonly userId: string;
  /** Present when a model acts for the member with a context token. It only ever takes rights away. */
  readonly context: SceneContext | undefined;

  constructor(facts: AccessFacts) {
    this.facts = facts;
    this.session = facts.session;
    this.db = facts.session.db;
    this.workspace = facts.workspace;
    this.userId = facts.actor.principal;
    this.context = facts.actor.context;
  }

  get isAdmin(): boolean {
    return this.workspace.role === 'ADMIN';
  }

  get mayWrite(): boolean {
    return this.context ? this.offers(this.context) === 'write' : this.workspace.role !== 'VIEWER';
  }

  /** The rights over the workspace's items that the member lacks, in person and through a model. */
  get refused(): Membership['refused'] {
    const { id, role, aiEnabled } = this.workspace;
    const { flags } = this.facts;
    const { tools, writes } = allowedByFlags(flags, id);
    const switchedOff = (what: string): Refusal => ({
      code: 'FORBIDDEN',
      message: `${what} switched off on this server.`,
    });
    const write = role === 'VIEWER' ? ONLY_VIEWS : undefined;
    const person = { write, erase: write ?? (this.isAdmin ? undefined : NO_ADMIN) };
    const isOffered = tools && flags.ai_mcp_external_enabled;
    const read = aiEnabled
      ? isOffered
        ? undefined
        : switchedOff("Models' access to workspaces is")
      : AI_IS_OFF;
    const change = read ?? write ?? (writes ? undefined : switchedOff('Changes to workspaces by AI are'));
    return { person, model: { read, write: change, erase: change ?? person.erase } };
  }

  /** Which scene tools a model with this context is offered. */
  offers(context: SceneContext): 'none' | 'read' | 'write' {
    const { tools, writes } = allowedByFlags(this.facts.flags, this.workspace.id);
    if (!tools || !this.workspace.aiEnabled) return 'none';
    return writes && context.write && this.workspace.role !== 'VIEWER' ? 'write' : 'read';
  }

  assertWorkspaceAI(): void {
    if (this.workspace.aiEnabled) return;
    throw denial(AI_IS_OFF.code, AI_IS_OFF.message, AI_IS_OFF.hint, { workspaceId: this.workspace.id });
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
}

/** For what no model may do, whoever it acts for. */
export function assertInPerson({ context }: Pick<Actor, 'context'>): void {
  if (context)
    throw denial('FORBIDDEN', 'A context token does not allow this.', 'Send the request without it.');
}
