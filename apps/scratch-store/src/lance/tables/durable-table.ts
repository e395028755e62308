import type { Table } from '@lancedb/lancedb';
import { Mutex } from '@scratchwork/service-kit';
import type { RecordBatch } from 'apache-arrow';
import { Activity } from '../../activity.ts';
import { forceRewriteOfDeleted, timeAfterOlderVersions } from './erasure.ts';
import type { Filter } from './filter.ts';
import type { TableFiles } from './table-files.ts';

/** A LanceDB table whose writes run one at a time and are on disk when they resolve. */
export class DurableTable<Row extends Record<string, unknown>> {
  readonly #table: Table;
  readonly #files: TableFiles;
  readonly #writes = new Mutex();
  readonly #reads = new Activity();

  constructor(table: Table, files: TableFiles) {
    this.#table = table;
    this.#files = files;
  }

  /** All the rows appear, or none. */
  add(rows: Row[]): Promise<void> {
    return this.#writes.run(async () => {
      await this.#table.add(rows);
      await this.#files.syncAppend();
    });
  }

  async delete(where: Filter): Promise<void> {
    await this.write((table) => table.delete(where));
  }

  write<Result>(change: (table: Table) => Promise<Result>): Promise<Result> {
    return this.#writes.run(async () => {
      const result = await change(this.#table);
      await this.#files.syncAll();
      return result;
    });
  }

  /** No file that the query needs is cleaned up while it runs. */
  read<Result>(query: (table: Table) => Promise<Result>): Promise<Result> {
    return this.#reads.track(() => query(this.#table));
  }

  select<Column extends keyof Row & string>(
    columns: readonly Column[],
    where?: Filter,
    limit?: number,
  ): Promise<Pick<Row, Column>[]> {
    return this.collect(columns, (table) => {
      const query = table.query().select([...columns]);
      if (limit !== undefined) query.limit(limit);
      return where ? query.where(where) : query;
    });
  }

  /** Merges fragments, and frees deleted rows and every older version. */
  async compact(): Promise<void> {
    await this.write(async (table) => {
      await forceRewriteOfDeleted(table);
      // Two passes, since one would delete the old files before the new ones are safe on disk.
      await table.optimize({ cleanupOlderThan: new Date(0) });
      const cleanupOlderThan = await timeAfterOlderVersions(table);
      await this.#files.syncAll();
      await this.#reads.drain();
      await table.optimize({ cleanupOlderThan, deleteUnverified: true });
    });
  }

  dataBytes(): Promise<number> {
    return this.#writes.run(() => this.#files.dataBytes());
  }

  async close(): Promise<void> {
    await this.#writes.run(() => this.#reads.drain());
    this.#table.close();
  }

  collect<Column extends keyof Row & string>(
    columns: readonly Column[],
    query: (table: Table) => AsyncIterable<RecordBatch>,
  ): Promise<Pick<Row, Column>[]> {
    return this.read(async (table) => {
      const rows: Pick<Row, Column>[] = [];
      for await (const batch of query(table)) {
        // Read by column, since Arrow's row proxies are several times slower.
        const vectors = columns.map((column) => batch.getChild(column));
        for (let index = 0; index < batch.numRows; index++) {
          const row = {} as Pick<Row, Column>;
          for (const [place, column] of columns.entries()) row[column] = vectors[place]?.get(index);
          rows.push(row);
        }
      }
      return rows;
    });
  }
}
