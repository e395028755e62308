import { randomUUID } from 'node:crypto';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import type { FastifyInstance } from 'fastify';
import type { GatewayContext } from '../context.ts';
import { messagesCalling } from '../mcp/messages.ts';
import { createServer } from '../mcp/server.ts';
import { connectionOf } from './admission.ts';
import { routesOf } from './routes.ts';

export function serveStreamable(scope: FastifyInstance, context: GatewayContext): void {
  for (const url of routesOf(context.settings).streamable.paths) {
    scope.route({
      method: ['GET', 'POST', 'DELETE'],
      url,
      handler: async (request, reply) => {
        const connection = connectionOf(context, request);
        if (messagesCalling('initialize', request.body).length > 0)
          reply.raw.setHeader('mcp-session-id', randomUUID());
        reply.hijack();
        await toNodeHandler(createMcpHandler(() => createServer(context, connection)))(
          request.raw,
          reply.raw,
          request.body,
        );
      },
    });
  }
}
