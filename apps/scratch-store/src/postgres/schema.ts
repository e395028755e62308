import { type ItemState, ToolError } from '@scratchwork/contracts';
import { type Generated, type Kysely, sql } from 'kysely';

// The stored format. PostgreSQL's text takes neither NUL nor a lone surrogate, and jsonb would alter numbers too,
// so whatever a user wrote is kept as JSON text. A bigint comes back from the driver as a string.

interface InSpace {
  space: string;
}

export interface PadRow extends InSpace {
  uid: string;
  id: string;
  namespace: string;
  /** The tags of the pad and of its cells. */
  tags: string[];
  version: number;
  cell_count: number;
  created_at: number;
  updated_at: number;
  accessed_at: number;
  evicted_at: number | null;
  state: ItemState;
  /** The time, in whole milliseconds, and the principal of the pad's last event. */
  changed_at: number;
  changed_by: string | null;
  trash_bytes: number | null;
  /**
   * A new value is drawn whenever the contents change, so that a replica can tell whether its cached copy is current.
   */
  stamp: number;
  /** All of the head but its uid and its access time. The columns above repeat what queries need of it. */
  head: string;
  details: string;
  readers: string;
}

export interface Tables {
  pad_meta: { key: string; value: string };
  pad_spaces: InSpace & { model: number | null };
  pad_namespaces: InSpace & { name: string };
  pads: PadRow;
  pad_cells: InSpace & { pad: number; id: string; body: string | null; record: string };
  pad_revisions: InSpace & {
    pad: number;
    revision: number;
    cell: string;
    at: number;
    body: string | null;
    brief: string;
    record: string;
  };
  pad_bodies: InSpace & { name: string; text: string; unused_since: Generated<Date | null> };
}

export type Db = Kysely<Tables>;

const createTables = sql`
  create table pad_spaces (space uuid primary key, model integer);
  create table pad_namespaces (space uuid not null, name text not null);
  create index on pad_namespaces (space);

  create table pads (
    space uuid not null, uid bigint not null, id text collate "C" not null,
    namespace text not null, tags text[] not null, version integer not null, cell_count integer not null,
    created_at float8 not null, updated_at float8 not null, accessed_at float8 not null, evicted_at float8,
    state text not null, changed_at float8 not null, changed_by text, trash_bytes float8,
    stamp float8 not null, head text not null, details text not null, readers text not null,
    primary key (space, uid)
  ) with (fillfactor = 70);
  create unique index pads_live on pads (space, id) where state = 'live';
  create index pads_set_aside on pads (space, id) where state <> 'live';
  create index pads_changed on pads (space, state, changed_at desc, id);

  create table pad_bodies (space uuid not null, name uuid primary key, text text not null, unused_since timestamptz);
  create index on pad_bodies (space);
  create table pad_cells (
    space uuid not null, pad bigint not null, id text collate "C" not null,
    body uuid references pad_bodies, record text not null,
    primary key (space, pad, id), foreign key (space, pad) references pads on delete cascade
  );
  create index on pad_cells (body) where body is not null;
  create table pad_revisions (
    space uuid not null, pad bigint not null, revision integer not null, cell text collate "C" not null,
    at float8 not null, body uuid references pad_bodies, brief text not null, record text not null,
    primary key (space, pad, revision), foreign key (space, pad) references pads on delete cascade
  );
  create index on pad_revisions (space, pad, cell, revision);
  create index on pad_revisions (body) where body is not null;

  create table pad_link_keys (
    space uuid not null, pad bigint not null, key integer not null,
    primary key (key, space, pad), foreign key (space, pad) references pads on delete cascade
  );
  create index on pad_link_keys (pad, space);

  -- The search index. Writers only add to its two queues, so that they never wait for a row that an indexer holds.
  create table pads_to_index (space uuid not null, pad bigint not null, at float8 not null);
  create index on pads_to_index (space, pad);
  create table pads_indexed (
    space uuid not null, pad bigint not null, version integer not null, cells integer[] not null,
    primary key (space, pad)
  );
  create table pad_slices (
    space uuid not null, key bigint not null, pad bigint not null, cell text collate "C" not null,
    cell_digest integer not null, text bytea not null, tokens integer[] not null,
    primary key (space, key)
  );
  create index on pad_slices (space, pad, cell_digest);
  create index on pad_slices using gin (tokens) with (gin_pending_list_limit = 256);
  create table pad_slices_to_embed (
    id bigint generated always as identity primary key, space uuid not null, key bigint not null,
    pad bigint not null, cell text collate "C" not null, priority float8 not null
  );
  create index on pad_slices_to_embed (space, priority desc);
  create index on pad_slices_to_embed (space, key);
  create table pad_chunks (
    space uuid not null, key bigint not null, part integer not null, pad bigint not null,
    cell text collate "C" not null, model integer not null, start integer not null, "end" integer not null,
    vector halfvec not null,
    primary key (space, key, part), foreign key (space, key) references pad_slices on delete cascade
  );
  create index on pad_chunks (space, pad);
  -- Workers would share the graph of a new HNSW index through /dev/shm, of which a container has little.
  alter table pad_chunks set (parallel_workers = 0);
  -- Every search reads these, so they stay in their rows.
  alter table pad_slices alter tokens set storage main;
  alter table pad_chunks alter vector set storage main;
`;

