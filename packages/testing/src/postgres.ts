import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, mkdtempSync, realpathSync } from 'node:fs';
import { chown, cp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './ports.ts';
import { findProgram } from './programs.ts';

const NOBODY = 65534;

interface Postgres {
  /** The folder of `initdb` and `postgres`. */
  bin: string;
  /** What to spawn them with. PostgreSQL refuses to run as root. */
  options: { cwd: string; env: NodeJS.ProcessEnv; uid?: number; gid?: number };
}

/** PostgreSQL's programs, and how to run them in a folder, which this hands to the user they run as. */
export async function findPostgres(folder: string): Promise<Postgres> {
  const program = realpathSync(await findProgram('postgresql'));
  const isRoot = process.getuid?.() === 0;
  if (isRoot) await chown(folder, NOBODY, NOBODY);
  const env = { PATH: process.env.PATH, LC_ALL: 'C' };
  const options = { cwd: folder, env, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
  if (basename(program) !== 'run') return { bin: dirname(program), options };
  // It was unpacked into the cache, and root's is closed to other users.
  const root = isRoot ? join(folder, 'programs') : dirname(program);
  if (isRoot) await cp(dirname(program), root, { recursive: true, verbatimSymlinks: true });
  const [bin = ''] = globSync(join(root, 'usr/lib/postgresql/*/bin'));
  const libraries = globSync(join(root, '{,usr/}lib/*-linux-*')).join(delimiter);
  return { bin, options: { ...options, env: { ...env, LD_LIBRARY_PATH: libraries } } };
}

/** A PostgreSQL of the test's own on loopback, whose data outlasts `halt`. */
class TestPostgres {
  readonly url: string;
  readonly #port: number;
  readonly #programs: Postgres;
  #server: ChildProcess | undefined;

  constructor(programs: Postgres, port: number) {
    this.#programs = programs;
    this.#port = port;
    this.url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  }

  async resume(): Promise<void> {
    const { bin, options } = this.#programs;
    const words = ['-D', 'data', '-h', '127.0.0.1', '-p', String(this.#port), '-k', ''];
    const server = spawn(join(bin, 'postgres'), words, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    this.#server = server;
    let output = '';
    await new Promise<void>((resolve, reject) => {
      server.once('error', reject);
      server.once('close', () => reject(new Error(`PostgreSQL did not start:\n${output}`)));
      server.stderr.on('data', (chunk: Buffer) => {
        output += chunk.toString();
        if (output.includes('ready to accept connections')) resolve();
      });
    });
  }

  /** Runs a plain SQL dump. */
  async load(sql: string): Promise<void> {
    const { bin, options } = this.#programs;
    const words = ['--quiet', '--no-psqlrc', '--set', 'ON_ERROR_STOP=1', this.url];
    const loading = promisify(execFile)(join(bin, 'psql'), words, options);
    loading.child.stdin?.end(sql);
    await loading;
  }

  /** Cuts off its clients, and does not wait for them. */
  async halt(): Promise<void> {
    const server = this.#server;
    this.#server = undefined;
    if (server?.kill('SIGINT')) await once(server, 'close');
  }

  /** A crash. Its other processes go too, or they would keep a new server from starting. */
  async kill(): Promise<void> {
    const server = this.#server;
    this.#server = undefined;
    if (!server?.kill('SIGSTOP')) return;
    const closed = once(server, 'close');
    const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=', '-o', 'ppid=']);
    for (const [pid, parent] of stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number)))
      if (pid && parent === server.pid) process.kill(pid, 'SIGKILL');
    server.kill('SIGKILL');
    await closed;
  }

  async stop(): Promise<void> {
    await this.halt();
    await rm(this.#programs.options.cwd, { recursive: true, force: true });
  }
}

export async function startPostgres(): Promise<TestPostgres> {
  const programs = await findPostgres(mkdtempSync(join(tmpdir(), 'sw-postgres-')));
  const words = ['-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  await promisify(execFile)(join(programs.bin, 'initdb'), words, programs.options);
  const postgres = new TestPostgres(programs, await freePort());
  await postgres.resume();
  return postgres;
}
