import { type Author, type CellOperation, quote, ToolError } from '@scratchwork/contracts';
import {
  applyOperations,
  type Notebook,
  type NotebookFile,
  parseNotebook,
  sameJson,
  serializeNotebook,
} from '@scratchwork/ipynb';
import pLimit from 'p-limit';
import type { Authorship, Writer } from '../authorship/authorship.ts';
import { type Origins, overwrittenKeys, pairParts } from '../authorship/parts.ts';
import { changedBytes } from '../authorship/record.ts';
import type { EarlierVersions } from '../trash/earlier-versions.ts';
import { type Excerpt, excerptOf, type Wanted } from './excerpt.ts';
import { excerptApart } from './excerpt-pool.ts';
import type { PathLocks } from './path-locks.ts';
import { type Entry, type FileStore, followedBy } from './store.ts';
import {
  currentVersion,
  MAX_NOTEBOOK_BYTES,
  parseIfPossible,
  revisionOf,
  type Version,
  versionOf,
} from './version.ts';

/** Parsing this much takes a few milliseconds, in which the service does nothing else. */
const LARGE_BYTES = 1_000_000;

type Stats = Pick<Entry, 'size' | 'modified'>;

interface Saved {
  notebook: Notebook;
  revision: string;
}

export interface Edited extends Saved {
  /** Absent if the file was no notebook. */
  before: Notebook | undefined;
  changed: boolean;
}

interface Change {
  /** What it was made from. */
  file?: NotebookFile;
  notebook: Notebook;
  /** The keys of the parts that the writer must have seen, or all in which the notebook differs. */
  overwrites: readonly string[] | 'differences';
  origins?: Origins;
  /** A run saves many times, and keeps no version of each. */
  isRunResult?: boolean;
}

function checkSize(path: string, size: number): void {
  if (size <= MAX_NOTEBOOK_BYTES) return;
  throw new ToolError(
    'CAPACITY_LIMIT_REACHED',
    `${quote(path)} is over the ${MAX_NOTEBOOK_BYTES} bytes that a notebook may have.`,
  );
}

/** Notebooks in a file store. Every change reads the latest bytes, under the lock of its path. */
export class NotebookStore {
  readonly #files: FileStore;
  readonly #locks: PathLocks;
  readonly #authorship: Authorship;
  readonly #versions: EarlierVersions;
  /** A space reads one large notebook at a time, which bounds its memory and lets other calls in between. */
  readonly #inTurn = pLimit(1);

  constructor(files: FileStore, locks: PathLocks, authorship: Authorship, versions: EarlierVersions) {
    this.#files = files;
    this.#locks = locks;
    this.#authorship = authorship;
    this.#versions = versions;
  }

  /** Holds up the service for as long as parsing takes. Prefer `excerpt`. */
  read(path: string): Promise<Saved & Stats> {
    return this.#reading(path, async (bytes) => ({
      notebook: parseNotebook(bytes, quote(path)).notebook,
      revision: revisionOf(bytes),
    }));
  }

  excerpt(path: string, wanted: Wanted = { outputs: 'none' }): Promise<Excerpt & Stats> {
    return this.#reading(path, (bytes) =>
      (bytes.length > LARGE_BYTES ? excerptApart : excerptOf)(bytes, quote(path), wanted),
    );
  }

  /** Resolves to the revision, or to undefined if the file exists and may not be overwritten. */
  create(path: string, notebook: Notebook, overwrite: boolean, writer: Writer): Promise<string | undefined> {
    return this.#locks.run(path, async () => {
      if (!overwrite && (await this.#files.stat(path))) return undefined;
      const before = await currentVersion(this.#files, path);
      await this.#authorship.checkRevision(path, before, writer.expectedRevision);
      return this.#write(path, before, { notebook, overwrites: 'differences' }, writer.author);
    });
  }

  /**
   * Saves a run's results. They are merged into the notebook's latest content, and so undo no one's edit. `author` is
   * absent for repairs that the server makes itself.
   */
  merge(path: string, change: (notebook: Notebook) => Notebook, author?: Author): Promise<Edited> {
    return this.#change(path, { author }, (bytes) => {
      const file = parseNotebook(bytes, quote(path));
      return { file, notebook: change(file.notebook), overwrites: [], isRunResult: true };
    });
  }

  /** As `merge`, for the first save of a run in place, which keeps the notebook as an earlier version. */
  beginRun(path: string, change: (notebook: Notebook) => Notebook, author: Author): Promise<Edited> {
    return this.#change(path, { author }, (bytes) => {
      const file = parseNotebook(bytes, quote(path));
      return { file, notebook: change(file.notebook), overwrites: [] };
    });
  }

  apply(path: string, operations: readonly CellOperation[], writer: Writer): Promise<Edited> {
    return this.#change(path, writer, (bytes) => {
      const file = parseNotebook(bytes, quote(path));
      const { notebook, origins, overwrites } = applyOperations(file.notebook, operations);
      return { file, notebook, origins, overwrites: overwrittenKeys(file.notebook, overwrites) };
    });
  }

  /** This can also take the place of a broken file. */
  replace(
    path: string,
    change: (notebook: Notebook | undefined) => Notebook,
    writer: Writer,
  ): Promise<Edited> {
    return this.#change(path, writer, (bytes) => {
      const file = parseIfPossible(bytes, path);
      return { file, notebook: change(file?.notebook), overwrites: 'differences' };
    });
  }

  #change(path: string, writer: Partial<Writer>, makeChange: (bytes: Buffer) => Change): Promise<Edited> {
    return this.#locks.run(path, async () => {
      const { bytes } = await this.#reading(path, async (bytes) => ({ bytes }));
      const version = versionOf(bytes);
      await this.#authorship.checkRevision(path, version, writer.expectedRevision);
      const change = makeChange(bytes);
      const { file, notebook } = change;
      const before = file?.notebook;
      if (before && sameJson(before, notebook))
        return { before, notebook: before, revision: version.revision, changed: false };
      const revision = await this.#write(path, { ...version, notebook: before }, change, writer.author);
      return { before, notebook, revision, changed: true };
    });
  }

  async #reading<Result>(path: string, use: (bytes: Buffer) => Promise<Result>): Promise<Result & Stats> {
    await using file = await this.#files.open(path);
    checkSize(path, file.size);
    const read = async (): Promise<Result & Stats> => {
      const bytes = await file.read(0, file.size);
      return { size: bytes.length, modified: file.modified, ...(await use(bytes)) };
    };
    return await (file.size > LARGE_BYTES ? this.#inTurn(read) : read());
  }

  async #write(path: string, before: Version | undefined, change: Change, author?: Author): Promise<string> {
    const { file, notebook, overwrites, origins, isRunResult } = change;
    const bytes = Buffer.from(serializeNotebook(notebook, file));
    checkSize(path, bytes.length);
    const after = versionOf(bytes, notebook);
    const pairs = pairParts(path, before, after, origins);
    const keys =
      overwrites === 'differences'
        ? pairs.flatMap((pair) =>
            pair.before?.text === pair.after?.text ? [] : ((pair.before ?? pair.after)?.key ?? []),
          )
        : overwrites;
    if (author && before && keys.length > 0)
      await this.#authorship.checkOverwrite(path, before, author, keys);
    const keepsVersion = before && !isRunResult && before.revision !== after.revision;
    await this.#files.write(
      path,
      keepsVersion ? followedBy(bytes, () => this.#versions.keepIfPossible(path)) : bytes,
    );
    if (author) await this.#authorship.recordWrite(path, author, pairs, changedBytes(before, after));
    return after.revision;
  }
}
