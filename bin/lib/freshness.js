const { existsSync, readdirSync, rmSync, statSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const { pinnedPnpm, ROOT, readIfPresent, readRelease } = require('./toolchain.js');

const GENERATED = new Set(['node_modules', 'dist', '.turbo']);
/** Missing once pnpm has emptied node_modules, as it does when another HOME gives it another store. */
const PNPM_RECORD = path.join(ROOT, 'node_modules', '.modules.yaml');

/** @param {string} file */
function describeFile(file) {
  const stats = statSync(file, { throwIfNoEntry: false });
  return [path.relative(ROOT, file), stats?.size, stats?.mtimeMs];
}

/**
 * Stamps lie in node_modules, so that deleting it starts afresh. pnpm spares them when it empties that folder, so work
 * must `forget` its stamp before it begins, or it would look finished if it were cut short.
 */
function stamp(name, facts) {
  const fingerprint = JSON.stringify(facts);
  const file = path.join(ROOT, 'node_modules', `.scratchwork-${name}`);
  return {
    isCurrent: readIfPresent(file) === fingerprint,
    forget: () => rmSync(file, { force: true }),
    record: () => writeFileSync(file, fingerprint),
  };
}

function installState() {
  // A release never changes, and may be moved with its packages to another machine of the same kind.
  if (readRelease()) {
    const { isCurrent, ...actions } = stamp('installed', [process.platform, process.arch]);
    return { isFresh: isCurrent, ...actions };
  }
  const { version, script } = pinnedPnpm();
  const files = ['pnpm-lock.yaml', 'pnpm-workspace.yaml'].map((name) => describeFile(path.join(ROOT, name)));
  // pnpm writes absolute paths into its shims, and picks native modules by platform.
  const { isCurrent, ...actions } = stamp('installed', [
    files,
    version,
    ROOT,
    process.platform,
    process.arch,
  ]);
  return { isFresh: isCurrent && existsSync(PNPM_RECORD) && existsSync(script), ...actions };
}

function workspacePackages() {
  const folders = ['apps', 'packages']
    .filter((group) => existsSync(path.join(ROOT, group)))
    .flatMap((group) => readdirSync(path.join(ROOT, group)).map((name) => path.join(ROOT, group, name)));
  return folders.flatMap((folder) => {
    const manifest = readIfPresent(path.join(folder, 'package.json'));
    return manifest ? [{ ...JSON.parse(manifest), folder }] : [];
  });
}

/** @param {string} folder */
function describeSources(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !GENERATED.has(name))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      return entry.isDirectory() ? describeSources(file) : [describeFile(file)];
    });
}

/** A build is stale when its `dist` is missing, or its package or one that it uses has changed. */
function buildState() {
  const packages = workspacePackages();
  const built = packages.filter(({ scripts }) => scripts?.build);
  const inputs = new Set(built);
  for (const { dependencies, devDependencies } of inputs) {
    const used = { ...dependencies, ...devDependencies };
    for (const other of packages) if (Object.hasOwn(used, other.name)) inputs.add(other);
  }
  const sources = [...inputs].map(({ folder }) => describeSources(folder));
  const { isCurrent, ...actions } = stamp('built', [
    sources,
    describeFile(path.join(ROOT, 'pnpm-lock.yaml')),
  ]);
  return {
    isFresh: built.every(({ folder }) => isCurrent && existsSync(path.join(folder, 'dist'))),
    ...actions,
  };
}

module.exports = { PNPM_RECORD, installState, buildState };
