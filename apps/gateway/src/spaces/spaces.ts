import {
  ALL_SPACES,
  badArgument,
  type Caller,
  foldedName,
  type ItemName,
  itemPath,
  type Membership,
  PERSONAL,
  quote,
  type Refusals,
  type Right,
  ToolError,
  VIA,
  type WorkItem,
  workspacesNamed,
} from '@scratchwork/contracts';
import { type CallOptions, workspaceKey } from '@scratchwork/service-kit';
import type { Memberships } from './memberships.ts';

/** How often the rights of running calls are looked at again. */
const RECHECK_MS = 500;
const MAX_NAMED = 50;

/** A call's access to one space. Its signal aborts if the caller loses the right to that space. */
export interface Visit extends Disposable {
  /** Undefined in a personal space. */
  workspace: Membership | undefined;
  /** To pass to the services. */
  options: CallOptions;
}

interface Running {
  options: CallOptions;
  workspaceId: string;
  right: Right;
  controller: AbortController;
}

export const isPersonal = (named: string | undefined): named is undefined | typeof PERSONAL =>
  named === undefined || foldedName(named) === PERSONAL;

/** Whoever does not come through the web app counts as a model. */
export function refusalsOf({ refused }: Membership, { via }: Pick<Caller, 'via'>): Refusals {
  return via === VIA.web ? refused.person : refused.model;
}

function refusalOf(workspace: Membership, caller: Caller, right: Right): ToolError | undefined {
  const refusal = refusalsOf(workspace, caller)[right];
  const details = { workspaceId: workspace.id, userRole: workspace.role, retryable: false };
  return refusal && new ToolError(refusal.code, refusal.message, { hint: refusal.hint, details });
}

/** Someone else's workspace gets the same answer as one that does not exist. */
function pick(own: readonly Membership[], named: string, argument: string): Membership {
  const found = workspacesNamed(own, named);
  if (found[0] && found.length === 1) return found[0];
  if (found.length > 1)
    throw badArgument(
      [argument],
      `${quote(named)} is the name of several of your workspaces: ${found.map(({ id }) => id).join(', ')}.`,
      {
        hint: 'Give the id of one. list_workspaces tells them apart.',
      },
    );
  const names = [...own.slice(0, MAX_NAMED).map(({ name, id }) => `${quote(name)} (${id})`), quote(PERSONAL)];
  const advice = named === ALL_SPACES ? ' Only list_work and search_all take "*".' : '';
  throw badArgument([argument], `you are in no workspace ${quote(named)}.`, {
    code: 'NOT_FOUND',
    hint: `Yours: ${names.join(', ')}.${advice}`,
  });
}

/** The fields of a result that say where an item lives. */
export function placeOf(
  { workspace, options }: { workspace?: { id: string; name?: string }; options: Caller },
  item?: ItemName,
): Pick<WorkItem, 'workspace' | 'workspace_name' | 'url'> {
  const url = item && options.baseUrl && options.baseUrl + itemPath(item, workspace?.id);
  return { workspace: workspace?.id ?? PERSONAL, workspace_name: workspace?.name, url };
}

/** The one way from a caller and a `workspace` argument to a space. */
export class Spaces {
  readonly memberships: Memberships;
  readonly #running = new Set<Running>();
  #timer: NodeJS.Timeout | undefined;

  constructor(memberships: Memberships) {
    this.memberships = memberships;
  }

  /** Throws unless the caller has this right there. The personal space needs no policy, so it works while that is down. */
  async enter(
    options: CallOptions,
    named: string | undefined,
    right: Right,
    argument = 'workspace',
  ): Promise<Visit> {
    if (isPersonal(named))
      return { workspace: undefined, options: { ...options, space: undefined }, [Symbol.dispose]: () => {} };
    const workspace = pick(await this.memberships.of(options), named, argument);
    const refusal = refusalOf(workspace, options, right);
    if (refusal) throw refusal;
    const running = { options, workspaceId: workspace.id, right, controller: new AbortController() };
    const { controller } = running;
    const relay = (): void => controller.abort(options.signal?.reason);
    options.signal?.throwIfAborted();
    options.signal?.addEventListener('abort', relay);
    this.#running.add(running);
    this.#timer ??= setInterval(() => this.#recheck(), RECHECK_MS).unref();
    return {
      workspace,
      options: { ...options, space: workspaceKey(workspace.id), signal: controller.signal },
      [Symbol.dispose]: () => {
        options.signal?.removeEventListener('abort', relay);
        this.#running.delete(running);
      },
    };
  }

  #recheck(): void {
    if (this.#running.size === 0) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
    for (const calls of Map.groupBy(this.#running, ({ options }) => options.principal).values()) {
      const judge = (own: readonly Membership[]): void => {
        for (const { options, workspaceId, right, controller } of calls) {
          const workspace = own.find(({ id }) => id === workspaceId);
          const refusal = workspace
            ? refusalOf(workspace, options, right)
            : new ToolError('FORBIDDEN', 'Your access to this workspace ended meanwhile.');
          if (refusal) controller.abort(refusal);
        }
      };
      // If scene-ops cannot be reached, nobody's rights can change either, so the calls go on.
      this.memberships.of({ ...(calls[0] as Running).options, signal: undefined }).then(judge, () => {});
    }
  }
}
