import { z } from 'zod';

export const ItemKind = z.enum(['pad', 'diagram', 'notebook', 'file']);
export type ItemKind = z.output<typeof ItemKind>;

/** A notebook's or file's `id` is its path. A folder is a `file`. */
export const ItemName = z.object({ kind: ItemKind, id: z.string() });
export type ItemName = z.output<typeof ItemName>;

/** Workspaces' names are compared in this form. Σ has two lower cases, chosen by where the word ends. */
export function foldedName(name: string): string {
  return name.normalize('NFKC').trim().toLowerCase().replaceAll('ς', 'σ');
}

/** The workspace with this id, or else all that have this name. */
export function workspacesNamed<Named extends { id: string; name: string }>(
  all: readonly Named[],
  named: string,
): Named[] {
  const byId = all.filter(({ id }) => id === named);
  const wanted = foldedName(named);
  return byId.length > 0 ? byId : all.filter(({ name }) => foldedName(name) === wanted);
}
