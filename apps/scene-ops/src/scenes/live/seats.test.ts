import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLogger } from '@scratchwork/service-kit';
import { expect, onTestFinished, test } from 'vitest';
import { Database } from '../../database/database.ts';
import { newRecord } from '../../database/tables.ts';
import { renewSeat, roomOf, takeSeat } from './seats.ts';

test("the first to come leads, though its replica's clock is ahead", async () => {
  const storage_dir = mkdtempSync(join(tmpdir(), 'sw-seats-'));
  const database = new Database({ storage_dir }, createLogger('test', 'silent'));
  onTestFinished(() => database.close().then(() => rmSync(storage_dir, { recursive: true })));
  const workspace = { ...newRecord(), name: 'Studio', createdById: 'ann', aiEnabled: 1 };
  const scene = {
    ...newRecord(),
    workspaceId: workspace.id,
    title: 'Plan',
    createdById: 'ann',
    lastEditedBy: 'ann',
    version: 0,
    searchText: '',
  };
  const { editors } = await database.write(async ({ db }) => {
    await db.insertInto('workspaces').values(workspace).execute();
    await db.insertInto('scenes').values(scene).execute();
    await renewSeat(db, {
      clientId: 'first',
      sceneId: scene.id,
      userId: 'ann',
      joinedAt: '2999-01-01T00:00:00.000Z',
    });
    for (const userId of ['bob', 'cy']) await takeSeat(db, scene.id, userId);
    return roomOf(db, scene);
  });
  expect(editors.map(({ userId }) => userId)).toEqual(['ann', 'bob', 'cy']);
});
