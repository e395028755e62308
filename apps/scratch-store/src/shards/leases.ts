import { randomUUID } from 'node:crypto';
import { ToolError } from '@scratchwork/contracts';
import { type Logger, RedisWatch, redisOptions } from '@scratchwork/service-kit';
import { Redis } from 'ioredis';

const LEASE_MS = 4000;
const RENEWAL_MS = 1000;
const PATIENCE_MS = 2000;

/** A tenant that is held only for upkeep goes to the first shard that has a call for it. */
export type Purpose = 'calls' | 'upkeep';

// A lease is "<purpose> <process> <address>". One with this shard's address is its own or its dead predecessor's.
// ARGV holds the lifetime, the process, the address, then for each key the purpose and whether it may displace.
const TAKE = `
local holders = {}
for index, key in ipairs(KEYS) do
  local purpose, displaces = ARGV[2 * index + 2], ARGV[2 * index + 3] == 'true'
  local heldFor, process, address = string.match(redis.call('GET', key) or '', '^(%S+) (%S+) (.*)$')
  if not process or process == ARGV[2] or (displaces and (heldFor == 'upkeep' or address == ARGV[3])) then
    redis.call('SET', key, purpose .. ' ' .. ARGV[2] .. ' ' .. ARGV[3], 'PX', ARGV[1])
    address = ''
  end
  holders[index] = address
end
return holders`;

const RELEASE = `
for _, key in ipairs(KEYS) do
  if string.match(redis.call('GET', key) or '', '^%S+ (%S+)') == ARGV[1] then redis.call('DEL', key) end
end`;

interface Lease {
  purpose: Purpose;
  /** By this process's monotonic clock, counted from before Redis was asked. */
  expiresAt: number;
  calledAt: number;
}

export interface LeaseOptions {
  url: string;
  /** What the keys start with. */
  prefix: string;
  /** This shard's address, as gateways know it. */
  address: string;
  /** How long after its last call a tenant is held only for upkeep. */
  yieldMilliseconds: number;
  onLoss: (key: string) => void;
  log: Logger;
}

/** Agrees with other shards which one serves a tenant. No data depends on it: the journal does the fencing. */
export class Leases {
  readonly #options: LeaseOptions;
  readonly #redis: Redis;
  readonly #watch: RedisWatch;
  readonly #process = randomUUID();
  readonly #held = new Map<string, Lease>();
  readonly #renewal: NodeJS.Timeout;

  private constructor(options: LeaseOptions) {
    this.#options = options;
    this.#redis = new Redis(options.url, redisOptions(PATIENCE_MS));
    this.#watch = new RedisWatch([this.#redis], { log: options.log, onReady: () => this.#renew() });
    this.#renewal = setInterval(() => this.#renew(), RENEWAL_MS).unref();
  }

  static async open(options: LeaseOptions): Promise<Leases> {
    const leases = new Leases(options);
    await leases.#watch.firstAttempt(PATIENCE_MS);
    return leases;
  }

  get isConnected(): boolean {
    return this.#watch.isUp;
  }

  holds(key: string): boolean {
    return (this.#held.get(key)?.expiresAt ?? 0) > performance.now();
  }

  isLost(key: string): boolean {
    return !this.#held.has(key);
  }

  /** Throws `UNAVAILABLE`, with the holder's address if there is another. */
  async take(key: string, purpose: Purpose): Promise<void> {
    const held = this.#held.get(key);
    if (held && purpose === 'calls') held.calledAt = performance.now();
    if (this.holds(key) && (purpose === 'upkeep' || held?.purpose === 'calls')) return;
    const wanted = purpose === 'calls' ? purpose : (held?.purpose ?? purpose);
    const [leaseHolder] = await this.#ask([[key, wanted]], purpose === 'calls');
    if (!leaseHolder) return;
    throw new ToolError('UNAVAILABLE', 'Another scratch-store holds these pads.', {
      hint: 'Try again in a moment.',
      details: { leaseHolder },
    });
  }

  async close(): Promise<void> {
    clearInterval(this.#renewal);
    const keys = [...this.#held.keys()].map((key) => this.#options.prefix + key);
    this.#held.clear();
    // If this fails, they expire.
    await this.#redis.eval(RELEASE, keys.length, ...keys, this.#process).catch(() => undefined);
    this.#redis.disconnect();
  }

  #renew(): void {
    const idleSince = performance.now() - this.#options.yieldMilliseconds;
    for (const lease of this.#held.values()) if (lease.calledAt < idleSince) lease.purpose = 'upkeep';
    const wanted = [...this.#held].map(([key, { purpose }]): [string, Purpose] => [key, purpose]);
    if (wanted.length > 0) this.#ask(wanted, false).catch(() => undefined);
  }

  /** For each key, the other shard that holds it, or nothing. Redis answers in the order in which it is asked. */
  async #ask(wanted: readonly [string, Purpose][], displaces: boolean): Promise<string[]> {
    const { prefix, address, onLoss } = this.#options;
    const askedAt = performance.now();
    const words = [
      ...wanted.map(([key]) => prefix + key),
      String(LEASE_MS),
      this.#process,
      address,
      ...wanted.flatMap(([, purpose]) => [purpose, String(displaces)]),
    ];
    const holders = (await this.#redis.call('EVAL', [TAKE, wanted.length, ...words]).catch(() => {
      throw new ToolError('UNAVAILABLE', 'Redis, which says where pads are served, is not answering.', {
        hint: 'Try again in a moment.',
      });
    })) as string[];
    for (const [index, [key, purpose]] of wanted.entries()) {
      const calledAt = displaces ? askedAt : (this.#held.get(key)?.calledAt ?? Number.NEGATIVE_INFINITY);
      if (!holders[index]) this.#held.set(key, { purpose, calledAt, expiresAt: askedAt + LEASE_MS });
      else if (this.#held.delete(key)) onLoss(key);
    }
    return holders;
  }
}
