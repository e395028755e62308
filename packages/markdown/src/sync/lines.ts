import { diffArrays } from 'diff';

const LINE_END = /\r\n?|\n/g;
const BYTE_ORDER_MARK = '\uFEFF';
/**
 * Diffing is quadratic in the number of changed lines. Past this many, everything between the first and the last change
 * counts as changed.
 */
const MAX_CHANGED_LINES = 3000;

/** The lines from `start` up to `end` give way to `lines`. */
export interface Hunk {
  start: number;
  end: number;
  lines: string[];
}

export const isBlank = (line: string): boolean => line.trim() === '';

/** A text's lines, without their ends. */
export function splitLines(text: string): string[] {
  const lines = text.slice(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0).split(LINE_END);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

export function textOf(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}

export function sameLines(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((line, index) => line === b[index]);
}

/** How many lines two texts have in common at their start, and how many more at their end. */
export function sharedEnds(before: readonly string[], after: readonly string[]): [number, number] {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [head, tail];
}

export function hunksOf(before: readonly string[], after: readonly string[]): Hunk[] {
  const [head, tail] = sharedEnds(before, after);
  const [old, next] = [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
  const changes = diffArrays(old, next, { maxEditLength: MAX_CHANGED_LINES });
  if (!changes) return [{ start: head, end: head + old.length, lines: next }];
  const hunks: Hunk[] = [];
  let at = head;
  for (const { added, removed, value } of changes) {
    const end = added ? at : at + value.length;
    if (added || removed) {
      const last = hunks.at(-1)?.end === at ? hunks.pop() : undefined;
      hunks.push({ start: last?.start ?? at, end, lines: added ? value : (last?.lines ?? []) });
    }
    at = end;
  }
  return hunks;
}

/** For each line of `after`, the index of the line of `before` that it is or that it replaced. A new line has -1. */
export function originsOf(before: readonly string[], after: readonly string[]): number[] {
  const origins: number[] = [];
  let at = 0;
  for (const { start, end, lines } of hunksOf(before, after)) {
    while (at < start) origins.push(at++);
    for (const index of lines.keys()) origins.push(start + index < end ? start + index : -1);
    at = end;
  }
  while (at < before.length) origins.push(at++);
  return origins;
}

/** Joins lines as `original` is written: with its byte-order mark, each line's own end, and its way of ending. */
export function joinLike(original: string, lines: readonly string[]): string {
  const before = splitLines(original);
  if (sameLines(before, lines)) return original;
  const ends = original.match(LINE_END) ?? [];
  const origins = originsOf(before, lines);
  const isLeftOpen = ends.length < before.length && lines.at(-1) !== '';
  let end = ends[0] ?? '\n';
  const parts = lines.map((line, index) => {
    end = ends[origins[index] ?? -1] ?? end;
    return isLeftOpen && index === lines.length - 1 ? line : line + end;
  });
  return (original.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '') + parts.join('');
}
