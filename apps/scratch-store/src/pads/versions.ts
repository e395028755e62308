import type { Settings } from '@scratchwork/contracts';
import { addCell, type Change, overwriteCell, restoreMetadata } from './cell-edits.ts';
import { cellAt, type LooseCell } from './cells.ts';
import { metadataOf } from './metadata.ts';
import type { Pad, PadMetadata, Revision, Stamp, StoredCell, Version } from './model.ts';
import { lastOverwriteOf } from './revisions.ts';
import { Steps } from './steps.ts';

// Rebuilds earlier versions of a whole pad. A change either only adds cells, which carry its version number, or
// overwrites something. Each overwrite records the previous one, so a revision that has expired or was never kept shows
// as a gap in that chain.

export interface Snapshot {
  cells: readonly StoredCell[];
  metadata: PadMetadata;
}

/** The revisions that lead back from the present without a gap, newest first. */
function unbroken({ head }: Pad, revisions: readonly Revision[]): Revision[] {
  const byNumber = new Map(revisions.map((revision) => [revision.revision, revision]));
  const chain: Revision[] = [];
  let next = byNumber.get(lastOverwriteOf(head).version);
  while (next?.previous && next.previous.version < next.revision) {
    chain.push(next);
    next = byNumber.get(next.previous.version);
  }
  return chain;
}

/** The earlier versions that can be rebuilt exactly, newest first. */
export function earlierVersions(pad: Pad, revisions: readonly Revision[]): Version[] {
  const chain = unbroken(pad, revisions);
  const overwrites = [lastOverwriteOf(pad.head), ...chain.flatMap(({ previous }) => previous ?? [])];
  const cells = [...pad.cells, ...chain.flatMap((revision) => ('cell' in revision ? revision.cell : []))];
  const oldest = overwrites.at(-1)?.version ?? pad.head.version;
  const known = [...overwrites, ...cells.flatMap(({ writes }) => writes?.[0] ?? [])]
    .filter(({ version }) => version >= oldest)
    .sort((a, b) => b.version - a.version);
  // Skip the first entry, which is the current version. The steps of one change share a time, and only the last of them
  // was ever visible, so skip the others too.
  return known.filter(({ at }, place) => place > 0 && at !== known[place - 1]?.at);
}

/** The pad as it was at one of its `earlierVersions`. */
export function snapshotAt(pad: Pad, revisions: readonly Revision[], version: number): Snapshot {
  let [cells, metadata] = [pad.cells, metadataOf(pad)];
  for (const undone of unbroken(pad, revisions).filter(({ revision }) => revision > version)) {
    if ('cell' in undone)
      cells = cells.filter((cell) => cell.version < undone.revision).toSpliced(undone.index, 0, undone.cell);
    else metadata = undone.metadata;
  }
  return { cells: cells.filter((cell) => cell.version <= version), metadata };
}

export function isAlike(a: LooseCell, b: LooseCell): boolean {
  const fields = ({ language, content, validate, jsonSchema, tags, metadata }: LooseCell): string =>
    JSON.stringify([language, content, validate, jsonSchema, tags, metadata]);
  return fields(a) === fields(b);
}

/**
 * Reverts a pad to a snapshot. Each cell that differs is a separate step, so that history keeps all that is
 * overwritten.
 */
export function reverted(
  present: Pad,
  { cells, metadata }: Snapshot,
  stamp: Stamp,
  namespaces: readonly string[],
  settings: Settings,
): Change {
  const steps = new Steps(present, stamp);
  steps.removeAllBut(cells);
  for (const [place, cell] of cells.entries()) {
    const [index, after] = [steps.indexOf(cell.id), steps.indexOf(cells[place - 1]?.id)];
    if (index < 0) {
      steps.take(addCell(steps.pad, cell, after + 1, stamp, settings));
      continue;
    }
    const placed = cellAt(steps.pad, index, []);
    // A move is a write, so the cells that nobody has written since are still in their order.
    if (placed.cell.version === cell.version || (index === after + 1 && isAlike(placed.cell, cell))) continue;
    const newIndex = index > after ? after + 1 : after;
    steps.take(overwriteCell(steps.pad, { ...placed, change: 'restored' }, cell, stamp, newIndex));
  }
  steps.takeIfItDisplaces(restoreMetadata(steps.pad, metadata, stamp, namespaces));
  return steps.change;
}
