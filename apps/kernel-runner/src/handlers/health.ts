import { pythonStatus, sandboxStatus, ToolError } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import type { Hub } from '../hub/hub.ts';
import { Waiting } from '../jobs/waiting.ts';
import type { Host } from '../jupyter/launch.ts';

const ATTACHED = 'not needed, since kernels run on the server at --jupyter-url';
const ON_HUB = 'needed only for exports, since kernels run on JupyterHub';

export function healthHandlers(host: Host, hub: Hub | undefined): Handler[] {
  const isUnused = (authenticated = false): boolean =>
    host.settings.jupyter_url !== undefined && !authenticated;
  // The kernels of --notebook-dir run here in any case.
  const isAllOnHub = hub !== undefined && host.settings.notebook_dir === undefined;
  return [
    implement(sandboxStatus, async (_input, { authenticated = false }) => {
      if (isUnused(authenticated)) return { description: ATTACHED };
      const failure = await hub?.check().catch((error: unknown) => ToolError.from(error));
      if (failure) return { description: 'no code can run', problem: failure.message, fix: failure.hint };
      if (isAllOnHub) return { description: `${ON_HUB}, which answers and takes the token` };
      try {
        const { obstacle } = await host.isolation.decide(authenticated);
        return { description: obstacle ? `kernels run unisolated, since ${obstacle}` : 'bubblewrap works' };
      } catch (error) {
        if (error instanceof ToolError) return { description: 'no code can run', problem: error.message };
        throw error;
      }
    }),

    implement(pythonStatus, async (_input, context) => {
      if (isUnused(context.authenticated)) return { description: ATTACHED };
      if (isAllOnHub) return { description: ON_HUB };
      const { version, executable } = await new Waiting(context, host).forPython(
        host.python.interpreter(),
        Number.POSITIVE_INFINITY,
      );
      return { description: `${version.join('.')} with Jupyter Server, ${executable}` };
    }),
  ];
}
