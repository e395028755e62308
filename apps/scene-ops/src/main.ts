import { adoptDefaultTenant, checkpointHealth, ToolError } from '@scratchwork/contracts';
import {
  defaultOwnerHandlers,
  diskProblem,
  type Handler,
  implement,
  runService,
} from '@scratchwork/service-kit';
import { buildProblem } from './assets.ts';
import { openCheckpoints } from './checkpoints/open.ts';
import { statelessHandlers } from './diagrams/stateless-tools.ts';
import { openWorkspaces } from './open-workspaces.ts';
import { widgetHandlers } from './widget.ts';
import { WorkerPool } from './workers/pool.ts';

await runService('scene-ops', async ({ settings, log }) => {
  const unbuilt = buildProblem();
  if (unbuilt) throw new ToolError('CONFIG_ERROR', unbuilt);
  const checkpoints = await openCheckpoints(settings, log);
  const { record, problem, close } = checkpoints;
  const [quick, heavy] = [new WorkerPool(settings.render_timeout), new WorkerPool(settings.render_timeout)];
  const workspaces = openWorkspaces(settings, checkpoints, { workers: quick, heavy, log });
  // Memberships belong to principals and not to spaces, so adopting the default tenant has to transfer them separately.
  const withMemberships = ({ operation, run }: Handler): Handler => ({
    operation,
    run: async (input, context) => {
      if (operation.name === adoptDefaultTenant('scene-ops').name) await workspaces.adopt(context.principal);
      return run(input, context);
    },
  });
  return {
    handlers: [
      ...defaultOwnerHandlers('scene-ops', record, log, workspaces.describe).map(withMemberships),
      implement(checkpointHealth, async () => ({ isUp: !(await problem?.()) })),
      ...statelessHandlers(settings, quick),
      ...widgetHandlers(settings),
      ...workspaces.handlers,
    ],
    transfers: workspaces.transfers,
    problem: async () =>
      (await Promise.all([problem?.(), workspaces.problem()])).filter(Boolean).join(' ') ||
      diskProblem(settings.storage_dir),
    stopping: workspaces.endStreams,
    close: async () => {
      await Promise.all([quick.close(), heavy.close(), close?.(), workspaces.close()]);
    },
  };
});