/** Each takes the tables to the next format. Add to the end, and never change one that was released. */
const MIGRATIONS = [createTables];
/** Any number that other users of the database are unlikely to pick. */
const MIGRATION_LOCK = 0x50616473;
/** Iterative index scans came with this version. */
const LEAST_PGVECTOR = [0, 8];

function refuse(message: string, hint: string): never {
  throw new ToolError('CONFIG_ERROR', message, { hint });
}

async function requirePgvector(db: Db): Promise<void> {
  const { rows } = await sql<{ installed: string | null; isRecent: boolean }>`
    select installed_version as installed,
      string_to_array(coalesce(installed_version, default_version), '.')::int[] >= ${LEAST_PGVECTOR}::int[] as "isRecent"
    from pg_available_extensions where name = 'vector'`.execute(db);
  if (!rows[0]?.isRecent) {
    refuse(
      `--pad-store postgres needs the extension pgvector ${LEAST_PGVECTOR.join('.')} or later, which this PostgreSQL lacks.`,
      'Install it (the image pgvector/pgvector has it), and run ALTER EXTENSION vector UPDATE if an older one is in use.',
    );
  }
  if (rows[0].installed) return;
  await sql`create extension vector`.execute(db).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== '42501') throw error;
    refuse(
      'The extension pgvector is not enabled in this database, and the user of --database-url may not enable it.',
      'Run CREATE EXTENSION vector in that database as a superuser.',
    );
  });
}

/** Brings the tables to the current format in one transaction, and refuses a newer one. */
export function migrate(database: Db): Promise<void> {
  return database.transaction().execute(async (db) => {
    // Replicas may start together.
    await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
    await requirePgvector(db);
    await sql`create table if not exists pad_meta (key text primary key, value text not null)`.execute(db);
    const stored = await db
      .selectFrom('pad_meta')
      .select('value')
      .where('key', '=', 'format')
      .executeTakeFirst();
    const format = Number(stored?.value ?? 0);
    if (!(format <= MIGRATIONS.length))
      refuse(
        `The pads in PostgreSQL have format ${format}; this version reads up to ${MIGRATIONS.length}.`,
        'Upgrade Scratchwork.',
      );
    for (const migration of MIGRATIONS.slice(format)) await migration.execute(db);
    const value = String(MIGRATIONS.length);
    await db
      .insertInto('pad_meta')
      .values({ key: 'format', value })
      .onConflict((clash) => clash.column('key').doUpdateSet({ value }))
      .execute();
  });
}
