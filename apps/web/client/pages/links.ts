import { withQuery } from '../ui/use-search-params.ts';

export const padLink = (id: string, cell?: string | null): string => withQuery(`/pads/${id}`, { cell });
export const diagramLink = (id: string): string => `/diagrams/${id}`;
export const notebookLink = (path: string): string => withQuery('/notebooks/view', { path });
export const sceneLink = ({ workspaceId, id }: { workspaceId: string; id: string }): string =>
  `/workspaces/${workspaceId}/scenes/${id}`;
export const workspaceLink = (id: string, tab = ''): string => `/workspaces/${id}${tab && `/${tab}`}`;
export const collectionLink = (workspaceId: string, collection?: string | null): string =>
  withQuery(workspaceLink(workspaceId), { collection });
