import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { type Settings, ToolError } from '@scratchwork/contracts';
import { folderHolds } from '@scratchwork/service-kit';
import { LocalFiles } from '../files/local.ts';
import { type Interpreter, inspectInterpreter, programIn } from './interpreter.ts';

const CONFIG = '.venv/pyvenv.cfg';

export interface ProjectEnvironment {
  executable: string;
  /** The Python that it was made from, with the environment's own packages as `sites`. */
  base: Interpreter;
}

/**
 * The `.venv` in a user's folder, if there is one. A kernel can rewrite all of it, so it is never run outside the
 * sandbox: only the Python that it was made from is, and that must lie where no kernel can write.
 */
export async function findProjectEnvironment(
  folder: string,
  settings: Settings,
): Promise<ProjectEnvironment | undefined> {
  const files = new LocalFiles(folder, undefined, undefined);
  if ((await files.stat(CONFIG).catch(() => undefined))?.type !== 'file') return undefined;
  await using file = await files.open(CONFIG);
  const config = (await file.read(0, 16_384)).toString();
  const home = /^home *= *(.+?)\s*$/m.exec(config)?.[1] ?? '';
  const release = /^version(?:_info)? *= *(3\.\d+)/m.exec(config)?.[1];
  const isWindows = process.platform === 'win32';
  const python = join(home, isWindows ? 'python.exe' : `python${release}`);
  const real = await realpath(python).catch(() => undefined);
  const isWritable = (path: string): boolean =>
    [folder, settings.storage_dir].some((each) => folderHolds(each, path));
  const base = real && !isWritable(real) && !isWritable(home) ? await inspectInterpreter(real) : undefined;
  // A virtual environment's Python takes its packages from the folder beside it, so that could be a kernel's too.
  if (!base || base.prefixes.some(isWritable))
    throw new ToolError(
      'KERNEL_START_FAILED',
      "The Python that the folder's .venv was made from is gone, or lies inside the folder.",
      {
        hint: 'Make the .venv again, or set --python to use another interpreter.',
      },
    );
  const environment = join(folder, '.venv');
  const sitePackages = isWindows ? join('Lib', 'site-packages') : `lib/python${release}/site-packages`;
  const shared = /^include-system-site-packages *= *true/im.test(config) ? base.sites : [];
  return {
    executable: programIn(environment, 'python'),
    base: {
      ...base,
      executable: python,
      userSite: null,
      sitePackages,
      sites: [join(environment, sitePackages), ...shared],
    },
  };
}
