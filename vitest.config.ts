import { configDefaults, defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => {
  // The tests that take longest for what they cover run with `npm run test:long`.
  const filesIn = (folders: string) => ({
    include: [`${folders}/**/*${mode === 'long' ? '.long' : ''}.test.ts`],
    exclude: [...configDefaults.exclude, ...(mode === 'long' ? [] : ['**/*.long.test.ts'])],
  });
  return {
    test: {
      // Most tests start real processes, and a first run downloads the model.
      testTimeout: 120_000,
      hookTimeout: 300_000,
      maxWorkers: 2,
      // The long tests run the source, as users do.
      globalSetup: mode === 'long' ? [] : ['packages/testing/src/bundle.ts'],
      projects: [
        // These replace clocks, globals and variables, so each file gets a worker of its own.
        { extends: true, test: { name: 'parts', ...filesIn('{apps,packages}') } },
        // Keeping a worker from file to file saves a second or two for each.
        { extends: true, test: { name: 'whole', ...filesIn('tests'), isolate: false } },
      ],
    },
  };
});
