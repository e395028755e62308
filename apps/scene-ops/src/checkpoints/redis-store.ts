import { ToolError } from '@scratchwork/contracts';
import {
  type DefaultOwnerRecord,
  KeyedQueue,
  type Logger,
  RedisWatch,
  redisOptions,
  SPACE_KEY,
  type SpaceFolders,
} from '@scratchwork/service-kit';
import { Redis } from 'ioredis';
import type { FileCheckpointStore } from './file-store.ts';
import {
  CHECKPOINT_ID,
  type CheckpointStore,
  type OldCheckpoints,
  type StoredCheckpoint,
  unlessCorrupt,
  validateCheckpointId,
} from './store.ts';

const FORMAT = 2;
const PATIENCE_MS = 3000;
const RETRY_MS = 1000;

/**
 * KEYS: the store's record. ARGV: our format, and a default owner to propose, if any. An existing default owner is
 * kept. A store of format 1 is marked as `migrating`, and with our format at once, so that no earlier release opens it.
 */
const AGREE = `
local format = redis.call('HGET', KEYS[1], 'format')
if format == '1' then redis.call('HSET', KEYS[1], 'migrating', 1) end
if not format or format == '1' then redis.call('HSET', KEYS[1], 'format', ARGV[1]) end
if ARGV[2] then redis.call('HSETNX', KEYS[1], 'heir', ARGV[2]) end
return redis.call('HMGET', KEYS[1], 'format', 'heir')`;

export interface RedisOptions {
  url: string;
  prefix: string;
  /** Milliseconds. */
  lifetime: number;
  folders: SpaceFolders;
  /** Takes the saves while Redis is down. */
  files: FileCheckpointStore;
  log: Logger;
}

function unavailable(): ToolError {
  return new ToolError('UNAVAILABLE', 'The checkpoint store is unavailable.', {
    hint: 'The checkpoint may well exist. Try again in a moment.',
  });
}

/** Checkpoints that any number of replicas share. */
export class RedisCheckpointStore implements CheckpointStore, DefaultOwnerRecord {
  readonly #options: RedisOptions;
  readonly #redis: Redis;
  readonly #watch: RedisWatch;
  readonly #turns = new KeyedQueue();
  readonly #retry: NodeJS.Timeout;
  /** Whether `#agree` has passed on this connection. */
  #isChecked = false;
  /** Whether checkpoint files are waiting to go to Redis. It starts true, since an earlier run may have left some. */
  #hasBacklog = true;
  #draining: Promise<void> | undefined;

