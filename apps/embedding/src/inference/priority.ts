import { writeFile } from 'node:fs/promises';
import { constants, getPriority, setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

/** A third of the usual share: others come first, and indexing still moves on a busy machine. */
const SESSION_NICENESS = '5';

/** Linux lets users make only one such change every tenth of a second. */
async function lowerSessionPriority(): Promise<void> {
  try {
    await writeFile('/proc/self/autogroup', SESSION_NICENESS);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
    await sleep(100);
    await lowerSessionPriority();
  }
}

/**
 * Lets other processes go first. Call it before the runtime starts its threads, which inherit the priority.
 * Linux often shares the processor among sessions before it looks at a process's priority, so there the caller
 * must lead a session of its own, and that is lowered too.
 */
export function yieldProcessor(): void {
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  if (process.platform === 'linux') void lowerSessionPriority();
}
