import { crc32 } from 'node:zlib';
import { type RawBuilder, sql } from 'kysely';
import { isNarrowing } from '../pads/filters.ts';
import { PAD_ITSELF } from '../search/documents.ts';
import type {
  Candidate,
  Candidates,
  ComingVector,
  Place,
  QueryVector,
  Scope,
  WantedWords,
} from '../store/search-index.ts';
import type { Tuning } from '../tuning.ts';
import { rowsOf } from './database.ts';
import { passing } from './reader.ts';
import type { Db } from './schema.ts';
import { halfvec, indexedVector } from './vector-index.ts';

/** About how many slices a search for words reads and scores. */
const MOST_SCORED = 1200;
/** How widely a search of the HNSW graph looks. */
const EF_SEARCH = 150;

interface Row extends Omit<Candidate, 'text' | 'place' | 'passage'> {
  text: Buffer;
  place: number | null;
  passage: Candidate['passage'] | null;
  /** The number of chunks or slices that the search found. */
  hits: number;
}

/**
 * Mixes the space's key into each token. All spaces share one GIN index, and this keeps a search to its own space's
 * entries.
 */
export function saltedTokens(space: string, tokens: Iterable<number>): number[] {
  const salt = crc32(space);
  return Array.from(tokens, (token) => token ^ salt);
}

/** A condition on the column `pad`, for a table of this space's. */
export function inPads(space: string, scope: Scope): RawBuilder<boolean> {
  const pads = sql`select uid from pads where space = ${space}`;
  if (isNarrowing(scope))
    return sql`pad in (${pads} and ${passing(scope)} and ${scope.isLiveOnly ? sql`state = 'live'` : sql`true`})`;
  return scope.isLiveOnly ? sql`pad not in (${pads} and state = 'evicted')` : sql`true`;
}

/** Finds one space's candidates with PostgreSQL's own indexes. */
export class CandidateFinder {
  readonly #db: Db;
  readonly #space: string;
  readonly #tuning: Tuning;
  /**
   * Caches which scopes are large, since counting takes a millisecond or two and a space seldom shrinks. A stale entry
   * does not make results wrong.
   */
  readonly #knownLarge = new Set<string>();

  constructor(db: Db, space: string, tuning: Tuning) {
    this.#db = db;
    this.#space = space;
    this.#tuning = tuning;
  }

