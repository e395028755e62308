import { ToolError } from '@scratchwork/contracts';
import {
  type HeirRecord,
  KeyedQueue,
  type Logger,
  RedisWatch,
  redisOptions,
  SPACE_KEY,
  type SpaceFolders,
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
export class RedisCheckpointStore implements CheckpointStore, CheckpointArchive, HeirRecord {
  readonly #options: RedisOptions;
  readonly #redis: Redis;
  readonly #watch: RedisWatch;
  readonly #turns = new KeyedQueue();
  readonly #retry: NodeJS.Timeout;
  /** Whether `#agree` has passed on this connection. */
  #isChecked = false;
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

  async save(owner: string, id: string, data: string, { keep = false }: SaveOptions = {}): Promise<void> {
    validateCheckpointId(id);
    const { files, maxKept } = this.#options;
    await this.#turns.run(`${id} ${owner}`, async () => {
      const isTaken = await this.#attempt(() => this.#put({ owner, id, data, keep }));
      if (isTaken === false) throw tooManyKept(maxKept);
      if (isTaken) return files.forget(owner, id);
      await files.save(owner, id, data, { keep });
      this.#hasBacklog = true;
    });
  }

  async load(owner: string, id: string): Promise<string | null> {
    validateCheckpointId(id);
    const { files } = this.#options;
    return this.#turns.run(`${id} ${owner}`, async () => {
      // A file is newer than anything that this replica gave Redis.
      const data =
        (await files.load(owner, id)) ?? (await this.#attempt(() => this.#redis.get(this.#keyOf(owner, id))));
      if (data === undefined) throw unavailable();
      return unlessCorrupt(data);
    });
  }

  async recent(owner: string, limit: number): Promise<Saved[]> {
    const { files } = this.#options;
    const pairs = await this.#attempt(() =>
      this.#redis.zrevrange(this.#keyOf(owner, '.recent'), 0, limit - 1, 'WITHSCORES'),
    );
    if (!pairs) throw unavailable();
    const flat = pairs.flat();
    const saved = flat.flatMap((id, at) => (at % 2 === 0 ? [{ id, savedAt: Number(flat[at + 1]) }] : []));
    return newestOf([...saved, ...(await files.recent(owner, limit))], limit);
  }

  async owners(): Promise<string[]> {
    const owners = new Set(await this.#options.files.owners());
    for await (const rest of this.#scan()) owners.add(rest.split(':', 1).join());
    return [...owners].filter((owner) => SPACE_KEY.test(owner));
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

  /** The storage directory has a copy of it, for while Redis is down. */
  async heir(): Promise<string | undefined> {
    const { folders } = this.#options;
    if ((await folders.heir()) === undefined) await this.#attempt(() => this.#agree(undefined));
    return folders.heir();
  }

  async nameHeir(tenant: string): Promise<boolean> {
    const hadNone = (await this.heir()) === undefined;
    await this.#insist(() => this.#agree(tenant));
    return hadNone && (await this.heir()) === tenant;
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
    try {
      if (!this.#isChecked) await this.#agree(await this.#options.folders.heir());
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
    const [format, heir] = (await this.#redis.eval(AGREE, 1, this.#keyOf('FORMAT'), ...values)) as [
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
    if (heir && !(await folders.nameHeir(heir)) && heir !== (await folders.heir()))
      throw new ToolError('CONFIG_ERROR', 'Redis and the storage directory name different first tenants.', {
        hint: 'They belong to different servers. Give this one a --redis-prefix of its own.',
      });
    this.#isChecked = true;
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
