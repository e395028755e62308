import type { SpaceCaller } from '@scratchwork/service-kit';
import { Space, type SpaceEnvironment } from './space.ts';
import type { PadStore } from './store/pad-store.ts';

interface Entry {
  opening: Promise<Space>;
  space?: Space;
  users: number;
  /** When it was last called. A sweep does not count. */
  calledAt: number;
}

const CHECK_MS = 1000;

/** Opens a store's spaces as they are needed, and closes those that lie idle. */
export class Spaces {
  readonly store: PadStore;
  readonly #environment: SpaceEnvironment;
  readonly #open = new Map<string, Entry>();
  readonly #closing = new Map<string, Promise<unknown>>();
  /** The keys of spaces that were erased and have not been opened since. */
  readonly #erased = new Set<string>();
  readonly #timer: NodeJS.Timeout;

  constructor(store: PadStore, environment: SpaceEnvironment) {
    this.store = store;
    this.#environment = environment;
    this.#timer = setInterval(() => this.#closeIdle(), CHECK_MS).unref();
  }

  /** Work starts in the order in which it was asked for. */
  ofCaller<Result>(
    { space: key, tenant }: SpaceCaller,
    work: (space: Space) => Promise<Result>,
  ): Promise<Result> {
    this.#entry(key).calledAt = Date.now();
    return this.withKey(key, (space) => {
      if (!space.isWorkspace) space.tenant = tenant;
      return work(space);
    });
  }

  /** The space stays open until the work ends. */
  async withKey<Result>(key: string, work: (space: Space) => Promise<Result>): Promise<Result> {
    const entry = this.#entry(key);
    entry.users++;
    try {
      return await work(await entry.opening);
    } catch (error) {
      throw this.store.explain?.(error) ?? error;
    } finally {
      entry.users--;
      if (this.#open.size > this.#environment.tuning.openSpaces) this.#closeIdle();
    }
  }

  /** For work on a key that was listed a while ago. Opening a space that was erased since would make it anew. */
  async unlessErased(key: string, work: (space: Space) => Promise<void>): Promise<void> {
    if (!this.#erased.has(key)) await this.withKey(key, work);
  }

  /** Waits for the calls that are under way. Later ones wait for it, and find an empty space. */
  erase(key: string): Promise<void> {
    const entry = this.#open.get(key);
    if (entry) this.#close(key, entry);
    this.#erased.add(key);
    const erasure = Promise.resolve(this.#closing.get(key)).then(() => this.store.erase(key));
    this.#holdBack(key, erasure);
    return erasure;
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    for (const [key, entry] of this.#open) this.#close(key, entry);
    await Promise.all(this.#closing.values());
    await this.store.close();
  }

  #entry(key: string): Entry {
    const known = this.#open.get(key);
    if (known) return known;
    this.#erased.delete(key);
    const open = async (): Promise<Space> => {
      await this.#closing.get(key);
      entry.space = new Space(key, await this.store.open(key), this.#environment);
      void entry.space.indexSoon();
      return entry.space;
    };
    const entry: Entry = { opening: open(), users: 0, calledAt: 0 };
    entry.opening.catch(() => this.#open.delete(key));
    this.#open.set(key, entry);
    return entry;
  }

  #closeIdle(): void {
    const { openSpaces, closeMilliseconds } = this.#environment.tuning;
    const idle = [...this.#open].filter(([, { users, space }]) => users === 0 && space && !space.isIndexing);
    for (const [key, entry] of idle.sort(([, a], [, b]) => a.calledAt - b.calledAt))
      if (this.#open.size > openSpaces || entry.calledAt < Date.now() - closeMilliseconds)
        this.#close(key, entry);
  }

  #close(key: string, { opening }: Entry): void {
    this.#open.delete(key);
    this.#holdBack(
      key,
      opening.then((space) => space.close()),
    );
  }

  /** The space does not open until the work has ended. */
  #holdBack(key: string, work: Promise<void>): void {
    const ended: Promise<unknown> = Promise.allSettled([work]).then(
      () => this.#closing.get(key) === ended && this.#closing.delete(key),
    );
    this.#closing.set(key, ended);
  }
}
