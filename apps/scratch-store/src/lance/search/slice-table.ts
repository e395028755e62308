import { Index, makeArrowTable, type Query, type Table, type VectorQuery } from '@lancedb/lancedb';
import * as arrow from 'apache-arrow';
import { cellDigest, KEY_RANGE } from '../../search/documents.ts';
import { bytesOfPacked, packedFrom, unpackChunks } from '../../search/vectors.ts';
import type { Slice, WantedWords } from '../../store/search-index.ts';
import type { DurableTable } from '../tables/durable-table.ts';
import { forceRewriteOfDeleted } from '../tables/erasure.ts';
import { type Filter, filter } from '../tables/filter.ts';
import { isDamage, type TableFolder } from '../tables/table-folder.ts';
import { type IndexState, NO_EPOCH, type RecentSlice, type StoredSlice } from './recent.ts';

/**
 * A slice's first row holds all of it. Each further chunk has a row of its own, with `epoch` null, so that the
 * vector index sees it. The column of vectors is named for its epoch, and added with the first of them.
 */
type Row = Pick<Slice, keyof Slice> & { epoch: number | null; chunks: Uint8Array; tokens: string };

type VectorKind = Pick<IndexState, 'epoch' | 'dimensions'>;

const COLUMNS = ['key', 'pad', 'cell', 'text', 'epoch', 'chunks'] as const;
const IS_FIRST = filter.present('epoch');
/** The tokens are stemmed, folded and split already. */
const AS_GIVEN = {
  baseTokenizer: 'whitespace',
  lowercase: false,
  stem: false,
  removeStopWords: false,
  asciiFolding: false,
} as const;
/** How many partitions of some 4,000 vectors a search of the whole table visits. */
const PROBES = 24;
/** The index keeps only one bit per dimension, so fetch this multiple of the limit and re-rank by exact distance. */
const REFINE = 2;

const MOST_SEGMENTS = 6;

const vectorColumn = (epoch: number): string => `vector_${epoch}`;
const spelling = (token: number): string => (token >>> 0).toString(36);

function storedSlice({ epoch, chunks, ...slice }: Omit<Row, 'tokens'>): StoredSlice {
  return { ...slice, epoch: epoch ?? NO_EPOCH, chunks: packedFrom(chunks) };
}

/** By column: LanceDB's own conversion of rows would hold up the process many times as long. */
function toArrow(slices: readonly RecentSlice[], { epoch, dimensions }: VectorKind): arrow.Table {
  const rows = slices.flatMap((slice) => {
    const chunks = slice.epoch === epoch ? unpackChunks(slice.chunks, dimensions) : [];
    return [chunks[0], ...chunks.slice(1)].map((chunk, part) => ({
      slice,
      isFirst: part === 0,
      vector: chunk?.vector,
    }));
  });
  const column = <Type extends arrow.DataType>(
    type: Type,
    read: (row: (typeof rows)[number]) => unknown,
  ): arrow.Vector => arrow.vectorFromArray(rows.map(read), type);
  const columns: Record<string, arrow.Vector> = {
    key: column(new arrow.Float64(), ({ slice }) => slice.key),
    pad: column(new arrow.Float64(), ({ slice }) => slice.pad),
    cell: column(new arrow.Utf8(), ({ slice }) => slice.cell),
    digest: column(new arrow.Int32(), ({ slice }) => cellDigest(slice.cell)),
    text: column(new arrow.Utf8(), ({ slice, isFirst }) => (isFirst ? slice.text : '')),
    epoch: column(new arrow.Int32(), ({ slice, isFirst }) => (isFirst ? slice.epoch : null)),
    chunks: column(new arrow.Binary(), ({ slice, isFirst }) =>
      bytesOfPacked(isFirst ? slice.chunks : new Int16Array()),
    ),
    tokens: column(new arrow.Utf8(), ({ slice, isFirst }) =>
      isFirst ? Array.from(slice.tokens, spelling).join(' ') : '',
    ),
  };
  if (dimensions && rows.some(({ vector }) => vector)) {
    const halves = new Float16Array(rows.length * dimensions);
    for (const [index, { vector = [] }] of rows.entries()) halves.set(vector, index * dimensions);
    const child = arrow.makeData({
      type: new arrow.Float16(),
      length: halves.length,
      data: new Uint16Array(halves.buffer),
    });
    const type = new arrow.FixedSizeList(dimensions, new arrow.Field('item', child.type, true));
    const nullBitmap = arrow.util.packBools(rows.map(({ vector }) => vector));
    columns[vectorColumn(epoch)] = arrow.makeVector(
      arrow.makeData({ type, length: rows.length, nullBitmap, child }),
    );
  }
  return new arrow.Table(columns);
}

