import { ROUTES, type Settings, watchMemberships } from '@scratchwork/contracts';
import { backupRoutes, type Handler, implementTransfer, type Service } from '@scratchwork/service-kit';
import { restoreHandler, workspaceArchivist } from './database/backup.ts';
import { Database } from './database/database.ts';
import { linkHandlers } from './links/links.ts';
import { History } from './scenes/content/history.ts';
import { Patcher } from './scenes/content/patcher.ts';
import { activityHandler } from './scenes/handlers/activity-log.ts';
import { withAssets } from './scenes/handlers/assets.ts';
import { chatHandlers } from './scenes/handlers/chat.ts';
import { collabHandlers, collabTransfers } from './scenes/handlers/collab.ts';
import { collectionHandlers } from './scenes/handlers/collections.ts';
import { contextTokenHandlers } from './scenes/handlers/context-tokens.ts';
import { itemHandlers } from './scenes/handlers/items.ts';
import { sceneHandlers } from './scenes/handlers/scenes.ts';
import { searchHandler } from './scenes/handlers/search.ts';
import { teamHandlers } from './scenes/handlers/teams.ts';
import { toolHandlers } from './scenes/handlers/tools.ts';
import { undoHandler } from './scenes/handlers/undo.ts';
import { Rooms } from './scenes/live/rooms.ts';
import type { Parts } from './scenes/parts.ts';
import { contextOf } from './scenes/policy/access.ts';
import { ScenePolicy } from './scenes/policy/policy.ts';
import { startSweeps } from './sweeps.ts';
import type { Actor } from './workspaces/access.ts';
import { Adoption } from './workspaces/adoption.ts';
import { MembershipChanges } from './workspaces/changes.ts';
import { memberHandlers } from './workspaces/members.ts';
import { peopleHandlers } from './workspaces/people.ts';
import { workspaceTrashHandlers } from './workspaces/trash.ts';
import { workspaceHandlers } from './workspaces/workspaces.ts';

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
  const policy = new ScenePolicy(settings);
  const history = new History();
  const rooms = new Rooms(database, policy, settings, given.log);
  const changes = new MembershipChanges(database, (session, id) => rooms.announce(session, id));
  const parts = { ...given, database, policy, changes, history, rooms };
  const patcher = new Patcher(parts);
  const adoption = new Adoption(parts);
  const stopSweeps = startSweeps(parts, settings);
  const backup = backupRoutes('workspaces', workspaceArchivist(parts, settings), given.log);
  return {
    handlers: [
      ...workspaceHandlers(parts),
      ...memberHandlers(parts),
      ...workspaceTrashHandlers(parts, settings),
      ...peopleHandlers(parts),
      ...itemHandlers(parts, settings),
      ...teamHandlers(parts),
      ...collectionHandlers(parts),
      ...sceneHandlers(parts, patcher),
      ...collabHandlers(parts),
      ...linkHandlers(parts),
      ...contextTokenHandlers(parts),
      ...chatHandlers(parts),
      ...toolHandlers(parts, patcher),
      activityHandler(parts),
      searchHandler(parts),
      undoHandler(parts, patcher),
      restoreHandler(parts),
      ...backup.handlers,
    ].map((handler) => adoption.ahead(ableToErase(handler, database))),
    transfers: [
      implementTransfer(watchMemberships, async () => ({ result: {}, body: await changes.watch() })),
      ...collabTransfers(parts),
      ...backup.transfers,
    ],
    problem: () => database.problem(),
    endStreams: () => {
      rooms.dismiss();
      changes.close();
    },
    close: () => {
      stopSweeps();
      changes.close();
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
