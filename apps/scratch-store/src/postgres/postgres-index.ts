import { type RawBuilder, sql } from 'kysely';
import type { PadFilters } from '../pads/filters.ts';
import { cellDigest, PAD_ITSELF } from '../search/documents.ts';
import { tokensOf } from '../search/text/tokens.ts';
import type {
  Chunk,
  PadUpdate,
  QueuedSlice,
  SearchIndex,
  Slice,
  SliceVectors,
  StalePad,
} from '../store/search-index.ts';
import { CandidateFinder, inPads, saltedTokens } from './candidates.ts';
import { type Database, rowsOf } from './database.ts';
import { PostgresReader, passing } from './reader.ts';
import type { Db } from './schema.ts';
import { buildVectorIndex, halfvec } from './vector-index.ts';

/** A claim lasts as long as its transaction, which must outlast the longest call to the model. */
const CLAIM_LIMIT = sql`set local idle_in_transaction_session_timeout = '150s'`;
const SLICES_PER_READ = 500;
/** After this many new vectors, it is time to see whether they call for an index. */
const VECTORS_PER_CHECK = 500;

/**
 * An advisory lock that indexers hold shared, and that erasing the space holds exclusively. The 0 stands where a pad's
 * uid would, and no pad has it.
 */
export const indexLock = (space: string): RawBuilder<unknown> => sql`hashtextextended(${space}, 0)`;

/** A space's search index in PostgreSQL. Work is claimed with locks that end with their process. */
export class PostgresIndex extends CandidateFinder implements SearchIndex {
  readonly #database: Database;
  readonly #space: string;
  #uncheckedVectors = 0;

  private constructor(database: Database, space: string) {
    super(database.calls, space, database.tuning);
    this.#database = database;
    this.#space = space;
  }

  /** Queues the pads that were written while search was off. */
  static async open(database: Database, space: string): Promise<PostgresIndex> {
    await sql`insert into pads_to_index
      select ${space}, coalesce(uid, pad), coalesce(updated_at, 0)
      from (select * from pads where space = ${space} and state <> 'trash') p
        full join (select * from pads_indexed where space = ${space}) i on pad = uid
      where p.version is distinct from i.version
        and coalesce(uid, i.pad) not in (select pad from pads_to_index where space = ${space})`.execute(
      database.calls,
    );
    return new PostgresIndex(database, space);
  }

