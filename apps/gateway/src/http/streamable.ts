import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, type Server } from '@modelcontextprotocol/server';
import { isJsonObject, ToolError } from '@scratchwork/contracts';
import { sha256 } from '@scratchwork/service-kit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { GatewayContext } from '../context.ts';
import { newLabel, readLabel } from '../mcp/label.ts';
import { idOf, invalidRequest, messagesCalling } from '../mcp/messages.ts';
import { createServer } from '../mcp/server.ts';
import type { Peers } from '../peers.ts';
import { connectionOf } from './admission.ts';
import { answerPlainCall, plainCallOf } from './plain-call.ts';
import { MCP_ROUTE, routesOf } from './routes.ts';

const LABEL_HEADER = 'mcp-session-id';
/** The status that the SDK gives a response that nobody is left to read. */
const CLIENT_LEFT = 499;
const CANCELLATIONS = 'cancellations';

interface Cancellable {
  close(): unknown;
}

function digestOf(key: string): string {
  return sha256(key).toString('base64url');
}

/**
 * In the 2025 revisions a client cancels by a second POST, which names only a request id. The session id
 * that we issue holds no state: it is a label that tells one client's request 7 from another's.
 */
class LabelledCalls {
  readonly #running = new Map<string, Cancellable>();
  readonly #peers: Peers | undefined;

  constructor(peers: Peers | undefined) {
    this.#peers = peers;
    void peers?.listen(CANCELLATIONS, (digest) => {
      for (const [key, call] of this.#running) if (digestOf(key) === digest) call.close();
    });
  }

  /** Labels a new client, carries out cancellations, and keeps this request's call within their reach. */
  track(request: FastifyRequest, { raw: response }: FastifyReply, call: Cancellable): void {
    const { body, headers, identity } = request;
    const [initialize] = messagesCalling('initialize', body);
    if (initialize) response.setHeader(LABEL_HEADER, newLabel(initialize.params));
    const label = headers[LABEL_HEADER];
    if (label === undefined) return;
    const keyOf = (id: unknown): string => JSON.stringify([identity.principal, label, id]);
    for (const { params } of messagesCalling('notifications/cancelled', body)) {
      if (isJsonObject(params)) this.#cancel(keyOf(params.requestId));
    }
    // A batch has no id and is left to finish, since closing its server would cancel all of it.
    const id = idOf(body);
    if (id === undefined) return;
    const key = keyOf(id);
    this.#running.set(key, call);
    response.once('close', () => this.#running.get(key) === call && this.#running.delete(key));
  }

  #cancel(key: string): void {
    const call = this.#running.get(key);
    if (call) call.close();
    // While Redis is down, a call on another gateway runs to its end.
    else this.#peers?.send(CANCELLATIONS, digestOf(key)).catch(() => {});
  }
}

/** Serves stateless Streamable HTTP, with a server for each request but a plain call. Returns the function that ends its streams. */
export function serveStreamable(scope: FastifyInstance, context: GatewayContext): () => Promise<void> {
  const calls = new LabelledCalls(context.peers);
  const servers = new WeakMap<object, Server>();
  const mcp = createMcpHandler(({ requestInfo }) => servers.get(requestInfo as Request) as Server);

  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    if (request.method === 'POST' && request.body === undefined)
      throw invalidRequest('The request has no body.');
    const connection = { ...connectionOf(context, request), ...readLabel(request.headers[LABEL_HEADER]) };
    const plain = plainCallOf(request);
    if (plain && connection.tools.has(plain.params.name))
      return calls.track(request, reply, answerPlainCall(context, connection, plain, reply.hijack().raw));
    const server = createServer(context, connection);
    calls.track(request, reply, server);
    const fetch = (webRequest: Request): Promise<Response> => {
      servers.set(webRequest, server);
      return mcp.fetch(webRequest, { parsedBody: request.body });
    };
    // Given the real body, the adapter would serialise it once more for a Request that nobody reads.
    await toNodeHandler({ fetch })(request.raw, reply.hijack().raw, null);
    const status = reply.raw.statusCode;
    if (request.method === 'POST' && status >= 400 && status !== CLIENT_LEFT) {
      // The SDK's own message may quote the request.
      const error = new ToolError(
        status < 500 ? 'VALIDATION_ERROR' : 'INTERNAL_ERROR',
        'The MCP layer refused it.',
      );
      context.pipeline.recordFailure('request.refused', error, {
        status,
        principal: request.identity.principal,
      });
    }
  }

  for (const url of routesOf(context.settings).streamable.paths) {
    scope.route({ method: ['GET', 'POST', 'DELETE'], url, handler, ...MCP_ROUTE });
  }
  return () => mcp.close();
}
