import { z } from 'zod';
import { authorFields } from '../author.ts';
import type { ServiceName } from '../operation.ts';
import { type ItemKind, ItemName } from './names.ts';

export const ItemState = z.enum(['live', 'trash', 'evicted']);
export type ItemState = z.output<typeof ItemState>;

/** The service that keeps each kind. */
export const ITEM_STORES = {
  pad: 'scratch-store',
  diagram: 'scene-ops',
  notebook: 'kernel-runner',
  file: 'kernel-runner',
} as const satisfies Record<ItemKind, ServiceName>;

/** What the `workspace` argument calls the caller's own space, and all of the caller's spaces. */
export const [PERSONAL, ALL_SPACES] = ['personal', '*'];

/** In the trash, `updated_at` and the author are those of the deletion. Of an evicted pad, the time is the eviction's. */
export const Item = ItemName.extend({
  title: z.string(),
  updated_at: z.string(),
  ...authorFields,
  /** Tells one item in the trash, or one evicted pad, from others that had its id. */
  version: z.string().optional(),
  is_folder: z.boolean().optional(),
});
export type Item = z.output<typeof Item>;

/**
 * A state that an item can be restored to: an `earlier` version of the live item, or one that is in the trash or
 * evicted.
 */
export const ItemVersion = z.object({
  version: z.string(),
  state: z.enum(['earlier', 'trash', 'evicted']),
  at: z.string(),
  ...authorFields,
});
export type ItemVersion = z.output<typeof ItemVersion>;

export const kindOfPath = (path: string): ItemKind => (/\.ipynb$/i.test(path) ? 'notebook' : 'file');

/** Erases at once, with history, where a delete would otherwise go to the trash. */
export const permanent = { permanent: z.boolean().optional() };

/** An item's page in the web app. `space` is a workspace's id, or stands for the reader's personal space. */
export function itemPath({ kind, id }: ItemName, space = PERSONAL): string {
  const workspaceId = space === PERSONAL ? undefined : space;
  const name = encodeURIComponent(id.toWellFormed());
  if (kind === 'diagram')
    return workspaceId ? `/workspaces/${workspaceId}/scenes/${name}` : `/diagrams/${name}`;
  if (kind === 'pad') return `/pads/${name}${workspaceId ? `?workspace=${workspaceId}` : ''}`;
  const page = kind === 'notebook' ? 'view' : 'file';
  return `/notebooks/${page}?path=${name}${workspaceId ? `&workspace=${workspaceId}` : ''}`;
}
