import type { Db } from '../store/database.ts';

/** A workspace's collections and their teams. Null stands for the root. */
export class CollectionTree {
  readonly #children: Map<string | null, { id: string }[]>;
  readonly #links: Map<string, { teamId: string }[]>;

  private constructor(
    collections: { id: string; parentId: string | null }[],
    links: { collectionId: string; teamId: string }[],
  ) {
    this.#children = Map.groupBy(collections, ({ parentId }) => parentId);
    this.#links = Map.groupBy(links, ({ collectionId }) => collectionId);
  }

  static async load(db: Db, workspaceId: string): Promise<CollectionTree> {
    return new CollectionTree(
      await db
        .selectFrom('collections')
        .select(['id', 'parentId'])
        .where('workspaceId', '=', workspaceId)
        .execute(),
      await db
        .selectFrom('team_collections')
        .select(['collectionId', 'teamId'])
        .where('workspaceId', '=', workspaceId)
        .execute(),
    );
  }

  teamsOf(id: string): string[] {
    return (this.#links.get(id) ?? []).map(({ teamId }) => teamId);
  }

  /** All that lies under a collection, leaving out any that `admits` refuses and what lies under those. */
  below(top: string | null, admits: (id: string) => boolean = () => true): string[] {
    const found: (string | null)[] = [top];
    for (const parent of found) {
      for (const { id } of this.#children.get(parent) ?? []) if (admits(id)) found.push(id);
    }
    return found.slice(1) as string[];
  }

  /** The collections that someone in these teams reaches. With no teams, the unrestricted ones. */
  reachedBy(teams: ReadonlySet<string>): Set<string> {
    const admits = (id: string): boolean =>
      !this.#links.has(id) || this.teamsOf(id).some((team) => teams.has(team));
    return new Set(this.below(null, admits));
  }
}
