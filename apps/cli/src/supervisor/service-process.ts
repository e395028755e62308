import { type ChildProcess, spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { ErrorBody, JsonObject, ServiceName } from '@scratchwork/contracts';
import {
  type Endpoint,
  readLines,
  type ServiceMessage,
  type SupervisorMessage,
  timerDelay,
} from '@scratchwork/service-kit';
import { parseObject } from '../parse-object.ts';
import { serviceEnvironment } from './environment.ts';
import { SERVICE_TABLE } from './services.ts';

export interface ServiceSpec {
  name: ServiceName;
  endpoint: Endpoint;
  locatePeer: (id: number, peer: ServiceName) => Promise<SupervisorMessage>;
  /** Takes a log line. One with no time, service or pid is the supervisor's own. */
  log: (record: JsonObject) => void;
}

const START_LIMIT_MS = 120_000;
const LAST_WORDS_MS = 500;
const ABSOLUTE_PATH = /(?<=^|[\s'"(])(?:[A-Za-z]:\\|\/)[^\s'")]*/g;

/** One run of a service, from its start to its exit. */
export class ServiceProcess {
  /** Resolves to true once it listens, or to false if it exits first. */
  readonly listening: Promise<boolean>;
  /** Resolves to why it ended, in words fit for a caller. */
  readonly exited: Promise<string>;
  /** What the operator must do, if it ended for a cause that it knows. */
  fix: string | undefined;
  readonly #spec: ServiceSpec;
  readonly #child: ChildProcess;
  #failure: string | undefined;

  constructor(spec: ServiceSpec) {
    this.#spec = spec;
    const { entryPoint, nodeFlags = [], env, mayStartSlowly } = SERVICE_TABLE[spec.name];
    this.#child = spawn(process.execPath, [...nodeFlags, fileURLToPath(entryPoint)], {
      env: { ...env, ...serviceEnvironment(spec.name, spec.endpoint) },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      // A process group of its own, so that its children can be ended with it.
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    for (const input of [this.#child.stdout, this.#child.stderr]) {
      if (input) readLines(input, (line) => this.#relay(line)).catch(() => input.destroy());
    }
    this.exited = this.#watchExit();
    this.listening = Promise.race([this.#watchMessages(), this.exited.then(() => false)]);
    if (mayStartSlowly) return;
    const limit = setTimeout(() => this.#child.kill('SIGKILL'), START_LIMIT_MS);
    void this.listening.then(() => clearTimeout(limit));
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  /** Asks it to stop, and kills it if it has not after `graceMs`. */
  async stop(graceMs: number): Promise<void> {
    // Windows has no signal that a process can catch; there a service stops when its channel closes.
    if (process.platform !== 'win32') this.#child.kill('SIGTERM');
    else if (this.#child.connected) this.#child.disconnect();
    const limit = setTimeout(() => this.#child.kill('SIGKILL'), timerDelay(graceMs));
    await this.exited;
    clearTimeout(limit);
  }

  #watchMessages(): Promise<true> {
    const answer = async (id: number, peer: ServiceName): Promise<void> => {
      // The callback takes the error of a channel that has closed meanwhile.
      this.#child.send(await this.#spec.locatePeer(id, peer), () => {});
    };
    return new Promise((resolve) => {
      this.#child.on('message', (message: ServiceMessage) => {
        if (message?.type === 'listening') resolve(true);
        else if (message?.type === 'locate') void answer(message.id, message.service);
      });
    });
  }

  async #watchExit(): Promise<string> {
    const outputEnded = new Promise((resolve) => this.#child.once('close', resolve));
    const ending = await new Promise<string>((resolve) => {
      this.#child.on('error', (error: NodeJS.ErrnoException) => resolve(`It failed with ${error.code}.`));
      this.#child.on('exit', (code, signal) => resolve(`It ended with ${signal ?? `exit code ${code}`}.`));
    });
    try {
      if (this.pid) process.kill(-this.pid, 'SIGKILL');
    } catch {
      // It left no children.
    }
    await Promise.race([outputEnded, sleep(LAST_WORDS_MS)]);
    return this.#failure ?? ending;
  }

  #relay(line: string): void {
    if (!line.trim()) return;
    const record = parseObject(line);
    if (typeof record?.event !== 'string') {
      const { name: service } = this.#spec;
      this.#spec.log({ level: 'warn', service, pid: this.pid, text: line, event: 'service.output' });
      return;
    }
    if (record.event === 'service.failed') {
      const { message, hint, err } = record as Partial<ErrorBody> & { err?: { code?: string } };
      const reason = message ?? (err?.code && `It failed with ${err.code}.`);
      this.#failure = reason?.replace(ABSOLUTE_PATH, '(path)');
      this.fix = hint?.replace(ABSOLUTE_PATH, '(path)');
    }
    this.#spec.log(record);
  }
}
