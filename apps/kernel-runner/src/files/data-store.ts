import { type Author, quote, ToolError } from '@scratchwork/contracts';
import type { Authorship, Writer } from '../authorship/authorship.ts';
import { pairParts } from '../authorship/parts.ts';
import { type ChangedBytes, changedBytes } from '../authorship/record.ts';
import type { PathLocks } from './path-locks.ts';
import type { FileStore } from './store.ts';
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

  constructor(files: FileStore, locks: PathLocks, authorship: Authorship) {
    this.#files = files;
    this.#locks = locks;
    this.#authorship = authorship;
  }

  write(path: string, bytes: Buffer, writer: Writer): Promise<Written> {
    return this.#locks.run(path, async () => {
      const before = await this.#expectedVersion(path, writer);
      if (before && !before.bytes?.equals(bytes))
        await this.#authorship.checkOverwrite(path, before, writer.author);
      const size = await this.#files.write(path, bytes, bytes.length);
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

  /** It takes the path's lock only once all is in, so a slow sender holds up no edit. */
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
    const check = async (): Promise<void> => {
      if (!overwrite && (await this.#files.stat(path)))
        throw new ToolError('ALREADY_EXISTS', `${quote(path)} exists.`, {
          hint: 'Choose another path, or set overwrite.',
        });
      before = await this.#expectedVersion(path, writer);
      if (before) await this.#authorship.checkOverwrite(path, before, writer.author);
    };
    async function* thenCheck(): AsyncGenerator<Buffer> {
      yield* whileFlowing(body);
      await lock();
      await check();
    }
    // Uploads to one path still take turns, since the quota lets each count on the old file's room.
    return this.#locks.run(`${path}\0upload`, async () => {
      try {
        const written = await this.#files.write(path, thenCheck(), size);
        return await this.#record(path, before, written, writer.author);
      } finally {
        finished.resolve();
      }
    });
  }

  /** `checkUnused` may throw, under the path's lock, to keep the file. */
  remove(path: string, recursive: boolean, writer: Writer, checkUnused: () => void): Promise<void> {
    return this.#locks.run(path, async () => {
      checkUnused();
      const before = await this.#expectedVersion(path, writer);
      if (before) await this.#authorship.checkOverwrite(path, before, writer.author);
      else if (recursive) await this.#authorship.checkFolder(path, writer.author);
      await this.#files.remove(path, recursive);
      await this.#authorship.recordDeletion(path);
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