/** The slices of a space that has outgrown memory, under LanceDB's full-text and vector indexes. */
export class SliceTable {
  readonly name: string;
  readonly #table: DurableTable<Row>;
  #columns: string[] = [];

  private constructor(name: string, table: DurableTable<Row>) {
    this.name = name;
    this.#table = table;
  }

  static async create(
    folder: TableFolder,
    slices: readonly RecentSlice[],
    kind: VectorKind,
  ): Promise<SliceTable> {
    const name = `slices-${Date.now()}`;
    const data = toArrow(slices, kind);
    const fields = data.schema.fields.map((field) => field.clone({ nullable: true }));
    const created = new SliceTable(name, await folder.create<Row>(name, new arrow.Schema(fields), data));
    await created.#table.write(async (table) => {
      await table.createIndex('tokens', { config: Index.fts(AS_GIVEN) });
      for (const column of ['key', 'pad']) await table.createIndex(column, { config: Index.btree() });
      await created.#readColumns(table);
    });
    return created;
  }

  static async open(folder: TableFolder, name: string): Promise<SliceTable> {
    const opened = new SliceTable(name, await folder.table<Row>(name));
    await opened.#table.read((table) => opened.#readColumns(table));
    return opened;
  }

  /** Reads every column, and asks each kind of index a question. */
  static async isWhole(folder: TableFolder, name: string): Promise<boolean> {
    const probe = async (table: Table): Promise<void> => {
      for await (const _batch of table.query());
      await table
        .query()
        .fullTextSearch('a', { columns: 'tokens' })
        .where('key > 0 AND pad > 0')
        .limit(1)
        .toArrow();
      for (const { name: column, type } of (await table.schema()).fields)
        if (column.startsWith('vector_'))
          await table
            .vectorSearch(new Float32Array(type.listSize).fill(1))
            .column(column)
            .distanceType('dot')
            .limit(1)
            .toArrow();
    };
    return folder.uncached(name, probe).then(
      () => true,
      (error: unknown) => !isDamage(error),
    );
  }

  /** Removes the slices with these keys, and then adds the others. */
  async replace(keys: readonly number[], slices: readonly RecentSlice[], kind: VectorKind): Promise<void> {
    const data = toArrow(slices, kind);
    await this.#table.write(async (table) => {
      await table.delete(filter.oneOf('key', keys));
      const field = data.schema.fields.find(({ name }) => !this.#columns.includes(name));
      if (field) {
        const outdated = this.#columns.filter((name) => name.startsWith('vector_'));
        this.#columns = this.#columns.filter((name) => !outdated.includes(name));
        if (outdated.length > 0) await table.dropColumns(outdated);
        // LanceDB accepts only a schema made by its own copy of Arrow, which `makeArrowTable` provides.
        const schema = new arrow.Schema([field.clone({ nullable: true })]);
        await table.addColumns(makeArrowTable([], { schema }).schema);
        await this.#readColumns(table);
      }
      if (slices.length > 0) await table.add(data);
    });
  }

  /**
   * Adds new rows to the indexes. Each round adds a segment to the vector index, every search must visit each segment,
   * and fragments of different segments are never merged. So the vector index is rebuilt when it has many segments,
   * when it holds far more vectors than the `trained` that it was built from, or to erase text. Resolves to the new
   * value of `trained`.
   */
  async reindex(epoch: number, trained: number, leastVectors: number, isErasing: boolean): Promise<number> {
    const column = vectorColumn(epoch);
    const count = this.#columns.includes(column) ? await this.count(filter.oneOf('epoch', [epoch]), true) : 0;
    const segments = (await this.#table.read((table) => table.indexStats(`${column}_idx`)))?.numIndices ?? 0;
    const isDue = count > Math.max(leastVectors, 3 * trained) || segments >= (isErasing ? 1 : MOST_SEGMENTS);
    await this.#table.write(async (table) => {
      await forceRewriteOfDeleted(table);
      if (isDue && count > leastVectors)
        await table.createIndex(column, { config: Index.ivfRq({ distanceType: 'dot' }), replace: true });
      else if (isDue) await table.dropIndex(`${column}_idx`);
      // Only fragments under the same indexes are merged, so this pass comes before those of `compact`.
      await table.optimize({ cleanupOlderThan: new Date(0) });
    });
    await this.#table.compact();
    return isDue ? (count > leastVectors ? count : 0) : trained;
  }

  async hasUnindexedRows(): Promise<boolean> {
    return ((await this.#table.read((table) => table.indexStats('key_idx')))?.numUnindexedRows ?? 0) > 0;
  }

  /** Counts slices, or with `withChunks` their further chunks too. */
  count(where: Filter, withChunks = false): Promise<number> {
    const rows = withChunks ? filter.any(where, filter.not(IS_FIRST)) : filter.all(where, IS_FIRST);
    return this.#table.read((table) => table.countRows(rows));
  }

  names(where: Filter): Promise<Omit<Slice, 'text'>[]> {
    return this.#table.select(['key', 'pad', 'cell'], filter.all(where, IS_FIRST));
  }

  async slices(where: Filter, limit?: number): Promise<StoredSlice[]> {
    return (await this.#table.select(COLUMNS, filter.all(where, IS_FIRST), limit)).map(storedSlice);
  }

  /** Samples about this share of the slices. Keys are hashes, so those below a bound are a uniform sample. */
  sample(share: number): Promise<Pick<Slice, 'key' | 'text'>[]> {
    return this.#table.select(
      ['key', 'text'],
      filter.all(filter.below('key', Math.ceil(share * KEY_RANGE)), IS_FIRST),
    );
  }

  async byWords(wanted: readonly WantedWords[], where: Filter | undefined, limit: number): Promise<Hits> {
    const words = [...new Set(wanted.flatMap(({ tokens }) => Array.from(tokens, spelling)))].join(' ');
    return this.#find(
      (table) => table.query().fullTextSearch(words, { columns: 'tokens' }),
      '_score',
      where,
      limit,
    );
  }

  /** `share` is the part of the table that `where` lets through, or 0 to search that part exactly. */
  async byMeaning(
    vector: Float32Array,
    epoch: number,
    where: Filter | undefined,
    share: number,
    limit: number,
  ): Promise<Hits> {
    if (!this.#columns.includes(vectorColumn(epoch))) return { slices: [], isFull: false };
    const search = (table: Table): VectorQuery => {
      const query = table.vectorSearch(vector).column(vectorColumn(epoch)).distanceType('dot');
      return share === 0
        ? query.bypassVectorIndex()
        : query.nprobes(Math.ceil(PROBES / share)).refineFactor(REFINE);
    };
    return this.#find(search, '_distance', where, limit);
  }

  close(): Promise<void> {
    return this.#table.close();
  }

  async #find(
    search: (table: Table) => Query | VectorQuery,
    score: string,
    where: Filter | undefined,
    limit: number,
  ): Promise<Hits> {
    const rows = await this.#table.collect(COLUMNS, (table) => {
      const query = search(table)
        .select([...COLUMNS, score])
        .limit(limit);
      return where ? query.where(where) : query;
    });
    const slices = rows.filter(({ epoch }) => epoch !== null).map(storedSlice);
    const missing = new Set(rows.map(({ key }) => key)).difference(new Set(slices.map(({ key }) => key)));
    if (missing.size > 0) slices.push(...(await this.slices(filter.oneOf('key', [...missing]))));
    return { slices, isFull: rows.length === limit };
  }

  async #readColumns(table: Table): Promise<void> {
    this.#columns = (await table.schema()).names.map(String);
  }
}

export interface Hits {
  slices: StoredSlice[];
  isFull: boolean;
}
