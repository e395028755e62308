import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Interpreter, programIn, run } from './interpreter.ts';

/**
 * An empty environment on top of the cached one, for a space whose kernels have no sandbox. pip then installs here,
 * and refuses to remove what lies in the cached one, which other servers share. Resolves to its interpreter.
 */
export async function layOwnEnvironment(
  parent: string,
  { executable, sites, sitePackages, version }: Interpreter,
): Promise<string> {
  const folder = join(parent, version.slice(0, 2).join('.'));
  const python = programIn(folder, 'python');
  await run(executable, ['-I', '-m', 'venv', '--without-pip', '--upgrade', folder]);
  await mkdir(join(folder, sitePackages), { recursive: true });
  const lines = sites.map(
    (site) =>
      `import site; site.addsitedir(bytes.fromhex("${Buffer.from(site).toString('hex')}").decode())\n`,
  );
  await writeFile(join(folder, sitePackages, 'cached.pth'), lines.join(''));
  // `!pip` would otherwise find the cached environment's.
  if (process.platform !== 'win32')
    for (const name of ['pip', 'pip3'])
      await writeFile(programIn(folder, name), '#!/bin/sh\nexec "$(dirname "$0")/python" -m pip "$@"\n', {
        mode: 0o755,
      });
  return python;
}
