import { mkdir, readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { adoptDefaultTenant, DEFAULT_TENANT, type ServiceName, ToolError } from '@scratchwork/contracts';
import { syncPath, writeFileDurably } from './durable-file.ts';
import { readJsonFile } from './json-file.ts';
import { KeyedQueue } from './keyed-queue.ts';
import type { Logger } from './log.ts';
import { sha256 } from './secrets.ts';
import { type Handler, implement } from './server.ts';

interface Manifest {
  format: number;
  /** The tenant that took over the default tenant's data when auth was first turned on. */
  heir?: string;
}

const MANIFEST = 'FORMAT';

export const TENANT_KEY = /^[0-9a-f]{32}$/;

/** Stands for a tenant wherever the name cannot: in paths, in routing and in backups. */
export function tenantDigest(tenant: string): string {
  return sha256(JSON.stringify(tenant)).toString('hex').slice(0, 32);
}

/** The heir and the default tenant exchange keys. Turns a tenant's digest into the key of its data, and back. */
export function exchangedKey(key: string, heir: string | undefined): string {
  if (heir === undefined) return key;
  const [first, second] = [tenantDigest(heir), tenantDigest(DEFAULT_TENANT)];
  return key === first ? second : key === second ? first : key;
}

/**
 * The root of one service's data: its format version, and a folder for each tenant. The folder names are
 * hashes. Turning auth on moves nothing: one atomic write makes the default tenant's folder its heir's.
 */
export class TenantFolders {
  readonly root: string;
  #manifest: Manifest;
  readonly #adoptions = new KeyedQueue();

  private constructor(root: string, manifest: Manifest) {
    this.root = root;
    this.#manifest = manifest;
  }

  /**
   * Creates the root if need be, and refuses one in a format newer than `format`. An older one is marked with
   * `format` at once, so that no earlier release opens what this one goes on to write.
   */
  static async open(root: string, format: number): Promise<TenantFolders> {
    await mkdir(root, { recursive: true, mode: 0o700 });
    const manifest = readJsonFile(join(root, MANIFEST), 'format record') as Manifest | undefined;
    if (manifest && !(manifest.format <= format)) {
      throw new ToolError(
        'CONFIG_ERROR',
        `The stored data has format ${manifest.format}; this version reads up to ${format}.`,
        {
          hint: 'Upgrade Scratchwork.',
        },
      );
    }
    const folders = new TenantFolders(root, manifest ?? { format });
    if (manifest?.format !== format) {
      await folders.#save({ ...manifest, format });
      await syncPath(dirname(root));
    }
    return folders;
  }

  /** The tenant that took over the default tenant's data, once auth has been on. */
  get heir(): string | undefined {
    return this.#manifest.heir;
  }

  /** Makes the tenant the heir, unless there is one. Resolves to whether it did. */
  nameHeir(heir: string): Promise<boolean> {
    return this.#adoptions.run(MANIFEST, async () => {
      if (this.#manifest.heir !== undefined) return false;
      await this.#save({ ...this.#manifest, heir });
      return true;
    });
  }

  /** A name for the tenant's data that is safe in a path or key, and that follows the data to its heir. */
  keyOf(tenant: string): string {
    return this.exchanged(tenantDigest(tenant));
  }

  exchanged(key: string): string {
    return exchangedKey(key, this.#manifest.heir);
  }

  /** The keys that have a folder. */
  async keys(): Promise<string[]> {
    return (await readdir(this.root)).filter((name) => TENANT_KEY.test(name));
  }

  /** Whether the data stored while auth was off is this tenant's. */
  holdsDefaultData(tenant: string): boolean {
    return tenant === (this.#manifest.heir ?? DEFAULT_TENANT);
  }

  folderOf(tenant: string): string {
    return join(this.root, this.keyOf(tenant));
  }

  /** Answers `adoptDefaultTenant`. `describe` gives the log fields that say what a tenant holds, or nothing to log nothing. */
  adoptionHandler(
    service: ServiceName,
    log: Logger,
    describe: (tenant: string) => Promise<object | undefined>,
  ): Handler {
    const adopt = async (tenant: string): Promise<void> => {
      if (this.#manifest.heir !== undefined) return;
      const holdings = await describe(DEFAULT_TENANT);
      await this.#save({ ...this.#manifest, heir: tenant });
      if (holdings) log.info({ tenant, ...holdings }, 'tenant.migration.completed');
    };
    return implement(adoptDefaultTenant(service), async (_input, { tenant }) => {
      await this.#adoptions.run(MANIFEST, () => adopt(tenant));
      return {};
    });
  }

  async #save(manifest: Manifest): Promise<void> {
    await writeFileDurably(join(this.root, MANIFEST), `${JSON.stringify(manifest)}\n`);
    this.#manifest = manifest;
  }
}
