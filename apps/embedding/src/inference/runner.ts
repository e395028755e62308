import { type ChildProcess, fork } from 'node:child_process';
import type { SessionOptions } from './session.ts';

export interface RunnerOptions extends SessionOptions {
  /** Runs at a low priority, so that calls to the other services come first. */
  isBackground: boolean;
}

export type RunnerReply = { vectors: Float32Array[] } | { failure: string };

/**
 * The model in a child process, one batch at a time. ONNX Runtime blocks the thread that calls it, and
 * only a process can be given its own priority on every platform.
 */
export class Runner {
  readonly #options: RunnerOptions;
  #child: ChildProcess | undefined;
  #reply: PromiseWithResolvers<Float32Array[]> | undefined;

  constructor(options: RunnerOptions) {
    this.#options = options;
  }

  /** Starts the process if it is not running. */
  run(rows: number[][]): Promise<Float32Array[]> {
    this.#reply = Promise.withResolvers();
    this.#child ??= this.#start();
    this.#child.send(rows);
    return this.#reply.promise;
  }

  stop(reason: Error = new Error('The runner was stopped.')): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
    this.#reply?.reject(reason);
  }

  #start(): ChildProcess {
    const child = fork(new URL('./runner-main.ts', import.meta.url), [JSON.stringify(this.#options)], {
      serialization: 'advanced',
      // The service's stderr carries JSON lines only, and failures come back as replies.
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      // See `yieldProcessor`. A runner still ends with the service, when its channel closes.
      detached: this.#options.isBackground && process.platform === 'linux',
      execArgv: ['--expose-gc'],
      env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
    });
    const lose = (error: Error): void => {
      if (child === this.#child) this.stop(error);
    };
    child.on('error', lose);
    child.on('exit', (code, signal) => lose(new Error(`The runner ended (${signal ?? code}).`)));
    child.on('message', (reply: RunnerReply) => {
      if ('failure' in reply) lose(new Error(reply.failure));
      else if (child === this.#child) this.#reply?.resolve(reply.vectors);
    });
    return child;
  }
}
