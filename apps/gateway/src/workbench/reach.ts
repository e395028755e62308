import { type Tool, ToolError } from '@scratchwork/contracts';
import type { ComposedCall } from '../mcp/composed.ts';

/** Throws unless the connection has these tools, so that a composed tool cannot get round a narrowed tool list. */
export function requireTools({ connection }: Pick<ComposedCall, 'connection'>, ...tools: Tool[]): void {
  const missing = tools.find(({ name }) => !connection.tools.has(name));
  if (!missing) return;
  throw new ToolError(
    'CONFIG_ERROR',
    `This needs ${missing.name}, which is not offered on this connection.`,
    {
      hint: `Add ${missing.toolset} to the toolsets in the URL, or to the server's --toolsets.`,
    },
  );
}
