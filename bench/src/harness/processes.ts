import { execFile } from 'node:child_process';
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
