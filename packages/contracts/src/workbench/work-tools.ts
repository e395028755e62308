import { z } from 'zod';
import { Item, ItemState } from '../items/items.ts';
import { ItemKind, ItemName } from '../items/names.ts';
import { defineTool } from '../operation.ts';
import { byOffset } from '../replies/paging.ts';
import { WorkspaceRoleSchema } from '../workspaces/records.ts';
import { byCursor, Cursor } from './cursor.ts';
import { Lifetime, Since } from './times.ts';

const composed = { toolset: 'workbench', service: 'scratch-store', isComposed: true } as const;
const Warnings = z.array(z.string()).optional();

/** Where an item lives. `workspace` is an id, or "personal", and so can be passed on as the argument of that name. */
export const place = {
  workspace: z.string(),
  workspace_name: z.string().optional(),
  url: z.string().optional(),
};

/** `updated_by_name` is there for a person whose principal is no name. */
const WorkItem = Item.extend({ ...place, updated_by_name: z.string().optional() });
export type WorkItem = z.output<typeof WorkItem>;

/** A pad's versions are numbers, which models send as such. */
const Version = z.preprocess(
  (version: string) => (typeof version === 'number' ? String(version) : version),
  z.string(),
);

export const listWorkspaces = defineTool({
  ...composed,
  name: 'list_workspaces',
  service: 'scene-ops',
  effect: 'read',
  description:
    "List the workspaces that you share with colleagues. Pass one's name or id as workspace to work there.",
  input: z.strictObject({}),
  output: z.object({
    workspaces: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        role: WorkspaceRoleSchema,
        members: z.int(),
        is_default: z.boolean().optional(),
        note: z.string().optional(),
      }),
    ),
  }),
  paging: byOffset('workspaces'),
});

export const listWork = defineTool({
  ...composed,
  name: 'list_work',
  effect: 'read',
  description:
    'See what changed, by whom, newest first. workspace "*" is all of yours. since is a time or an age such as 2d.',
  input: z.strictObject({
    workspace: z.string().optional(),
    kinds: z.array(ItemKind).optional(),
    since: Since.optional(),
    author: z.string().optional(),
    state: ItemState.default('live'),
    limit: z
      .int()
      .default(30)
      .transform((limit) => Math.min(200, Math.max(1, limit))),
    cursor: Cursor.optional(),
  }),
  output: z.object({
    items: z.array(WorkItem),
    next_cursor: z.string().optional(),
    unavailable: z.array(ItemKind).optional(),
    warnings: Warnings,
  }),
  paging: byCursor,
  // Brief replies leave out urls, since reading an item gives its url. A file keeps its url, which no read gives.
  brief: (listed) => ({
    ...listed,
    items: listed.items.map((item) => (item.kind === 'file' ? item : { ...item, url: undefined })),
  }),
});

export const moveWork = defineTool({
  ...composed,
  name: 'move_work',
  effect: 'destroy',
  inSpace: true,
  onlyReads: ({ copy }) => copy === true,
  description:
    'Move or copy an item, with its history, from workspace to another or "personal". A file or folder is the kind file, by path.',
  input: z.strictObject({ ...ItemName.shape, to: z.string().min(1), copy: z.boolean().optional() }),
  output: WorkItem.extend({ moved: z.boolean(), warnings: Warnings }),
});

export const restoreWork = defineTool({
  ...composed,
  name: 'restore_work',
  effect: 'destroy',
  inSpace: true,
  description:
    'Bring an item back from the trash or eviction, or go back to a version. A wrong version lists them.',
  input: z.strictObject({ ...ItemName.shape, version: Version.optional() }),
  output: WorkItem.extend({ warnings: Warnings }),
});

export const shareWork = defineTool({
  ...composed,
  name: 'share_work',
  service: 'scene-ops',
  effect: 'destroy',
  openWorld: true,
  inSpace: true,
  description:
    "Link to a frozen copy of an item, for anyone signed in here. expires_in is such as 7d. revoke ends the item's links.",
  input: z.strictObject({
    ...ItemName.shape,
    expires_in: Lifetime.optional(),
    revoke: z.boolean().optional(),
  }),
  output: z.object({
    url: z.string().optional(),
    share_id: z.string().optional(),
    expires_at: z.string().optional(),
    revoked: z.int().optional(),
  }),
});
