import { ToolError } from '@scratchwork/contracts';

/** An outage of S3 or Redis, or a tenant that has moved to another shard, is no fault of this process. */
export function levelOf(error: unknown): 'warn' | 'error' {
  return error instanceof ToolError && error.code === 'UNAVAILABLE' ? 'warn' : 'error';
}
