// The `prepare` script. It makes the release build when npm packs this folder, for `npm pack` or for an
// install from a git URL. An ordinary install runs it too, but without this variable.
if (process.env.npm_package_resolved) {
  const { spawnSync } = require('node:child_process');
  const args = ['bin/with-toolchain', 'node', 'infra/release/main.ts', 'build'];
  // A global install's settings would send the toolchain to the global prefix.
  const env = { ...process.env, npm_config_global: undefined, npm_config_location: undefined };
  // npm prints the tarball's name on stdout.
  process.exit(spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2], env }).status ?? 1);
}
