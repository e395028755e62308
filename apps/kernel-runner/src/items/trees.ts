import { type Author, ToolError } from '@scratchwork/contracts';
import type { Emit } from '@scratchwork/service-kit';
import type { FileRecord } from '../trash/entry-file.ts';

/** The placeholder name that records give the exported file or folder, so that it can be imported under any path. */
export const ITEM = 'item';

/** A file or folder that has arrived whole and has no path yet. Disposing of it before `place` leaves nothing. */
export interface StagedTree extends AsyncDisposable {
  /** By path, starting with `ITEM`. */
  authors: ReadonlyMap<string, Author>;
  /** Makes the missing folders. Resolves to false, and changes nothing, if the path is taken. */
  place(path: string): Promise<boolean>;
}

/** Reads and writes a file, or a folder with all that it holds, as backup records. */
export interface Trees {
  /** `revision` changes whenever anything in the tree does. `bytes` is the size of its files. */
  measure(path: string): Promise<{ revision: string; bytes: number }>;
  /** Throws rather than leave out anything that holds data. */
  export(path: string, emit: Emit<'notebooks'>): Promise<void>;
  /** Reads the records to their end. The files count as changed now. */
  stage(records: AsyncIterable<FileRecord>): Promise<StagedTree>;
}

export function nothingArrived(): ToolError {
  return new ToolError('NOT_FOUND', 'The file or folder has just been removed.');
}

/** A path as records spell it, with one character for each byte. */
export function recordPath(path: string): string {
  return Buffer.from(path).toString('latin1');
}

export function toolPath(inRecord: string): string {
  return Buffer.from(inRecord, 'latin1').toString();
}
