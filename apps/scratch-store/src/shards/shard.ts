import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { adoptDefaultTenant, DEFAULT_TENANT, ToolError } from '@scratchwork/contracts';
import {
  endpointVariables,
  type Handler,
  implement,
  type ServiceEnvironment,
  TENANT_KEY,
  TenantFolders,
} from '@scratchwork/service-kit';
import pMap from 'p-map';
import { AT_ONCE, type Bucket } from '../s3/bucket.ts';
import { connectBucket } from '../s3/connect.ts';
import { tenantMoved } from '../s3/object-journal.ts';
import type { Tuning } from '../storage/tuning.ts';
import { holdingsOf, type Tenant, type Tenants } from '../tenants.ts';
import { Leases, type Purpose } from './leases.ts';
import { guardRoot, nameHeir, readHeir } from './shared-root.ts';
import { openTenure, type Tenure } from './tenure.ts';

/** How long ago the bucket may last have shown that a tenant is this shard's. */
const TRUST_MS = 1000;

interface Parts {
  root: Bucket;
  /** Nothing may be read or written before this has resolved once. */
  checked: () => Promise<void>;
  /** Holds the working copies, and this shard's note of the heir. */
  folders: TenantFolders;
  environment: ServiceEnvironment;
  tuning: Tuning;
}

/** Callers who come while work for a key is under way share it, and resume in the order in which they came. */
function share<Value>(
  running: Map<string, Promise<Value>>,
  key: string,
  work: () => Promise<Value>,
): Promise<Value> {
  const result = running.get(key) ?? work().finally(() => running.delete(key));
  running.set(key, result);
  return result;
}

/** The tenants that this process serves from S3, each for as long as it holds the lease and is not fenced. */
export class Shard implements Tenants {
  readonly #parts: Parts;
  readonly #open = new Map<string, Tenure>();
  readonly #opening = new Map<string, Promise<Tenure>>();
  readonly #admitting = new Map<string, Promise<Tenant>>();
  readonly #closing = new Set<Promise<void>>();
  /** Without Redis, this shard is taken to be the only one. */
  #leases: Leases | undefined;
  #isClosed = false;

