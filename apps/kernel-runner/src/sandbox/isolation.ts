import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { type Settings, ToolError } from '@scratchwork/contracts';
import type { Owner } from '../files/local.ts';
import { spawnSandboxed } from './bubblewrap.ts';

/** The user that kernels run as if the service is root, since a process limit has no effect on root. */
export const UNPRIVILEGED: Owner | undefined =
  process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

const RETRY_MS = 30_000;
const PROBE_MS = 10_000;

/** Bubblewrap's path if it works, or else why it does not. */
type Finding = { bwrap: string; obstacle?: undefined } | { bwrap?: undefined; obstacle: string };

/** A folder with a path short enough for sockets, which a sandbox's user can pass through. */
export async function makeRuntimeFolder(): Promise<string> {
  const folder = await mkdtemp(join(process.platform === 'win32' ? tmpdir() : '/tmp', 'sw-kernels-'));
  if (UNPRIVILEGED) await chmod(folder, 0o711);
  return folder;
}

async function probe(storageDir: string): Promise<Finding> {
  if (process.platform !== 'linux') return { obstacle: 'bubblewrap runs only on Linux' };
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  const bwrap = folders.map((folder) => join(folder, 'bwrap')).find(existsSync);
  if (!bwrap) return { obstacle: 'bubblewrap is not installed' };
  const stage = await makeRuntimeFolder();
  const sandbox = {
    links: [],
    hidden: storageDir,
    network: false,
    limits: ['--core=0'],
    environment: {},
    user: UNPRIVILEGED,
    stage,
  };
  try {
    const child = spawnSandboxed({ ...sandbox, mounts: [{ source: '/usr', target: '/mnt' }] }, bwrap, [
      'true',
    ]);
    const limit = setTimeout(() => child.kill('SIGKILL'), PROBE_MS);
    const [[code], complaint] = await Promise.all([
      once(child, 'exit'),
      child.stderr ? text(child.stderr) : '',
    ]).finally(() => clearTimeout(limit));
    return code === 0
      ? { bwrap }
      : { obstacle: `bubblewrap fails here (${complaint.trim().split('\n')[0] || 'it timed out'})` };
  } catch {
    return { obstacle: 'util-linux is not installed' };
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
}

/** Decides whether code runs in a sandbox, outside one, or not at all. */
export class Isolation {
  readonly #settings: Settings;
  #finding: Promise<Finding> | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** Throws if a sandbox is called for and cannot be had. `obstacle` is one that the caller already knows. */
  async decide(authenticated: boolean, obstacle?: string): Promise<Finding> {
    const mode = this.#settings.kernel_sandbox;
    if (mode === 'none') return { obstacle: '--kernel-sandbox is none' };
    const finding = obstacle === undefined ? await this.#probe() : { obstacle };
    if (finding.bwrap || (mode === 'auto' && !authenticated)) return finding;
    const need = authenticated ? 'With auth on, code' : 'With --kernel-sandbox bubblewrap, code';
    throw new ToolError('KERNEL_START_FAILED', `${need} runs only in a sandbox, and ${finding.obstacle}.`, {
      hint: 'The server needs Linux, bubblewrap 0.8 or later, and unprivileged user namespaces. If all its users trust each other, --kernel-sandbox none does without.',
    });
  }

  #probe(): Promise<Finding> {
    this.#finding ??= probe(this.#settings.storage_dir).finally(() => {
      setTimeout(() => {
        this.#finding = undefined;
      }, RETRY_MS).unref();
    });
    return this.#finding;
  }
}
