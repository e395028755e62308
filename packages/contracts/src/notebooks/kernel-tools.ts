import { z } from 'zod';
import { FreeObject } from '../json.ts';
import { defineNotebookTool } from './define.ts';
import { KernelState, Session } from './entities.ts';
import { Path } from './inputs.ts';

const byKernel = z.strictObject({ kernel_id: z.string() });
const bySession = z.strictObject({ session_id: z.string() });
const kernel = z.object({ kernel_id: z.string(), kernel_name: z.string() });

export const listKernels = defineNotebookTool({
  name: 'list_kernels',
  effect: 'read',
  description:
    'List installed and running kernels, and added packages. active_only starts no Jupyter Server.',
  input: z.strictObject({ active_only: z.boolean().optional() }),
  output: z.object({
    available_kernels: z.array(
      z.object({ name: z.string(), display_name: z.string(), language: z.string() }),
    ),
    /** `scratch_id` is the pad that keeps the kernel. */
    active_kernels: z.array(KernelState.extend({ scratch_id: z.string().optional() })),
    /** What `install_packages` has added to the space. */
    packages: z.array(z.string()),
  }),
});

export const installPackages = defineNotebookTool({
  name: 'install_packages',
  effect: 'destroy',
  openWorld: true,
  description: 'Add Python packages, such as "polars>=1", to this space for good, and to running kernels.',
  input: z.strictObject({ packages: z.array(z.string()).min(1).max(100), remove: z.boolean().optional() }),
  output: z.object({
    packages: z.array(z.string()),
    added: z.array(z.string()),
    removed: z.array(z.string()),
    warnings: z.array(z.string()).optional(),
  }),
});

export const startKernel = defineNotebookTool({
  name: 'start_kernel',
  effect: 'write',
  description:
    'Start a kernel for execute_code. Default Python has pandas (with Excel and Parquet), SciPy and matplotlib.',
  input: z.strictObject({ kernel_name: z.string().default('python3'), working_dir: Path.default('.') }),
  output: kernel,
});

export const stopKernel = defineNotebookTool({
  name: 'stop_kernel',
  effect: 'destroy',
  description: 'Stop a kernel, its sessions and its jobs.',
  input: byKernel,
  output: kernel,
});

export const restartKernel = defineNotebookTool({
  name: 'restart_kernel',
  effect: 'destroy',
  description: 'Restart a kernel; variables are lost.',
  input: byKernel,
  output: kernel,
});

export const interruptKernel = defineNotebookTool({
  name: 'interrupt_kernel',
  effect: 'destroy',
  description: 'Interrupt code; variables stay.',
  input: byKernel,
  output: kernel,
});

export const kernelStatus = defineNotebookTool({
  name: 'kernel_status',
  effect: 'read',
  description: 'Whether a kernel exists and is busy.',
  input: byKernel,
  output: KernelState.partial().extend({ exists: z.boolean(), reason: z.string().optional() }),
});

export const getKernelInfo = defineNotebookTool({
  name: 'get_kernel_info',
  effect: 'read',
  description: "A kernel's language and versions.",
  input: byKernel,
  output: kernel.extend({
    implementation: z.string(),
    implementation_version: z.string(),
    protocol_version: z.string(),
    language_info: FreeObject,
    banner: z.string(),
  }),
});

export const listSessions = defineNotebookTool({
  name: 'list_sessions',
  effect: 'read',
  description: 'List sessions.',
  input: z.strictObject({}),
  output: z.object({ sessions: z.array(Session) }),
});

export const createSession = defineNotebookTool({
  name: 'create_session',
  effect: 'write',
  description: 'Tie a notebook to a kernel in its folder, or get its session.',
  input: z.strictObject({
    path: Path,
    kernel_name: z.string().optional(),
    kernel_id: z.string().optional(),
    name: z.string().optional(),
  }),
  output: Session.extend({ warnings: z.array(z.string()).optional() }),
});

export const getSessionInfo = defineNotebookTool({
  name: 'get_session_info',
  effect: 'read',
  description: "A session and its kernel's state.",
  input: bySession,
  output: Session.extend(KernelState.shape),
});

export const deleteSession = defineNotebookTool({
  name: 'delete_session',
  effect: 'destroy',
  description: 'End a session and its kernel; the file stays.',
  input: bySession,
  output: Session,
});
