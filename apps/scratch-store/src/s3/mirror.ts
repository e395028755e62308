import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, open, readdir } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { isWithin, KeyedQueue } from '@scratchwork/service-kit';
import pMap from 'p-map';
import { AT_ONCE, type Bucket } from './bucket.ts';
import type { Files, FolderName } from './entries.ts';
import type { ObjectJournal } from './object-journal.ts';

const PART_BYTES = 4 * 2 ** 20;
/** The one file that LanceDB changes in place. It does without. */
const VERSION_HINT = 'latest_version_hint.json';

/** Runs all the work to its end, so that none is left using a folder that is about to go. */
async function forEach<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const failures: unknown[] = [];
  const step = async (item: Item): Promise<unknown> =>
    failures.length > 0 || work(item).catch((error: unknown) => failures.push(error));
  await pMap(items, step, AT_ONCE);
  if (failures.length > 0) throw failures[0];
}

/**
 * Keeps a local folder of LanceDB files on S3. LanceDB itself never sees the bucket, since it would commit on
 * top of a successor's work. Files go up under names that are used once, and count when the journal lists them.
 */
export class Mirror {
  readonly #name: FolderName;
  readonly #path: string;
  readonly #objects: Bucket;
  readonly #journal: ObjectJournal;
  readonly #saves = new KeyedQueue();
  /** The local files that are known to be in the bucket. */
  #saved: Files = {};
  #isTidy = false;

  constructor(name: FolderName, path: string, tenant: Bucket, journal: ObjectJournal) {
    this.#name = name;
    this.#path = path;
    this.#objects = tenant.within(name);
    this.#journal = journal;
  }

  async restore(): Promise<void> {
    const files = this.#journal.filesOf(this.#name);
    await this.#journal.explaining(
      forEach(Object.entries(files), ([file, parts]) => this.#download(file, parts)),
    );
    this.#saved = files;
  }

  /** The folder must not change while this runs. */
  save(): Promise<void> {
    return this.#saves.run('', async () => {
      this.#journal.ended.throwIfAborted();
      const present = await this.#localFiles();
      const fresh = present.filter((file) => !this.#saved[file]);
      if (fresh.length > 0 || present.length !== Object.keys(this.#journal.filesOf(this.#name)).length) {
        this.#isTidy = false;
        const files: Files = Object.fromEntries(present.map((file) => [file, this.#saved[file] ?? []]));
        await forEach(fresh, async (file) => {
          files[file] = await this.#upload(file);
        });
        await this.#journal.record(this.#name, files);
        this.#saved = files;
      }
      if (!this.#isTidy) await this.#tidy();
    });
  }

  async #tidy(): Promise<void> {
    const needed = new Set(Object.values(this.#saved).flat());
    const unused = (await this.#objects.list()).map(({ name }) => name).filter((name) => !needed.has(name));
    // After the listing, so that it is known to hold nothing of a successor's.
    if (unused.length > 0) await this.#journal.confirm();
    await this.#objects.delete(unused);
    this.#isTidy = true;
  }

  async #localFiles(): Promise<string[]> {
    const entries = await readdir(this.#path, { recursive: true, withFileTypes: true }).catch(
      (error: NodeJS.ErrnoException) => {
        // A folder that was saved and has vanished must not be recorded as empty.
        if (error.code === 'ENOENT' && Object.keys(this.#saved).length === 0) return [];
        throw error;
      },
    );
    return entries
      .filter((entry) => entry.isFile() && entry.name !== VERSION_HINT)
      .map(({ parentPath, name }) => relative(this.#path, join(parentPath, name)).replaceAll('\\', '/'));
  }

  async #upload(file: string): Promise<string[]> {
    const parts: string[] = [];
    for await (const bytes of createReadStream(join(this.#path, file), { highWaterMark: PART_BYTES })) {
      const name = randomUUID();
      await this.#objects.put(name, bytes as Buffer);
      parts.push(name);
    }
    return parts;
  }

  async #download(file: string, parts: readonly string[]): Promise<void> {
    const path = join(this.#path, file);
    if (!isWithin(path, this.#path)) throw new Error('A journal names a file outside its folder.');
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await using handle = await open(path, 'w');
    for (const part of parts) {
      const bytes = await this.#objects.get(part);
      if (!bytes?.length) throw new Error(`The object ${this.#name}/${part} is missing.`);
      await handle.appendFile(bytes);
    }
  }
}
