import { hash } from 'node:crypto';
import { quote, ToolError } from '@scratchwork/contracts';
import {
  type Notebook,
  type NotebookFile,
  parseNotebook,
  sameJson,
  serializeNotebook,
} from '@scratchwork/ipynb';
import { KeyedQueue } from '@scratchwork/service-kit';
import type { FileStore } from './store.ts';

const MAX_NOTEBOOK_BYTES = 256 * 1024 ** 2;

export interface Saved {
  notebook: Notebook;
  revision: string;
}

export interface Edited extends Saved {
  /** Absent if the file was no notebook. */
  before: Notebook | undefined;
  changed: boolean;
}

function revisionOf(bytes: Buffer): string {
  return hash('sha256', bytes).slice(0, 16);
}

function checkSize(path: string, size: number): void {
  if (size <= MAX_NOTEBOOK_BYTES) return;
  throw new ToolError(
    'CAPACITY_LIMIT_REACHED',
    `${quote(path)} is over the ${MAX_NOTEBOOK_BYTES} bytes that a notebook may have.`,
  );
}

function parseIfPossible(bytes: Buffer, path: string): NotebookFile | undefined {
  try {
    return parseNotebook(bytes, quote(path));
  } catch (error) {
    if (error instanceof ToolError) return undefined;
    throw error;
  }
}

/** Notebooks in a file store. Every change reads the latest bytes, under the lock of its path. */
export class NotebookStore {
  readonly #files: FileStore;
  readonly #locks = new KeyedQueue();

  constructor(files: FileStore) {
    this.#files = files;
  }

  locked<Result>(path: string, task: () => Promise<Result>): Promise<Result> {
    // Some file systems take differently spelt names for one file.
    return this.#locks.run(path.normalize().toLowerCase(), task);
  }

  async read(path: string): Promise<Saved> {
    const bytes = await this.#bytes(path);
    return { notebook: parseNotebook(bytes, quote(path)).notebook, revision: revisionOf(bytes) };
  }

  /** Resolves to the revision, or to undefined if the file exists and may not be overwritten. */
  create(path: string, notebook: Notebook, overwrite: boolean): Promise<string | undefined> {
    return this.locked(path, async () =>
      !overwrite && (await this.#files.stat(path)) ? undefined : this.#write(path, notebook),
    );
  }

  edit(path: string, change: (notebook: Notebook) => Notebook, expectedRevision?: string): Promise<Edited> {
    return this.#change(path, expectedRevision, (bytes) => {
      const file = parseNotebook(bytes, quote(path));
      return { file, notebook: change(file.notebook) };
    });
  }

  /** As `edit`, for a change that can also take the place of a broken file. */
  replace(
    path: string,
    change: (notebook: Notebook | undefined) => Notebook,
    expectedRevision?: string,
  ): Promise<Edited> {
    return this.#change(path, expectedRevision, (bytes) => {
      const file = parseIfPossible(bytes, path);
      return { file, notebook: change(file?.notebook) };
    });
  }

  #change(
    path: string,
    expectedRevision: string | undefined,
    change: (bytes: Buffer) => { file: NotebookFile | undefined; notebook: Notebook },
  ): Promise<Edited> {
    return this.locked(path, async () => {
      const bytes = await this.#bytes(path);
      const revision = revisionOf(bytes);
      if (expectedRevision !== undefined && expectedRevision !== revision) {
        throw new ToolError(
          'CONFLICT',
          `${quote(path)} has changed since revision ${quote(expectedRevision)}.`,
          {
            hint: 'Read it again, and redo your edit on what it now holds.',
            details: { revision },
          },
        );
      }
      const { file, notebook } = change(bytes);
      const before = file?.notebook;
      if (before && sameJson(before, notebook)) return { before, notebook: before, revision, changed: false };
      return { before, notebook, revision: await this.#write(path, notebook, file), changed: true };
    });
  }

  async #bytes(path: string): Promise<Buffer> {
    await using file = await this.#files.open(path);
    checkSize(path, file.size);
    return await file.read(0, file.size);
  }

  async #write(path: string, notebook: Notebook, original?: NotebookFile): Promise<string> {
    const bytes = Buffer.from(serializeNotebook(notebook, original));
    checkSize(path, bytes.length);
    await this.#files.write(path, bytes);
    return revisionOf(bytes);
  }
}
