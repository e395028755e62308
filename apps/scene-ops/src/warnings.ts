const MAX_WARNINGS = 50;

/** Each warning once, and no more of them than a model would read. */
export function shortList(warnings: string[]): string[] {
  const distinct = [...new Set(warnings)];
  const more = distinct.length - MAX_WARNINGS;
  return more > 0 ? [...distinct.slice(0, MAX_WARNINGS), `There are ${more} more warnings.`] : distinct;
}
