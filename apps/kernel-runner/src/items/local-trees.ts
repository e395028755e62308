import { createHash } from 'node:crypto';
import type { Stats } from 'node:fs';
import { chmod, mkdir, rename } from 'node:fs/promises';
import { type Author, quote, ToolError } from '@scratchwork/contracts';
import { type Emit, syncPath } from '@scratchwork/service-kit';
import type { Authorship } from '../authorship/authorship.ts';
import { exportEntry, MAX_DEPTH } from '../backup/export.ts';
import { importFiles } from '../backup/import.ts';
import { Directory } from '../files/directory.ts';
import { storedPath } from '../files/either-form.ts';
import { isTemporaryName, temporaryName } from '../files/leftovers.ts';
import { checkName, explain, type LocalFiles, renameWithoutReplacing } from '../files/local.ts';
import { movedPath, noSuchFile, segmentsOf } from '../files/paths.ts';
import type { LocalFolder } from '../local-folder.ts';
import type { FileRecord } from '../trash/entry-file.ts';
import { ITEM, nothingArrived, recordPath, type StagedTree, type Trees, toolPath } from './trees.ts';

interface Named {
  name: Buffer;
  stats: Stats;
}

async function* walk(folder: Directory, entry: Named, depth = 0): AsyncGenerator<Named & { depth: number }> {
  yield { ...entry, depth };
  if (!entry.stats.isDirectory() || depth > MAX_DEPTH) return;
  await using child = await folder.enter(entry.name);
  for (const inner of (await child.forceEntries()).sort((a, b) => a.name.compare(b.name)))
    if (!isTemporaryName(inner.name)) yield* walk(child, inner, depth + 1);
}

/** Resolves to false if the name is taken. */
async function moveWithoutReplacing(
  staging: Directory,
  stats: Stats,
  parent: Directory,
  name: string,
): Promise<boolean> {
  if (await parent.stat(name)) return false;
  const [from, to] = [staging.at(ITEM), parent.at(name)];
  if (stats.isDirectory()) {
    // A read-only folder cannot be moved to another parent, so make it writable for the rename. A rename can replace
    // only an empty folder.
    await using folder = await staging.enter(ITEM);
    await chmod(folder.path, 0o700);
    await rename(from, to);
    await chmod(folder.path, stats.mode & 0o777);
    return true;
  }
  if (stats.isFile()) return renameWithoutReplacing(from, to);
  await rename(from, to);
  return true;
}

/** Whole files and folders in a folder on this machine. No link is followed. */
export class LocalTrees implements Trees {
  readonly #files: LocalFiles;
  readonly #folder: LocalFolder;
  readonly #authorship: Authorship;

  constructor(files: LocalFiles, folder: LocalFolder, authorship: Authorship) {
    this.#files = files;
    this.#folder = folder;
    this.#authorship = authorship;
  }

  measure(path: string): ReturnType<Trees['measure']> {
    return this.#at(path, async (parent, entry) => {
      const digest = createHash('sha256');
      let bytes = 0;
      for await (const { name, stats, depth } of walk(parent, entry)) {
        // Leave out a folder's own times, which also change when a failed write makes and removes a temporary file.
        const state = stats.isDirectory() ? [] : [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs];
        digest.update(JSON.stringify([depth, name.toString('latin1'), state]));
        if (stats.isFile()) bytes += stats.size;
      }
      return { revision: digest.digest('hex'), bytes };
    });
  }

  export(path: string, emit: Emit<'notebooks'>): Promise<void> {
    const emitAsItem = async (record: FileRecord): Promise<void> => {
      if (record.type === 'skipped')
        throw new ToolError(
          'INVALID_PATH',
          `${quote(toolPath(record.path))} cannot be copied, since ${record.reason}.`,
        );
      await emit('path' in record ? { ...record, path: movedPath(record.path, path, ITEM) } : record);
    };
    const parents = segmentsOf(recordPath(path)).slice(0, -1);
    return this.#at(path, (parent, entry) =>
      exportEntry(parent, entry, parents, { emit: emitAsItem, authorship: this.#authorship }),
    );
  }

  /**
   * Stages the tree inside the space's folder, which may be on a file system of its own. What a kill leaves behind is
   * removed with the other temporary files.
   */
  async stage(records: AsyncIterable<FileRecord>): Promise<StagedTree> {
    await using held = new AsyncDisposableStack();
    const authors = new Map<string, Author>();
    try {
      const root = held.use(await Directory.open(this.#folder.path));
      const temporary = temporaryName();
      await mkdir(root.at(temporary), 0o700);
      // A kernel may have removed it.
      held.defer(() => root.removeTree(temporary).catch(() => {}));
      const staging = held.use(await root.enter(temporary));
      await importFiles(staging, this.#folder.owner, this.#admitted(records), (path, author) =>
        authors.set(path, author),
      );
      const stats = await staging.stat(ITEM);
      if (!stats) throw nothingArrived();
      const cleanUp = held.move();
      return {
        authors,
        place: (path) => this.#place(staging, stats, path),
        [Symbol.asyncDispose]: () => cleanUp.disposeAsync(),
      };
    } catch (error) {
      throw explain(error, '.');
    }
  }

  async *#admitted(records: AsyncIterable<FileRecord>): AsyncGenerator<FileRecord, undefined> {
    const { quota } = this.#folder;
    for await (const record of records) {
      if (record.type === 'data')
        await quota?.admit(0, (claim) => claim(Buffer.byteLength(record.base64, 'base64')));
      else if ('path' in record) await quota?.claimName();
      yield record.type === 'file' ? { ...record, modifiedAt: Date.now() } : record;
    }
  }

  async #place(staging: Directory, stats: Stats, path: string): Promise<boolean> {
    checkName(path);
    return this.#files.beside(await storedPath(this.#files, path), true, async (parent, name) => {
      const isPlaced = await moveWithoutReplacing(staging, stats, parent, name);
      await syncPath(parent.path);
      return isPlaced;
    });
  }

  async #at<Result>(
    path: string,
    task: (parent: Directory, entry: Named) => Promise<Result>,
  ): Promise<Result> {
    return this.#files.beside(await storedPath(this.#files, path), false, async (parent, name) => {
      const stats = await parent.stat(name);
      if (!stats) throw noSuchFile(path);
      return task(parent, { name: Buffer.from(name), stats });
    });
  }
}
