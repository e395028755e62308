import { type Author, quote, ToolError } from '@scratchwork/contracts';
import { isDiskFull } from '@scratchwork/service-kit';
import type { Authorship, Writer } from '../authorship/authorship.ts';
import { errorCode } from '../files/directory.ts';
import type { PathLocks } from '../files/path-locks.ts';
import { isSameOrWithin, movedPath, noSuchFile } from '../files/paths.ts';
import { type FileStore, notEmpty } from '../files/store.ts';
import { currentVersion } from '../files/version.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { FileRecord, Kept } from '../trash/entry-file.ts';
import { emitKept, withoutKept } from '../trash/records.ts';
import { keptSince, type Send, type StagedEntry, sendAll, type Trash } from '../trash/trash.ts';
import { ITEM, type StagedTree, type Trees } from './trees.ts';

interface Parts {
  files: FileStore;
  trees: Trees;
  trash: Trash;
  locks: PathLocks;
  authorship: Authorship;
  jobs: Jobs;
}

interface Deletion {
  recursive?: boolean;
  permanent?: boolean;
}

function changed(path: string, when: string): ToolError {
  return new ToolError('CONFLICT', `${quote(path)} changed ${when}.`, {
    hint: 'Try again once nothing is writing to it.',
  });
}

function taken(path: string): ToolError {
  return new ToolError('ALREADY_EXISTS', `${quote(path)} exists in that space.`, {
    hint: 'Delete or move the one that is there first.',
  });
}

function notTrashed(error: unknown): unknown {
  const advice = 'Set permanent to erase it without the trash.';
  if (isDiskFull(error) || (error instanceof ToolError && isDiskFull(error.cause)))
    return new ToolError('CAPACITY_LIMIT_REACHED', "The server's disk is full. Nothing was deleted.", {
      hint: advice,
    });
  if (!(error instanceof ToolError) || ['NOT_FOUND', 'UNAVAILABLE'].includes(error.code)) return error;
  return new ToolError(error.code, `${error.message} Nothing was deleted.`, {
    hint: error.hint ? `${error.hint} ${advice}` : advice,
    details: error.details,
  });
}

/** Takes whole files and folders out of a space and puts them in, with their earlier versions and authors. */
export class Items {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  delete(path: string, { recursive = false, permanent = false }: Deletion, writer: Writer): Promise<void> {
    const { files, locks, authorship } = this.#parts;
    return locks.run(path, async () => {
      this.checkUnused(path);
      const before = await currentVersion(files, path);
      await authorship.checkRevision(path, before, writer.expectedRevision);
      if (before) await authorship.checkOverwrite(path, before, writer.author);
      else if (recursive) await authorship.checkFolder(path, writer.author);
      await this.#remove(path, { recursive, permanent }, writer.author);
    });
  }

  /** The last step of a move: removes the original once the target space has its copy. */
  removeExported(path: string, revision: string, author: Author): Promise<void> {
    const { trees, locks } = this.#parts;
    return locks.run(path, async () => {
      this.checkUnused(path);
      if ((await trees.measure(path)).revision !== revision) throw changed(path, 'after it was copied');
      await this.#remove(path, { recursive: true, permanent: false }, author);
    });
  }

  async export(path: string): Promise<{ revision: string; send: Send }> {
    const { trees, trash } = this.#parts;
    const { revision } = await trees.measure(path);
    const send: Send = async (emit) => {
      await trees.export(path, emit);
      for (const kept of trash.versionsWithin(path).reverse())
        await emitKept(trash, { ...kept, path: movedPath(kept.path, path, ITEM) }, emit);
    };
    return { revision, send };
  }

