// Vitest's global set-up. The tests start about a thousand Node processes, and finding and loading their modules
// one by one took a sixth of the suite's time.
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { BUNDLED, bundleOf, ENTRY_POINTS, REPOSITORY } from './entry-points.ts';

/** Libraries of many files that need nothing beside their code. All others are loaded from where they are. */
const INLINED =
  /^(@scratchwork\/|@modelcontextprotocol\/|(zod|fastify|pino|kysely|ioredis|jose|diff|undici)(\/|$))/;
const BANNER =
  "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);";

/** Makes a module see itself where its source is, and start the bundles of other entry points. */
function relocated(source: string, path: string): string {
  const url = pathToFileURL(path);
  const bundleUrl = (entry: string): string => JSON.stringify(pathToFileURL(bundleOf(entry)));
  return source
    .replace(/import\.meta\.resolve\('@scratchwork\/([\w-]+)\/main'\)/g, (whole, app: string) => {
      const entry = ENTRY_POINTS.find((each) => each.startsWith(`apps/${app}/`));
      return entry ? bundleUrl(entry) : whole;
    })
    .replace(/new URL\('([\w./-]+\.ts)', import\.meta\.url\)/g, (whole, name: string) => {
      const entry = ENTRY_POINTS.find((each) => join(REPOSITORY, each) === fileURLToPath(new URL(name, url)));
      return entry ? `new URL(${bundleUrl(entry)})` : whole;
    })
    .replaceAll('import.meta.url', JSON.stringify(url))
    .replaceAll('import.meta.dirname', JSON.stringify(dirname(path)));
}

const ownCode = (app: string): Plugin => ({
  name: 'own-code',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: relocated(await readFile(path, 'utf8'), path),
      loader: 'ts',
    }));
    bundler.onResolve({ filter: /^[^./]/ }, async ({ path, importer, kind, resolveDir }) => {
      if (!importer.endsWith('.ts') || path.startsWith('node:') || INLINED.test(path)) return undefined;
      // An app's own libraries are found by name, as in its source. Those of any other package are out of the bundle's sight.
      if (importer.startsWith(app)) return { path, external: true };
      return { path: (await bundler.resolve(path, { kind, resolveDir })).path, external: true };
    });
  },
});

async function bundle(entry: string): Promise<void> {
  const outdir = dirname(bundleOf(entry));
  const { outputFiles } = await build({
    entryPoints: { main: join(REPOSITORY, entry) },
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    conditions: [],
    banner: { js: BANNER },
    plugins: [ownCode(join(REPOSITORY, ...entry.split('/', 2), '/'))],
    write: false,
  });
  await mkdir(outdir, { recursive: true });
  // Another run of the tests may be starting one of these.
  for (const { path, contents } of outputFiles) {
    await writeFile(`${path}.${process.pid}`, contents);
    await rename(`${path}.${process.pid}`, path);
  }
}

export async function setup(): Promise<void> {
  // Vitest calls this once for each project.
  if (process.env[BUNDLED]) return;
  await Promise.all(ENTRY_POINTS.map(bundle));
  process.env[BUNDLED] = '1';
}