  /**
   * GIN finds slices but does not rank them, and a common word is in too many to read. So it is asked for those that
   * have all the words, and then for each word or phrase, the rarest first, until there are enough to score.
   */
  async byWords(
    wanted: readonly WantedWords[],
    scope: Scope,
    limit: number,
    query: ComingVector,
  ): Promise<Candidates> {
    const space = this.#space;
    const rarestFirst = wanted
      .map((each) => ({ ...each, tokens: saltedTokens(space, each.tokens) }))
      .sort((a, b) => a.holders - b.holders);
    const words = rarestFirst.flatMap(({ tokens, isOneWord }) => (isOneWord ? tokens : []));
    const probes = [...(words.length > 1 ? [{ tokens: words }] : []), ...rarestFirst];
    const slices = sql`select space, key, tokens from pad_slices where ${this.#within(scope)}`;
    const scored = (await this.#isLarge('pad_slices', scope, this.#tuning.exactSlices))
      ? sql`select distinct on (key) * from (
          select found.* from json_to_recordset(${JSON.stringify(probes)}) as probe (tokens int[]),
            lateral (${slices} and tokens @> probe.tokens limit ${MOST_SCORED / 3}) as found
          limit ${MOST_SCORED}
        ) as found where space = ${space}`
      : sql`${slices} and space = ${space}`;
    const scoreOf = ({ tokens, weight }: (typeof rarestFirst)[number]): RawBuilder<number> => {
      const hasAll = sql.join(
        tokens.map((token) => sql`${sql.lit(token)} = any(tokens)`),
        sql` and `,
      );
      return sql`case when ${hasAll} then ${sql.lit(weight)}::float8 else 0 end`;
    };
    const score = sql.join(rarestFirst.map(scoreOf), sql` + `);
    const best = sql<{
      key: number;
    }>`select key::float8 from (select key, ${score} as score, cardinality(tokens) as length from (${scored}) as scored offset 0) as ranked
      where score > 0 order by score desc, length limit ${limit}`;
    const keys = (await rowsOf(this.#db, best)).map(({ key }) => key);
    return { found: await this.byKeys(keys, await query), isFull: keys.length === limit };
  }

  /**
   * Finds the nearest chunks. HNSW filters after it has searched and would find little of a small scope, so a small
   * scope is searched exactly.
   */
  async byMeaning(query: QueryVector, scope: Scope, limit: number): Promise<Candidates> {
    const { model, vector } = query;
    const nearest = (column: RawBuilder<unknown>): RawBuilder<unknown> => sql`select key from pad_chunks
      where space = ${this.#space} and model = ${sql.lit(model)} and ${this.#within(scope)}
      order by ${column} <#> ${halfvec(vector)}::halfvec limit ${limit}`;
    if (await this.#isLarge('pad_chunks', scope, this.#tuning.exactVectors)) {
      const approximate = await this.#db.transaction().execute(async (db) => {
        await sql`set local hnsw.iterative_scan = relaxed_order; set local hnsw.ef_search = ${sql.lit(EF_SEARCH)}`.execute(
          db,
        );
        return this.#candidates(db, nearest(indexedVector(vector.length)), limit, query);
      });
      // A short list means that the index scan gave up among other spaces' vectors. Fall back to an exact search then.
      if (approximate.isFull) return approximate;
    }
    return this.#candidates(this.#db, nearest(sql`vector`), limit, query);
  }

  atPlaces(places: readonly Place[], limit: number, query?: QueryVector): Promise<Candidates> {
    const keys = sql`select key
      from unnest(${places.map(({ pad }) => pad)}::bigint[], ${places.map(({ place }) => place)}::int[]) as wanted (pad, place)
        join pads_indexed using (pad) join pad_slices using (space, pad)
      where space = ${this.#space} and cell_digest = cells[place + 1] limit ${limit}`;
    return this.#candidates(this.#db, keys, limit, query);
  }

  async byKeys(keys: readonly number[], query?: QueryVector): Promise<Candidate[]> {
    return (await this.#candidates(this.#db, sql`select unnest(${keys}::bigint[]) as key`, 0, query)).found;
  }

  #within(scope: Scope): RawBuilder<boolean> {
    const excepted = (scope.except ?? []).map(({ pad, cell }) =>
      cell === undefined ? sql`pad <> ${pad}` : sql`(pad, cell) <> (${pad}, ${cell})`,
    );
    return sql`${sql.join([inPads(this.#space, scope), ...excepted], sql` and `)}`;
  }

  async #isLarge(table: 'pad_slices' | 'pad_chunks', scope: Scope, most: number): Promise<boolean> {
    const isWhole = !isNarrowing(scope);
    if (isWhole && this.#knownLarge.has(table)) return true;
    const { rows } = await sql`select from ${sql.table(table)}
      where space = ${this.#space} and ${inPads(this.#space, scope)} offset ${most} limit 1`.execute(
      this.#db,
    );
    if (isWhole && rows.length > 0) this.#knownLarge.add(table);
    return rows.length > 0;
  }

  /** One statement, so that each slice and its pad's indexed version are of the same moment. */
  async #candidates(
    db: Db,
    keys: RawBuilder<unknown>,
    limit: number,
    query?: QueryVector,
  ): Promise<Candidates> {
    const passage = query
      ? sql`(select to_json(chunk) from (
          select start, "end", -(vector <#> ${halfvec(query.vector)}::halfvec) as cosine from pad_chunks
          where space = s.space and key = s.key and model = ${query.model} order by cosine desc limit 1) as chunk)`
      : sql`null`;
    const { rows } = await sql<Row>`with best as materialized (${keys})
      select s.key::float8, s.pad::float8, s.cell, s.text, coalesce(i.version, 0) as version, ${passage} as passage,
        array_position(i.cells, s.cell_digest) - 1 as place, (select count(*)::int from best) as hits
      from pad_slices s left join pads_indexed i using (space, pad)
      where s.space = ${this.#space} and s.key = any(array(select key from best))`.execute(db);
    const found = rows.map(({ text, place, passage: nearest, hits, ...row }) => ({
      ...row,
      text: text.toString(),
      place: row.cell === PAD_ITSELF ? -1 : (place ?? undefined),
      passage: nearest ?? undefined,
    }));
    return { found, isFull: rows[0]?.hits === limit };
  }
}
