import {
  CLIENT_CAPABILITIES_META_KEY,
  type Implementation,
  type JSONRPCMessage,
  type ListToolsResult,
  Server,
  type ServerContext,
  type Transport,
} from '@modelcontextprotocol/server';
import { type Progress, ToolError } from '@scratchwork/contracts';
import type { GatewayContext } from '../context.ts';
import { APPS_EXTENSION, declaresApps } from './apps.ts';
import { clientNameIn, clientNameOf } from './client-name.ts';
import type { Connection } from './connection.ts';
import { offerResourcesAndPrompts } from './resources/index.ts';
import { type ToolList, whereWorkGoes } from './tool-lists.ts';

function boxArguments(message: JSONRPCMessage): JSONRPCMessage {
  if (!('method' in message) || message.method !== 'tools/call') return message;
  return { ...message, params: { ...message.params, arguments: { sent: message.params?.arguments } } };
}

/**
 * Hands a tool call's arguments over as `arguments.sent`, exactly as they came. The SDK would refuse
 * `null` and JSON text with an error that has no code of ours, and drop a `__proto__` key unseen.
 */
class ArgumentKeepingServer extends Server {
  override async connect(transport: Transport): Promise<void> {
    await super.connect(transport);
    const deliver = transport.onmessage;
    transport.onmessage = (message, extra) => deliver?.(boxArguments(message), extra);
  }
}

function progressRelay({ mcpReq }: ServerContext): ((report: Progress) => void) | undefined {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  return (report) => {
    // This fails only when the client has gone, which cancels the call anyway.
    mcpReq.notify({ method: 'notifications/progress', params: { ...report, progressToken } }).catch(() => {});
  };
}

/** A context that cannot be opened offers nothing, and leaves the other tools as they are. */
async function toolsOnOffer(
  { pipeline }: GatewayContext,
  { tools, openContext, identity }: Connection,
  signal: AbortSignal,
): Promise<ToolList> {
  if (!openContext) return tools;
  try {
    return tools.offering((await openContext({ signal })).offers);
  } catch (error) {
    pipeline.recordFailure('request.refused', ToolError.from(error), { principal: identity.principal });
    return tools.offering('none');
  }
}

export function serverInfoOf(version: string): Implementation {
  return { name: 'scratchwork', title: 'Scratchwork', version };
}

/** The MCP server behind every transport. Streamable HTTP builds one for each request, so it must stay cheap. */
export function createServer(gateway: GatewayContext, connection: Connection): Server {
  const { pipeline, version } = gateway;
  const { hasWidget, hasSpaces, instructions } = connection.tools;
  const apps = hasWidget && { extensions: { [APPS_EXTENSION]: {} } };
  const server = new ArgumentKeepingServer(serverInfoOf(version), {
    capabilities: { tools: {}, resources: {}, prompts: {}, completions: {}, logging: {}, ...apps },
    instructions: hasSpaces ? `${instructions}\n${whereWorkGoes(connection.defaultWorkspace)}` : instructions,
  });
  server.setRequestHandler('tools/list', async (_request, { mcpReq }) => {
    const { advertised, advertisedWithoutApps } = await toolsOnOffer(gateway, connection, mcpReq.signal);
    const envelope: Record<string, unknown> = mcpReq.envelope ?? {};
    const capabilities = envelope[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities();
    const showsApps = connection.showsApps || declaresApps(capabilities);
    return { tools: (showsApps ? advertised : advertisedWithoutApps) as ListToolsResult['tools'] };
  });
  server.setRequestHandler('tools/call', async ({ params }, context) => {
    const call = pipeline.call(connection, {
      name: params.name,
      arguments: params.arguments?.sent,
      clientName: clientNameIn(context.mcpReq.envelope) ?? clientNameOf(server.getClientVersion()),
      signal: context.mcpReq.signal,
      traceparent: context.mcpReq._meta?.traceparent,
      onProgress: progressRelay(context),
    });
    return { ...(await (connection.calls?.track(context.mcpReq.id, call) ?? call)) };
  });
  offerResourcesAndPrompts(server, gateway, connection);
  return server;
}
