/** Thresholds. None is part of a stored format; tests shrink them to reach every path. */
export const DEFAULT_TUNING = {
  /** Content longer than this becomes a body, so that it is not loaded or rewritten with its pad. */
  inlineCharacters: 16 * 1024,
  /** A space is closed after this long without a call, or sooner if more than `openSpaces` are open. */
  closeMilliseconds: 300_000,
  openSpaces: 32,

  // LanceDB.
  /**
   * The journal is rewritten after this many commits. Commits to the same rows never trigger a fold, and would grow it
   * for ever.
   */
  logCommits: 2000,
  /** The journal is folded into the base table once it holds this many rows or bytes. */
  foldRows: 2000,
  foldBytes: 4 * 1024 * 1024,
  /** Each fold leaves a fragment that reads must visit; the base is compacted after this many. */
  foldsPerCompaction: 12,
  /** A table of bodies takes no more once it holds this many bytes or bodies. */
  segmentBytes: 16 * 1024 * 1024,
  segmentBodies: 256,
  /** Quiet time after which a space's tables are tidied. */
  idleMilliseconds: 5000,
  /** Slices wait in memory until they and their vectors would make this many rows of the search table. */
  recentRows: 2000,

  // Both engines' search.
  /** A scope of up to this many slices is searched for words without an index, in PostgreSQL. */
  exactSlices: 2000,
  /** A scope of up to this many vectors is searched exactly, and a smaller store has no index of vectors. */
  exactVectors: 8000,
};

export type Tuning = typeof DEFAULT_TUNING;
