import { unlink } from 'node:fs/promises';

/**
 * Removes a Unix socket, if there is one. Not with `rm`: after its `lstat` of a socket, Node's `realpathSync`
 * stops following links, and the next import of a package that pnpm linked can come back empty.
 */
export async function removeSocket(path: string): Promise<void> {
  await unlink(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
}
