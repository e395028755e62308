import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '@scratchwork/contracts';
import { Mutex } from '@scratchwork/service-kit';
import { Authorship } from './authorship/authorship.ts';
import type { RecordStore, RecordStores } from './authorship/record-store.ts';
import { type Converter, converterFor } from './export/convert.ts';
import { ContentsApi } from './files/contents-api.ts';
import { DataStore } from './files/data-store.ts';
import { EitherFormFiles } from './files/either-form.ts';
import { LocalFiles } from './files/local.ts';
import { NotebookStore } from './files/notebook-store.ts';
import { PathLocks } from './files/path-locks.ts';
import type { FileStore } from './files/store.ts';
import type { HubServer } from './hub/hub-server.ts';
import { type HubAccount, openOnHub } from './hub/hub-space.ts';
import { checkHubUser } from './hub/stored-files.ts';
import { AttachedTrees } from './items/attached-trees.ts';
import { Items } from './items/items.ts';
import { LocalTrees } from './items/local-trees.ts';
import type { Trees } from './items/trees.ts';
import { Jobs } from './jobs/jobs.ts';
import { JupyterClient } from './jupyter/client.ts';
import { type Host, launchServer } from './jupyter/launch.ts';
import { attachedServer } from './jupyter/server.ts';
import { PadKernels } from './kernels/pad-kernels.ts';
import { Runtime, type ServerSource } from './kernels/runtime.ts';
import { Sessions } from './kernels/sessions.ts';
import { died } from './kernels/stop.ts';
import { namedFolder, storedFolder } from './local-folder.ts';
import { InlineImages } from './outputs/images.ts';
import { OutputStore } from './outputs/store.ts';
import { packagesIn } from './packages/package-list.ts';
import { Packages } from './packages/packages.ts';
import { completedCells, endInterruptedRun } from './runs/interrupted.ts';
import { NotebookTexts } from './search/texts.ts';
import { EarlierVersions } from './trash/earlier-versions.ts';
import type { Trash } from './trash/trash.ts';
import type { Trashes } from './trash/trashes.ts';

const SWEEP_WAIT_MS = 2000;

export interface SpaceSetup {
  /** The space's folder in the storage directory. */
  folder: string;
  authenticated: boolean;
  notebookDir: string | undefined;
  attachment: { url: string; token: string } | undefined;
  account: HubAccount | undefined;
}

interface Parts {
  files: FileStore;
  source: ServerSource;
  outputs: OutputStore;
  jobs: Jobs;
  authorship: Authorship;
  trees: Trees;
  trash: Trash;
  packages?: Packages;
  converter: Converter;
  hubServer?: HubServer;
}

function attachedFiles(
  contents: ContentsApi,
  records: RecordStore,
): Pick<Parts, 'files' | 'authorship' | 'trees'> {
  const files = new EitherFormFiles(contents);
  const authorship = new Authorship(records, files);
  return { files, authorship, trees: new AttachedTrees(contents, authorship) };
}

async function locateFiles(
  host: Host,
  { folder: spaceFolder, authenticated, notebookDir, attachment, account }: SpaceSetup,
  records: RecordStore,
): Promise<Pick<Parts, 'files' | 'authorship' | 'trees' | 'source' | 'packages' | 'hubServer'>> {
  const { settings } = host;
  if (attachment) {
    const client = new JupyterClient({ ...attachment, maxOutputBytes: settings.max_output_bytes });
    return {
      ...attachedFiles(new ContentsApi(client), records),
      source: { isAttached: true, start: async () => attachedServer(client) },
    };
  }
  if (!notebookDir) checkHubUser(spaceFolder, account?.user);
  if (account) {
    const { server, contents } = openOnHub(host, account, spaceFolder, records);
    return { ...attachedFiles(contents, records), source: server, hubServer: server };
  }
  const folder = await (notebookDir
    ? namedFolder(notebookDir, settings, authenticated)
    : storedFolder(spaceFolder, settings));
  const local = new LocalFiles(folder.path, folder.quota, folder.owner);
  // A folder of the user's own may be vast, so the first call does not wait for all of it.
  await Promise.race([local.removeLeftovers(), sleep(SWEEP_WAIT_MS, undefined, { ref: false })]);
  const files = new EitherFormFiles(local);
  const authorship = new Authorship(records, files);
  const packages = new Packages(host, packagesIn(spaceFolder), folder);
  return {
    files,
    authorship,
    packages,
    trees: new LocalTrees(local, folder, authorship),
    source: { isAttached: false, start: () => launchServer(host, folder, packages, authenticated) },
  };
}

/** Everything of one space's. Nothing in here is shared with another, so a foreign id is simply unknown. */
export class Space {
  readonly settings: Settings;
  readonly files: FileStore;
  readonly locks = new PathLocks();
  /** Notebook runs start one at a time under this. */
  readonly runStarts = new Mutex();
  readonly authorship: Authorship;
  readonly notebooks: NotebookStore;
  readonly data: DataStore;
  readonly trees: Trees;
  readonly trash: Trash;
  readonly items: Items;
  readonly converter: Converter;
  /** Absent on an attached server. */
  readonly packages: Packages | undefined;
  readonly hubServer: HubServer | undefined;
  readonly outputs: OutputStore;
  readonly images: InlineImages;
  readonly jobs: Jobs;
  readonly runtime: Runtime;
  readonly sessions: Sessions;
  readonly padKernels: PadKernels;
  readonly texts: NotebookTexts;

  private constructor(settings: Settings, folder: string, parts: Parts) {
    const { files, authorship, trees, trash, source, outputs, jobs } = parts;
    const versions = new EarlierVersions(trash, trees, files, authorship);
    this.settings = settings;
    this.files = files;
    this.authorship = authorship;
    this.notebooks = new NotebookStore(files, this.locks, authorship, versions);
    this.data = new DataStore(files, this.locks, authorship, versions);
    this.trees = trees;
    this.trash = trash;
    this.items = new Items({ ...parts, locks: this.locks });
    this.packages = parts.packages;
    this.converter = parts.converter;
    this.hubServer = parts.hubServer;
    this.outputs = outputs;
    this.images = new InlineImages(outputs, folder);
    this.jobs = jobs;
    this.runtime = new Runtime(source, settings);
    this.sessions = new Sessions(this.runtime);
    this.padKernels = new PadKernels(this.runtime);
    this.texts = new NotebookTexts(this.notebooks);
  }

  static async open(host: Host, setup: SpaceSetup, records: RecordStores, trashes: Trashes): Promise<Space> {
    const { settings, log } = host;
    const space = new Space(settings, setup.folder, {
      ...(await locateFiles(host, setup, await records.of(setup.folder))),
      outputs: await OutputStore.open(join(setup.folder, 'outputs'), settings),
      jobs: await Jobs.open(join(setup.folder, 'jobs'), settings, log),
      trash: await trashes.of(setup.folder),
      converter: converterFor(host, setup.authenticated),
    });
    await space.jobs.failInterrupted(async (path) =>
      completedCells((await space.notebooks.merge(path, endInterruptedRun)).notebook),
    );
    return space;
  }

  async close(reason: string): Promise<void> {
    this.jobs.stopAll(died(`The kernel is gone: ${reason}.`));
    await this.packages?.close();
    await this.runtime.close(reason);
    await this.jobs.settled();
    await this.hubServer?.close(reason);
    await this.authorship.flush();
  }
}
