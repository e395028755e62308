import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, releaseFiles, writeFolder } from './build.ts';
import { releasedName, transpiler } from './transpile.ts';
import { type Member, REPOSITORY, shippedMembers } from './workspace.ts';

const MANIFEST = /(^|\/)(package\.json|pnpm-lock\.yaml|pnpm-workspace\.yaml)$/;
/** The one file of the command that start.js needs in order to start a service. */
const SERVICE_TABLE = 'apps/cli/src/supervisor/services.ts';
/** service-kit has these for the services that use PostgreSQL, which kernel-runner never does. */
const DATABASE_PACKAGES = new Set(['kysely', 'pg']);

function withoutDatabase({ folder, manifest }: Member): Member {
  const kept = Object.entries(manifest.dependencies ?? {}).filter(([name]) => !DATABASE_PACKAGES.has(name));
  return { folder, manifest: { ...manifest, dependencies: Object.fromEntries(kept) } };
}

function kernelRunnerFiles(): Files {
  const table = transpiler()(SERVICE_TABLE, readFileSync(join(REPOSITORY, SERVICE_TABLE), 'utf8'));
  const members = shippedMembers('apps/kernel-runner').map(withoutDatabase);
  return releaseFiles(members).set(releasedName(SERVICE_TABLE), table);
}

/**
 * Writes each image's `code`, and apart from it the `manifests` that its packages are installed from. Those
 * seldom change, so the layer with the packages stays cached.
 */
export function buildImageFolders(folder: string): void {
  const images = { server: releaseFiles(shippedMembers()), 'kernel-runner': kernelRunnerFiles() };
  for (const [image, files] of Object.entries(images)) {
    writeFolder(join(folder, image, 'code'), files);
    writeFolder(
      join(folder, image, 'manifests'),
      new Map([...files].filter(([file]) => MANIFEST.test(file))),
    );
  }
}
