import { type Tool, ToolError } from '@scratchwork/contracts';
import type { ComposedCall } from '../mcp/composed.ts';

/** A bridge does only what its connection could do step by step, so narrowing one cannot be got round. */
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
