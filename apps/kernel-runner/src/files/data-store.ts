import { type Author, quote, ToolError } from '@scratchwork/contracts';
import type { Authorship, Writer } from '../authorship/authorship.ts';
import { pairParts } from '../authorship/parts.ts';
import { type ChangedBytes, changedBytes } from '../authorship/record.ts';
import type { EarlierVersions } from '../trash/earlier-versions.ts';
import type { PathLocks } from './path-locks.ts';
import { type Content, type FileStore, followedBy } from './store.ts';
import { whileFlowing } from './upload.ts';
import { currentVersion, type Version, versionOf } from './version.ts';

interface Written {
  size: number;
  /** Absent if a kernel has removed the file already. */
  revision?: string;
}

interface Upload {
  body: AsyncIterable<Buffer>;
  size?: number;
  overwrite: boolean;
}

/** Writes to files of any kind, as bytes, on behalf of an author. */
export class DataStore {
  readonly #files: FileStore;
  readonly #locks: PathLocks;
  readonly #authorship: Authorship;
  readonly #versions: EarlierVersions;

  constructor(files: FileStore, locks: PathLocks, authorship: Authorship, versions: EarlierVersions) {
    this.#files = files;
    this.#locks = locks;
    this.#authorship = authorship;
    this.#versions = versions;
  }

  write(path: string, bytes: Buffer, writer: Writer): Promise<Written> {
    return this.#locks.run(path, async () => {
      const before = await this.#expectedVersion(path, writer);
      const isOverwrite = before && !before.bytes?.equals(bytes);
      if (isOverwrite) await this.#authorship.checkOverwrite(path, before, writer.author);
      const content = isOverwrite ? followedBy(bytes, () => this.#versions.keepIfPossible(path)) : bytes;
      const size = await this.#files.write(path, content, bytes.length);
      return this.#record(path, before, size, writer.author);
    });
  }

  append(path: string, bytes: Buffer, writer: Writer): Promise<Written> {
    return this.#locks.run(path, async () => {
      const before = await this.#expectedVersion(path, writer);
      const size = await this.#files.append(path, bytes);
      return this.#record(path, before, size, writer.author, { head: size - bytes.length, tail: 0 });
    });
  }

  /** Takes the path's lock only once the whole body has arrived, so that a slow sender holds up no edit. */
  upload(path: string, { body, size, overwrite }: Upload, writer: Writer): Promise<Written> {
    const finished = Promise.withResolvers<void>();
    const lock = (): Promise<void> =>
      new Promise((hasLock) => {
        void this.#locks.run(path, () => {
          hasLock();
          return finished.promise;
        });
      });
    let before: Version | undefined;
    const beforeReplacing = async (): Promise<void> => {
      await lock();
      if (!overwrite && (await this.#files.stat(path)))
        throw new ToolError('ALREADY_EXISTS', `${quote(path)} exists.`, {
          hint: 'Choose another path, or set overwrite.',
        });
      before = await this.#expectedVersion(path, writer);
      if (!before) return;
      await this.#authorship.checkOverwrite(path, before, writer.author);
      await this.#versions.keepIfPossible(path);
    };
    // Uploads to one path still take turns, since the quota lets each count on the old file's room.
    return this.#locks.run(`upload\0${path}`, async () => {
      try {
        const written = await this.#files.write(path, followedBy(whileFlowing(body), beforeReplacing), size);
        return await this.#record(path, before, written, writer.author);
      } finally {
        finished.resolve();
      }
    });
  }

  /** Writes what the file once held. Nothing is lost by that, so the author need not have seen what it holds now. */
  revert(path: string, content: Content, author: Author): Promise<Written> {
    return this.#locks.run(path, async () => {
      const before = await currentVersion(this.#files, path);
      const size = await this.#files.write(
        path,
        followedBy(content, () => this.#versions.keep(path)),
      );
      return this.#record(path, before, size, author);
    });
  }

  async #expectedVersion(path: string, { expectedRevision }: Writer): Promise<Version | undefined> {
    const version = await currentVersion(this.#files, path);
    await this.#authorship.checkRevision(path, version, expectedRevision);
    return version;
  }

  async #record(
    path: string,
    before: Version | undefined,
    size: number,
    author: Author,
    changed?: ChangedBytes,
  ): Promise<Written> {
    const written = await currentVersion(this.#files, path).catch(() => undefined);
    const after = written ?? versionOf(Buffer.alloc(0));
    await this.#authorship.recordWrite(
      path,
      author,
      pairParts(path, before, after),
      changed ?? changedBytes(before, after),
    );
    return { size, revision: written?.revision };
  }
}
