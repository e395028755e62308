import type { Settings } from '@scratchwork/contracts';
import { addCell, type Change, overwriteCell, removeCell, restoreMetadata } from './cell-edits.ts';
import { cellAt } from './cells.ts';
import { metadataOf } from './metadata.ts';
import type { Pad, PadMetadata, Revision, Stamp, StoredCell, Version } from './model.ts';
import { lastOverwriteOf, recorded } from './revisions.ts';

// Earlier versions of a whole pad. A change either only adds cells, which bear its number, or overwrites something.
// Each overwrite names the one before it, so a revision that has expired, or was never kept, shows as a gap.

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

/** Those that can be rebuilt exactly, newest first. */
export function earlierVersions(pad: Pad, revisions: readonly Revision[]): Version[] {
  const chain = unbroken(pad, revisions);
  const overwrites = [lastOverwriteOf(pad.head), ...chain.flatMap(({ previous }) => previous ?? [])];
  const cells = [...pad.cells, ...chain.flatMap((revision) => ('cell' in revision ? revision.cell : []))];
  const oldest = overwrites.at(-1)?.version ?? pad.head.version;
  const known = [...overwrites, ...cells.flatMap(({ writes }) => writes?.[0] ?? [])]
    .filter(({ version }) => version >= oldest)
    .sort((a, b) => b.version - a.version);
  // The steps of one change share its time, and only the last of them was ever seen. The first entry is the present.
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

function isAlike(a: StoredCell, b: StoredCell): boolean {
  const fields = ({ language, content, validate, jsonSchema, tags, metadata }: StoredCell): string =>
    JSON.stringify([language, content, validate, jsonSchema, tags, metadata]);
  return fields(a) === fields(b);
}

/** Goes back to a snapshot. It takes a step for each cell that differs, so that history keeps all that it displaces. */
export function reverted(
  present: Pad,
  { cells, metadata }: Snapshot,
  stamp: Stamp,
  namespaces: readonly string[],
  settings: Settings,
): Change {
  let pad = present;
  const revisions: Revision[] = [];
  const step = (change: Change): void => {
    const next = recorded(pad, change, stamp);
    pad = next.pad;
    revisions.push(...next.revisions);
  };
  const indexOf = (id: string | undefined): number => pad.cells.findIndex((cell) => cell.id === id);
  const wanted = new Set(cells.map(({ id }) => id));
  for (const cell of present.cells)
    if (!wanted.has(cell.id)) step(removeCell(pad, { cell, index: indexOf(cell.id) }, stamp));
  for (const [place, cell] of cells.entries()) {
    const [index, after] = [indexOf(cell.id), indexOf(cells[place - 1]?.id)];
    if (index < 0) {
      step(addCell(pad, cell, after + 1, stamp, settings));
      continue;
    }
    const placed = cellAt(pad, index, []);
    // A move is a write, so the cells that nobody has written since are still in their order.
    if (placed.cell.version === cell.version || (index === after + 1 && isAlike(placed.cell, cell))) continue;
    step(
      overwriteCell(pad, { ...placed, change: 'restored' }, cell, stamp, index > after ? after + 1 : after),
    );
  }
  const last = recorded(pad, restoreMetadata(pad, metadata, stamp, namespaces), stamp);
  if (last.revisions.length === 0) return { pad, written: [], revisions };
  return { pad: last.pad, written: [], revisions: [...revisions, ...last.revisions] };
}
