import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Stack, startStack } from '@scratchwork/testing';
import { expect, onTestFinished } from 'vitest';

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));

export const PATIENCE = { timeout: 60_000, interval: 50 };

/** Keeps the model out of tests that are not about it. */
export const NO_SEARCH = ['--enable-semantic-search', 'false'];

export function temporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sw-cli-')));
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** An object is written as JSON. */
export function writeFiles(root: string, files: Record<string, string | object>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(
      join(root, name),
      typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`,
    );
  }
}

export async function stackForTest(options: Parameters<typeof startStack>[0] = {}): Promise<Stack> {
  const stack = await startStack({ ...options, flags: [...NO_SEARCH, ...(options.flags ?? [])] });
  onTestFinished(() => stack.stop());
  return stack;
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // Where init is slow to reap, a dead process still takes signals.
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export async function expectToEnd(pids: number[]): Promise<void> {
  await expect.poll(() => pids.filter(isRunning), PATIENCE).toEqual([]);
}
