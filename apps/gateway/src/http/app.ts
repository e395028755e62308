import {
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  fastify,
} from 'fastify';
import type { GatewayContext } from '../context.ts';
import { parseBody, Refusal, tooLarge } from '../mcp/messages.ts';
import { BrowserGuard } from './guards.ts';

const NO_ROUTE = new Refusal('NOT_FOUND', 'Nothing is served at this path with this method.', {
  status: 404,
});

function refusalFor(error: FastifyError, limit: number): Refusal {
  if (error instanceof Refusal) return error;
  const status = error.statusCode ?? 500;
  if (status === 413) return tooLarge(limit);
  if (status === 415)
    return new Refusal('VALIDATION_ERROR', 'Content-Type must be application/json.', { status });
  if (status < 500) return new Refusal('VALIDATION_ERROR', 'The HTTP request is malformed.', { status });
  return Refusal.from(error);
}

/** A Fastify app with what every route shares: the browser guard, body limits, and errors in JSON-RPC form. */
export function createApp({ settings, auth, pipeline }: GatewayContext): FastifyInstance {
  function refuse(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
    const refusal = refusalFor(error, settings.max_request_bytes);
    // The route and not the URL, in which a client may have put anything.
    const fields = {
      status: refusal.status,
      route: request.routeOptions.url,
      principal: request.identity?.principal,
    };
    pipeline.recordFailure('request.refused', refusal, { ...fields, address: request.socket.remoteAddress });
    // Fastify would hang up, and a client that is still sending would see a broken pipe in place of the reason.
    reply.removeHeader('connection').code(refusal.status).send(refusal.toMessage());
  }

  const app = fastify({
    bodyLimit: settings.max_request_bytes,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: refuse,
  });
  let guard = new BrowserGuard(settings, false);
  auth.whenOn(() => {
    guard = new BrowserGuard(settings, true);
  });
  app.decorateRequest('identity');
  app.addHook('onRequest', (request, reply, done) => {
    guard.check(request, reply);
    // A browser sends its preflight without the token.
    if (request.method === 'OPTIONS') reply.code(204).send();
    // Answered here, so that no body is read for a stranger.
    else if (request.is404) reply.code(404).send(NO_ROUTE.toMessage());
    else done();
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    'application/json',
    { parseAs: 'buffer' },
    async (request: FastifyRequest, body: Buffer) =>
      request.method === 'POST' ? parseBody(body) : undefined,
  );
  app.setErrorHandler(refuse);
  return app;
}
