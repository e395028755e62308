import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { ToolError } from '@scratchwork/contracts';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { Host } from '../jupyter/launch.ts';
import { pythonFiles } from '../jupyter/placement.ts';
import { HOME, spawnSandboxed } from '../sandbox/bubblewrap.ts';
import { makeRuntimeFolder, UNPRIVILEGED } from '../sandbox/isolation.ts';
import { CONVERTER } from './converter-program.ts';

const TIME_LIMIT_MS = 90_000;

export interface Conversion {
  notebook: object;
  format: 'html' | 'markdown' | 'script';
  name: string;
  /** Where Markdown's images go, beside it. */
  folder: string;
  hideInput: boolean;
}

const Converted = z.object({
  text: z.string(),
  extension: z.string(),
  /** The files that the text refers to, in base64, keyed by their paths relative to it. */
  files: z.record(z.string(), z.string()),
});

async function start(
  { isolation, python, settings }: Host,
  authenticated: boolean,
  stage: string,
): Promise<ChildProcess> {
  const [{ bwrap }, interpreter] = [await isolation.decide(authenticated), await python.interpreter()];
  const args = ['-c', CONVERTER];
  if (!bwrap) return spawn(interpreter.executable, args, { cwd: stage, windowsHide: true });
  const sandbox = {
    ...pythonFiles(interpreter),
    hidden: realpathSync.native(settings.storage_dir),
    network: false,
    limits: [`--as=${settings.max_process_memory_bytes}`, '--core=0'],
    environment: { HOME, LANG: 'C.UTF-8', ...(interpreter.userSite && { PYTHONPATH: interpreter.userSite }) },
    user: UNPRIVILEGED,
    stage,
  };
  return spawnSandboxed(sandbox, bwrap, [interpreter.executable, ...args]);
}

/** Runs nbconvert. A notebook chooses the lexers and exporters that it loads, so that happens in a sandbox too. */
async function convert(
  host: Host,
  authenticated: boolean,
  conversion: Conversion,
): Promise<z.output<typeof Converted>> {
  const stage = await makeRuntimeFolder();
  await using _removal = { [Symbol.asyncDispose]: () => rm(stage, { recursive: true, force: true }) };
  const child = await start(host, authenticated, stage);
  using _limit = setTimeout(() => child.kill('SIGKILL'), TIME_LIMIT_MS);
  child.stdin?.on('error', () => {}).end(JSON.stringify(conversion));
  const [[code], output, complaint] = (await Promise.all([
    once(child, 'close'),
    ...[child.stdout, child.stderr].map((stream) => (stream ? text(stream) : '')),
  ])) as [[number | null], string, string];
  if (code === 0) return Converted.parse(JSON.parse(output));
  if (code === null || /MemoryError/.test(complaint))
    throw new ToolError('CAPACITY_LIMIT_REACHED', 'The notebook is too large to export.', {
      hint: 'Clear some of its outputs with update_notebook.',
    });
  // Its last line may quote the notebook, so it goes in the hint, which is not logged.
  throw new ToolError('INVALID_NOTEBOOK', 'nbconvert could not convert the notebook.', {
    hint: complaint.trim().split('\n').at(-1)?.slice(0, 500),
  });
}

export interface Converter {
  /** Resolves once Python has been set up. */
  ready(): Promise<unknown>;
  run(conversion: Conversion): ReturnType<typeof convert>;
}

/** One space's conversions take turns. */
export function converterFor(host: Host, authenticated: boolean): Converter {
  const inTurn = pLimit(1);
  return {
    ready: host.python.interpreter,
    run: (conversion) => inTurn(convert, host, authenticated, conversion),
  };
}
