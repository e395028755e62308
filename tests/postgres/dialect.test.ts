import { classifyDatabaseError, postgresDialect } from '@scratchwork/service-kit/postgres';
import { startPgBouncer, startPostgres, type TestPostgres } from '@scratchwork/testing';
import { Kysely, sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

type Db = Kysely<unknown>;

let postgres: TestPostgres;
beforeAll(async () => {
  postgres = await startPostgres({ work_mem: '5MB' });
});
afterAll(() => postgres.stop());

async function one(db: Db, query: string): Promise<unknown> {
  const { rows } = await sql.raw<object>(query).execute(db);
  return Object.values(rows[0] ?? {})[0];
}

describe.each(['directly', 'through PgBouncer'])('%s', (route) => {
  let url: string;
  beforeAll(async () => {
    url = await postgres.createDatabase();
    await postgres.load('create extension vector; create table notes (text text)', url);
    if (route === 'directly') return undefined;
    const pooler = await startPgBouncer(url);
    url = pooler.url;
    return pooler.stop;
  });

  /** With one connection, a query can only follow a broken one if that was replaced. */
  function open(queryMs: number): Db {
    const db = new Kysely<unknown>({ dialect: postgresDialect(url, { queryMs, connections: 1 }) });
    onTestFinished(() => db.destroy());
    return db;
  }

  test('a transaction has its mode and a limit on idling, and leaves nothing in the session', async () => {
    const db = open(0);
    const names = ['idle_in_transaction_session_timeout', 'transaction_isolation', 'transaction_read_only'];
    const settings = `select array[${names.map((name) => `current_setting('${name}')`).join()}]`;
    const reading = db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only');
    expect(await reading.execute((inside) => one(inside, settings))).toEqual([
      '15s',
      'repeatable read',
      'on',
    ]);
    expect(await one(db, settings)).toEqual(['0', 'read committed', 'off']);
    expect(await one(db, 'show work_mem')).toBe('5MB');
  });

  test('a query that times out loses its connection and its transaction', async () => {
    const db = open(1000);
    const stall = 'select pg_sleep(600)';
    expect(await one(db, stall).catch(classifyDatabaseError)).toBe('down');
    const writing = db.transaction().execute(async (inside) => {
      await one(inside, "insert into notes values ('undone')");
      await one(inside, stall);
    });
    await expect(writing).rejects.toThrow('Query read timeout');
    expect(await one(db, 'select count(*) from notes')).toBe('0');
  });

  test('a connection that breaks is replaced, and one whose query is refused is kept', async () => {
    const db = open(0);
    const cut = 'select pg_terminate_backend(pg_backend_pid())';
    expect(await one(db, cut).catch(classifyDatabaseError)).toBe('down');
    const cutInside = db.transaction().execute((inside) => one(inside, cut));
    expect(await cutInside.catch(classifyDatabaseError)).toBe('down');
    const pid = await one(db, 'select pg_backend_pid()');
    const refusal = await one(db, "select 'timeout'::int").catch((error: unknown) => error);
    expect(refusal).toMatchObject({ code: '22P02' });
    expect(classifyDatabaseError(refusal)).toBeUndefined();
    expect(await one(db, 'select pg_backend_pid()')).toBe(pid);
  });
});
