let latest = 0;

/** Epoch milliseconds, and never the same twice, so that "oldest" and "newest" have no ties. */
export function saveTime(): number {
  latest = Math.max(latest + 1, Date.now());
  return latest;
}
