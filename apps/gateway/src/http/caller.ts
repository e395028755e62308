import { ToolError, VIA } from '@scratchwork/contracts';
import { type CallOptions, traced } from '@scratchwork/service-kit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { GatewayContext } from '../context.ts';
import { isTraceparent } from '../mcp/pipeline.ts';
import { baseUrlOf } from './addresses.ts';

/** Who calls on a route that needs no token. No principal has an empty name. */
const NOBODY = { principal: '', tenant: '' };

type RequestOptions = CallOptions & { signal: AbortSignal };

/** The request's id and trace, and a signal that aborts when its client leaves before the whole answer is sent. */
export function requestScopeOf(
  { id, headers: { traceparent } }: FastifyRequest,
  { raw: response }: FastifyReply,
): Pick<RequestOptions, 'requestId' | 'traceparent' | 'signal'> {
  const controller = new AbortController();
  const cancel = (): void => {
    if (!response.writableFinished)
      controller.abort(new ToolError('CANCELLED', 'The request was cancelled.'));
  };
  if (response.destroyed) cancel();
  else response.once('close', cancel);
  return {
    requestId: id,
    traceparent: isTraceparent(traceparent) ? traceparent : undefined,
    signal: controller.signal,
  };
}

/** Runs the handler of each route that is added to the scope from now on in a span of its own. */
export function traceRoutes(scope: FastifyInstance): void {
  scope.addHook('onRoute', (route) => {
    const { handler, url } = route;
    route.handler = function (request, reply) {
      const { traceparent } = request.headers;
      const parent = isTraceparent(traceparent) ? traceparent : undefined;
      const span = { name: `${request.method} ${url}`, kind: 'server', parent, mayStartTrace: true } as const;
      return traced(span, async () => handler.call(this, request, reply));
    };
  });
}

/**
 * Tells web app requests from other HTTP ones. A browser sends its cookie if auth is on, and `Sec-Fetch-Site` on
 * loopback, the only place where auth can be off.
 */
export function viaOf({ headers }: FastifyRequest): string {
  const isBrowser = headers.cookie !== undefined || headers['sec-fetch-site'] !== undefined;
  return isBrowser && headers.authorization === undefined ? VIA.web : VIA.http;
}

/** What to pass to a service on this request's behalf. */
export function callOptionsOf(
  { settings }: GatewayContext,
  request: FastifyRequest,
  reply: FastifyReply,
): RequestOptions {
  return {
    ...NOBODY,
    ...request.identity,
    via: viaOf(request),
    ...requestScopeOf(request, reply),
    baseUrl: baseUrlOf(settings, request),
  };
}
