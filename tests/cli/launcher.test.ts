import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { commandEnvironment, Log } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { expectToEnd, PATIENCE, REPOSITORY, temporaryFolder, writeFiles } from './helpers.ts';

// A small workspace around the real launcher and the real command, with one package to build.
const outer = realpathSync(mkdtempSync(join(tmpdir(), 'sw-launcher-')));
const root = join(outer, 'a clone');
const builds = () => readFileSync(join(outer, 'builds'), 'utf8').length;
const AS_OLD_NODE = ['--require', join(outer, 'old-node.cjs')];

const BUILD = `
const fs = require('node:fs');
const source = fs.readFileSync('../../packages/shared/source', 'utf8');
console.log('noise on stdout');
if (source === 'broken') process.exit(1);
if (source.startsWith('held')) {
  fs.writeFileSync('../../../build-pid', String(process.pid));
  while (!fs.existsSync('../../../' + source)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
}
fs.appendFileSync('../../../builds', 'x');
fs.mkdirSync('dist', { recursive: true });
fs.writeFileSync('dist/out', source);`;

beforeAll(() => {
  const { packageManager, scripts } = manifest;
  writeFiles(root, {
    'package.json': { name: 'clone', type: 'module', packageManager, scripts: { start: scripts.start } },
    'pnpm-workspace.yaml': 'packages: [apps/*, packages/*]\n',
    'apps/cli/src/main.ts': `import '${new URL('../../apps/cli/src/main.ts', import.meta.url)}';`,
    'apps/page/package.json': {
      name: 'page',
      scripts: { build: 'node build.js' },
      dependencies: { shared: 'workspace:*' },
    },
    'apps/page/build.js': BUILD,
    'packages/shared/package.json': { name: 'shared' },
    'packages/shared/source': 'one',
    '../old-node.cjs': "Object.defineProperty(process.versions, 'node', { value: '24.13.1' });",
  });
  for (const name of ['bin', '.npmrc', '.gitignore', 'turbo.json']) {
    cpSync(join(REPOSITORY, name), join(root, name), { recursive: true });
  }
  mkdirSync(join(outer, 'node_modules'));
  symlinkSync(join(REPOSITORY, 'node_modules', 'turbo'), join(outer, 'node_modules', 'turbo'));
  execFileSync('git', ['init', '--quiet'], { cwd: root });
  execFileSync('pnpm', ['install', '--lockfile-only', '--no-frozen-lockfile'], { cwd: root });
});
afterAll(() => rmSync(outer, { recursive: true, force: true }));

function start(args: string[], { command = process.execPath, cwd = outer, env = {} } = {}) {
  return spawn(command, args, { cwd, env: commandEnvironment(env) });
}

async function finish(child: ReturnType<typeof start>) {
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { code, stdout, stderr };
}

const LAUNCHER = join(root, 'bin', 'scratchwork');
const version = () => finish(start([LAUNCHER, '--version']));
const SUCCESS = { code: 0, stdout: `${manifest.version}\n` };
const changeSource = (source: string) => writeFileSync(join(root, 'packages/shared/source'), source);

// Each test starts from the state that the one before it left.

test('two first starts set up once between them, and keep stdout clean, under npm too', async () => {
  const viaNpm = start(['start', '--', '--version'], { command: 'npm', cwd: root });
  const results = await Promise.all([version(), finish(viaNpm)]);
  expect(results).toMatchObject([SUCCESS, SUCCESS]);
  expect(results.filter(({ stderr }) => stderr.includes('installing packages'))).toHaveLength(1);
  expect(builds()).toBe(1);
  expect(await version()).toEqual({ ...SUCCESS, stderr: '' });
});

test('with-toolchain runs a command with the pinned pnpm, and passes on its exit code', async () => {
  const script = 'command -v pnpm; exit 3';
  const { code, stdout } = await finish(start([join(root, 'bin', 'with-toolchain'), 'sh', '-c', script]));
  expect(code).toBe(3);
  expect(stdout).toContain(join(root, '.toolchain', manifest.packageManager.replace('@', '-')));
});

/** Starts a launcher in a process group of its own, and waits until its build waits for a file of this name. */
async function startHeldBuild(name: string) {
  const pidFile = join(outer, 'build-pid');
  rmSync(pidFile, { force: true });
  changeSource(name);
  const options = { cwd: outer, env: commandEnvironment(), detached: true };
  const { pid = Number.NaN } = spawn(process.execPath, [LAUNCHER, '--version'], options);
  const buildPid = () => Number(readFileSync(pidFile, 'utf8'));
  await expect.poll(buildPid, PATIENCE).toBeGreaterThan(0);
  return { launcher: pid, build: buildPid() };
}

