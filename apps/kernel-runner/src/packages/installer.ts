import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ToolError } from '@scratchwork/contracts';
import { sizeOfFolder } from '../files/quota.ts';
import { outputOf } from '../python/cached-folder.ts';
import type { Uv } from '../python/uv.ts';
import { nameOf } from './requirement.ts';

const CHECK_MS = 300;

export function noRoom(limit: number): ToolError {
  return new ToolError(
    'CAPACITY_LIMIT_REACHED',
    `These packages do not fit in the ${limit} bytes that this space's files and packages may take.`,
    {
      hint: 'Delete some files, or remove other packages. Nothing was installed.',
      details: { limit },
    },
  );
}

function explained(failure: unknown): ToolError {
  const output = outputOf(failure)
    .replace(/^[\s×╰─▶│├]+/gm, '')
    .replace(/\s+/g, ' ');
  if (/No solution found/.test(output))
    return new ToolError('VALIDATION_ERROR', 'packages: no wheels meet this list. Nothing was installed.', {
      hint: `Check the names and versions. What the server's Python has already keeps its version. ${output}`,
      details: { argument: 'packages' },
    });
  return new ToolError('UNAVAILABLE', 'The package index did not deliver. Nothing was installed.', {
    hint: `Try again, or ask the operator to check the server's index and proxy. ${output}`,
  });
}

/** One run of uv for one space. It only ever unpacks wheels, so none of a package's code runs here. */
export class Installer implements AsyncDisposable {
  readonly #uv: Uv;
  readonly #python: string;
  /** Holds the lists that uv reads, and what it downloads. */
  readonly #scratch: string;

  private constructor(uv: Uv, python: string, scratch: string) {
    this.#uv = uv;
    this.#python = python;
    this.#scratch = scratch;
  }

  static async open(uv: Uv, python: string, scratch: string): Promise<Installer> {
    await rm(scratch, { recursive: true, force: true });
    await mkdir(scratch, { recursive: true });
    return new Installer(uv, python, scratch);
  }

  /**
   * Resolves the requirements to pinned versions, leaving out what is already `present` in that Python. The pins in
   * `before` are kept where possible.
   */
  async resolve(
    requirements: string[],
    before: string[],
    present: Map<string, string>,
    signal: AbortSignal,
  ): Promise<string[]> {
    if (requirements.length === 0) return [];
    await this.#write('wanted.in', requirements);
    await this.#write(
      'present.txt',
      [...present].map(([name, version]) => `${name}==${version}`),
    );
    await this.#write('resolved.txt', before);
    const output = ['--output-file', 'resolved.txt', '--no-header', '--no-annotate'];
    await this.#run(['compile', 'wanted.in', '--constraints', 'present.txt', ...output], signal);
    const pins = (await readFile(join(this.#scratch, 'resolved.txt'), 'utf8')).split(/\r?\n/);
    return pins.filter((pin) => pin.includes('==') && !present.has(nameOf(pin)));
  }

  /** Makes `site` hold these and nothing else. It stops with `tooLarge` once the downloads pass `room`. */
  async sync(
    pins: string[],
    site: string,
    signal: AbortSignal,
    limit?: { room: number; tooLarge: ToolError },
  ): Promise<void> {
    await this.#write('pins.txt', pins);
    const done = new AbortController();
    const watch = async ({ room, tooLarge }: NonNullable<typeof limit>): Promise<void> => {
      while ((await sizeOfFolder(this.#scratch)) <= room)
        await sleep(CHECK_MS, undefined, { signal: done.signal });
      done.abort(tooLarge);
    };
    if (limit) watch(limit).catch(() => {});
    try {
      const args = ['sync', 'pins.txt', '--target', site, '--allow-empty-requirements'];
      await this.#run(args, AbortSignal.any([signal, done.signal]));
    } finally {
      done.abort();
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    return rm(this.#scratch, { recursive: true, force: true, maxRetries: 5 });
  }

  #write(name: string, lines: string[]): Promise<void> {
    return writeFile(join(this.#scratch, name), lines.map((line) => `${line}\n`).join(''));
  }

  async #run(args: string[], signal: AbortSignal): Promise<void> {
    const common = [
      '--python',
      this.#python,
      '--only-binary',
      ':all:',
      '--cache-dir',
      join(this.#scratch, 'cache'),
    ];
    await this.#uv(['pip', ...args, ...common], { signal, cwd: this.#scratch }).catch((failure: unknown) => {
      signal.throwIfAborted();
      throw explained(failure);
    });
  }
}
