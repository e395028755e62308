import type { ListResourcesResult, Resource } from '@modelcontextprotocol/server';
import { ALL_SPACES, listWork, PERSONAL, type WorkItem } from '@scratchwork/contracts';
import { kindsFor, RESOURCE_KINDS, type ResourceKind, uriOf } from './addresses.ts';
import type { ToolReader } from './tool-reader.ts';

const PAGE_SIZE = 100;

function resourceOf(item: WorkItem, hasDefault: boolean): Resource {
  const { id, title, workspace, workspace_name, updated_at } = item;
  const kind = item.kind as ResourceKind;
  return {
    uri: uriOf({ kind, id, workspace: workspace === PERSONAL && !hasDefault ? undefined : workspace }),
    name: title || id,
    description: `A ${kind} in ${workspace_name ?? 'your personal space'}`,
    mimeType: RESOURCE_KINDS[kind].mimeType,
    annotations: { lastModified: updated_at },
  };
}

/** The items of the connection's default space, or of all the caller's if it has none. The latest change is first. */
export async function listResources(
  reader: ToolReader,
  cursor: string | undefined,
): Promise<ListResourcesResult> {
  const { tools, defaultWorkspace } = reader.connection;
  const kinds = kindsFor(tools);
  if (!reader.has(listWork) || kinds.length === 0) return { resources: [] };
  const workspace = defaultWorkspace ?? ALL_SPACES;
  const { items, next_cursor } = await reader.whole(listWork, { workspace, kinds, cursor, limit: PAGE_SIZE });
  return {
    resources: items.map((item) => resourceOf(item, defaultWorkspace !== undefined)),
    nextCursor: next_cursor,
  };
}
