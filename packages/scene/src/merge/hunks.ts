import { diffIndices } from 'node-diff3';

/** Comparing takes time in the square of the length, so a longer list counts as replaced whole. */
const MAX_PIECES = 4000;

/** The pieces from `start` up to `end` give way to `put`. */
export interface Hunk {
  start: number;
  end: number;
  put: string[];
}

/** How many pieces two lists share at their start, and how many more at their end. */
export function sharedEnds(a: ArrayLike<string>, b: ArrayLike<string>): [head: number, tail: number] {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [head, tail];
}

export function hunksOf(before: string[], after: string[]): Hunk[] {
  const [head, tail] = sharedEnds(before, after);
  const [was, is] = [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
  if (Math.max(was.length, is.length) > MAX_PIECES) return [{ start: head, end: head + was.length, put: is }];
  return diffIndices(was, is).map(({ buffer1: [start, length], buffer2Content: put }) => ({
    start: head + start,
    end: head + start + length,
    put,
  }));
}
