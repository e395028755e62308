import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresDialect,
  type PostgresDialectConfig,
  PostgresDriver,
  type PostgresPool,
  type TransactionSettings,
} from 'kysely';
import type { PoolClient } from 'pg';

const CONNECT_MS = 3000;
/** Frees the locks of a replica that vanished in mid-transaction. */
const ABANDONED_MS = 15_000;

/** SQLSTATE classes: connection, sign-in, no such database, resources and shutdown; and a read-only standby. */
const OUTAGE_CODE = /^(?:08|28|3D|53|57|25006|25P03)/;
/** pg gives its own connection errors no code. */
const OUTAGE_MESSAGE =
  /connection (?:terminated|error|has been discarded)|not queryable|timeout|SASL|SSL|certificate/i;

/** Classifies an error of PostgreSQL or its driver as a full disk or an outage. Undefined for any other error. */
export function classifyDatabaseError(error: unknown): 'full' | 'down' | undefined {
  if (error instanceof AggregateError) return classifyDatabaseError(error.errors[0]);
  if (!(error instanceof Error)) return undefined;
  const { code = '', syscall } = error as NodeJS.ErrnoException;
  if (code === '53100') return 'full';
  // The server's own messages can quote a user's text, so only their codes count.
  if ('severity' in error) return OUTAGE_CODE.test(code) ? 'down' : undefined;
  return syscall || OUTAGE_MESSAGE.test(error.message) ? 'down' : undefined;
}

/**
 * pg leaves a query running when it times out, and the pool would hand its connection to the next caller, perhaps
 * inside an open transaction. A closed connection is dropped instead, and the rollback on it fails at once.
 */
function closeOnTrouble(client: PoolClient): void {
  const query = client.query.bind(client) as (...words: unknown[]) => Promise<unknown>;
  const guarded = (...words: unknown[]): Promise<unknown> =>
    query(...words).catch((error: unknown) => {
      if (classifyDatabaseError(error) === 'down') client.end().catch(() => {});
      throw error;
    });
  Object.assign(client, { query: guarded });
}

/** PgBouncer refuses the timeout as a start-up parameter, and would lose it as a setting of the session. */
class PoolerSafeDriver extends PostgresDriver {
  override async beginTransaction(
    connection: DatabaseConnection,
    { isolationLevel, accessMode }: TransactionSettings,
  ): Promise<void> {
    const begin = `begin ${isolationLevel ? `isolation level ${isolationLevel}` : ''} ${accessMode ?? ''}`;
    const limit = `set local idle_in_transaction_session_timeout = ${ABANDONED_MS}`;
    await connection.executeQuery(CompiledQuery.raw(`${begin}; ${limit}`));
  }

  /**
   * Ignores a failed rollback. That happens only when the connection is lost, which undoes the transaction too, and the
   * original error says more.
   */
  override rollbackTransaction(...words: Parameters<PostgresDriver['rollbackTransaction']>): Promise<void> {
    return super.rollbackTransaction(...words).catch(() => {});
  }
}

interface PoolOptions {
  /** The time allowed for one query; 0 is unlimited. */
  queryMs?: number;
  /** The most that are open at once. */
  connections?: number;
}

/** Connects on first use. It keeps no state in a session, so it works through PgBouncer in transaction mode. */
export function postgresDialect(
  url: string,
  { queryMs = 5000, connections = 10 }: PoolOptions = {},
): Dialect {
  const config: PostgresDialectConfig = {
    pool: async (): Promise<PostgresPool> => {
      const { Pool } = await import('pg');
      const pool = new Pool({
        connectionString: url,
        application_name: 'scratchwork',
        max: connections,
        connectionTimeoutMillis: CONNECT_MS,
        query_timeout: queryMs,
        keepAlive: true,
      });
      // A broken connection fails its own query and is dropped. An error event without a listener would end the
      // process.
      return pool
        .on('error', () => {})
        .on('connect', (client) => closeOnTrouble(client.on('error', () => {})));
    },
  };
  return Object.assign(new PostgresDialect(config), {
    createDriver: (): Driver => new PoolerSafeDriver(config),
  });
}
