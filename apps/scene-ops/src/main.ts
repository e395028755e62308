import { checkpointHealth, ToolError } from '@scratchwork/contracts';
import { backupRoutes, diskProblem, type Handler, implement, runService } from '@scratchwork/service-kit';
import { buildProblem } from './assets.ts';
import { openCheckpoints } from './checkpoints/open.ts';
import { diagramHandlers, draftingHandlers } from './tools.ts';
import { widgetHandlers } from './widget.ts';
import { WorkerPool } from './workers/pool.ts';
import { openWorkspaces } from './workspaces/open.ts';

await runService('scene-ops', async ({ settings, log }) => {
  const unbuilt = buildProblem();
  if (unbuilt) throw new ToolError('CONFIG_ERROR', unbuilt);
  const { store, adoption, archivist, problem, close } = await openCheckpoints(settings, log);
  const [quick, heavy] = [new WorkerPool(settings.render_timeout), new WorkerPool(settings.render_timeout)];
  const workspaces = openWorkspaces(settings, { checkpoints: store, workers: quick, log });
  const workshop = { settings, store, quick, heavy, sceneJson: workspaces.sceneJson };
  const backup = backupRoutes('checkpoints', archivist, log);
  const adoptAll: Handler['run'] = async (input, context) => {
    await workspaces.adopt(context.principal);
    return adoption.run(input, context);
  };
  return {
    handlers: [
      { ...adoption, run: adoptAll },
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
