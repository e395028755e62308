import { DEFAULT_TENANT, ToolError } from '@scratchwork/contracts';
import { timerDelay } from '@scratchwork/service-kit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { contextClaims, invalidContext, type OpenedContext } from '../auth/context-tokens.ts';
import { bearerOf, type Credential, type Identity, OAUTH_PREFIX } from '../auth/credentials.ts';
import type { OAuthGrant } from '../auth/oauth.ts';
import { isSealedToken, unsealToken } from '../auth/sealed-token.ts';
import type { GatewayContext } from '../context.ts';
import type { Confinement } from '../mcp/tool-lists.ts';
import { requestScopeOf } from './caller.ts';
import { sessionCookieOf } from './cookie.ts';
import { providerSessionOf } from './provider-session.ts';
import { resourcesOf } from './resource-metadata.ts';

/** A request that comes just before its token expires still gets its answer. */
const LEAST_ANSWER_MS = 10_000;

/**
 * A request's context token. One that restricts its sender is verified during authentication, and any other on first
 * use.
 */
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
    /** Its token was made with --readonly. */
    isReadonly: boolean;
  }
  interface FastifyContextConfig {
    /** Which confined callers the route takes. By default, none. */
    admits?: readonly Confinement[];
  }
}

/** The holder of the request's bearer token, or else of the token that its session stands for. */
export function credentialOf(
  context: GatewayContext,
  request: FastifyRequest,
  takesCookie: boolean,
): Credential | undefined {
  const { auth, attempts } = context;
  const bearer = bearerOf(request.headers.authorization);
  if (bearer !== undefined) return attempts.identify(bearer, request.ip);
  const cookie = takesCookie ? sessionCookieOf(context, request) : undefined;
  if (!cookie || !isSealedToken(cookie)) return auth.identify(undefined);
  // Whoever guesses a token can seal it too, so a cookie that does not open counts as a wrong token.
  return attempts.identify(
    unsealToken(cookie, (principal) => auth.credentialOf(principal)) ?? '',
    request.ip,
  );
}

function unauthenticated(): ToolError {
  return new ToolError('UNAUTHENTICATED', 'The token is missing, unknown or expired.', {
    hint: 'Send the header "Authorization: Bearer <token>".',
  });
}

/**
 * Accepts the credential, and cuts the response off if it is revoked: a stream or a call must not outlive its token.
 */
function admit(
  { auth }: GatewayContext,
  { raw: response, request }: FastifyReply,
  credential: Credential,
): Identity {
  request.isReadonly = credential.isReadonly;
  if (!response.destroyed)
    response.once(
      'close',
      auth.lease(credential, () => response.destroy()),
    );
  return { principal: credential.principal, tenant: credential.tenant };
}

/**
 * The identity behind a context token that was sent without a bearer token. It is refused once its principal has lost
 * access.
 */
function holderOf(
  context: GatewayContext,
  reply: FastifyReply,
  { principal, context: claims }: OpenedContext,
): Identity {
  const { auth, oauth } = context;
  const credential = auth.credentialOf(principal);
  if (!auth.isOn && principal === DEFAULT_TENANT) return auth.first;
  if (auth.isOn && credential) return admit(context, reply, credential);
  if (!auth.isOn || !oauth || !principal.startsWith(OAUTH_PREFIX))
    throw invalidContext("The context token's user has no access any more.");
  // Only the provider knows whether an OAuth user still exists. Scene chat's token is accepted without asking, since it
  // was issued minutes ago to an authenticated request.
  if (claims.src === 'internal') return { principal, tenant: principal };
  throw invalidContext(
    "An OAuth user's context token goes in X-Scratchwork-Context, beside the access token.",
  );
}

function admitOAuth(
  { people }: GatewayContext,
  { request, raw: response }: FastifyReply,
  grant: OAuthGrant | undefined,
): void {
  if (!grant) throw unauthenticated();
  const { identity, expiresAt } = grant;
  request.identity = identity;
  void people.note(grant);
  // A stream ends with its token. A call may finish, since access tokens expire every few minutes.
  if (request.method !== 'GET' || response.destroyed) return;
  const timer = setTimeout(
    () => response.destroy(),
    timerDelay(Math.max(expiresAt - Date.now(), LEAST_ANSWER_MS)),
  );
  response.once('close', () => clearTimeout(timer));
}

/** Verifies a token that limits what the request may reach: the only credential, or one of scene chat. */
async function confine(context: GatewayContext, reply: FastifyReply, token: string): Promise<void> {
  const { request } = reply;
  const opened = await context.contextTokens.open(token, request.identity, requestScopeOf(request, reply));
  if (!request.identity) {
    request.identity = holderOf(context, reply, opened);
  }
  const confinement = opened.context.src;
  request.contextToken = { token, confinement, opened };
  if (request.routeOptions.config.admits?.includes(confinement)) return;
  throw new ToolError('FORBIDDEN', 'A context token opens tools, and not this route.', {
    hint: 'Send your own bearer token.',
  });
}

function takeContext(
  context: GatewayContext,
  reply: FastifyReply,
  token: string | undefined,
): Promise<void> | undefined {
  if (token === undefined) return undefined;
  if (contextClaims(token)?.src === 'internal') return confine(context, reply, token);
  reply.request.contextToken = { token };
  return undefined;
}

/**
 * The OAuth grant of the request. Returns undefined, synchronously, unless the request claims to come from an OAuth
 * user.
 */
function grantOf(
  context: GatewayContext,
  request: FastifyRequest,
  takesCookie: boolean,
): Promise<OAuthGrant | undefined> | undefined {
  const { oauth } = context;
  const bearer = bearerOf(request.headers.authorization);
  if (bearer === undefined) return takesCookie ? providerSessionOf(context, request) : undefined;
  return oauth?.isClaimedBy(bearer) ? oauth.verify(bearer, resourcesOf(context)) : undefined;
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
  const credential = credentialOf(context, request, takesCookie);
  const beside = request.headers['x-scratchwork-context']?.toString() || undefined;
  if (!credential && bearer !== undefined && contextClaims(bearer)) {
    if ((beside ?? bearer) !== bearer) throw invalidContext('The request has two different context tokens.');
    return confine(context, reply, bearer);
  }
  const grant = auth.isOn && !credential ? grantOf(context, request, takesCookie) : undefined;
  if (grant)
    return grant.then((granted) => {
      admitOAuth(context, reply, granted);
      return takeContext(context, reply, beside);
    });
  if (!auth.isOn) request.identity = auth.first;
  else if (credential) request.identity = admit(context, reply, credential);
  else throw unauthenticated();
  return takeContext(context, reply, beside);
}

/** For routes that anyone may call, and that give more to someone who is signed in. A stranger has no `identity`. */
export function acceptToken(scope: FastifyInstance, context: GatewayContext): void {
  scope.addHook('onRequest', async (request, reply) => {
    try {
      await authenticate(context, reply, true);
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      Object.assign(request, { identity: undefined });
    }
    request.contextToken = undefined;
  });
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
