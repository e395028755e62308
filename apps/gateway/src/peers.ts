import { randomUUID } from 'node:crypto';
import { parseJson, ToolError } from '@scratchwork/contracts';
import { KeyedQueue, type Logger, RedisWatch, redisOptions, sha256 } from '@scratchwork/service-kit';
import { Redis } from 'ioredis';

const PATIENCE_MS = 2000;
const PING_MS = 5000;
/** Redis drops a subscriber with a few megabytes unread, so a larger message waits under a key. */
const MAX_INLINE_LENGTH = 256 * 1024;
const PARKED_MS = 60_000;
/** Marks a message that holds only the key of a larger one. No JSON text starts with this character. */
const PARKED_MARK = '@';

/**
 * KEYS: the window. ARGV: calls, limit, window in ms. Returns 0, or the milliseconds to wait.
 * The count stays out of the append-only file, or every tool call would wait for Redis to sync its disk.
 */
const TAKE = `
if redis.set_repl then redis.set_repl(redis.REPL_NONE) end
local used = tonumber(redis.call('GET', KEYS[1]) or '0')
if used + ARGV[1] > tonumber(ARGV[2]) then
  local left = redis.call('PTTL', KEYS[1])
  return left > 0 and left or tonumber(ARGV[3])
end
if used == 0 then redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[3]) else redis.call('INCRBY', KEYS[1], ARGV[1]) end
return 0`;

/** KEYS: the claim. ARGV: its value, and its life in ms. SET takes NX and GET together only from Redis 7. */
const CLAIM = `
if redis.call('SET', KEYS[1], ARGV[1], 'NX', 'PX', ARGV[2]) then return false end
return redis.call('GET', KEYS[1])`;

/** What gateways share through Redis. All of it is short-lived, so a Redis that comes back empty loses nothing. */
export class Peers {
  readonly #prefix: string;
  readonly #commands: Redis;
  readonly #subscriber: Redis;
  readonly #watch: RedisWatch;
  readonly #listeners = new Map<string, (message: unknown) => void>();
  readonly #inOrder = new KeyedQueue();
  readonly #ping: NodeJS.Timeout;

  private constructor(url: string, prefix: string, log: Logger) {
    this.#prefix = `${prefix}:gateway`;
    this.#commands = new Redis(url, redisOptions(PATIENCE_MS));
    this.#subscriber = this.#commands.duplicate();
    this.#watch = new RedisWatch([this.#commands, this.#subscriber], {
      log,
      onReady: (redis) => this.#subscribe(redis === this.#subscriber ? [...this.#listeners.keys()] : []),
    });
    this.#subscriber.on('message', (channel, text) => this.#receive(channel, text));
    // A subscriber never writes, so it would not notice that its server is lost.
    this.#ping = setInterval(
      () => void this.#ask(this.#subscriber, (redis) => redis.ping()).catch(() => {}),
      PING_MS,
    ).unref();
  }

  /** Waits a moment for Redis, and then goes on without it. */
  static async open(url: string, prefix: string, log: Logger): Promise<Peers> {
    const peers = new Peers(url, prefix, log);
    await peers.#watch.firstAttempt(PATIENCE_MS);
    return peers;
  }

  get isUp(): boolean {
    return this.#watch.isUp;
  }

  /** As `RateLimiter.take`, over all gateways. Throws `UNAVAILABLE`. */
  async take(key: string, limit: number, windowMs: number, calls: number): Promise<number> {
    const window = this.#named('rate', key);
    const wait = await this.#ask(this.#commands, (redis) =>
      redis.eval(TAKE, 1, window, calls, limit, windowMs),
    );
    return Math.ceil(Number(wait) / 1000);
  }

  /**
   * Stores the value and resolves to null if the name is free, or else resolves to its current value. Throws
   * `UNAVAILABLE`.
   */
  claim(name: string, value: string, keepMs: number): Promise<string | null> {
    return this.#ask(this.#commands, (redis) =>
      redis.eval(CLAIM, 1, this.#named('claim', name), value, keepMs),
    ) as Promise<string | null>;
  }

  /** Replaces the value of a claim, or without one gives the claim up. Throws `UNAVAILABLE`. */
  async settle(name: string, value: string | undefined, keepMs: number): Promise<void> {
    const key = this.#named('claim', name);
    await this.#ask<unknown>(this.#commands, (redis) =>
      value === undefined ? redis.del(key) : redis.set(key, value, 'PX', keepMs),
    );
  }

  /** Resolves once other gateways can send to the topic, or as soon as it is clear that Redis is down. */
  listen(topic: string, listener: (message: unknown) => void): Promise<void> {
    const channel = this.#named('topic', topic);
    this.#listeners.set(channel, listener);
    return this.#subscribe([channel]);
  }

  forget(topic: string): void {
    const channel = this.#named('topic', topic);
    this.#listeners.delete(channel);
    this.#ask(this.#subscriber, (redis) => redis.unsubscribe(channel)).catch(() => {});
  }

  /** Resolves to whether any gateway listens. Throws `UNAVAILABLE`. */
  async send(topic: string, message: unknown): Promise<boolean> {
    const channel = this.#named('topic', topic);
    const text = JSON.stringify(message);
    const key = text.length > MAX_INLINE_LENGTH ? this.#named('parked', randomUUID()) : undefined;
    const [, listeners] = await this.#ask(this.#commands, (redis) =>
      Promise.all([
        key && redis.set(key, text, 'PX', PARKED_MS),
        redis.publish(channel, key ? PARKED_MARK + key : text),
      ]),
    );
    if (key && listeners === 0) await this.#ask(this.#commands, (redis) => redis.del(key));
    return listeners > 0;
  }

  close(): void {
    clearInterval(this.#ping);
    this.#commands.disconnect();
    this.#subscriber.disconnect();
  }

  /** Hashed, since a name may hold a token or a user's text. */
  #named(kind: string, name: string): string {
    return `${this.#prefix}:${kind}:${sha256(name).toString('base64url')}`;
  }

  async #subscribe(channels: string[]): Promise<void> {
    if (channels.length > 0)
      await this.#ask(this.#subscriber, (redis) => redis.subscribe(...channels)).catch(() => {});
  }

  #receive(channel: string, text: string): void {
    const deliver = async (): Promise<void> => {
      const json = text.startsWith(PARKED_MARK)
        ? await this.#ask(this.#commands, (redis) => redis.getdel(text.slice(1)))
        : text;
      if (json !== null) this.#listeners.get(channel)?.(parseJson(json));
    };
    this.#inOrder.run(channel, deliver).catch(() => {});
  }

  async #ask<Result>(redis: Redis, command: (redis: Redis) => Promise<Result>): Promise<Result> {
    try {
      if (redis.status !== 'ready') throw new Error('Not connected.');
      return await command(redis);
    } catch (error) {
      // Drop the connection, or every request would wait out a paused Redis. Until a new connection works, requests
      // fail at once.
      if (redis.status === 'ready' && /timed out|READONLY/.test(String(error))) redis.stream.destroy();
      throw new ToolError('UNAVAILABLE', 'The gateways cannot reach each other.', {
        hint: 'Try again in a moment.',
      });
    }
  }
}
