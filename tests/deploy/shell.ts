import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

/** Runs a script. It resolves to what the script printed, or rejects with that and its complaints. */
export type Shell = (script: string) => Promise<string>;

export function shell(env: NodeJS.ProcessEnv, cwd?: string): Shell {
  return async (script) => {
    const args = ['-e', '-o', 'pipefail', '-c', script];
    const running = promisify(execFile)('bash', args, { env, cwd, maxBuffer: 256 * 1024 ** 2 });
    running.child.stdin?.end();
    const { stdout } = await running.catch((failure: { stdout: string; stderr: string }) => {
      throw new Error(`${script}\n${failure.stdout.slice(-4000)}\n${failure.stderr.slice(-4000)}`);
    });
    return stdout.trim();
  };
}

export function which(program: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}
