import { statfs } from 'node:fs/promises';
import { constants } from 'node:os';
import { ToolError } from '@scratchwork/contracts';

/** What `/readyz` says. Reading and erasing still work, so it leaves a service degraded and not unavailable. */
export const DISK_IS_FULL = "The server's disk is full. Reading and erasing still work.";

/** With less than this, ordinary writes begin to fail. */
const LEAST_FREE_BYTES = 1024 * 1024;

/** In the words of Node, LanceDB, SQLite, PostgreSQL and Windows. */
const NO_SPACE = /ENOSPC|EDQUOT|No space left|quota exceeded|disk is full|not enough space/i;
/** Node 24 has no name for EDQUOT, and gives its number, which is 122 on Linux. */
const UNNAMED_QUOTA = `Unknown system error -${constants.errno.EDQUOT}`;

/** Whether the system or a library threw this for a full disk or an exhausted disk quota. */
export function isDiskFull(error: unknown): boolean {
  if (error instanceof ToolError) return false;
  const { code, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  // A system error's message quotes a path, which may hold any words.
  if (syscall) return ['ENOSPC', 'EDQUOT', UNNAMED_QUOTA].includes(code ?? '');
  return NO_SPACE.test(String(error)) || String(error).includes(UNNAMED_QUOTA);
}

export function diskFullError(cause: unknown): ToolError {
  return new ToolError('CAPACITY_LIMIT_REACHED', "The server's disk is full, so nothing was written.", {
    hint: 'Reading still works. Empty the trash, or ask the operator to free some space. A delete with permanent frees some too.',
    cause,
  });
}

/** Gives a full disk or an exhausted disk quota its own error, and leaves any other as it is. */
export function explainFullDisk(error: unknown): unknown {
  return isDiskFull(error) ? diskFullError(error) : error;
}

/** A service's `problem` while the disk under this directory is full. A missing directory fills no disk. */
export async function diskProblem(directory: string): Promise<string | undefined> {
  const disk = await statfs(directory).catch(() => undefined);
  if (!disk) return undefined;
  // Some file systems have no fixed number of inodes, and report 0 for both.
  const isOutOfInodes = disk.files > 0 && disk.ffree === 0;
  return disk.bavail * disk.bsize < LEAST_FREE_BYTES || isOutOfInodes ? DISK_IS_FULL : undefined;
}
