import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ToolError } from '@scratchwork/contracts';
import { cacheDirectory, type Logger, sha256, tryLockFile, writeFileDurably } from '@scratchwork/service-kit';

const COMPLETE = 'COMPLETE';

/** Work that is done once, and that callers wait for. */
export interface Setup {
  log: Logger;
  report: (message: string) => void;
  signal: AbortSignal;
}

interface Recipe<Found> {
  /** All that decides what the folder holds. */
  key: readonly string[];
  build: (folder: string) => Promise<void>;
  /** Undefined if what was built has stopped working, as when the Python under it is removed. */
  open: (folder: string) => Promise<Found | undefined>;
}

/** The output of a failed command, with credentials removed, since a package index's URL may hold a password. */
export function outputOf(failure: unknown): string {
  const { stderr, stdout, message = '' } = failure as { stderr?: string; stdout?: string; message?: string };
  return (stderr || stdout || message)
    .replace(/\/\/[^/\s]*@/g, '//')
    .slice(-2000)
    .trim();
}

export async function step<Result>(
  { log, report }: Setup,
  what: string,
  hint: string,
  work: () => Promise<Result>,
): Promise<Result> {
  report(`Setting up Python, once only: ${what}.`);
  try {
    return await work();
  } catch (error) {
    log.error({ step: what, output: outputOf(error) }, 'python.build_failed');
    throw new ToolError('KERNEL_START_FAILED', `Setting up Python failed while ${what}.`, {
      hint: `${hint} The server's log has the details. The file tools work without Python.`,
    });
  }
}

/** A folder in the cache directory. One process builds it while any others wait. */
export async function cachedFolder<Found>(
  { key, build, open }: Recipe<Found>,
  { report, signal }: Setup,
): Promise<Found> {
  const parent = join(cacheDirectory(), 'python');
  const folder = join(parent, sha256(key.join('\n')).toString('hex').slice(0, 12));
  const existing = async (): Promise<Found | undefined> =>
    existsSync(join(folder, COMPLETE)) ? open(folder) : undefined;
  await mkdir(parent, { recursive: true });
  for (; ; await sleep(500, undefined, { signal })) {
    const found = await existing();
    if (found) return found;
    const release = tryLockFile(`${folder}.lock`);
    if (!release) {
      report('Setting up Python, once only: another process is at it.');
      continue;
    }
    try {
      if (!(await existing())) {
        await rm(folder, { recursive: true, force: true });
        await build(folder);
        await writeFileDurably(join(folder, COMPLETE), '');
      }
      const built = await existing();
      if (built) return built;
      throw new ToolError('KERNEL_START_FAILED', 'The Python environment was built, yet does not start.', {
        hint: 'Set --python to an interpreter that has jupyter-server and ipykernel.',
      });
    } finally {
      release();
    }
  }
}
