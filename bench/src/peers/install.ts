import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cacheDirectory } from '@scratchwork/service-kit';
import { execute } from '../harness/processes.ts';
import type { Run } from '../harness/suite.ts';

/** Peers go to the user's cache directory, never into the workspace. */
async function installOnce(
  run: Run,
  release: string,
  install: (folder: string) => Promise<unknown>,
): Promise<string> {
  const folder = join(cacheDirectory(), 'bench', release.replace(/[^\w.-]+/g, '_'));
  const marker = join(folder, 'installed');
  if (existsSync(marker)) return folder;
  run.say(`installing ${release}`);
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  await install(folder);
  await writeFile(marker, '');
  return folder;
}

/** Resolves to the folder that holds its node_modules. */
export function installFromNpm(run: Run, name: string, version: string): Promise<string> {
  const release = `${name}@${version}`;
  const quietly = ['--ignore-scripts', '--no-audit', '--no-fund', '--no-update-notifier'];
  return installOnce(run, release, (cwd) =>
    execute('npm', ['install', '--prefix', cwd, ...quietly, release], { cwd }),
  );
}

/** Resolves to the bin folder of its virtual environment. `python` is the least version that it runs on. */
export async function installFromPypi(
  run: Run,
  name: string,
  version: string,
  python: string,
  extras: readonly string[] = [],
): Promise<string> {
  const release = `${name}==${version}`;
  const folder = await installOnce(run, release, async (target) => {
    const interpreter = process.env.BENCH_PYTHON || 'python3';
    const isRecent = `import sys; assert sys.version_info >= (${python.replace('.', ', ')})`;
    await execute(interpreter, ['-c', isRecent]).catch(() => {
      throw new Error(`${name} needs Python ${python} or later. Name one in BENCH_PYTHON.`);
    });
    await execute(interpreter, ['-m', 'venv', target]);
    await execute(join(target, 'bin', 'pip'), [
      'install',
      '--quiet',
      '--disable-pip-version-check',
      release,
      ...extras,
    ]);
  });
  return join(folder, 'bin');
}
