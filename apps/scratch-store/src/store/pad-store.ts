import type { ItemState } from '@scratchwork/contracts';
import type { DefaultOwnerRecord } from '@scratchwork/service-kit';
import type { PadFilters } from '../pads/filters.ts';
import type { Pad, PadHead, Revision } from '../pads/model.ts';
import type { RevisionBrief } from '../pads/revisions.ts';
import type { SearchIndex } from './search-index.ts';

// What the pad tools need of an engine. `lance/` and `postgres/` implement it, and one suite tests both.

export interface PadQuery extends PadFilters {
  /** `kept` means live or evicted, and `any` includes the trash too. */
  state: ItemState | 'kept' | 'any';
  id?: string;
  ids?: readonly string[];
  uids?: readonly number[];
  /** One of these must be among the pad's `linkKeysOf`. */
  linkKeys?: readonly number[];
  /** Only pads whose head has no `links`, as version 0.2.0 stored them. */
  lacksLinks?: true;
  /** Only ids that come after this one, in the order `id`. */
  afterId?: string;
  /** Only pads whose `changedAt` is at or before this time. */
  until?: number;
  /** By id, least recently used first, most recently evicted first, or by `changedAt`, newest first, and then by id. */
  order?: 'id' | 'access' | 'eviction' | 'change';
  offset?: number;
  limit?: number;
}

export interface PadReader {
  /** The live pad with this id, or the pad in any state with this uid. */
  pad(idOrUid: string | number): Promise<Pad | undefined>;
  heads(query: PadQuery): Promise<PadHead[]>;
  count(query: PadQuery): Promise<number>;
  namespaces(): Promise<string[]>;
}

/** What can change in a pad without making a new version of it. */
export type Labels = Partial<
  Pick<PadHead, 'id' | 'namespace' | 'evictedAt' | 'accessedAt' | 'trashed' | 'arrived' | 'namedAt' | 'path'>
>;

/**
 * A transaction sees its own changes, and nobody else does until it commits. Storing a live pad also registers its
 * namespace.
 */
export interface Transaction extends PadReader {
  /** Stores a new pad, or a change to one that this transaction has read, and adds to its history. */
  put(pad: Pad, revisions?: readonly Revision[]): Promise<void>;
  /** Sets the labels that are present, and clears those that are undefined. */
  relabel(uids: readonly number[], labels: Labels | ((head: PadHead) => Labels)): Promise<void>;
  /** About the bytes that each of these pads takes, with its history. */
  sizes(uids: readonly number[]): Promise<Map<number, number>>;
  trashBytes(): Promise<number>;
  /** Erases pads with their history. */
  purge(uids: readonly number[]): Promise<void>;
  addNamespace(name: string): Promise<void>;
  removeNamespace(name: string): Promise<void>;
}

export interface Locks {
  /** The id of the pad that is written. One process's transactions on it run in the order in which they were asked for. */
  pad?: string;
  /** Needed to change which pads or namespaces there are, or which namespace a pad is in. */
  space?: boolean;
}

/** `busy` does only what keeps writes fast, `idle` what is cheap, and `thorough` erases all that is dead. */
export type CompactionMode = 'busy' | 'idle' | 'thorough';

/** The pads of one space. Nothing in it can reach another's. */
export interface SpaceStore extends PadReader {
  /**
   * Every use of the space goes through here. Texts that `work` stores or loads stay readable until it ends, and
   * an `erase` works on a full disk.
   */
  run<Result>(effect: 'read' | 'write' | 'erase', work: () => Promise<Result>): Promise<Result>;
  /** Resolves once the plan's changes are durable. If the plan throws, none is made. */
  transact<Result>(locks: Locks, plan: (transaction: Transaction) => Promise<Result>): Promise<Result>;
  /** A pad's revisions in any order, with some that are past their age or count. */
  briefs(uid: number): Promise<RevisionBrief[]>;
  revisions(uid: number, numbers: readonly number[]): Promise<Revision[]>;
  /** Stores long texts as bodies and gives their names, in order. A body that no cell ends up using is freed later. */
  putBodies(texts: readonly string[]): Promise<string[]>;
  bodies(names: readonly string[]): Promise<Map<string, string>>;
  /** Records an access without making the reader wait for the disk. */
  touch(uid: number): void;
  tidy(mode: CompactionMode): Promise<void>;
  explain?: PadStore['explain'];
  openIndex(): Promise<SearchIndex>;
  close(): Promise<void>;
}

/** All spaces' pads. */
export interface PadStore extends DefaultOwnerRecord {
  /** A process has each space open once at most. */
  open(key: string): Promise<SpaceStore>;
  keys(): Promise<string[]>;
  /** Leaves nothing of a space, which this process must not have open. */
  erase(key: string): Promise<void>;
  /** The spaces whose indexing work this process may not know of, since another wrote to them. */
  keysWithBacklog?(): Promise<string[]>;
  /** Counts the live pads and their cells. `open` opens a space whose totals the store does not know. */
  totals(open: (key: string) => Promise<void>): Promise<{ pads: number; cells: number }>;
  /** The coded error that stands for one of the engine's, such as an outage. */
  explain?(error: unknown): unknown;
  problem(): Promise<string | undefined>;
  close(): Promise<void>;
}