  async stalePads(filters: PadFilters, limit?: number): Promise<StalePad[]> {
    const query = sql<StalePad>`select pad::float8 as uid, max(at) as "changedAt", max(cell_count) as "cellCount"
      from pads_to_index q left join pads p on p.space = q.space and uid = pad and state <> 'trash'
      where q.space = ${this.#space} and (uid is null or ${passing(filters)})
      group by pad order by 2 desc limit ${limit ?? null}`;
    return (await rowsOf(this.#database.calls, query)).map((pad) => ({
      ...pad,
      cellCount: pad.cellCount ?? undefined,
    }));
  }

  updatePad(uid: number, update: (claim: PadUpdate) => Promise<void>): Promise<boolean> {
    const space = this.#space;
    const ofPad = sql`space = ${space} and pad = ${uid}`;
    return this.#database.background.transaction().execute(async (db) => {
      const lock = sql<{
        isMine: boolean;
      }>`select pg_try_advisory_xact_lock_shared(${indexLock(space)})
        and pg_try_advisory_xact_lock(hashtextextended(${space}, ${uid})) as "isMine"`;
      if (!(await rowsOf(db, lock))[0]?.isMine) return false;
      // A write that commits from here on leaves an entry of its own in the queue.
      const [known] = await rowsOf(
        db,
        sql<
          Pick<PadUpdate, 'version' | 'slices'>
        >`with taken as (delete from pads_to_index where ${ofPad} returning 1)
          select coalesce((select version from pads_indexed where ${ofPad}), 0) as version,
            (select coalesce(json_agg(s), '[]') from (select key, cell from pad_slices where ${ofPad}) s) as slices
          where exists (select from taken)`,
      );
      if (!known) return true;
      await update({
        ...known,
        source: new PostgresReader(db, space),
        add: (slices, priority) => this.#add(db, slices, priority),
        finish: async (removedKeys, indexed) => {
          const removed = sql`space = ${space} and key = any(${removedKeys}::bigint[])`;
          if (removedKeys.length > 0) {
            // Skip the queue entries that an embedder has locked: it deletes those itself.
            await sql`with gone as (delete from pad_slices where ${removed}) delete from pad_slices_to_embed
              where id in (select id from pad_slices_to_embed where ${removed} for update skip locked)`.execute(
              db,
            );
          }
          const record = indexed
            ? sql`insert into pads_indexed values (${space}, ${uid}, ${indexed.version}, ${[...indexed.order]})
                on conflict (space, pad) do update set version = excluded.version, cells = excluded.cells`
            : sql`delete from pads_indexed where ${ofPad}`;
          await record.execute(db);
        },
      });
      return true;
    });
  }

  /** Asks each time, since a replica that still runs another model may have changed it. */
  async useModel(model: number): Promise<void> {
    const space = this.#space;
    const { calls, background } = this.#database;
    if ((await this.#model(calls)) === model) return;
    await background.transaction().execute(async (db) => {
      await db.updateTable('pad_spaces').set({ model }).where('space', '=', space).execute();
      await sql`insert into pad_slices_to_embed (space, key, pad, cell, priority)
        select space, key, pad, cell, 0 from pad_slices s where space = ${space}
          and not exists (select from pad_chunks where space = s.space and key = s.key and model = ${model})
          and not exists (select from pad_slices_to_embed where space = s.space and key = s.key)`.execute(db);
    });
  }

  nextToEmbed(filters: PadFilters, limit: number): Promise<QueuedSlice[]> {
    const query = sql<QueuedSlice>`select key::float8, priority from pad_slices_to_embed
      where space = ${this.#space} and ${inPads(this.#space, filters)} order by priority desc limit ${limit}`;
    return rowsOf(this.#database.calls, query);
  }

  async cellsToEmbed(filters: PadFilters): Promise<number> {
    const query = sql<{
      count: number;
    }>`select count(*)::int from (select distinct pad, cell from pad_slices_to_embed
      where space = ${this.#space} and ${inPads(this.#space, filters)} and cell <> ${PAD_ITSELF}) as cells`;
    return (await rowsOf(this.#database.calls, query))[0]?.count ?? 0;
  }

  async embedNext(limit: number, embed: (slices: Slice[]) => Promise<SliceVectors[]>): Promise<boolean> {
    const count = await this.#database.background.transaction().execute(async (db) => {
      const claimed = await rowsOf(
        db,
        sql<Omit<Slice, 'text'> & { id: string; text: Buffer | null }>`with claimed as (
            select * from pad_slices_to_embed where space = ${this.#space} order by priority desc limit ${limit} for update skip locked)
          select id, key::float8, c.pad::float8, c.cell, text from claimed c left join pad_slices using (space, key) order by priority desc`,
      );
      if (claimed.length === 0) return 0;
      await CLAIM_LIMIT.execute(db);
      const slices = claimed.flatMap(({ id, text, ...names }) =>
        text ? { ...names, text: text.toString() } : [],
      );
      const made = await embed(slices);
      const current = await this.#model(db, sql`for share`);
      const vectors = made.filter(({ model }) => model === current);
      const done = claimed.filter(({ key, text }) => !text || vectors.some((each) => each.key === key));
      await this.#store(db, vectors, done);
      return claimed.length;
    });
    this.#uncheckedVectors += count;
    if (this.#uncheckedVectors >= VECTORS_PER_CHECK) await this.tidy();
    return count > 0;
  }

  async restoreVectors(all: readonly SliceVectors[]): Promise<void> {
    const { background } = this.#database;
    const model = (await this.#model(background)) ?? all[0]?.model;
    if (model === undefined) return;
    await this.useModel(model);
    const vectors = all.filter((each) => each.model === model);
    await background.transaction().execute(async (db) => {
      const claim = sql<{ id: string; key: number }>`select id, key::float8 from pad_slices_to_embed
        where space = ${this.#space} and key = any(${vectors.map(({ key }) => key)}::bigint[]) for update skip locked`;
      const claimed = await rowsOf(db, claim);
      const keys = new Set(claimed.map(({ key }) => key));
      const wanted = vectors.filter(({ key }) => keys.delete(key));
      await this.#store(db, wanted, claimed);
    });
  }

  async *allVectors(): AsyncGenerator<SliceVectors> {
    for (let after: number | undefined = -1; after !== undefined; ) {
      const query: RawBuilder<SliceVectors> = sql`select key::float8, model,
          json_agg(json_build_object('start', start, 'end', "end", 'vector', vector::real[]) order by part) as chunks
        from pad_chunks c where space = ${this.#space} and key > ${after} group by c.key, model order by c.key limit ${SLICES_PER_READ}`;
      const rows = await rowsOf(this.#database.background, query);
      const typed = (chunk: Chunk): Chunk => ({ ...chunk, vector: Float32Array.from(chunk.vector) });
      for (const row of rows) yield { ...row, chunks: row.chunks.map(typed) };
      after = rows.at(-1)?.key;
    }
  }

  /** Keys are hashes, so the slices with the lowest keys are a uniform sample. */
  async sample(size: number): Promise<{ texts: string[]; total: number }> {
    const query = sql<{
      text: Buffer;
      total: number;
    }>`select text, (select count(*)::int from pad_slices where space = ${this.#space}) as total
      from pad_slices where space = ${this.#space} order by key limit ${size}`;
    const rows = await rowsOf(this.#database.calls, query);
    return { texts: rows.map(({ text }) => text.toString()), total: rows[0]?.total ?? 0 };
  }

  /** Autovacuum frees what was removed. */
  async tidy(): Promise<void> {
    this.#uncheckedVectors = 0;
    const model = await this.#model(this.#database.background);
    if (model !== undefined) await buildVectorIndex(this.#database, model);
  }

  async close(): Promise<void> {}

  async #model(db: Db, lock = sql``): Promise<number | undefined> {
    const query = sql<{
      model: number | null;
    }>`select model from pad_spaces where space = ${this.#space} ${lock}`;
    return (await rowsOf(db, query))[0]?.model ?? undefined;
  }

  async #add(db: Db, slices: readonly Slice[], priority: number): Promise<void> {
    const space = this.#space;
    const column = <Value>(read: (slice: Slice) => Value): Value[] => slices.map(read);
    await sql`with added as (
        insert into pad_slices select ${space}, key, pad, cell, digest, text, tokens::int[] from unnest(
          ${column(({ key }) => key)}::bigint[], ${column(({ pad }) => pad)}::bigint[], ${column(({ cell }) => cell)}::text[],
          ${column(({ cell }) => cellDigest(cell))}::int[], ${column(({ text }) => Buffer.from(text))}::bytea[],
          ${column(({ text }) => `{${saltedTokens(space, new Set(tokensOf(text))).join()}}`)}::text[]
        ) as slice (key, pad, cell, digest, text, tokens) returning space, key, pad, cell)
      insert into pad_slices_to_embed (space, key, pad, cell, priority) select *, ${priority} from added`.execute(
      db,
    );
  }

  /** Replaces these slices' chunks, and takes the claimed entries off the queue. A slice that has gone is passed over. */
  async #store(db: Db, vectors: readonly SliceVectors[], claimed: readonly { id: string }[]): Promise<void> {
    const space = this.#space;
    const chunks = vectors.flatMap(({ key, model, chunks: own }) =>
      own.map(({ start, end, vector }, part) => ({ key, part, model, start, end, vector: halfvec(vector) })),
    );
    await sql`with done as (delete from pad_slices_to_embed where id = any(${claimed.map(({ id }) => id)}::bigint[]))
      delete from pad_chunks where space = ${space} and key = any(${vectors.map(({ key }) => key)}::bigint[])`.execute(
      db,
    );
    await sql`insert into pad_chunks select space, key, part, pad, cell, model, start, "end", vector
      from json_to_recordset(${JSON.stringify(chunks)}) as c (key bigint, part int, model int, start int, "end" int, vector halfvec),
        lateral (select space, pad, cell from pad_slices where space = ${space} and key = c.key for key share) as s
      on conflict do nothing`.execute(db);
  }
}
