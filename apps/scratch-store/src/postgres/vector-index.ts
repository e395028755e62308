import type { Logger } from '@scratchwork/service-kit';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from './schema.ts';

const PREFIX = 'pad_chunks_near_';
/** pgvector indexes no more. Such a model is searched exactly. */
const MOST_DIMENSIONS = 4000;

export function halfvec(vector: Float32Array): string {
  // Half precision keeps fewer digits than these.
  return `[${Array.from(vector, (component) => Math.round(component * 1e6) / 1e6).join()}]`;
}

/** The column as the index has it. A column of its own has no fixed length, so that the model can change. */
export function indexedVector(dimensions: number): RawBuilder<unknown> {
  return sql`(vector::halfvec(${sql.lit(dimensions)}))`;
}

/** The HNSW index over all spaces' vectors of one model. It is built once there are too many to search exactly. */
export class VectorIndex {
  readonly #db: Db;
  readonly #leastVectors: number;
  readonly #log: Logger;
  readonly #built = new Set<number>();

  constructor(db: Db, leastVectors: number, log: Logger) {
    this.#db = db;
    this.#leastVectors = leastVectors;
    this.#log = log;
  }

  async buildIfDue(model: number): Promise<void> {
    if (this.#built.has(model)) return;
    const name = `${PREFIX}${model}`;
    const isBuilt = await this.#db.transaction().execute(async (db) => {
      const { rows: locks } = await sql<{
        isMine: boolean;
      }>`select pg_try_advisory_xact_lock(hashtext(${PREFIX})) as "isMine"`.execute(db);
      if (!locks[0]?.isMine) return false;
      const { rows: indexes } = await sql<{ name: string }>`select indexname as name from pg_indexes
        where schemaname = current_schema() and starts_with(indexname, ${PREFIX})`.execute(db);
      if (indexes.some((index) => index.name === name)) return true;
      const { rows } = await sql<{
        dimensions: number;
      }>`select vector_dims(vector) as dimensions from pad_chunks
        where model = ${model} offset ${this.#leastVectors} limit 1`.execute(db);
      if (!rows[0]) return false;
      if (rows[0].dimensions > MOST_DIMENSIONS) return true;
      this.#log.info('search.building_vector_index');
      // Workers would share the graph through /dev/shm, of which a container has little.
      await sql`set local max_parallel_maintenance_workers = 0`.execute(db);
      await sql`create index ${sql.id(name)} on pad_chunks
        using hnsw (${indexedVector(rows[0].dimensions)} halfvec_ip_ops) where model = ${sql.lit(model)}`.execute(
        db,
      );
      await sql`analyze pad_chunks, pad_slices`.execute(db);
      for (const outdated of indexes) await sql`drop index ${sql.id(outdated.name)}`.execute(db);
      return true;
    });
    if (!isBuilt) return;
    this.#built.clear();
    this.#built.add(model);
  }
}
