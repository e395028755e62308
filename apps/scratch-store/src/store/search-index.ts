import type { PadFilters } from '../pads/filters.ts';
import type { Pad } from '../pads/model.ts';

// What search needs of an engine. The engine keeps the index and finds candidates, and `search/` does the rest.

/** A piece of a cell, of under 4,000 characters. */
export interface Slice {
  /** A digest of the pad, the cell and the text, so that unchanged text keeps its vectors. */
  key: number;
  pad: number;
  /** A cell's id, or `PAD_ITSELF`. */
  cell: string;
  text: string;
}

/** A stretch of a slice's text, with its unit vector. */
export interface Chunk {
  start: number;
  end: number;
  vector: Float32Array;
}

export interface SliceVectors {
  key: number;
  /** Stands for the model that made them. */
  model: number;
  chunks: Chunk[];
}

/** A pad that has been changed or deleted since it was indexed. A pad in the trash counts as deleted. */
export interface StalePad {
  uid: number;
  /** Undefined for a pad that has gone. */
  cellCount?: number;
  changedAt: number;
}

/** An exclusive claim on updating one pad's slices. */
export interface PadUpdate {
  /**
   * Reads the pad on the claim's own connection, if it has one. Claims that each waited for a second connection could
   * starve the pool.
   */
  source?: {
    pad(uid: number): Promise<Pad | undefined>;
    bodies(names: readonly string[]): Promise<Map<string, string>>;
  };
  /** The pad's version when it was last indexed, or 0. */
  version: number;
  slices: Pick<Slice, 'key' | 'cell'>[];
  /** Adds slices, which word searches find at once. They are queued for embedding, the highest priority first. */
  add(slices: readonly Slice[], priority: number): Promise<void>;
  /** `order` has the `cellDigest` of each cell. Without `indexed`, the pad leaves the index. */
  finish(removedKeys: readonly number[], indexed?: { version: number; order: Int32Array }): Promise<void>;
}

export interface QueuedSlice {
  key: number;
  priority: number;
}

export interface Scope extends PadFilters {
  /** Leaves out evicted pads, which the index holds too. */
  isLiveOnly?: boolean;
  /** Leaves out these cells, or these whole pads. */
  except?: readonly { pad: number; cell?: string }[];
}

export interface QueryVector {
  model: number;
  vector: Float32Array;
}

/** The query's vector, which the model may still be making, or may fail to make. */
export type ComingVector = Promise<QueryVector | undefined>;

/** A word or a phrase of the query. A slice that has it has all its tokens. */
export interface WantedWords {
  tokens: Int32Array;
  isOneWord: boolean;
  weight: number;
  /** An estimate of how many slices have it. */
  holders: number;
}

export interface Passage {
  start: number;
  end: number;
  cosine: number;
}

export interface Candidate extends Slice {
  /** The pad's version when it was last indexed. A slice of a cell that was written later may be out of date. */
  version: number;
  /** The cell's index at that version, or -1 for the pad itself. Undefined for a cell that is newer. */
  place?: number;
  /** The chunk nearest to the query's vector, if both exist. */
  passage?: Passage;
}

export type Place = Required<Pick<Candidate, 'pad' | 'place'>>;

export interface Candidates {
  found: Candidate[];
  /** Whether the limit was reached, so that there may be more matches. */
  isFull: boolean;
}

/** One space's index. All of it can be rebuilt from the pads. */
export interface SearchIndex {
  /** Newest first: those that pass the filters, and those that have gone. */
  stalePads(filters: PadFilters, limit?: number): Promise<StalePad[]>;
  /** Calls `update` if the pad is stale. Resolves to false at once if another process is updating it. */
  updatePad(uid: number, update: (claim: PadUpdate) => Promise<void>): Promise<boolean>;
  /** If the index has vectors of another model, all its slices wait for new ones. */
  useModel(model: number): Promise<void>;
  nextToEmbed(filters: PadFilters, limit: number): Promise<QueuedSlice[]>;
  /** How many cells still wait for vectors. Titles are not counted. */
  cellsToEmbed(filters: PadFilters): Promise<number>;
  /**
   * Claims up to `limit` queued slices, and stores the vectors that `embed` returns, which may cover only some.
   * Resolves to false if there was none to claim.
   */
  embedNext(limit: number, embed: (slices: Slice[]) => Promise<SliceVectors[]>): Promise<boolean>;
  /** Takes the vectors of queued slices from a backup, so that they need not be embedded again. */
  restoreVectors(vectors: readonly SliceVectors[]): Promise<void>;
  allVectors(): AsyncIterable<SliceVectors>;
  /** The slices that have the most of these, by weight. There may be more than `limit`. */
  byWords(
    wanted: readonly WantedWords[],
    scope: Scope,
    limit: number,
    query: ComingVector,
  ): Promise<Candidates>;
  /** The slices of the `limit` nearest chunks. */
  byMeaning(query: QueryVector, scope: Scope, limit: number): Promise<Candidates>;
  /** Slices of the cells at these places, as their pads were last indexed. Long cells give only some. */
  atPlaces(places: readonly Place[], limit: number, query?: QueryVector): Promise<Candidates>;
  byKeys(keys: readonly number[], query?: QueryVector): Promise<Candidate[]>;
  /** The texts of about `size` slices, drawn evenly, and the number of all slices. */
  sample(size: number): Promise<{ texts: string[]; total: number }>;
  /** Makes the index durable. With `erase`, also takes the text of removed slices off the disk. */
  tidy(erase: boolean): Promise<void>;
  close(): Promise<void>;
}
