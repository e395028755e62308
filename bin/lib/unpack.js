// The npm package carries the release build without its dependencies. npm cannot install those as the
// lockfile has them: it ignores a package's overrides, and runs scripts that download 100s of MB. So the
// build is copied to a folder that the user can write to, where its own launcher installs them.
const {
  cpSync,
  existsSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  statSync,
} = require('node:fs');
const { homedir } = require('node:os');
const path = require('node:path');
const { IS_WINDOWS, ROOT, readRelease } = require('./toolchain.js');

const CARRIED = path.join(ROOT, 'release', 'build');

function isNpmPackage() {
  return !existsSync(path.join(ROOT, 'pnpm-workspace.yaml'));
}

/** The same folder as service-kit's `cacheDirectory`, which cannot be loaded yet. */
function cacheDirectory() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME) return path.join(XDG_CACHE_HOME, 'scratchwork');
  if (process.platform === 'darwin') return path.join(homedir(), 'Library', 'Caches', 'scratchwork');
  if (IS_WINDOWS && LOCALAPPDATA) return path.join(LOCALAPPDATA, 'scratchwork', 'cache');
  return path.join(homedir(), '.cache', 'scratchwork');
}

/**
 * Gives a built file a second name in place of a copy, which saves 25 MB in all, and returns whether it did.
 * That fails across disks, and for a package that another user owns.
 * @param {string} source
 * @param {string} target
 */
function linkIfBuilt(source, target) {
  if (!path.relative(CARRIED, source).split(path.sep).includes('dist')) return false;
  try {
    if (!statSync(source).isFile()) return false;
    linkSync(source, target);
    return true;
  } catch {
    return false;
  }
}

/** Returns the folder of this release's copy, which appears whole or not at all. */
function unpackRelease() {
  const release = readRelease(CARRIED);
  if (!release)
    throw new Error('this package was made without its build. Install it with npm, with scripts on.');
  const parent = path.resolve(process.env.SCRATCHWORK_INSTALL_DIR || path.join(cacheDirectory(), 'releases'));
  const folder = path.join(parent, `${release.version}-${release.id}`);
  if (existsSync(folder)) return folder;
  let draft;
  try {
    mkdirSync(parent, { recursive: true });
    draft = mkdtempSync(path.join(parent, '.unpacking-'));
    cpSync(CARRIED, draft, { recursive: true, filter: (source, target) => !linkIfBuilt(source, target) });
    renameSync(draft, folder);
  } catch ({ code }) {
    if (draft) rmSync(draft, { recursive: true, force: true });
    // Another start may have got there first.
    if (!existsSync(folder))
      throw new Error(
        `cannot unpack into ${parent} (${code}). SCRATCHWORK_INSTALL_DIR names another folder.`,
      );
  }
  return folder;
}

module.exports = { isNpmPackage, unpackRelease };
