import { mkdir, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sha256 } from '@scratchwork/service-kit';

/**
 * Records when each permanently erased path was deleted, so that a link to the old file never opens a new one of the
 * same name. Each record is an empty file with that time. It is named by a hash, since the path itself must be erased
 * too.
 */
export class ErasedPaths {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** It never rejects, since erasing must work on a full disk. */
  async note(path: string, deletedAt: number): Promise<void> {
    if ((await this.#timeOf(path)) >= deletedAt) return;
    await mkdir(this.#folder, { recursive: true, mode: 0o700 })
      .then(() => writeFile(this.#fileOf(path), ''))
      .then(() => utimes(this.#fileOf(path), new Date(deletedAt), new Date(deletedAt)))
      .catch(() => {});
  }

  /** The latest time for this path or a folder above it, in epoch milliseconds, or 0. */
  async latest(path: string): Promise<number> {
    const names = path.split('/');
    return Math.max(
      ...(await Promise.all(names.map((_name, last) => this.#timeOf(names.slice(0, last + 1).join('/'))))),
    );
  }

  #timeOf(path: string): Promise<number> {
    return stat(this.#fileOf(path)).then(
      ({ mtimeMs }) => Math.round(mtimeMs),
      () => 0,
    );
  }

  #fileOf(path: string): string {
    return join(this.#folder, sha256(path.normalize('NFC')).toString('hex'));
  }
}
