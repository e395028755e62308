let latest = 0;

/** Epoch milliseconds that never repeat, so that events within one millisecond keep their order. */
export function now(): number {
  latest = Math.max(Date.now(), latest + 0.001);
  return latest;
}
