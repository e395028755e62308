import { randomUUID } from 'node:crypto';
import {
  CONTEXT_AUDIENCE,
  ensureWorkspace,
  isJsonObject,
  type JsonObject,
  type OutputOf,
  openContext,
  ToolError,
} from '@scratchwork/contracts';
import type { CallOptions } from '@scratchwork/service-kit';
import type { Services } from '../services.ts';
import type { Identity } from './credentials.ts';

const MAX_KEPT_TOKENS = 1000;

export type OpenedContext = OutputOf<typeof openContext>;

/** The request on whose behalf a context is opened: its id, trace and cancellation signal. */
export type RequestScope = Partial<Pick<CallOptions, 'signal' | 'requestId' | 'traceparent'>>;

/** Gives a connection's workspace rights as they are now. Throws `INVALID_CONTEXT_TOKEN`. */
export type ContextOpener = (requestScope: RequestScope) => Promise<OpenedContext>;

/** What a token says of itself, if it claims to be a context token. Unverified, so good only for taking rights away. */
export function contextClaims(token: string): JsonObject | undefined {
  const [, payload, signature] = token.split('.');
  if (payload === undefined || signature === undefined) return undefined;
  try {
    const claims: unknown = JSON.parse(Buffer.from(payload, 'base64url').toString());
    return isJsonObject(claims) && claims.aud === CONTEXT_AUDIENCE ? claims : undefined;
  } catch {
    return undefined;
  }
}

export function invalidContext(message: string): ToolError {
  return new ToolError('INVALID_CONTEXT_TOKEN', message, {
    hint: 'Get a new one from POST /api/workspaces/<id>/context-token.',
  });
}

/** Has scene-ops, which keeps the secret and the memberships, verify and issue context tokens. */
export class ContextTokens {
  readonly #services: Services;
  /** By principal and workspace name. */
  readonly #issued = new Map<string, string>();

  constructor(services: Services) {
    this.#services = services;
  }

  /** With a `holder`, the token must be that principal's. */
  async open(
    token: string,
    holder: Identity | undefined,
    requestScope: RequestScope,
  ): Promise<OpenedContext> {
    const options = { principal: '', tenant: '', requestId: randomUUID(), ...holder, ...requestScope };
    const opened = await this.#services.call(openContext, { token }, options);
    if (holder && opened.principal !== holder.principal)
      throw invalidContext('The context token belongs to someone else.');
    return opened;
  }

  /** The context of the holder's workspace of that name, which is created if need be. */
  async openWorkspace(name: string, holder: Identity, requestScope: RequestScope): Promise<OpenedContext> {
    const key = JSON.stringify([holder.principal, name]);
    const kept = this.#issued.get(key);
    try {
      if (kept !== undefined) return await this.open(kept, holder, requestScope);
    } catch (error) {
      if (ToolError.from(error).code !== 'INVALID_CONTEXT_TOKEN') throw error;
    }
    const options = { requestId: randomUUID(), ...holder, ...requestScope };
    const { token } = await this.#services.call(ensureWorkspace, { name }, options);
    if (this.#issued.size >= MAX_KEPT_TOKENS) this.#issued.clear();
    this.#issued.set(key, token);
    return this.open(token, holder, requestScope);
  }
}
