import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { isJsonObject, quote, type Settings, ToolError } from '@scratchwork/contracts';
import {
  FIRST_SPACE,
  isWorkspaceKey,
  KeyedQueue,
  readJsonFile,
  type SpaceCaller,
  type SpaceFolders,
} from '@scratchwork/service-kit';
import { z } from 'zod';
import type { RecordStores } from './authorship/record-store.ts';
import { Directory } from './files/directory.ts';
import type { Hub } from './hub/hub.ts';
import type { Host } from './jupyter/launch.ts';
import { Space, type SpaceSetup } from './space.ts';
import type { Trashes } from './trash/trashes.ts';

type Attachment = NonNullable<SpaceSetup['attachment']>;
type Caller = Pick<SpaceCaller, 'tenant' | 'space' | 'authenticated'>;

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

/** Opens each space on its first call. */
export class Spaces {
  readonly #host: Host;
  readonly #folders: SpaceFolders;
  readonly #records: RecordStores;
  readonly #trashes: Trashes;
  readonly #hub: Hub | undefined;
  readonly #attachments: Map<string, Attachment>;
  readonly #open = new Map<string, { authenticated: boolean; space: Promise<Space> }>();
  /** By folder, so that a space is not opened while it is being closed or erased. */
  readonly #turns = new KeyedQueue();

  constructor(
    host: Host,
    folders: SpaceFolders,
    records: RecordStores,
    trashes: Trashes,
    hub: Hub | undefined,
  ) {
    this.#hub = hub;
    this.#host = host;
    this.#folders = folders;
    this.#records = records;
    this.#trashes = trashes;
    this.#attachments = readAttachments(host.settings);
    setInterval(
      () => void this.#each((space) => this.#prune(space)),
      Math.min(PRUNE_MS, host.settings.job_age),
    ).unref();
  }

  of(caller: Caller): Promise<Space> {
    const setup = this.#setup(caller);
    const { folder, authenticated } = setup;
    const known = this.#open.get(folder);
    if (known && (known.authenticated || !authenticated)) return known.space;
    const space = this.#turns.run(folder, async () => {
      // Kernels that were started with auth off may have the network, or no sandbox at all.
      await known?.space.then((lax) => lax.close('auth was turned on')).catch(() => {});
      return Space.open(this.#host, setup, this.#records, this.#trashes);
    });
    this.#open.set(folder, { authenticated, space });
    space.catch(() => this.#open.get(folder)?.space === space && this.#open.delete(folder));
    return space;
  }

  /** As `of`, but makes no folder for a space that has never held a file. */
  async existing(caller: Caller): Promise<Space | undefined> {
    const { folder, notebookDir, attachment: attached, account } = this.#setup(caller);
    const exists =
      notebookDir || attached || existsSync(folder) || (await account?.hub.hasUser(account.user));
    return exists ? this.of(caller) : undefined;
  }

  /** What is in the storage directory goes, and the space's user on the Hub. */
  erase(key: string): Promise<void> {
    const folder = this.#folders.folderOf(key);
    const known = this.#open.get(folder);
    this.#open.delete(folder);
    return this.#turns.run(folder, async () => {
      await known?.space.then((space) => space.close('its workspace was erased')).catch(() => {});
      await this.#hub?.removeUser(this.#hub.userOf(key));
      await using root = await Directory.open(await realpath(this.#folders.root));
      if (await root.stat(key)) await root.removeTree(key);
      this.#records.forget(folder);
      this.#trashes.forget(folder);
    });
  }

  async close(): Promise<void> {
    await this.#each((space) => space.close('the server shut down'));
  }

  #setup({ tenant, space, authenticated = false }: Caller): SpaceSetup {
    const { notebook_dir, jupyter_url, jupyter_token } = this.#host.settings;
    const isSingleUser = space === FIRST_SPACE;
    const own = isSingleUser && jupyter_url ? attachment(jupyter_url, jupyter_token) : undefined;
    const notebookDir = isSingleUser ? notebook_dir : undefined;
    const attached = isWorkspaceKey(space) ? undefined : (this.#attachments.get(tenant) ?? own);
    const hub = notebookDir || attached ? undefined : this.#hub;
    return {
      folder: this.#folders.folderOf(space),
      authenticated,
      notebookDir,
      attachment: attached,
      account: hub && { hub, user: hub.userOf(space) },
    };
  }

  async #prune({ jobs, outputs, authorship }: Space): Promise<void> {
    jobs.prune();
    await outputs.prune();
    await authorship.flush();
  }

  #each(task: (space: Space) => Promise<void>): Promise<unknown> {
    return Promise.allSettled([...this.#open.values()].map(({ space }) => space.then(task)));
  }
}
