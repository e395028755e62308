import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { toJson } from './build.ts';
import { REPOSITORY, readManifest } from './workspace.ts';

/** Writes a project for Vercel: the gateway's fetch handler from a runtime build, in one file with no dependencies. */
export async function buildServerless(runtime: string, folder: string): Promise<void> {
  const { name, version } = readManifest('.');
  rmSync(folder, { recursive: true, force: true });
  await build({
    entryPoints: [join(runtime, 'apps/gateway/src/serverless/handler.js')],
    outfile: join(folder, 'api/gateway.js'),
    bundle: true,
    platform: 'node',
    format: 'esm',
    // The `main` of jsonc-parser loads its parts in a way that a bundler cannot follow.
    mainFields: ['module', 'main'],
    // For the CommonJS packages in the bundle.
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
    logLevel: 'error',
  });
  const manifest = { name, version, private: true, type: 'module', engines: { node: '24.x' } };
  writeFileSync(join(folder, 'package.json'), toJson(manifest));
  copyFileSync(join(REPOSITORY, 'infra/vercel.json'), join(folder, 'vercel.json'));
  for (const file of ['LICENSE', 'THIRD-PARTY-NOTICES.txt'])
    copyFileSync(join(runtime, file), join(folder, file));
}
