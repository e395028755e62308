import type { Author, JsonObject, SchemaEntry } from '@scratchwork/contracts';
import type { Name } from '@scratchwork/markdown/link-names';

// Every value here is immutable: a change makes a new object, so identity tells what changed.
// Times are epoch milliseconds.

/** A cell's content. Short text is held in place; long text is a body, stored apart and named here. */
export type Content =
  { readonly text: string } | { readonly body: string; readonly bytes: number; readonly preview: string };

/** Who is writing, and when. */
export interface Stamp {
  readonly author: Author;
  /** Identifies the writer for conflict checks. Writes with the same key never conflict with each other. */
  readonly writer: string;
  readonly at: number;
}

export interface Write extends Omit<Stamp, 'writer'> {
  /** Absent for the saved output of a run, which anyone may overwrite. */
  readonly writer?: string;
  /** The pad version that it made. */
  readonly version: number;
}

/** A write that inserted, removed or moved cells, changing which cell is at each index from `from` on. */
export interface Shift extends Write {
  readonly from: number;
}

/** Where a link leads, as it was written. */
export interface CellLink {
  readonly to: string;
  readonly isEmbed?: true;
}

export interface PadLink extends CellLink {
  /** When the pad got this name. */
  readonly since: number;
}

export interface StoredCell {
  readonly id: string;
  /** Orders the cells of a pad. Fractional, so that a move rewrites one cell. */
  readonly position: number;
  /** The pad's version when this content was written. Tools call it the cell's `revision`. */
  readonly version: number;
  readonly language: string;
  readonly content: Content;
  readonly validate: boolean;
  readonly jsonSchema?: JsonObject | string;
  readonly tags?: readonly string[];
  /** The cell's metadata, without `tags`. */
  readonly metadata?: JsonObject;
  /** Each writer's latest write since the content was last replaced whole, newest first. */
  readonly writes?: readonly Write[];
  /** The links in the cell's Markdown. The engines set this as they store the cell. */
  readonly links?: readonly CellLink[];
}

/** Something that happened to a pad. */
export interface PadEvent {
  readonly at: number;
  readonly author?: Author;
}

/** The write that made one version of a pad. */
export interface Version extends PadEvent {
  readonly version: number;
}

/** The part of a pad that listings and filters need, without its cells. */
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
  /** Set while the pad is evicted. */
  readonly evictedAt?: number;
  /** Set while the pad is in the trash, where it is never also evicted. `bytes` includes its history. */
  readonly trashed?: PadEvent & { readonly bytes: number };
  /** Set when the pad is moved into this space or restored, and cleared by the next write. */
  readonly arrived?: PadEvent;
  /** The time since which no other pad has had this id. If absent, that is the pad's creation. */
  readonly namedAt?: number;
  /** Where its note lies in a synced folder, such as `projects/Plan.md`. */
  readonly path?: string;
  /** The links in its cells that may lead to other items. The engines set this. Pads stored by 0.2.0 lack it. */
  readonly links?: readonly PadLink[];
  /**
   * The current and former names that links may use. The engines set this, unless the rest of the head implies them
   * all.
   */
  readonly names?: readonly Name[];
  /** Digests of its names and links, by which the engines find it. */
  readonly linkKeys?: readonly number[];
  /** The latest change that did more than add cells, or else the pad's creation. Version 0.2.0 did not record it. */
  readonly lastOverwrite?: Version;
  /** The author of the latest version. */
  readonly author?: Author;
  /** Each writer's latest shift, newest first. */
  readonly shifts?: readonly Shift[];
}

/** The rest of a pad's metadata. */
export interface PadDetails {
  readonly summary?: string;
  readonly schemas: readonly SchemaEntry[];
  /** The user's own keys. */
  readonly other: JsonObject;
}

/** All that `scratch_update` can change. */
export interface PadMetadata extends Pick<PadHead, 'namespace' | 'title' | 'description' | 'tags'> {
  readonly details: PadDetails;
}

/** The pad version at which all cells were last seen, and later versions for single cells, by id. */
export interface Marks {
  readonly all: number;
  readonly cells: Readonly<Record<string, number>>;
}

/** What one writer has seen of the others' work: the cells' whole texts, and their indices. */
export interface Reader {
  readonly writer: string;
  readonly texts: Marks;
  readonly places: Marks;
}

export interface PadContents {
  readonly details: PadDetails;
  readonly cells: readonly StoredCell[];
  readonly readers: readonly Reader[];
}

export interface Pad extends PadContents {
  readonly head: PadHead;
}

interface RevisionBase {
  /** The pad version that the change made. */
  readonly revision: number;
  readonly at: number;
  /** Who made the change. */
  readonly author?: Author;
  /** The pad's `lastOverwrite` until this change. */
  readonly previous?: Version;
}

/** A cell as it was before a change. */
export interface CellRevision extends RevisionBase {
  readonly change: 'replaced' | 'edited' | 'deleted' | 'restored';
  readonly index: number;
  readonly cell: StoredCell;
}

/** A pad's metadata as it was before a change to these keys. */
export interface MetadataRevision extends RevisionBase {
  readonly change: 'updated' | 'restored';
  readonly author: Author;
  readonly keys: readonly string[];
  readonly metadata: PadMetadata;
}

export type Revision = CellRevision | MetadataRevision;
