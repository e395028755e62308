import { unescape as percentDecoded } from 'node:querystring';
import type { ResourceTemplateType } from '@modelcontextprotocol/server';
import { readNotebook, renderDiagram, scratchRead } from '@scratchwork/contracts';
import type { ToolList } from '../tool-lists.ts';

export const RESOURCE_KINDS = {
  pad: { tool: scratchRead, variable: 'id', mimeType: 'text/markdown', description: 'A pad, as Markdown.' },
  diagram: {
    tool: renderDiagram,
    variable: 'id',
    mimeType: 'text/plain',
    description: "A diagram's shapes, labels and connections.",
  },
  notebook: {
    tool: readNotebook,
    variable: 'path',
    mimeType: 'text/markdown',
    description: "A notebook's cells and their text outputs, as Markdown.",
  },
} as const;
export type ResourceKind = keyof typeof RESOURCE_KINDS;

export interface ItemAddress {
  kind: ResourceKind;
  id: string;
  /** Left out, it is the connection's default space, as in a tool call. */
  workspace?: string;
}

const ITEM_URI = /^scratchwork:\/\/(pad|diagram|notebook)s\/([^?]+)(?:\?(?:workspace=([^&]*))?)?$/;

export function kindsFor(tools: ToolList): ResourceKind[] {
  return (Object.keys(RESOURCE_KINDS) as ResourceKind[]).filter((kind) =>
    tools.has(RESOURCE_KINDS[kind].tool.name),
  );
}

export function templateOf(kind: ResourceKind): string {
  return `scratchwork://${kind}s/{${RESOURCE_KINDS[kind].variable}}{?workspace}`;
}

export function templatesFor(tools: ToolList): ResourceTemplateType[] {
  return kindsFor(tools).map((kind) => {
    const { mimeType, description } = RESOURCE_KINDS[kind];
    return { name: kind, uriTemplate: templateOf(kind), mimeType, description };
  });
}

export function uriOf({ kind, id, workspace }: ItemAddress): string {
  const query = workspace === undefined ? '' : `?workspace=${encodeURIComponent(workspace)}`;
  return `scratchwork://${kind}s/${encodeURIComponent(id.toWellFormed())}${query}`;
}

/** People also type these, so a path's slashes and spaces need no escapes. */
export function itemAt(uri: string): ItemAddress | undefined {
  const [, kind, id, workspace] = ITEM_URI.exec(uri) ?? [];
  if (id === undefined) return undefined;
  return {
    kind: kind as ResourceKind,
    id: percentDecoded(id),
    workspace: workspace ? percentDecoded(workspace) : undefined,
  };
}
