import { randomUUID } from 'node:crypto';
import { type ErrorCode, ToolError } from '@scratchwork/contracts';
import {
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  fastify,
} from 'fastify';
import type { GatewayContext } from '../context.ts';
import { idOf, parseBody, Refusal, tooLarge } from '../mcp/messages.ts';
import { BrowserGuard } from './guards.ts';
import { challengeOf } from './resource-metadata.ts';
import { isRestPath, TOOL_ROUTE } from './routes.ts';
import { STATUSES } from './statuses.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The code for a body that is not JSON, if not `VALIDATION_ERROR`. */
    badBody?: ErrorCode;
  }
}

export const NO_ROUTE = new Refusal('NOT_FOUND', 'Nothing is served at this path with this method.', {
  status: 404,
});

/** The API's answers are data for the caller alone: no page may embed, cache or run them. */
const REST_HEADERS = new Map([
  ['cache-control', 'no-store'],
  ['x-content-type-options', 'nosniff'],
  ['cross-origin-resource-policy', 'same-origin'],
  [
    'content-security-policy',
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox",
  ],
]);

function refusalFor(error: FastifyError | ToolError, request: FastifyRequest, limit: number): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof ToolError) {
    const { code, message, hint, details, cause } = error;
    return new Refusal(code, message, {
      status: STATUSES[code],
      id: idOf(request.body),
      hint,
      details,
      cause,
    });
  }
  const status = error.statusCode ?? 500;
  if (status === 413) return tooLarge(limit);
  if (status === 415)
    return new Refusal('VALIDATION_ERROR', 'Content-Type must be application/json.', { status });
  if (status < 500) return new Refusal('VALIDATION_ERROR', 'The HTTP request is malformed.', { status });
  return Refusal.from(error);
}

async function parseJson(
  { method, routeOptions, params }: FastifyRequest,
  body: Buffer,
  isRest: boolean,
): Promise<unknown> {
  if (isRest ? body.length === 0 : method !== 'POST') return undefined;
  try {
    return parseBody(body, routeOptions.url === TOOL_ROUTE ? (params as { name: string }).name : undefined);
  } catch (error) {
    const { badBody } = routeOptions.config;
    throw badBody ? new ToolError(badBody, ToolError.from(error).message) : error;
  }
}

/** A Fastify app with what every route shares: the browser guard, body limits, and the form of errors. */
export function createApp(context: GatewayContext): FastifyInstance {
  const { settings, auth, pipeline } = context;
  const isRestUrl = isRestPath(settings);
  const isRest = ({ routeOptions, url }: FastifyRequest): boolean =>
    isRestUrl(routeOptions.url === undefined || routeOptions.url === '/*' ? url : routeOptions.url);

  function answer(refusal: Refusal, reply: FastifyReply): void {
    const seconds = refusal.details?.retry_after;
    if (typeof seconds === 'number') reply.header('retry-after', seconds);
    if (refusal.status === 401 || (refusal.status === 403 && refusal.details?.scope))
      reply.header('www-authenticate', challengeOf(context, reply.request, refusal));
    const body = isRest(reply.request) ? { ok: false, error: refusal.toJSON() } : refusal.toMessage();
    // Fastify would hang up, and a client that is still sending would see a broken pipe in place of the reason.
    reply.removeHeader('connection').code(refusal.status).send(body);
  }

  function refuse(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
    const refusal = refusalFor(error, request, settings.max_request_bytes);
    if (refusal !== NO_ROUTE) {
      pipeline.recordFailure('request.refused', refusal, {
        status: refusal.status,
        // The route and not the URL, in which a client may have put anything.
        route: request.routeOptions.url,
        principal: request.identity?.principal,
        request_id: request.id,
        address: request.ip,
      });
    }
    answer(refusal, reply);
  }

  const app = fastify({
    bodyLimit: settings.max_request_bytes,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 1000 },
    trustProxy: settings.trusted_proxies.length > 0 && settings.trusted_proxies,
    frameworkErrors: refuse,
    genReqId: () => randomUUID(),
  });
  let guard = new BrowserGuard(settings, false);
  auth.whenOn(() => {
    guard = new BrowserGuard(settings, true);
  });
  app.decorateRequest('identity');
  app.decorateRequest('contextToken');
  app.decorateRequest('isCrossOrigin', false);
  app.decorateRequest('isReadonly', false);
  app.addHook('onRequest', (request, reply, done) => {
    if (isRest(request)) reply.raw.setHeader('x-request-id', request.id).setHeaders(REST_HEADERS);
    guard.check(request, reply);
    // A browser sends its preflight without the token.
    if (request.method === 'OPTIONS') reply.code(204).send();
    // Answered here, so that no body is read for a stranger.
    else if (request.is404) answer(NO_ROUTE, reply);
    else done();
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    'application/json',
    { parseAs: 'buffer' },
    (request: FastifyRequest, body: Buffer) => parseJson(request, body, isRest(request)),
  );
  app.setErrorHandler(refuse);
  return app;
}
