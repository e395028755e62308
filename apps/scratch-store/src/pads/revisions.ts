import type { Author } from '@scratchwork/contracts';
import type { Change } from './cell-edits.ts';
import { previewOf } from './content.ts';
import { metadataOf } from './metadata.ts';
import type { Pad, PadHead, Revision, Stamp, Version } from './model.ts';
import { metadataView } from './views.ts';

/** The most revisions kept for each cell, and for the pad's metadata. */
export const MOST_REVISIONS = 100;

/** What a listing and pruning need of a revision. */
export interface RevisionBrief extends Pick<Revision, 'revision' | 'change' | 'at' | 'author'> {
  /** Absent for the pad's metadata. */
  cellId?: string;
  /** Who had last written the cell. */
  writtenBy?: Author;
  preview: string;
}

function changedKeys(before: Pad, after: Pad): string[] {
  // Every change of metadata makes a new `details` object, so the same object means that nothing changed.
  if (before.details === after.details) return [];
  const [old, next] = [metadataView(metadataOf(before)), metadataView(metadataOf(after))];
  return Object.keys({ ...old, ...next }).filter(
    (key) => JSON.stringify(old[key]) !== JSON.stringify(next[key]),
  );
}

/** The pad's latest overwrite. If none is recorded, the latest change is assumed to be one. */
export function lastOverwriteOf({ lastOverwrite, version, updatedAt, author }: PadHead): Version {
  return lastOverwrite ?? { version, at: updatedAt, author };
}

/** The revision that history keeps for a change, or undefined if the change overwrote nothing. */
function revisionOf(before: Pad, change: Change, { author, at }: Stamp): Revision | undefined {
  const made = { revision: change.pad.head.version, at, author, previous: lastOverwriteOf(before.head) };
  if (change.displaced) return { ...change.displaced, ...made };
  const keys = changedKeys(before, change.pad);
  if (keys.length === 0) return undefined;
  return {
    ...made,
    change: change.restoresMetadata ? 'restored' : 'updated',
    keys,
    metadata: metadataOf(before),
  };
}

/** The pad and the revisions to store for a change. */
export function recorded(
  before: Pad,
  change: Change,
  stamp: Stamp,
): { pad: Pad; revisions: readonly Revision[] } {
  const { pad, revisions } = change;
  if (revisions) return { pad, revisions };
  const { version } = pad.head;
  const revision = revisionOf(before, change, stamp);
  // Saving a run's outputs overwrites cells without a revision.
  const overwrites =
    revision || pad.cells.filter((cell) => cell.version < version).length < before.cells.length;
  const lastOverwrite = overwrites
    ? { version, at: stamp.at, author: stamp.author }
    : lastOverwriteOf(before.head);
  return { pad: { ...pad, head: { ...pad.head, lastOverwrite } }, revisions: revision ? [revision] : [] };
}

export function briefOf(revision: Revision): RevisionBrief {
  const { change, at, author } = revision;
  const made = { revision: revision.revision, change, at, author };
  if ('cell' in revision) {
    const { id, writes, content } = revision.cell;
    return { ...made, cellId: id, writtenBy: writes?.[0]?.author, preview: previewOf(content) };
  }
  const old = metadataView(revision.metadata);
  const text = revision.keys.map((key) => `${key}: ${JSON.stringify(old[key]) ?? '(none)'}`).join(', ');
  return { ...made, preview: previewOf({ text }) };
}

/** Those of one pad's revisions that are within their count and newer than `oldest`, newest first. */
export function keptRevisions<Brief extends RevisionBrief>(
  briefs: readonly Brief[],
  oldest: number,
): Brief[] {
  const counts = new Map<string | undefined, number>();
  return briefs
    .toSorted((a, b) => b.revision - a.revision)
    .filter(({ cellId, at }) => {
      const count = (counts.get(cellId) ?? 0) + 1;
      counts.set(cellId, count);
      return count <= MOST_REVISIONS && at > oldest;
    });
}
