import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { ServiceEnvironment, TenantFolders } from '@scratchwork/service-kit';
import { PadTurns } from './pad-turns.ts';
import { SearchIndex } from './search/search-index.ts';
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

  constructor(key: string, path: string, store: PadStore, environment: ServiceEnvironment) {
    this.key = key;
    this.store = store;
    this.turns = new PadTurns(store);
    this.#openIndex = () =>
      SearchIndex.open({ pads: store, path: join(path, 'search'), tenantKey: key, environment }).catch(
        (error: unknown) => {
          environment.log.error({ err: error, tenant_key: key }, 'search.open_failed');
          this.#index = undefined;
          throw error;
        },
      );
    // Indexing starts now, but no read or write waits for it.
    if (environment.settings.enable_semantic_search) this.index().catch(() => undefined);
  }

  index(): Promise<SearchIndex> {
    this.#index ??= this.#openIndex();
    return this.#index;
  }

  async close(): Promise<void> {
    const closeIndex = this.#index?.then((index) => index.close());
    await Promise.allSettled([closeIndex, this.store.close()]);
  }
}

/** Opens each tenant's tables once. */
export class Tenants {
  readonly #folders: TenantFolders;
  readonly #environment: ServiceEnvironment;
  readonly #tuning: Tuning;
  readonly #open = new Map<string, Promise<Tenant>>();
  #isClosed = false;

  constructor(folders: TenantFolders, environment: ServiceEnvironment, tuning: Tuning) {
    this.#folders = folders;
    this.#environment = environment;
    this.#tuning = tuning;
  }

  /** Callers resume in the order in which they asked. */
  async named(name: string): Promise<Tenant> {
    const tenant = await this.#withKey(this.#folders.keyOf(name));
    tenant.name = name;
    tenant.store.warm();
    return tenant;
  }

  /** Every tenant that has data. One whose tables do not open is logged and left out. */
  async all(): Promise<Tenant[]> {
    const tenants: Tenant[] = [];
    for (const key of await readdir(this.#folders.root)) {
      if (this.#isClosed || !/^[0-9a-f]{32}$/.test(key)) continue;
      await this.#withKey(key).then(
        (tenant) => tenants.push(tenant),
        (error: unknown) =>
          this.#environment.log.error({ err: error, tenant_key: key }, 'storage.open_failed'),
      );
    }
    return tenants;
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
      const store = PadStore.open({ path, historyAge: settings.history_age, tuning: this.#tuning, log });
      tenant = store.then((opened) => new Tenant(key, path, opened, this.#environment));
      this.#open.set(key, tenant);
      tenant.catch(() => this.#open.delete(key));
    }
    return tenant;
  }
}
