import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, realpathSync } from 'node:fs';
import { chown, mkdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { cacheDirectory, tryLockFile } from '@scratchwork/service-kit';
import { freePort } from './ports.ts';
import { onPath } from './programs.ts';

const run = promisify(execFile);

const NOBODY = 65534;
const IS_ROOT = process.getuid?.() === 0;
const PACKAGES = ['postgresql=17', 'pgvector'];

type ServerSettings = Readonly<Record<string, string | number>>;

interface Postgres {
  /** The folder of `initdb` and `postgres`. */
  bin: string;
  /** What to spawn them with. PostgreSQL refuses to run as root. */
  options: { cwd: string; env: NodeJS.ProcessEnv; uid?: number; gid?: number };
}

async function install(prefix: string): Promise<void> {
  const conda = ['micromamba', 'mamba', 'conda'].map(onPath).find(Boolean);
  if (!conda)
    throw new Error(
      'These tests need PostgreSQL with pgvector. Install micromamba, mamba or conda to have them fetched, ' +
        'or set POSTGRES to the path of a `postgres` that has the extension.',
    );
  await rm(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  await run(conda, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...PACKAGES]);
}

/** The folder of conda-forge's programs, which are fetched on first use. */
async function cachedPrograms(): Promise<string> {
  // Root's own cache is closed to the user that PostgreSQL runs as.
  const cache = IS_ROOT ? '/var/cache/scratchwork' : cacheDirectory();
  // The programs hold this path, so they cannot be installed elsewhere and then moved here.
  const prefix = join(cache, 'test-postgresql-17');
  const finished = join(prefix, 'installed');
  await mkdir(cache, { recursive: true });
  while (!existsSync(finished)) {
    const unlock = tryLockFile(`${prefix}.lock`);
    try {
      if (!unlock) await sleep(200);
      else if (!existsSync(finished)) await install(prefix).then(() => writeFile(finished, ''));
    } finally {
      unlock?.();
    }
  }
  return join(prefix, 'bin');
}

/** PostgreSQL's programs, and how to run them in a folder, which this hands to the user they run as. */
export async function findPostgres(folder: string): Promise<Postgres> {
  const { POSTGRES, PATH } = process.env;
  const bin = POSTGRES ? dirname(realpathSync(POSTGRES)) : await cachedPrograms();
  if (IS_ROOT) await chown(folder, NOBODY, NOBODY);
  const user = IS_ROOT && { uid: NOBODY, gid: NOBODY };
  return { bin, options: { cwd: folder, env: { PATH, LC_ALL: 'C' }, ...user } };
}

/** A PostgreSQL of the test's own on loopback, whose data outlasts `halt`. */
export class TestPostgres {
  readonly url: string;
  readonly #port: number;
  readonly #programs: Postgres;
  readonly #settings: ServerSettings;
  #server: ChildProcess | undefined;
  #databases = 0;

  constructor(programs: Postgres, port: number, settings: ServerSettings) {
    this.#settings = settings;
    this.#programs = programs;
    this.#port = port;
    this.url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  }

  async resume(): Promise<void> {
    const { bin, options } = this.#programs;
    const words = ['-D', 'data', '-h', '127.0.0.1', '-p', String(this.#port), '-k', ''];
    for (const [name, value] of Object.entries(this.#settings)) words.push('-c', `${name}=${value}`);
    const server = spawn(join(bin, 'postgres'), words, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    this.#server = server;
    let output = '';
    await new Promise<void>((resolve, reject) => {
      server.once('error', reject);
      server.once('close', () => reject(new Error(`PostgreSQL did not start:\n${output}`)));
      server.stderr.on('data', (chunk: Buffer) => {
        output = output.slice(-4000) + chunk.toString();
        if (output.includes('ready to accept connections')) resolve();
      });
    });
  }

  /** Runs SQL, such as a plain dump, and resolves to the rows that it gave, one a line. */
  async load(sql: string, url: string = this.url): Promise<string> {
    const { bin, options } = this.#programs;
    const words = ['--quiet', '--no-psqlrc', '--tuples-only', '--no-align', '--set', 'ON_ERROR_STOP=1', url];
    const loading = run(join(bin, 'psql'), words, options);
    loading.child.stdin?.end(sql);
    return (await loading).stdout.trim();
  }

  /** Resolves to the URL of a new, empty database. */
  async createDatabase(): Promise<string> {
    const name = `test_${++this.#databases}`;
    await this.load(`create database ${name}`);
    return new URL(name, this.url).href;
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
    const { stdout } = await run('ps', ['-A', '-o', 'pid=', '-o', 'ppid=']);
    for (const [pid, parent] of stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number)))
      if (pid && parent === server.pid) process.kill(pid, 'SIGKILL');
    server.kill('SIGKILL');
    await closed;
  }

  /** Halts, and copies its data to a new folder, from which `startPostgres` can start. */
  async saveTo(folder: string): Promise<void> {
    await this.halt();
    await run('cp', ['-Rp', join(this.#programs.options.cwd, 'data'), folder]);
  }

  async stop(): Promise<void> {
    await this.halt();
    await rm(this.#programs.options.cwd, { recursive: true, force: true });
  }
}

/** `settings` are the server's, such as `{ shared_buffers: '512MB' }`. */
export async function startPostgres(settings: ServerSettings = {}, saved?: string): Promise<TestPostgres> {
  const programs = await findPostgres(mkdtempSync(join(tmpdir(), 'sw-postgres-')));
  const words = ['-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  if (saved) await run('cp', ['-Rp', saved, join(programs.options.cwd, 'data')]);
  else await run(join(programs.bin, 'initdb'), words, programs.options);
  const postgres = new TestPostgres(programs, await freePort(), settings);
  await postgres.resume();
  return postgres;
}
