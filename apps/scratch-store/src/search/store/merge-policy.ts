interface Sized {
  liveBytes: number;
  totalBytes: number;
  isDueForErasure: boolean;
}

/** Bounds the memory and time of one merge. */
const LARGEST_BYTES = 16 * 2 ** 20;
const TINY_BYTES = 256 * 2 ** 10;

export function isWasteful({ liveBytes, totalBytes, isDueForErasure }: Sized): boolean {
  return isDueForErasure || 3 * (totalBytes - liveBytes) >= totalBytes;
}

/**
 * Which tables to rewrite along with `newBytes` of new rows: those that are wasteful, and those not much
 * larger than what joins them, so that a row is rewritten only a few times on its way to a large table.
 */
export function chooseMerge<Table extends Sized>(tables: readonly Table[], newBytes: number): Table[] {
  const chosen: Table[] = [];
  let bytes = newBytes;
  for (const table of tables.toSorted((a, b) => a.liveBytes - b.liveBytes)) {
    const fits = bytes + table.liveBytes <= LARGEST_BYTES || bytes === 0 || table.liveBytes === 0;
    const isSmall = bytes > 0 && table.liveBytes <= Math.max(TINY_BYTES, 2 * bytes);
    if (!fits || !(isSmall || isWasteful(table))) continue;
    chosen.push(table);
    bytes += table.liveBytes;
  }
  return chosen;
}
