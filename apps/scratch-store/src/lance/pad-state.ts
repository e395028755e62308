import { linkKeysOf } from '../links/keys.ts';
import { padMatcher } from '../pads/filters.ts';
import type { Pad, PadContents, PadHead } from '../pads/model.ts';
import { changedAt, isLive, stateOf } from '../pads/states.ts';
import { compareText } from '../pads/views.ts';
import type { PadQuery, PadReader } from '../store/pad-store.ts';
import type { Entries } from './layered-map.ts';

const ORDERS: Record<NonNullable<PadQuery['order']>, (a: PadHead, b: PadHead) => number> = {
  id: (a, b) => compareText(a.id, b.id),
  access: (a, b) => a.accessedAt - b.accessedAt || a.createdAt - b.createdAt,
  eviction: (a, b) => (b.evictedAt ?? 0) - (a.evictedAt ?? 0) || a.createdAt - b.createdAt,
  change: (a, b) => changedAt(b) - changedAt(a) || compareText(a.id, b.id),
};

/** A space's pads at one moment: as committed, or as a transaction sees them. Every head is in memory. */
export abstract class PadState implements PadReader {
  /** In any state. */
  abstract readonly headsByUid: Entries<number, PadHead>;
  /** The uid of each live pad, by id. */
  abstract readonly uids: Entries<string, number>;
  /** Each registered namespace, mapped to itself. */
  abstract readonly names: Entries<string, string>;

  abstract contents(uid: number): Promise<PadContents | undefined>;

  abstract sizes(uids: readonly number[]): Promise<Map<number, number>>;

  live(uid: number): PadHead | undefined {
    const head = this.headsByUid.get(uid);
    return head && isLive(head) ? head : undefined;
  }

  /** The pad's head if it is live or evicted, and undefined if it is in the trash. */
  kept(uid: number): PadHead | undefined {
    const head = this.headsByUid.get(uid);
    return head?.trashed ? undefined : head;
  }

  async pad(idOrUid: string | number): Promise<Pad | undefined> {
    const find = (): PadHead | undefined =>
      this.headsByUid.get(typeof idOrUid === 'number' ? idOrUid : (this.uids.get(idOrUid) ?? 0));
    for (let before = find(); before; before = find()) {
      const contents = await this.contents(before.uid);
      const head = find();
      // A commit during the read would pair one version's head with another's cells.
      if (contents && head?.uid === before.uid && head.version === before.version)
        return { ...contents, head };
    }
    return undefined;
  }

  async heads({ order, offset = 0, limit = Infinity, ...query }: PadQuery): Promise<PadHead[]> {
    const heads = this.select(query);
    return (order ? heads.sort(ORDERS[order]) : heads).slice(offset, offset + limit);
  }

  async count(query: PadQuery): Promise<number> {
    // A fast path: every create counts the live pads, and must not scan them all.
    if (query.state === 'live' && Object.keys(query).length === 1) return this.uids.size;
    return this.select(query).length;
  }

  async namespaces(): Promise<string[]> {
    return [...this.names.values()];
  }

  select(query: PadQuery): PadHead[] {
    const { state, id, afterId = '', until = Infinity } = query;
    const ids = query.ids && new Set(query.ids);
    const uids = query.uids ?? (state === 'live' && id !== undefined ? [this.uids.get(id) ?? 0] : undefined);
    const linkKeys = query.linkKeys && new Set(query.linkKeys);
    const passes = padMatcher(query);
    const heads = uids?.flatMap((uid) => this.headsByUid.get(uid) ?? []) ?? [...this.headsByUid.values()];
    return heads.filter(
      (head) =>
        (state === 'any' || (state === 'kept' ? !head.trashed : stateOf(head) === state)) &&
        head.id === (id ?? head.id) &&
        (!ids || ids.has(head.id)) &&
        head.id > afterId &&
        (!linkKeys || linkKeysOf(head).some((key) => linkKeys.has(key))) &&
        !(query.lacksLinks && head.links) &&
        changedAt(head) <= until &&
        passes(head),
    );
  }
}
