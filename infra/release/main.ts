// Writes into release/. With the argument `build` or `images` it makes only that folder, and with none every package.
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { buildRelease, buildRuntime } from './build.ts';
import { buildImageFolders } from './images.ts';
import { addBundleManifest } from './mcpb.ts';
import { buildServerless } from './serverless.ts';
import { REPOSITORY, readManifest } from './workspace.ts';

const inRelease = (name: string): string => join(REPOSITORY, 'release', name);

async function buildPackages(): Promise<void> {
  const { name, version } = readManifest('.');
  const runtime = inRelease('runtime');
  buildRuntime(runtime);
  await buildServerless(runtime, inRelease('serverless'));
  addBundleManifest(runtime);
  const bundle = `${name}-${version}-${process.platform}-${process.arch}.mcpb`;
  execSync(`pnpm exec mcpb pack ../release/runtime ../release/${bundle}`, {
    cwd: join(REPOSITORY, 'infra'),
    // It lists every file.
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  // npm runs `prepare`, which comes back here for release/build.
  execSync('npm pack --pack-destination release', {
    cwd: REPOSITORY,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  console.log([`${name}-${version}.tgz`, bundle, 'serverless'].map(inRelease).join('\n'));
}

const [part] = process.argv.slice(2);
if (part === 'build') buildRelease(inRelease(part));
else if (part === 'images') buildImageFolders(inRelease(part));
else if (part === undefined) await buildPackages();
else {
  console.error('Usage: pnpm release [build|images]');
  process.exitCode = 2;
}
