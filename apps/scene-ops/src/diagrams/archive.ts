import { type RecordOf, SCENE_TABLES } from '@scratchwork/contracts';
import type { BackupSource } from '@scratchwork/service-kit';
import type { Db } from '../database/database.ts';
import { insertRows, portable, type Row, untyped } from '../database/rows.ts';
import type { Parts } from '../scenes/parts.ts';
import { ensurePersonalSpace } from '../scenes/records.ts';
import { type CheckpointMigration, convertCheckpoint } from './migration.ts';

// Diagrams as the records of a backup, which a move uses too.

export type DiagramRecord = Extract<RecordOf<'checkpoints'>, { row: unknown }>;

/** The diagram's own row, without its space, and then the rows that belong to it. Empty if it is gone. */
export async function recordsOf(db: Db, id: string): Promise<DiagramRecord[]> {
  const scene = await db.selectFrom('scenes').selectAll().where('id', '=', id).executeTakeFirst();
  if (!scene) return [];
  const { workspaceId: _workspaceId, ...row } = scene;
  const records: DiagramRecord[] = [{ type: 'diagram', row }];
  for (const type of SCENE_TABLES) {
    const rows = await untyped(db).selectFrom(type).selectAll().where('sceneId', '=', id).execute();
    records.push(...rows.map(({ space: _space, ...each }) => ({ type, row: portable(each) })));
  }
  return records;
}

/** `place` has the columns of `scenes` to set, which say at least where it goes. */
export async function insertRecords(
  db: Db,
  records: readonly DiagramRecord[],
  space: string,
  place: Row & { id: string; workspaceId: string },
): Promise<void> {
  for (const { type, row } of records) {
    if (type === 'diagram') await insertRows(db, 'scenes', [{ ...row, ...place }]);
    else
      await insertRows(db, type, [{ ...row, sceneId: place.id, ...(type === 'checkpoints' && { space }) }]);
  }
}

/** Each space's earlier checkpoints, and a personal space's diagrams. A workspace's are with its other rows. */
export function diagramBackupSource(
  parts: Parts,
  migration: CheckpointMigration,
): BackupSource<'checkpoints'> {
  const { database, checkpoints } = parts;
  const restore = async (owner: string, records: DiagramRecord[]): Promise<void> => {
    if (records.length === 0) return;
    const id = String(records[0]?.row.id);
    await database.write(async (session) => {
      await ensurePersonalSpace(session, owner);
      if (await session.db.selectFrom('scenes').select('id').where('id', '=', id).executeTakeFirst()) return;
      await insertRecords(session.db, records, owner, { id, workspaceId: owner });
    });
  };
  return {
    async survey() {
      await migration.everything();
      const personal = await database.read(({ db }) =>
        db.selectFrom('workspaces').select('id').where('isPersonal', '=', 1).execute(),
      );
      return {
        owners: [...new Set([...personal.map(({ id }) => id), ...(await checkpoints.owners())])],
        caveats: [],
      };
    },
    async export(owner, emit) {
      const scenes = await database.read(({ db }) =>
        db.selectFrom('scenes').select('id').where('workspaceId', '=', owner).orderBy('createdAt').execute(),
      );
      for (const { id } of scenes)
        for (const record of await database.read(({ db }) => recordsOf(db, id))) await emit(record);
      for await (const checkpoint of checkpoints.everythingOf(owner))
        await emit({ type: 'earlier_checkpoint', ...checkpoint });
    },
    async import(owner, records) {
      const diagram: DiagramRecord[] = [];
      for await (const record of records) {
        if (record.type === 'diagram') await restore(owner, diagram.splice(0));
        if ('row' in record) diagram.push(record);
        else if (record.type === 'earlier_checkpoint') await checkpoints.restore(owner, record);
        else
          await convertCheckpoint(parts, owner, { ...record, isKept: false }, new AbortController().signal);
      }
      await restore(owner, diagram);
    },
  };
}
