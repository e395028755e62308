import { randomBytes } from 'node:crypto';
import { type ArgumentPath, badArgument, ToolError } from '@scratchwork/contracts';

export interface SaveOptions {
  /** A person edited or imported it, so it must not be pruned or expire. Once kept, an id stays kept. */
  keep?: boolean;
}

export interface Saved {
  id: string;
  /** Epoch milliseconds. */
  savedAt: number;
}

/** Checkpoints, as JSON text. Each space, named by its key as `owner`, has ids and limits of its own. */
export interface CheckpointStore {
  save(owner: string, id: string, data: string, options?: SaveOptions): Promise<void>;
  /** Null if it is missing or corrupt. */
  load(owner: string, id: string): Promise<string | null>;
  /** Those saved last, newest first. Some may have expired since. */
  recent(owner: string, limit: number): Promise<Saved[]>;
}

/** A checkpoint on its way to another store. */
export interface Handover {
  /** The space's key. */
  owner: string;
  id: string;
  data: string;
  keep: boolean;
  savedAt: number;
}

/** What backups need of a store. */
export interface CheckpointArchive {
  /** The keys of the spaces that may have checkpoints. */
  owners(): Promise<string[]>;
  /** Oldest first. */
  everythingOf(owner: string): AsyncIterable<Handover>;
  /** Adds it whatever the limits, unless its id is taken. */
  restore(checkpoint: Handover): Promise<void>;
}

export function newestOf(saved: Saved[], limit: number): Saved[] {
  const newestFirst = saved.sort((a, b) => b.savedAt - a.savedAt);
  return newestFirst
    .filter(({ id }, at) => newestFirst.findIndex((other) => other.id === id) === at)
    .slice(0, limit);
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

export function tooManyKept(limit: number): ToolError {
  return new ToolError('CAPACITY_LIMIT_REACHED', `There are already ${limit} edited or imported diagrams.`, {
    hint: 'Those can still be changed. For more, the operator can raise --max-checkpoints.',
    details: { limit },
  });
}

export async function mustLoad(
  store: CheckpointStore,
  owner: string,
  id: string,
  argument: ArgumentPath,
): Promise<string> {
  validateCheckpointId(id, argument);
  const data = await store.load(owner, id);
  if (data !== null) return data;
  throw badArgument(argument, `there is no checkpoint "${id}". It may have expired.`, {
    code: 'NOT_FOUND',
    hint: 'Check the id, or draw the diagram again from the start.',
  });
}
