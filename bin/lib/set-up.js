// Installs and builds what is stale. It is a process of its own, which carries on if the launcher dies.
const { spawn } = require('node:child_process');
const { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const { buildState, installState, PNPM_RECORD } = require('./freshness.js');
const { holdLock } = require('./lock.js');
const {
  findNode,
  IS_WINDOWS,
  isUsableNode,
  NODE_MAJOR,
  NODE_MINOR,
  NODE_RECORD,
  pinnedPnpm,
  ROOT,
  readRelease,
  TOOLCHAIN,
  toolEnvironment,
} = require('./toolchain.js');

const OLDEST_NODE = `${NODE_MAJOR}.${NODE_MINOR}`;
/** Exists from the start of an install until it has succeeded. */
const INSTALLING = path.join(ROOT, 'node_modules', '.scratchwork-installing');

let runningStep;

/** @param {string} message */
function say(message) {
  process.stderr.write(`scratchwork: ${message}\n`);
}

/** The signal is one that can be caught, since turbo must pass it on to builds outside its process group. */
function abandon() {
  try {
    if (runningStep?.pid) process.kill(IS_WINDOWS ? runningStep.pid : -runningStep.pid, 'SIGTERM');
  } finally {
    process.exit(1);
  }
}

/** Resolves to whether the command succeeded. Its output passes through here, so it never meets a closed pipe. */
async function step(command, args, options = {}) {
  const child = spawn(command, args, {
    cwd: ROOT,
    stdio: ['ignore', 'pipe', 'pipe'],
    windowsHide: true,
    detached: !IS_WINDOWS,
    ...options,
  });
  runningStep = child;
  for (const output of [child.stdout, child.stderr]) output?.on('data', (text) => process.stderr.write(text));
  const code = await new Promise((resolve) => child.on('error', resolve).on('close', resolve));
  runningStep = undefined;
  return code === 0;
}

/** Installs one package into an emptied folder. */
function npmInstall(folder, name, version) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const manifest = { private: true, dependencies: { [name]: version }, allowScripts: { [name]: true } };
  writeFileSync(path.join(folder, 'package.json'), JSON.stringify(manifest));
  const args = ['install', '--prefix', '.', '--global=false', '--no-audit', '--no-fund', '--loglevel=error'];
  // On Windows npm is a batch file.
  return IS_WINDOWS
    ? step(['npm', ...args].join(' '), [], { cwd: folder, shell: true })
    : step('npm', args, { cwd: folder });
}

async function nodeFromConda(program, folder) {
  rmSync(folder, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const args = [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    folder,
    ...channel,
    `nodejs>=${OLDEST_NODE},<${NODE_MAJOR + 1}`,
  ];
  return (await step(program, args)) && path.join(folder, IS_WINDOWS ? 'node.exe' : 'bin/node');
}

async function nodeFromNpm(folder) {
  const binary = path.join(folder, 'node_modules', 'node', 'bin', IS_WINDOWS ? 'node.exe' : 'node');
  return (await npmInstall(folder, 'node', `^${OLDEST_NODE}`)) && binary;
}

async function installNode() {
  say(`installing Node ${NODE_MAJOR} in ${TOOLCHAIN}`);
  rmSync(NODE_RECORD, { force: true });
  const folder = path.join(TOOLCHAIN, 'node');
  for (const source of ['micromamba', 'mamba', 'conda', 'npm']) {
    const node = await (source === 'npm' ? nodeFromNpm(folder) : nodeFromConda(source, folder));
    if (node && isUsableNode(node)) {
      writeFileSync(NODE_RECORD, path.relative(TOOLCHAIN, node));
      return node;
    }
  }
  throw new Error(
    `install Node ${OLDEST_NODE} or later from https://nodejs.org/en/download, then try again.`,
  );
}

/** Leaves the mark of an unfinished install, since this too may be cut short. */
function removePackages() {
  const folder = path.dirname(INSTALLING);
  const entries = existsSync(folder) ? readdirSync(folder).map((name) => path.join(folder, name)) : [];
  for (const entry of entries) if (entry !== INSTALLING) rmSync(entry, { recursive: true, force: true });
}

async function installPackages(node) {
  const { isFresh, forget } = installState();
  if (isFresh) return;
  forget();
  const { version, folder, script } = pinnedPnpm();
  const finished = path.join(folder, 'installed');
  if (!existsSync(finished) || !existsSync(script)) {
    say(`installing pnpm ${version} in ${TOOLCHAIN}`);
    if (!(await npmInstall(folder, 'pnpm', version)))
      throw new Error(`npm could not install pnpm ${version}.`);
    writeFileSync(finished, '');
  }
  say('installing packages');
  // With CI set pnpm asks no questions. Under NODE_ENV=production it would leave out the build tools.
  const env = { ...toolEnvironment(node), CI: 'true', NODE_ENV: undefined };
  // A release installs only once. In the user's own store, pnpm would keep all that is trimmed below.
  const store = readRelease() && path.join(TOOLCHAIN, 'store');
  // pnpm would take packages that are trimmed or half written for whole ones.
  if (store || existsSync(INSTALLING) || !existsSync(PNPM_RECORD)) removePackages();
  mkdirSync(path.dirname(INSTALLING), { recursive: true });
  writeFileSync(INSTALLING, '');
  const args = [script, 'install', '--frozen-lockfile', ...(store ? ['--store-dir', store] : [])];
  if (!(await step(node, args, { env }))) {
    throw new Error('pnpm could not install the packages; its reason is above.');
  }
  if (store) {
    // If this fails, it costs only space.
    await step(node, [path.join(__dirname, 'trim.js')]);
    for (const used of [store, folder]) rmSync(used, { recursive: true, force: true });
  }
  rmSync(INSTALLING, { force: true });
  // Read again, since pnpm may have touched its own files.
  installState().record();
}

async function build(node) {
  const { isFresh, forget, record } = buildState();
  if (isFresh) return;
  forget();
  say('building');
  const turbo = require.resolve('turbo/bin/turbo');
  const env = { ...toolEnvironment(node), TURBO_TELEMETRY_DISABLED: '1' };
  if (!(await step(node, [turbo, 'build', '--output-logs=errors-only'], { env }))) {
    throw new Error('the build failed; its reason is above.');
  }
  record();
}

async function setUp() {
  await holdLock((holder) => say(`waiting for another start to finish setting up (process ${holder})`));
  const node = findNode() ?? (await installNode());
  await installPackages(node);
  await build(node);
}

for (const event of ['SIGINT', 'SIGTERM']) process.on(event, abandon);
// The launcher, which reads these, may be gone.
for (const output of [process.stdout, process.stderr]) output.on('error', () => {});
process.stdout.write(`${process.pid}\n`);
setUp().then(
  () => process.stdout.write('ready\n'),
  (error) => say(error.message),
);
