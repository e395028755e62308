import { type ItemName, itemPath, PERSONAL } from '@scratchwork/contracts';
import { withQuery } from '../ui/use-search-params.ts';

const workspaceIdOf = (spaceId: string): string | undefined => (spaceId === PERSONAL ? undefined : spaceId);

/** A page of a space. An address that names none is in the personal space. */
export function spaceLink(
  spaceId: string,
  path: string,
  query: Parameters<typeof withQuery>[1] = {},
): string {
  return withQuery(path, { ...query, workspace: workspaceIdOf(spaceId) });
}

export const itemLink = (spaceId: string, item: ItemName): string => itemPath(item, spaceId);
export const padLink = (spaceId: string, id: string, cell?: string | null, line?: number): string =>
  spaceLink(spaceId, `/pads/${id}`, { cell, line: line?.toString() });
export const notebookLink = (spaceId: string, id: string): string =>
  itemLink(spaceId, { kind: 'notebook', id });
export const folderLink = (spaceId: string, folder: string): string =>
  spaceLink(spaceId, '/notebooks/files', { folder });
export const sceneLink = ({ workspaceId, id }: { workspaceId: string; id: string }): string =>
  itemPath({ kind: 'diagram', id }, workspaceId);
export const workspaceLink = (id: string, tab = 'members'): string => `/workspaces/${id}/${tab}`;
export const collectionLink = (workspaceId: string, collection?: string | null): string =>
  spaceLink(workspaceId, '/diagrams', { collection });

/** For a slow action: gives a test of whether the person is still on the page where it began. */
export function watchAddress(): () => boolean {
  const address = location.pathname + location.search;
  return () => location.pathname + location.search === address;
}
