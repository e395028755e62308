import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

/** Runs a command to its end, and resolves to its output. */
export async function execute(
  command: string,
  args: string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<string> {
  return (await promisify(execFile)(command, args, { maxBuffer: 2 ** 28, ...options })).stdout;
}

/** One column of `ps`. Throws if the process has ended. */
export function processField(pid: number, field: 'rss' | 'time'): Promise<string> {
  return execute('ps', ['-o', `${field}=`, '-p', String(pid)]);
}

export async function residentBytes(pid: number): Promise<number> {
  return 1024 * Number(await processField(pid, 'rss'));
}

/** Linux also records the peaks that fall between samples. */
export async function peakBytes(pid: number): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, 'utf8').catch(() => '');
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0);
}
