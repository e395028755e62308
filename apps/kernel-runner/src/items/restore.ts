import { posix } from 'node:path';
import { type Author, quote, ToolError } from '@scratchwork/contracts';
import { isSameOrWithin, isSamePath, movedPath, segmentsOf } from '../files/paths.ts';
import type { Space } from '../space.ts';
import type { FileRecord, Kept } from '../trash/entry-file.ts';
import { bytesOf } from '../trash/records.ts';
import { keptSince, type StagedEntry, sendAll, type Trash } from '../trash/trash.ts';
import { ITEM, type StagedTree, toolPath } from './trees.ts';

/** The records of what lay at `path`, which is the deleted item itself or something in that folder. */
async function* contentAt(
  trash: Trash,
  kept: Kept,
  path: string,
  withData = true,
): AsyncGenerator<FileRecord> {
  const inner = movedPath(path, kept.path, ITEM);
  let isWanted = false;
  for await (const record of trash.content(kept, withData)) {
    if ('path' in record) isWanted = isSameOrWithin(toolPath(record.path), inner);
    if (isWanted) yield 'path' in record ? { ...record, path: movedPath(record.path, inner, ITEM) } : record;
  }
}

async function holds(trash: Trash, kept: Kept, path: string): Promise<boolean> {
  if (isSamePath(kept.path, path)) return true;
  if (!kept.isFolder || !isSameOrWithin(path, kept.path)) return false;
  for await (const _record of contentAt(trash, kept, path, false)) return true;
  return false;
}

/**
 * The earlier versions and deletions that a path can be restored from, newest first. This includes deleted folders that
 * held it.
 */
export async function restorable(trash: Trash, path: string): Promise<Kept[]> {
  const found = trash.versionsWithin(path).filter((kept) => isSamePath(kept.path, path));
  for (const kept of trash.deleted()) if (await holds(trash, kept, path)) found.push(kept);
  return found.sort((a, b) => b.at - a.at);
}

function numbered(path: string, number: number, isFolder: boolean): string {
  const extension = isFolder ? '' : posix.extname(path);
  return `${path.slice(0, path.length - extension.length)}-restored${number > 1 ? `-${number}` : ''}${extension}`;
}

/** The path to restore to. If a file has taken the name of one of its folders, that folder gets another name. */
async function reachablePath({ files }: Space, path: string): Promise<string> {
  let folder = '.';
  for (const name of segmentsOf(posix.dirname(path))) {
    const wanted = posix.join(folder, name);
    folder = wanted;
    for (let number = 1; ((await files.stat(folder))?.type ?? 'directory') !== 'directory'; number++)
      folder = numbered(wanted, number, true);
  }
  return posix.join(folder, posix.basename(path));
}

/** Resolves to the path that it got. */
async function placeAtOrBeside(
  space: Space,
  tree: StagedTree,
  path: string,
  isFolder: boolean,
): Promise<string> {
  const wanted = await reachablePath(space, path);
  for (let number = 0; ; number++) {
    const candidate = number === 0 ? wanted : numbered(wanted, number, isFolder);
    const isPlaced = await space.locks.run(candidate, async () => {
      if (!(await tree.place(candidate))) return false;
      await space.items.recordAuthors(tree, candidate);
      return true;
    });
    if (isPlaced) return candidate;
  }
}

async function undelete(space: Space, kept: Kept, path: string): Promise<string> {
  const { trash, trees } = space;
  const isWhole = isSamePath(kept.path, path);
  await using tree = await trees.stage(contentAt(trash, kept, path));
  const placed = await placeAtOrBeside(space, tree, path, isWhole && kept.isFolder === true);
  // A folder stays in the trash, whole, when one thing is taken out of it.
  if (!isWhole) return placed;
  if (placed === path) {
    await trash.erase([kept]);
    return placed;
  }
  await using held = new AsyncDisposableStack();
  const versions = trash.versionsOf(kept);
  const copies: StagedEntry[] = [];
  for (const earlier of versions) {
    const version = trash.newVersion(keptSince(earlier.version));
    const copy = { ...earlier, version, path: movedPath(earlier.path, path, placed) };
    // The copies replace the originals, so they are exempt from the trash's size limit.
    copies.push(held.use(await trash.stage(copy, sendAll(trash.content(earlier)), Number.POSITIVE_INFINITY)));
  }
  for (const copy of copies) await copy.commit();
  await trash.erase([...versions, kept]);
  return placed;
}

/** Resolves to the path at which it now is. */
export function restore(
  space: Space,
  path: string,
  version: string | undefined,
  author: Author,
): Promise<string> {
  // Two restores of one thing take turns, so the second finds it gone from the trash.
  return space.locks.run(`restore\0${path}`, async () => {
    const kept = (await restorable(space.trash, path)).find((one) =>
      version === undefined ? one.state === 'trash' : one.version === version,
    );
    if (!kept) throw new ToolError('NOT_FOUND', `The trash holds no such version of ${quote(path)}.`);
    if (kept.state === 'trash') return undelete(space, kept, path);
    space.items.checkUnused(path);
    await space.data.revert(path, bytesOf(space.trash.content(kept)), author);
    return path;
  });
}
