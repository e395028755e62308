import {
  findItem,
  ITEM_STORES,
  type JsonObject,
  kindOfPath,
  revokeItemLinks,
  type Share,
  ToolError,
} from '@scratchwork/contracts';
import { type CallOptions, workspaceKey } from '@scratchwork/service-kit';
import type { ComposedCall } from '../mcp/composed.ts';
import type { Services } from '../services.ts';

// A link's frozen copy is in scene-ops, and its item in another store, which must delete while scene-ops is down.

const PATIENCE_MS = 10_000;

/** So a link is checked when it is opened. `tenant` is its maker's, or undefined if they have no access any more. */
export async function assertLinkedItemExists(
  { kind, itemId: id, workspaceId, createdById, createdAt }: Share,
  tenant: string | undefined,
  services: Services,
  options: CallOptions,
): Promise<void> {
  if (id === null || kind === 'diagram') return;
  if (tenant === undefined)
    throw new ToolError('SHARE_GONE', 'Whoever made this link has no access any more.');
  const owner = {
    ...options,
    principal: createdById,
    tenant,
    space: workspaceId ? workspaceKey(workspaceId) : undefined,
  };
  const found = await services
    .call(findItem(ITEM_STORES[kind]), { kind, id }, owner)
    .catch((error: unknown) => {
      if (ToolError.from(error).code !== 'NOT_FOUND') throw error;
    });
  if (!found || found.named_since > Date.parse(createdAt))
    throw new ToolError('SHARE_GONE', 'What this link showed has been deleted or moved.');
}

/** Takes the result of a delete with `permanent`, and erases the copies that links hold of that item. */
export async function endLinksOfErased(
  result: JsonObject,
  { services, options }: ComposedCall,
): Promise<JsonObject> {
  const { scratch_id, path } = result as { scratch_id?: string; path?: string };
  const id = scratch_id ?? path;
  if (id === undefined) return result;
  const name = { kind: scratch_id === undefined ? kindOfPath(id) : 'pad', id } as const;
  try {
    await services.call(revokeItemLinks, name, {
      ...options,
      onAccepted: undefined,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return result;
  } catch {
    const warning =
      'If it had share links, they no longer open, but their copies stay stored until they are revoked.';
    return { ...result, warnings: [...((result.warnings as string[] | undefined) ?? []), warning] };
  }
}
