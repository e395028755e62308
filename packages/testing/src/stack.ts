import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { flagOf, SERVICES, type ServiceName } from '@scratchwork/contracts';
import { TestClient } from './client.ts';
import {
  commandEnvironment,
  ENTRY_POINT,
  type Environment,
  Log,
  type LogPredicate,
  type LogRecord,
  spawnCommand,
} from './command.ts';
import { connectV1, connectV2, type Route } from './sdks.ts';

const TRANSPORTS = ['http', 'sse', 'socket', 'stdio'] as const;
const SHARED_SOURCES: readonly unknown[] = ['supervisor', ...SERVICES];
const SDKS = ['v1', 'v2'] as const;

interface Connection {
  transport: (typeof TRANSPORTS)[number];
  sdk: (typeof SDKS)[number];
}

export const CONNECTIONS: readonly Connection[] = TRANSPORTS.flatMap((transport) =>
  SDKS.map((sdk) => ({ transport, sdk })),
);

interface ConnectOptions {
  /** `relay` is stdio to a `scratchwork --stdio --url` that calls this stack over HTTP. */
  transport?: Connection['transport'] | 'relay';
  sdk?: Connection['sdk'];
  token?: string;
  /** A context token, sent in its own header. */
  context?: string;
  /** The name of a workspace, as for `--workspace`. */
  workspace?: string;
  /** As for `--default-workspace`. */
  defaultWorkspace?: string;
  /** What the client declares of itself. */
  capabilities?: object;
  /** For example `toolsets=scratch`, or `{ readonly: 'true' }`. */
  query?: string | Record<string, string>;
}

interface StackOptions {
  /** Words of the command line, such as `['--max-scratchpads', '3']`. */
  flags?: readonly string[];
  env?: Environment;
  /** A directory of the caller's, which `stop` leaves in place. */
  storageDir?: string;
  /** As for `spawnCommand`. It does not apply to the gateways of stdio clients. */
  wrapper?: readonly string[];
}

async function socketFetch(socketPath: string): Promise<typeof fetch> {
  const undici = await import('undici');
  const dispatcher = new undici.Agent({ connect: { socketPath } });
  const viaSocket: typeof undici.fetch = (url, init) => undici.fetch(url, { ...init, dispatcher });
  return viaSocket as unknown as typeof fetch;
}

/** The `scratchwork` command, with its supervisor and services. */
export class Stack {
  /** The base URL, such as `http://127.0.0.1:4321`. A restart changes it. */
  url = '';
  readonly socketPath: string;
  readonly storageDir: string;
  readonly #folder = mkdtempSync(join(tmpdir(), 'sw-test-'));
  readonly #env: Environment | undefined;
  readonly #wrapper: readonly string[] | undefined;
  readonly #clients = new Set<TestClient>();
  #flags: readonly string[];
  #log = new Log();
  #gateway: { child: ChildProcess; exited: Promise<unknown> } | undefined;

