import type { ExpressionBuilder, ExpressionWrapper, SqlBool } from 'kysely';
import type { Db } from '../database/database.ts';
import { now, type Tables } from '../database/tables.ts';

export type LinkFilter = (
  eb: ExpressionBuilder<Tables, 'shares'>,
) => ExpressionWrapper<Tables, 'shares', SqlBool>;

/** The links to a workspace's items of every kind. */
export function linksIn(workspaceId: string): LinkFilter {
  return (eb) =>
    eb.or([
      eb('shares.workspaceId', '=', workspaceId),
      eb(
        'shares.sceneId',
        'in',
        eb.selectFrom('scenes').select('scenes.id').where('scenes.workspaceId', '=', workspaceId),
      ),
    ]);
}

/** Erases what the links show. Their rows stay, so that they go on answering 410. Resolves to how many there were. */
export async function revokeLinks(db: Db, which: LinkFilter): Promise<number> {
  const time = now();
  const { numUpdatedRows } = await db
    .updateTable('shares')
    .set({ revokedAt: time, updatedAt: time, content: '', size: 0 })
    .where('revokedAt', 'is', null)
    .where(which)
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}
