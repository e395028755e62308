import { mkdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { type Settings, ToolError } from '@scratchwork/contracts';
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
  if (authenticated && isWithin(await realpath(settings.storage_dir), folder)) {
    throw new ToolError(
      'CONFIG_ERROR',
      "--notebook-dir holds the storage directory, and so every tenant's data.",
      {
        hint: 'With auth on, keep the two apart.',
      },
    );
  }
  if (!UNPRIVILEGED) return { folder };
  const { uid, gid } = await stat(folder);
  if (uid !== 0) return { folder, owner: { uid, gid: gid || UNPRIVILEGED.gid } };
  return { folder, obstacle: '--notebook-dir belongs to root, which a sandbox never runs as' };
}
