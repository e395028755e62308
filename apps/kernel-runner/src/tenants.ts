import { isJsonObject, quote, type Settings, ToolError } from '@scratchwork/contracts';
import {
  FIRST_SPACE,
  isWorkspaceKey,
  readJsonFile,
  type SpaceCaller,
  type SpaceFolders,
} from '@scratchwork/service-kit';
import { z } from 'zod';
import type { RecordStores } from './authorship/record-store.ts';
import type { Host } from './jupyter/launch.ts';
import { Tenant, type TenantSetup } from './tenant.ts';

type Attachment = NonNullable<TenantSetup['attachment']>;

const PRUNE_MS = 60_000;
const AttachmentEntry = z.strictObject({
  url: z.url({ protocol: /^https?$/ }),
  token: z.string().optional(),
});

/** Takes the URL as Jupyter prints it, with the page and the token in it. */
function attachment(written: string, token: string | undefined): Attachment {
  const { origin, pathname, searchParams } = new URL(written);
  return {
    url: origin + pathname.replace(/\/(lab|tree)(\/.*)?$/, '/'),
    token: token ?? searchParams.get('token') ?? '',
  };
}

function readAttachments({ jupyter_servers_file: path }: Settings): Map<string, Attachment> {
  const entries = path === undefined ? {} : readJsonFile(path, 'file of Jupyter Servers');
  if (!isJsonObject(entries))
    throw new ToolError('CONFIG_ERROR', 'The file that --jupyter-servers-file names is missing.');
  return new Map(
    Object.entries(entries).map(([tenant, written]) => {
      const entry = AttachmentEntry.safeParse(written).data;
      if (!entry)
        throw new ToolError(
          'CONFIG_ERROR',
          `In --jupyter-servers-file, ${quote(tenant)} must be {"url": "http…", "token": "…"}.`,
        );
      return [tenant, attachment(entry.url, entry.token)];
    }),
  );
}

/** Opens each tenant on its first call. */
export class Tenants {
  readonly #host: Host;
  readonly #folders: SpaceFolders;
  readonly #records: RecordStores;
  readonly #attachments: Map<string, Attachment>;
  readonly #open = new Map<string, { authenticated: boolean; tenant: Promise<Tenant> }>();

  constructor(host: Host, folders: SpaceFolders, records: RecordStores) {
    this.#host = host;
    this.#folders = folders;
    this.#records = records;
    this.#attachments = readAttachments(host.settings);
    setInterval(
      () => void this.#each((tenant) => this.#prune(tenant)),
      Math.min(PRUNE_MS, host.settings.job_age),
    ).unref();
  }

  of(caller: Pick<SpaceCaller, 'tenant' | 'space' | 'authenticated'>): Promise<Tenant> {
    const { space, authenticated = false } = caller;
    const folder = this.#folders.folderOf(space);
    const known = this.#open.get(folder);
    if (known && (known.authenticated || !authenticated)) return known.tenant;
    // Kernels that were started with auth off may have the network, or no sandbox at all.
    const closed = known?.tenant.then((lax) => lax.close('auth was turned on')).catch(() => {});
    const tenant = Promise.resolve(closed).then(() =>
      Tenant.open(this.#host, this.#setup(caller, folder, authenticated), this.#records),
    );
    this.#open.set(folder, { authenticated, tenant });
    tenant.catch(() => this.#open.get(folder)?.tenant === tenant && this.#open.delete(folder));
    return tenant;
  }

  async close(): Promise<void> {
    await this.#each((tenant) => tenant.close('the server shut down'));
  }

  #setup(
    { tenant, space }: Pick<SpaceCaller, 'tenant' | 'space'>,
    folder: string,
    authenticated: boolean,
  ): TenantSetup {
    const { notebook_dir, jupyter_url, jupyter_token } = this.#host.settings;
    const isSingleUser = space === FIRST_SPACE;
    const own = isSingleUser && jupyter_url ? attachment(jupyter_url, jupyter_token) : undefined;
    return {
      folder,
      authenticated,
      notebookDir: isSingleUser ? notebook_dir : undefined,
      attachment: isWorkspaceKey(space) ? undefined : (this.#attachments.get(tenant) ?? own),
    };
  }

  async #prune({ jobs, outputs, authorship }: Tenant): Promise<void> {
    jobs.prune();
    await outputs.prune();
    await authorship.flush();
  }

  #each(task: (tenant: Tenant) => Promise<void>): Promise<unknown> {
    return Promise.allSettled([...this.#open.values()].map(({ tenant }) => tenant.then(task)));
  }
}
