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
  type Session,
  startKernel,
  stopKernel,
  ToolError,
} from '@scratchwork/contracts';
import { fieldsOf, kernelNameOf, languageOf, plainText, textOf } from '@scratchwork/ipynb';
import type { Handler } from '@scratchwork/service-kit';
import { storedPath } from '../files/either-form.ts';
import { existingFolder } from '../files/folders.ts';
import { notebookPath } from '../files/paths.ts';
import type { Waiting } from '../jobs/waiting.ts';
import type { Kernel } from '../kernels/kernel.ts';
import { PYTHON_KERNEL, type WantedKernel } from '../kernels/specs.ts';
import { clip } from '../outputs/text.ts';
import type { Space } from '../space.ts';
import type { Implement } from './scope.ts';

function identify({ id, name }: Kernel): { kernel_id: string; kernel_name: string } {
  return { kernel_id: id, kernel_name: name };
}

async function stateOf({ runtime }: Space, id: string): Promise<KernelState | undefined> {
  const pool = await runtime.existingPool();
  return (await pool?.states())?.find(({ kernel_id }) => kernel_id === id);
}

async function kernelWantedBy({ notebooks }: Space, path: string): Promise<WantedKernel> {
  const { notebook } = await notebooks.excerpt(path);
  const language = languageOf(notebook);
  return { name: kernelNameOf(notebook) ?? (language ? undefined : PYTHON_KERNEL), language };
}

export async function openSession(
  space: Space,
  input: InputOf<typeof createSession>,
  waiting: Waiting,
): Promise<{ session: Session; warnings: string[] }> {
  // JupyterLab knows a session by the path as its disk spells it.
  const path = await storedPath(space.files, notebookPath(input.path));
  const { kernel_id: id, kernel_name: name } = input;
  if (id !== undefined && name !== undefined)
    throw badArgument(['kernel_name'], 'give either kernel_name or kernel_id.');
  const warnings: string[] = [];
  const provide = async (): Promise<Kernel> => {
    if (id !== undefined) return space.runtime.kernel(id);
    const wanted = name === undefined ? await kernelWantedBy(space, path) : { name };
    const folder = await existingFolder(space.files, posix.dirname(path), 'path');
    const pool = await space.runtime.pool();
    const { spec, warning } = await pool.choose(wanted);
    if (warning) warnings.push(warning);
    return pool.start(spec.name, folder);
  };
  const { session, warning } = await waiting.forPython(space.sessions.open(path, input.name, provide));
  return { session, warnings: warning ? [...warnings, warning] : warnings };
}

export function kernelHandlers(implement: Implement): Handler[] {
  return [
    implement(listKernels, async ({ active_only }, { runtime, padKernels, packages: added }, waiting) => {
      const packages = added?.requirements ?? [];
      const withPads = (states: KernelState[] = []): (KernelState & { scratch_id?: string })[] =>
        states.map((state) => ({ ...state, scratch_id: padKernels.padOf(state.kernel_id) }));
      if (active_only)
        return {
          packages,
          available_kernels: [],
          active_kernels: withPads(await (await runtime.existingPool())?.states()),
        };
      const pool = await waiting.forPython(runtime.pool());
      return {
        available_kernels: await pool.specs(),
        active_kernels: withPads(await pool.states()),
        packages,
      };
    }),

    implement(startKernel, async ({ kernel_name, working_dir }, space, waiting) => {
      const folder = await existingFolder(space.files, working_dir, 'working_dir');
      // A caller that gives up never learns the id, so its kernel would only use up the quota.
      const pool = await waiting.forPython(space.runtime.pool());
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

    implement(restartKernel, async ({ kernel_id }, { runtime }, waiting) => {
      const kernel = await runtime.kernel(kernel_id);
      await waiting.forPython(kernel.restart());
      return identify(kernel);
    }),

    implement(interruptKernel, async ({ kernel_id }, { runtime }) => {
      const kernel = await runtime.kernel(kernel_id);
      await kernel.interrupt();
      return identify(kernel);
    }),

    implement(kernelStatus, async ({ kernel_id }, space) => {
      const state = await stateOf(space, kernel_id);
      return state
        ? { exists: true, ...state }
        : { exists: false, kernel_id, reason: space.runtime.endingOf(kernel_id) };
    }),

    implement(getKernelInfo, async ({ kernel_id }, { runtime }, waiting) => {
      const kernel = await runtime.kernel(kernel_id);
      const info = await waiting.forPython(kernel.info());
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

    implement(createSession, async (input, space, waiting) => {
      const { session, warnings } = await openSession(space, input, waiting);
      return { ...session, warnings: warnings.length > 0 ? warnings : undefined };
    }),

    implement(getSessionInfo, async ({ session_id }, space) => {
      const session = await space.sessions.get(session_id);
      const state = await stateOf(space, session.kernel_id);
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
