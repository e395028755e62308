import type { Readable } from 'node:stream';
import { quote, ToolError } from '@scratchwork/contracts';

export interface Entry {
  name: string;
  /** `other` is a link, pipe, socket or device, none of which is ever opened. */
  type: 'file' | 'directory' | 'other';
  size: number;
  modified: string;
}

export interface OpenFile extends AsyncDisposable {
  size: number;
  modified: string;
  read(offset: number, length: number): Promise<Buffer>;
  /** Takes over the file, and closes it at its end. */
  stream(): Readable;
}

export type Content = Buffer | AsyncIterable<Buffer>;

/** Content whose write runs `step` once all the bytes are in, and before they replace the old file. */
export async function* followedBy(content: Content, step: () => Promise<void>): AsyncGenerator<Buffer> {
  yield* Buffer.isBuffer(content) ? [content] : content;
  await step();
}

/** Spares a listing the work of describing entries that are of no interest. */
export type NameFilter = (name: string, isFolder: boolean) => boolean;

/** A space's files. Paths are in normal form, and every failure is a `ToolError`. */
export interface FileStore {
  stat(path: string): Promise<Entry | undefined>;
  list(path: string, isWanted?: NameFilter): Promise<Entry[]>;
  open(path: string): Promise<OpenFile>;
  /** Replaces the file whole or not at all, making its folders. Resolves to its size. */
  write(path: string, content: Content, announcedSize?: number): Promise<number>;
  /** Adds all of the content or none. Resolves to the file's size. */
  append(path: string, content: Buffer): Promise<number>;
  remove(path: string, recursive: boolean): Promise<void>;
  /** Makes the folders above `to`, and replaces nothing. */
  move(path: string, to: string): Promise<void>;
  /** With the folders above it. One that exists is left as it is. */
  makeFolder(path: string): Promise<void>;
}

export function pathTaken(path: string): ToolError {
  return new ToolError('ALREADY_EXISTS', `${quote(path)} exists.`, {
    hint: 'Choose another name, or delete that one first.',
  });
}

export function notRegular(path: string): ToolError {
  return new ToolError('INVALID_PATH', `${quote(path)} is not a plain file in plain folders.`, {
    hint: 'Symbolic links are never followed. Name the file itself.',
  });
}

export function notEmpty(path: string): ToolError {
  return new ToolError('CONFLICT', `The folder ${quote(path)} is not empty.`, {
    hint: 'Set recursive to delete all that it holds.',
  });
}
