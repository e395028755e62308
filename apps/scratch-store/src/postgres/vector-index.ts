import { type RawBuilder, sql } from 'kysely';
import { type Database, rowsOf } from './database.ts';

const PREFIX = 'pad_chunks_near_';
/** The most dimensions that pgvector can index. A model with more is searched exactly. */
const MOST_DIMENSIONS = 4000;

export function halfvec(vector: Float32Array): string {
  // Six decimals are enough, since the vectors are stored in half precision.
  return `[${Array.from(vector, (component) => Math.round(component * 1e6) / 1e6).join()}]`;
}

/**
 * The `vector` column cast to a fixed length, as the index has it. The column itself has no fixed length, so that the
 * model can change.
 */
export function indexedVector(dimensions: number): RawBuilder<unknown> {
  return sql`(vector::halfvec(${sql.lit(dimensions)}))`;
}

/**
 * Builds the HNSW index over all spaces' vectors of one model, once there are too many to search exactly, and drops
 * those of models that no space uses. Other work goes on meanwhile.
 */
export function buildVectorIndex({ background, tuning, log }: Database, model: number): Promise<void> {
  const name = `${PREFIX}${model}`;
  // A concurrent build cannot be part of a transaction. This one only holds the lock that keeps replicas from joining in.
  return background.transaction().execute(async (db) => {
    const [lock] = await rowsOf(
      db,
      sql<{ isMine: boolean }>`select pg_try_advisory_xact_lock(hashtext(${PREFIX})) as "isMine"`,
    );
    if (!lock?.isMine) return;
    // This must be the transaction's last statement. After a query it would hold a snapshot, and the build would wait
    // for that.
    await sql`set local idle_in_transaction_session_timeout = '1h'`.execute(db);
    const listing = sql<{ index: string; isUsed: boolean }>`select relname as index,
        indisvalid and relname in (select ${PREFIX} || model from pad_spaces where model is not null) as "isUsed"
      from pg_index join pg_class on oid = indexrelid where indrelid = 'pad_chunks'::regclass and starts_with(relname, ${PREFIX})`;
    const indexes = await rowsOf(background, listing);
    for (const { index, isUsed } of indexes)
      if (!isUsed) await sql`drop index concurrently ${sql.id(index)}`.execute(background);
    if (indexes.some(({ index, isUsed }) => isUsed && index === name)) return;
    const surplus = sql<{ dimensions: number }>`select vector_dims(vector) as dimensions from pad_chunks
      where model = ${model} offset ${tuning.exactVectors} limit 1`;
    const [{ dimensions } = { dimensions: Infinity }] = await rowsOf(background, surplus);
    if (dimensions > MOST_DIMENSIONS) return;
    log.info('search.building_vector_index');
    await sql`create index concurrently ${sql.id(name)} on pad_chunks
      using hnsw (${indexedVector(dimensions)} halfvec_ip_ops) where model = ${sql.lit(model)}`.execute(
      background,
    );
    await sql`analyze pad_chunks, pad_slices`.execute(background);
  });
}
