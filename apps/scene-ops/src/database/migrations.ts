import { randomBytes } from 'node:crypto';
import { ToolError } from '@scratchwork/contracts';
import { type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely, sql } from 'kysely';
import type { Tables } from './tables.ts';

export type Engine = 'sqlite' | 'postgres';
type Migration = (db: Kysely<Tables>, engine: Engine) => Promise<void>;
type ColumnRule = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;
type Table = CreateTableBuilder<string, string>;

const required: ColumnRule = (column) => column.notNull();

/** The row is deleted with the row of `table` that this column names. */
const optionalPartOf =
  (table: string): ColumnRule =>
  (column) =>
    column.references(`${table}.id`).onDelete('cascade');
const partOf =
  (table: string): ColumnRule =>
  (column) =>
    optionalPartOf(table)(column.notNull());

const createTables: Migration = async (db, engine) => {
  const { schema } = db;
  const recordTable = (name: string): Table =>
    schema
      .createTable(name)
      .addColumn('id', 'text', required)
      .addColumn('createdAt', 'text', required)
      .addColumn('updatedAt', 'text', required)
      .addPrimaryKeyConstraint(`${name}_key`, ['id']);
  const workspaceTable = (name: string): Table =>
    recordTable(name).addColumn('workspaceId', 'text', partOf('workspaces'));
  const steps = [
    recordTable('workspaces')
      .addColumn('name', 'text', required)
      .addColumn('createdById', 'text', required)
      .addColumn('aiEnabled', 'integer', required),
    workspaceTable('members')
      .addColumn('userId', 'text', required)
      .addColumn('role', 'text', required)
      .addUniqueConstraint('one_membership', ['workspaceId', 'userId']),
    workspaceTable('teams')
      .addColumn('name', 'text', required)
      .addUniqueConstraint('one_team_name', ['workspaceId', 'name']),
    workspaceTable('collections')
      .addColumn('name', 'text', required)
      .addColumn('description', 'text')
      .addColumn('parentId', 'text')
      .addColumn('order', 'integer', required),
    workspaceTable('team_members')
      .addColumn('teamId', 'text', partOf('teams'))
      .addColumn('userId', 'text', required)
      .addUniqueConstraint('one_team_place', ['teamId', 'userId']),
    workspaceTable('team_collections')
      .addColumn('teamId', 'text', partOf('teams'))
      .addColumn('collectionId', 'text', partOf('collections'))
      .addUniqueConstraint('one_link', ['collectionId', 'teamId']),
    workspaceTable('scenes')
      .addColumn('collectionId', 'text')
      .addColumn('title', 'text', required)
      .addColumn('createdById', 'text', required)
      .addColumn('lastEditedBy', 'text', required)
      .addColumn('version', 'integer', required)
      .addColumn('searchText', 'text', required),
    schema
      .createTable('scene_snapshots')
      .addColumn('sceneId', 'text', partOf('scenes'))
      .addPrimaryKeyConstraint('scene_snapshots_key', ['sceneId'])
      .addColumn('version', 'integer', required)
      .addColumn('content', 'text', required),
    schema
      .createTable('scene_versions')
      .addColumn('sceneId', 'text', partOf('scenes'))
      .addColumn('userId', 'text', required)
      .addColumn('version', 'integer', required)
      .addPrimaryKeyConstraint('scene_versions_key', ['sceneId', 'version'])
      .addColumn('patch', 'text', required)
      .addColumn('changes', 'text', required)
      .addColumn('undo', 'text', required),
    schema
      .createTable('assets')
      .addColumn('sceneId', 'text', partOf('scenes'))
      .addColumn('fileId', 'text', required)
      .addColumn('mimeType', 'text', required)
      .addColumn('fileName', 'text')
      .addColumn('createdAt', 'text', required)
      .addPrimaryKeyConstraint('assets_key', ['sceneId', 'fileId'])
      .addColumn('size', 'integer', required)
      .addColumn('data', engine === 'postgres' ? 'bytea' : 'blob', required),
    recordTable('shares')
      .addColumn('sceneId', 'text', optionalPartOf('scenes'))
      .addColumn('title', 'text', required)
      .addColumn('createdById', 'text', required)
      .addColumn('expiresAt', 'text')
      .addColumn('revokedAt', 'text')
      .addColumn('content', 'text', required),
    schema
      .createTable('seats')
      .addColumn('clientId', 'text', required)
      .addColumn('sceneId', 'text', partOf('scenes'))
      .addColumn('userId', 'text', required)
      .addColumn('joinedAt', 'text', required)
      .addColumn('seenAt', 'text', required)
      .addPrimaryKeyConstraint('seats_key', ['clientId']),
    schema
      .createTable('rooms')
      .addColumn('sceneId', 'text', partOf('scenes'))
      .addColumn('updatedAt', 'text', required)
      .addPrimaryKeyConstraint('rooms_key', ['sceneId']),
    schema
      .createTable('activity')
      .addColumn('id', 'text', required)
      .addColumn('createdAt', 'text', required)
      .addColumn('workspaceId', 'text', partOf('workspaces'))
      .addColumn('actorUserId', 'text', required)
      .addColumn('action', 'text', required)
      .addColumn('entityType', 'text', required)
      .addColumn('entityId', 'text')
      .addColumn('sceneId', 'text')
      .addColumn('collectionId', 'text')
      .addColumn('metadata', 'text', required)
      .addPrimaryKeyConstraint('activity_key', ['id']),
    schema.createIndex('members_userId').on('members').columns(['userId']),
    schema.createIndex('collections_workspaceId').on('collections').columns(['workspaceId']),
    schema
      .createIndex('team_members_workspaceId_userId')
      .on('team_members')
      .columns(['workspaceId', 'userId']),
    schema.createIndex('team_collections_workspaceId').on('team_collections').columns(['workspaceId']),
    schema.createIndex('scenes_workspaceId_updatedAt').on('scenes').columns(['workspaceId', 'updatedAt']),
    schema.createIndex('shares_sceneId').on('shares').columns(['sceneId']),
    schema.createIndex('shares_createdById').on('shares').columns(['createdById']),
    schema.createIndex('shares_expiresAt').on('shares').columns(['expiresAt']),
    schema.createIndex('seats_sceneId').on('seats').columns(['sceneId']),
    schema.createIndex('activity_workspaceId_createdAt').on('activity').columns(['workspaceId', 'createdAt']),
    schema.createIndex('activity_sceneId').on('activity').columns(['sceneId']),
  ];
  for (const step of steps) await step.execute();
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
  const shares = schema.alterTable('shares');
  const steps = [
    shares.addColumn('workspaceId', 'text', optionalPartOf('workspaces')),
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
      .addColumn('memberId', 'text', partOf('members'))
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
  const steps = [
    schema
      .alterTable('workspaces')
      .addColumn('isPersonal', 'integer', (column) => column.notNull().defaultTo(0)),
    schema
      .createTable('scene_history')
      .addColumn('sceneId', 'text', partOf('scenes'))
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
      .addColumn('sceneId', 'text', partOf('scenes'))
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

/**
 * Brings the database to the current format in one transaction, and refuses a newer one. Released versions look for
 * the format in `meta`, so Kysely's migrator, which keeps a table of its own, would be a second record of it.
 */
export function migrate(database: Kysely<Tables>, engine: Engine): Promise<void> {
  return database.transaction().execute(async (db) => {
    // Replicas may start together.
    if (engine === 'postgres') await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
    await db.schema
      .createTable('meta')
      .ifNotExists()
      .addColumn('key', 'text', required)
      .addColumn('value', 'text', required)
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
