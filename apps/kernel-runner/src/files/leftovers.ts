import { randomUUID } from 'node:crypto';
import { readdir, rm, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { type Directory, errorCode } from './directory.ts';

const TEMPORARY = /^\.[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\.tmp$/;
const MAX_DEPTH = 512;

/** For a file that is being written, until it is renamed into place. */
export function temporaryName(): string {
  return `.${randomUUID()}.tmp`;
}

export function isTemporaryName(name: string | Buffer): boolean {
  return TEMPORARY.test(name.toString());
}

/** Removes the temporary files of writes that an earlier process never finished. It passes over what it cannot open. */
export async function removeLeftovers(folder: Directory, depth = 0): Promise<void> {
  for (const entry of await folder.names().catch(() => [])) {
    try {
      if (entry.isDirectory() && depth < MAX_DEPTH) {
        await using child = await folder.enter(entry.name);
        await removeLeftovers(child, depth + 1);
      } else if (entry.isFile() && isTemporaryName(entry.name)) {
        const stats = await folder.stat(entry.name);
        if (stats && stats.ctimeMs < performance.timeOrigin) await unlink(folder.at(entry.name));
      }
    } catch {
      // A kernel has removed or locked it.
    }
  }
}

/** The files in one of the service's own folders, which may not exist yet. Unfinished ones are removed. */
export async function recordNames(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: unknown) => {
    if (errorCode(error) !== 'ENOENT') throw error;
    return [];
  });
  for (const name of names) if (name.endsWith('.tmp')) await rm(join(folder, name), { force: true });
  // Finder leaves a hidden file in any folder that it has shown.
  return names.filter((name) => !name.startsWith('.'));
}
