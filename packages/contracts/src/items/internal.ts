import { z } from 'zod';
import type { Operation, ServiceName } from '../operation.ts';
import { Item, ItemState, ItemVersion } from './items.ts';
import { ItemKind, ItemName } from './names.ts';

// What every store does for its items, in the caller's space. The gateway composes the workbench tools from these.
// An id that names nothing is `NOT_FOUND`.

/** The same operation on each store. */
function onEachStore<Input extends z.ZodType, Output extends z.ZodType>(
  operation: Omit<Operation<Input, Output>, 'service'>,
): (service: ServiceName) => Operation<Input, Output> {
  const made: Partial<Record<ServiceName, Operation<Input, Output>>> = {};
  return (service) => (made[service] ??= { ...operation, service });
}

const Warnings = z.array(z.string()).optional();
const version = z.string().optional();

/**
 * Newest first, by `updated_at` in whole milliseconds, then by `id` and `version`. Both ends of the time range, in
 * epoch milliseconds, are included. `authors` are principals. Folders are listed only in the trash.
 */
export const listItems = onEachStore({
  name: 'list_items',
  effect: 'read',
  input: z.object({
    kinds: z.array(ItemKind),
    state: ItemState,
    since: z.number().optional(),
    until: z.number().optional(),
    authors: z.array(z.string()).optional(),
    limit: z.int().min(1),
  }),
  output: z.object({ items: z.array(Item), warnings: Warnings }),
});

/**
 * Finds a live item or an evicted pad. As far as the store knows, the id has named this same item since `named_since`,
 * in epoch milliseconds, so an older link meant a different item.
 */
export const findItem = onEachStore({
  name: 'find_item',
  effect: 'read',
  input: ItemName,
  output: z.object({ item: Item, named_since: z.number() }),
});

/** For each link, the live item that it means, or null. `isPartial` says that some items could not be looked at. */
export const findLinkedItems = onEachStore({
  name: 'find_linked_items',
  effect: 'read',
  input: z.object({
    kinds: z.array(ItemKind),
    links: z.array(z.object({ destination: z.string(), folder: z.string(), since: z.number() })),
  }),
  output: z.object({
    found: z.array(ItemName.extend({ title: z.string() }).nullable()),
    isPartial: z.boolean().optional(),
  }),
});

/** Newest first. Empty if the id names nothing. */
export const listItemVersions = onEachStore({
  name: 'list_item_versions',
  effect: 'read',
  input: ItemName,
  output: z.object({ versions: z.array(ItemVersion) }),
});

/**
 * Brings back one of `listItemVersions`, by default the newest that is not `earlier`. An earlier version becomes a
 * new change. An item whose id is taken comes back under a free one, which a warning names.
 */
export const restoreItem = onEachStore({
  name: 'restore_item',
  effect: 'write',
  input: ItemName.extend({ version }),
  output: z.object({ item: Item, warnings: Warnings }),
});

/** A transfer, answered with the live item and its history as backup records. `revision` is for `removeItem`. */
export const exportItem = onEachStore({
  name: 'export_item',
  effect: 'read',
  input: ItemName,
  output: z.object({ revision: z.string() }),
});

/** A transfer that takes those records. It stores all of the item or nothing, and never overwrites: `ALREADY_EXISTS`. */
export const importItem = onEachStore({
  name: 'import_item',
  effect: 'write',
  input: ItemName,
  output: z.object({ item: Item, warnings: Warnings }),
});

/** Ends a move: puts the item in the trash, or throws `CONFLICT` if it is no longer the one that was exported. */
export const removeItem = onEachStore({
  name: 'remove_item',
  effect: 'destroy',
  input: ItemName.extend({ revision: z.string(), /** The copy's id. */ successor: z.string().optional() }),
  output: z.object({}),
});

/** Erases what is in the trash: all of it, or what has this name and, if given, this version. It works on a full disk. */
export const purgeTrash = onEachStore({
  name: 'purge_trash',
  effect: 'destroy',
  input: z.object({ item: ItemName.extend({ version }).optional() }),
  output: z.object({ erased: z.int() }),
});

/** Erases all that the space holds, and stops its kernels. It can be repeated. */
export const eraseSpace = onEachStore({
  name: 'erase_space',
  effect: 'destroy',
  input: z.object({}),
  output: z.object({}),
});
