import { z } from 'zod';

export const ItemKind = z.enum(['pad', 'diagram', 'notebook', 'file']);
export type ItemKind = z.output<typeof ItemKind>;

/** A notebook's or file's `id` is its path. A folder is a `file`. */
export const ItemName = z.object({ kind: ItemKind, id: z.string() });
export type ItemName = z.output<typeof ItemName>;
