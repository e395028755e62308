/** "1 cell", "1,000 cells". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function fileSize(bytes: number): string {
  if (bytes < 1000) return counted(bytes, 'byte');
  const power = Math.min(3, Math.floor(Math.log10(bytes) / 3));
  return `${Number((bytes / 1000 ** power).toFixed(1))} ${'kMG'[power - 1]}B`;
}

/** For ISO times, newest first. */
export function newestFirst<Item>(items: readonly Item[], timeOf: (item: Item) => string): Item[] {
  return items.toSorted((a, b) => Number(timeOf(a) < timeOf(b)) - Number(timeOf(a) > timeOf(b)));
}
