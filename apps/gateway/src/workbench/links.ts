import {
  findItem,
  ITEM_STORES,
  type ItemName,
  listItemVersions,
  REST,
  type Share,
  ToolError,
} from '@scratchwork/contracts';
import { type CallOptions, workspaceKey } from '@scratchwork/service-kit';
import type { ComposedCall } from '../mcp/composed.ts';
import type { Services } from '../services.ts';

// A link's frozen copy is in scene-ops, and its item in another store, which must delete while scene-ops is down.
// So a link is checked when it is opened, and its copy is erased after its item is.

const PATIENCE_MS = 8000;

/** A diagram's links are kept beside it, and need none of this. */
function itemOf({ kind, itemId: id }: Share): ItemName | undefined {
  return id === null || kind === 'diagram' ? undefined : { kind, id };
}

async function isLive(
  name: ItemName,
  { createdAt }: Share,
  services: Services,
  options: CallOptions,
): Promise<boolean> {
  const found = await services
    .call(findItem(ITEM_STORES[name.kind]), name, options)
    .catch((error: unknown) => {
      if (ToolError.from(error).code !== 'NOT_FOUND') throw error;
    });
  return found !== undefined && found.named_since <= Date.parse(createdAt);
}

/** `tenant` is that of the link's maker, or undefined if they have no access any more. */
export async function assertLinkedItemExists(
  link: Share,
  tenant: string | undefined,
  services: Services,
  options: CallOptions,
): Promise<void> {
  const name = itemOf(link);
  if (!name) return;
  if (tenant === undefined)
    throw new ToolError('SHARE_GONE', 'Whoever made this link has no access any more.');
  const space = link.workspaceId ? workspaceKey(link.workspaceId) : undefined;
  if (await isLive(name, link, services, { ...options, principal: link.createdById, tenant, space })) return;
  throw new ToolError('SHARE_GONE', 'What this link showed has been deleted or moved.');
}

/** Call it after erasing something. It revokes the space's links whose items are neither there nor in the trash, and resolves to the warnings. */
export async function endOrphanedLinks(
  call: Pick<ComposedCall, 'services' | 'options' | 'workspace'>,
): Promise<string[]> {
  const { services, workspace } = call;
  const options = {
    ...call.options,
    context: undefined,
    onAccepted: undefined,
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
  try {
    const { shares } = await services.call(
      REST.listShares.operation,
      { workspaceId: workspace?.id },
      options,
    );
    for (const link of shares) {
      const name = itemOf(link);
      if (!name || link.revokedAt || link.workspaceId !== (workspace?.id ?? null)) continue;
      if (await isLive(name, link, services, options)) continue;
      const { versions } = await services.call(listItemVersions(ITEM_STORES[name.kind]), name, options);
      if (versions.some(({ state, at }) => state === 'trash' && at >= link.createdAt)) continue;
      await services.call(REST.revokeShare.operation, { shareId: link.id }, options);
    }
    return [];
  } catch {
    return [
      'If it had share links, they no longer open, but their copies stay stored until they are revoked.',
    ];
  }
}
