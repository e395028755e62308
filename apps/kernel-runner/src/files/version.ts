import { hash } from 'node:crypto';
import { quote, ToolError } from '@scratchwork/contracts';
import { type Notebook, type NotebookFile, parseNotebook } from '@scratchwork/ipynb';
import { isNotebookName } from './paths.ts';
import type { Entry, FileStore, OpenFile } from './store.ts';

export const MAX_NOTEBOOK_BYTES = 256 * 1024 ** 2;
/** Any other file is read whole, to be hashed and compared, only up to this size. */
export const MAX_COMPARED_BYTES = 512 * 1024;

/** A file as it is at one moment. */
export interface Version {
  size: number;
  revision: string;
  /** Absent if the file is too large. */
  bytes?: Buffer;
  /** What the bytes hold, if they have been parsed already. */
  notebook?: Notebook;
}

/** Tells a file's states apart without reading it. */
export function stampOf({ size, modified }: Pick<Entry, 'size' | 'modified'>): string {
  return `${size} ${modified}`;
}

export function revisionOf(content: Buffer | string): string {
  return hash('sha256', content).slice(0, 16);
}

export function versionOf(bytes: Buffer, notebook?: Notebook): Version {
  return { size: bytes.length, revision: revisionOf(bytes), bytes, notebook };
}

export async function readVersion(path: string, file: OpenFile): Promise<Version> {
  const { size } = file;
  const limit = isNotebookName(path) ? MAX_NOTEBOOK_BYTES : MAX_COMPARED_BYTES;
  return size <= limit ? versionOf(await file.read(0, size)) : { size, revision: revisionOf(stampOf(file)) };
}

/** Resolves to undefined unless there is a plain file at the path. */
export async function currentVersion(files: FileStore, path: string): Promise<Version | undefined> {
  const entry = await files.stat(path);
  if (entry?.type !== 'file') return undefined;
  try {
    await using file = await files.open(path);
    return await readVersion(path, file);
  } catch (error) {
    if (!(error instanceof ToolError) || error.code === 'UNAVAILABLE') throw error;
    // A file that its permissions or its size keep us from reading can still be replaced or deleted.
    return { size: entry.size, revision: revisionOf(stampOf(entry)) };
  }
}

export function parseIfPossible(bytes: Buffer, path: string): NotebookFile | undefined {
  try {
    return parseNotebook(bytes, quote(path));
  } catch (error) {
    if (error instanceof ToolError) return undefined;
    throw error;
  }
}
