import type { Pad, PadContents, PadHead } from '../pads/model.ts';
import type { Entries } from './layered-map.ts';

/** A tenant's pads at one moment: as committed, or as a transaction sees them. */
export abstract class PadState {
  /** By uid, evicted pads included. */
  abstract readonly heads: Entries<number, PadHead>;
  /** The uid of each live pad, by id. */
  abstract readonly uids: Entries<string, number>;
  /** Each registered name, mapped to itself. */
  abstract readonly namespaces: Entries<string, string>;

  abstract contents(uid: number): Promise<PadContents | undefined>;

  find(id: string): PadHead | undefined {
    const uid = this.uids.get(id);
    return uid === undefined ? undefined : this.heads.get(uid);
  }

  live(): PadHead[] {
    return [...this.heads.values()].filter(({ evictedAt }) => evictedAt === undefined);
  }

  /** All, or those that had this id. Most recently evicted first. */
  evicted(id?: string): PadHead[] {
    const heads = [...this.heads.values()].filter(
      (head) => head.evictedAt !== undefined && head.id === (id ?? head.id),
    );
    return heads.sort((a, b) => (b.evictedAt ?? 0) - (a.evictedAt ?? 0));
  }

  async pad(uid: number): Promise<Pad | undefined> {
    for (;;) {
      const version = this.heads.get(uid)?.version;
      const contents = version === undefined ? undefined : await this.contents(uid);
      const head = this.heads.get(uid);
      // A commit during the read would pair one version's head with another's cells.
      if (head?.version === version) return head && contents && { ...contents, head };
    }
  }
}
