// Everything in this folder runs on Node 20, before any package is installed. It is CommonJS, which
// starts sooner.
const { existsSync, readFileSync } = require('node:fs');
const path = require('node:path');

const NODE_MAJOR = 24;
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

/** The Node that runs the project: this one if it is new enough, else the toolchain's, if there is one yet. */
function findNode() {
  if (Number.parseInt(process.versions.node, 10) >= NODE_MAJOR) return process.execPath;
  const recorded = readIfPresent(NODE_RECORD);
  return recorded && existsSync(path.join(TOOLCHAIN, recorded)) ? path.join(TOOLCHAIN, recorded) : undefined;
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
  IS_WINDOWS,
  ROOT,
  TOOLCHAIN,
  NODE_RECORD,
  readIfPresent,
  readRelease,
  findNode,
  pinnedPnpm,
  toolEnvironment,
};
