import { ToolError } from '@scratchwork/contracts';
import {
  KeyedQueue,
  type Logger,
  RedisWatch,
  redisOptions,
  TENANT_KEY,
  type TenantFolders,
} from '@scratchwork/service-kit';
import { Redis } from 'ioredis';
import type { FileCheckpointStore } from './file-store.ts';
import { AGREE, SAVE } from './redis-scripts.ts';
import { saveTime } from './save-time.ts';
import {
  CHECKPOINT_ID,
  type CheckpointArchive,
  type CheckpointStore,
  type Handover,
  newestOf,
  type Saved,
  type SaveOptions,
  tooManyKept,
  unlessCorrupt,
  validateCheckpointId,
} from './store.ts';

const FORMAT = 1;
const PATIENCE_MS = 3000;
const RETRY_MS = 1000;

export interface RedisOptions {
  url: string;
  prefix: string;
  /** Milliseconds. */
  lifetime: number;
  maxKept: number;
  folders: TenantFolders;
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
export class RedisCheckpointStore implements CheckpointStore, CheckpointArchive {
  readonly #options: RedisOptions;
  readonly #redis: Redis;
  readonly #watch: RedisWatch;
  readonly #turns = new KeyedQueue();
  readonly #retry: NodeJS.Timeout;
  /** Whether this connection has confirmed the heir, which never changes once there is one. */
  #isSettled = false;
  /** Files left by an earlier run count too. */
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
        this.#isSettled = false;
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

