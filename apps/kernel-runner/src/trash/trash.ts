import { randomBytes } from 'node:crypto';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type Settings, ToolError } from '@scratchwork/contracts';
import { type Emit, finishedFiles, type Logger, Mutex, syncPath } from '@scratchwork/service-kit';
import { errorCode } from '../files/directory.ts';
import { temporaryName } from '../files/leftovers.ts';
import { isSameOrWithin } from '../files/paths.ts';
import { decodeRecords, encodeRecord, type FileRecord, type Kept } from './entry-file.ts';
import { ErasedPaths } from './erased-paths.ts';

/** Every entry counts as at least one block, so that the limit also bounds their number. */
const BLOCK = 4096;

export type Send = (emit: Emit<'notebooks'>) => Promise<void>;

/** An entry that is on disk but not yet in the trash. Disposing of it before `commit` leaves nothing. */
export interface StagedEntry extends AsyncDisposable {
  commit(): Promise<Kept>;
}

/** When an entry came into the trash, in epoch milliseconds. */
export function keptSince(version: string): number {
  return Number.parseInt(version, 10);
}

export function sendAll(records: AsyncIterable<FileRecord>): Send {
  return async (emit) => {
    for await (const record of records) await emit(record);
  };
}

/**
 * What was deleted in one space, and its files' earlier versions. Entries are copies in a folder that kernels cannot
 * see, so neither a hard link nor an open handle to the original reaches them.
 */
export class Trash {
  readonly #folder: string;
  readonly #settings: Settings;
  readonly #entries = new Map<string, { kept: Kept; bytes: number }>();
  readonly #commits = new Mutex();
  readonly #erased: ErasedPaths;
  #latest = 0;

  private constructor(folder: string, settings: Settings) {
    this.#folder = folder;
    this.#erased = new ErasedPaths(join(dirname(folder), 'erased'));
    this.#settings = settings;
  }

  static async open(folder: string, settings: Settings, log: Logger): Promise<Trash> {
    const trash = new Trash(folder, settings);
    for (const name of await finishedFiles(folder)) {
      try {
        await using handle = await open(join(folder, name));
        const { value: kept } = await decodeRecords(handle, false).next();
        if (kept?.type !== 'kept') throw new Error('An entry of the trash does not say what it is.');
        trash.#entries.set(name, { kept, bytes: Math.max(BLOCK, (await handle.stat()).size) });
      } catch (error) {
        // Skip a damaged entry, so that it does not keep the space from opening.
        log.error({ err: error }, 'trash.entry_unreadable');
      }
    }
    return trash;
  }

