import { isUtf8 } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import {
  type BigIntStats,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
} from 'node:fs';
import { chmod, mkdir, rename, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join, posix, resolve } from 'node:path';
import { isImagePath, MAX_SYNCED_BYTES, ToolError } from '@scratchwork/contracts';
import { gitIgnore } from './git-ignore.ts';
import { isNotePath } from './places.ts';

/** Holds the sync's state and its trash. */
export const OWN_FOLDER = '.scratchwork';

export interface FileEntry {
  /** From the top of the folder, with forward slashes. */
  path: string;
  size: number;
  /** Changes whenever the file does. */
  stamp: string;
  /** Stays through a rename. Inodes are used again, so it is absent where files have no time of birth. */
  identity?: string;
  modifiedAt: number;
  seenAt: number;
}

export interface Scan {
  notes: Map<string, FileEntry>;
  images: Map<string, FileEntry>;
  unreadable: Map<string, unknown>;
  /** Whether a path is ignored, linked or unreadable, or lies in such a folder. Its absence then means nothing. */
  isLeftOut(path: string): boolean;
}

function entryOf(
  path: string,
  { size, mtimeNs, ctimeNs, mtimeMs, ino, birthtimeNs }: BigIntStats,
): FileEntry {
  return {
    path,
    size: Number(size),
    stamp: `${size} ${mtimeNs} ${ctimeNs}`,
    identity: birthtimeNs > 0n ? `${ino} ${birthtimeNs}` : undefined,
    modifiedAt: Number(mtimeMs),
    seenAt: Date.now(),
  };
}

/** The synced folder. Links are never followed, so nothing outside it is read or written. */
export class Folder {
  readonly root: string;
  #leftOut: string | undefined;

  constructor(path: string) {
    this.root = existsSync(path) ? realpathSync.native(path) : resolve(path);
    this.assertExists();
  }

  assertExists(): void {
    if (!statSync(this.root, { throwIfNoEntry: false })?.isDirectory())
      throw new ToolError('NOT_FOUND', `There is no folder ${this.root}, so nothing was synced or deleted.`, {
        hint: 'Check the path, and that its drive is mounted. For a new folder, create it first.',
      });
  }

  /** A drive that is unmounted leaves an empty folder, which looks like a new one that wants every note. */
  assertNotReplaced(): void {
    if (!existsSync(join(this.root, OWN_FOLDER)) && this.scan().notes.size === 0)
      throw new ToolError('NOT_FOUND', 'The folder is suddenly empty, so nothing was synced or deleted.', {
        hint: 'Check that its drive is mounted. To fetch the notes again, start the sync anew.',
      });
  }

  /** The storage directory may lie inside the folder, and holds the spaces' own files. */
  leaveOut(storageDir: string | undefined): void {
    this.#leftOut = storageDir && realpathSync.native(storageDir);
  }

  scan(): Scan {
    const isIgnored = gitIgnore(this.root);
    const scan = { notes: new Map(), images: new Map(), unreadable: new Map() } satisfies Omit<
      Scan,
      'isLeftOut'
    >;
    const passedOver = new Set<string>();
    const walk = (folder: string): void => {
      for (const found of readdirSync(join(this.root, folder), { withFileTypes: true })) {
        const path = posix.join(folder, found.name);
        const files = isNotePath(path) ? scan.notes : isImagePath(path) ? scan.images : undefined;
        if (found.name.startsWith('.') || (found.isFile() && !files)) continue;
        try {
          const full = join(this.root, path);
          if (full === this.#leftOut || isIgnored(path, found.isDirectory())) passedOver.add(path);
          else if (found.isDirectory()) walk(path);
          else if (found.isFile()) files?.set(path, entryOf(path, lstatSync(full, { bigint: true })));
          else passedOver.add(path);
        } catch (error) {
          passedOver.add(path);
          scan.unreadable.set(path, error);
        }
      }
    };
    walk('');
    const isLeftOut = (path: string, isFolder = false): boolean =>
      path !== '.' &&
      (passedOver.has(path) || isLeftOut(posix.dirname(path), true) || isIgnored(path, isFolder));
    return { ...scan, isLeftOut };
  }

  entry(path: string): FileEntry | undefined {
    const stats = lstatSync(join(this.root, path), { bigint: true, throwIfNoEntry: false });
    return stats && entryOf(path, stats);
  }

  readBytes({ path, size }: FileEntry): Buffer {
    if (size > MAX_SYNCED_BYTES)
      throw new ToolError(
        'CAPACITY_LIMIT_REACHED',
        `It is larger than the ${MAX_SYNCED_BYTES} bytes that a sync carries.`,
      );
    return readFileSync(join(this.root, path));
  }

  readText(file: FileEntry): string {
    const bytes = this.readBytes(file);
    if (isUtf8(bytes) && !bytes.includes(0)) return bytes.toString();
    throw new ToolError('VALIDATION_ERROR', 'It is not UTF-8 text. Save it as UTF-8.');
  }

  /** Replaces `seen`, or with none makes a new file. A kill leaves the old content or the new. */
  async write(path: string, content: string | Buffer, seen: FileEntry | undefined): Promise<FileEntry> {
    const temporary = join(this.root, OWN_FOLDER, 'tmp', randomUUID());
    await writeFile(temporary, content, { flush: true });
    if (seen) await chmod(temporary, statSync(join(this.root, path)).mode);
    await this.#makeFolderFor(path);
    const written = entryOf(path, statSync(temporary, { bigint: true }));
    this.#assertAsSeen(path, seen);
    renameSync(temporary, join(this.root, path));
    return written;
  }

  async move(file: FileEntry, to: string): Promise<FileEntry> {
    await this.#makeFolderFor(to);
    this.#assertAsSeen(file.path, file);
    // Where case does not count, a file whose name only changes case is found at both paths.
    if (this.entry(to)?.stamp !== file.stamp || to.toLowerCase() !== file.path.toLowerCase())
      this.#assertAsSeen(to, undefined);
    await rename(join(this.root, file.path), join(this.root, to));
    await this.#removeEmptyFolders(file.path);
    return this.entry(to) ?? file;
  }

  async trash(file: FileEntry): Promise<void> {
    const time = new Date().toISOString().replace(/[:.]/g, '-');
    await this.move(file, posix.join(OWN_FOLDER, 'trash', time, file.path));
  }

  #assertAsSeen(path: string, seen: FileEntry | undefined): void {
    if (this.entry(path)?.stamp !== seen?.stamp)
      throw new ToolError('CONFLICT', 'It changed during the sync.');
  }

  async #makeFolderFor(path: string): Promise<void> {
    let folder = this.root;
    for (const name of path.split('/').slice(0, -1)) {
      folder = join(folder, name);
      const found = lstatSync(folder, { throwIfNoEntry: false });
      if (!found) await mkdir(folder, { recursive: true });
      else if (!found.isDirectory())
        throw new ToolError('INVALID_PATH', `${folder} is a file or a link, not a folder.`);
    }
  }

  async #removeEmptyFolders(path: string): Promise<void> {
    for (
      let folder = dirname(path);
      folder !== '.' && readdirSync(join(this.root, folder)).length === 0;
      folder = dirname(folder)
    )
      await rmdir(join(this.root, folder));
  }
}