  /** Resolves to the warnings. */
  async import(path: string, records: AsyncIterable<FileRecord, undefined>): Promise<string[]> {
    const { files, trees, trash, locks } = this.#parts;
    if (await files.stat(path)) throw taken(path);
    await using held = new AsyncDisposableStack();
    const versions: StagedEntry[] = [];
    const present = trash.versionsWithin(path);
    let dropped = 0;
    const dropIfNoRoom = (error: unknown): void => {
      if (errorCode(error) !== 'CAPACITY_LIMIT_REACHED') throw error;
      dropped++;
    };
    const stageVersion = async (kept: Kept, content: AsyncIterable<FileRecord>): Promise<void> => {
      const [since, target] = [keptSince(kept.version), movedPath(kept.path, ITEM, path)];
      // Skip a version that an earlier attempt had already imported before it was killed.
      if (present.some((other) => other.path === target && keptSince(other.version) === since)) return;
      const copy = { ...kept, path: target, version: trash.newVersion(since) };
      await trash
        .stage(copy, sendAll(content))
        .then((staged) => versions.push(held.use(staged)), dropIfNoRoom);
    };
    const tree = held.use(await trees.stage(withoutKept(records, stageVersion)));
    await locks.run(path, async () => {
      if (await files.stat(path)) throw taken(path);
      // The versions go first, so that the item is never there without them.
      const added: Kept[] = [];
      try {
        for (const staged of versions) await staged.commit().then((kept) => added.push(kept), dropIfNoRoom);
        if (!(await tree.place(path))) throw taken(path);
      } catch (error) {
        await trash.erase(added);
        throw error;
      }
      await this.recordAuthors(tree, path);
    });
    return dropped > 0 ? [`The trash there has no room for some of its earlier versions (${dropped}).`] : [];
  }

  async recordAuthors({ authors }: StagedTree, path: string): Promise<void> {
    for (const [within, author] of authors)
      await this.#parts.authorship.recordWhole(movedPath(within, ITEM, path), author);
  }

  checkUnused(path: string): void {
    const user = this.#parts.jobs.active.find((job) => job.paths.some((used) => isSameOrWithin(used, path)));
    if (!user) return;
    throw new ToolError('CONFLICT', `Job ${user.id} is using ${quote(path)}.`, {
      hint: 'Wait for it, or cancel it, with manage_async_job.',
    });
  }

  async #remove(path: string, { recursive, permanent }: Required<Deletion>, author: Author): Promise<void> {
    const { files, trash, authorship } = this.#parts;
    if (permanent) {
      await files.remove(path, recursive);
      await trash.forget(path);
    } else {
      await this.#moveToTrash(path, recursive, author);
    }
    await authorship.recordDeletion(path);
  }

  async #moveToTrash(path: string, recursive: boolean, author: Author): Promise<void> {
    const { files, trees, trash } = this.#parts;
    const entry = await files.stat(path);
    if (!entry) throw noSuchFile(path);
    const isFolder = entry.type === 'directory';
    if (isFolder && !recursive && (await files.list(path)).length > 0) throw notEmpty(path);
    const { kept, revision } = await this.#copyToTrash(path, isFolder, author).catch((error: unknown) => {
      throw notTrashed(error);
    });
    // A pipe or a socket has left nothing that could be restored.
    if (entry.type === 'other' && (await Array.fromAsync(trash.content(kept))).length === 0)
      await trash.erase([kept]);
    try {
      await files.remove(path, recursive);
    } catch (error) {
      // Drop the trash's copy only if nothing was removed. Otherwise it is all that is left of the removed part.
      const now = await trees.measure(path).catch(() => undefined);
      if (now?.revision === revision) await trash.erase([kept]);
      throw error;
    }
  }

  async #copyToTrash(
    path: string,
    isFolder: boolean,
    author: Author,
  ): Promise<{ kept: Kept; revision: string }> {
    const { trees, trash } = this.#parts;
    const { revision, bytes } = await trees.measure(path);
    trash.checkRoom(bytes);
    const versions = trash.versionsWithin(path).map(({ version }) => version);
    await using staged = await trash.stage(
      {
        type: 'kept',
        state: 'trash',
        version: trash.newVersion(),
        path,
        at: Date.now(),
        author,
        isFolder,
        versions,
      },
      (emit) => trees.export(path, emit),
    );
    // Check again, since kernels write without taking our locks.
    if ((await trees.measure(path)).revision !== revision)
      throw changed(path, 'while it was being copied to the trash');
    return { kept: await staged.commit(), revision };
  }
}
