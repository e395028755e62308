import { randomUUID } from 'node:crypto';
import type { DiskReserve } from '@scratchwork/service-kit';
import { Mutex } from '@scratchwork/service-kit';
import { Field, Float64, Schema, Utf8 } from 'apache-arrow';
import type { Tuning } from '../tuning.ts';
import type { DurableTable } from './tables/durable-table.ts';
import { filter } from './tables/filter.ts';
import type { TableFolder } from './tables/table-folder.ts';

/** `name` is `<segment>/<uuid>`, and `json` is the text as a JSON string. */
type BodyRow = { name: string; size: number; json: string };

const SCHEMA = new Schema([
  new Field('name', new Utf8()),
  new Field('size', new Float64()),
  new Field('json', new Utf8()),
]);

interface Segment {
  table: DurableTable<BodyRow>;
  sizes: Map<string, number>;
}

const segmentOf = (name: string): number => Number.parseInt(name, 10);

const sum = (sizes: Iterable<number>): number =>
  Iterator.from(sizes).reduce((total, size) => total + size, 0);

/**
 * The most bytes that rewriting a table of bodies can take. A rewrite drops at least one body, at worst the smallest.
 */
function rewriteBytes(sizes: ReadonlyMap<string, number>): number {
  return sizes.size > 0 ? sum(sizes.values()) - Math.min(...sizes.values()) : 0;
}

/**
 * Stores bodies (long cell contents) in small tables that are cheap to rewrite. A body is on disk before any row refers
 * to it.
 */
export class Bodies {
  readonly #folder: TableFolder;
  readonly #reserve: DiskReserve;
  readonly #tuning: Tuning;
  readonly #segments = new Map<number, Promise<Segment>>();
  readonly #writes = new Mutex();
  readonly #numbers: Set<number>;
  #newest: number;

  private constructor(folder: TableFolder, reserve: DiskReserve, tuning: Tuning, numbers: number[]) {
    this.#folder = folder;
    this.#reserve = reserve;
    this.#tuning = tuning;
    this.#numbers = new Set(numbers);
    this.#newest = numbers.at(-1) ?? 0;
  }

  static async open(folder: TableFolder, reserve: DiskReserve, tuning: Tuning): Promise<Bodies> {
    return new Bodies(folder, reserve, tuning, await folder.series('bodies'));
  }

  /** The names of the new bodies, in order. Those that fit in one table share a commit. */
  put(texts: readonly string[]): Promise<string[]> {
    return this.#writes.run(async () => {
      const names: string[] = [];
      while (names.length < texts.length) {
        const segment = await this.#segmentWithRoom();
        const rows: BodyRow[] = [];
        for (const text of texts.slice(names.length)) {
          if (!this.#hasRoom(segment)) break;
          const json = JSON.stringify(text);
          const row = { name: `${this.#newest}/${randomUUID()}`, size: Buffer.byteLength(json), json };
          // Record the size before writing, so that a body left behind by a failed write is garbage-collected too.
          segment.sizes.set(row.name, row.size);
          rows.push(row);
          names.push(row.name);
        }
        try {
          this.#reserve.cover(rewriteBytes(segment.sizes));
        } catch (error) {
          for (const { name } of rows) segment.sizes.delete(name);
          throw error;
        }
        await segment.table.add(rows);
      }
      return names;
    });
  }

  /** Texts by name, in one scan of each table. */
  async get(names: readonly string[]): Promise<Map<string, string>> {
    const texts = new Map<string, string>();
    for (const [number, wanted] of Map.groupBy(names, segmentOf)) {
      const { table } = await this.#segment(number);
      for (const { name, json } of await table.select(['name', 'json'], filter.oneOf('name', wanted)))
        texts.set(name, JSON.parse(json) as string);
    }
    return texts;
  }

  async names(): Promise<string[]> {
    const segments = await Promise.all([...this.#numbers].map((number) => this.#segment(number)));
    return segments.flatMap(({ sizes }) => [...sizes.keys()]);
  }

  /**
   * Frees the `dead` bodies by rewriting their tables. A table is rewritten only if its dead share exceeds `tolerance`.
   */
  async collect(dead: ReadonlySet<string>, tolerance: number): Promise<void> {
    for (const number of new Set([...dead].map(segmentOf))) {
      await this.#writes.run(() => this.#collectIn(number, dead, tolerance));
    }
  }

  async close(): Promise<void> {
    for (const segment of this.#segments.values()) await (await segment).table.close();
  }

  async #collectIn(number: number, dead: ReadonlySet<string>, tolerance: number): Promise<void> {
    const segment = await this.#segment(number);
    const kept = new Map([...segment.sizes].filter(([name]) => !dead.has(name)));
    if (sum(kept.values()) >= sum(segment.sizes.values()) * (1 - tolerance)) return;
    if (kept.size === 0) {
      this.#numbers.delete(number);
      this.#segments.delete(number);
      await segment.table.close();
      return this.#folder.drop(`bodies-${number}`);
    }
    // A delete would only mark rows, and LanceDB frees marked rows by their count, not their size.
    const rows = await segment.table.select(['name', 'size', 'json'], filter.oneOf('name', [...kept.keys()]));
    await segment.table.write((table) => table.add(rows, { mode: 'overwrite' }));
    await segment.table.compact();
    segment.sizes = kept;
  }

  #hasRoom({ sizes }: Segment): boolean {
    return sizes.size < this.#tuning.segmentBodies && sum(sizes.values()) < this.#tuning.segmentBytes;
  }

  async #segmentWithRoom(): Promise<Segment> {
    if (this.#numbers.has(this.#newest)) {
      const segment = await this.#segment(this.#newest);
      if (this.#hasRoom(segment)) return segment;
    }
    const table = await this.#folder.create<BodyRow>(`bodies-${++this.#newest}`, SCHEMA);
    const segment = { table, sizes: new Map<string, number>() };
    this.#numbers.add(this.#newest);
    this.#segments.set(this.#newest, Promise.resolve(segment));
    return segment;
  }

  #segment(number: number): Promise<Segment> {
    let segment = this.#segments.get(number);
    if (!segment) {
      segment = this.#folder.table<BodyRow>(`bodies-${number}`).then(async (table) => {
        const rows = await table.select(['name', 'size']);
        const sizes = new Map(rows.map(({ name, size }) => [name, size]));
        // The table may predate the disk reserve, so try to grow the reserve. It must still open if the disk is full.
        await Promise.try(() => this.#reserve.cover(rewriteBytes(sizes))).catch(() => undefined);
        // A kill during a rewrite leaves dead bodies in the table's older versions. Add a placeholder name that no row
        // refers to, so that the next collection sees it as dead and rewrites the table.
        const versions = await table.read((opened) => opened.listVersions());
        if (versions.some(({ metadata }) => Number(metadata.total_rows) > rows.length))
          sizes.set(`${number}/left-over`, 1);
        return { table, sizes };
      });
      this.#segments.set(number, segment);
      segment.catch(() => this.#segments.delete(number));
    }
    return segment;
  }
}
