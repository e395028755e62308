import { randomUUID } from 'node:crypto';
import { parseJson } from '@scratchwork/contracts';
import { KeyedQueue } from '@scratchwork/service-kit';
import { sql } from 'kysely';
import { now } from '../pads/clock.ts';
import type { Revision } from '../pads/model.ts';
import type { RevisionBrief } from '../pads/revisions.ts';
import type { CompactionMode, Locks, SpaceStore, Transaction } from '../store/pad-store.ts';
import { type Database, explain, explained } from './database.ts';
import { PostgresIndex } from './postgres-index.ts';
import { PostgresReader } from './reader.ts';
import { PostgresTransaction } from './transaction.ts';

const ACCESS_FLUSH_MILLISECONDS = 1000;
/**
 * How long an unused body is kept, since a call on any replica may be about to refer to it. No call takes this long.
 */
const BODY_GRACE = sql`interval '30 minutes'`;

/** One space's pads in PostgreSQL. It keeps nothing that another replica would need. */
export class PostgresSpace extends PostgresReader implements SpaceStore {
  readonly explain = explain;
  readonly #database: Database;
  /**
   * Orders this process's transactions without holding a connection while they wait. Row locks exclude other replicas.
   */
  readonly #queue = new KeyedQueue();
  readonly #accesses = new Map<number, number>();
  #accessTimer: NodeJS.Timeout | undefined;

  constructor(database: Database, space: string) {
    super(database.calls, space);
    this.#database = database;
  }

  run<Result>(effect: 'read' | 'write' | 'erase', work: () => Promise<Result>): Promise<Result> {
    return explained(work(), effect !== 'read');
  }

  transact<Result>(
    { pad, space }: Locks,
    plan: (transaction: Transaction) => Promise<Result>,
  ): Promise<Result> {
    const commit = (): Promise<Result> => this.#commit(!!space, plan);
    const inSpace = space ? (): Promise<Result> => this.#queue.run('space', commit) : commit;
    return pad === undefined ? inSpace() : this.#queue.run(`pad ${pad}`, inSpace);
  }

  async briefs(uid: number): Promise<RevisionBrief[]> {
    const query = this.db
      .selectFrom('pad_revisions')
      .select('brief')
      .where('space', '=', this.space)
      .where('pad', '=', uid);
    return (await query.execute()).map(({ brief }) => JSON.parse(brief) as RevisionBrief);
  }

  async revisions(uid: number, numbers: readonly number[]): Promise<Revision[]> {
    const query = this.db
      .selectFrom('pad_revisions')
      .select('record')
      .where('space', '=', this.space)
      .where('pad', '=', uid);
    const rows = await query.where(sql<boolean>`revision = any(${numbers}::bigint[])`).execute();
    return rows.map(({ record }) => parseJson(record) as Revision);
  }

  async putBodies(texts: readonly string[]): Promise<string[]> {
    const names: string[] = [];
    // One at a time, since each may be megabytes long.
    for (const text of texts) {
      const name = randomUUID();
      await this.db
        .insertInto('pad_bodies')
        .values({ space: this.space, name, text: JSON.stringify(text) })
        .execute();
      names.push(name);
    }
    return names;
  }

  touch(uid: number): void {
    this.#accesses.set(uid, now());
    this.#accessTimer ??= setTimeout(() => void this.#flushAccesses(), ACCESS_FLUSH_MILLISECONDS).unref();
  }

  async tidy(mode: CompactionMode): Promise<void> {
    if (mode !== 'thorough') return;
    const { space } = this;
    const { background: db, settings } = this.#database;
    await db
      .deleteFrom('pad_revisions')
      .where('space', '=', space)
      .where('at', '<=', now() - settings.history_age)
      .execute();
    const isUsed = sql`(exists (select from pad_cells where body = name) or exists (select from pad_revisions where body = name))`;
    await sql`delete from pad_bodies where space = ${space} and unused_since < now() - ${BODY_GRACE} and not ${isUsed}`.execute(
      db,
    );
    await sql`update pad_bodies set unused_since = case when unused_since is null then now() end
      where space = ${space} and (unused_since is null) <> ${isUsed}`.execute(db);
  }

  async openIndex(): Promise<PostgresIndex> {
    return PostgresIndex.open(this.#database, this.space);
  }

  async close(): Promise<void> {
    await this.#flushAccesses();
  }

  async #flushAccesses(): Promise<void> {
    clearTimeout(this.#accessTimer);
    this.#accessTimer = undefined;
    // If the database is down, the access times are written by the next transaction that locks the space.
    if (this.#accesses.size > 0)
      await this.transact({ space: true }, async () => undefined).catch(() => undefined);
  }

  /** Only a transaction that has locked the space's row may lock more than one pad, which rules out deadlocks. */
  async #commit<Result>(
    locksSpace: boolean,
    plan: (transaction: Transaction) => Promise<Result>,
  ): Promise<Result> {
    const { space } = this;
    const accesses = new Map(locksSpace ? this.#accesses : []);
    const [result, transaction] = await this.db.transaction().execute(async (db) => {
      if (locksSpace)
        await sql`insert into pad_spaces values (${space}) on conflict (space) do update set model = pad_spaces.model`.execute(
          db,
        );
      if (accesses.size > 0) {
        await sql`update pads set accessed_at = at
          from unnest(${[...accesses.keys()]}::bigint[], ${[...accesses.values()]}::float8[]) as access (pad, at)
          where space = ${space} and uid = pad and accessed_at < at`.execute(db);
      }
      const started = new PostgresTransaction(db, space, this.#database.settings.enable_semantic_search);
      return [await plan(started), started] as const;
    });
    transaction.publish();
    for (const [uid, at] of accesses) if (this.#accesses.get(uid) === at) this.#accesses.delete(uid);
    return result;
  }
}
