// Everything in this folder runs on Node 20, before any package is installed. It is CommonJS, which
// starts sooner.
const { readFileSync } = require('node:fs');
const path = require('node:path');

const NODE_MAJOR = 24;
/** The first with `http.setGlobalProxyFromEnv`. */
const NODE_MINOR = 14;
const IS_WINDOWS = process.platform === 'win32';
const ROOT = path.dirname(path.dirname(__dirname));
const TOOLCHAIN = path.join(ROOT, '.toolchain');
/** Names the installed Node, relative to the toolchain. It is written last, so a broken install is never used. */
const NODE_RECORD = path.join(TOOLCHAIN, 'node-path');

/** @param {string} file */
function readIfPresent(file) {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return undefined;
  }
}

/** What a release build says of itself, or undefined for a checkout. */
function readRelease(root = ROOT) {
  const text = readIfPresent(path.join(root, 'release.json'));
  return text && JSON.parse(text);
}

/** @param {string} version */
function isNewEnough(version) {
  const [major, minor] = version.replace('v', '').split('.').map(Number);
  return major > NODE_MAJOR || (major === NODE_MAJOR && minor >= NODE_MINOR);
}

/**
 * Whether this program runs, and is a Node that is new enough.
 * @param {string} node
 */
function isUsableNode(node) {
  return isNewEnough(require('node:child_process').spawnSync(node, ['--version']).stdout?.toString() ?? '');
}

/** The Node that runs the project: this one if it is new enough, else the toolchain's, if that is. */
function findNode() {
  if (isNewEnough(process.versions.node)) return process.execPath;
  const recorded = readIfPresent(NODE_RECORD);
  return recorded && isUsableNode(path.join(TOOLCHAIN, recorded))
    ? path.join(TOOLCHAIN, recorded)
    : undefined;
}

/** The version that package.json pins, and where the toolchain keeps it. */
function pinnedPnpm() {
  const { packageManager } = JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  const version = /@([^+]+)/.exec(packageManager)[1];
  const folder = path.join(TOOLCHAIN, `pnpm-${version}`);
  return { version, folder, script: path.join(folder, 'node_modules', 'pnpm', 'bin', 'pnpm.mjs') };
}

/**
 * This environment, with the project's Node, pnpm and development tools first on PATH.
 * @param {string} node
 */
function toolEnvironment(node) {
  const name = Object.keys(process.env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';
  const bins = [ROOT, pinnedPnpm().folder].map((folder) => path.join(folder, 'node_modules', '.bin'));
  return {
    ...process.env,
    [name]: [...bins, path.dirname(node), process.env[name]].filter(Boolean).join(path.delimiter),
  };
}

module.exports = {
  NODE_MAJOR,
  NODE_MINOR,
  IS_WINDOWS,
  ROOT,
  TOOLCHAIN,
  NODE_RECORD,
  readIfPresent,
  readRelease,
  isUsableNode,
  findNode,
  pinnedPnpm,
  toolEnvironment,
};
