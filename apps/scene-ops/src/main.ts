import { ToolError } from '@scratchwork/contracts';
import { runService } from '@scratchwork/service-kit';
import { buildProblem } from './assets.ts';
import { openCheckpoints } from './checkpoints/open.ts';
import { diagramHandlers, draftingHandlers } from './tools.ts';
import { widgetHandlers } from './widget.ts';
import { WorkerPool } from './workers/pool.ts';

await runService('scene-ops', async ({ settings, log }) => {
  const unbuilt = buildProblem();
  if (unbuilt) throw new ToolError('CONFIG_ERROR', unbuilt);
  const { store, adoption, problem, close } = await openCheckpoints(settings, log);
  const [quick, heavy] = [new WorkerPool(settings.render_timeout), new WorkerPool(settings.render_timeout)];
  const workshop = { settings, store, quick, heavy };
  return {
    handlers: [
      adoption,
      ...diagramHandlers(workshop),
      ...draftingHandlers(workshop),
      ...widgetHandlers(settings),
    ],
    problem,
    close: async () => {
      await Promise.all([quick.close(), heavy.close(), close?.()]);
    },
  };
});
