import { type EventEmitter, once } from 'node:events';
import type { Logger } from './log.ts';

const LONGEST_RETRY_MS = 500;

/** For ioredis: a connection that fails fast, sends no command twice, and replaces itself when Redis falls silent. */
export function redisOptions(patienceMs: number): object {
  return {
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    // Subscribers do it themselves on `ready`, since this would miss the channels opened while Redis was down.
    autoResubscribe: false,
    connectTimeout: patienceMs,
    commandTimeout: patienceMs,
    socketTimeout: 2 * patienceMs,
    retryStrategy: (attempt: number) => Math.min(attempt * 100, LONGEST_RETRY_MS),
  };
}

/** What is needed of an ioredis client. */
type Connection = EventEmitter & { status: string };

interface WatchOptions {
  log: Logger;
  events?: { down: string; up: string };
  /** Runs each time a connection is made. Redis is reported as back once it has ended. It must not reject. */
  onReady?: (connection: Connection) => Promise<void> | void;
}

/** Follows new connections to one Redis, and logs each outage once as it begins and once as it ends. */
export class RedisWatch {
  readonly #connections: readonly Connection[];
  readonly #log: Logger;
  readonly #events: { down: string; up: string };
  #isReportedDown = false;

  constructor(connections: readonly Connection[], { log, events, onReady }: WatchOptions) {
    this.#connections = connections;
    this.#log = log;
    this.#events = events ?? { down: 'redis.unavailable', up: 'redis.recovered' };
    let preparing = 0;
    const prepare = async (connection: Connection): Promise<void> => {
      preparing++;
      await onReady?.(connection);
      if (--preparing === 0 && this.isUp) this.noteUp();
    };
    for (const connection of connections) {
      connection.on('error', (error: Error) => this.noteDown(error));
      connection.on('reconnecting', () => this.noteDown());
      connection.on('ready', () => void prepare(connection));
    }
  }

  get isUp(): boolean {
    return this.#connections.every(({ status }) => status === 'ready');
  }

  /** Waits for the first attempt to connect, and resolves whichever way that went. */
  async firstAttempt(patienceMs: number): Promise<void> {
    const signal = AbortSignal.timeout(patienceMs);
    await Promise.allSettled(this.#connections.map((connection) => once(connection, 'ready', { signal })));
  }

  /** Never logs the error itself: that of a command holds its arguments, which may be a user's content. */
  noteDown(error?: NodeJS.ErrnoException): void {
    if (!this.#isReportedDown) this.#log.warn({ reason: error?.code ?? error?.message }, this.#events.down);
    this.#isReportedDown = true;
  }

  noteUp(): void {
    if (this.#isReportedDown) this.#log.info({}, this.#events.up);
    this.#isReportedDown = false;
  }
}
