/** The `count` items that score highest, best first, without sorting them all. */
export function highest<Item>(items: Iterable<Item>, count: number, scoreOf: (item: Item) => number): Item[] {
  const kept: { item: Item; score: number }[] = [];
  const trim = (): void => void kept.sort((a, b) => b.score - a.score).splice(count);
  let floor = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const score = scoreOf(item);
    if (!(score > floor) || kept.push({ item, score }) < 4 * count) continue;
    trim();
    floor = kept.at(-1)?.score ?? floor;
  }
  trim();
  return kept.map(({ item }) => item);
}