  constructor({ flags = [], env, storageDir, wrapper }: StackOptions) {
    this.#flags = flags;
    this.#env = env;
    this.#wrapper = wrapper;
    this.socketPath = join(this.#folder, 'http.sock');
    this.storageDir = storageDir ?? join(this.#folder, 'storage');
  }

  /** Every line since the latest start, from the gateway, the services and stdio clients' gateways. */
  get logs(): LogRecord[] {
    return this.#log.records;
  }

  /** Resolves to the first such line since the latest start, past or future. */
  waitForLog(event: string, predicate?: LogPredicate): Promise<LogRecord> {
    return this.#log.waitFor(event, predicate);
  }

  /** Waits until the supervisor has started that service in a process other than `oldPid`. */
  waitForReplacement(name: ServiceName, oldPid: number): Promise<LogRecord> {
    return this.waitForLog('service.started', (line) => line.name === name && line.service_pid !== oldPid);
  }

  /** The latest process of that name. A service has none until its first use. */
  pidOf(name: ServiceName | 'gateway' | 'supervisor'): number {
    const pid =
      name === 'gateway'
        ? this.#gateway?.child.pid
        : name === 'supervisor'
          ? this.logs.findLast(({ event }) => event === 'supervisor.attached')?.supervisor_pid
          : this.logs.findLast((line) => line.event === 'service.started' && line.name === name)?.service_pid;
    if (typeof pid !== 'number') throw new Error(`No ${name} process has started.`);
    return pid;
  }

  /** Over stdio the client gets a gateway of its own, with the same flags, and acts as the first tenant. */
  async connect(options: ConnectOptions = {}): Promise<TestClient> {
    const route = await this.#route(options);
    const client = new TestClient(
      await (options.sdk === 'v1' ? connectV1 : connectV2)(route, options.capabilities),
    );
    this.#clients.add(client);
    return client;
  }

  /** Stops everything, clients too, and starts again on the same storage. `flags` replace the earlier ones. */
  async restart(flags: readonly string[] = this.#flags): Promise<void> {
    await this.#halt();
    this.#flags = flags;
    this.#log = new Log();
    const listeners = ['--http-port', '0', '--http-socket-path', this.socketPath];
    const child = spawnCommand([...listeners, ...this.#sharedFlags()], {
      env: this.#env,
      wrapper: this.#wrapper,
    });
    const exited = once(child, 'close');
    this.#gateway = { child, exited };
    this.#log.follow(child.stderr);
    const listening = await Promise.race([
      this.waitForLog('gateway.listening'),
      exited.then(() => undefined),
    ]);
    if (!listening) throw new Error(`The server did not start:\n${this.#log.tail()}`);
    this.url = (listening.url as string | undefined) ?? '';
  }

  async stop(): Promise<void> {
    await this.#halt();
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }

  async #halt(): Promise<void> {
    await Promise.allSettled([...this.#clients].map((client) => client.close()));
    this.#clients.clear();
    this.#gateway?.child.kill('SIGTERM');
    await this.#gateway?.exited;
  }

  /** Every gateway relays the services' lines, and the log should hold each once. */
  #followOwnLines(stream: Readable): void {
    this.#log.follow(stream, ({ service }) => !SHARED_SOURCES.includes(service));
  }

  #sharedFlags(): string[] {
    return ['--storage-dir', this.storageDir, ...this.#flags];
  }

  #stdioRoute(flags: string[]): Route {
    const args = [ENTRY_POINT, '--stdio', ...flags];
    const env = commandEnvironment(this.#env);
    return { kind: 'stdio', args, env, onStderr: (stream) => this.#followOwnLines(stream) };
  }

  async #route({ transport = 'http', token, context, query, ...options }: ConnectOptions): Promise<Route> {
    const given = { workspace: options.workspace, default_workspace: options.defaultWorkspace };
    const names = Object.entries(given).filter((entry): entry is [string, string] => entry[1] !== undefined);
    const workspaceFlags = names.flatMap(([setting, name]) => [flagOf(setting), name]);
    if (transport === 'stdio') return this.#stdioRoute([...this.#sharedFlags(), ...workspaceFlags]);
    const isSocket = transport === 'socket';
    const url = new URL(transport === 'sse' ? '/sse' : '/mcp', isSocket ? 'http://localhost' : this.url);
    url.search = new URLSearchParams(query).toString();
    if (transport === 'relay')
      return this.#stdioRoute(['--url', url.href, ...(token ? ['--token', token] : []), ...workspaceFlags]);
    for (const [setting, name] of names) url.searchParams.set(setting, name);
    const headers: Record<string, string> = token === undefined ? {} : { authorization: `Bearer ${token}` };
    if (context !== undefined) headers['x-scratchwork-context'] = context;
    const sending = {
      requestInit: { headers },
      fetch: isSocket ? await socketFetch(this.socketPath) : fetch,
    };
    return { kind: transport === 'sse' ? 'sse' : 'http', url, options: sending };
  }
}

/** Starts a stack on a free port and a Unix socket, by default with a temporary storage directory. */
export async function startStack(options: StackOptions = {}): Promise<Stack> {
  const stack = new Stack(options);
  try {
    await stack.restart();
  } catch (error) {
    await stack.stop();
    throw error;
  }
  return stack;
}
