import { posix } from 'node:path';
import {
  badArgument,
  createSession,
  deleteSession,
  getKernelInfo,
  getSessionInfo,
  type InputOf,
  interruptKernel,
  type KernelState,
  kernelStatus,
  listKernels,
  listSessions,
  restartKernel,
  startKernel,
  stopKernel,
  ToolError,
} from '@scratchwork/contracts';
import { fieldsOf, kernelNameOf, plainText, textOf } from '@scratchwork/ipynb';
import type { Handler } from '@scratchwork/service-kit';
import { notebookPath } from '../files/paths.ts';
import { existingFolder } from '../files/store.ts';
import type { Waiting } from '../jobs/waiting.ts';
import type { Kernel } from '../kernels/kernel.ts';
import type { Sessions } from '../kernels/sessions.ts';
import { PYTHON_KERNEL } from '../kernels/specs.ts';
import { clip } from '../outputs/text.ts';
import type { Tenant } from '../tenant.ts';
import type { Implement } from './scope.ts';

function identify({ id, name }: Kernel): { kernel_id: string; kernel_name: string } {
  return { kernel_id: id, kernel_name: name };
}

async function stateOf({ runtime }: Tenant, id: string): Promise<KernelState | undefined> {
  const pool = await runtime.existingPool();
  return (await pool?.states())?.find(({ kernel_id }) => kernel_id === id);
}

export function openSession(
  tenant: Tenant,
  input: InputOf<typeof createSession>,
  waiting: Waiting,
): ReturnType<Sessions['open']> {
  const path = notebookPath(input.path);
  const { kernel_id: id, kernel_name: name } = input;
  if (id !== undefined && name !== undefined)
    throw badArgument(['kernel_name'], 'give either kernel_name or kernel_id.');
  const provide = async (): Promise<Kernel> => {
    if (id !== undefined) return tenant.runtime.kernel(id);
    const wanted = name ?? kernelNameOf((await tenant.notebooks.read(path)).notebook) ?? PYTHON_KERNEL;
    const folder = await existingFolder(tenant.files, posix.dirname(path), 'path');
    return (await tenant.runtime.pool()).start(wanted, folder);
  };
  return waiting.forPython(tenant.sessions.open(path, input.name, provide));
}

export function kernelHandlers(implement: Implement): Handler[] {
  return [
    implement(listKernels, async ({ active_only }, { runtime }, waiting) => {
      if (active_only)
        return {
          available_kernels: [],
          active_kernels: (await (await runtime.existingPool())?.states()) ?? [],
        };
      const pool = await waiting.forPython(runtime.pool());
      return { available_kernels: await pool.specs(), active_kernels: await pool.states() };
    }),

    implement(startKernel, async ({ kernel_name, working_dir }, tenant, waiting) => {
      const folder = await existingFolder(tenant.files, working_dir, 'working_dir');
      // A caller that gives up never learns the id, so its kernel would only use up the quota.
      const pool = await waiting.forPython(tenant.runtime.pool());
      const starting = pool.start(kernel_name, folder);
      try {
        return identify(await waiting.forPython(starting));
      } catch (error) {
        starting.then((kernel) => kernel.shutdown('its caller gave up waiting')).catch(() => {});
        throw error;
      }
    }),

    implement(stopKernel, async ({ kernel_id }, { runtime }) => {
      const kernel = await runtime.kernel(kernel_id);
      await kernel.shutdown('it was stopped');
      return identify(kernel);
    }),

    implement(restartKernel, async ({ kernel_id }, { runtime }) => {
      const kernel = await runtime.kernel(kernel_id);
      await kernel.restart();
      return identify(kernel);
    }),

    implement(interruptKernel, async ({ kernel_id }, { runtime }) => {
      const kernel = await runtime.kernel(kernel_id);
      await kernel.interrupt();
      return identify(kernel);
    }),

    implement(kernelStatus, async ({ kernel_id }, tenant) => {
      const state = await stateOf(tenant, kernel_id);
      return state
        ? { exists: true, ...state }
        : { exists: false, kernel_id, reason: tenant.runtime.endingOf(kernel_id) };
    }),

    implement(getKernelInfo, async ({ kernel_id }, { runtime }) => {
      const kernel = await runtime.kernel(kernel_id);
      const info = await kernel.info();
      const text = (field: string): string => clip(plainText(textOf(info[field])), 2000);
      return {
        ...identify(kernel),
        implementation: text('implementation'),
        implementation_version: text('implementation_version'),
        protocol_version: text('protocol_version'),
        language_info: fieldsOf(info.language_info),
        banner: text('banner'),
      };
    }),
  ];
}

export function sessionHandlers(implement: Implement): Handler[] {
  return [
    implement(listSessions, async (_input, { sessions }) => ({ sessions: await sessions.list() })),

    implement(
      createSession,
      async (input, tenant, waiting) => (await openSession(tenant, input, waiting)).session,
    ),

    implement(getSessionInfo, async ({ session_id }, tenant) => {
      const session = await tenant.sessions.get(session_id);
      const state = await stateOf(tenant, session.kernel_id);
      if (!state) throw new ToolError('NOT_FOUND', 'The session has just ended with its kernel.');
      return { ...session, ...state };
    }),

    implement(deleteSession, async ({ session_id }, { sessions, runtime }) => {
      const session = await sessions.get(session_id);
      // The server drops a session whose kernel is gone.
      await (await runtime.kernel(session.kernel_id)).shutdown('its session was deleted');
      return session;
    }),
  ];
}
