// An app's `dev` script: runs the given entry point with dev.env, and again whenever a source changes.
const { readdirSync } = require('node:fs');
const path = require('node:path');
const { runChild } = require('./run-child.js');
const { ROOT } = require('./toolchain.js');

// With this variable, a service's own child processes would report each import down their IPC channels.
const QUIET_CHILDREN = 'data:text/javascript,delete process.env.WATCH_REPORT_DEPENDENCIES';

const [entryPoint, ...rest] = process.argv.slice(2);
const packages = path.join(ROOT, 'packages');
// Whole folders, since some sources are loaded only by those child processes.
const watched = new Set([
  'src',
  path.dirname(entryPoint),
  ...readdirSync(packages, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => path.join(packages, name, 'src')),
]);
const options = [
  ...[...watched].map((folder) => `--watch-path=${folder}`),
  '--watch-preserve-output',
  `--env-file=${path.join(ROOT, 'dev.env')}`,
  `--import=${QUIET_CHILDREN}`,
];
void runChild(process.execPath, [...options, entryPoint, ...rest], { stdio: 'inherit' }).then((code) =>
  process.exit(code),
);
