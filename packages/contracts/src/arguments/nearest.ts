function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const substitution = (row[j] ?? 0) + (a[i] === b[j] ? 0 : 1);
      next.push(Math.min(substitution, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row[b.length] ?? 0;
}

/** The known name that a mistaken one most likely meant. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  const typed = name.slice(0, 64).toLowerCase();
  const cost = (candidate: string): number => {
    const lower = candidate.toLowerCase();
    // "id" is many edits from "scratch_id", yet plainly means it.
    const isPart = typed.length > 1 && (lower.includes(typed) || typed.includes(lower));
    return editDistance(typed, lower) / Math.max(typed.length, lower.length) - (isPart ? 0.5 : 0);
  };
  return known.toSorted((a, b) => cost(a) - cost(b))[0];
}
