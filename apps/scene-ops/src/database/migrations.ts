import { randomBytes } from 'node:crypto';
import { ToolError } from '@scratchwork/contracts';
import { type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely, sql } from 'kysely';
import type { Tables } from './tables.ts';

export type Engine = 'sqlite' | 'postgres';
type Migration = (db: Kysely<Tables>, engine: Engine) => Promise<void>;
type Table = CreateTableBuilder<string, string>;

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** Adds text columns. A name that ends in `?` may be null, and `name>table` is deleted with that table's row. */
function withText(table: Table, columns: string): Table {
  return columns.split(' ').reduce((built, column) => {
    const [name = '', owner] = column.replace('?', '').split('>');
    return built.addColumn(name, 'text', (plain) => {
      const checked = column.includes('?') ? plain : plain.notNull();
      return owner ? checked.references(`${owner}.id`).onDelete('cascade') : checked;
    });
  }, table);
}

const createTables: Migration = async (db, engine) => {
  const table = (name: string, key: string[], columns: string): Table =>
    withText(db.schema.createTable(name), columns).addPrimaryKeyConstraint(`${name}_key`, key);
  const record = (name: string, columns: string): Table =>
    table(name, ['id'], `id createdAt updatedAt ${columns}`);
  const held = (name: string, columns: string): Table => record(name, `workspaceId>workspaces ${columns}`);
  const tables = [
    record('workspaces', 'name createdById').addColumn('aiEnabled', 'integer', required),
    held('members', 'userId role').addUniqueConstraint('one_membership', ['workspaceId', 'userId']),
    held('teams', 'name').addUniqueConstraint('one_team_name', ['workspaceId', 'name']),
    held('collections', 'name description? parentId?').addColumn('order', 'integer', required),
    held('team_members', 'teamId>teams userId').addUniqueConstraint('one_team_place', ['teamId', 'userId']),
    held('team_collections', 'teamId>teams collectionId>collections').addUniqueConstraint('one_link', [
      'collectionId',
      'teamId',
    ]),
    held('scenes', 'collectionId? title createdById lastEditedBy')
      .addColumn('version', 'integer', required)
      .addColumn('searchText', 'text', required),
    table('scene_snapshots', ['sceneId'], 'sceneId>scenes')
      .addColumn('version', 'integer', required)
      .addColumn('content', 'text', required),
    table('scene_versions', ['sceneId', 'version'], 'sceneId>scenes userId')
      .addColumn('version', 'integer', required)
      .$call((versions) => withText(versions, 'patch changes undo')),
    table('assets', ['sceneId', 'fileId'], 'sceneId>scenes fileId mimeType fileName? createdAt')
      .addColumn('size', 'integer', required)
      .addColumn('data', engine === 'postgres' ? 'bytea' : 'blob', required),
    record('shares', 'sceneId?>scenes title createdById expiresAt? revokedAt? content'),
    table('seats', ['clientId'], 'clientId sceneId>scenes userId joinedAt seenAt'),
    table('rooms', ['sceneId'], 'sceneId>scenes updatedAt'),
    table(
      'activity',
      ['id'],
      'id createdAt workspaceId>workspaces actorUserId action entityType entityId? sceneId? collectionId? metadata',
    ),
  ];
  for (const each of tables) await each.execute();
  const indexes = [
    'members userId',
    'collections workspaceId',
    'team_members workspaceId userId',
    'team_collections workspaceId',
    'scenes workspaceId updatedAt',
    'shares sceneId',
    'shares createdById',
    'shares expiresAt',
    'seats sceneId',
    'activity workspaceId createdAt',
    'activity sceneId',
  ];
  for (const index of indexes) {
    const [on = '', ...columns] = index.split(' ');
    await db.schema.createIndex(index.replaceAll(' ', '_')).on(on).columns(columns).execute();
  }
  await db
    .insertInto('meta')
    .values({ key: 'secret', value: randomBytes(32).toString('base64url') })
    .execute();
};

