import { REST, type Settings, workspacesToErase } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import type { Db, Session } from '../database/database.ts';
import { now } from '../database/tables.ts';
import { type Access, type Actor, assertInPerson } from './access.ts';
import { record } from './activity.ts';
import { noWorkspace } from './denials.ts';
import type { WorkspaceParts } from './parts.ts';

/** What was deleted before this time has been in the trash long enough. */
export function trashCutoff({ trash_age }: Pick<Settings, 'trash_age'>): string {
  return new Date(Math.max(0, Date.now() - trash_age)).toISOString();
}

/** Its pads and files are in other services, so its id stays until a gateway has erased those. */
async function erase(db: Db, id: string): Promise<void> {
  await db.deleteFrom('workspaces').where('id', '=', id).execute();
  await db
    .insertInto('erased_workspaces')
    .values({ id })
    .onConflict((clash) => clash.doNothing())
    .execute();
}

export function workspaceTrashHandlers(
  { database, policy, changes, log }: WorkspaceParts,
  settings: Settings,
): Handler[] {
  /** To its other members, a workspace in the trash is gone. */
  const inTrash = async (session: Session, actor: Actor, id: string): Promise<Access | undefined> => {
    const access = await policy.membership(session, actor, id, 'trash');
    if (!access?.isAdmin) return undefined;
    assertInPerson(actor);
    return access;
  };
  return [
    implement(REST.deleteWorkspace.operation, async ({ workspaceId: id, permanent = false }, caller) => {
      await database.write(async (session) => {
        const { db } = session;
        const access =
          (permanent && (await inTrash(session, caller, id))) ||
          (await policy.workspace(session, caller, id));
        access.assertWorkspaceAdminAccess();
        await changes.announce(session, id);
        if (permanent) return erase(db, id);
        await db
          .updateTable('workspaces')
          .set({ deletedAt: now(), deletedBy: caller.principal })
          .where('id', '=', id)
          .execute();
        await record(access, 'workspace.delete', { type: 'workspace', id }, { name: access.workspace.name });
      });
      // Record this in the server's log, since the workspace's own activity log is deleted with it.
      log.info(
        { requestId: caller.requestId, workspaceId: id, userId: caller.principal, permanent },
        'workspace.deleted',
      );
      return { id, deleted: true as const };
    }),
    implement(REST.restoreWorkspace.operation, ({ workspaceId: id }, caller) =>
      database.write(async (session) => {
        const access = await inTrash(session, caller, id);
        if (!access) throw noWorkspace(id);
        const { deletedAt, deletedBy, ...workspace } = access.workspace;
        await session.db
          .updateTable('workspaces')
          .set({ deletedAt: null, deletedBy: null })
          .where('id', '=', id)
          .execute();
        await record(access, 'workspace.restore', { type: 'workspace', id }, { name: workspace.name });
        await changes.announce(session, id);
        return workspace;
      }),
    ),
    implement(workspacesToErase, ({ erased }) =>
      database.write(async ({ db }) => {
        if (erased.length > 0) await db.deleteFrom('erased_workspaces').where('id', 'in', erased).execute();
        const expired = await db
          .deleteFrom('workspaces')
          .where('deletedAt', '<', trashCutoff(settings))
          .returning('id')
          .execute();
        for (const { id } of expired) await erase(db, id);
        return { ids: (await db.selectFrom('erased_workspaces').select('id').execute()).map(({ id }) => id) };
      }),
    ),
  ];
}