  private constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** `path` is a local folder for this process alone. What it holds is thrown away. */
  static async open(
    path: string,
    format: number,
    environment: ServiceEnvironment,
    tuning: Tuning,
  ): Promise<Shard> {
    const { settings, log } = environment;
    const root = connectBucket(settings);
    const checked = await guardRoot(root, format, tuning.probeRacers, log);
    await rm(path, { recursive: true, force: true });
    const folders = await TenantFolders.open(path, format);
    const shard = new Shard({ root, checked, folders, environment, tuning });
    if (!settings.redis_url) return shard;
    // Every shard may listen on the same wildcard address, which then tells none from another.
    const listening = process.env[endpointVariables('scratch-store').address] ?? randomUUID();
    shard.#leases = await Leases.open({
      url: settings.redis_url,
      prefix: `${settings.redis_prefix}:pad-lease:${settings.storage_uri?.replace(/^s3:\/\/|\/$/g, '')}:`,
      address: settings.shard_address ?? listening.replace(/\/\/(0\.0\.0\.0|\[::\])/, `//${hostname()}`),
      yieldMilliseconds: tuning.yieldMilliseconds,
      onLoss: (key) => shard.#open.get(key)?.journal.end(),
      log,
    });
    return shard;
  }

  named(name: string): Promise<Tenant> {
    return share(this.#admitting, name, async () => {
      const { folders } = this.#parts;
      // Another shard may have named one at any moment.
      if (folders.heir === undefined) await this.#seekHeir();
      return (await this.#admit(folders.keyOf(name), 'calls')).calledBy(name);
    });
  }

  async withDigest(digest: string): Promise<Tenant> {
    const { folders } = this.#parts;
    if (folders.heir === undefined) await this.#seekHeir();
    return this.#admit(folders.exchanged(digest), 'calls');
  }

  async survey(): ReturnType<Tenants['survey']> {
    const { folders } = this.#parts;
    await this.#seekHeir();
    const owners = (await this.#keys()).map((key) => folders.exchanged(key));
    return { heir: folders.heir, owners, caveats: [] };
  }

  /** The tenants that this shard holds or can take. */
  async all(): Promise<Tenant[]> {
    const { environment } = this.#parts;
    const keys = await this.#keys();
    const admit = (key: string): Promise<Tenant[]> =>
      this.#admit(key, 'upkeep').then(
        (tenant) => [tenant],
        (error: unknown) => {
          if (!(error instanceof ToolError))
            environment.log.error({ err: error, tenant_key: key }, 'storage.open_failed');
          else if (!error.details?.leaseHolder) throw error;
          return [];
        },
      );
    return (await pMap(keys, admit, AT_ONCE)).flat();
  }

  adoption(): Handler {
    const { root, folders, environment } = this.#parts;
    return implement(adoptDefaultTenant('scratch-store'), async (_input, { tenant }) => {
      await this.#seekHeir();
      if (folders.heir !== undefined) return {};
      const holdings = holdingsOf(await this.named(DEFAULT_TENANT));
      if (await nameHeir(root, tenant))
        environment.log.info({ tenant, ...holdings }, 'tenant.migration.completed');
      await this.#seekHeir();
      return {};
    });
  }

  async problem(): Promise<string | undefined> {
    if (this.#leases?.isConnected === false)
      return 'Redis, which holds the leases on pads, is not answering.';
    return this.#seekHeir().then(
      () => undefined,
      (error: unknown) => ToolError.from(error).message,
    );
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled(this.#opening.values());
    for (const key of this.#open.keys()) this.#drop(key);
    await Promise.all(this.#closing);
    await this.#leases?.close();
    this.#parts.root.close();
  }

  async #keys(): Promise<string[]> {
    await this.#parts.checked();
    return (await this.#parts.root.list()).map(({ name }) => name).filter((name) => TENANT_KEY.test(name));
  }

  /** Every call comes here until an heir is known, so none gets past an unchecked root. */
  async #seekHeir(): Promise<void> {
    await this.#parts.checked();
    const heir = await readHeir(this.#parts.root);
    if (heir !== undefined) await this.#parts.folders.follow(heir);
  }

  #holds(key: string): boolean {
    return !this.#isClosed && (this.#leases?.holds(key) ?? true);
  }

  async #admit(key: string, purpose: Purpose): Promise<Tenant> {
    // A second round is for a copy that turns out to be stale, or a lease that lapsed on the way.
    for (let round = 0; round < 2 && !this.#isClosed; round++) {
      await this.#leases?.take(key, purpose);
      const { tenant, journal } =
        this.#open.get(key) ?? (await share(this.#opening, key, () => this.#take(key)));
      if (journal.doubt > TRUST_MS) {
        await journal.confirm().catch((error: unknown) => {
          if (!journal.ended.aborted) throw error;
        });
      }
      if (!journal.ended.aborted && this.#holds(key)) return tenant;
    }
    throw tenantMoved();
  }

  async #take(key: string): Promise<Tenure> {
    const { root, folders, environment, tuning } = this.#parts;
    // A new path each time: LanceDB caches by path, and an earlier copy may still be closing.
    const path = join(folders.root, `${key}-${randomUUID()}`);
    const mayClaim = (): boolean => this.#holds(key);
    const tenure = await openTenure({ key, objects: root.within(key), path, mayClaim, environment, tuning });
    this.#open.set(key, tenure);
    environment.log.info({ tenant_key: key }, 'shard.tenant_taken');
    const drop = (): void => {
      if (this.#open.get(key) !== tenure) return;
      environment.log.info({ tenant_key: key }, 'shard.tenant_lost');
      this.#drop(key);
    };
    tenure.journal.ended.addEventListener('abort', drop);
    if (tenure.journal.ended.aborted) drop();
    // The lease may have gone to another while there was nothing to close.
    else if (this.#leases?.isLost(key)) tenure.journal.end();
    return tenure;
  }

  #drop(key: string): void {
    const closed = this.#open
      .get(key)
      ?.close()
      .catch((error: unknown) => this.#parts.environment.log.error({ err: error }, 'storage.close_failed'));
    this.#open.delete(key);
    if (!closed) return;
    this.#closing.add(closed);
    void closed.then(() => this.#closing.delete(closed));
  }
}
