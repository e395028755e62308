import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  backupRoutes,
  defaultOwnerHandlers,
  diskProblem,
  FIRST_SPACE,
  itemRoutes,
  type Service,
  type ServiceEnvironment,
  SpaceFolders,
} from '@scratchwork/service-kit';
import { RecordStores } from './authorship/record-store.ts';
import { fileBackupSource } from './backup/source.ts';
import { bridgeHandlers } from './handlers/bridges.ts';
import { dataFileHandlers, fileTransfers } from './handlers/data-files.ts';
import { exportAndMoveHandlers } from './handlers/export-and-move.ts';
import { healthHandlers } from './handlers/health.ts';
import { jobHandlers } from './handlers/jobs.ts';
import { kernelHandlers, sessionHandlers } from './handlers/kernels.ts';
import { notebookHandlers } from './handlers/notebooks.ts';
import { packageHandlers } from './handlers/packages.ts';
import { runnerListHandlers } from './handlers/runner-list.ts';
import { runHandlers } from './handlers/runs.ts';
import { withinSpace } from './handlers/scope.ts';
import { Hub } from './hub/hub.ts';
import { fileItems } from './items/item-store.ts';
import { linkedFiles } from './items/linked-files.ts';
import { Python } from './python/python.ts';
import { Isolation } from './sandbox/isolation.ts';
import { Spaces } from './spaces.ts';
import { Trashes } from './trash/trashes.ts';
import { watchTransfer } from './watching/transfer.ts';

const FORMAT = 1;

/**
 * Silences @jupyterlab/services, which logs servers' responses to the console and leaves rejections unhandled as
 * connections close.
 */
function quietenLibrary({ log }: ServiceEnvironment): void {
  for (const level of ['debug', 'log', 'info', 'warn', 'error'] as const) {
    console[level] = () => log.debug({ console: level }, 'jupyter.library_message');
  }
  process.on('unhandledRejection', (error) => {
    const isLibrary = !(error instanceof Error) || error.stack?.includes('@jupyterlab');
    if (!isLibrary) log.error({ err: error }, 'service.unhandled_rejection');
  });
}

export async function startKernelRunner(environment: ServiceEnvironment): Promise<Service> {
  const { settings, log } = environment;
  quietenLibrary(environment);
  const host = { settings, log, python: new Python(settings, log), isolation: new Isolation(settings) };
  const folders = await SpaceFolders.open(join(settings.storage_dir, 'notebooks'), FORMAT);
  const records = new RecordStores(log);
  const trashes = new Trashes(folders, settings, log);
  const hub = Hub.from(settings);
  const spaces = new Spaces(host, folders, records, trashes, hub);
  const implement = withinSpace(host, spaces);
  const backup = backupRoutes('notebooks', fileBackupSource(folders, records, trashes, settings), log);
  const items = itemRoutes('notebooks', fileItems(spaces), log);
  const groups = [
    notebookHandlers,
    dataFileHandlers,
    exportAndMoveHandlers,
    kernelHandlers,
    packageHandlers,
    sessionHandlers,
    runHandlers,
    jobHandlers,
    bridgeHandlers,
  ];
  return {
    handlers: [
      ...groups.flatMap((handlers) => handlers(implement)),
      ...healthHandlers(host, hub),
      ...runnerListHandlers(folders, hub !== undefined),
      ...backup.handlers,
      ...items.handlers,
      linkedFiles(spaces),
      ...defaultOwnerHandlers('kernel-runner', folders, log, async () =>
        settings.notebook_dir || existsSync(folders.folderOf(FIRST_SPACE)) ? {} : undefined,
      ),
    ],
    transfers: [...fileTransfers(spaces), watchTransfer(spaces), ...backup.transfers, ...items.transfers],
    problem: async () =>
      (await diskProblem(folders.root)) ?? diskProblem(settings.notebook_dir ?? folders.root),
    close: async () => {
      host.python.close();
      // This ends the wait for any server that is starting.
      await hub?.[Symbol.asyncDispose]();
      await spaces.close();
    },
  };
}
