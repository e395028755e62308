import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Settings } from '@scratchwork/contracts';
import { type Logger, type SpaceFolders, timerDelay } from '@scratchwork/service-kit';
import { keptSince, Trash } from './trash.ts';

const SWEEP_MS = 600_000;

const trashIn = (spaceFolder: string): string => join(spaceFolder, 'trash');

/** Spaces and backups share each folder's trash, since it keeps an index in memory. Erases what has grown too old. */
export class Trashes {
  readonly #folders: SpaceFolders;
  readonly #settings: Settings;
  readonly #log: Logger;
  readonly #open = new Map<string, Promise<Trash>>();

  constructor(folders: SpaceFolders, settings: Settings, log: Logger) {
    this.#folders = folders;
    this.#settings = settings;
    this.#log = log;
    void this.#sweep();
    setInterval(() => void this.#sweep(), timerDelay(Math.min(SWEEP_MS, settings.trash_age))).unref();
  }

  of(spaceFolder: string): Promise<Trash> {
    const known = this.#open.get(spaceFolder);
    if (known) return known;
    const trash = Trash.open(trashIn(spaceFolder), this.#settings, this.#log);
    this.#open.set(spaceFolder, trash);
    trash.catch(() => this.forget(spaceFolder));
    return trash;
  }

  forget(spaceFolder: string): void {
    this.#open.delete(spaceFolder);
  }

  async #sweep(): Promise<void> {
    for (const key of await this.#folders.keys().catch(() => [])) {
      const folder = this.#folders.folderOf(key);
      // The names tell the ages, so a trash with nothing to erase is not opened.
      const names = await readdir(trashIn(folder)).catch(() => []);
      if (!names.some((name) => Date.now() - keptSince(name) > this.#settings.trash_age)) continue;
      await this.of(folder)
        .then((trash) => trash.eraseExpired())
        .catch((error: unknown) => this.#log.error({ err: error }, 'trash.not_swept'));
    }
  }
}
