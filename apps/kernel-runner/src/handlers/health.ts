import { pythonStatus, sandboxStatus, ToolError } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import { Waiting } from '../jobs/waiting.ts';
import type { Host } from '../jupyter/launch.ts';

const ATTACHED = 'not needed, since kernels run on the server at --jupyter-url';

export function healthHandlers(host: Host): Handler[] {
  const isUnused = (authenticated = false): boolean =>
    host.settings.jupyter_url !== undefined && !authenticated;
  return [
    implement(sandboxStatus, async (_input, { authenticated = false }) => {
      if (isUnused(authenticated)) return { description: ATTACHED };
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
      const { version, executable } = await new Waiting(context, host).forPython(
        host.python.interpreter(),
        Number.POSITIVE_INFINITY,
      );
      return { description: `${version.join('.')} with Jupyter Server, ${executable}` };
    }),
  ];
}