/** Adds the trash, people, the record of context tokens, and links to items of every kind. */
const addSpaces: Migration = async ({ schema }) => {
  const optionalText = {
    workspaces: ['deletedAt', 'deletedBy'],
    members: ['tokenSalt'],
    scenes: ['lastVia', 'deletedAt', 'deletedBy', 'deletedVia'],
    shares: ['itemId', 'tenant'],
  };
  for (const [table, columns] of Object.entries(optionalText))
    for (const column of columns) await schema.alterTable(table).addColumn(column, 'text').execute();
  const ofWorkspace = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
    column.references('workspaces.id').onDelete('cascade');
  const shares = schema.alterTable('shares');
  const steps = [
    shares.addColumn('workspaceId', 'text', ofWorkspace),
    shares.addColumn('kind', 'text', (column) => column.notNull().defaultTo('diagram')),
    shares.addColumn('isPublic', 'integer', (column) => column.notNull().defaultTo(1)),
    shares.addColumn('size', 'integer', (column) => column.notNull().defaultTo(0)),
    schema.createIndex('shares_workspaceId').on('shares').column('workspaceId'),
    schema
      .createTable('people')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('name', 'text')
      .addColumn('email', 'text'),
    schema
      .createTable('context_tokens')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('memberId', 'text', (column) =>
        column.notNull().references('members.id').onDelete('cascade'),
      )
      .addColumn('sceneId', 'text')
      .addColumn('write', 'integer', required)
      .addColumn('createdAt', 'text', required)
      .addColumn('expiresAt', 'text', required),
    schema.createIndex('context_tokens_memberId').on('context_tokens').column('memberId'),
    schema.createTable('erased_workspaces').addColumn('id', 'text', (column) => column.primaryKey()),
  ];
  for (const step of steps) await step.execute();
};

/** Adds personal diagrams, the ids of checkpoints, and versions to go back to. */
const addDiagrams: Migration = async ({ schema }, engine) => {
  const ofScene = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
    column.notNull().references('scenes.id').onDelete('cascade');
  const steps = [
    schema
      .alterTable('workspaces')
      .addColumn('isPersonal', 'integer', (column) => column.notNull().defaultTo(0)),
    schema
      .createTable('scene_history')
      .addColumn('sceneId', 'text', ofScene)
      .addColumn('version', 'integer', required)
      .addColumn('userId', 'text', required)
      .addColumn('via', 'text')
      .addColumn('startedAt', 'text', required)
      .addColumn('endedAt', 'text', required)
      .addColumn('size', 'integer', required)
      .addColumn('data', engine === 'postgres' ? 'bytea' : 'blob')
      .addPrimaryKeyConstraint('scene_history_key', ['sceneId', 'version']),
    schema
      .createTable('checkpoints')
      .addColumn('id', 'text', required)
      .addColumn('space', 'text', required)
      .addColumn('sceneId', 'text', ofScene)
      .addColumn('version', 'integer', required)
      .addColumn('isNewest', 'integer', required)
      .addColumn('lastSaved', 'text')
      .addColumn('readVersion', 'integer')
      .addPrimaryKeyConstraint('checkpoints_key', ['id', 'space']),
    schema.createIndex('checkpoints_sceneId').on('checkpoints').columns(['sceneId', 'isNewest']),
    schema.createIndex('scenes_deletedAt').on('scenes').columns(['workspaceId', 'deletedAt']),
  ];
  for (const step of steps) await step.execute();
};

/** Lets links follow a diagram that is retitled. */
const addFormerTitles: Migration = ({ schema }) =>
  schema.alterTable('scenes').addColumn('formerTitles', 'text').execute();

/** Each takes the database to the next format. Add to the end, and never change one that was released. */
const MIGRATIONS: readonly Migration[] = [createTables, addSpaces, addDiagrams, addFormerTitles];

/** Any number that other users of the database are unlikely to pick. */
const MIGRATION_LOCK = 0x53637277;

/** Brings the database to the current format in one transaction, and refuses a newer one. */
export function migrate(database: Kysely<Tables>, engine: Engine): Promise<void> {
  return database.transaction().execute(async (db) => {
    // Replicas may start together.
    if (engine === 'postgres') await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
    await withText(db.schema.createTable('meta').ifNotExists(), 'key value')
      .addPrimaryKeyConstraint('meta_key', ['key'])
      .execute();
    const stored = await db.selectFrom('meta').select('value').where('key', '=', 'format').executeTakeFirst();
    const format = Number(stored?.value ?? 0);
    if (format === MIGRATIONS.length) return;
    if (!(format < MIGRATIONS.length)) {
      throw new ToolError(
        'CONFIG_ERROR',
        `The workspace database has format ${stored?.value}; this version reads up to ${MIGRATIONS.length}.`,
        { hint: 'Upgrade Scratchwork.' },
      );
    }
    for (const migration of MIGRATIONS.slice(format)) await migration(db, engine);
    const value = String(MIGRATIONS.length);
    await db
      .insertInto('meta')
      .values({ key: 'format', value })
      .onConflict((clash) => clash.column('key').doUpdateSet({ value }))
      .execute();
  });
}
