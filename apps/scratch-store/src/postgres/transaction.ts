import { type RawBuilder, sql } from 'kysely';
import { withLinks } from '../links/derive.ts';
import { linkKeysOf, withNames } from '../links/keys.ts';
import { changedCells } from '../pads/cells.ts';
import { bodyOf } from '../pads/content.ts';
import type { Pad, PadHead, Revision } from '../pads/model.ts';
import { briefOf, MOST_REVISIONS } from '../pads/revisions.ts';
import { changedAt, isLive, lastEvent, stateOf } from '../pads/states.ts';
import type { Labels, Transaction } from '../store/pad-store.ts';
import { cache, headOf, PostgresReader, quoted, type StampedContents } from './reader.ts';
import type { Db, PadRow } from './schema.ts';

/** Keeps each statement's parameters to some megabytes. */
const ROWS_PER_STATEMENT = 500;

/** The columns that a change of labels can touch. */
function labelColumns(head: PadHead): Partial<PadRow> {
  const { uid, accessedAt, ...stored } = head;
  const { author } = lastEvent(head);
  return {
    id: head.id,
    namespace: quoted(head.namespace),
    accessed_at: accessedAt,
    evicted_at: head.evictedAt ?? null,
    state: stateOf(head),
    changed_at: changedAt(head),
    changed_by: author ? quoted(author.principal) : null,
    trash_bytes: head.trashed?.bytes ?? null,
    head: JSON.stringify(stored),
  };
}

function headColumns(head: PadHead): Partial<PadRow> {
  return {
    ...labelColumns(head),
    tags: [...new Set([...head.tags, ...head.cellTags])].map(quoted),
    version: head.version,
    cell_count: head.cellCount,
    created_at: head.createdAt,
    updated_at: head.updatedAt,
  };
}

/** One transaction's writes. Reading a pad locks its row, which is what orders the writers of all replicas. */
export class PostgresTransaction extends PostgresReader implements Transaction {
  readonly #isIndexed: boolean;
  /** The pads that are locked, as they now stand. */
  readonly #locked = new Map<number, Pad>();
  readonly #written = new Map<number, StampedContents | undefined>();

  constructor(db: Db, space: string, isIndexed: boolean) {
    super(db, space);
    this.#isIndexed = isIndexed;
  }

  override async pad(idOrUid: string | number): Promise<Pad | undefined> {
    const row = await this.padRow(idOrUid).forNoKeyUpdate().executeTakeFirst();
    const pad = row && (await this.padOf(row));
    if (pad) this.#locked.set(pad.head.uid, pad);
    return pad;
  }

  async put(given: Pad, revisions: readonly Revision[] = []): Promise<void> {
    const { db, space } = this;
    const { uid } = given.head;
    const before = this.#locked.get(uid);
    if (given === before) return;
    const pad = await withLinks(given, before, this);
    const { head, ...contents } = pad;
    const stamp = Math.random();
    const columns = {
      ...headColumns(head),
      stamp,
      details: pad.details === before?.details ? undefined : JSON.stringify(pad.details),
      readers: pad.readers === before?.readers ? undefined : JSON.stringify(pad.readers),
    };
    const { written, removed } = changedCells(before?.cells ?? [], pad.cells);
    const [cells, history] = [[...written], [...revisions]];
    // A round trip costs more than any of these, so they travel together.
    const statements: unknown[] = [
      before
        ? db
            .updateTable('pads')
            .set(columns)
            .where(sql<boolean>`space = ${space} and uid = ${uid}`)
            .returning('uid')
        : db
            .insertInto('pads')
            .values({ ...(columns as PadRow), space, uid: String(uid) })
            .returning('uid'),
      removed.length > 0 &&
        sql`delete from pad_cells where space = ${space} and pad = ${uid} and id = any(${removed})`,
      head.version !== before?.head.version && this.#markStale([uid]),
      ...this.#writeLinkKeys([head], [before?.head]),
    ];
    do {
      statements.push(
        this.#writeCells(uid, cells.splice(0, ROWS_PER_STATEMENT)),
        ...this.#addRevisions(uid, history.splice(0, ROWS_PER_STATEMENT)),
      );
      await this.#together(statements.splice(0));
    } while (cells.length + history.length > 0);
    if (isLive(head) && head.namespace !== before?.head.namespace) await this.addNamespace(head.namespace);
    this.#locked.set(uid, pad);
    this.#written.set(uid, { ...contents, stamp });
  }