  async save(tenant: string, id: string, data: string, { keep = false }: SaveOptions = {}): Promise<void> {
    validateCheckpointId(id);
    const { folders, files, maxKept } = this.#options;
    await this.#turns.run(`${id} ${tenant}`, async () => {
      const isTaken = await this.#attempt(() => this.#put({ owner: folders.keyOf(tenant), id, data, keep }));
      if (isTaken === false) throw tooManyKept(maxKept);
      if (isTaken) return files.forget(tenant, id);
      await files.save(tenant, id, data, { keep });
      this.#hasBacklog = true;
    });
  }

  async load(tenant: string, id: string): Promise<string | null> {
    validateCheckpointId(id);
    const { folders, files } = this.#options;
    return this.#turns.run(`${id} ${tenant}`, async () => {
      // A file is newer than anything that this replica gave Redis.
      const data =
        (await files.load(tenant, id)) ??
        (await this.#attempt(() => this.#redis.get(this.#keyOf(folders.keyOf(tenant), id))));
      if (data === undefined) throw unavailable();
      return unlessCorrupt(data);
    });
  }

  async recent(tenant: string, limit: number): Promise<Saved[]> {
    const { folders, files } = this.#options;
    const pairs = await this.#attempt(() =>
      this.#redis.zrevrange(this.#keyOf(folders.keyOf(tenant), '.recent'), 0, limit - 1, 'WITHSCORES'),
    );
    if (!pairs) throw unavailable();
    const flat = pairs.flat();
    const saved = flat.flatMap((id, at) => (at % 2 === 0 ? [{ id, savedAt: Number(flat[at + 1]) }] : []));
    return newestOf([...saved, ...(await files.recent(tenant, limit))], limit);
  }

  async owners(): Promise<string[]> {
    const owners = new Set(await this.#options.files.owners());
    for await (const rest of this.#scan()) owners.add(rest.split(':', 1).join());
    return [...owners].filter((owner) => TENANT_KEY.test(owner));
  }

  async *everythingOf(owner: string): AsyncGenerator<Handover> {
    // Files first: they are newer, and one that is written through meanwhile is then found in Redis.
    const filed = new Set<string>();
    for await (const checkpoint of this.#options.files.everythingOf(owner)) {
      filed.add(checkpoint.id);
      yield checkpoint;
    }
    const found = new Map<string, Pick<Handover, 'keep' | 'savedAt'>>();
    for await (const id of this.#scan(owner))
      if (CHECKPOINT_ID.test(id) && !filed.has(id)) found.set(id, await this.#describe(owner, id));
    for (const [id, facts] of [...found].sort(([, a], [, b]) => a.savedAt - b.savedAt)) {
      const data = unlessCorrupt(await this.#insist(() => this.#redis.get(this.#keyOf(owner, id))));
      if (data) yield { owner, id, data, ...facts };
    }
  }

  restore(checkpoint: Handover): Promise<void> {
    return this.#insist(async () => {
      if (!(await this.#redis.exists(this.#keyOf(checkpoint.owner, checkpoint.id))))
        await this.#put(checkpoint);
    });
  }

  /** Resolves to the heir of all replicas: this tenant, unless another was proposed first. */
  async proposeHeir(tenant: string): Promise<string> {
    const heir = this.#options.folders.heir ?? (await this.#attempt(() => this.#agree(tenant)));
    if (!heir) throw unavailable();
    return heir;
  }

  async problem(): Promise<string | undefined> {
    try {
      const answer = await this.#attempt(() => this.#redis.ping());
      return answer
        ? undefined
        : 'Redis is not answering. New checkpoints wait in files; older ones cannot be read.';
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

  /** Only the latest are listed with their times. Another's is told from the life that it has left. */
  async #describe(owner: string, id: string): Promise<Pick<Handover, 'keep' | 'savedAt'>> {
    const [keptAt, listedAt, left] = await this.#insist(() =>
      Promise.all([
        this.#redis.hget(this.#keyOf(owner, '.kept'), id),
        this.#redis.zscore(this.#keyOf(owner, '.recent'), id),
        this.#redis.pttl(this.#keyOf(owner, id)),
      ]),
    );
    const age = Math.max(0, this.#options.lifetime - left);
    return { keep: keptAt !== null, savedAt: Number(keptAt ?? listedAt ?? Date.now() - age) };
  }

  async #insist<Result>(work: () => Promise<Result>): Promise<Result> {
    const answer = await this.#attempt(async () => ({ result: await work() }));
    if (!answer) throw unavailable();
    return answer.result;
  }

  /** Undefined if Redis is down. */
  async #attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    const { folders } = this.#options;
    try {
      // Only one replica is told when auth is turned on, so the others ask until there is an heir.
      const heir = this.#isSettled ? undefined : await this.#agree(folders.heir);
      if (heir) {
        await folders.nameHeir(heir);
        if (heir !== folders.heir) {
          throw new ToolError(
            'CONFIG_ERROR',
            'Redis and the storage directory name different first tenants.',
            {
              hint: 'They belong to different servers. Give this one a --redis-prefix of its own.',
            },
          );
        }
        this.#isSettled = true;
      }
      const result = await work();
      this.#watch.noteUp();
      return result;
    } catch (error) {
      if (error instanceof ToolError) throw error;
      this.#watch.noteDown(error as Error);
      return undefined;
    }
  }

  async #agree(proposal: string | undefined): Promise<string | null> {
    const values = proposal === undefined ? [FORMAT] : [FORMAT, proposal];
    const [format, heir] = (await this.#redis.eval(AGREE, 1, this.#keyOf('FORMAT'), ...values)) as [
      string,
      string | null,
    ];
    if (Number(format) <= FORMAT) return heir;
    throw new ToolError('CONFIG_ERROR', `Redis holds format ${format}; this version reads up to ${FORMAT}.`, {
      hint: 'Upgrade Scratchwork.',
    });
  }

  async #put({
    owner,
    id,
    data,
    keep,
    savedAt,
  }: Omit<Handover, 'savedAt'> & { savedAt?: number }): Promise<boolean> {
    const { lifetime, maxKept } = this.#options;
    // No id has a dot, so neither index can be mistaken for a checkpoint.
    const keys = [this.#keyOf(owner, id), this.#keyOf(owner, '.kept'), this.#keyOf(owner, '.recent')];
    const values = [
      id,
      data,
      Number(keep),
      lifetime,
      maxKept,
      savedAt ?? saveTime(),
      Number(savedAt !== undefined),
    ];
    return (await this.#redis.eval(SAVE, keys.length, ...keys, ...values)) === 1;
  }

  #writeThrough(): void {
    if (!this.#hasBacklog || this.#draining || this.#redis.status !== 'ready') return;
    this.#hasBacklog = false;
    const drain = async (): Promise<true> => {
      await this.#options.files.drain((checkpoint) => this.#put(checkpoint));
      return true;
    };
    // A refusal here is the one that `problem` and every call report.
    this.#draining = this.#attempt(drain)
      .catch(() => false)
      .then((isDone) => {
        this.#hasBacklog ||= !isDone;
        this.#draining = undefined;
      });
  }
}
