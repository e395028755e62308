import { randomUUID } from 'node:crypto';
import { open, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

/** Flushes a file, or a folder's list of names, to the disk. */
export async function syncPath(path: string): Promise<void> {
  // Windows flushes only what is open for writing, and cannot open a folder that way.
  const handle = await open(path, process.platform === 'win32' ? 'r+' : 'r').catch(
    (error: NodeJS.ErrnoException) => {
      if (process.platform !== 'win32' || error.code === 'ENOENT') throw error;
    },
  );
  try {
    await handle?.sync();
  } finally {
    await handle?.close();
  }
}

/** Replaces a file, for its owner's eyes only, so that a crash leaves either the old content or the new. */
export async function writeFileDurably(path: string, content: string | Uint8Array): Promise<void> {
  const temporary = join(dirname(path), `.${basename(path)}.${randomUUID()}.tmp`);
  try {
    await using handle = await open(temporary, 'wx', 0o600);
    await handle.writeFile(content);
    await handle.sync();
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
  await syncPath(dirname(path));
}

/**
 * The files in a folder of a service's own, which may not exist yet. It removes what killed writes left there, so
 * call it before this process writes to the folder.
 */
export async function finishedFiles(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return [];
  });
  for (const name of names) if (name.endsWith('.tmp')) await rm(join(folder, name), { force: true });
  // Finder leaves a hidden file in any folder that it has shown.
  return names.filter((name) => !name.startsWith('.'));
}
