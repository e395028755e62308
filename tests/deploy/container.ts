import { type ChildProcess, execFile, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { commandEnvironment, findPostgres, findProgram, Log } from '@scratchwork/testing';
import { type ComposeService, commandOf } from './compose-file.ts';

const run = promisify(execFile);
const HEALTHY_WITHIN_MS = 120_000;

/** What stands in for an image: the folder of its programs, and how they are run. */
interface Image {
  bin: string;
  options: SpawnOptions;
}

/** What the official image does before it starts a server on an empty volume. */
async function createDatabase({ bin, options }: Image): Promise<void> {
  const { PGDATA = '', POSTGRES_USER = '', POSTGRES_PASSWORD_FILE } = options.env ?? {};
  if (existsSync(join(PGDATA, 'PG_VERSION'))) return;
  const access = ['-U', POSTGRES_USER, `--pwfile=${POSTGRES_PASSWORD_FILE}`, '-A', 'scram-sha-256'];
  await run(join(bin, 'initdb'), [...access, '-E', 'UTF8', '--no-sync'], options);
  const single = run(join(bin, 'postgres'), ['--single', 'postgres'], options);
  single.child.stdin?.end(`CREATE DATABASE ${POSTGRES_USER}\n`);
  await single;
}

/** One service of the compose file as a process, once its addresses and paths have been made local. */
export class Container {
  readonly log = new Log();
  readonly #name: string;
  readonly #service: ComposeService;
  readonly #runtime: string;
  #image: Image | undefined;
  #child: ChildProcess | undefined;
  #ended: Promise<unknown> | undefined;

  constructor(name: string, service: ComposeService, runtime: string) {
    this.#name = name;
    this.#service = service;
    this.#runtime = runtime;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  /** Resolves once its health check passes or, if it has none, once it has ended well. May follow `stop`. */
  async start(): Promise<void> {
    this.#image ??= await this.#prepareImage();
    const [program = '', ...args] = commandOf(this.#service);
    // Debian's build would put its socket in a folder of the system's.
    if (program === 'postgres') args.push('-k', '');
    const path = program === 'redis-server' ? await findProgram(program) : join(this.#image.bin, program);
    // A process group of its own, so that its children end with it as in a container.
    const child = spawn(path, args, {
      ...this.#image.options,
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: true,
    });
    this.#child = child;
    this.#ended = once(child, 'exit');
    for (const stream of [child.stdout, child.stderr]) if (stream) this.log.follow(stream);
    const check = this.#service.healthcheck?.test;
    if (!check) await this.#ended;
    if (!(check ? await this.#becomesHealthy(check, child) : child.exitCode === 0))
      throw new Error(`${this.#name} did not start:\n${this.log.tail()}`);
  }

  /** Like `docker compose exec`. Resolves to what the command printed. */
  async exec(...[program = '', ...args]: string[]): Promise<string> {
    const { bin, options } = this.#image as Image;
    const env = { ...options.env, PATH: `${bin}:${options.env?.PATH}` };
    return (await run(program, args, { ...options, env, encoding: 'utf8' })).stdout;
  }

  /** Resolves to its exit code, or to null if the signal ended it. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    const child = this.#child;
    if (!child?.pid) return null;
    this.#child = undefined;
    // That image's stop signal, which does not wait for clients.
    child.kill(signal === 'SIGTERM' && this.#service.image.startsWith('postgres') ? 'SIGINT' : signal);
    child.kill('SIGCONT');
    await this.#ended;
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      // It left no children.
    }
    return child.exitCode;
  }

  async #prepareImage(): Promise<Image> {
    const { image, build, environment } = this.#service;
    const own = Object.entries({ ...build?.args, ...environment }).map(([name, value]) => [
      name,
      String(value),
    ]);
    const env = Object.fromEntries(own);
    if (image.startsWith('postgres')) {
      const { bin, options } = await findPostgres(env.PGDATA.replace(/\/?$/, '/'));
      const postgres = { bin, options: { ...options, env: { ...options.env, ...env } } };
      await createDatabase(postgres);
      return postgres;
    }
    const options = { cwd: this.#runtime, env: commandEnvironment(env) };
    if (image.startsWith('redis')) return { bin: dirname(await findProgram('redis-server')), options };
    if (build?.target === 'kernel-runner')
      await run(process.execPath, ['infra/container/build-python.js'], options);
    return { bin: dirname(process.execPath), options };
  }

  async #becomesHealthy([form, ...words]: string[], child: ChildProcess): Promise<boolean> {
    const command = form === 'CMD-SHELL' ? ['sh', '-c', ...words] : words;
    for (const limit = Date.now() + HEALTHY_WITHIN_MS; Date.now() < limit; ) {
      await sleep(250);
      if (child.exitCode !== null || child.signalCode !== null) return false;
      if (
        await this.exec(...command).then(
          () => true,
          () => false,
        )
      )
        return true;
    }
    return false;
  }
}
