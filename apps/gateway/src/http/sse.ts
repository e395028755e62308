import type { Transport } from '@modelcontextprotocol/server';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { GatewayContext } from '../context.ts';
import { asMessage, idOf, Refusal } from '../mcp/messages.ts';
import type { Connection } from '../mcp/pipeline.ts';
import { createServer } from '../mcp/server.ts';
import { connectionOf } from './admission.ts';
import { MCP_ROUTE, routesOf } from './routes.ts';

/** Proxies and Node's fetch give up on a stream that stays silent. */
const KEEP_ALIVE_MS = 15_000;

/** Serves HTTP+SSE, the transport of revision 2024-11-05. Returns the function that ends its streams. */
export function serveSse(scope: FastifyInstance, context: GatewayContext): () => Promise<unknown> {
  const { sseStream, sseMessages } = routesOf(context.settings);
  const streams = new Map<string, { connection: Connection; contextToken?: string; transport: Transport }>();
  // Behind a proxy that strips a prefix, clients must post to the path that they know.
  const prefix = URL.parse(context.settings.public_url ?? '')?.pathname.replace(/\/$/, '') ?? '';

  async function open(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const connection = connectionOf(context, request, { isLasting: true });
    // The 1.x SDK takes a while to load, and most servers never see such a client.
    const { SSEServerTransport } = await import('@modelcontextprotocol/sdk/server/sse.js');
    const response = reply.hijack().raw;
    if (response.destroyed) return;
    const sse = new SSEServerTransport(prefix + sseMessages.paths[0], response);
    const transport = sse as Transport;
    const keepAlive = setInterval(
      () => response.writableEnded || response.write(': keep-alive\n\n'),
      KEEP_ALIVE_MS,
    );
    streams.set(sse.sessionId, { connection, contextToken: request.contextToken?.token, transport });
    response.setHeader('x-accel-buffering', 'no').once('close', () => {
      clearInterval(keepAlive);
      streams.delete(sse.sessionId);
    });
    await createServer(context, connection).connect(transport);
  }

  function post(request: FastifyRequest<{ Querystring: { sessionId?: string } }>, reply: FastifyReply): void {
    const stream = streams.get(request.query.sessionId ?? '');
    const { token, confinement } = request.contextToken ?? {};
    // A post runs with the stream's rights, so a confined caller may use only a stream that is confined alike.
    const isWider = confinement && !(stream?.connection.isConfined && stream.contextToken === token);
    if (stream?.connection.identity.principal !== request.identity.principal || isWider) {
      throw new Refusal('NOT_FOUND', 'sessionId names no open stream of yours.', {
        status: 404,
        id: idOf(request.body),
        hint: `Open one with GET ${context.settings.sse_path}, and post to the endpoint that it sends.`,
      });
    }
    stream.transport.onmessage?.(asMessage(request.body));
    reply.code(202).send('Accepted');
  }

  for (const path of sseStream.paths) scope.get(path, { ...MCP_ROUTE, exposeHeadRoute: false }, open);
  for (const path of sseMessages.paths) scope.post(path, MCP_ROUTE, post);
  return () => Promise.all(streams.values().map(({ transport }) => transport.close()));
}
