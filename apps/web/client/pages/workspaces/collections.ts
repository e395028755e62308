import type { Collection } from '@scratchwork/contracts';

export interface Placed extends Collection {
  /** The names from the root down to its own. */
  path: string[];
}

/** In the order of a tree: each parent, and then what it holds. `without` leaves a branch out. */
export function inTreeOrder(collections: readonly Collection[], without?: string): Placed[] {
  const children = Map.groupBy(collections, ({ parentId }) => parentId);
  const under = (parentId: string | null, above: string[]): Placed[] =>
    (children.get(parentId) ?? [])
      .filter(({ id }) => id !== without)
      .sort((a, b) => a.order - b.order || a.name.localeCompare(b.name))
      .map((collection) => ({ ...collection, path: [...above, collection.name] }))
      .reverse();
  const placed: Placed[] = [];
  const pending = under(null, []);
  for (let next = pending.pop(); next; next = pending.pop()) {
    placed.push(next);
    pending.push(...under(next.id, next.path));
  }
  return placed;
}

export const pathOf = ({ path }: Pick<Placed, 'path'>): string => path.join(' / ');
