import { type ENGINES, startPostgres, type TestPostgres } from '@scratchwork/testing';

export type Engine = (typeof ENGINES)[number];

export const ENGINE_NAMES: Record<Engine, string> = { lancedb: 'LanceDB', postgres: 'PostgreSQL' };

/** As in docker-compose.yml. */
const SERVER_SETTINGS = { shared_buffers: '512MB', maintenance_work_mem: '512MB' };

/** Starts what the engine needs, empty or from a saved PostgreSQL, and gives the flags that choose it. */
export async function startEngine(
  owner: AsyncDisposableStack,
  engine: Engine,
  saved?: string,
  settings: Record<string, string> = {},
): Promise<{ flags: string[]; postgres?: TestPostgres }> {
  if (engine === 'lancedb') return { flags: [] };
  const postgres = await startPostgres({ ...SERVER_SETTINGS, ...settings }, saved);
  owner.defer(() => postgres.stop());
  return { flags: ['--pad-store', engine, '--database-url', postgres.url], postgres };
}
