import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { freePort, Log } from '@scratchwork/testing';
import { expect, onTestFinished } from 'vitest';
import { REPOSITORY, temporaryFolder } from '../cli/helpers.ts';

/** A block of commands, and the block after it that shows lines of their output. */
const STEP = /^```sh\n(.*?)```\n(?:\n```text\n(.*?)```)?/gms;
const STARTS_SERVER = /^scratchwork( --.*)?\n$/;
const END = 'end of the step';

/** The first terminal. Like Ctrl-C, the function that this gives stops the server. */
async function startServer(command: string, options: object) {
  const server = spawn('bash', ['-c', `exec ${command}`], options);
  const ended = once(server, 'close');
  const stop = async () => {
    server.kill('SIGINT');
    await ended;
  };
  onTestFinished(stop);
  const log = new Log();
  log.follow(server.stderr);
  await Promise.race([
    expect
      .poll(() => log.records, { timeout: 600_000 })
      .toContainEqual(expect.objectContaining({ event: 'gateway.listening' })),
    ended.then(() => expect.unreachable(JSON.stringify(log.records))),
  ]);
  return stop;
}

/** The second terminal, which keeps its variables from step to step. */
function openShell(options: object) {
  const shell = spawn('bash', options);
  onTestFinished(() => void shell.stdin.end());
  shell.stdin.write("exec 2>&1; trap 'failures=$((failures + 1))' ERR\n");
  const lines = createInterface(shell.stdout)[Symbol.asyncIterator]();
  return async (commands: string) => {
    shell.stdin.write(`failures=0\n{\n${commands}} </dev/null\nprintf '\\n${END} %s\\n' $failures\n`);
    let output = '';
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (line.value.startsWith(END)) return { output, failures: Number(line.value.slice(END.length)) };
      output += `${line.value}\n`;
    }
    throw new Error(`The shell ended: ${output}`);
  };
}

/** Runs docs/walkthrough.md with the `scratchwork` on the PATH of `env`. Only the port differs from the page. */
export async function followWalkthrough(env: NodeJS.ProcessEnv): Promise<void> {
  const port = String(await freePort());
  const page = readFileSync(join(REPOSITORY, 'docs/walkthrough.md'), 'utf8').replaceAll(':8765', `:${port}`);
  const options = { cwd: temporaryFolder(), env: { ...env, SCRATCHWORK_HTTP_PORT: port } };
  const type = openShell(options);
  const steps = [...page.matchAll(STEP)];
  expect(steps.length).toBeGreaterThan(10);
  let stopServer: (() => Promise<void>) | undefined;
  for (const [, commands = '', shown = ''] of steps) {
    if (STARTS_SERVER.test(commands)) {
      await stopServer?.();
      stopServer = await startServer(commands, options);
      continue;
    }
    const { output, failures } = await type(commands);
    expect(failures, `${commands}\n${output}`).toBe(shown.includes('CONFLICT') ? 1 : 0);
    for (const line of shown.trim().split('\n')) expect(output, commands).toContain(line);
  }
  await stopServer?.();
}
