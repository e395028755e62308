import { ROUTES, type Settings } from '@scratchwork/contracts';
import { backupRoutes, type Handler, type Service } from '@scratchwork/service-kit';
import { Adoption } from './adoption.ts';
import { restoreHandler, workspaceArchivist } from './backup.ts';
import { History } from './content/history.ts';
import { Patcher } from './content/patcher.ts';
import { activityHandler } from './handlers/activity.ts';
import { withAssets } from './handlers/assets.ts';
import { chatHandlers } from './handlers/chat.ts';
import { collabHandlers, collabTransfers } from './handlers/collab.ts';
import { collectionHandlers } from './handlers/collections.ts';
import { contextTokenHandlers } from './handlers/context-tokens.ts';
import { memberHandlers } from './handlers/members.ts';
import { sceneHandlers } from './handlers/scenes.ts';
import { searchHandler } from './handlers/search.ts';
import { shareHandlers } from './handlers/shares.ts';
import { teamHandlers } from './handlers/teams.ts';
import { toolHandlers } from './handlers/tools.ts';
import { workspaceHandlers } from './handlers/workspaces.ts';
import { Rooms } from './live/rooms.ts';
import type { Parts } from './parts.ts';
import { type Actor, contextOf } from './policy/access.ts';
import { Policy } from './policy/policy.ts';
import { keepPruningShares } from './share-expiry.ts';
import { Database } from './store/database.ts';

export interface Workspaces extends Required<Pick<Service, 'handlers' | 'transfers' | 'problem' | 'close'>> {
  endStreams: () => void;
  adopt: (principal: string) => Promise<void>;
  /** A scene that the actor's context token opens, as the renderer takes it. */
  sceneJson: (actor: Actor, sceneId: string) => Promise<string>;
}

const DELETIONS = new Set(
  ROUTES.filter(({ method }) => method === 'DELETE').map(({ operation }) => operation),
);

/** Deleting something, revoking a link and removing a member must work on a full disk too. */
function ableToErase({ operation, run }: Handler, database: Database): Handler {
  if (!DELETIONS.has(operation)) return { operation, run };
  return { operation, run: (input, context) => database.erasing(async () => run(input, context)) };
}

/** The workspace half of the service. It starts even while its database is down. */
export function openWorkspaces(
  settings: Settings,
  given: Pick<Parts, 'checkpoints' | 'workers' | 'log'>,
): Workspaces {
  const database = new Database(settings, given.log);
  const policy = new Policy(settings);
  const history = new History();
  const rooms = new Rooms(database, policy, settings, given.log);
  const parts = { ...given, database, policy, history, rooms };
  const patcher = new Patcher(parts);
  const adoption = new Adoption(parts);
  const stopPruning = keepPruningShares(parts);
  const backup = backupRoutes('workspaces', workspaceArchivist(parts, settings), given.log);
  return {
    handlers: [
      ...workspaceHandlers(parts),
      ...memberHandlers(parts),
      ...teamHandlers(parts),
      ...collectionHandlers(parts),
      ...sceneHandlers(parts, patcher),
      ...collabHandlers(parts),
      ...shareHandlers(parts),
      ...contextTokenHandlers(parts),
      ...chatHandlers(parts),
      ...toolHandlers(parts, patcher),
      activityHandler(parts),
      searchHandler(parts),
      restoreHandler(parts),
      ...backup.handlers,
    ].map((handler) => adoption.ahead(ableToErase(handler, database))),
    transfers: [...collabTransfers(parts), ...backup.transfers],
    problem: () => database.problem(),
    endStreams: () => rooms.dismiss(),
    close: () => {
      stopPruning();
      rooms.close();
      return database.close();
    },
    adopt: (principal) => adoption.propose(principal),
    sceneJson: (actor, sceneId) =>
      database.read(async (session) => {
        const { scene } = await policy.scene(session, actor, {
          sceneId,
          workspaceId: contextOf(actor).workspaceId,
        });
        return JSON.stringify(
          await withAssets(session.db, sceneId, await history.contentOf(session.db, scene)),
        );
      }),
  };
}
