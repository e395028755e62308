import { agentsOf, authorOf, type Caller, writerOf } from '@scratchwork/contracts';
import type { Pad, Shift, Stamp, StoredCell, Write } from './model.ts';

// Who changed what in a pad.

/**
 * A tenant's own principal goes unnamed in its key. The first tenant thereby stays the writer of what was
 * stored as `default`, before auth came on.
 */
export function writerKey(caller: Caller): string {
  return writerOf({ via: caller.via, principal: caller.principal === caller.tenant ? '' : caller.principal });
}

export function stampOf(caller: Caller, at: number): Stamp {
  return { author: authorOf(caller), writer: writerKey(caller), at };
}

/** The write that makes the pad's next version. */
export function nextWrite({ head }: Pad, stamp: Stamp): Write {
  return { ...stamp, version: head.version + 1 };
}

/** Keeps one entry for each writer. */
export function withLatest<Entry extends Write>(entries: readonly Entry[] = [], latest: Entry): Entry[] {
  return [latest, ...entries.filter(({ writer }) => writer !== latest.writer)];
}

/** The pad's shifts once it has these cells. An append or a change in place shifts nothing. */
export function shiftsAfter(
  pad: Pad,
  cells: readonly StoredCell[],
  stamp: Stamp,
): readonly Shift[] | undefined {
  const { shifts } = pad.head;
  const first = pad.cells.findIndex(({ id }, index) => id !== cells[index]?.id);
  if (first < 0) return shifts;
  // The entry also stands for this writer's earlier shifts, which someone may not have seen yet.
  const from = Math.min(first, shifts?.find(({ writer }) => writer === stamp.writer)?.from ?? first);
  return withLatest(shifts, { ...nextWrite(pad, stamp), from });
}

/** A person need not have read what their own agents wrote. The web app guards that with `expected_revision`. */
export function isForeign({ writer }: Write, key: string): boolean {
  return writer !== undefined && writer !== key && writer !== agentsOf(key);
}
