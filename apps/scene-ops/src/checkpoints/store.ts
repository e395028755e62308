import { randomBytes } from 'node:crypto';
import { type ArgumentPath, badArgument } from '@scratchwork/contracts';

export interface StoredCheckpoint {
  id: string;
  data: string;
  /** Epoch milliseconds. */
  savedAt: number;
}

/**
 * The earlier steps of diagrams, as JSON text. Any of them may be pruned or expire. Each space, named by its key as
 * `owner`, has ids and limits of its own.
 */
export interface CheckpointStore {
  save(owner: string, id: string, data: string): Promise<void>;
  /** Null if it is missing or corrupt. */
  load(owner: string, id: string): Promise<string | null>;
  /** Without `ids`, all that the space has. */
  remove(owner: string, ids?: readonly string[]): Promise<void>;
  /** The keys of the spaces that may have checkpoints. */
  owners(): Promise<string[]>;
  /** Oldest first. */
  everythingOf(owner: string): AsyncIterable<StoredCheckpoint>;
  /** Adds it whatever the limits, unless its id is taken. */
  restore(owner: string, checkpoint: StoredCheckpoint): Promise<void>;
}

/** A checkpoint of format 1, which had no diagrams. It `isKept` if a person edited or imported it. */
export interface OldCheckpoint extends StoredCheckpoint {
  isKept: boolean;
}

/** What is left in a store of format 1. */
export interface OldCheckpoints {
  owners(): Promise<string[]>;
  /** Gives each of a space's to `receive`, and removes those for which that resolves to true. */
  drain(owner: string, receive: (checkpoint: OldCheckpoint) => Promise<boolean>): Promise<void>;
  /** Called once every space has been drained. */
  finish?(): Promise<unknown>;
}

export const CHECKPOINT_ID = /^[A-Za-z0-9_-]{1,64}$/;

export function validateCheckpointId(id: string, argument: ArgumentPath = ['id']): void {
  if (CHECKPOINT_ID.test(id)) return;
  throw badArgument(argument, 'a checkpoint id is 1 to 64 letters, digits, "_" or "-".', {
    code: 'INVALID_ID',
  });
}

export function newCheckpointId(): string {
  return randomBytes(9).toString('hex');
}

export function unlessCorrupt(data: string | null | undefined): string | null {
  try {
    return data && Array.isArray(JSON.parse(data).elements) ? data : null;
  } catch {
    return null;
  }
}
