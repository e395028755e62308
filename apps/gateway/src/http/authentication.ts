import { DEFAULT_TENANT, ToolError } from '@scratchwork/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { contextClaims, invalidContext, type OpenedContext } from '../auth/context-tokens.ts';
import { bearerOf, type Credential, type Identity } from '../auth/credentials.ts';
import { unsealToken } from '../auth/sealed-token.ts';
import type { GatewayContext } from '../context.ts';
import type { Confinement } from '../mcp/tool-lists.ts';
import { occasionOf } from './caller.ts';
import { sessionCookieOf } from './cookie.ts';

/** A request's context token. One that confines its sender is verified at the door, and any other when it is needed. */
interface PresentedContext {
  token: string;
  confinement?: Confinement;
  opened?: OpenedContext;
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Set on the routes behind `requireToken`. */
    identity: Identity;
    contextToken?: PresentedContext;
  }
  interface FastifyContextConfig {
    /** Which confined callers the route takes. By default, none. */
    admits?: readonly Confinement[];
  }
}

/** The token that a request's session stands for. */
export function sessionTokenOf(context: GatewayContext, request: FastifyRequest): string | undefined {
  const cookie = sessionCookieOf(context, request);
  return cookie && unsealToken(cookie, (principal) => context.auth.credentialOf(principal));
}

export function unauthenticated(): ToolError {
  return new ToolError('UNAUTHENTICATED', 'The token is missing or unknown.', {
    hint: 'Send the header "Authorization: Bearer <token>".',
  });
}

/** A stream or a running call must not outlive its token. */
function admit({ auth }: GatewayContext, { raw: response }: FastifyReply, credential: Credential): Identity {
  if (!response.destroyed)
    response.once(
      'close',
      auth.lease(credential, () => response.destroy()),
    );
  return { principal: credential.principal, tenant: credential.tenant };
}

/** Verifies a token that limits what the request may reach: the only credential, or one of scene chat. */
async function confine(context: GatewayContext, reply: FastifyReply, token: string): Promise<void> {
  const { request } = reply;
  const { auth, contextTokens } = context;
  const opened = await contextTokens.open(token, request.identity, occasionOf(request, reply));
  if (!request.identity) {
    const credential = auth.credentialOf(opened.principal);
    if (auth.isOn ? !credential : opened.principal !== DEFAULT_TENANT)
      throw invalidContext("The context token's user has no access any more.");
    request.identity = auth.isOn && credential ? admit(context, reply, credential) : auth.first;
  }
  const confinement = opened.context.src;
  request.contextToken = { token, confinement, opened };
  if (request.routeOptions.config.admits?.includes(confinement)) return;
  throw new ToolError('FORBIDDEN', 'A context token opens tools, and not this route.', {
    hint: 'Send your own bearer token.',
  });
}

/** Returns a promise only if a service must be asked, so that ordinary calls keep their order and lose no time. */
function authenticate(
  context: GatewayContext,
  reply: FastifyReply,
  takesCookie: boolean,
): Promise<void> | undefined {
  const { auth } = context;
  const { request } = reply;
  const bearer = bearerOf(request.headers.authorization);
  const credential = auth.identify(bearer ?? (takesCookie ? sessionTokenOf(context, request) : undefined));
  const beside = request.headers['x-scratchwork-context']?.toString() || undefined;
  if (!credential && bearer !== undefined && contextClaims(bearer)) {
    if ((beside ?? bearer) !== bearer) throw invalidContext('The request has two different context tokens.');
    return confine(context, reply, bearer);
  }
  if (!auth.isOn) request.identity = auth.first;
  else if (credential) request.identity = admit(context, reply, credential);
  else throw unauthenticated();
  if (beside === undefined) return undefined;
  if (contextClaims(beside)?.src === 'internal') return confine(context, reply, beside);
  request.contextToken = { token: beside };
  return undefined;
}

/** Every route of this scope needs a token while auth is on. That is checked before the body is read. */
export function requireToken(
  scope: FastifyInstance,
  context: GatewayContext,
  { takesCookie = false } = {},
): void {
  scope.addHook('onRequest', (_request, reply, done) => {
    const pending = authenticate(context, reply, takesCookie);
    if (pending) pending.then(() => done(), done);
    else done();
  });
}
