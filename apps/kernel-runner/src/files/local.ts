import { constants, type Stats } from 'node:fs';
import {
  type FileHandle,
  lchown,
  link,
  mkdir,
  open,
  rename,
  rm,
  rmdir,
  unlink,
  writeFile,
} from 'node:fs/promises';
import { posix } from 'node:path';
import { quote, ToolError } from '@scratchwork/contracts';
import { explainFullDisk, syncPath } from '@scratchwork/service-kit';
import { Directory, errorCode, modifiedTime } from './directory.ts';
import { appendMarkName, isTemporaryName, removeLeftovers, temporaryName } from './leftovers.ts';
import { noSuchFile, segmentsOf } from './paths.ts';
import type { DiskQuota } from './quota.ts';
import {
  type Content,
  type Entry,
  type FileStore,
  type NameFilter,
  notEmpty,
  notRegular,
  type OpenFile,
  pathTaken,
} from './store.ts';

export interface Owner {
  uid: number;
  gid: number;
}

const { O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;

export function explain(error: unknown, path: string): unknown {
  switch (errorCode(error)) {
    case 'ENOENT':
      return noSuchFile(path);
    case 'ELOOP':
    case 'ENOTDIR':
    case 'EISDIR':
    case 'ENXIO':
      return notRegular(path);
    case 'ENOTEMPTY':
      return notEmpty(path);
    case 'ENAMETOOLONG':
      return new ToolError('INVALID_PATH', `A name in ${quote(path)} is too long.`);
    case 'EACCES':
    case 'EPERM':
    case 'EROFS':
      return new ToolError('INVALID_PATH', `The permissions of ${quote(path)} do not allow this.`);
    default:
      return explainFullDisk(error);
  }
}

function entryOf(name: string, stats: Stats): Entry {
  const type = stats.isFile() ? 'file' : stats.isDirectory() ? 'directory' : 'other';
  const modified = new Date(modifiedTime(stats)).toISOString();
  return { name, type, size: type === 'file' ? stats.size : 0, modified };
}

export function checkName(path: string): void {
  if (!segmentsOf(path).some(isTemporaryName)) return;
  throw new ToolError(
    'INVALID_PATH',
    `${quote(path)} is named as unfinished writes are, which get removed.`,
    {
      hint: 'Choose another name.',
    },
  );
}

/** Without `O_NONBLOCK`, a pipe put in the file's place would hang the open. */
async function openRegular(
  location: Buffer,
  flags: number,
  path: string,
): Promise<{ handle: FileHandle; stats: Stats }> {
  const handle = await open(location, flags | O_NOFOLLOW | O_NONBLOCK, 0o644);
  const stats = await handle.stat();
  if (stats.isFile()) return { handle, stats };
  await handle.close();
  throw notRegular(path);
}

async function undoAppend(handle: FileHandle, { size, atime, mtime }: Stats): Promise<void> {
  await handle.truncate(size);
  // Only the file's owner may set its times.
  await handle.utimes(atime, mtime).catch(() => {});
}

/**
 * Renames a plain file, and resolves to false if the name is taken. It uses a hard link, which unlike a rename fails if
 * a kernel has just taken the name.
 */
export async function renameWithoutReplacing(from: Buffer, to: Buffer): Promise<boolean> {
  try {
    await link(from, to);
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    // Some file systems have no hard links.
    await rename(from, to);
    return true;
  }
  await unlink(from);
  return true;
}

/** A space's folder on this machine. Every path is opened one name at a time, and no link is followed. */
export class LocalFiles implements FileStore {
  readonly #root: string;
  readonly #quota: DiskQuota | undefined;
  readonly #owner: Owner | undefined;

  /** `owner` is given new files, where kernels run as another user than this process. */
  constructor(root: string, quota: DiskQuota | undefined, owner: Owner | undefined) {
    this.#root = root;
    this.#quota = quota;
    this.#owner = owner;
  }

  async stat(path: string): Promise<Entry | undefined> {
    try {
      const stats = await this.beside(path, false, (parent, name) => parent.stat(name));
      return stats && entryOf(posix.basename(path), stats);
    } catch (error) {
      if (errorCode(error) === 'NOT_FOUND') return undefined;
      throw error;
    }
  }

  list(path: string, isWanted: NameFilter = () => true): Promise<Entry[]> {
    return this.beside(path, false, async (parent, name) => {
      await using folder = await parent.enter(name);
      const entries = await folder.entries(
        (entry) => !isTemporaryName(entry.name) && isWanted(entry.name.toString(), entry.isDirectory()),
      );
      return entries.map((entry) => entryOf(entry.name.toString(), entry.stats));
    });
  }

  open(path: string): Promise<OpenFile> {
    return this.beside(path, false, async (parent, name) => {
      const { handle, stats } = await openRegular(parent.at(name), O_RDONLY, path);
      const { size, modified } = entryOf(name, stats);
      const read = async (offset: number, length: number): Promise<Buffer> => {
        const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - offset)));
        return buffer.subarray(0, (await handle.read(buffer, 0, buffer.length, offset)).bytesRead);
      };
      const stream: OpenFile['stream'] = () => handle.createReadStream({ end: Math.max(0, size - 1) });
      return { size, modified, read, stream, [Symbol.asyncDispose]: () => handle.close() };
    });
  }

  async write(path: string, content: Content, announcedSize = 0): Promise<number> {
    checkName(path);
    const existing = await this.stat(path);
    if (existing && existing.type !== 'file') throw notRegular(path);
    const oldSize = existing?.size ?? 0;
    if (announcedSize > oldSize) await this.#quota?.check(announcedSize - oldSize);
    if (!existing) await this.#quota?.claimName();
    return this.#admit(oldSize, (claim) =>
      this.beside(path, true, async (parent, name) => {
        const temporary = parent.at(temporaryName());
        let size = 0;
        try {
          await using handle = await open(temporary, 'wx', 0o644);
          for await (const chunk of Buffer.isBuffer(content) ? [content] : content) {
            await claim(chunk.length);
            await handle.writeFile(chunk);
            size += chunk.length;
          }
          const previous = await parent.stat(name);
          if (previous?.isFile()) await handle.chmod(previous.mode & 0o777);
          await this.#finish(handle);
          await rename(temporary, parent.at(name));
        } catch (error) {
          await rm(temporary, { force: true });
          throw error;
        }
        await syncPath(parent.path);
        return size;
      }),
    );
  }

  append(path: string, content: Buffer): Promise<number> {
    checkName(path);
    return this.#admit(0, async (claim) => {
      const isNew = !(await this.stat(path));
      if (isNew) await this.#quota?.claimName();
      await claim(content.length);
      return this.beside(path, true, async (parent, name) => {
        const opened = await openRegular(parent.at(name), O_WRONLY | O_APPEND | O_CREAT, path);
        await using handle = opened.handle;
        const { size } = opened.stats;
        const mark = parent.at(appendMarkName(opened.stats, content.length));
        try {
          // The append goes ahead even if the marker cannot be made. Only a kill could then leave it partial.
          await writeFile(mark, '', { flag: 'wx' }).catch(() => {});
          await handle.writeFile(content);
          await this.#finish(handle);
        } catch (error) {
          // Undo the append, since a full disk takes as many bytes as fit before it fails.
          await (isNew && size === 0 ? unlink(parent.at(name)) : undoAppend(handle, opened.stats));
          throw error;
        } finally {
          await unlink(mark).catch(() => {});
        }
        return size + content.length;
      });
    });
  }

  remove(path: string, recursive: boolean): Promise<void> {
    return this.beside(path, false, async (parent, name) => {
      if (!(await parent.stat(name))?.isDirectory()) await unlink(parent.at(name));
      else await (recursive ? parent.removeTree(name) : rmdir(parent.at(name)));
    });
  }

  move(path: string, to: string): Promise<void> {
    checkName(to);
    return this.beside(path, false, async (source, name) => {
      const stats = await source.stat(name);
      if (!stats) throw noSuchFile(path);
      await this.beside(to, true, async (target, newName) => {
        const there = await target.stat(newName);
        // Where names ignore case, a change of case finds the file itself.
        const isItself = there?.ino === stats.ino && path !== to && path.toLowerCase() === to.toLowerCase();
        if (there && !isItself) throw pathTaken(to);
        const [from, into] = [source.at(name), target.at(newName)];
        if (isItself || !stats.isFile()) await rename(from, into);
        else if (!(await renameWithoutReplacing(from, into))) throw pathTaken(to);
        await syncPath(target.path);
      });
      await syncPath(source.path);
    });
  }

  async makeFolder(path: string): Promise<void> {
    checkName(path);
    await this.#quota?.claimName();
    await this.beside(path, true, async (parent, name) => {
      await this.#makeFolder(parent, name);
      if (!(await parent.stat(name))?.isDirectory()) throw pathTaken(path);
      await syncPath(parent.path);
    });
  }

  async removeLeftovers(): Promise<void> {
    await using root = await Directory.open(this.#root);
    await removeLeftovers(root);
  }

  #admit(
    oldSize: number,
    write: (claim: (bytes: number) => Promise<void>) => Promise<number>,
  ): Promise<number> {
    return this.#quota ? this.#quota.admit(oldSize, write) : write(async () => {});
  }

  async #finish(handle: FileHandle): Promise<void> {
    if (this.#owner) await handle.chown(this.#owner.uid, this.#owner.gid);
    await handle.sync();
  }

  /** Tells whether the folder is new. */
  async #makeFolder(parent: Directory, name: string): Promise<boolean> {
    try {
      await mkdir(parent.at(name), 0o755);
      if (this.#owner) await lchown(parent.at(name), this.#owner.uid, this.#owner.gid);
      return true;
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error;
      return false;
    }
  }

  /** Runs a task with the path's folder pinned. If it fails, the folders that were made for it go again. */
  async beside<Result>(
    path: string,
    create: boolean,
    task: (parent: Directory, name: string) => Promise<Result>,
  ): Promise<Result> {
    await using pinned = new AsyncDisposableStack();
    const made: Buffer[] = [];
    try {
      let parent = pinned.use(await Directory.open(this.#root));
      for (const name of segmentsOf(posix.dirname(path))) {
        if (create && (await this.#makeFolder(parent, name))) made.unshift(parent.at(name));
        parent = pinned.use(await parent.enter(name));
      }
      return await task(parent, posix.basename(path));
    } catch (error) {
      // `rmdir` leaves a folder that another write has begun to use, since that is not empty.
      for (const folder of made) await rmdir(folder).catch(() => {});
      throw explain(error, path);
    }
  }
}

/**
 * Changes the owner of a whole folder to the user that its kernels run as. This is needed after a restore or a copy.
 */
export async function chownTree(directory: Directory, owner: Owner): Promise<void> {
  await lchown(directory.at('.'), owner.uid, owner.gid);
  for (const { name, stats } of await directory.entries()) {
    if (stats.isDirectory()) {
      await using child = await directory.enter(name);
      await chownTree(child, owner);
    } else if (stats.uid !== owner.uid) {
      await lchown(directory.at(name), owner.uid, owner.gid);
    }
  }
}
