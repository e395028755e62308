import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { padStatistics, ToolError } from '@scratchwork/contracts';
import {
  backupRoutes,
  defaultOwnerHandlers,
  FIRST_SPACE,
  implement,
  itemRoutes,
  type Service,
  type ServiceEnvironment,
} from '@scratchwork/service-kit';
import { exportSpace } from './backup/export.ts';
import { importSpace } from './backup/import.ts';
import { padItems } from './items/pad-items.ts';
import { ModelLink } from './search/model-link.ts';
import type { SpaceEnvironment } from './space.ts';
import { Spaces } from './spaces.ts';
import { EvictionLog, startSweeps } from './sweeps.ts';
import { listPads, readPads } from './sync/reads.ts';
import { trashPads, writePads } from './sync/writes.ts';
import { cellWriteTools } from './tools/cell-writes.ts';
import { draftCheck } from './tools/check-draft.ts';
import { create } from './tools/create.ts';
import { history } from './tools/history.ts';
import { padLinks } from './tools/links.ts';
import { namespaceTools } from './tools/namespaces.ts';
import { padReadTools } from './tools/pad-reads.ts';
import { padTools } from './tools/pads.ts';
import { restore } from './tools/restore.ts';
import { schemaTools } from './tools/schemas.ts';
import { searchTools } from './tools/search.ts';
import { DEFAULT_TUNING, type Tuning } from './tuning.ts';

const TOOLS = [
  create,
  ...padTools,
  ...padReadTools,
  ...cellWriteTools,
  ...searchTools,
  ...schemaTools,
  ...namespaceTools,
  draftCheck,
  history,
  padLinks,
  restore,
  listPads,
  readPads,
  writePads,
  trashPads,
];

/** A forgotten flag must not start an empty store, in which the pads would look lost and a backup would lack them. */
async function refuseIfInPostgres(root: string, url: string | undefined): Promise<void> {
  if (existsSync(`${root}.moved`)) {
    throw new ToolError('CONFIG_ERROR', 'The pads of this storage directory were moved to PostgreSQL.', {
      hint:
        'Give --pad-store postgres and --database-url. To use LanceDB again, rename the folder pads.moved to pads ' +
        'for the pads as they were at the move, or take it away to start with none.',
    });
  }
  if (url && (await (await import('./postgres/store.ts')).holdsPads(url))) {
    throw new ToolError(
      'CONFIG_ERROR',
      'The database of --database-url holds pads, but --pad-store is lancedb.',
      {
        hint: 'Give --pad-store postgres.',
      },
    );
  }
}

/** Each engine is loaded only if it is used, since either costs tens of megabytes. */
async function openSpaces(environment: SpaceEnvironment): Promise<Spaces> {
  const { settings, tuning } = environment;
  const root = join(settings.storage_dir, 'pads');
  const hasFolder = existsSync(join(root, 'FORMAT'));
  if (settings.pad_store === 'lancedb') {
    if (!hasFolder) await refuseIfInPostgres(root, settings.database_url);
    const { LanceStore } = await import('./lance/store.ts');
    return new Spaces(await LanceStore.open(root, environment, tuning), environment);
  }
  const { PostgresStore } = await import('./postgres/store.ts');
  const spaces = new Spaces(await PostgresStore.open(environment, tuning), environment);
  try {
    if (hasFolder) await (await import('./backup/move.ts')).movePads(root, spaces, environment);
    return spaces;
  } catch (error) {
    await spaces.close();
    throw error;
  }
}

async function describeFirstSpace(spaces: Spaces): Promise<object> {
  const heads = await spaces.withKey(FIRST_SPACE, ({ store }) =>
    store.run('read', () => store.heads({ state: 'live', order: 'id' })),
  );
  return { scratchpad_count: heads.length, scratchpad_ids: heads.map(({ id }) => id) };
}

export async function startPadService(
  base: ServiceEnvironment,
  tuning: Tuning = DEFAULT_TUNING,
): Promise<Required<Pick<Service, 'handlers' | 'transfers' | 'problem' | 'close'>> & { spaces: Spaces }> {
  const environment = { ...base, tuning, link: new ModelLink(base.services) };
  const spaces = await openSpaces(environment);
  const { store } = spaces;
  const evictions = new EvictionLog(environment);
  const stopSweeps = startSweeps(spaces, evictions, environment);

  const open = (key: string): Promise<void> =>
    spaces
      .unlessErased(key, async () => undefined)
      .catch((error: unknown) => base.log.error({ err: error, tenant_key: key }, 'storage.open_failed'));
  const statistics = implement(padStatistics, async () => {
    const { pads, cells } = await store.totals(open);
    return { scratchpads: pads, cells, evictions: evictions.counts };
  });
  const backup = backupRoutes(
    'pads',
    {
      survey: async () => ({ owners: await store.keys(), caveats: [] }),
      export: (owner, emit) =>
        spaces.withKey(owner, async (space) => {
          const index = space.isIndexed ? (await space.search()).index : undefined;
          for await (const record of exportSpace(space, index)) await emit(record);
        }),
      import: (owner, records) => spaces.withKey(owner, (space) => importSpace(space, records)),
    },
    base.log,
  );
  const service = { ...base, evictions };
  const items = itemRoutes('pads', padItems(spaces, service), base.log);
  return {
    spaces,
    transfers: [...backup.transfers, ...items.transfers],
    handlers: [
      ...defaultOwnerHandlers('scratch-store', store, base.log, () => describeFirstSpace(spaces)),
      statistics,
      ...backup.handlers,
      ...items.handlers,
      ...TOOLS.map((tool) => tool(spaces, service)),
    ],
    problem: () => store.problem(),
    close: async () => {
      environment.link.close();
      await stopSweeps();
      await spaces.close();
    },
  };
}
