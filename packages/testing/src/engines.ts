import { startPgBouncer } from './pgbouncer.ts';
import { startPostgres, type TestPostgres } from './postgres.ts';

export const ENGINES = ['lancedb', 'postgres'] as const;

type StoreSettings = { pad_store?: string; database_url?: string };

interface Servers {
  postgres: TestPostgres;
  pooler: Awaited<ReturnType<typeof startPgBouncer>>;
}

async function startServers(): Promise<Servers> {
  const postgres = await startPostgres({ fsync: 'off', max_connections: 300 });
  return { postgres, pooler: await startPgBouncer(postgres.url) };
}

/** Empty pad stores on either engine. PostgreSQL is reached through PgBouncer, which allows less than a direct link. */
export class TestEngines {
  #servers: Promise<Servers> | undefined;

  async settings(engine: (typeof ENGINES)[number]): Promise<StoreSettings> {
    if (engine === 'lancedb') return {};
    this.#servers ??= startServers();
    const { postgres, pooler } = await this.#servers;
    const { pathname } = new URL(await postgres.createDatabase());
    return { pad_store: engine, database_url: new URL(pathname, pooler.url).href };
  }

  /** The same, as words of a command line. */
  async flags(engine: (typeof ENGINES)[number]): Promise<string[]> {
    const { database_url } = await this.settings(engine);
    return database_url ? ['--pad-store', engine, '--database-url', database_url] : [];
  }

  /** Resolves to the rows, one a line. */
  async sql({ database_url }: StoreSettings, sql: string): Promise<string | undefined> {
    return (await this.#servers)?.postgres.load(sql, database_url);
  }

  async stop(): Promise<void> {
    const servers = await this.#servers;
    await servers?.pooler.stop();
    await servers?.postgres.stop();
  }
}
