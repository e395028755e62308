import { constants, type Stats } from 'node:fs';
import { open, readlink } from 'node:fs/promises';
import type { Emit } from '@scratchwork/service-kit';
import type { Authorship } from '../authorship/authorship.ts';
import { Directory, errorCode, modifiedTime } from '../files/directory.ts';
import { isTemporaryName } from '../files/leftovers.ts';

export const CHUNK_BYTES = 768 * 1024;
export const MAX_DEPTH = 512;
/** The error codes from opening an entry that a kernel has just removed, or replaced with another kind of entry. */
const REPLACED = ['ENOENT', 'ENOTDIR', 'ELOOP', 'EINVAL', 'ENXIO'];

interface Exporting {
  emit: Emit<'notebooks'>;
  authorship: Authorship;
}

async function exportFile(location: Buffer, path: string, { emit, authorship }: Exporting): Promise<void> {
  await using handle = await open(location, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  const stats = await handle.stat();
  if (!stats.isFile()) return;
  const modifiedAt = modifiedTime(stats);
  const state = { size: stats.size, modified: new Date(modifiedAt).toISOString() };
  const author = authorship.authorOf(Buffer.from(path, 'latin1').toString(), state);
  await emit({ type: 'file', path, mode: stats.mode & 0o777, modifiedAt, author });
  const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, stats.size));
  // No further than its present size, or a kernel that keeps appending would never let this end.
  for (let left = stats.size; left > 0; ) {
    const { bytesRead } = await handle
      .read(buffer, 0, Math.min(left, buffer.length))
      .catch((cause: unknown) => {
        // Wrap the error to hide its code, so that a half-read file is never mistaken for one that was replaced.
        throw new Error('A file could not be read to its end.', { cause });
      });
    if (bytesRead === 0) break;
    await emit({ type: 'data', base64: buffer.toString('base64', 0, bytesRead) });
    left -= bytesRead;
  }
  await emit({ type: 'end' });
}

/** `parents` are the names that lead to `folder`, with one character for each byte. */
export async function exportEntry(
  folder: Directory,
  { name, stats }: { name: Buffer; stats: Stats },
  parents: string[],
  exporting: Exporting,
): Promise<void> {
  const { emit } = exporting;
  const names = [...parents, name.toString('latin1')];
  const path = names.join('/');
  if (isTemporaryName(name)) return;
  try {
    if (stats.isSymbolicLink()) {
      await emit({ type: 'link', path, target: await readlink(folder.at(name), 'latin1') });
    } else if (stats.isFile()) {
      await exportFile(folder.at(name), path, exporting);
    } else if (stats.isDirectory() && names.length > MAX_DEPTH) {
      await emit({ type: 'skipped', path, reason: `it is over ${MAX_DEPTH} folders deep` });
    } else if (stats.isDirectory()) {
      await using child = await folder.enter(name);
      await emit({ type: 'folder', path, mode: stats.mode & 0o777 });
      for (const entry of await child.forceEntries()) await exportEntry(child, entry, names, exporting);
    }
  } catch (error) {
    // One space's odd file must not cost everyone their backup.
    const code = errorCode(error) ?? '';
    if (['EACCES', 'EPERM'].includes(code))
      await emit({ type: 'skipped', path, reason: 'its permissions forbid reading it' });
    else if (!REPLACED.includes(code)) throw error;
  }
}

/** A link is recorded as its text, and never followed. Pipes and sockets are left out. */
export async function exportFiles(
  root: string,
  authorship: Authorship,
  emit: Emit<'notebooks'>,
): Promise<void> {
  await using folder = await Directory.open(root).catch((error: unknown) => {
    if (errorCode(error) !== 'ENOENT') throw error;
    return undefined;
  });
  if (!folder) return;
  for (const entry of await folder.forceEntries()) await exportEntry(folder, entry, [], { emit, authorship });
}
