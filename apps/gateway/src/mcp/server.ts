import { type ListToolsResult, Server, type ServerContext } from '@modelcontextprotocol/server';
import type { Progress } from '@scratchwork/contracts';
import type { GatewayContext } from '../context.ts';
import type { Connection } from './pipeline.ts';

function progressRelay({ mcpReq }: ServerContext): ((report: Progress) => void) | undefined {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  return (report) => {
    // This fails only when the client has gone, which cancels the call anyway.
    mcpReq.notify({ method: 'notifications/progress', params: { ...report, progressToken } }).catch(() => {});
  };
}

/** The MCP server behind every transport. Streamable HTTP builds one for each request, so it must stay cheap. */
export function createServer({ pipeline, version }: GatewayContext, connection: Connection): Server {
  const { advertised, instructions } = connection.tools;
  const server = new Server(
    { name: 'scratchwork', title: 'Scratchwork', version },
    { capabilities: { tools: {} }, instructions },
  );
  server.setRequestHandler('tools/list', () => ({ tools: advertised as ListToolsResult['tools'] }));
  server.setRequestHandler('tools/call', async ({ params }, context) => ({
    ...(await pipeline.call(connection, {
      name: params.name,
      arguments: params.arguments,
      signal: context.mcpReq.signal,
      traceparent: context.mcpReq._meta?.traceparent,
      onProgress: progressRelay(context),
    })),
  }));
  return server;
}
