import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';

export const REPOSITORY = dirname(dirname(import.meta.dirname));

export interface Manifest {
  name: string;
  version: string;
  description: string;
  license: string;
  packageManager: string;
  exports?: Record<string, string>;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
}

export interface Member {
  /** From the repository, with forward slashes. */
  folder: string;
  manifest: Manifest;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(REPOSITORY, folder, 'package.json'), 'utf8')) as Manifest;
}

/** The package of this program, the containers' entry points, and all that they depend on. */
export function shippedMembers(program = 'apps/cli'): Member[] {
  const all = [...globSync('{apps,packages}/*/package.json', { cwd: REPOSITORY }), 'infra/package.json']
    .map((file) => dirname(file).replaceAll('\\', '/'))
    .toSorted()
    .map((folder) => ({ folder, manifest: readManifest(folder) }));
  const shipped = new Set(all.filter(({ folder }) => folder === program || folder === 'infra'));
  for (const { manifest } of shipped) {
    for (const other of all) if (manifest.dependencies?.[other.manifest.name]) shipped.add(other);
  }
  return [...shipped];
}

/** The files under these folders of the repository, with forward slashes and in a fixed order. */
export function filesUnder(folders: Iterable<string>): string[] {
  const patterns = [...folders].map((folder) => `${folder}/**/{*,.*}`);
  return globSync(patterns, { cwd: REPOSITORY, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) =>
      join(parentPath, name)
        .slice(REPOSITORY.length + 1)
        .replaceAll('\\', '/'),
    )
    .toSorted();
}

/** What a package needs at run time: the folders that its exports lie in, and what its build made. */
export function shippedFiles({ folder, manifest }: Member): string[] {
  const tops = Object.values(manifest.exports ?? {}).map((target) => target.split('/')[1] ?? '');
  if (manifest.scripts?.build) {
    if (!existsSync(join(REPOSITORY, folder, 'dist')))
      throw new Error(`${folder} is not built: run pnpm build.`);
    tops.push('dist');
  }
  const files = filesUnder(new Set(tops.map((top) => posix.join(folder, top))));
  return files.filter((file) => !/\.(test|d)\.ts$/.test(file));
}
