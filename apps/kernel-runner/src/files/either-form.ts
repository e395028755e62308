import { posix } from 'node:path';
import { segmentsOf } from './paths.ts';
import type { Content, Entry, FileStore, NameFilter, OpenFile } from './store.ts';

function hasOtherForm(name: string): boolean {
  return name.normalize('NFC') !== name.normalize('NFD');
}

/**
 * The path as the store spells it. A Mac names files in decomposed Unicode (NFD) and most else in composed (NFC),
 * and the two look alike. An exact match wins, and what does not exist stays as it was given.
 */
export async function storedPath(files: FileStore, path: string): Promise<string> {
  if (!hasOtherForm(path)) return path;
  let stored = '.';
  for (const name of segmentsOf(path)) {
    const isTwin = (other: string): boolean => other.normalize() === name.normalize();
    // Ignore a folder that cannot be listed. The operation that follows reports that.
    const twins = hasOtherForm(name) ? await files.list(stored, isTwin).catch(() => []) : [];
    const twin = twins.find((entry) => entry.name === name) ?? twins[0];
    stored = posix.join(stored, twin?.name ?? name);
  }
  return stored;
}

/** A store whose names match in either Unicode form. */
export class EitherFormFiles implements FileStore {
  readonly #files: FileStore;

  constructor(files: FileStore) {
    this.#files = files;
  }

  async stat(path: string): Promise<Entry | undefined> {
    return this.#files.stat(await storedPath(this.#files, path));
  }

  async list(path: string, isWanted?: NameFilter): Promise<Entry[]> {
    return this.#files.list(await storedPath(this.#files, path), isWanted);
  }

  async open(path: string): Promise<OpenFile> {
    return this.#files.open(await storedPath(this.#files, path));
  }

  async write(path: string, content: Content, announcedSize?: number): Promise<number> {
    return this.#files.write(await storedPath(this.#files, path), content, announcedSize);
  }

  async append(path: string, content: Buffer): Promise<number> {
    return this.#files.append(await storedPath(this.#files, path), content);
  }

  async remove(path: string, recursive: boolean): Promise<void> {
    return this.#files.remove(await storedPath(this.#files, path), recursive);
  }

  async move(path: string, to: string): Promise<void> {
    return this.#files.move(await storedPath(this.#files, path), await storedPath(this.#files, to));
  }

  async makeFolder(path: string): Promise<void> {
    return this.#files.makeFolder(await storedPath(this.#files, path));
  }
}
