import { mkdir, realpath, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type Settings, ToolError } from '@scratchwork/contracts';
import { cacheDirectory } from '@scratchwork/service-kit';
import type { Owner } from './files/local.ts';
import { DiskQuota } from './files/quota.ts';
import { isWithin } from './sandbox/bubblewrap.ts';
import { UNPRIVILEGED } from './sandbox/isolation.ts';

/** The folder on this machine that holds a tenant's notebooks and data. */
export interface Workspace {
  folder: string;
  /** Absent for a folder of the user's own, which holds much that is none of our business. */
  quota?: DiskQuota;
  /** Whom kernels run as and files belong to, if this process is root. */
  owner?: Owner;
  /** Why no sandbox could work in this folder. */
  obstacle?: string;
}

export async function storedWorkspace(tenantFolder: string, settings: Settings): Promise<Workspace> {
  const folder = join(tenantFolder, 'files');
  await mkdir(folder, { recursive: true });
  return { folder, quota: new DiskQuota(folder, settings.max_tenant_file_bytes), owner: UNPRIVILEGED };
}

/** A path may not exist yet, or be a link that lies in the folder and leads out, as a venv's python does. */
async function holds(folder: string, path: string): Promise<boolean> {
  const places = await Promise.all([path, dirname(path)].map((one) => realpath(one).catch(() => one)));
  return places.some((place) => isWithin(place, folder));
}

/** What in this folder would give its tenant other tenants' data, or a way to run code outside the sandbox. */
async function exposedBy(folder: string, settings: Settings): Promise<string | undefined> {
  const shared = {
    'the storage directory': settings.storage_dir,
    'the cache directory': cacheDirectory(),
    'the Scratchwork program': import.meta.dirname,
    '--python': settings.python,
    '--jupyter-servers-file': settings.jupyter_servers_file,
  };
  for (const [name, path] of Object.entries(shared)) {
    if (path === undefined) continue;
    if ((await holds(folder, path)) || isWithin(folder, await realpath(path).catch(() => path))) return name;
  }
  return undefined;
}

/** The folder that `--notebook-dir` names. */
export async function namedWorkspace(
  named: string,
  settings: Settings,
  authenticated: boolean,
): Promise<Workspace> {
  await mkdir(named, { recursive: true }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new ToolError('CONFIG_ERROR', `--notebook-dir cannot be used as a folder (${code}).`);
  });
  const folder = await realpath(named);
  const exposed = authenticated && (await exposedBy(folder, settings));
  if (exposed) {
    throw new ToolError('CONFIG_ERROR', `--notebook-dir overlaps ${exposed}, which all tenants depend on.`, {
      hint: 'With auth on, keep the two apart.',
    });
  }
  if (!UNPRIVILEGED) return { folder };
  const { uid, gid } = await stat(folder);
  if (uid !== 0) return { folder, owner: { uid, gid: gid || UNPRIVILEGED.gid } };
  return { folder, obstacle: '--notebook-dir belongs to root, which a sandbox never runs as' };
}