test('a build outlives a launcher that is killed, and the next start waits for it', async () => {
  const before = builds();
  const { launcher } = await startHeldBuild('held-once');
  process.kill(-launcher, 'SIGKILL');
  const next = start([LAUNCHER, '--version']);
  const finished = finish(next);
  await once(next.stderr, 'readable');
  writeFileSync(join(outer, 'held-once'), '');
  expect(await finished).toMatchObject({
    ...SUCCESS,
    stderr: expect.stringMatching(/^scratchwork: waiting for another start .*\n$/),
  });
  expect(builds()).toBe(before + 1);
});

test('Ctrl-C during a build leaves no orphan, and a failed build starts nothing', async () => {
  const { launcher, build } = await startHeldBuild('held-for-ever');
  process.kill(-launcher, 'SIGINT');
  await expectToEnd([launcher, build]);

  changeSource('broken');
  expect(await version()).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('the build failed'),
  });
});

test('it builds again after a change or a lost dist, and installs again after a new lockfile', async () => {
  const output = join(root, 'apps/page/dist/out');
  changeSource('two');
  expect(await version()).toMatchObject(SUCCESS);
  expect(readFileSync(output, 'utf8')).toBe('two');

  rmSync(dirname(output), { recursive: true });
  expect(await version()).toMatchObject(SUCCESS);
  expect(existsSync(output)).toBe(true);

  const lockfile = join(root, 'pnpm-lock.yaml');
  writeFileSync(lockfile, `${readFileSync(lockfile, 'utf8')}\n`);
  expect(await version()).toMatchObject({
    ...SUCCESS,
    stderr: expect.stringContaining('installing packages'),
  });
});

test('a failed install says why, though .npmrc silences npm', async () => {
  const file = join(root, 'packages/shared/package.json');
  const before = readFileSync(file);
  writeFileSync(file, JSON.stringify({ name: 'shared', dependencies: { page: 'workspace:*' } }));
  onTestFinished(() => writeFileSync(file, before));
  rmSync(join(root, 'node_modules', '.scratchwork-installed'));
  expect(await finish(start(['start'], { command: 'npm', cwd: root }))).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('OUTDATED_LOCKFILE'),
  });
});

test('after an install that did not finish, the next one starts afresh', async () => {
  const halfWritten = join(root, 'node_modules', '.half-written');
  writeFileSync(halfWritten, '');
  expect(await version()).toMatchObject(SUCCESS);
  expect(existsSync(halfWritten)).toBe(false);
  expect(await version()).toEqual({ ...SUCCESS, stderr: '' });
});

test('it installs again if pnpm has emptied node_modules, which spares the stamp', async () => {
  rmSync(join(root, 'node_modules', '.modules.yaml'));
  expect(await version()).toMatchObject({
    ...SUCCESS,
    stderr: expect.stringContaining('installing packages'),
  });
  expect(existsSync(join(root, 'node_modules', '.modules.yaml'))).toBe(true);
});

test('on an old Node with no installer, it says how to get a newer one', async () => {
  // The toolchain's own Node is too old as well.
  writeFileSync(join(root, '.toolchain', 'old-node'), '#!/bin/sh\necho v24.13.1\n', { mode: 0o755 });
  writeFileSync(join(root, '.toolchain', 'node-path'), 'old-node');
  const env = { PATH: temporaryFolder(), NODE_OPTIONS: AS_OLD_NODE.join(' ') };
  const { code, stdout, stderr } = await finish(start([LAUNCHER], { env }));
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/install Node 24\.14 or later from \S+, then try again\.\n$/);
});

test.each(['SIGTERM', 'SIGKILL'] as const)(
  "on an old Node, the toolchain's Node stops at the launcher's %s",
  async (signal) => {
    rmSync(join(root, '.toolchain', 'node-24'), { force: true });
    symlinkSync(process.execPath, join(root, '.toolchain', 'node-24'));
    writeFileSync(join(root, '.toolchain', 'node-path'), 'node-24');
    const launcher = start([
      ...AS_OLD_NODE,
      LAUNCHER,
      '--http-port',
      '0',
      '--storage-dir',
      temporaryFolder(),
    ]);
    const exited = once(launcher, 'exit');
    const log = new Log();
    log.follow(launcher.stderr);
    const { pid, supervisor_pid } = await log.waitFor('supervisor.attached');
    expect(pid).not.toBe(launcher.pid);

    launcher.kill(signal);
    expect(await exited).toEqual(signal === 'SIGTERM' ? [0, null] : [null, signal]);
    await expectToEnd([pid, supervisor_pid] as number[]);
  },
);
