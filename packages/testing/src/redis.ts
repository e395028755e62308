import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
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
  #server: ChildProcess | undefined;

  constructor(port: number) {
    this.#port = port;
    this.url = `redis://127.0.0.1:${port}`;
  }

  async resume(): Promise<void> {
    const options = {
      bind: '127.0.0.1',
      port: String(this.#port),
      dir: this.#folder,
      appendonly: 'yes',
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

export async function startRedis(): Promise<TestRedis> {
  const redis = new TestRedis(await freePort());
  await redis.resume();
  return redis;
}
