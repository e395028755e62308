import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './ports.ts';
import { findProgram } from './programs.ts';

/** A Redis of the test's own on loopback, whose data outlasts `halt`. */
export class TestRedis {
  readonly url: string;
  readonly #port: number;
  readonly #folder = mkdtempSync(join(tmpdir(), 'sw-redis-'));
  readonly #hasDump: boolean;
  #server: ChildProcess | undefined;

  constructor(port: number, dump?: string) {
    this.#port = port;
    this.#hasDump = dump !== undefined;
    if (dump) copyFileSync(dump, join(this.#folder, 'dump.rdb'));
    this.url = `redis://127.0.0.1:${port}`;
  }

  async resume(): Promise<void> {
    const options = {
      bind: '127.0.0.1',
      port: String(this.#port),
      dir: this.#folder,
      // With an append-only file, Redis ignores a dump.
      appendonly: this.#hasDump ? 'no' : 'yes',
      save: '',
    };
    const words = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
    const server = spawn(await findProgram('redis-server'), words, { stdio: ['ignore', 'pipe', 'inherit'] });
    this.#server = server;
    let output = '';
    await new Promise<void>((resolve, reject) => {
      server.once('error', reject).once('close', () => reject(new Error(`Redis did not start:\n${output}`)));
      server.stdout.on('data', (chunk: Buffer) => {
        output += chunk.toString();
        if (output.includes('Ready to accept connections')) resolve();
      });
    });
  }

  async halt(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    const server = this.#server;
    this.#server = undefined;
    if (server?.kill(signal)) await once(server, 'close');
  }

  async stop(): Promise<void> {
    await this.halt();
    await rm(this.#folder, { recursive: true, force: true });
  }
}

/** Given the path of an RDB file, it holds that file's data at every start. */
export async function startRedis(dump?: string): Promise<TestRedis> {
  const redis = new TestRedis(await freePort(), dump);
  await redis.resume();
  return redis;
}
