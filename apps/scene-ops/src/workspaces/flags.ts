import type { Settings } from '@scratchwork/contracts';
import { sha256 } from '@scratchwork/service-kit';

export type Flags = Pick<
  Settings,
  | 'ai_mcp_enabled'
  | 'ai_mcp_mutations_enabled'
  | 'ai_mcp_external_enabled'
  | 'ai_mcp_rollout'
  | 'ai_mcp_internal_workspaces'
>;

/**
 * Whether the rollout includes a workspace. Each has a fixed bucket out of 100, so each stage includes the one before.
 */
function isRolledOut(
  { ai_mcp_rollout: stage, ai_mcp_internal_workspaces: internal }: Flags,
  id: string,
): boolean {
  if (internal.includes(id)) return true;
  return stage !== 'internal' && sha256(id).readUInt32BE() % 100 < Number(stage);
}

/** What the operator lets models do in a workspace. */
export function allowedByFlags(flags: Flags, workspaceId: string): { tools: boolean; writes: boolean } {
  const tools = flags.ai_mcp_enabled && isRolledOut(flags, workspaceId);
  return { tools, writes: tools && flags.ai_mcp_mutations_enabled };
}
