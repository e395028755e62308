import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { padStatistics, ToolError } from '@scratchwork/contracts';
import {
  implement,
  type Service,
  type ServiceEnvironment,
  TenantFolders,
  tryLockFile,
} from '@scratchwork/service-kit';
import { DEFAULT_TUNING, type Tuning } from './storage/tuning.ts';
import { EvictionLog, startSweeps } from './sweeps.ts';
import { Tenants } from './tenants.ts';
import { cellWriteTools } from './tools/cell-writes.ts';
import { create } from './tools/create.ts';
import { historyTools } from './tools/history.ts';
import { namespaceTools } from './tools/namespaces.ts';
import { padReadTools } from './tools/pad-reads.ts';
import { padTools } from './tools/pads.ts';
import { schemaTools } from './tools/schemas.ts';

const FORMAT = 2;
const TOOLS = [
  create,
  ...padTools,
  ...padReadTools,
  ...cellWriteTools,
  ...schemaTools,
  ...namespaceTools,
  ...historyTools,
];

/** LanceDB has no unique keys, so two writers would corrupt a store. A predecessor gets time to stop. */
async function becomeOnlyWriter(root: string, patience: number): Promise<() => void> {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(50)) {
    const unlock = tryLockFile(join(root, 'writer.lock'));
    if (unlock) return unlock;
  }
  throw new ToolError('CONFIG_ERROR', 'Another scratch-store process is using this storage directory.');
}

export async function startPadService(
  environment: ServiceEnvironment,
  tuning: Tuning = DEFAULT_TUNING,
): Promise<Required<Pick<Service, 'handlers' | 'close'>> & { tenants: Tenants }> {
  const { settings, log } = environment;
  const root = join(settings.storage_dir, 'pads');
  await mkdir(root, { recursive: true, mode: 0o700 });
  const unlock = await becomeOnlyWriter(root, settings.shutdown_timeout + 2000);
  const folders = await TenantFolders.open(root, FORMAT).catch((error: unknown) => {
    unlock();
    throw error;
  });
  const tenants = new Tenants(folders, environment, tuning);
  const evictions = new EvictionLog(environment);
  const stopping = new AbortController();
  startSweeps(tenants, evictions, environment, stopping.signal);

  const adoption = folders.adoptionHandler('scratch-store', log, async (name) => {
    const ids = (await tenants.named(name)).store.heads().map(({ id }) => id);
    return { scratchpad_count: ids.length, scratchpad_ids: ids.sort() };
  });
  const statistics = implement(padStatistics, async () => {
    const heads = (await tenants.all()).flatMap(({ store }) => store.heads());
    const cells = heads.reduce((total, { cellCount }) => total + cellCount, 0);
    return { scratchpads: heads.length, cells, evictions: evictions.counts };
  });
  return {
    tenants,
    handlers: [adoption, statistics, ...TOOLS.map((tool) => tool(tenants, { ...environment, evictions }))],
    close: async () => {
      stopping.abort();
      await tenants.close();
      unlock();
    },
  };
}
