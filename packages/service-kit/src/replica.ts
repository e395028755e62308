import type { Agent, ClientRequest, IncomingMessage, RequestOptions } from 'node:http';
import type { Readable } from 'node:stream';
import { socketOptions } from './wire.ts';

// An import of node:http also loads its WebSocket client, which adds a tenth to every process's start.
const http = process.getBuiltinModule('node:http');

/** Time is counted in ticks, so that a stall of this process is not taken for silence of the other. */
const TICK_MS = 500;
const TICKS_BEFORE_PROBE = 2;
const TICKS_OF_SILENCE = 8;
/** Failures to connect or to write, after which the service cannot have read a whole request. */
const UNSENT_CODES = new Set(['ECONNREFUSED', 'ENOENT', 'EPIPE']);

/** The service has seen nothing of the request, so even a write may be sent again. */
export class NeverDelivered extends Error {}
export class SecretRefused extends NeverDelivered {}

export interface Message {
  /** With a body it is a POST. */
  body?: string | Readable;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** One process of a service, and what is known of its health. */
export class Replica {
  readonly address: string;
  /** Its last request broke, so the others are tried first until it answers a probe. */
  isSuspect = false;
  readonly #isWatched: boolean;
  readonly #options: RequestOptions & { agent: Agent };
  readonly #authorization: string;
  readonly #open = new Set<ClientRequest>();
  #watch: NodeJS.Timeout | undefined;
  #probe: ClientRequest | undefined;
  #quietTicks = 0;

  /**
   * A paused process or a lost machine keeps its connections open. With `isWatched`, requests fail once it has been
   * silent for too long.
   */
  constructor(address: string, secret: string, isWatched: boolean) {
    const socket = socketOptions(address);
    const isSecure = address.startsWith('https://');
    const Pool = isSecure ? process.getBuiltinModule('node:https').Agent : http.Agent;
    this.address = address;
    this.#isWatched = isWatched;
    this.#authorization = `Bearer ${secret}`;
    this.#options = {
      ...('path' in socket ? { socketPath: socket.path } : socket),
      protocol: isSecure ? 'https:' : 'http:',
      // Shorter than a service's own idle limit, so that the caller is the one to close.
      agent: new Pool({ keepAlive: true, timeout: 60_000 }),
    };
  }

  /** Resolves once an answer of status 200 begins. The caller must read or destroy it. */
  send(path: string, { body, headers, signal }: Message = {}): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.#quietTicks >= TICKS_OF_SILENCE) throw new NeverDelivered();
      const outgoing = http.request({
        ...this.#options,
        method: body === undefined ? 'GET' : 'POST',
        path,
        headers: { authorization: this.#authorization, 'content-type': 'application/json', ...headers },
      });
      const abort = (): void => void outgoing.destroy(signal?.reason);
      signal?.addEventListener('abort', abort);
      this.#open.add(outgoing);
      this.#startWatch();
      outgoing.on('close', () => {
        signal?.removeEventListener('abort', abort);
        this.#open.delete(outgoing);
      });
      outgoing.on('error', (error: NodeJS.ErrnoException) => {
        const isUnsent =
          UNSENT_CODES.has(error.code ?? '') || ['connect', 'getaddrinfo'].includes(error.syscall ?? '');
        reject(isUnsent ? new NeverDelivered() : error);
      });
      outgoing.on('response', (response) => {
        this.#quietTicks = 0;
        if (response.statusCode === 200) return resolve(response);
        response.resume();
        const { statusCode } = response;
        reject(statusCode === 401 ? new SecretRefused() : new Error(`The service answered ${statusCode}.`));
      });
      if (typeof body === 'object') body.on('error', (error) => outgoing.destroy(error)).pipe(outgoing);
      else outgoing.end(body);
    });
  }

  suspect(): void {
    this.isSuspect = true;
    this.#startWatch();
  }

  close(): void {
    clearInterval(this.#watch);
    this.#options.agent.destroy();
  }

  #startWatch(): void {
    if (this.#isWatched) this.#watch ??= setInterval(() => this.#tick(), TICK_MS).unref();
  }

  #tick(): void {
    if (this.#open.size === 0 && !this.isSuspect) {
      clearInterval(this.#watch);
      this.#watch = undefined;
      this.#quietTicks = 0;
      return;
    }
    this.#quietTicks++;
    if (this.#quietTicks % TICKS_OF_SILENCE === 0) {
      this.isSuspect = true;
      // A lost machine never ends the probe's connection, and its successor must get a new one.
      this.#probe?.destroy();
      for (const outgoing of this.#open)
        outgoing.destroy(
          outgoing.socket?.connecting ? new NeverDelivered() : new Error('The service is silent.'),
        );
    }
    if (this.#quietTicks >= TICKS_BEFORE_PROBE) this.#probe ??= this.#sendProbe();
  }

  #sendProbe(): ClientRequest {
    return http
      .request({ ...this.#options, path: '/healthz' })
      .on('socket', (socket) => socket.unref())
      .on('response', (response) => {
        response.resume();
        this.#quietTicks = 0;
        this.isSuspect = response.statusCode !== 200;
      })
      .on('error', ({ code }: NodeJS.ErrnoException) => {
        // A refused connection does not count as silence. Calls detect it at once, and must be let through to find a
        // restarted service.
        if (UNSENT_CODES.has(code ?? '')) this.#quietTicks = 0;
      })
      .on('close', () => {
        this.#probe = undefined;
      })
      .end();
  }
}
