import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { padStatistics, ToolError } from '@scratchwork/contracts';
import {
  backupRoutes,
  implement,
  type Service,
  type ServiceEnvironment,
  TENANT_KEY,
  TenantFolders,
  tryLockFile,
} from '@scratchwork/service-kit';
import { padArchivist } from './backup/archivist.ts';
import { DEFAULT_TUNING, type Tuning } from './storage/tuning.ts';
import { EvictionLog, startSweeps } from './sweeps.ts';
import { LocalTenants, type Tenants } from './tenants.ts';
import { cellWriteTools } from './tools/cell-writes.ts';
import { create } from './tools/create.ts';
import { history } from './tools/history.ts';
import { namespaceTools } from './tools/namespaces.ts';
import { padReadTools } from './tools/pad-reads.ts';
import { padTools } from './tools/pads.ts';
import { restore } from './tools/restore.ts';
import { schemaTools } from './tools/schemas.ts';
import { searchTools } from './tools/search.ts';

const FORMAT = 3;
const TOOLS = [
  create,
  ...padTools,
  ...padReadTools,
  ...cellWriteTools,
  ...searchTools,
  ...schemaTools,
  ...namespaceTools,
  history,
  restore,
];

/** LanceDB has no unique keys, so two writers would corrupt a store. A predecessor gets time to stop. */
async function becomeOnlyWriter(root: string, patience: number): Promise<() => void> {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(50)) {
    const unlock = tryLockFile(join(root, 'writer.lock'));
    if (unlock) return unlock;
  }
  throw new ToolError('CONFIG_ERROR', 'Another scratch-store process is using this storage directory.');
}

async function openTenants(root: string, environment: ServiceEnvironment, tuning: Tuning): Promise<Tenants> {
  const { settings, log } = environment;
  if (!settings.storage_uri)
    return new LocalTenants(await TenantFolders.open(root, FORMAT), environment, tuning);
  if ((await readdir(root)).some((name) => TENANT_KEY.test(name))) log.warn('storage.local_pads_not_served');
  // Loaded here, so that a local store starts without the clients of S3 and Redis.
  const { Shard } = await import('./shards/shard.ts');
  return Shard.open(join(root, 'working-copies'), FORMAT, environment, tuning);
}

export async function startPadService(
  environment: ServiceEnvironment,
  tuning: Tuning = DEFAULT_TUNING,
): Promise<Required<Pick<Service, 'handlers' | 'transfers' | 'problem' | 'close'>> & { tenants: Tenants }> {
  const { settings } = environment;
  const root = join(settings.storage_dir, 'pads');
  await mkdir(root, { recursive: true, mode: 0o700 });
  const unlock = await becomeOnlyWriter(root, settings.shutdown_timeout + 2000);
  const tenants = await openTenants(root, environment, tuning).catch((error: unknown) => {
    unlock();
    throw error;
  });
  const evictions = new EvictionLog(environment);
  const stopping = new AbortController();
  startSweeps(tenants, evictions, environment, stopping.signal);

  const statistics = implement(padStatistics, async () => {
    const heads = (await tenants.all()).flatMap(({ store }) => store.heads());
    const cells = heads.reduce((total, { cellCount }) => total + cellCount, 0);
    return { scratchpads: heads.length, cells, evictions: evictions.counts };
  });
  const backup = backupRoutes('pads', padArchivist(tenants, settings), environment.log);
  return {
    tenants,
    transfers: backup.transfers,
    handlers: [
      tenants.adoption(),
      statistics,
      ...backup.handlers,
      ...TOOLS.map((tool) => tool(tenants, { ...environment, evictions })),
    ],
    problem: () => tenants.problem(),
    close: async () => {
      stopping.abort();
      await tenants.close();
      unlock();
    },
  };
}
