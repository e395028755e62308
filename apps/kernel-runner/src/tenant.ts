import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { quote, type Settings, ToolError } from '@scratchwork/contracts';
import { Authorship, type Writer } from './authorship/authorship.ts';
import type { RecordStore, RecordStores } from './authorship/record-store.ts';
import { ContentsApi } from './files/contents-api.ts';
import { DataStore } from './files/data-store.ts';
import { EitherFormFiles } from './files/either-form.ts';
import { LocalFiles } from './files/local.ts';
import { NotebookStore } from './files/notebook-store.ts';
import { PathLocks } from './files/path-locks.ts';
import { isSameOrWithin } from './files/paths.ts';
import type { FileStore } from './files/store.ts';
import { Jobs } from './jobs/jobs.ts';
import { JupyterClient } from './jupyter/client.ts';
import { type Host, launchServer } from './jupyter/launch.ts';
import { attachedServer } from './jupyter/server.ts';
import { PadKernels } from './kernels/pad-kernels.ts';
import { Runtime, type ServerSource } from './kernels/runtime.ts';
import { Sessions } from './kernels/sessions.ts';
import { died } from './kernels/stop.ts';
import { InlineImages } from './outputs/images.ts';
import { OutputStore } from './outputs/store.ts';
import { completedCells, endInterruptedRun } from './runs/interrupted.ts';
import { NotebookTexts } from './search/texts.ts';
import { namedWorkspace, storedWorkspace } from './workspace.ts';

const SWEEP_WAIT_MS = 2000;

export interface TenantSetup {
  /** The tenant's folder in the storage directory. */
  folder: string;
  authenticated: boolean;
  notebookDir: string | undefined;
  attachment: { url: string; token: string } | undefined;
}

interface Parts {
  files: FileStore;
  source: ServerSource;
  outputs: OutputStore;
  jobs: Jobs;
  records: RecordStore;
}

async function locateFiles(
  host: Host,
  { folder, authenticated, notebookDir, attachment }: TenantSetup,
): Promise<Pick<Parts, 'files' | 'source'>> {
  const { settings } = host;
  if (attachment) {
    const client = new JupyterClient({ ...attachment, maxOutputBytes: settings.max_output_bytes });
    return {
      files: new EitherFormFiles(new ContentsApi(client)),
      source: { isAttached: true, start: async () => attachedServer(client) },
    };
  }
  const workspace = await (notebookDir
    ? namedWorkspace(notebookDir, settings, authenticated)
    : storedWorkspace(folder, settings));
  const files = new LocalFiles(workspace.folder, workspace.quota, workspace.owner);
  // A folder of the user's own may be vast, so the first call does not wait for all of it.
  await Promise.race([files.removeLeftovers(), sleep(SWEEP_WAIT_MS, undefined, { ref: false })]);
  return {
    files: new EitherFormFiles(files),
    source: { isAttached: false, start: () => launchServer(host, workspace, authenticated) },
  };
}

/** Everything of one tenant's. Nothing in here is shared with another, so a foreign id is simply unknown. */
export class Tenant {
  readonly settings: Settings;
  readonly files: FileStore;
  readonly locks = new PathLocks();
  readonly authorship: Authorship;
  readonly notebooks: NotebookStore;
  readonly data: DataStore;
  readonly outputs: OutputStore;
  readonly images: InlineImages;
  readonly jobs: Jobs;
  readonly runtime: Runtime;
  readonly sessions: Sessions;
  readonly padKernels: PadKernels;
  readonly texts: NotebookTexts;

  private constructor(settings: Settings, folder: string, { files, source, outputs, jobs, records }: Parts) {
    this.settings = settings;
    this.files = files;
    this.authorship = new Authorship(records, files);
    this.notebooks = new NotebookStore(files, this.locks, this.authorship);
    this.data = new DataStore(files, this.locks, this.authorship);
    this.outputs = outputs;
    this.images = new InlineImages(outputs, folder);
    this.jobs = jobs;
    this.runtime = new Runtime(source, settings);
    this.sessions = new Sessions(this.runtime);
    this.padKernels = new PadKernels(this.runtime);
    this.texts = new NotebookTexts(this.notebooks);
  }

  static async open(host: Host, setup: TenantSetup, records: RecordStores): Promise<Tenant> {
    const { settings, log } = host;
    const tenant = new Tenant(settings, setup.folder, {
      ...(await locateFiles(host, setup)),
      outputs: await OutputStore.open(join(setup.folder, 'outputs'), settings),
      jobs: await Jobs.open(join(setup.folder, 'jobs'), settings, log),
      records: await records.of(setup.folder),
    });
    await tenant.jobs.failInterrupted(async (path) =>
      completedCells((await tenant.notebooks.merge(path, endInterruptedRun)).notebook),
    );
    return tenant;
  }

  remove(path: string, recursive: boolean, writer: Writer): Promise<void> {
    return this.data.remove(path, recursive, writer, () => {
      const user = this.jobs.active.find((job) => job.paths.some((used) => isSameOrWithin(used, path)));
      if (!user) return;
      throw new ToolError('CONFLICT', `Job ${user.id} is using ${quote(path)}.`, {
        hint: 'Wait for it, or cancel it, with manage_async_job.',
      });
    });
  }

  async close(reason: string): Promise<void> {
    this.jobs.stopAll(died(`The kernel is gone: ${reason}.`));
    await this.runtime.close(reason);
    await this.jobs.settled();
    await this.authorship.flush();
  }
}
