import { type ChildProcess, spawn } from 'node:child_process';
import { chownSync, mkdirSync, realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { type Settings, ToolError } from '@scratchwork/contracts';
import { isWithin } from '@scratchwork/service-kit';
import type { LocalFolder } from '../local-folder.ts';
import type { Interpreter } from '../python/interpreter.ts';
import { layOwnEnvironment } from '../python/own-environment.ts';
import type { KernelPython } from '../python/python.ts';
import {
  HOME,
  isSystemPath,
  linkChain,
  type Sandbox,
  SYSTEM_PATH,
  spawnSandboxed,
} from '../sandbox/bubblewrap.ts';
import { BOOTSTRAP } from './bootstrap.ts';

const WORKSPACE = '/workspace';
const PACKAGES = '/run/packages';
const SOCKET_FOLDER = '/run/jupyter';
const SOCKET = 'server.sock';
/** What an unisolated server needs of our environment. */
const INHERITED =
  /^(HOME|USER|LOGNAME|LANG|LC_\w+|TZ|TMPDIR|TE?MP|SYSTEMROOT|USERPROFILE|(LOCAL)?APPDATA|PROGRAMDATA|PATHEXT|COMSPEC|JUPYTER_PATH|(HTTPS?|NO)_PROXY)$/i;

export interface PlacementOptions {
  /** The Python that runs the Jupyter Server. */
  python: Interpreter;
  kernel: KernelPython;
  /** The folder of the packages that the space has added. */
  packages: string;
  folder: LocalFolder;
  settings: Settings;
  /** A private folder for sockets. */
  runtime: string;
}

/** A started server process, with the paths and commands as that process sees them. */
export interface Placed {
  child: ChildProcess;
  root: string;
  /** The server's socket path, as seen by the server (`inside`) and by this process (`outside`). */
  socket?: { inside: string; outside: string };
  kernelEnvironment: Record<string, string>;
  /** What starts a Python kernel, in place of `python -m ipykernel_launcher`. */
  kernelCommand: string[];
}

/** The borrowed ipykernel goes last on the path, so that the environment's own packages win. */
const BORROWING = `
import runpy, sys
sys.path.append(sys.argv.pop(1))
runpy.run_module("ipykernel_launcher", run_name="__main__", alter_sys=True)
`;

function kernelCommand({ executable, kernelPackage }: KernelPython): string[] {
  return kernelPackage
    ? [executable, '-c', BORROWING, kernelPackage]
    : [executable, '-m', 'ipykernel_launcher'];
}

export function pythonFiles({
  executable,
  prefixes,
  userSite,
}: Interpreter): Pick<Sandbox, 'mounts' | 'links'> {
  const named = [...prefixes, ...(userSite ? [userSite] : [])].flatMap((path) => [
    path,
    realpathSync.native(path),
  ]);
  const folders = [...new Set(named)].filter((path) => path !== '/' && !isSystemPath(path)).sort();
  if (folders.some((path) => isWithin(path, WORKSPACE))) {
    throw new ToolError(
      'KERNEL_START_FAILED',
      `Python lies under ${WORKSPACE}, where a sandbox shows the space's files.`,
      {
        hint: 'Set --python, or XDG_CACHE_HOME, to somewhere else.',
      },
    );
  }
  const isVisible = (path: string): boolean =>
    isSystemPath(path) ||
    isWithin(path, '/etc/alternatives') ||
    folders.some((folder) => isWithin(path, folder));
  const target = realpathSync.native(executable);
  return {
    mounts: folders.map((path) => ({ source: path, target: path })),
    links: linkChain(executable)
      .filter((path) => !isVisible(path))
      .map((path) => ({ path, target })),
  };
}

/** What the server and the kernels need to see, beside the space's folder. */
function programFiles({
  python,
  kernel,
  packages,
  folder,
}: PlacementOptions): Pick<Sandbox, 'mounts' | 'links'> {
  const [ofServer, ofKernel] = [pythonFiles(python), pythonFiles(kernel.interpreter)];
  // A project's environment, and what is installed into it as editable, name their files by their paths on the host.
  const isNamedByPath = kernel.source === 'project' && folder.path !== WORKSPACE;
  const mounts = [
    ...ofServer.mounts,
    ...ofKernel.mounts,
    ...(kernel.kernelPackage ? [{ source: kernel.kernelPackage, target: kernel.kernelPackage }] : []),
    ...(isNamedByPath ? [{ source: folder.path, target: folder.path, writable: true }] : []),
    { source: packages, target: PACKAGES },
  ];
  const links = [
    ...ofServer.links,
    ...ofKernel.links,
    ...(kernel.source === 'project' ? projectLinks(kernel) : []),
  ];
  const isFree = ({ path }: { path: string }): boolean =>
    !isSystemPath(path) && !mounts.some(({ target }) => isWithin(path, target));
  return {
    mounts: [...new Map(mounts.map((mount) => [mount.target, mount])).values()],
    links: [...new Map(links.filter(isFree).map((link) => [link.path, link])).values()],
  };
}

/** The environment's `python` is a link to its Python under one of that folder's names for it. */
function projectLinks({ interpreter: { executable } }: KernelPython): Sandbox['links'] {
  const target = realpathSync.native(executable);
  return ['python', 'python3'].map((name) => ({ path: join(dirname(executable), name), target }));
}

export function placeInSandbox(placement: PlacementOptions, bwrap: string, network: boolean): Placed {
  const { python, kernel, folder, settings, runtime } = placement;
  const sockets = join(runtime, 'sockets');
  mkdirSync(sockets, 0o700);
  if (folder.owner) chownSync(sockets, folder.owner.uid, folder.owner.gid);
  const { mounts, links } = programFiles(placement);
  // Each thread of a numeric library reserves address space, and counts as a process.
  const threads = String(Math.min(4, availableParallelism()));
  const sandbox: Sandbox = {
    mounts: [
      ...mounts,
      { source: folder.path, target: WORKSPACE, writable: true },
      { source: sockets, target: SOCKET_FOLDER, writable: true },
    ],
    links,
    hidden: realpathSync.native(settings.storage_dir),
    network,
    limits: [
      `--as=${settings.max_process_memory_bytes}`,
      `--nproc=${settings.max_tenant_processes}`,
      ...(folder.quota ? [`--fsize=${folder.quota.limit}`] : []),
      '--nofile=1024',
      '--core=0',
    ],
    environment: {
      HOME,
      LANG: 'C.UTF-8',
      MALLOC_ARENA_MAX: '2',
      OMP_NUM_THREADS: threads,
      OPENBLAS_NUM_THREADS: threads,
      ...(python.userSite && { PYTHONPATH: python.userSite }),
    },
    user: folder.owner,
    stage: runtime,
  };
  // Only kernels see what a space installed: the server must run none of it before its socket is pinned.
  const pipPrefix = `${WORKSPACE}/.packages`;
  const { sitePackages, userSite } = kernel.interpreter;
  return {
    child: spawnSandboxed(sandbox, bwrap, [python.executable, '-c', BOOTSTRAP]),
    root: WORKSPACE,
    socket: { inside: `${SOCKET_FOLDER}/${SOCKET}`, outside: join(sockets, SOCKET) },
    kernelEnvironment: {
      PATH: [
        dirname(kernel.executable),
        dirname(python.executable),
        SYSTEM_PATH,
        `${pipPrefix}/bin`,
        `${PACKAGES}/bin`,
      ].join(':'),
      PIP_PREFIX: pipPrefix,
      ...(!network && { PIP_RETRIES: '0' }),
      PYTHONPATH: [join(pipPrefix, sitePackages), PACKAGES, userSite].filter(Boolean).join(':'),
    },
    kernelCommand: kernelCommand(kernel),
  };
}

export async function placeOnHost({
  python,
  kernel,
  packages,
  folder,
  runtime,
}: PlacementOptions): Promise<Placed> {
  const isCached = kernel.source === 'default';
  const executable = isCached
    ? await layOwnEnvironment(join(dirname(packages), 'pip'), python)
    : kernel.executable;
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name)));
  const PATH = [dirname(python.executable), process.env.PATH].join(delimiter);
  const socket = join(runtime, SOCKET);
  const isWindows = process.platform === 'win32';
  return {
    child: spawn(python.executable, ['-c', BOOTSTRAP], {
      cwd: runtime,
      env: { ...inherited, PATH, JUPYTER_CONFIG_DIR: runtime, JUPYTER_RUNTIME_DIR: runtime },
      // Outside our process group, so that it can still stop its kernels when the group is killed.
      detached: !isWindows,
      windowsHide: true,
    }),
    root: folder.path,
    socket: isWindows ? undefined : { inside: socket, outside: socket },
    kernelEnvironment: {
      PATH: [dirname(executable), PATH, join(packages, 'bin')].join(delimiter),
      PYTHONPATH: packages,
    },
    kernelCommand: kernelCommand({ ...kernel, executable }),
  };
}
