import { type RawBuilder, sql } from 'kysely';
import { changedCells } from '../pads/cells.ts';
import { bodyOf } from '../pads/content.ts';
import type { Pad, PadHead, Revision } from '../pads/model.ts';
import { briefOf, MOST_REVISIONS } from '../pads/revisions.ts';
import type { Labels, Transaction } from '../store/pad-store.ts';
import { cache, PostgresReader, quoted, type StampedContents } from './reader.ts';
import type { Db, PadRow } from './schema.ts';

/** Keeps each statement's parameters to some megabytes. */
const ROWS_PER_STATEMENT = 500;

function labelColumns(labels: Labels): Partial<PadRow> {
  const { id, namespace, accessedAt: accessed_at, evictedAt = null } = labels;
  return {
    id,
    namespace: namespace && quoted(namespace),
    accessed_at,
    ...('evictedAt' in labels && { evicted_at: evictedAt }),
  };
}

function headColumns({ uid, id, namespace, accessedAt, evictedAt, ...head }: PadHead): Partial<PadRow> {
  return {
    ...labelColumns({ id, namespace, accessedAt, evictedAt }),
    tags: [...new Set([...head.tags, ...head.cellTags])].map(quoted),
    version: head.version,
    cell_count: head.cellCount,
    created_at: head.createdAt,
    updated_at: head.updatedAt,
    head: JSON.stringify(head),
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

  async put(pad: Pad, revisions: readonly Revision[] = []): Promise<void> {
    const { db, space } = this;
    const { head, ...contents } = pad;
    const { uid } = head;
    const before = this.#locked.get(uid);
    if (pad === before) return;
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
    ];
    do {
      statements.push(
        this.#writeCells(uid, cells.splice(0, ROWS_PER_STATEMENT)),
        ...this.#addRevisions(uid, history.splice(0, ROWS_PER_STATEMENT)),
      );
      await this.#together(statements.splice(0));
    } while (cells.length + history.length > 0);
    if (head.evictedAt === undefined && head.namespace !== before?.head.namespace)
      await this.addNamespace(head.namespace);
    this.#locked.set(uid, pad);
    this.#written.set(uid, { ...contents, stamp });
  }

  async relabel(uids: readonly number[], labels: Labels): Promise<void> {
    if (uids.length === 0) return;
    const rows = await this.db
      .updateTable('pads')
      .set(labelColumns(labels))
      .where(this.#among(uids))
      .returning(['namespace', 'evicted_at'])
      .execute();
    for (const name of new Set(
      rows.filter(({ evicted_at }) => evicted_at === null).map(({ namespace }) => namespace),
    ))
      await this.addNamespace(JSON.parse(name) as string);
    if ('evictedAt' in labels) await this.#together([this.#markStale(uids)]);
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
