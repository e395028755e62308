import {
  EVERYONE,
  type RecordOf,
  restoreUnderWay,
  SCENE_TABLES,
  type Settings,
  WORKSPACE_TABLES,
} from '@scratchwork/contracts';
import { type BackupSource, type Emit, type Handler, implement } from '@scratchwork/service-kit';
import { type RawBuilder, sql } from 'kysely';
import { inherit } from '../workspaces/adoption.ts';
import type { WorkspaceParts } from '../workspaces/parts.ts';
import { Database, type Db } from './database.ts';
import { insertRows, portable, type Row, type Table, untyped } from './rows.ts';
import type { Tables } from './tables.ts';

const KEYS: Partial<Record<Table, string[]>> = {
  scene_snapshots: ['sceneId'],
  scene_versions: ['sceneId', 'version'],
  scene_history: ['sceneId', 'version'],
  assets: ['sceneId', 'fileId'],
  checkpoints: ['id', 'space'],
};
/** A row of these can take megabytes. */
const BULKY: readonly Table[] = ['scene_snapshots', 'scene_versions', 'scene_history', 'assets', 'shares'];

const pageSize = (table: Table): number => (BULKY.includes(table) ? 4 : 200);

/** Personal diagrams are in their owners' parts of the archive. */
function isShared(table: Table): RawBuilder<boolean> {
  const personal = sql`select id from workspaces where "isPersonal" = 1`;
  if (table === 'workspaces') return sql`"isPersonal" = 0`;
  if (table === 'scenes') return sql`"workspaceId" not in (${personal})`;
  if (!(SCENE_TABLES as readonly Table[]).includes(table)) return sql`1 = 1`;
  return sql`not exists (select 1 from scenes where scenes.id = "sceneId" and "workspaceId" in (${personal}))`;
}

async function readMeta(db: Db, key: Tables['meta']['key']): Promise<string | undefined> {
  return (await db.selectFrom('meta').select('value').where('key', '=', key).executeTakeFirst())?.value;
}

/** The other end of the stream sets the pace, so a pause does not mean that the transaction was abandoned. */
async function allowPauses(db: Db, { engine }: Database): Promise<void> {
  if (engine === 'postgres') await sql`set local idle_in_transaction_session_timeout = '10min'`.execute(db);
}

async function exportTable(db: Db, table: Table, emit: Emit<'workspaces'>): Promise<void> {
  const key = KEYS[table] ?? ['id'];
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const first = untyped(db)
    .selectFrom(table)
    .selectAll()
    .where(isShared(table))
    .orderBy(columns)
    .limit(pageSize(table));
  for (let page = await first.execute(); page.length > 0; ) {
    for (const row of page) await emit({ type: table, row: portable(row) });
    const last = sql.join(key.map((column) => page.at(-1)?.[column]));
    page = await first.where(sql<boolean>`(${columns}) > (${last})`).execute();
  }
}

/** A personal diagram may have been drawn and shared after its owner's part of the archive was written. */
async function hasItsScene(db: Db, { sceneId }: Row): Promise<boolean> {
  if (typeof sceneId !== 'string') return true;
  return (
    (await db.selectFrom('scenes').select('id').where('id', '=', sceneId).executeTakeFirst()) !== undefined
  );
}

async function importTables(
  db: Db,
  records: AsyncIterable<RecordOf<'workspaces'>>,
  named: string | undefined,
): Promise<void> {
  let isAdopted = false;
  let table: Table = 'workspaces';
  const page: Row[] = [];
  const flush = (): Promise<void> => insertRows(db, table, page.splice(0));
  for await (const record of records) {
    if (record.type === 'adopted') {
      isAdopted = true;
      continue;
    }
    if (record.type !== table || page.length >= pageSize(table)) await flush();
    const { row } = record;
    table = record.type;
    if (table !== 'shares' || (await hasItsScene(db, row))) page.push(row);
  }
  await flush();
  const defaultOwner = named ?? (await readMeta(db, 'heir'));
  if (!isAdopted && defaultOwner !== undefined) await inherit(db, defaultOwner);
}

/** All workspaces as at one moment, without the secret behind context tokens. A restore is one transaction. */
export function workspaceBackupSource(
  { database, changes, log }: WorkspaceParts,
  settings: Settings,
): BackupSource<'workspaces'> {
  return {
    survey: async () => ({ owners: [EVERYONE], caveats: [] }),
    async export(_owner, emit) {
      // This also migrates, which two connections to SQLite must not do at once.
      await database.read(async () => {});
      // SQLite's one connection would keep every other call waiting.
      const snapshot = new Database(settings, log);
      try {
        await snapshot.read(async ({ db }) => {
          await allowPauses(db, snapshot);
          if ((await readMeta(db, 'heir')) !== undefined) await emit({ type: 'adopted' });
          for (const table of WORKSPACE_TABLES) await exportTable(db, table, emit);
        });
      } finally {
        await snapshot.close();
      }
    },
    import: (_owner, records, defaultOwner) =>
      database.write(async (session) => {
        await allowPauses(session.db, database);
        await importTables(session.db, records, defaultOwner);
        await changes.announce(session);
      }),
  };
}

/**
 * Keeps the claim that marks a restore as under way. It lives here because every install has exactly one workspace
 * database.
 */
export function restoreHandler({ database }: WorkspaceParts): Handler {
  return implement(restoreUnderWay, ({ swap }) =>
    database.write(async (session) => {
      const { db } = session;
      await session.lock(null);
      const claim = (await readMeta(db, 'restoring')) ?? null;
      if (swap?.from !== claim) return { claim };
      await db.deleteFrom('meta').where('key', '=', 'restoring').execute();
      if (swap.to !== null)
        await db.insertInto('meta').values({ key: 'restoring', value: swap.to }).execute();
      return { claim: swap.to };
    }),
  );
}
