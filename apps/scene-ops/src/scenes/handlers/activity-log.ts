import { type JsonObject, REST } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import type { Parts } from '../parts.ts';

const MAX_ENTRIES = 200;

/** A workspace's log, less the entries about scenes and teams that are out of the caller's reach. */
export function activityHandler({ database, policy }: Parts): Handler {
  return implement(REST.listLogs.operation, ({ workspaceId, actorUserId, action }, caller) =>
    database.read(async (session) => {
      const access = await policy.workspace(session, caller, workspaceId);
      const [reach, teams] = [await access.reach(), await access.teamIds()];
      let query = session.db
        .selectFrom('activity')
        .selectAll()
        .where('workspaceId', '=', workspaceId)
        .where((eb) => {
          // SQL does not allow an empty IN list, so add '', which matches no id.
          const isReached = eb('collectionId', 'is', null).or('collectionId', 'in', ['', ...reach]);
          const isOfTeam = eb('entityType', '=', 'team');
          return access.isAdmin
            ? eb.or([isOfTeam, isReached])
            : eb.and([isReached, eb.or([eb.not(isOfTeam), eb('entityId', 'in', ['', ...teams])])]);
        });
      if (actorUserId) query = query.where('actorUserId', '=', actorUserId);
      if (action) query = query.where('action', '=', action);
      if (caller.context?.sceneId) query = query.where('sceneId', '=', caller.context.sceneId);
      const rows = await query.orderBy('createdAt', 'desc').limit(MAX_ENTRIES).execute();
      return {
        logs: rows.map(({ sceneId, collectionId, metadata, ...entry }) => ({
          ...entry,
          updatedAt: entry.createdAt,
          metadata: JSON.parse(metadata) as JsonObject,
        })),
      };
    }),
  );
}
