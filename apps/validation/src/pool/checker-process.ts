import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import type { CellToCheck, JsonObject, SharedSchema, ValidationResult } from '@scratchwork/contracts';
import type { Answer, Job } from './messages.ts';

const ENTRY = new URL('./checker-main.ts', import.meta.url);
const HEAP_MEGABYTES = 1024;
/** WebAssembly memory never shrinks, so a process that a huge cell has swollen is replaced. */
const MAX_IDLE_BYTES = 640 * 1024 * 1024;
/** How a process ends when native code runs out of stack. The number is Windows's STATUS_STACK_OVERFLOW. */
const OVERFLOW_ENDINGS = new Set(['SIGSEGV', 'SIGBUS', 'SIGILL', String(0xc00000fd)]);

export class CheckerDied extends Error {
  /** Whether the process ran out of stack, which is the fault of the input. */
  readonly overflowed: boolean;

  constructor(cause: string, overflowed: boolean = OVERFLOW_ENDINGS.has(cause)) {
    super(cause);
    this.overflowed = overflowed;
  }
}

/** A child process that runs one job at a time. A job rejects with `CheckerDied` if the process ends. */
export class CheckerProcess {
  /** Resolves when the process can take a job. */
  readonly ready: Promise<void>;
  readonly #child: ChildProcess;
  #turn = Promise.withResolvers<void>();
  #onAnswer: ((answer: Answer) => void) | undefined;
  #death: CheckerDied | undefined;

  constructor() {
    this.ready = this.#turn.promise;
    this.ready.catch(() => {});
    // It needs none of the service's secrets, and what a crashing parser prints may quote a cell.
    this.#child = fork(ENTRY, {
      env: { NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE },
      execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`],
      stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
    });
    this.#child.on('message', (answer: Answer) => this.#receive(answer));
    this.#child.on('error', (error: NodeJS.ErrnoException) => this.#end(new CheckerDied(String(error.code))));
    // Unlike `exit`, `close` comes after the last message, so a crash is blamed on the right cell.
    this.#child.on('close', (code, signal) => this.#end(new CheckerDied(String(signal ?? code))));
  }

  get alive(): boolean {
    return this.#death === undefined;
  }

  checkCells(
    cells: CellToCheck[],
    schemas: SharedSchema[],
    onVerdict: (result: ValidationResult) => void,
  ): Promise<void> {
    return this.#run({ cells, schemas }, (answer) => {
      if (answer.type === 'verdict') onVerdict(answer.result);
    });
  }

  async checkSchemas(definitions: JsonObject[]): Promise<(string | null)[]> {
    const problems: (string | null)[] = [];
    await this.#run({ definitions }, (answer) => {
      if (answer.type === 'problem') problems.push(answer.problem);
    });
    return problems;
  }

  kill(): void {
    this.#end(new CheckerDied('SIGKILL'));
  }

  /** Kills the process and waits until it is gone. */
  async stop(): Promise<void> {
    const closed = this.alive ? once(this.#child, 'close') : undefined;
    this.kill();
    await closed;
  }

  #run(job: Job, onAnswer: (answer: Answer) => void): Promise<void> {
    if (this.#death) return Promise.reject(this.#death);
    this.#turn = Promise.withResolvers();
    this.#onAnswer = onAnswer;
    this.#child.send(job);
    return this.#turn.promise;
  }

  #receive(answer: Answer): void {
    if (this.#death) return;
    // A parser that threw may have left its WebAssembly memory in any state, so the process goes too.
    if (answer.type === 'fault') this.#end(new CheckerDied(answer.name, answer.overflowed));
    else if (answer.type === 'idle') {
      this.#turn.resolve();
      if (answer.residentBytes > MAX_IDLE_BYTES) this.kill();
    } else this.#onAnswer?.(answer);
  }

  #end(death: CheckerDied): void {
    if (this.#death) return;
    this.#death = death;
    this.#child.kill('SIGKILL');
    this.#turn.reject(death);
  }
}
