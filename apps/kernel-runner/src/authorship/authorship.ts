import { type Author, bylineOf } from '@scratchwork/contracts';
import type { Notebook } from '@scratchwork/ipynb';
import { movedPath } from '../files/paths.ts';
import type { Entry, FileStore } from '../files/store.ts';
import { currentVersion, stampOf, type Version } from '../files/version.ts';
import { staleWrite, type UnseenChange, wrongRevision } from './conflict.ts';
import { cellParts, isPosition, METADATA, type PartPair, pairParts, partsOf } from './parts.ts';
import {
  afterWrite,
  type ChangedBytes,
  changedBytes,
  type FileRecord,
  hasSeen,
  knowledgeOf,
  markBytesSeen,
  markSeen,
} from './record.ts';
import type { RecordStore } from './record-store.ts';

/** Who writes, and what they take the file's revision to be, if they say. */
export interface Writer {
  author: Author;
  expectedRevision?: string;
}

/** A read under way. Report only what the reply shows in full. */
export interface Reading {
  sawBytes(range: { start: number; end: number; size: number }): Promise<void>;
  /** The notebook's metadata, and its cells from `start` up to but not including `end`. */
  sawCells(notebook: Notebook, start: number, end: number): Promise<void>;
}

/**
 * Keeps a caller from overwriting changes that it has not seen. Only writes through tools and uploads have an
 * author: what a kernel or an editor does to a file is not recorded. Check and record under the path's lock.
 */
export class Authorship {
  readonly #records: RecordStore;
  readonly #files: FileStore;

  constructor(records: RecordStore, files: FileStore) {
    this.#records = records;
    this.#files = files;
  }

  /** Who wrote the file last, unless something that has no author has written to it since. */
  authorOf(path: string, file: Pick<Entry, 'size' | 'modified'>): Author | undefined {
    const last = this.#records.lastWrite(path);
    return last?.stamp === stampOf(file) ? last.author : undefined;
  }

  byline(path: string, file: Pick<Entry, 'size' | 'modified'>): ReturnType<typeof bylineOf> {
    return bylineOf(this.authorOf(path, file));
  }

  /** Call this before opening the file. If a write happens during the read, nothing is marked as seen. */
  beginRead(path: string, reader: Author): Reading {
    const last = this.#records.lastWrite(path);
    const mark = (change: (record: FileRecord) => void): Promise<void> =>
      this.#records.update(path, (record) => {
        if (this.#records.lastWrite(path) === last) change(record);
      });
    return {
      sawBytes: (range) => mark((record) => markBytesSeen(record, range, reader)),
      sawCells: (notebook, start, end) =>
        mark((record) => {
          const keys = cellParts(notebook).map((parts) => parts.map(({ key }) => key));
          markSeen(record, [METADATA, ...keys.slice(start, end).flat()], reader);
          // Deleted cells count as seen only once the reader has seen all the remaining cells.
          if (end >= keys.length && (end > start || end === 0) && hasSeen(record, keys.flat(), reader))
            markSeen(record, Object.keys(record.parts), reader);
        }),
    };
  }

  async checkRevision(
    path: string,
    current: Version | undefined,
    expected: string | undefined,
  ): Promise<void> {
    if (expected === undefined || expected === current?.revision) return;
    const entry = await this.#files.stat(path);
    throw wrongRevision(path, expected, current?.revision, entry && this.authorOf(path, entry));
  }

  /**
   * Throws `CONFLICT` if these parts, by default all, hold changes that the writer has not seen. The error shows the
   * changes, so they count as seen afterwards.
   */
  async checkOverwrite(
    path: string,
    current: Version,
    writer: Author,
    keys?: readonly string[],
  ): Promise<void> {
    const changes = await this.#reveal(path, current, writer, keys);
    if (changes.length > 0) throw staleWrite(changes, writer, current.revision);
  }

  /** As `checkOverwrite`, for every file in a folder. */
  async checkFolder(folder: string, writer: Author): Promise<void> {
    const changes: UnseenChange[] = [];
    for (const path of this.#records.pathsWithin(folder)) {
      if (await this.#records.update(path, (record) => hasSeen(record, Object.keys(record.parts), writer)))
        continue;
      const current = await currentVersion(this.#files, path).catch(() => undefined);
      if (current) changes.push(...(await this.#reveal(path, current, writer)));
    }
    if (changes.length > 0) throw staleWrite(changes, writer);
  }

  async recordWrite(
    path: string,
    author: Author,
    pairs: readonly PartPair[],
    changed: ChangedBytes,
  ): Promise<void> {
    const entry = await this.#files.stat(path).catch(() => undefined);
    const write = { path, author, stamp: entry ? stampOf(entry) : '' };
    // A kernel may have deleted an earlier file of this name, whose record says nothing about this one.
    const isNew = pairs.every(({ before }) => !before);
    await this.#records.replace(path, (earlier) =>
      afterWrite(isNew ? undefined : earlier, write, pairs, changed),
    );
  }

  /** For a restored file: all of it is its author's, and no one else has seen it. */
  async recordWhole(path: string, author: Author): Promise<void> {
    const version = await currentVersion(this.#files, path);
    if (version)
      await this.recordWrite(
        path,
        author,
        pairParts(path, undefined, version),
        changedBytes(undefined, version),
      );
  }

  /** Who wrote and who has read each file goes along with it. */
  async recordMove(path: string, to: string): Promise<void> {
    // A kernel may have deleted an earlier file of that name.
    const moved = this.#records.pathsWithin(path);
    for (const stale of this.#records.pathsWithin(to))
      if (!moved.includes(stale)) await this.#records.delete(stale);
    for (const within of moved) {
      const record = await this.#records.update(within, (found) => found);
      await this.#records.delete(within);
      const target = movedPath(within, path, to);
      if (record) await this.#records.replace(target, () => ({ ...record, path: target }));
    }
  }

  async recordDeletion(path: string): Promise<void> {
    for (const within of this.#records.pathsWithin(path)) await this.#records.delete(within);
    await this.flush();
  }

  flush(): Promise<void> {
    return this.#records.flush();
  }

  async #reveal(
    path: string,
    current: Version,
    writer: Author,
    keys?: readonly string[],
  ): Promise<UnseenChange[]> {
    const changes = await this.#records.update(path, (record) => {
      const stale = [...new Set(keys ?? Object.keys(record.parts))].filter(
        (key) => !hasSeen(record, [key], writer),
      );
      if (stale.length === 0) return [];
      const parts = new Map(partsOf(path, current).map((part) => [part.key, part]));
      // A cell that only moved matters less than one that was edited, if there is no room to show both.
      const found = stale
        .sort((a, b) => Number(isPosition(a)) - Number(isPosition(b)))
        .flatMap((key): UnseenChange[] => {
          const { unseen, seenText } = knowledgeOf(record, key, writer);
          const { text, label = 'a deleted cell' } = parts.get(key) ?? {};
          return text === seenText
            ? []
            : [{ path, label, authors: unseen, seenText: seenText ?? '', text: text ?? '' }];
        });
      markSeen(record, stale, writer);
      return found;
    });
    return changes ?? [];
  }
}
