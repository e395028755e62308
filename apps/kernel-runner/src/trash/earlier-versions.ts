import { ToolError } from '@scratchwork/contracts';
import { explainFullDisk } from '@scratchwork/service-kit';
import type { Authorship } from '../authorship/authorship.ts';
import type { FileStore } from '../files/store.ts';
import type { Trees } from '../items/trees.ts';
import type { Kept } from './entry-file.ts';
import type { Trash } from './trash.ts';

/** Copies a file into the trash before it is overwritten. Call it under the path's lock. */
export class EarlierVersions {
  readonly #trash: Trash;
  readonly #trees: Trees;
  readonly #files: FileStore;
  readonly #authorship: Authorship;

  constructor(trash: Trash, trees: Trees, files: FileStore, authorship: Authorship) {
    this.#trash = trash;
    this.#trees = trees;
    this.#files = files;
    this.#authorship = authorship;
  }

  async keep(path: string): Promise<void> {
    const file = await this.#files.stat(path);
    if (file?.type !== 'file') return;
    this.#trash.checkRoom(file.size);
    const kept: Kept = {
      type: 'kept',
      state: 'earlier',
      version: this.#trash.newVersion(),
      path,
      at: Date.parse(file.modified),
      author: this.#authorship.authorOf(path, file),
    };
    await using staged = await this.#trash.stage(kept, (emit) => this.#trees.export(path, emit));
    await staged.commit();
  }

  /** A write goes ahead even if the old file cannot be read, or neither the trash nor the disk has room for it. */
  async keepIfPossible(path: string): Promise<void> {
    await this.keep(path).catch((error: unknown) => {
      if (!(explainFullDisk(error) instanceof ToolError)) throw error;
    });
  }
}