  /** Newest first. */
  all(): Kept[] {
    return [...this.#entries.values()]
      .map(({ kept }) => kept)
      .filter((kept) => !this.#isExpired(kept))
      .sort((a, b) => keptSince(b.version) - keptSince(a.version));
  }

  deleted(): Kept[] {
    return this.all().filter(({ state }) => state === 'trash');
  }

  /** When this path, or a folder above it, was last deleted and not restored, or 0. */
  async lastDeletion(path: string): Promise<number> {
    const entries = [...this.#entries.values()].map(({ kept }) => kept);
    const deletions = entries.filter((kept) => kept.state === 'trash' && isSameOrWithin(path, kept.path));
    return deletions.reduce((latest, { at }) => Math.max(latest, at), await this.#erased.latest(path));
  }

  /**
   * The earlier versions of the file at this path, or of the files in the folder there. It leaves out those of a
   * deleted file of the same name.
   */
  versionsWithin(path: string): Kept[] {
    const all = this.all();
    const gone = new Set(all.flatMap(({ versions = [] }) => versions));
    return all.filter(
      (kept) => kept.state === 'earlier' && !gone.has(kept.version) && isSameOrWithin(kept.path, path),
    );
  }

  /** The earlier versions that went into the trash with this, as far as they are still kept. */
  versionsOf({ versions = [] }: Kept): Kept[] {
    return versions.flatMap((version) => this.#entries.get(version)?.kept ?? []);
  }

  newVersion(since = Math.max(Date.now(), this.#latest + 1)): string {
    this.#latest = Math.max(this.#latest, since);
    return `${since}-${randomBytes(4).toString('hex')}`;
  }

  /** The entry's records after its `kept` record. There are none if it has been erased. */
  async *content({ version }: Kept, withData = true): AsyncGenerator<FileRecord, undefined> {
    await using handle = await open(join(this.#folder, version)).catch((error: unknown) => {
      if (errorCode(error) !== 'ENOENT') throw error;
      return undefined;
    });
    if (!handle) return;
    for await (const record of decodeRecords(handle, withData)) if (record.type !== 'kept') yield record;
  }

  /** Throws unless this many bytes would fit in the trash after dropping every earlier version. */
  checkRoom(bytes: number): void {
    if (Math.max(BLOCK, bytes) > this.#room()) throw this.#full();
  }

  async stage(kept: Kept, send: Send, room = this.#room()): Promise<StagedEntry> {
    if (await mkdir(this.#folder, { recursive: true, mode: 0o700 })) await syncPath(dirname(this.#folder));
    const temporary = join(this.#folder, temporaryName());
    await using undo = new AsyncDisposableStack();
    undo.defer(() => rm(temporary, { force: true }));
    await using handle = await open(temporary, 'wx', 0o600);
    let bytes = 0;
    const emit = async (record: FileRecord): Promise<void> => {
      const encoded = encodeRecord(record);
      bytes += encoded.length;
      if (bytes > room) throw this.#full();
      await handle.writeFile(encoded);
    };
    await emit(kept);
    await send(emit);
    await handle.sync();
    const cleanUp = undo.move();
    const commit = async (): Promise<Kept> => {
      if (Number.isFinite(room)) await this.#makeRoom(Math.max(BLOCK, bytes));
      await rename(temporary, join(this.#folder, kept.version));
      this.#entries.set(kept.version, { kept, bytes: Math.max(BLOCK, bytes) });
      await syncPath(this.#folder);
      return kept;
    };
    return {
      commit: () => this.#commits.run(commit),
      [Symbol.asyncDispose]: () => cleanUp.disposeAsync(),
    };
  }

  /** Adds an entry from a backup, ignoring the size limit. It does nothing if the entry is there already. */
  async adopt(kept: Kept, content: AsyncIterable<FileRecord>): Promise<void> {
    if (this.#entries.has(kept.version)) return;
    await using staged = await this.stage(kept, sendAll(content), Number.POSITIVE_INFINITY);
    await staged.commit();
  }

  /** It writes nothing, and so works on a full disk. */
  async erase(entries: readonly Kept[]): Promise<void> {
    for (const { version } of entries) {
      await rm(join(this.#folder, version), { force: true });
      this.#entries.delete(version);
    }
    if (entries.length > 0) await syncPath(this.#folder);
  }

  /** As `erase`, but also records the deletions in `ErasedPaths`. Use it for entries that were not restored. */
  async purge(entries: readonly Kept[]): Promise<void> {
    for (const { state, path, at } of entries) if (state === 'trash') await this.#erased.note(path, at);
    await this.erase(entries);
  }

  /** Erases a path's earlier versions and records its deletion, for a file that leaves without going to the trash. */
  async forget(path: string): Promise<void> {
    await this.erase(this.versionsWithin(path));
    await this.#erased.note(path, Date.now());
  }

  eraseExpired(): Promise<void> {
    return this.purge([...this.#entries.values()].flatMap(({ kept }) => (this.#isExpired(kept) ? kept : [])));
  }

  #isExpired({ version }: Kept): boolean {
    return Date.now() - keptSince(version) > this.#settings.trash_age;
  }

  #room(): number {
    let room = this.#settings.max_trash_bytes;
    for (const { kept, bytes } of this.#entries.values())
      if (kept.state === 'trash' && !this.#isExpired(kept)) room -= bytes;
    return room;
  }

  async #makeRoom(needed: number): Promise<void> {
    this.checkRoom(needed);
    const entries = [...this.#entries.values()];
    let excess = entries.reduce((sum, { bytes }) => sum + bytes, needed) - this.#settings.max_trash_bytes;
    if (excess <= 0) return;
    const doomed: Kept[] = [];
    for (const { kept, bytes } of entries.sort(
      (a, b) => keptSince(a.kept.version) - keptSince(b.kept.version),
    )) {
      if (excess <= 0 || (kept.state === 'trash' && !this.#isExpired(kept))) continue;
      doomed.push(kept);
      excess -= bytes;
    }
    await this.purge(doomed);
  }

  #full(): ToolError {
    const limit = this.#settings.max_trash_bytes;
    return new ToolError(
      'CAPACITY_LIMIT_REACHED',
      `This space's trash may hold ${limit} bytes of files, and has too little room left.`,
      { hint: 'Empty the trash in the web app.', details: { limit } },
    );
  }
}
