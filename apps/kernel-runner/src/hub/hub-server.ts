import { setTimeout as sleep } from 'node:timers/promises';
import { ToolError } from '@scratchwork/contracts';
import { type Logger, untilAborted } from '@scratchwork/service-kit';
import { JupyterClient } from '../jupyter/client.ts';
import { attachedServer, type JupyterServer } from '../jupyter/server.ts';
import type { ServerSource } from '../kernels/runtime.ts';
import { type Hub, type ServerState, spawnFailed, TOKEN_SECONDS } from './hub.ts';

/** Shorter than the time that a call waits for a kernel, so that the error names the Hub as the cause. */
const START_WAIT_MS = 40_000;
const STOP_WAIT_MS = 60_000;
const STOP_POLL_MS = 500;
/** Two renewals in a row may fail before the token expires. */
const RENEWAL_MS = (TOKEN_SECONDS * 1000) / 4;
const STOPPED = 'JupyterHub stopped its server, perhaps because that lay idle';

interface Setup {
  hub: Hub;
  user: string;
  maxOutputBytes: number;
  log: Logger;
  /** Runs each time that the server is reached anew, before any call may use it. */
  prepare: (client: JupyterClient, report: (message: string) => void) => Promise<void>;
}

/** Our connection to the server, from one start of it until it stops. */
interface Connection {
  client: JupyterClient;
  started: ServerState['started'];
  renewal: NodeJS.Timeout;
  /** What the kernels' pool was last given. */
  lent?: JupyterServer;
}

/** A space's server on JupyterHub. It is started when a call needs it, and only the Hub stops it. */
export class HubServer implements ServerSource {
  readonly isAttached = true;
  readonly #setup: Setup;
  readonly #listeners = new Set<(message: string) => void>();
  #connection: Connection | undefined;
  #connecting: Promise<Connection> | undefined;
  #checking: Promise<boolean> | undefined;
  #activity = '';
  #closedBecause: string | undefined;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  async start(): Promise<JupyterServer> {
    const connection = await this.#connect();
    connection.lent = attachedServer(connection.client);
    return connection.lent;
  }

  /** Also lets go of a server that has gone, which ends its kernels with the reason. */
  isRunning(): Promise<boolean> {
    this.#checking ??= this.#check().finally(() => {
      this.#checking = undefined;
    });
    return this.#checking;
  }

  /** As the client's `request`. If the server turns out to have gone, it is started and asked again. */
  async request(...args: Parameters<JupyterClient['request']>): ReturnType<JupyterClient['request']> {
    const { client } = await this.#connect();
    const { token } = client;
    try {
      return await client.request(...args);
    } catch (error) {
      if (ToolError.from(error).code !== 'UNAVAILABLE') throw error;
      await this.isRunning();
      if (this.#connection?.client === client && client.token === token) throw error;
      return (await this.#connect()).client.request(...args);
    }
  }

  /** Tells the listener of each step of a start, until the result is disposed of. */
  watch(listener: (message: string) => void): Disposable {
    this.#listeners.add(listener);
    if (this.#connecting && this.#activity) listener(this.#activity);
    return { [Symbol.dispose]: () => void this.#listeners.delete(listener) };
  }

  /** Waits for a start that is under way, which would otherwise bring back a user that is about to be removed. */
  async close(reason: string): Promise<void> {
    this.#closedBecause = reason;
    await this.#connecting?.catch(() => {});
    await this.#drop(reason);
  }

  async #connect(): Promise<Connection> {
    if (this.#connection) return this.#connection;
    this.#connecting ??= this.#open().finally(() => {
      this.#connecting = undefined;
      this.#activity = '';
    });
    // Time out here, and not in an outer layer, so that no write happens after its caller was told that it failed.
    const patience = AbortSignal.timeout(START_WAIT_MS);
    return untilAborted(this.#connecting, patience).catch((error: unknown) => {
      if (error !== patience.reason) throw error;
      throw new ToolError('UNAVAILABLE', `This space's server is not ready yet. ${this.#activity}`.trim(), {
        hint: 'The start goes on in the background. Try again in a minute.',
      });
    });
  }

  async #open(): Promise<Connection> {
    const { hub, user, maxOutputBytes, log, prepare } = this.#setup;
    if (this.#closedBecause)
      throw new ToolError('UNAVAILABLE', `This space is closed: ${this.#closedBecause}.`, {
        hint: 'Try again in a moment.',
      });
    const { url, started } = await this.#spawn();
    await using opening = new AsyncDisposableStack();
    const client = opening.use(
      new JupyterClient({
        url,
        token: await hub.serverToken(user),
        maxOutputBytes,
        // A kernel whose socket has broken makes a request. If that fails, check the server, so that the kernel ends
        // with the real reason.
        onFailure: () => void (this.#connection && this.isRunning().catch(() => {})),
      }),
    );
    await prepare(client, (message) => this.#report(message));
    opening.move();
    const renewal = setInterval(() => void this.#renew().catch(() => {}), RENEWAL_MS).unref();
    log.info({ hub_user: user }, 'jupyterhub.connected');
    this.#connection = { client, started, renewal };
    return this.#connection;
  }

  async #spawn(): Promise<ServerState> {
    const { hub, user } = this.#setup;
    let state = await hub.server(user);
    if (!state?.ready) this.#report("JupyterHub is starting this space's server.");
    if (!state) await hub.addUser(user);
    for (const deadline = Date.now() + STOP_WAIT_MS; state?.pending === 'stop'; await sleep(STOP_POLL_MS)) {
      if (Date.now() > deadline) throw spawnFailed('It is still stopping the last one.');
      state = await hub.server(user);
    }
    if (await hub.spawn(user)) await hub.followSpawn(user, (message) => this.#report(message));
    state = await hub.server(user);
    if (state?.ready) return state;
    throw spawnFailed('It stopped as soon as it had started.');
  }

  async #check(): Promise<boolean> {
    const { hub, user } = this.#setup;
    const connection = this.#connection;
    if (!connection) return (await hub.server(user))?.ready ?? false;
    // A server that answers is used even while the Hub is down.
    if (await connection.client.answers()) return true;
    // The Hub may have lost our token, or may not have noticed yet that the server is dead.
    await this.#renew();
    if (this.#connection !== connection) return false;
    if ((await connection.client.answers()) || !(await hub.spawn(user))) return true;
    await this.#drop('its server on JupyterHub died');
    return false;
  }

  /** This asks only the Hub, since a request to the server would count as activity and keep it from being culled. */
  async #renew(): Promise<void> {
    const { hub, user } = this.#setup;
    const connection = this.#connection;
    const state = await hub.server(user);
    if (!connection || connection !== this.#connection) return;
    if (state?.ready && state.started === connection.started)
      connection.client.token = await hub.serverToken(user);
    else await this.#drop(STOPPED);
  }

  async #drop(reason: string): Promise<void> {
    const connection = this.#connection;
    if (!connection) return;
    this.#connection = undefined;
    clearInterval(connection.renewal);
    this.#setup.log.info({ hub_user: this.#setup.user, reason }, 'jupyterhub.disconnected');
    await connection.lent?.stop(reason);
    await connection.client[Symbol.asyncDispose]();
  }

  #report(message: string): void {
    this.#activity = message;
    for (const listener of this.#listeners) listener(message);
  }
}