  async relabel(uids: readonly number[], labels: Labels | ((head: PadHead) => Labels)): Promise<void> {
    for (const rest = [...uids]; rest.length > 0; ) {
      const batch = this.headRows({ state: 'any', uids: rest.splice(0, ROWS_PER_STATEMENT) });
      const before = (await batch.forNoKeyUpdate().execute()).map(headOf);
      const heads = before.map((head) =>
        withNames({ ...head, ...(typeof labels === 'function' ? labels(head) : labels) }, head),
      );
      if (!heads[0]) continue;
      const rows = heads.map((head) => ({ ...labelColumns(head), uid: head.uid }));
      const columns = Object.keys(labelColumns(heads[0])).map(
        (name) => sql`${sql.id(name)} = given.${sql.id(name)}`,
      );
      const crossing = heads.filter(({ trashed }, place) => !trashed !== !before[place]?.trashed);
      await this.#together([
        sql`update pads set ${sql.join(columns)} from json_populate_recordset(null::pads, ${JSON.stringify(rows)}) as given
          where pads.space = ${this.space} and pads.uid = given.uid`,
        crossing.length > 0 && this.#markStale(crossing.map(({ uid }) => uid)),
        ...this.#writeLinkKeys(heads, before),
      ]);
      for (const head of heads) {
        const locked = this.#locked.get(head.uid);
        if (locked) this.#locked.set(head.uid, { ...locked, head });
      }
      for (const name of new Set(heads.filter(isLive).map(({ namespace }) => namespace)))
        await this.addNamespace(name);
    }
  }

  async sizes(uids: readonly number[]): Promise<Map<number, number>> {
    const bytesIn = (table: 'pad_cells' | 'pad_revisions'): RawBuilder<number> => sql`(
      select coalesce(sum(octet_length(record) + coalesce((select octet_length(text) from pad_bodies where name = body), 0)), 0)
      from ${sql.table(table)} where space = pads.space and pad = uid)`;
    const { rows } = await sql<{ uid: number; bytes: number }>`select uid::float8,
        (octet_length(head) + octet_length(details) + ${bytesIn('pad_cells')} + ${bytesIn('pad_revisions')})::float8 as bytes
      from pads where ${this.#among(uids)}`.execute(this.db);
    return new Map(rows.map(({ uid, bytes }) => [uid, bytes]));
  }

  async trashBytes(): Promise<number> {
    const { rows } = await sql<{ bytes: number | null }>`select sum(trash_bytes) as bytes from pads
      where space = ${this.space} and state = 'trash'`.execute(this.db);
    return rows[0]?.bytes ?? 0;
  }

  async purge(uids: readonly number[]): Promise<void> {
    if (uids.length === 0) return;
    await this.#together([sql`delete from pads where ${this.#among(uids)}`, this.#markStale(uids)]);
    for (const uid of uids) this.#written.set(uid, undefined);
  }

  async addNamespace(name: string): Promise<void> {
    await sql`insert into pad_namespaces select ${this.space}::uuid, ${quoted(name)}::text
      except select * from pad_namespaces where space = ${this.space}`.execute(this.db);
  }

  async removeNamespace(name: string): Promise<void> {
    await this.db
      .deleteFrom('pad_namespaces')
      .where('space', '=', this.space)
      .where('name', '=', quoted(name))
      .execute();
  }

  /** Call it once the transaction has committed. */
  publish(): void {
    // Setting undefined removes the entry.
    for (const [uid, contents] of this.#written) cache.set(`${this.space}/${uid}`, contents);
  }

  async #together(statements: readonly unknown[]): Promise<void> {
    const named = statements
      .filter(Boolean)
      .map((statement, index) => sql`${sql.id(`step${index}`)} as (${statement})`);
    if (named.length > 0) await sql`with ${sql.join(named)} select`.execute(this.db);
  }

  #among(uids: readonly number[]): RawBuilder<boolean> {
    return sql`space = ${this.space} and uid = any(${uids}::bigint[])`;
  }

  #markStale(uids: readonly number[]): RawBuilder<unknown> | false {
    return (
      this.#isIndexed &&
      sql`insert into pads_to_index select ${this.space}, unnest(${uids}::bigint[]), ${Date.now()}`
    );
  }

  /** Most writes change no key, and cost nothing here. */
  #writeLinkKeys(heads: readonly PadHead[], before: readonly (PadHead | undefined)[]): unknown[] {
    const keysOf = (head?: PadHead): Set<number> => new Set(head && linkKeysOf(head));
    const onlyIn = (these: typeof before, others: typeof before): RawBuilder<unknown> | false => {
      const rows = heads.flatMap(({ uid }, place) =>
        [...keysOf(these[place]).difference(keysOf(others[place]))].map((key) => ({ pad: uid, key })),
      );
      return (
        rows.length > 0 &&
        sql`select ${this.space}::uuid, pad, key from json_to_recordset(${JSON.stringify(rows)}) as (pad bigint, key integer)`
      );
    };
    const [added, removed] = [onlyIn(heads, before), onlyIn(before, heads)];
    return [
      added && sql`insert into pad_link_keys ${added}`,
      removed && sql`delete from pad_link_keys where (space, pad, key) in (${removed})`,
    ];
  }

  #writeCells(pad: number, cells: Pad['cells']): unknown {
    if (cells.length === 0) return false;
    const rows = cells.map((cell) => ({
      space: this.space,
      pad,
      id: cell.id,
      body: bodyOf(cell.content),
      record: JSON.stringify(cell),
    }));
    return this.db
      .insertInto('pad_cells')
      .values(rows)
      .onConflict((clash) =>
        clash
          .columns(['space', 'pad', 'id'])
          .doUpdateSet({ body: sql`excluded.body`, record: sql`excluded.record` }),
      )
      .returning('id');
  }

  #addRevisions(pad: number, revisions: readonly Revision[]): unknown[] {
    const { db, space } = this;
    const rows = revisions.map((revision) => {
      const cell = 'cell' in revision ? revision.cell : undefined;
      const [brief, record] = [JSON.stringify(briefOf(revision)), JSON.stringify(revision)];
      return {
        space,
        pad,
        revision: revision.revision,
        cell: cell?.id ?? '',
        at: revision.at,
        body: bodyOf(cell?.content),
        brief,
        record,
      };
    });
    if (!rows[0]) return [];
    const ofCell = sql`pad_revisions where space = ${space} and pad = ${pad} and cell = ${rows[0].cell}`;
    const oldestKept = sql`select revision from ${ofCell} order by revision desc offset ${MOST_REVISIONS - 1} limit 1`;
    return [
      db.insertInto('pad_revisions').values(rows).returning('revision'),
      sql`delete from ${ofCell} and revision < (${oldestKept})`,
    ];
  }
}
