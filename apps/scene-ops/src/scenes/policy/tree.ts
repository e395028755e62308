import type { Collection } from '@scratchwork/contracts';
import type { Db } from '../../database/database.ts';

type Node = Pick<Collection, 'id' | 'parentId' | 'name'>;

/** A workspace's collections and their teams. Null stands for the root. */
export class CollectionTree {
  readonly #children: Map<string | null, { id: string }[]>;
  readonly #collections: Map<string, Node>;
  readonly #links: Map<string, { teamId: string }[]>;

  private constructor(collections: Node[], links: { collectionId: string; teamId: string }[]) {
    this.#children = Map.groupBy(collections, ({ parentId }) => parentId);
    this.#collections = new Map(collections.map((each) => [each.id, each]));
    this.#links = Map.groupBy(links, ({ collectionId }) => collectionId);
  }

  static async load(db: Db, workspaceId: string): Promise<CollectionTree> {
    return new CollectionTree(
      await db
        .selectFrom('collections')
        .select(['id', 'parentId', 'name'])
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

  /** A collection's ancestors, from the root, and then itself. */
  pathTo(id: string | null): Node[] {
    const path: Node[] = [];
    for (let node = this.#collections.get(id ?? ''); node; node = this.#collections.get(node.parentId ?? ''))
      path.unshift(node);
    return path;
  }

  /** Whether the same teams decide who reaches the two, so that a move between them shows or hides nothing. */
  haveSameGuards(first: string | null, second: string | null): boolean {
    const guardsOf = (id: string | null): Set<string> =>
      new Set(this.pathTo(id).flatMap((node) => this.teamsOf(node.id).sort().join() || []));
    return guardsOf(first).symmetricDifference(guardsOf(second)).size === 0;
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
