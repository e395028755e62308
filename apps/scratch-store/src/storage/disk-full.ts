import { ToolError } from '@scratchwork/contracts';

/** Gives a full disk or quota its own error, whether Node or LanceDB met it. */
export function explainFullDisk(error: unknown): unknown {
  if (
    error instanceof ToolError ||
    !/ENOSPC|EDQUOT|No space left|quota exceeded|not enough space/i.test(String(error))
  )
    return error;
  return new ToolError('CAPACITY_LIMIT_REACHED', "The server's disk is full, so nothing was written.", {
    hint: 'Reading still works. Ask the operator to free some space.',
    cause: error,
  });
}
