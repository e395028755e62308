/** Thresholds of the storage layout. None is part of the format; tests shrink them to reach every path. */
export const DEFAULT_TUNING = {
  /** Content longer than this becomes a body, so that compaction never has to rewrite it. */
  inlineCharacters: 16 * 1024,
  /** Commits that overwrite each other never fill the log, so the journal starts afresh after this many. */
  logCommits: 2000,
  /** The log is folded into the base table once it holds this many rows or bytes. */
  foldRows: 2000,
  foldBytes: 4 * 1024 * 1024,
  /** Each fold leaves a fragment that reads must visit; the base is compacted after this many. */
  foldsPerCompaction: 12,
  /** A table of bodies takes no more once it holds this many bytes or bodies. */
  segmentBytes: 16 * 1024 * 1024,
  segmentBodies: 256,
  /** Quiet time after which a tenant's tables are tidied. */
  idleMilliseconds: 5000,
  /** `logCommits` on S3, where a takeover fetches each commit since the journal last started afresh. */
  s3LogCommits: 32,
  /** `idleMilliseconds` on S3, where a fold costs a dozen requests and a commit costs one. */
  s3IdleMilliseconds: 60_000,
  /** How long changes to the search index gather before they go to S3. */
  s3IndexMilliseconds: 60_000,
  /** Quiet time after which a shard lets a tenant go to any other that gets a call for it. */
  yieldMilliseconds: 60_000,
  /** How many writers race in the test of an S3 server at the start. SeaweedFS makes a loser wait for seconds. */
  probeRacers: 2,
};

export type Tuning = typeof DEFAULT_TUNING;
