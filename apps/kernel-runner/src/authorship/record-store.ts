import { hash } from 'node:crypto';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { finishedFiles, KeyedQueue, type Logger, writeFileDurably } from '@scratchwork/service-kit';
import type { FileRecord } from './record.ts';

/** A new object for each write to the file, so that its identity tells whether there has been one. */
export type LastWrite = Pick<FileRecord, 'path' | 'author' | 'stamp'>;

const IGNORES_CASE = process.platform === 'darwin' || process.platform === 'win32';

function keyOf(path: string): string {
  return IGNORES_CASE ? path.normalize().toLowerCase() : path.normalize();
}

/** Spaces and backups share each folder's store, since it keeps an index in memory. */
export class RecordStores {
  readonly #log: Logger;
  readonly #open = new Map<string, Promise<RecordStore>>();

  constructor(log: Logger) {
    this.#log = log;
  }

  of(spaceFolder: string): Promise<RecordStore> {
    const known = this.#open.get(spaceFolder);
    if (known) return known;
    const store = RecordStore.open(join(spaceFolder, 'authors'), this.#log);
    this.#open.set(spaceFolder, store);
    store.catch(() => this.#open.delete(spaceFolder));
    return store;
  }

  forget(spaceFolder: string): void {
    this.#open.delete(spaceFolder);
  }
}

/** One file for each record, in a folder that kernels cannot see. */
export class RecordStore {
  readonly #folder: string;
  readonly #log: Logger;
  readonly #lastWrites = new Map<string, LastWrite>();
  /** The JSON of records that the disk had no room for. */
  readonly #unsaved = new Map<string, string>();
  readonly #locks = new KeyedQueue();

  private constructor(folder: string, log: Logger) {
    this.#folder = folder;
    this.#log = log;
  }

  static async open(folder: string, log: Logger): Promise<RecordStore> {
    const store = new RecordStore(folder, log);
    for (const name of await finishedFiles(folder))
      store.#index(JSON.parse(await readFile(join(folder, name), 'utf8')) as FileRecord);
    return store;
  }

  lastWrite(path: string): LastWrite | undefined {
    return this.#lastWrites.get(keyOf(path));
  }

  /** The recorded files that are at this path or in the folder there. */
  pathsWithin(path: string): string[] {
    const prefix = `${keyOf(path)}/`;
    return [...this.#lastWrites].flatMap(([key, last]) => (`${key}/`.startsWith(prefix) ? last.path : []));
  }

  /** Lets `change` alter the record in place, if there is one. */
  update<Result>(path: string, change: (record: FileRecord) => Result): Promise<Result | undefined> {
    const key = keyOf(path);
    return this.#locks.run(key, async () => {
      const stored = await this.#load(key);
      if (stored === undefined) return undefined;
      const record = JSON.parse(stored) as FileRecord;
      const result = change(record);
      const changed = JSON.stringify(record);
      if (changed !== stored) await this.#save(key, changed);
      return result;
    });
  }

  replace(path: string, next: (earlier: FileRecord | undefined) => FileRecord): Promise<void> {
    const key = keyOf(path);
    return this.#locks.run(key, async () => {
      const stored = await this.#load(key);
      const record = next(stored === undefined ? undefined : (JSON.parse(stored) as FileRecord));
      this.#index(record);
      await this.#save(key, JSON.stringify(record));
    });
  }

  delete(path: string): Promise<void> {
    const key = keyOf(path);
    return this.#locks.run(key, async () => {
      this.#lastWrites.delete(key);
      this.#unsaved.delete(key);
      await rm(this.#fileOf(key), { force: true });
    });
  }

  /** Tries again to save what the disk had no room for. */
  async flush(): Promise<void> {
    for (const key of this.#unsaved.keys()) {
      await this.#locks.run(key, async () => {
        const json = this.#unsaved.get(key);
        if (json !== undefined) await this.#save(key, json);
      });
    }
  }

  #index({ path, author, stamp }: FileRecord): void {
    this.#lastWrites.set(keyOf(path), { path, author, stamp });
  }

  #fileOf(key: string): string {
    return join(this.#folder, `${hash('sha256', key).slice(0, 32)}.json`);
  }

  async #load(key: string): Promise<string | undefined> {
    if (!this.#lastWrites.has(key)) return undefined;
    return this.#unsaved.get(key) ?? readFile(this.#fileOf(key), 'utf8');
  }

  /** By now the file has been read or written, so a failure here must not fail the call. */
  async #save(key: string, json: string): Promise<void> {
    try {
      await mkdir(this.#folder, { recursive: true });
      await writeFileDurably(this.#fileOf(key), json);
      this.#unsaved.delete(key);
    } catch (error) {
      if (!this.#unsaved.has(key)) this.#log.error({ err: error }, 'authorship.not_recorded');
      this.#unsaved.set(key, json);
    }
  }
}