  private constructor(options: RedisOptions) {
    this.#options = options;
    // With no queue and no resending, a save that fell back to a file cannot land later on top of a newer one.
    this.#redis = new Redis(options.url, redisOptions(PATIENCE_MS));
    this.#watch = new RedisWatch([this.#redis], {
      log: options.log,
      events: { down: 'checkpoints.redis_down', up: 'checkpoints.redis_up' },
      onReady: () => {
        this.#isChecked = false;
        this.#writeThrough();
        return this.#draining;
      },
    });
    this.#retry = setInterval(() => this.#writeThrough(), RETRY_MS).unref();
  }

  static async open(options: RedisOptions): Promise<RedisCheckpointStore> {
    const store = new RedisCheckpointStore(options);
    await store.#watch.firstAttempt(PATIENCE_MS);
    return store;
  }

  async save(owner: string, id: string, data: string): Promise<void> {
    validateCheckpointId(id);
    const { files } = this.#options;
    await this.#turns.run(`${id} ${owner}`, async () => {
      if (await this.#attempt(() => this.#put(owner, id, data))) return files.remove(owner, [id]);
      await files.save(owner, id, data);
      this.#hasBacklog = true;
    });
  }

  async load(owner: string, id: string): Promise<string | null> {
    validateCheckpointId(id);
    const { files } = this.#options;
    return this.#turns.run(`${id} ${owner}`, async () => {
      // A fallback file is newer than anything that this replica wrote to Redis, so look there first.
      const data =
        (await files.load(owner, id)) ?? (await this.#attempt(() => this.#redis.get(this.#keyOf(owner, id))));
      if (data === undefined) throw unavailable();
      return unlessCorrupt(data);
    });
  }

  async remove(owner: string, ids?: readonly string[]): Promise<void> {
    await this.#options.files.remove(owner, ids);
    const keys = (ids ?? (await Array.fromAsync(this.#scan(owner)))).map((id) => this.#keyOf(owner, id));
    if (keys.length > 0) await this.#insist(() => this.#redis.unlink(keys));
  }

  async owners(): Promise<string[]> {
    const owners = new Set(await this.#options.files.owners());
    for await (const rest of this.#scan()) owners.add(rest.split(':', 1).join());
    return [...owners].filter((owner) => SPACE_KEY.test(owner));
  }

  async *everythingOf(owner: string): AsyncGenerator<StoredCheckpoint> {
    // Files first: they are newer, and one that is written through meanwhile is then found in Redis.
    const filed = new Set<string>();
    for await (const checkpoint of this.#options.files.everythingOf(owner)) {
      filed.add(checkpoint.id);
      yield checkpoint;
    }
    for await (const checkpoint of this.#inRedis(owner)) if (!filed.has(checkpoint.id)) yield checkpoint;
  }

  async restore(owner: string, { id, data }: StoredCheckpoint): Promise<void> {
    await this.#insist(() =>
      this.#redis.set(this.#keyOf(owner, id), data, 'PX', this.#options.lifetime, 'NX'),
    );
  }

  /**
   * The checkpoints of format 1. It used the same keys, plus records of when the kept and the latest ones were saved.
   */
  oldCheckpoints(): OldCheckpoints {
    const [redis, record] = [this.#redis, this.#keyOf('FORMAT')];
    const isMigrating = async (): Promise<boolean> =>
      (await this.#insist(() => redis.hexists(record, 'migrating'))) === 1;
    return {
      owners: async () => ((await isMigrating()) ? this.owners() : []),
      drain: async (owner, receive) => {
        if (!(await isMigrating())) return;
        const [kept, recent] = [this.#keyOf(owner, '.kept'), this.#keyOf(owner, '.recent')];
        for await (const checkpoint of this.#inRedis(owner)) {
          const { id } = checkpoint;
          const [keptAt, listedAt] = await this.#insist(() =>
            Promise.all([redis.hget(kept, id), redis.zscore(recent, id)]),
          );
          const savedAt = Number(keptAt ?? listedAt ?? checkpoint.savedAt);
          if (await receive({ ...checkpoint, savedAt, isKept: keptAt !== null }))
            await this.#insist(() => redis.multi().unlink(this.#keyOf(owner, id)).hdel(kept, id).exec());
        }
        await this.#insist(() => redis.unlink(recent));
      },
      finish: () => this.#insist(() => redis.hdel(record, 'migrating')),
    };
  }

  /** The default owner. The storage directory keeps a copy, for use while Redis is down. */
  async defaultOwner(): Promise<string | undefined> {
    const { folders } = this.#options;
    if ((await folders.defaultOwner()) === undefined) await this.#attempt(() => this.#agree(undefined));
    return folders.defaultOwner();
  }

  async setDefaultOwner(tenant: string): Promise<boolean> {
    const hadNone = (await this.defaultOwner()) === undefined;
    await this.#insist(() => this.#agree(tenant));
    return hadNone && (await this.defaultOwner()) === tenant;
  }

  async problem(): Promise<string | undefined> {
    try {
      const answer = await this.#attempt(() => this.#redis.ping());
      return answer
        ? undefined
        : 'Redis is not answering. Diagrams work, but their earlier checkpoints cannot be read.';
    } catch (error) {
      return ToolError.from(error).message;
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#retry);
    this.#redis.disconnect();
    await this.#draining;
  }

  #keyOf(...parts: string[]): string {
    return [this.#options.prefix, ...parts].join(':');
  }

  /** What follows these parts in each key that starts with them. A key may come twice. */
  async *#scan(...parts: string[]): AsyncGenerator<string> {
    const start = this.#keyOf(...parts, '');
    const pattern = `${start.replace(/[*?[\]\\]/g, '\\$&')}*`;
    let cursor = '0';
    do {
      const [next, keys] = await this.#insist(() =>
        this.#redis.scan(cursor, 'MATCH', pattern, 'COUNT', 1000),
      );
      for (const key of keys) yield key.slice(start.length);
      cursor = next;
    } while (cursor !== '0');
  }

  /** A space's checkpoints in Redis, oldest first, with their ages worked out from their remaining time to live. */
  async *#inRedis(owner: string): AsyncGenerator<StoredCheckpoint> {
    const times = new Map<string, number>();
    for await (const id of this.#scan(owner)) {
      if (!CHECKPOINT_ID.test(id)) continue;
      const left = await this.#insist(() => this.#redis.pttl(this.#keyOf(owner, id)));
      times.set(id, Date.now() - Math.max(0, this.#options.lifetime - left));
    }
    for (const [id, savedAt] of [...times].sort(([, a], [, b]) => a - b)) {
      const data = unlessCorrupt(await this.#insist(() => this.#redis.get(this.#keyOf(owner, id))));
      if (data) yield { id, data, savedAt };
    }
  }

  async #insist<Result>(work: () => Promise<Result>): Promise<Result> {
    const answer = await this.#attempt(async () => ({ result: await work() }));
    if (!answer) throw unavailable();
    return answer.result;
  }

  /** Undefined if Redis is down. */
  async #attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      if (!this.#isChecked) await this.#agree(await this.#options.folders.defaultOwner());
      const result = await work();
      this.#watch.noteUp();
      return result;
    } catch (error) {
      if (error instanceof ToolError) throw error;
      this.#watch.noteDown(error as Error);
      return undefined;
    }
  }

  /** Checks that Redis holds this server's checkpoints, in a format that it reads. */
  async #agree(proposal: string | undefined): Promise<void> {
    const { folders } = this.#options;
    const values = proposal === undefined ? [FORMAT] : [FORMAT, proposal];
    const [format, defaultOwner] = (await this.#redis.eval(AGREE, 1, this.#keyOf('FORMAT'), ...values)) as [
      string,
      string | null,
    ];
    if (!(Number(format) <= FORMAT))
      throw new ToolError(
        'CONFIG_ERROR',
        `Redis holds format ${format}; this version reads up to ${FORMAT}.`,
        {
          hint: 'Upgrade Scratchwork.',
        },
      );
    if (
      defaultOwner &&
      !(await folders.setDefaultOwner(defaultOwner)) &&
      defaultOwner !== (await folders.defaultOwner())
    )
      throw new ToolError('CONFIG_ERROR', 'Redis and the storage directory name different first tenants.', {
        hint: 'They belong to different servers. Give this one a --redis-prefix of its own.',
      });
    this.#isChecked = true;
  }

  #put(owner: string, id: string, data: string): Promise<'OK'> {
    return this.#redis.set(this.#keyOf(owner, id), data, 'PX', this.#options.lifetime);
  }

  #writeThrough(): void {
    if (!this.#hasBacklog || this.#draining || this.#redis.status !== 'ready') return;
    this.#hasBacklog = false;
    const drain = async (): Promise<true> => {
      await this.#options.files.drain((owner, { id, data }) => this.#put(owner, id, data));
      return true;
    };
    // Errors are dropped here, since `problem` and every call report the same ones.
    this.#draining = this.#attempt(drain)
      .catch(() => false)
      .then((isDone) => {
        this.#hasBacklog ||= !isDone;
        this.#draining = undefined;
      });
  }
}
