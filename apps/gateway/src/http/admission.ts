import { SETTINGS, type Setting, type Toolset } from '@scratchwork/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Identity } from '../auth/credentials.ts';
import type { GatewayContext } from '../context.ts';
import { idOf, invalidRequest, messagesCalling, Refusal } from '../mcp/messages.ts';
import type { Connection } from '../mcp/pipeline.ts';
import { RateLimiter } from './rate-limit.ts';

const ANY_BOOLEAN_SETTING = SETTINGS.enable_http;

declare module 'fastify' {
  interface FastifyRequest {
    /** Set on the routes behind `requireToken`. */
    identity: Identity;
  }
  interface FastifyContextConfig {
    /** A request to this route counts as one tool call. */
    isCall?: boolean;
  }
}

function authenticate({ auth }: GatewayContext, request: FastifyRequest, reply: FastifyReply): Identity {
  // This rereads a changed token file, which may turn auth on.
  const credential = auth.identify(request.headers.authorization);
  if (!auth.isOn) return auth.first;
  if (!credential) {
    reply.header('www-authenticate', 'Bearer realm="scratchwork"');
    throw new Refusal('UNAUTHENTICATED', 'The token is missing or unknown.', {
      status: 401,
      hint: 'Send the header "Authorization: Bearer <token>".',
    });
  }
  // A stream or a running call must not outlive its token.
  reply.raw.once(
    'close',
    auth.lease(credential, () => reply.raw.destroy()),
  );
  return { principal: credential.principal, tenant: credential.tenant };
}

/** Every route of this scope needs a token while auth is on. That is checked before the body is read. */
export function requireToken(scope: FastifyInstance, context: GatewayContext): void {
  scope.addHook('onRequest', (request, reply, done) => {
    request.identity = authenticate(context, request, reply);
    done();
  });
}

/** Only tool calls count, so a client over its limit can still connect, list and cancel. */
export function limitRate(scope: FastifyInstance, { settings, auth }: GatewayContext): void {
  const limit = settings.rate_limit;
  const limiter = new RateLimiter(limit);
  scope.addHook('preHandler', (request, reply, done) => {
    const calls = request.routeOptions.config.isCall ? 1 : messagesCalling('tools/call', request.body).length;
    const seconds = calls > 0 ? limiter.take(request.identity.principal, calls, performance.now()) : 0;
    if (seconds === 0 || !auth.isOn) return done();
    reply.header('retry-after', seconds);
    throw new Refusal('RATE_LIMITED', `The limit is ${limit} calls a minute.`, {
      status: 429,
      id: idOf(request.body),
      hint: `Try again in ${seconds} s.`,
      details: { limit, retry_after: seconds },
    });
  });
}

/** A value is written as a setting's is. A misspelt one is refused, since ignoring it would offer more tools. */
function parameter(request: FastifyRequest, name: string, like: Setting, whenBare: string): unknown {
  const written = (request.query as Record<string, string | string[] | undefined>)[name];
  if (written === undefined) return undefined;
  const parsed = like.schema.safeParse(String(written) || whenBare);
  if (parsed.success) return parsed.data;
  throw invalidRequest(`${name} in the URL: ${parsed.error.issues[0]?.message}.`, idOf(request.body));
}

/** Who is calling, and the tools that their URL leaves them. */
export function connectionOf({ toolLists }: GatewayContext, request: FastifyRequest): Connection {
  const toolsets = parameter(request, 'toolsets', SETTINGS.toolsets, '') as Toolset[] | undefined;
  const readonly = parameter(request, 'readonly', ANY_BOOLEAN_SETTING, 'true') === true;
  return {
    identity: request.identity,
    tools: toolLists.select({ toolsets, readonly }),
    traceparent: request.headers.traceparent?.toString(),
  };
}
