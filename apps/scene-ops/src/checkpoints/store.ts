import { randomBytes } from 'node:crypto';
import { type ArgumentPath, badArgument, ToolError } from '@scratchwork/contracts';

export interface SaveOptions {
  /** A person edited or imported it, so it must not be pruned or expire. Once kept, an id stays kept. */
  keep?: boolean;
}

/** Checkpoints, as JSON text. Each tenant has ids and limits of its own. */
export interface CheckpointStore {
  save(tenant: string, id: string, data: string, options?: SaveOptions): Promise<void>;
  /** Null if it is missing or corrupt. */
  load(tenant: string, id: string): Promise<string | null>;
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
