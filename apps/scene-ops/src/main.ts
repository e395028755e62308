import { adoptDefaultTenant, checkpointHealth, ToolError } from '@scratchwork/contracts';
import {
  backupRoutes,
  diskProblem,
  type Handler,
  heirHandlers,
  implement,
  runService,
} from '@scratchwork/service-kit';
import { buildProblem } from './assets.ts';
import { openCheckpoints } from './checkpoints/open.ts';
import { openWorkspaces } from './open-workspaces.ts';
import { diagramHandlers, draftingHandlers } from './tools.ts';
import { widgetHandlers } from './widget.ts';
import { WorkerPool } from './workers/pool.ts';

await runService('scene-ops', async ({ settings, log }) => {
  const unbuilt = buildProblem();
  if (unbuilt) throw new ToolError('CONFIG_ERROR', unbuilt);
  const { store, record, describe, archivist, problem, close } = await openCheckpoints(settings, log);
  const [quick, heavy] = [new WorkerPool(settings.render_timeout), new WorkerPool(settings.render_timeout)];
  const workspaces = openWorkspaces(settings, { checkpoints: store, workers: quick, log });
  const workshop = { settings, store, quick, heavy, sceneJson: workspaces.sceneJson };
  const backup = backupRoutes('checkpoints', archivist, log);
  // Memberships belong to principals and not to spaces, so they are handed over apart from the heir's record.
  const withMemberships = ({ operation, run }: Handler): Handler => ({
    operation,
    run: async (input, context) => {
      if (operation.name === adoptDefaultTenant('scene-ops').name) await workspaces.adopt(context.principal);
      return run(input, context);
    },
  });
  return {
    handlers: [
      ...heirHandlers('scene-ops', record, log, describe).map(withMemberships),
      implement(checkpointHealth, async () => ({ isUp: !(await problem?.()) })),
      ...diagramHandlers(workshop),
      ...draftingHandlers(workshop),
      ...widgetHandlers(settings),
      ...workspaces.handlers,
      ...backup.handlers,
    ],
    transfers: [...workspaces.transfers, ...backup.transfers],
    problem: async () =>
      (await Promise.all([problem?.(), workspaces.problem()])).filter(Boolean).join(' ') ||
      diskProblem(settings.storage_dir),
    stopping: workspaces.endStreams,
    close: async () => {
      await Promise.all([quick.close(), heavy.close(), close?.(), workspaces.close()]);
    },
  };
});
