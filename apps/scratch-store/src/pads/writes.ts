import { agentsOf, authorOf, writerOf } from '@scratchwork/contracts';
import { isWorkspaceKey, type SpaceCaller } from '@scratchwork/service-kit';
import type { Pad, Shift, Stamp, StoredCell, Write } from './model.ts';

// Who changed what in a pad.

/**
 * The form of a writer's key that is stored in this space. In a personal space the tenant's own name is left out, so
 * that the first tenant still counts as the writer of what was stored as `default` before auth came on. In a workspace
 * the key is kept whole.
 */
export function keyInSpace(key: string, { space, tenant }: SpaceCaller): string {
  const kind = key.slice(0, key.indexOf(':') + 1);
  return key === kind + tenant && !isWorkspaceKey(space) ? kind : key;
}

/** Undoes `keyInSpace`, for a pad that leaves the caller's space. */
export function portableKey(key: string, { tenant }: SpaceCaller): string {
  return key.indexOf(':') === key.length - 1 ? key + tenant : key;
}

export function writerKey(caller: SpaceCaller): string {
  return keyInSpace(writerOf(caller), caller);
}

export function stampOf(caller: SpaceCaller, at: number): Stamp {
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

/**
 * Whether a write can conflict with the writer `key`. A person may overwrite their own agents' writes unread; the web
 * app guards that case with `expected_revision`.
 */
export function isForeign({ writer }: Write, key: string): boolean {
  return writer !== undefined && writer !== key && writer !== agentsOf(key);
}
