import { randomUUID } from 'node:crypto';
import { ToolError } from '@scratchwork/contracts';
import type { Install } from './install.ts';

// An install has one restore claim. It holds a run's id while that run checks the install, and the source's id once
// writing begins.

const CHECKING = 'checking ';

const isWriting = (claim: string | null): boolean => claim !== null && !claim.startsWith(CHECKING);

export async function hasUnfinishedRestore(install: Install): Promise<boolean> {
  return isWriting(await install.restoreUnderWay());
}

/**
 * Claims the install for the source with this id, if `check` passes. A run that has not begun to write loses
 * its claim to a later one, so that a run which was killed while it checked leaves nothing in the way.
 */
export async function claimInstall(
  install: Install,
  id: string,
  check: () => Promise<void>,
): Promise<'new' | 'resumed'> {
  const found = await install.restoreUnderWay();
  if (found === id) return 'resumed';
  if (isWriting(found))
    throw new ToolError('CONFLICT', 'The restore of another archive has begun here, and has not ended.', {
      hint: 'Nothing was changed. If it was interrupted, finish it with that archive, or start with empty storage.',
    });
  const advance = async (from: string | null, to: string): Promise<void> => {
    if ((await install.restoreUnderWay({ from, to })) !== to)
      throw new ToolError('CONFLICT', 'Another restore began here at the same time.', {
        hint: 'This one changed nothing. Let the other end.',
      });
  };
  const run = `${CHECKING}${randomUUID()}`;
  await advance(found, run);
  try {
    await check();
  } catch (error) {
    // A claim that stays is harmless, so the check's error is the one to report.
    await releaseInstall(install, run).catch(() => {});
    throw error;
  }
  await advance(run, id);
  return 'new';
}

export async function releaseInstall(install: Install, claim: string): Promise<void> {
  await install.restoreUnderWay({ from: claim, to: null });
}
