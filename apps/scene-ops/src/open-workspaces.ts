import { ROUTES, type Settings, watchMemberships } from '@scratchwork/contracts';
import {
  backupRoutes,
  FIRST_SPACE,
  type Handler,
  implementTransfer,
  itemRoutes,
  type Service,
} from '@scratchwork/service-kit';
import type { Checkpoints } from './checkpoints/open.ts';
import { restoreHandler, workspaceBackupSource } from './database/backup.ts';
import { Database } from './database/database.ts';
import { diagramBackupSource } from './diagrams/archive.ts';
import { checkpointHandlers } from './diagrams/checkpoint-tools.ts';
import { createViewHandler } from './diagrams/create-view.ts';
import { Diagrams } from './diagrams/diagrams.ts';
import { draftingHandlers } from './diagrams/drafting-tools.ts';
import { CheckpointMigration } from './diagrams/migration.ts';
import type { DiagramParts } from './diagrams/parts.ts';
import { renderHandler } from './diagrams/render-tool.ts';
import { linkHandlers } from './links/links.ts';
import { History } from './scenes/content/history.ts';
import { Patcher } from './scenes/content/patcher.ts';
import { activityHandler } from './scenes/handlers/activity-log.ts';
import { chatHandlers } from './scenes/handlers/chat.ts';
import { collabHandlers, collabTransfers } from './scenes/handlers/collab.ts';
import { collectionHandlers } from './scenes/handlers/collections.ts';
import { contextTokenHandlers } from './scenes/handlers/context-tokens.ts';
import { diagramItems } from './scenes/handlers/items.ts';
import { linkedDiagrams } from './scenes/handlers/linked-diagrams.ts';
import { sceneHandlers } from './scenes/handlers/scenes.ts';
import { searchHandler } from './scenes/handlers/search.ts';
import { teamHandlers } from './scenes/handlers/teams.ts';
import { toolHandlers } from './scenes/handlers/tools.ts';
import { undoHandler } from './scenes/handlers/undo.ts';
import { Rooms } from './scenes/live/rooms.ts';
import { ScenePolicy } from './scenes/policy/policy.ts';
import { startSweeps } from './sweeps.ts';
import { Adoption } from './workspaces/adoption.ts';
import { MembershipChanges } from './workspaces/changes.ts';
import { memberHandlers } from './workspaces/members.ts';
import { peopleHandlers } from './workspaces/people.ts';
import { workspaceTrashHandlers } from './workspaces/trash.ts';
import { workspaceHandlers } from './workspaces/workspaces.ts';

export interface Workspaces extends Required<Pick<Service, 'handlers' | 'transfers' | 'problem' | 'close'>> {
  endStreams: () => void;
  adopt: (principal: string) => Promise<void>;
  /** What the space that is filled while auth is off holds, for the log. */
  describe: () => Promise<object | undefined>;
}

const DELETIONS = new Set(
  ROUTES.filter(({ method }) => method === 'DELETE').map(({ operation }) => operation),
);

/** Deleting something, revoking a link and removing a member must work on a full disk too. */
function ableToErase({ operation, run }: Handler, database: Database): Handler {
  if (!DELETIONS.has(operation)) return { operation, run };
  return { operation, run: (input, context) => database.erasing(async () => run(input, context)) };
}

/** All of the service that needs the database. It starts even while its database is down. */
export function openWorkspaces(
  settings: Settings,
  { store: checkpoints, old }: Checkpoints,
  given: Pick<DiagramParts, 'workers' | 'heavy' | 'log'>,
): Workspaces {
  const database = new Database(settings, given.log);
  const policy = new ScenePolicy(settings);
  const history = new History();
  const rooms = new Rooms(database, policy, settings, given.log);
  const changes = new MembershipChanges(database, (session, id) => rooms.announce(session, id));
  const parts = {
    ...given,
    settings,
    checkpoints,
    database,
    policy,
    changes,
    history,
    rooms,
  };
  const patcher = new Patcher(parts);
  const adoption = new Adoption(parts);
  const migration = new CheckpointMigration(parts, old);
  const diagrams = new Diagrams(parts, patcher, migration);
  const diagramParts = { ...parts, diagrams };
  const stopSweeps = startSweeps(parts);
  const items = itemRoutes('checkpoints', diagramItems(parts, diagrams), given.log);
  const archive = backupRoutes('checkpoints', diagramBackupSource(parts, migration), given.log);
  const ofDiagrams = [
    createViewHandler(diagramParts),
    renderHandler(diagramParts),
    ...draftingHandlers(diagramParts),
    ...checkpointHandlers(diagramParts),
    ...sceneHandlers(parts, patcher, diagrams),
    ...toolHandlers(parts, patcher, diagrams),
    ...items.handlers,
    linkedDiagrams(parts),
    searchHandler(parts),
  ];
  const backup = backupRoutes('workspaces', workspaceBackupSource(parts, settings), given.log);
  return {
    handlers: [
      ...workspaceHandlers(parts),
      ...memberHandlers(parts),
      ...workspaceTrashHandlers(parts, settings),
      ...peopleHandlers(parts),
      ...ofDiagrams.map((handler) => migration.ahead(handler)),
      ...teamHandlers(parts),
      ...collectionHandlers(parts),
      ...collabHandlers(parts),
      ...linkHandlers(parts),
      ...contextTokenHandlers(parts),
      ...chatHandlers(parts),
      activityHandler(parts),
      undoHandler(parts, patcher),
      restoreHandler(parts),
      ...archive.handlers,
      ...backup.handlers,
    ].map((handler) => adoption.ahead(ableToErase(handler, database))),
    transfers: [
      implementTransfer(watchMemberships, async () => ({ result: {}, body: await changes.watch() })),
      ...collabTransfers(parts),
      ...items.transfers,
      ...archive.transfers,
      ...backup.transfers,
    ],
    problem: () => database.problem(),
    endStreams: () => {
      rooms.dismiss();
      changes.close();
    },
    close: () => {
      stopSweeps();
      migration.close();
      changes.close();
      rooms.close();
      return database.close();
    },
    adopt: (principal) => adoption.propose(principal),
    describe: async () => {
      const first = await database
        .read(({ db }) =>
          db.selectFrom('scenes').select('id').where('workspaceId', '=', FIRST_SPACE).execute(),
        )
        .catch(() => []);
      return first.length > 0 ? { diagrams: first.length } : undefined;
    },
  };
}
