import type { JsonObject, SchemaEntry } from '@scratchwork/contracts';

// Every value here is immutable: a change makes a new object, so identity tells what changed.
// Times are epoch milliseconds.

/** A cell's content. Short text is held in place; long text is a body, stored apart and named here. */
export type Content =
  { readonly text: string } | { readonly body: string; readonly bytes: number; readonly preview: string };

export interface StoredCell {
  readonly id: string;
  /** Orders the cells of a pad. Fractional, so that a move rewrites one cell. */
  readonly position: number;
  /** The pad's version when this content was written. */
  readonly version: number;
  readonly language: string;
  readonly content: Content;
  readonly validate: boolean;
  readonly jsonSchema?: JsonObject | string;
  readonly tags?: readonly string[];
  /** Without `tags`. */
  readonly metadata?: JsonObject;
}

/** What listings and filters need. The heads of all of a tenant's pads stay in memory. */
export interface PadHead {
  /** A random 48-bit number. Unlike `id`, it differs for a pad that was deleted and made again. */
  readonly uid: number;
  readonly id: string;
  /** Rises with each change to the pad's cells or metadata. A namespace rename leaves it alone. */
  readonly version: number;
  readonly namespace: string;
  readonly title?: string;
  readonly description?: string;
  readonly tags: readonly string[];
  /** Computed from the cells, and not stored. */
  readonly cellTags: readonly string[];
  readonly cellCount: number;
  readonly createdAt: number;
  readonly updatedAt: number;
  readonly accessedAt: number;
  /** Set while the pad lives on only in history. */
  readonly evictedAt?: number;
}

/** The rest of a pad's metadata. */
export interface PadDetails {
  readonly summary?: string;
  readonly schemas: readonly SchemaEntry[];
  /** The user's own keys. */
  readonly other: JsonObject;
}

export interface PadContents {
  readonly details: PadDetails;
  readonly cells: readonly StoredCell[];
}

export interface Pad extends PadContents {
  readonly head: PadHead;
}

/** A cell as it was before a change. */
export interface Revision {
  /** The pad version that the change made. */
  readonly revision: number;
  readonly change: 'replaced' | 'edited' | 'deleted' | 'restored';
  readonly at: number;
  readonly index: number;
  readonly cell: StoredCell;
}

/** One tenant's committed, live pads. Evicted and deleted pads are absent. */
export interface PadSource {
  heads(): Iterable<PadHead>;
  head(uid: number): PadHead | undefined;
  /** From a bounded cache, or else from disk, which takes some milliseconds. */
  load(uid: number): Promise<Pad | undefined>;
  textOf(content: Content): Promise<string>;
  /** Bodies of the pads that `work` loads stay readable until it ends, even if their cells are replaced. */
  holding<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Called, before the write is acknowledged, for each pad that appeared, went or got a new version. */
  onChange(listener: (uid: number) => void): void;
}
