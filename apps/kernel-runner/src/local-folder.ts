import { mkdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { type Settings, ToolError } from '@scratchwork/contracts';
import { cacheDirectory, folderHolds } from '@scratchwork/service-kit';
import type { Owner } from './files/local.ts';
import { DiskQuota } from './files/quota.ts';
import { UNPRIVILEGED } from './sandbox/isolation.ts';

/** The folder on this machine that holds a space's notebooks and data. */
export interface LocalFolder {
  path: string;
  /** Absent for the user's own folder, which holds many files that are not ours to count. */
  quota?: DiskQuota;
  /** The same path, if the folder is the user's own, and so may have a `.venv`. */
  project?: string;
  /** Whom kernels run as and files belong to, if this process is root. */
  owner?: Owner;
  /** Why no sandbox could work in this folder. */
  obstacle?: string;
}

export function filesIn(spaceFolder: string): string {
  return join(spaceFolder, 'files');
}

export async function storedFolder(spaceFolder: string, settings: Settings): Promise<LocalFolder> {
  const folder = filesIn(spaceFolder);
  await mkdir(folder, { recursive: true });
  return { path: folder, quota: new DiskQuota(folder, settings.max_tenant_file_bytes), owner: UNPRIVILEGED };
}

/** What in this folder would give its user other spaces' data, or a way to run code outside the sandbox. */
function exposedBy(folder: string, settings: Settings): string | undefined {
  const shared = {
    'the storage directory': settings.storage_dir,
    'the cache directory': cacheDirectory(),
    'the Scratchwork program': import.meta.dirname,
    '--python': settings.python,
    '--jupyter-servers-file': settings.jupyter_servers_file,
  };
  const overlaps = (path?: string): boolean =>
    !!path && (folderHolds(folder, path) || folderHolds(path, folder));
  return Object.entries(shared).find(([, path]) => overlaps(path))?.[0];
}

/** The folder that `--notebook-dir` names. */
export async function namedFolder(
  named: string,
  settings: Settings,
  authenticated: boolean,
): Promise<LocalFolder> {
  await mkdir(named, { recursive: true }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new ToolError('CONFIG_ERROR', `--notebook-dir cannot be used as a folder (${code}).`);
  });
  const folder = await realpath(named);
  const exposed = authenticated && exposedBy(folder, settings);
  if (exposed) {
    throw new ToolError('CONFIG_ERROR', `--notebook-dir overlaps ${exposed}, which all users depend on.`, {
      hint: 'With auth on, keep the two apart.',
    });
  }
  const own = { path: folder, project: folder };
  if (!UNPRIVILEGED) return own;
  const { uid, gid } = await stat(folder);
  if (uid !== 0) return { ...own, owner: { uid, gid: gid || UNPRIVILEGED.gid } };
  return { ...own, obstacle: '--notebook-dir belongs to root, which a sandbox never runs as' };
}
