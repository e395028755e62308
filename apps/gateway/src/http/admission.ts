import { SETTINGS, type Setting, type Toolset } from '@scratchwork/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Identity } from '../auth/credentials.ts';
import type { GatewayContext } from '../context.ts';
import { idOf, invalidRequest, messagesCalling, Refusal } from '../mcp/messages.ts';
import type { Connection } from '../mcp/pipeline.ts';
import { RateLimiter } from './rate-limit.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set on the routes behind `requireToken`. */
    identity: Identity;
  }
}

function authenticate({ auth }: GatewayContext, request: FastifyRequest, reply: FastifyReply): Identity {
  if (!auth.isOn) return auth.first;
  const credential = auth.identify(request.headers.authorization);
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
export function limitRate(scope: FastifyInstance, limit: number): void {
  const limiter = new RateLimiter(limit);
  scope.addHook('preHandler', (request, reply, done) => {
    const calls = messagesCalling('tools/call', request.body).length;
    const seconds = calls > 0 ? limiter.take(request.identity.principal, calls, performance.now()) : 0;
    if (seconds === 0) return done();
    reply.header('retry-after', seconds);
    throw new Refusal('RATE_LIMITED', `The limit is ${limit} calls a minute.`, {
      status: 429,
      id: idOf(request.body),
      hint: `Try again in ${seconds} s.`,
      details: { limit, retry_after: seconds },
    });
  });
}

/** Query parameters are written as settings are. A misspelt one is refused, since ignoring it would offer more. */
function parameter(name: string, like: Setting, written: string): unknown {
  const parsed = like.schema.safeParse(written);
  if (parsed.success) return parsed.data;
  throw invalidRequest(`${name} in the URL: ${parsed.error.issues[0]?.message}.`);
}

/** Who is calling, and the tools that their URL leaves them. */
export function connectionOf({ toolLists }: GatewayContext, request: FastifyRequest): Connection {
  const query = request.query as Record<string, string | string[] | undefined>;
  const toolsets = query.toolsets && parameter('toolsets', SETTINGS.toolsets, String(query.toolsets));
  const readonly =
    query.readonly !== undefined &&
    parameter('readonly', SETTINGS.enable_http, String(query.readonly) || 'true');
  return {
    identity: request.identity,
    tools: toolLists.select({
      toolsets: (toolsets || undefined) as Toolset[] | undefined,
      readonly: readonly === true,
    }),
    traceparent: request.headers.traceparent?.toString(),
  };
}
