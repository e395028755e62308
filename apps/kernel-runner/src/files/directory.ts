import { constants, type Dirent, type Stats } from 'node:fs';
import { chmod, type FileHandle, lstat, open, readdir, rmdir, stat, unlink } from 'node:fs/promises';

/** Linux's flag for a descriptor that only pins a file. Node has no name for it. */
export const O_PATH = 0o10000000;

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Epoch milliseconds. A kernel can set a time that is beyond the range of a date, which counts as 0. */
export function modifiedTime({ mtime }: Stats): number {
  return mtime.getTime() || 0;
}

/** A name that is not UTF-8 survives only as bytes. */
type Name = string | Buffer;

/**
 * A folder in which a kernel may swap anything for a link at any moment. On Linux it is pinned by a
 * descriptor, so a name is looked up in this very folder. Elsewhere there is no sandbox to break out of.
 */
export class Directory implements AsyncDisposable {
  readonly path: string;
  readonly #handle: FileHandle | undefined;

  private constructor(path: string, handle?: FileHandle) {
    this.path = path;
    this.#handle = handle;
  }

  /** Fails with `ENOTDIR` if the last part of the path is a link. */
  static async open(path: Name): Promise<Directory> {
    if (process.platform === 'linux') {
      const handle = await open(path, O_PATH | constants.O_DIRECTORY | constants.O_NOFOLLOW);
      return new Directory(`/proc/self/fd/${handle.fd}`, handle);
    }
    if ((await lstat(path)).isDirectory()) return new Directory(path.toString());
    throw Object.assign(new Error('Not a folder.'), { code: 'ENOTDIR' });
  }

  at(name: Name): Buffer {
    return Buffer.concat([Buffer.from(`${this.path}/`), Buffer.from(name)]);
  }

  enter(name: Name): Promise<Directory> {
    return Directory.open(this.at(name));
  }

  async stat(name: Name): Promise<Stats | undefined> {
    try {
      return await lstat(this.at(name));
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return undefined;
      throw error;
    }
  }

  /** Much quicker than `entries`, since it asks for no sizes or times. */
  names(): Promise<Dirent<Buffer>[]> {
    return readdir(this.path, { encoding: 'buffer', withFileTypes: true });
  }

  async entries(isWanted = (_entry: Dirent<Buffer>) => true): Promise<{ name: Buffer; stats: Stats }[]> {
    const names = (await this.names()).filter(isWanted).map(({ name }) => name);
    const entries: { name: Buffer; stats: Stats }[] = [];
    for (let start = 0; start < names.length; start += 64) {
      const batch = names
        .slice(start, start + 64)
        .map(async (name) => ({ name, stats: await this.stat(name) }));
      for (const { name, stats } of await Promise.all(batch)) if (stats) entries.push({ name, stats });
    }
    return entries;
  }

  /** As `entries`, but takes back the permissions with which a kernel could hide a folder's content. */
  async forceEntries(): ReturnType<Directory['entries']> {
    try {
      return await this.entries();
    } catch (error) {
      if (errorCode(error) !== 'EACCES') throw error;
      await chmod(this.path, (await stat(this.path)).mode | 0o700);
      return this.entries();
    }
  }

  async removeTree(name: Name): Promise<void> {
    {
      await using child = await this.enter(name);
      await chmod(child.path, 0o755);
      for (const entry of await child.entries()) {
        await (entry.stats.isDirectory() ? child.removeTree(entry.name) : unlink(child.at(entry.name)));
      }
    }
    await rmdir(this.at(name));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#handle?.close();
  }
}
