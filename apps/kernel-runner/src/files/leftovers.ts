import { randomUUID } from 'node:crypto';
import { constants, type Stats } from 'node:fs';
import { open, unlink } from 'node:fs/promises';
import type { Directory } from './directory.ts';

const TEMPORARY =
  /^\.[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(\.(?<inode>\d+)-(?<from>\d+)-(?<to>\d+))?\.tmp$/;
/** A file that was written this long after an append began holds someone else's later work. */
const APPEND_MS = 60_000;
const MAX_DEPTH = 512;

/** For a file or folder that is being written, until it is renamed into place. */
export function temporaryName(): string {
  return `.${randomUUID()}.tmp`;
}

/**
 * The name of an empty marker file that exists during an append. It holds the inode and the sizes, so that a partial
 * append can be undone.
 */
export function appendMarkName({ ino, size }: Stats, addedBytes: number): string {
  return `.${randomUUID()}.${ino}-${size}-${size + addedBytes}.tmp`;
}

export function isTemporaryName(name: string | Buffer): boolean {
  return TEMPORARY.test(name.toString());
}

function isFromEarlierProcess({ ctimeMs }: Stats): boolean {
  return ctimeMs < performance.timeOrigin;
}

/** If this leftover marks an append that was cut short, cuts the file back to what it held before. */
async function undoPartialAppend(folder: Directory, leftover: string, began: number): Promise<void> {
  const { inode, from, to } = TEMPORARY.exec(leftover)?.groups ?? {};
  if (inode === undefined) return;
  const file = (await folder.entries()).find(({ stats }) => stats.isFile() && String(stats.ino) === inode);
  if (!file) return;
  const { O_NOFOLLOW, O_NONBLOCK, O_WRONLY } = constants;
  await using handle = await open(folder.at(file.name), O_WRONLY | O_NOFOLLOW | O_NONBLOCK);
  const stats = await handle.stat();
  const isPartial = stats.size > Number(from) && stats.size < Number(to);
  if (isPartial && isFromEarlierProcess(stats) && stats.mtimeMs < began + APPEND_MS)
    await handle.truncate(Number(from));
}

/** Removes the temporary files of writes that an earlier process never finished. It passes over what it cannot open. */
export async function removeLeftovers(folder: Directory, depth = 0): Promise<void> {
  for (const entry of await folder.names().catch(() => [])) {
    try {
      if (entry.isDirectory() && isTemporaryName(entry.name)) {
        const stats = await folder.stat(entry.name);
        if (stats && isFromEarlierProcess(stats)) await folder.removeTree(entry.name);
      } else if (entry.isDirectory() && depth < MAX_DEPTH) {
        await using child = await folder.enter(entry.name);
        await removeLeftovers(child, depth + 1);
      } else if (entry.isFile() && isTemporaryName(entry.name)) {
        const stats = await folder.stat(entry.name);
        if (!stats || !isFromEarlierProcess(stats)) continue;
        await undoPartialAppend(folder, entry.name.toString(), stats.mtimeMs);
        await unlink(folder.at(entry.name));
      }
    } catch {
      // A kernel has removed or locked it.
    }
  }
}
