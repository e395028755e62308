import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { syncPath } from '@scratchwork/service-kit';

const VERSIONS = '_versions';
const SET_ASIDE = '_torn';

async function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
}

/**
 * Makes up for two gaps in LanceDB on a local disk: it never calls fsync, and cannot open a table whose newest manifest
 * is torn.
 */
export class TableFiles {
  readonly path: string;
  readonly #synced = new Map<string, Set<string>>();

  constructor(path: string) {
    this.path = path;
  }

  /** Flushes what an append writes. LanceDB never changes a file, so only new names need it. */
  async syncAppend(): Promise<void> {
    await Promise.all([this.#syncNewFiles('data'), this.#syncNewFiles(VERSIONS)]);
  }

  async syncAll(): Promise<void> {
    const indices = (await namesIn(join(this.path, '_indices'))).map((name) => join('_indices', name));
    const folders = ['_deletions', '_indices', ...indices];
    await Promise.all([this.syncAppend(), ...folders.map((folder) => this.#syncNewFiles(folder))]);
    await syncPath(this.path);
    for (const folder of this.#synced.keys()) {
      if (folder.startsWith('_indices') && !folders.includes(folder)) this.#synced.delete(folder);
    }
  }

  async dataBytes(): Promise<number> {
    const folder = join(this.path, 'data');
    const files = await Promise.all((await namesIn(folder)).map((name) => stat(join(folder, name))));
    return files.reduce((total, { size }) => total + size, 0);
  }

  /** Moves the newest manifest out of the way, unless it is the only one. Returns how to put it back. */
  async setAsideNewestManifest(): Promise<(() => Promise<void>) | undefined> {
    const versions = join(this.path, VERSIONS);
    // Manifest names count down, so the newest sorts first.
    const [newest, older] = (await namesIn(versions)).filter((name) => name.endsWith('.manifest')).sort();
    if (newest === undefined || older === undefined) return undefined;
    const aside = join(this.path, SET_ASIDE, `${newest}.${Date.now()}`);
    await rm(join(versions, 'latest_version_hint.json'), { force: true });
    await mkdir(join(this.path, SET_ASIDE), { recursive: true });
    await rename(join(versions, newest), aside);
    return () => rename(aside, join(versions, newest));
  }

  async #syncNewFiles(folder: string): Promise<void> {
    const path = join(this.path, folder);
    const names = await namesIn(path);
    const known = this.#synced.get(folder);
    const fresh = names.filter((name) => !known?.has(name));
    if (fresh.length === 0) return;
    const flushes = [path, ...fresh.map((name) => join(path, name))].map((file) =>
      syncPath(file).catch((error: NodeJS.ErrnoException) => {
        // A temporary file of LanceDB's, gone since the listing.
        if (error.code !== 'ENOENT') throw error;
      }),
    );
    await Promise.all(flushes);
    this.#synced.set(folder, new Set(names));
  }
}
