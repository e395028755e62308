import { join } from 'node:path';
import {
  type Archivist,
  DISK_IS_FULL,
  DiskReserve,
  diskProblem,
  type Handler,
  isDiskFull,
  type ServiceEnvironment,
  type TenantFolders,
} from '@scratchwork/service-kit';
import { levelOf } from './failure-level.ts';
import { PadTurns } from './pad-turns.ts';
import type { IndexCopy } from './search/indexing/ledger.ts';
import { SearchIndex } from './search/search-index.ts';
import { openDisk } from './storage/medium.ts';
import { PadStore } from './storage/pad-store.ts';
import type { Tuning } from './storage/tuning.ts';

/** Everything of one tenant's. Nothing in it can reach another's folder. */
export class Tenant {
  readonly store: PadStore;
  readonly turns: PadTurns;
  readonly key: string;
  /** Unknown until the tenant calls, since folders bear only a hash of it. */
  name: string | undefined;
  readonly #openIndex: () => Promise<SearchIndex>;
  #index: Promise<SearchIndex> | undefined;

  constructor(key: string, path: string, store: PadStore, environment: ServiceEnvironment, copy?: IndexCopy) {
    this.key = key;
    this.store = store;
    this.turns = new PadTurns(store);
    this.#openIndex = () =>
      SearchIndex.open({ pads: store, path: join(path, 'search'), copy, tenantKey: key, environment }).catch(
        (error: unknown) => {
          environment.log[levelOf(error)]({ err: error, tenant_key: key }, 'search.open_failed');
          this.#index = undefined;
          throw error;
        },
      );
    // Indexing starts now, but no read or write waits for it.
    if (environment.settings.enable_semantic_search) this.index().catch(() => undefined);
  }

  /** Notes that the tenant itself is calling, and no sweep. */
  calledBy(name: string): this {
    this.name = name;
    this.store.warm();
    return this;
  }

  index(): Promise<SearchIndex> {
    this.#index ??= this.#openIndex();
    return this.#index;
  }

  /** Erases all that is dead, in the pads and in their index. */
  async eraseDead(): Promise<void> {
    await this.store.upkeep.run('thorough');
    (await this.#index)?.eraseStale();
  }

  /** Runs a call that deletes. On a full disk it draws on the reserve, and has freed the space when it ends. */
  async erasing<Result>(work: () => Promise<Result>): Promise<Result> {
    const { reserve, upkeep } = this.store;
    if (!reserve?.isNeeded) {
      try {
        return await work();
      } catch (error) {
        // An exhausted quota does not show in the disk's free space.
        if (!reserve || !isDiskFull(error)) throw error;
      }
    }
    const result = await reserve.use(async () => {
      const done = await work();
      await upkeep.run('thorough');
      return done;
    });
    // Not with the reserve, which the index could use up on rows that it has yet to save.
    this.#index?.then((index) => index.eraseStale()).catch(() => undefined);
    return result;
  }

  async close(): Promise<void> {
    const closeIndex = this.#index?.then((index) => index.close());
    await Promise.allSettled([closeIndex, this.store.close()]);
  }
}

/** What the log says of a tenant's data when it changes hands. */
export function holdingsOf({ store }: Tenant): object {
  const ids = store.heads().map(({ id }) => id);
  return { scratchpad_count: ids.length, scratchpad_ids: ids.sort() };
}

/** The tenants that this process serves. */
export interface Tenants {
  /** Callers resume in the order in which they asked. */
  named(name: string): Promise<Tenant>;
  /** For backups, which know a tenant only by its digest. */
  withDigest(digest: string): Promise<Tenant>;
  survey(): ReturnType<Archivist<'pads'>['survey']>;
  /** Every tenant that has data. One whose tables do not open is logged and left out. */
  all(): Promise<Tenant[]>;
  /** Answers `adoptDefaultTenant`. */
  adoption(): Handler;
  problem(): Promise<string | undefined>;
  close(): Promise<void>;
}

/** Opens each tenant's tables in the storage directory, once. */
export class LocalTenants implements Tenants {
  readonly #folders: TenantFolders;
  readonly #environment: ServiceEnvironment;
  readonly #tuning: Tuning;
  readonly #reserve: DiskReserve;
  readonly #open = new Map<string, Promise<Tenant>>();
  #isClosed = false;

  constructor(folders: TenantFolders, environment: ServiceEnvironment, tuning: Tuning) {
    this.#folders = folders;
    this.#environment = environment;
    this.#tuning = tuning;
    this.#reserve = new DiskReserve(folders.root);
  }

  async named(name: string): Promise<Tenant> {
    return (await this.#withKey(this.#folders.keyOf(name))).calledBy(name);
  }

  withDigest(digest: string): Promise<Tenant> {
    return this.#withKey(this.#folders.exchanged(digest));
  }

  async survey(): ReturnType<Tenants['survey']> {
    const folders = this.#folders;
    const owners = (await folders.keys()).map((key) => folders.exchanged(key));
    return { heir: folders.heir, owners, caveats: [] };
  }

  adoption(): Handler {
    return this.#folders.adoptionHandler('scratch-store', this.#environment.log, async (name) =>
      holdingsOf(await this.named(name)),
    );
  }

  async all(): Promise<Tenant[]> {
    const tenants: Tenant[] = [];
    for (const key of await this.#folders.keys()) {
      if (this.#isClosed) break;
      await this.#withKey(key).then(
        (tenant) => tenants.push(tenant),
        (error: unknown) =>
          this.#environment.log.error({ err: error, tenant_key: key }, 'storage.open_failed'),
      );
    }
    return tenants;
  }

  async problem(): Promise<string | undefined> {
    return this.#reserve.fallsShort ? DISK_IS_FULL : diskProblem(this.#folders.root);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled([...this.#open.values()].map(async (tenant) => (await tenant).close()));
  }

  #withKey(key: string): Promise<Tenant> {
    let tenant = this.#open.get(key);
    if (!tenant) {
      const { settings, log } = this.#environment;
      const path = join(this.#folders.root, key);
      const tuning = this.#tuning;
      const store = openDisk(path, this.#reserve, tuning, log).then((medium) =>
        PadStore.open({ medium, historyAge: settings.history_age, tuning, log }),
      );
      tenant = store.then((opened) => new Tenant(key, path, opened, this.#environment));
      this.#open.set(key, tenant);
      tenant.catch(() => this.#open.delete(key));
    }
    return tenant;
  }
}
