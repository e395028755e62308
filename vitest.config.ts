import { configDefaults, defineConfig } from 'vitest/config';

/** The cluster, the containers and the packages. They take minutes each, and run with `npm run test:long`. */
const LONG = '{apps,packages,tests}/**/*.long.test.ts';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'long' ? LONG : '{apps,packages,tests}/**/*.test.ts'],
    exclude: mode === 'long' ? configDefaults.exclude : [...configDefaults.exclude, LONG],
    // Most tests start real processes, and a first run downloads the model.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
    // A worker keeps its modules from file to file, which saves a second or two for each.
    isolate: false,
  },
}));
