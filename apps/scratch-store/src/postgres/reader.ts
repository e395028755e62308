import { parseJson } from '@scratchwork/contracts';
import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { PadFilters } from '../pads/filters.ts';
import type { Pad, PadContents, PadDetails, PadHead, Reader, StoredCell } from '../pads/model.ts';
import { padCache } from '../store/pad-cache.ts';
import type { PadQuery, PadReader } from '../store/pad-store.ts';
import type { Db, PadRow, Tables } from './schema.ts';

export type StampedContents = PadContents & { stamp: number };

export const cache = padCache<StampedContents>();

const HEAD_COLUMNS = ['uid', 'accessed_at', 'head', 'stamp'] as const;
type HeadRow = Pick<PadRow, (typeof HEAD_COLUMNS)[number]>;

const ORDERS = {
  id: sql`id`,
  access: sql`accessed_at, created_at`,
  eviction: sql`evicted_at desc, created_at`,
  change: sql`changed_at desc, id`,
};

/** SQL literals and not parameters, so that the planner can pick a partial index. */
const STATES = {
  live: sql`state = 'live'`,
  evicted: sql`state = 'evicted'`,
  trash: sql`state = 'trash'`,
  kept: sql`state <> 'trash'`,
  any: sql`(state = 'live' or state <> 'live')`,
};

/** A namespace, a tag or a principal as it is stored. */
export const quoted = (label: string): string => JSON.stringify(label);

/** A condition on the columns of `pads`. */
export function passing({ namespaces = [], tags = [], since, authors }: PadFilters): Expression<SqlBool> {
  const conditions = [
    sql`true`,
    namespaces.length > 0 && sql`namespace = any(${namespaces.map(quoted)})`,
    tags.length > 0 && sql`tags && ${tags.map(quoted)}`,
    since !== undefined && sql`changed_at >= ${since}`,
    authors && sql`changed_by = any(${authors.map(quoted)})`,
  ];
  return sql`${sql.join(conditions.filter(Boolean), sql` and `)}`;
}

export function headOf({ uid, accessed_at, head }: HeadRow): PadHead {
  return { ...(JSON.parse(head) as PadHead), uid: Number(uid), accessedAt: accessed_at };
}

/** Reads one space's pads, through the pool or within a transaction. */
export class PostgresReader implements PadReader {
  protected readonly db: Db;
  protected readonly space: string;

  constructor(db: Db, space: string) {
    this.db = db;
    this.space = space;
  }

  async pad(idOrUid: string | number): Promise<Pad | undefined> {
    const row = await this.padRow(idOrUid).executeTakeFirst();
    return row && this.padOf(row);
  }

  async heads(query: PadQuery): Promise<PadHead[]> {
    const { order, offset = 0, limit = null } = query;
    const all = this.headRows(query);
    const rows = await (order ? all.orderBy(ORDERS[order]) : all).limit(limit).offset(offset).execute();
    return rows.map(headOf);
  }

  async count(query: PadQuery): Promise<number> {
    const counting = this.db.selectFrom('pads').select(sql<number>`count(*)::int`.as('count'));
    return (await counting.where(this.#matching(query)).executeTakeFirstOrThrow()).count;
  }

  async namespaces(): Promise<string[]> {
    const rows = await this.db
      .selectFrom('pad_namespaces')
      .select('name')
      .where('space', '=', this.space)
      .execute();
    return rows.map(({ name }) => JSON.parse(name) as string);
  }

  async bodies(names: readonly string[]): Promise<Map<string, string>> {
    const query = this.db.selectFrom('pad_bodies').select(['name', 'text']).where('space', '=', this.space);
    const rows = await query.where(sql<boolean>`name = any(${names}::uuid[])`).execute();
    return new Map(rows.map(({ name, text }) => [name, JSON.parse(text) as string]));
  }

  protected padRow(idOrUid: string | number): SelectQueryBuilder<Tables, 'pads', HeadRow> {
    const wanted: PadQuery =
      typeof idOrUid === 'number' ? { state: 'any', uids: [idOrUid] } : { state: 'live', id: idOrUid };
    return this.headRows(wanted);
  }

  protected headRows(query: PadQuery): SelectQueryBuilder<Tables, 'pads', HeadRow> {
    return this.db.selectFrom('pads').select(HEAD_COLUMNS).where(this.#matching(query));
  }

  protected async padOf(known: HeadRow): Promise<Pad | undefined> {
    const name = `${this.space}/${known.uid}`;
    const { stamp, ...cached } = cache.get(name) ?? {};
    if (stamp === known.stamp) return { ...(cached as PadContents), head: headOf(known) };
    // One statement, so that the head and the cells are of the same moment.
    const records = sql<
      string | null
    >`(select string_agg(record, ',') from pad_cells where space = pads.space and pad = uid)`;
    const row = await this.padRow(Number(known.uid))
      .select(['details', 'readers', records.as('cells')])
      .executeTakeFirst();
    if (!row) return undefined;
    const contents = {
      details: parseJson(row.details) as PadDetails,
      readers: JSON.parse(row.readers) as Reader[],
      cells: (parseJson(`[${row.cells ?? ''}]`) as StoredCell[]).sort((a, b) => a.position - b.position),
    };
    cache.set(name, { ...contents, stamp: row.stamp });
    return { ...contents, head: headOf(row) };
  }

  #matching({
    state,
    id,
    ids,
    uids,
    linkKeys,
    lacksLinks,
    afterId,
    until,
    ...filters
  }: PadQuery): Expression<SqlBool> {
    const conditions = [
      sql`space = ${this.space}`,
      STATES[state],
      id !== undefined && sql`id = ${id}`,
      ids && sql`id = any(${ids})`,
      afterId !== undefined && sql`id > ${afterId}`,
      until !== undefined && sql`changed_at <= ${until}`,
      uids && sql`uid = any(${uids}::bigint[])`,
      linkKeys &&
        sql`uid = any(array(select pad from pad_link_keys where space = ${this.space} and key = any(${linkKeys}::int[])))`,
      // No pad in PostgreSQL lacks links, since version 0.2.0 had no PostgreSQL store for pads.
      lacksLinks && sql`false`,
      passing(filters),
    ];
    return sql`${sql.join(conditions.filter(Boolean), sql` and `)}`;
  }
}
