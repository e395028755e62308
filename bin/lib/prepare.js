// The `prepare` script. It makes the release build when npm packs this folder, for `npm pack` or for an
// install from a git URL. An ordinary install runs it too, and then it does nothing.
const { spawnSync } = require('node:child_process');
const { lstatSync, mkdirSync, realpathSync, unlinkSync } = require('node:fs');
const path = require('node:path');
const { IS_WINDOWS, ROOT } = require('./toolchain.js');

/**
 * `npm install --global <git URL>` puts a link to its temporary clone where the package belongs, unpacks
 * through that link, and deletes the clone (https://github.com/npm/cli/issues/4148).
 */
function replaceLinkToClone() {
  const { npm_config_global_prefix: prefix = '', npm_package_name: name = '' } = process.env;
  const target = path.join(prefix, IS_WINDOWS ? '' : 'lib', 'node_modules', name);
  if (!lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (!path.basename(ROOT).startsWith('git-clone') || realpathSync(target) !== ROOT) return;
  unlinkSync(target);
  mkdirSync(target);
}

if (path.isAbsolute(process.env.npm_package_resolved ?? '')) {
  if (process.env.npm_config_global === 'true') replaceLinkToClone();
  const args = ['bin/with-toolchain', 'node', 'infra/release/main.ts', 'build'];
  // npm prints the tarball's name on stdout.
  process.exit(spawnSync(process.execPath, args, { cwd: ROOT, stdio: ['ignore', 2, 2] }).status ?? 1);
}
