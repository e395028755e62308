import { mkdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { finishedFiles, syncPath, writeFileDurably } from '@scratchwork/service-kit';
import { saveTime } from './save-time.ts';
import { CHECKPOINT_ID } from './store.ts';

const EXTENSION = '.json';

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}

/** `Ab` is filed as `+ab`, since a file system may not tell it from `ab`. */
const nameOf = (id: string): string =>
  id.replace(/[A-Z]/g, (letter) => `+${letter.toLowerCase()}`) + EXTENSION;
const idOf = (name: string): string =>
  name.slice(0, -EXTENSION.length).replace(/\+([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** One folder of checkpoint files. Its owner makes one change at a time. */
export class CheckpointFolder {
  readonly #folder: string;
  #ids: Set<string> | undefined;

  constructor(folder: string) {
    this.#folder = resolve(folder);
  }

  /** Oldest first. The folder is listed once, so that a save does not cost more as it fills. */
  async ids(): Promise<Set<string>> {
    this.#ids ??= await this.#list();
    return this.#ids;
  }

  read(id: string): Promise<string | undefined> {
    return readFile(this.#pathOf(id), 'utf8').catch(unlessMissing);
  }

  /** Epoch milliseconds. */
  async writtenAt(id: string): Promise<number | undefined> {
    const found = await stat(this.#pathOf(id)).catch(unlessMissing);
    // `utimes` can store a microsecond less than it was given.
    return found && Math.round(found.mtimeMs);
  }

  async write(id: string, data: string, writtenAt = saveTime()): Promise<void> {
    const ids = await this.ids();
    if (await mkdir(this.#folder, { recursive: true, mode: 0o700 })) {
      await syncPath(dirname(this.#folder));
      await syncPath(dirname(dirname(this.#folder)));
    }
    await writeFileDurably(this.#pathOf(id), data);
    // The file system's own clock gives one time to all writes within some milliseconds.
    await utimes(this.#pathOf(id), new Date(writtenAt), new Date(writtenAt));
    ids.delete(id);
    ids.add(id);
  }

  async remove(id: string): Promise<void> {
    if ((await this.ids()).delete(id)) await rm(this.#pathOf(id), { force: true });
  }

  #pathOf(id: string): string {
    const path = join(this.#folder, nameOf(id));
    if (dirname(path) !== this.#folder) throw new Error('A checkpoint path left its folder.');
    return path;
  }

  async #list(): Promise<Set<string>> {
    const ids = (await finishedFiles(this.#folder))
      .filter((name) => name.endsWith(EXTENSION))
      .map(idOf)
      .filter((id) => CHECKPOINT_ID.test(id));
    const dated = await Promise.all(ids.map(async (id) => ({ id, at: (await this.writtenAt(id)) ?? 0 })));
    return new Set(dated.sort((a, b) => a.at - b.at).map(({ id }) => id));
  }
}
