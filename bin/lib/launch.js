const { enableCompileCache } = require('node:module');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { buildState, installState } = require('./freshness.js');
const { runChild } = require('./run-child.js');
const { findNode, IS_WINDOWS, ROOT, readRelease, TOOLCHAIN, toolEnvironment } = require('./toolchain.js');
const { isNpmPackage, unpackRelease } = require('./unpack.js');

/** Brings the toolchain, the packages and the build up to date, and resolves to the Node to use. */
async function prepare() {
  const node = findNode();
  if (node && installState().isFresh && buildState().isFresh) return node;
  if (!(await require('./run-set-up.js').runSetUp())) process.exit(1);
  return findNode();
}

function launchUnpacked() {
  let folder;
  try {
    folder = unpackRelease();
  } catch ({ message }) {
    console.error(`scratchwork: ${message}`);
    process.exit(1);
  }
  // What `connect` gives to clients, since this path outlasts an upgrade.
  process.env.SCRATCHWORK_LAUNCHER = path.join(ROOT, 'bin', 'scratchwork');
  return require(path.join(folder, 'bin', 'lib', 'launch.js')).launchScratchwork();
}

async function launchScratchwork() {
  if (isNpmPackage()) return launchUnpacked();
  const node = await prepare();
  const main = path.join(ROOT, 'apps', 'cli', 'src', readRelease() ? 'main.js' : 'main.ts');
  // The supervisor and the services inherit the variable. The cache also holds the source with its types stripped.
  process.env.NODE_COMPILE_CACHE ??= path.join(TOOLCHAIN, 'compile-cache');
  if (node === process.execPath) {
    enableCompileCache(process.env.NODE_COMPILE_CACHE);
    await import(pathToFileURL(main).href);
    return;
  }
  // The IPC channel carries nothing. It closes when this process dies, however it dies, and the child then stops.
  const stdio = ['inherit', 'inherit', 'inherit', 'ipc'];
  process.exit(await runChild(node, [main, ...process.argv.slice(2)], { stdio }));
}

async function launchCommand() {
  const [command, ...args] = process.argv.slice(2);
  if (!command) {
    console.error('Usage: with-toolchain COMMAND [ARGUMENTS]');
    process.exit(2);
  }
  const options = { stdio: 'inherit', env: toolEnvironment(await prepare()) };
  if (!IS_WINDOWS) process.exit(await runChild(command, args, options));
  // There, the tools in node_modules/.bin are batch files.
  const line = [command, ...args.map((word) => `"${word.replaceAll('"', '""')}"`)].join(' ');
  process.exit(await runChild(line, [], { ...options, shell: true }));
}

module.exports = { launchScratchwork, launchCommand };
