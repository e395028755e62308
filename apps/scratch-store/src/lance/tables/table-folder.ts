import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type Connection, connect, Session, type Table } from '@lancedb/lancedb';
import { type Logger, syncPath } from '@scratchwork/service-kit';
import type { Table as ArrowTable, Schema } from 'apache-arrow';
import { DurableTable } from './durable-table.ts';
import { TableFiles } from './table-files.ts';

const MIB = 1024n * 1024n;
// LanceDB's own caches would grow to 7 GB. All spaces share these.
const newSession = (): Session => new Session(224n * MIB, 16n * MIB);
let session = newSession();

/** Removes a folder that is not open. LanceDB caches by path, so whatever is opened from now on gets new caches. */
export async function eraseFolder(path: string): Promise<void> {
  if (!existsSync(path)) return;
  session = newSession();
  await rm(path, { recursive: true, force: true });
  await syncPath(dirname(path));
}

const SUFFIX = '.lance';
const TEMPORARY = 'temporary-';
// A compaction commits a few versions between two syncs; nothing else commits more than one.
const MOST_UNSYNCED_VERSIONS = 4;

/**
 * Whether an error means that the table is damaged. System errors such as no permission or too many open files do not.
 */
export function isDamage(error: unknown): boolean {
  return !/os error (?!2\))/.test(String(error)) && !('syscall' in Object(error));
}

/** Reads one column of every row, which proves that every data file opens. */
async function readFirstColumn(table: Table): Promise<void> {
  const firstColumn = (await table.schema()).names.slice(0, 1).map(String);
  // A manifest of zeros reads as a table with no columns.
  if (firstColumn.length === 0) throw new Error('The manifest is blank.');
  for await (const _batch of table.query().select(firstColumn));
}

/** A folder of tables. Creating a table and dropping one are both atomic. */
export class TableFolder {
  readonly path: string;
  readonly #connection: Connection;
  readonly #log: Logger;

  private constructor(path: string, connection: Connection, log: Logger) {
    this.path = path;
    this.#connection = connection;
    this.#log = log;
  }

  static async open(path: string, log: Logger): Promise<TableFolder> {
    if (await mkdir(path, { recursive: true, mode: 0o700 })) await syncPath(dirname(path));
    const leftovers = (await readdir(path)).filter((name) => name.startsWith(TEMPORARY));
    for (const name of leftovers) await rm(join(path, name), { recursive: true, force: true });
    return new TableFolder(path, await connect(path, { session }), log);
  }

  async names(): Promise<string[]> {
    const entries = await readdir(this.path);
    return entries
      .filter((name) => name.endsWith(SUFFIX) && !name.startsWith(TEMPORARY))
      .map((name) => name.slice(0, -SUFFIX.length));
  }

  /** The numbers of the tables named `<prefix>-<number>`, lowest first. */
  async series(prefix: string): Promise<number[]> {
    const members = (await this.names()).filter((name) => name.startsWith(`${prefix}-`));
    return members.map((name) => Number(name.slice(prefix.length + 1))).sort((a, b) => a - b);
  }

  /** Never reuse the name of a dropped table: LanceDB caches by path. */
  async create<Row extends Record<string, unknown>>(
    name: string,
    schema: Schema,
    rows: Row[] | ArrowTable = [],
  ): Promise<DurableTable<Row>> {
    const staged = `${TEMPORARY}${randomUUID()}`;
    try {
      const table = await (!Array.isArray(rows) || rows.length > 0
        ? this.#connection.createTable(staged, rows, { schema })
        : this.#connection.createEmptyTable(staged, schema));
      table.close();
      await new TableFiles(this.#pathOf(staged)).syncAll();
      await rename(this.#pathOf(staged), this.#pathOf(name));
    } catch (error) {
      await rm(this.#pathOf(staged), { recursive: true, force: true });
      throw error;
    }
    await syncPath(this.path);
    return this.#attach(name);
  }

  /** Opens a table, falling back to its last whole version if a power cut tore the newest. */
  async table<Row extends Record<string, unknown>>(
    name: string,
    mostUnsynced: number = MOST_UNSYNCED_VERSIONS,
  ): Promise<DurableTable<Row>> {
    const files = new TableFiles(this.#pathOf(name));
    const undoSteps: (() => Promise<void>)[] = [];
    for (;;) {
      try {
        await this.uncached(name, readFirstColumn);
        break;
      } catch (error) {
        const mayRetry = isDamage(error) && undoSteps.length < mostUnsynced;
        const undo = mayRetry ? await files.setAsideNewestManifest() : undefined;
        if (!undo) {
          for (const step of undoSteps) await step();
          throw error;
        }
        undoSteps.push(undo);
      }
    }
    if (undoSteps.length > 0)
      this.#log.warn({ table: files.path, versions: undoSteps.length }, 'storage.torn_version');
    return this.#attach(name);
  }

  /** Close the table first. */
  async drop(name: string): Promise<void> {
    const doomed = this.#pathOf(`${TEMPORARY}${randomUUID()}`);
    await rename(this.#pathOf(name), doomed);
    await rm(doomed, { recursive: true, force: true });
  }

  /** Reads a table with no cache that could remember a torn version, or hide a damaged file. */
  async uncached(name: string, read: (table: Table) => Promise<void>): Promise<void> {
    const connection = await connect(this.path, { session: new Session(0n, 0n) });
    try {
      const table = await connection.openTable(name);
      await read(table).finally(() => table.close());
    } finally {
      connection.close();
    }
  }

  async #attach<Row extends Record<string, unknown>>(name: string): Promise<DurableTable<Row>> {
    return new DurableTable(await this.#connection.openTable(name), new TableFiles(this.#pathOf(name)));
  }

  #pathOf(name: string): string {
    return join(this.path, name + SUFFIX);
  }
}
