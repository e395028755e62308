import { posix } from 'node:path';
import { badArgument, quote, ToolError } from '@scratchwork/contracts';
import { storedPath } from '../files/either-form.ts';
import {
  filePath,
  isNotebookName,
  isSameOrWithin,
  isSamePath,
  movedPath,
  noSuchFile,
  spacePath,
} from '../files/paths.ts';
import type { Space } from '../space.ts';
import { keptSince } from '../trash/trash.ts';

/** As `mv` does, it moves into a folder that exists, or that ends in a slash. */
async function targetOf({ files }: Space, path: string, given: string): Promise<string> {
  const to = spacePath(given, 'to');
  const isOtherCase = to !== path && to.toLowerCase() === path.toLowerCase();
  const isFolder =
    to === '.' ||
    given.endsWith('/') ||
    (!isOtherCase && !isSamePath(to, path) && (await files.stat(to))?.type === 'directory');
  return isFolder ? filePath(posix.join(to, posix.basename(path)), 'to') : to;
}

/**
 * Moves a file's earlier versions to its new path. Each stores its path, so it has to be copied. Resolves to how many
 * were lost for lack of room.
 */
async function moveVersions({ trash }: Space, path: string, to: string): Promise<number> {
  let lost = 0;
  for (const kept of trash.versionsWithin(path).reverse()) {
    const copy = {
      ...kept,
      path: movedPath(kept.path, path, to),
      version: trash.newVersion(keptSince(kept.version)),
    };
    await trash.adopt(copy, trash.content(kept)).catch(() => lost++);
    await trash.erase([kept]);
  }
  // A link to the old path must not open whatever takes that name later.
  await trash.forget(path);
  return lost;
}

/** Moves a file or folder within its space, with its authors, its earlier versions and its sessions. */
export async function moveWithinSpace(
  space: Space,
  given: string,
  givenTarget: string,
): Promise<{ path: string; warnings: string[] }> {
  const { files, locks, items, authorship, sessions } = space;
  const path = await storedPath(files, filePath(given));
  const to = await targetOf(space, path, givenTarget);
  return locks.run([path, to], async () => {
    const entry = await files.stat(path);
    if (!entry) throw noSuchFile(path);
    if (isSamePath(path, to)) return { path, warnings: [] };
    if (isSameOrWithin(to, path))
      throw badArgument(['to'], `${quote(path)} cannot be moved into itself.`, { code: 'INVALID_PATH' });
    if (entry.type === 'file' && isNotebookName(path) && !isNotebookName(to))
      throw badArgument(['to'], "a notebook's name ends in .ipynb.", {
        code: 'INVALID_PATH',
        hint: 'To move it into a new folder, end that with a slash.',
      });
    items.checkUnused(path);
    items.checkUnused(to);
    await files.move(path, to);
    await authorship.recordMove(path, to);
    const warnings: string[] = [];
    const lost = await moveVersions(space, path, to);
    if (lost > 0) warnings.push(`The disk had no room to keep ${lost} of its earlier versions.`);
    const followed = await sessions.follow(path, to).catch((error: unknown): string[] => {
      warnings.push(`Its kernel is no longer tied to it. ${ToolError.from(error).message}`);
      return [];
    });
    if (followed.includes(path) && posix.dirname(path) !== posix.dirname(to))
      warnings.push(
        `Its kernel keeps its variables, and still works in the folder ${quote(posix.dirname(path))}.`,
      );
    return { path: await storedPath(files, to), warnings };
  });
}
