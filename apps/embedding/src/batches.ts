/** Groups rows of like length, so that little of a batch is padding. */
export function batchesOf(rows: number[][], mostRows: number, mostTokens: number): number[][][] {
  const batches: number[][][] = [];
  for (const row of rows.toSorted((a, b) => b.length - a.length)) {
    const batch = batches.at(-1) ?? [];
    const width = batch[0]?.length ?? Number.POSITIVE_INFINITY;
    if (batch.length < mostRows && (batch.length + 1) * width <= mostTokens) batch.push(row);
    else batches.push([row]);
  }
  return batches;
}
