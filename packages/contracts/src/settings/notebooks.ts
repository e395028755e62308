import { z } from 'zod';
import { boolean, choice, duration, integer, list, path, text, unset, url } from './kinds.ts';

const MIB = 1024 ** 2;
const GIB = 1024 ** 3;

export const notebookSettings = {
  notebook_dir: unset(
    path('', "A single user's folder of notebooks, in place of the one in the storage directory."),
  ),
  python: unset(
    path(
      '',
      'The interpreter for Python kernels. Without it, they run on the .venv in --notebook-dir, or else on an environment that is built on first use.',
    ),
  ),
  kernel_packages: list(
    z.string().regex(/^[^-]/, 'expected a requirement, such as scipy==1.16.0'),
    '',
    'Further pip requirements for the environment that is built.',
  ),
  enable_package_install: boolean(
    true,
    "Let install_packages add wheels to a space, from the index that pip's settings name.",
  ),
  allowed_packages: list(
    z.string(),
    '',
    'The only names that install_packages takes. Their dependencies come along. Empty allows any.',
  ),
  kernel_sandbox: choice(
    ['auto', 'bubblewrap', 'none'],
    'auto',
    'How kernels are isolated. Where bubblewrap does not work, auto runs them unisolated if auth is off, and not at all if it is on.',
  ),
  kernel_network: boolean(false, 'Let sandboxed kernels use the network although auth is on.'),
  max_kernels: integer(4, 'Kernels for each tenant, beside those of notebook runs.', 1),
  max_notebook_runs: integer(2, 'Notebook runs at once for each tenant.', 1),
  max_process_memory_bytes: integer(2 * GIB, 'Address space of each process in a sandbox.', 512 * MIB),
  max_tenant_memory_bytes: integer(4 * GIB, "Memory of all of a tenant's kernels together.", 256 * MIB),
  max_tenant_processes: integer(256, "Processes and threads in a tenant's sandbox.", 64),
  max_tenant_file_bytes: integer(GIB, "Bytes of a tenant's notebooks, data files and added packages.", MIB),
  max_output_bytes: integer(
    50_000_000,
    'Output of one run, beyond which it is interrupted.',
    1000,
    200_000_000,
  ),
  job_age: duration('24h', 'h', 'How long finished jobs and their outputs are kept.'),
  job_wait: duration(
    '50s',
    's',
    'How long a call waits for its run before answering "running". At most 100 s count.',
  ),
  kernel_idle_timeout: duration('30m', 'm', 'How long a kernel may lie idle.'),
  jupyter_idle_timeout: duration('10m', 'm', "How long a tenant's Jupyter Server stays up with no kernel."),
  jupyter_url: unset(url('', "A single user's running Jupyter Server, to work in instead of starting one.")),
  jupyter_token: { ...unset(text('', 'The token of the server at --jupyter-url.')), secret: true },
  jupyter_servers_file: unset(
    path('', 'JSON file of running servers to attach to: {"<tenant>": {"url", "token"}}.'),
  ),
  jupyterhub_url: unset(url('', "A JupyterHub, on which every space's kernels and files then are.")),
  jupyterhub_token: { ...unset(text('', "The token of Scratchwork's service on that Hub.")), secret: true },
  jupyterhub_user_prefix: text(
    'scratchwork-',
    "A space's user on the Hub is this and the space's key. Installs that share a Hub each need their own.",
  ),
};
