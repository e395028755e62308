import type { Readable } from 'node:stream';
import {
  isJsonObject,
  type JsonObject,
  parseArguments,
  REST,
  ROUTES,
  type Route,
  SYNC,
  ToolError,
} from '@scratchwork/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { GatewayContext } from '../context.ts';
import { answerOnce, type Write } from '../idempotency/answer-once.ts';
import { connectionOf } from './admission.ts';
import { callOptionsOf, requestScopeOf, viaOf } from './caller.ts';
import { answerComposed } from './composed-routes.ts';
import { TOOL_ROUTE } from './routes.ts';
import { STATUSES } from './statuses.ts';

const EVENT_HEADERS = { 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' };

/** Sends a transfer's body as server-sent events. A break in the service ends the stream, so the client comes back. */
export function relayEvents(reply: FastifyReply, body: Readable): void {
  const response = reply.hijack().raw;
  for (const [name, value] of Object.entries({ ...reply.getHeaders(), ...EVENT_HEADERS }))
    if (value !== undefined) response.setHeader(name, value);
  response.flushHeaders();
  const end = (): void => {
    body.destroy();
    response.end();
  };
  const { openStreams } = reply.server;
  body.on('error', end).pipe(response);
  if (response.destroyed) end();
  else openStreams.add(end);
  response.once('close', () => {
    openStreams.delete(end);
    body.destroy();
  });
}

function inputOf({ query, body = {}, params }: FastifyRequest): JsonObject {
  if (!isJsonObject(body)) throw new ToolError('VALIDATION_ERROR', 'The body must be a JSON object.');
  return { ...(query as JsonObject), ...body, ...(params as JsonObject) };
}

function serveRoute(scope: FastifyInstance, context: GatewayContext, route: Route): void {
  const { pipeline, services, spaces, erasure, auth, contextTokens } = context;
  const { method, path, operation, status = 200, streams } = route;

  async function answer(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    // Joining a scene's room only shows who is looking.
    if (request.isReadonly && operation.effect !== 'read' && route !== REST.joinRoom)
      throw new ToolError('FORBIDDEN', 'This token only reads.');
    const options = callOptionsOf(context, request, reply);
    if (request.contextToken)
      options.context = (
        await contextTokens.open(request.contextToken.token, request.identity, options)
      ).context;
    const input = parseArguments(operation, inputOf(request));
    if (route.needsPeople) options.tokenHolders = auth.holders();
    if (route === REST.listWorkspaces) erasure.runIfDue();
    if (!streams) {
      const perform: Write = async (signal = options.signal) => {
        const body = await pipeline.run({ ...options, signal }, (limited) =>
          route.isComposed
            ? answerComposed(route, input, limited, context, request)
            : services.call(operation, input, limited),
        );
        // Drop cached memberships now. The notice of the change comes by another connection, and may arrive after this
        // answer.
        if (method !== 'GET' && path.startsWith(REST.listWorkspaces.path)) spaces.memberships.forget();
        return { status, body };
      };
      return answerOnce(request, reply, perform);
    }
    const { result, body } = await services.transfer(operation, input, options);
    if (streams === 'events') return relayEvents(reply, body);
    return reply.type(String((result as JsonObject).mimeType)).send(body);
  }

  const handler = (request: FastifyRequest, reply: FastifyReply): Promise<unknown> => {
    const answered = answer(request, reply);
    if (route === REST.patchScene)
      answered.then(
        () => pipeline.counters?.countPatch(undefined),
        (error: unknown) => pipeline.counters?.countPatch(ToolError.from(error).code),
      );
    return answered;
  };
  scope.route({
    method,
    url: path,
    config: { isCall: true },
    exposeHeadRoute: streams !== 'events',
    handler,
  });
}

/** The routes that need no token. */
export function servePublicRest(scope: FastifyInstance, context: GatewayContext): void {
  for (const route of ROUTES) if (route.isPublic) serveRoute(scope, context, route);
}

/** The other routes of the table, and every tool on offer as `POST /api/tools/<name>`. */
export function serveRest(scope: FastifyInstance, context: GatewayContext): void {
  for (const route of ROUTES) if (!route.isPublic) serveRoute(scope, context, route);
  for (const route of Object.values(SYNC)) serveRoute(scope, context, route);
  const config = { isCall: true, admits: ['external'] as const };
  scope.post<{ Params: { name: string } }>(TOOL_ROUTE, { config }, async (request, reply) => {
    const call = { name: request.params.name, arguments: request.body, ...requestScopeOf(request, reply) };
    // The limits on replies are for models, and a page needs the whole.
    const connection = { ...connectionOf(context, request), via: viaOf(request), maxChars: undefined };
    return answerOnce(request, reply, async (signal = call.signal) => {
      const outcome = await context.pipeline.perform(connection, { ...call, signal });
      if ('output' in outcome) return { status: 200, body: { ok: true, ...(outcome.output as JsonObject) } };
      // Return the failure and do not throw it. The pipeline has recorded it, and the error handler would record it
      // again.
      return { status: STATUSES[outcome.error.code], body: { ok: false, error: outcome.error } };
    });
  });
}
