import { once } from 'node:events';
import { buffer, text } from 'node:stream/consumers';
import { spawnCommand } from '@scratchwork/testing';
import { expect } from 'vitest';

/** Runs the command with bytes on stdin and stdout. */
export async function run(args, { env, input } = {}) {
  const child = spawnCommand(args, { env });
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, stdout, stderr };
}

export async function succeed(args, options) {
  const result = await run(args, options);
  expect(result.code, result.stderr).toBe(0);
  return result;
}

/** What the command says as it fails. */
export async function refusal(args, options) {
  const { code, stderr } = await run(args, options);
  expect(code, stderr).toBe(1);
  return stderr;
}
