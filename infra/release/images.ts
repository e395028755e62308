import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, releaseFiles, writeFolder } from './build.ts';
import { releasedName, transpiler } from './transpile.ts';
import { REPOSITORY, shippedMembers } from './workspace.ts';

const MANIFEST = /(^|\/)(package\.json|pnpm-lock\.yaml|pnpm-workspace\.yaml)$/;
/** The one file of the command that start.js needs in order to start a service. */
const SERVICE_TABLE = 'apps/cli/src/supervisor/services.ts';

function kernelRunnerFiles(): Files {
  const table = transpiler()(SERVICE_TABLE, readFileSync(join(REPOSITORY, SERVICE_TABLE), 'utf8'));
  return releaseFiles(shippedMembers('apps/kernel-runner')).set(releasedName(SERVICE_TABLE), table);
}

/**
 * Writes each image's `code`, and apart from it the `manifests` that its packages are installed from. Those
 * seldom change, so the layer with the packages stays cached.
 */
export function buildImageFolders(folder: string): void {
  const images = { server: releaseFiles(shippedMembers()), 'kernel-runner': kernelRunnerFiles() };
  for (const [image, files] of Object.entries(images)) {
    writeFolder(join(folder, image, 'code'), files);
    writeFolder(join(folder, image, 'manifests'), new Map([...files].filter(([file]) => MANIFEST.test(file))));
  }
}
