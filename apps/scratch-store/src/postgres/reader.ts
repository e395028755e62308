import { parseJson } from '@scratchwork/contracts';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { PadFilters } from '../pads/filters.ts';
import type { Pad, PadContents, PadDetails, PadHead, Reader, StoredCell } from '../pads/model.ts';
import { padCache } from '../store/pad-cache.ts';
import type { PadQuery, PadReader } from '../store/pad-store.ts';
import type { Db, PadRow } from './schema.ts';

export type StampedContents = PadContents & { stamp: number };

export const cache = padCache<StampedContents>();

const HEAD_COLUMNS = ['uid', 'id', 'namespace', 'accessed_at', 'evicted_at', 'head', 'stamp'] as const;
type HeadRow = Pick<PadRow, (typeof HEAD_COLUMNS)[number]>;

const ORDERS = {
  id: sql`id`,
  access: sql`accessed_at, created_at`,
  eviction: sql`evicted_at desc, created_at`,
};

/** A namespace or a tag as it is stored. */
export const quoted = (label: string): string => JSON.stringify(label);

/** A condition on the columns of `pads`. */
export function passing({ namespaces = [], tags = [] }: PadFilters): Expression<SqlBool> {
  const inNamespace = namespaces.length > 0 ? sql`namespace = any(${namespaces.map(quoted)})` : sql`true`;
  return sql`${inNamespace} and ${tags.length > 0 ? sql`tags && ${tags.map(quoted)}` : sql`true`}`;
}

function headOf({ uid, id, namespace, accessed_at, evicted_at, head }: HeadRow): PadHead {
  const labels = {
    id,
    namespace: JSON.parse(namespace) as string,
    accessedAt: accessed_at,
    evictedAt: evicted_at ?? undefined,
  };
  return { ...(JSON.parse(head) as PadHead), uid: Number(uid), ...labels };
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
    const row = await this.headRow(idOrUid);
    const pad = row && this.fromCache(row);
    if (pad || !row) return pad;
    // The head and the cells must be of one moment.
    return this.db
      .transaction()
      .setIsolationLevel('repeatable read')
      .execute(async (db) => {
        const reader = new PostgresReader(db, this.space);
        const current = await reader.headRow(idOrUid);
        return current && reader.load(current);
      });
  }

  async heads(query: PadQuery): Promise<PadHead[]> {
    const { order, offset = 0, limit = null } = query;
    const all = this.db.selectFrom('pads').select(HEAD_COLUMNS).where(this.#matching(query));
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

  protected headRow(idOrUid: string | number, { locks = false } = {}): Promise<HeadRow | undefined> {
    const wanted: PadQuery =
      typeof idOrUid === 'number' ? { state: 'any', uids: [idOrUid] } : { state: 'live', id: idOrUid };
    const query = this.db.selectFrom('pads').select(HEAD_COLUMNS).where(this.#matching(wanted));
    return (locks ? query.forNoKeyUpdate() : query).executeTakeFirst();
  }

  protected fromCache(row: HeadRow): Pad | undefined {
    const { stamp, ...contents } = cache.get(`${this.space}/${row.uid}`) ?? {};
    return stamp === row.stamp ? { ...(contents as PadContents), head: headOf(row) } : undefined;
  }

  /** The pad must not change meanwhile: it is locked, or this is one snapshot. */
  protected async load(row: HeadRow): Promise<Pad> {
    const { db, space } = this;
    const rest = db
      .selectFrom('pads')
      .select(['details', 'readers'])
      .where('space', '=', space)
      .where('uid', '=', row.uid);
    const { details, readers } = await rest.executeTakeFirstOrThrow();
    const cells = await db
      .selectFrom('pad_cells')
      .select('record')
      .where('space', '=', space)
      .where('pad', '=', Number(row.uid))
      .execute();
    const contents = {
      details: parseJson(details) as PadDetails,
      readers: JSON.parse(readers) as Reader[],
      cells: cells
        .map(({ record }) => parseJson(record) as StoredCell)
        .sort((a, b) => a.position - b.position),
    };
    cache.set(`${space}/${row.uid}`, { ...contents, stamp: row.stamp });
    return { ...contents, head: headOf(row) };
  }

  #matching({ state, id, uids, ...filters }: PadQuery): Expression<SqlBool> {
    const conditions = [
      sql`space = ${this.space}`,
      state !== 'any' && sql`evicted_at is ${sql.raw(state === 'live' ? 'null' : 'not null')}`,
      id !== undefined && sql`id = ${id}`,
      uids && sql`uid = any(${uids}::bigint[])`,
      passing(filters),
    ];
    return sql`${sql.join(conditions.filter(Boolean), sql` and `)}`;
  }
}
