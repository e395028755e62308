import type { Server } from '@modelcontextprotocol/server';
import { WIDGET_URI } from '@scratchwork/contracts';
import type { GatewayContext } from '../../context.ts';
import { readWidgetResource, widgetResource } from '../apps.ts';
import type { Connection } from '../connection.ts';
import { readOutputResource } from '../outputs.ts';
import { itemAt, templatesFor } from './addresses.ts';
import { complete } from './completion.ts';
import { listResources } from './list.ts';
import { getPrompt, promptsFor } from './prompts.ts';
import { readItem } from './read.ts';
import { ToolReader } from './tool-reader.ts';

/** What people pick by hand in a client: items to mention, prompts to start from, and the completion of both. */
export function offerResourcesAndPrompts(
  server: Server,
  gateway: GatewayContext,
  connection: Connection,
): void {
  const { tools } = connection;
  const readerFor = (signal: AbortSignal): ToolReader => new ToolReader(gateway.pipeline, connection, signal);

  server.setRequestHandler('resources/list', async ({ params }, { mcpReq }) => {
    const page = await listResources(readerFor(mcpReq.signal), params?.cursor);
    const widget = tools.hasWidget && !params?.cursor ? [widgetResource(gateway)] : [];
    return { ...page, resources: [...widget, ...page.resources] };
  });
  server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates: templatesFor(tools) }));
  server.setRequestHandler('resources/read', ({ params: { uri } }, { mcpReq: { signal } }) => {
    if (tools.hasWidget && uri === WIDGET_URI) return readWidgetResource(gateway, tools, signal);
    const item = itemAt(uri);
    return item
      ? readItem(readerFor(signal), item, uri)
      : readOutputResource(gateway, connection, uri, signal);
  });
  server.setRequestHandler('prompts/list', () => ({ prompts: promptsFor(tools) }));
  server.setRequestHandler('prompts/get', ({ params }) => getPrompt(tools, params.name, params.arguments));
  server.setRequestHandler('completion/complete', ({ params }, { mcpReq }) =>
    complete(readerFor(mcpReq.signal), params),
  );
}
