import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { readLines } from '@scratchwork/service-kit';
import { programOf, REPOSITORY } from './entry-points.ts';

export type Environment = Record<string, string | undefined>;

export interface LogRecord {
  /** `unparsed` marks a line that is not JSON; its `text` holds the line. */
  event: string;
  [field: string]: unknown;
}

export type LogPredicate = (record: LogRecord) => boolean;

/** What the launcher runs once the toolchain is in place. */
export const ENTRY_POINT = programOf('apps/cli/src/main.ts');

const WAIT_LIMIT_MS = 100_000;

/** This process's environment without the developer's own settings, plus `extra`. */
export function commandEnvironment(extra: Environment = {}): Record<string, string> {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(SCRATCHWORK_|PORT$)/.test(name));
  const env = {
    NODE_COMPILE_CACHE: join(REPOSITORY, '.toolchain', 'compile-cache'),
    ...Object.fromEntries(inherited),
    ...extra,
  };
  return Object.fromEntries(
    Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}

function parseRecord(line: string): LogRecord {
  try {
    const record = JSON.parse(line) as LogRecord;
    if (typeof record.event === 'string') return record;
  } catch {
    // Kept as it is, below.
  }
  return { event: 'unparsed', text: line };
}

/** The log lines that one or more processes have written. */
export class Log {
  readonly records: LogRecord[] = [];
  readonly #events = new EventEmitter().setMaxListeners(0);

  follow(input: Readable, keep: LogPredicate = () => true): void {
    readLines(input, (line) => {
      const record = parseRecord(line);
      if (keep(record)) this.records.push(record);
      this.#events.emit('record');
    }).catch(() => input.destroy());
  }

  /** Resolves to the first such record, past or future. */
  async waitFor(event: string, predicate: LogPredicate = () => true): Promise<LogRecord> {
    const signal = AbortSignal.timeout(WAIT_LIMIT_MS);
    for (let seen = 0; ; ) {
      const found = this.records.slice(seen).find((record) => record.event === event && predicate(record));
      if (found) return found;
      seen = this.records.length;
      await once(this.#events, 'record', { signal }).catch(() => {
        throw new Error(`No ${event} was logged. The log ends:\n${this.tail()}`);
      });
    }
  }

  tail(): string {
    return this.records
      .slice(-20)
      .map((record) => JSON.stringify(record))
      .join('\n');
  }
}

interface CommandOptions {
  /** A command that runs the rest of its line in its own place, such as `nsenter`. */
  wrapper?: readonly string[];
  env?: Environment;
  cwd?: string;
}

interface CommandResult {
  /** Null if a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Starts the `scratchwork` command. It stops by itself if the test process dies. */
export function spawnCommand(
  args: readonly string[],
  { env, cwd, wrapper = [] }: CommandOptions = {},
): ChildProcessWithoutNullStreams {
  const [program = '', ...words] = [...wrapper, process.execPath, ENTRY_POINT, ...args];
  return spawn(program, words, {
    env: commandEnvironment(env),
    cwd,
    stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
  }) as ChildProcessWithoutNullStreams;
}

/** Runs the `scratchwork` command to its end. */
export async function runCommand(
  args: readonly string[],
  options: CommandOptions & { input?: string } = {},
): Promise<CommandResult> {
  const child = spawnCommand(args, options);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (chunk: string) => {
      output[name] += chunk;
    });
  }
  child.stdin.on('error', () => {}).end(options.input);
  const [code] = (await once(child, 'close')) as [number | null];
  return { code, ...output };
}
