import { type ChildProcess, spawn } from 'node:child_process';
import { lstatSync, mkdirSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { isWithin } from '@scratchwork/service-kit';
import type { Owner } from '../files/local.ts';
import { KERNEL_CONFIG } from './kernel-config.ts';

export interface Mount {
  source: string;
  target: string;
  writable?: boolean;
}

export interface Sandbox {
  mounts: readonly Mount[];
  /** Paths that are to lead to a file elsewhere. */
  links: readonly { path: string; target: string }[];
  /** A folder that stays out of sight even if a mount holds it. */
  hidden: string;
  network: boolean;
  /** Arguments of `prlimit`. */
  limits: readonly string[];
  environment: Record<string, string>;
  /** Whom to run as, if this process is root. */
  user: Owner | undefined;
  /** An empty folder that every user can reach. It may be removed once the command runs. */
  stage: string;
}

export const HOME = '/tmp/home';
export const SYSTEM_PATH = '/usr/local/bin:/usr/bin:/bin';

const TMP_BYTES = 512 * 1024 ** 2;
const SHM_BYTES = 256 * 1024 ** 2;
const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
/** What programs under /usr need of the host's /etc. None of it is private. */
const SHARED_ETC = ['alternatives', 'ld.so.cache', 'fonts', 'localtime', 'R'];
const NETWORK_ETC = ['resolv.conf', 'ssl/certs', 'ssl/cert.pem', 'pki/tls/certs', 'pki/ca-trust/extracted'];
const FIRST_EXTRA_FD = 3;

/**
 * Root gives up its rights before bubblewrap starts, and could then not reach a folder under /root. So it
 * first shows those folders under the stage, in a mount namespace of its own. Arguments: the stage, the
 * folders, "--", the command.
 */
const STAGE_SCRIPT = `stage=$1; shift; n=0
while [ "$1" != -- ]; do mount --rbind "$1" "$stage/$n" || exit; n=$((n+1)); shift; done
shift; exec "$@"`;

export function isSystemPath(path: string): boolean {
  return SYSTEM_FOLDERS.some((folder) => isWithin(path, folder));
}

/** Every path on the way from a link to the file that it ends at. */
export function linkChain(path: string): string[] {
  return lstatSync(path).isSymbolicLink()
    ? [path, ...linkChain(resolve(realpathSync.native(dirname(path)), readlinkSync(path)))]
    : [path];
}

function systemArguments(): string[] {
  return SYSTEM_FOLDERS.flatMap((path) => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return [];
    return stats.isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path];
  });
}

function etcFiles({ user }: Sandbox): Record<string, string> {
  const { uid, gid } = user ?? { uid: process.getuid?.(), gid: process.getgid?.() };
  return {
    passwd: `kernel:x:${uid}:${gid}::${HOME}:/bin/bash\n`,
    group: `kernel:x:${gid}:\n`,
    hosts: '127.0.0.1 localhost sandbox\n::1 localhost\n',
    'ipython/ipython_kernel_config.py': KERNEL_CONFIG,
    'nsswitch.conf': 'passwd: files\ngroup: files\nhosts: files dns\n',
  };
}

/** Where the hidden folder would show through the read-only mounts. */
function exposures({ mounts, hidden }: Sandbox): string[] {
  return [{ source: '/usr', target: '/usr' }, ...mounts.filter(({ writable }) => !writable)].flatMap(
    ({ source, target }) => {
      const real = realpathSync.native(source);
      return isWithin(hidden, real) ? [join(target, relative(real, hidden))] : [];
    },
  );
}

function bubblewrapArguments(sandbox: Sandbox, sourceOf: (mount: Mount, index: number) => string): string[] {
  const { mounts, links, network } = sandbox;
  return [
    [
      '--unshare-all',
      '--unshare-user',
      '--disable-userns',
      '--cap-drop',
      'ALL',
      '--die-with-parent',
      '--new-session',
    ],
    ['--hostname', 'sandbox', ...(network ? ['--share-net'] : [])],
    systemArguments(),
    [
      '--proc',
      '/proc',
      '--dev',
      '/dev',
      '--size',
      String(SHM_BYTES),
      '--tmpfs',
      '/dev/shm',
      '--remount-ro',
      '/dev',
    ],
    ['--size', String(TMP_BYTES), '--tmpfs', '/tmp', '--dir', HOME, '--chdir', HOME],
    ...Object.keys(etcFiles(sandbox)).map((name, index) => [
      '--file',
      String(FIRST_EXTRA_FD + index),
      `/etc/${name}`,
    ]),
    ...[...SHARED_ETC, ...(network ? NETWORK_ETC : [])].map((name) => [
      '--ro-bind-try',
      `/etc/${name}`,
      `/etc/${name}`,
    ]),
    ...mounts.map((mount, index) => [
      mount.writable ? '--bind' : '--ro-bind',
      sourceOf(mount, index),
      mount.target,
    ]),
    ...links.map(({ path, target }) => ['--symlink', target, path]),
    ...exposures(sandbox).map((path) => ['--tmpfs', path, '--remount-ro', path]),
    ['--remount-ro', '/'],
  ].flat();
}

function commandLine(sandbox: Sandbox, bwrap: string, command: readonly string[]): string[] {
  const { user, stage, mounts, limits } = sandbox;
  const inside = ['--', 'prlimit', ...limits, '--', ...command];
  if (!user) return [bwrap, ...bubblewrapArguments(sandbox, ({ source }) => source), ...inside];
  const staged = (_mount: Mount, index: number): string => join(stage, String(index));
  for (const path of mounts.map(staged)) mkdirSync(path);
  return [
    [
      'unshare',
      '--mount',
      'sh',
      '-c',
      STAGE_SCRIPT,
      'sh',
      stage,
      ...mounts.map(({ source }) => source),
      '--',
    ],
    ['setpriv', `--reuid=${user.uid}`, `--regid=${user.gid}`, '--clear-groups'],
    [bwrap, ...bubblewrapArguments(sandbox, staged), ...inside],
  ].flat();
}

/** Starts a command in a sandbox. Killing the process that is returned ends everything inside. */
export function spawnSandboxed(sandbox: Sandbox, bwrap: string, command: readonly string[]): ChildProcess {
  const files = Object.values(etcFiles(sandbox));
  const [program = '', ...args] = commandLine(sandbox, bwrap, command);
  const child = spawn(program, args, {
    cwd: '/',
    // Given to bubblewrap itself, whose environment can be read from inside.
    env: { ...sandbox.environment, PATH: SYSTEM_PATH },
    stdio: ['pipe', 'pipe', 'pipe', ...files.map(() => 'pipe' as const)],
  });
  files.forEach((content, index) => {
    (child.stdio[FIRST_EXTRA_FD + index] as Writable | null)?.on('error', () => {}).end(content);
  });
  return child;
}
