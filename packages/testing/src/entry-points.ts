import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const REPOSITORY = fileURLToPath(new URL('../../../', import.meta.url));

/** The modules that start as a process or a worker, and that tests start often enough to bundle. An app's main module comes first. */
export const ENTRY_POINTS = [
  'apps/cli/src/main.ts',
  'apps/cli/src/supervisor/main.ts',
  'apps/embedding/src/main.ts',
  'apps/embedding/src/inference/runner-main.ts',
  'apps/kernel-runner/src/main.ts',
  'apps/kernel-runner/src/files/excerpt-worker.ts',
  'apps/scene-ops/src/main.ts',
  'apps/scene-ops/src/workers/worker.ts',
  'apps/scratch-store/src/main.ts',
  'apps/scratch-store/src/links/parse-worker.ts',
  'apps/scratch-store/src/search/lines/match-worker.ts',
  'apps/scratch-store/test/eager-main.ts',
  'apps/validation/src/main.ts',
  'apps/validation/src/pool/checker-main.ts',
  'apps/web/server/main.ts',
];

/** `bundle.ts` sets it once the bundles are fresh. Without it, as in a benchmark, the source runs. */
export const BUNDLED = 'TESTS_ARE_BUNDLED';

/** Inside the app's own folder, so that `import.meta.resolve` finds the same packages as the source does. */
export function bundleOf(entry: string): string {
  const name = `${basename(dirname(entry))}-${basename(entry, '.ts')}`;
  return join(REPOSITORY, ...entry.split('/', 2), 'node_modules', '.cache', name, 'main.mjs');
}

/** The file that runs one of `ENTRY_POINTS`. */
export function programOf(entry: string): string {
  return process.env[BUNDLED] ? bundleOf(entry) : join(REPOSITORY, entry);
}
