import type { Transport } from '@modelcontextprotocol/server';
import { ToolError } from '@scratchwork/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { GatewayContext } from '../context.ts';
import { asMessage } from '../mcp/messages.ts';
import { RunningCalls } from '../mcp/running-calls.ts';
import { createServer } from '../mcp/server.ts';
import { connectionOf } from './admission.ts';
import { KEEP_ALIVE, KEEP_ALIVE_MS } from './plain-call.ts';
import { MCP_ROUTE, routesOf } from './routes.ts';

/**
 * The key under which a request looks up the stream that it posts to. A post runs with the stream's rights, so a
 * confined caller finds only a stream that the same token confines.
 */
function streamKeyOf(
  sessionId: string,
  { identity, contextToken }: FastifyRequest,
  isConfined: boolean,
): string {
  return JSON.stringify(['sse', sessionId, identity.principal, isConfined && contextToken?.token]);
}

function isConfined(request: FastifyRequest): boolean {
  return request.contextToken?.confinement !== undefined;
}

/** Serves HTTP+SSE, the transport of revision 2024-11-05. Returns the function that ends its streams. */
export function serveSse(scope: FastifyInstance, context: GatewayContext): () => Promise<unknown> {
  const { peers } = context;
  const { sseStream, sseMessages } = routesOf(context.settings);
  const streams = new Map<string, { transport: Transport; calls: RunningCalls }>();
  // Behind a proxy that strips a prefix, clients must post to the path that they know.
  const prefix = URL.parse(context.settings.public_url ?? '')?.pathname.replace(/\/$/, '') ?? '';

  async function open(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const calls = new RunningCalls();
    const connection = { ...connectionOf(context, request, { isLasting: true }), calls };
    // The 1.x SDK takes a while to load, and most servers never see such a client.
    const { SSEServerTransport } = await import('@modelcontextprotocol/sdk/server/sse.js');
    const response = reply.hijack().raw;
    if (response.destroyed) return;
    const sse = new SSEServerTransport(prefix + sseMessages.paths[0], response);
    const transport = sse as Transport;
    const keepAlive = setInterval(() => response.writableEnded || response.write(KEEP_ALIVE), KEEP_ALIVE_MS);
    const streamKeys = [...new Set([false, isConfined(request)])].map((kind) =>
      streamKeyOf(sse.sessionId, request, kind),
    );
    for (const streamKey of streamKeys) streams.set(streamKey, { transport, calls });
    response.setHeader('x-accel-buffering', 'no').once('close', () => {
      clearInterval(keepAlive);
      for (const streamKey of streamKeys) {
        streams.delete(streamKey);
        peers?.forget(streamKey);
      }
    });
    if (peers)
      await Promise.all(
        streamKeys.map((streamKey) =>
          peers.listen(streamKey, (message) => transport.onmessage?.(asMessage(message))),
        ),
      );
    if (!response.destroyed) await createServer(context, connection).connect(transport);
  }

  async function post(
    request: FastifyRequest<{ Querystring: { sessionId?: string } }>,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    const streamKey = streamKeyOf(request.query.sessionId ?? '', request, isConfined(request));
    const stream = streams.get(streamKey);
    if (stream) {
      stream.transport.onmessage?.(asMessage(request.body));
      request.work = stream.calls.untilOver(request.body);
    } else if (!(await peers?.send(streamKey, asMessage(request.body)))) {
      throw new ToolError('NOT_FOUND', 'sessionId names no open stream of yours.', {
        hint: `Open one with GET ${context.settings.sse_path}, and post to the endpoint that it sends.`,
      });
    }
    return reply.code(202).send('Accepted');
  }

  for (const path of sseStream.paths) scope.get(path, { ...MCP_ROUTE, exposeHeadRoute: false }, open);
  for (const path of sseMessages.paths) scope.post(path, MCP_ROUTE, post);
  return () =>
    Promise.all(
      [...new Set(streams.values().map(({ transport }) => transport))].map((transport) => transport.close()),
    );
}
