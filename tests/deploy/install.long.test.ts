import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { commandEnvironment, Log } from '@scratchwork/testing';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { REPOSITORY, temporaryFolder, writeFiles } from '../cli/helpers.ts';
import { KERNEL_PACKAGES, mcpb, PATIENT_CHECKS, startBundle } from './bundle.ts';
import { connect, useLazyParts, useTools, useWebApp } from './tour.ts';
import { followWalkthrough } from './walkthrough.ts';

const { version } = manifest;
const run = promisify(execFile);
const LONG = { timeout: 900_000 };

/** A user's shell, with none of the project's tools, and first the Node that `npm test` was started with. */
function userEnvironment(folder: string, ...firstOnPath: string[]) {
  const { PATH = '', npm_node_execpath: node = process.execPath } = process.env;
  const folders = [
    ...firstOnPath,
    dirname(node),
    ...PATH.split(delimiter).filter((one) => !one.startsWith(REPOSITORY)),
  ];
  const ofNpm = Object.keys(process.env).filter((name) => name.startsWith('npm_'));
  return commandEnvironment({
    ...Object.fromEntries(ofNpm.map((name) => [name, undefined])),
    ...KERNEL_PACKAGES,
    ...PATIENT_CHECKS,
    NODE_COMPILE_CACHE: undefined,
    PATH: folders.join(delimiter),
    SCRATCHWORK_INSTALL_DIR: join(folder, 'releases'),
  });
}

const MAX_INSTALL_MB = 500;

/** Measures the room that these take on disk. It leaves out the Node that the launcher fetches for a user whose own is too old. */
async function expectSmall(...folders: string[]): Promise<void> {
  const { stdout } = await run('du', ['-skc', '--exclude=*/.toolchain/node', ...folders]);
  const megabytes = (Number(/(\d+)\s+total\n$/.exec(stdout)?.[1]) * 1024) / 1e6;
  console.info(`The install takes ${megabytes.toFixed(1)} MB.`);
  expect(megabytes).toBeLessThan(MAX_INSTALL_MB);
}

const SOURCES = {
  async 'the tarball'(folder: string) {
    await run('npm', ['pack', '--pack-destination', folder], { cwd: REPOSITORY });
    return join(folder, `scratchwork-${version}.tgz`);
  },
  async 'a git URL'() {
    const { stdout } = await run('git', ['rev-parse', 'HEAD'], { cwd: REPOSITORY });
    return `git+${pathToFileURL(REPOSITORY.replace(/\/$/, '')).href}#${stdout.trim()}`;
  },
};

test.for(Object.entries(SOURCES))('installed from %s, it serves everything', LONG, async ([, source]) => {
  const folder = temporaryFolder();
  const options = { cwd: folder, env: userEnvironment(folder) };
  await run('npm', ['install', '--global', '--prefix', 'prefix', await source(folder)], options);
  const command = join(folder, 'prefix/bin/scratchwork');
  // Two first starts at once, as when two editors open.
  const firsts = await Promise.all([1, 2].map(() => run(command, ['--version'], options)));
  expect(firsts.map(({ stdout }) => stdout)).toEqual([`${version}\n`, `${version}\n`]);
  expect(readdirSync(join(folder, 'releases'))).toHaveLength(1);
  const { stdout: setUp } = await run(command, ['connect', 'cursor'], options);
  expect(setUp).toContain(join(folder, 'prefix/lib/node_modules/scratchwork/bin/scratchwork'));

  const server = spawn(command, ['--http-port', '0'], options);
  const ended = once(server, 'close');
  onTestFinished(async () => {
    if (server.kill()) await ended;
  });
  const log = new Log();
  log.follow(server.stderr);
  const url = String((await log.waitFor('gateway.listening')).url);
  const client = await connect(url);
  await useTools(client);
  await useLazyParts(client);
  await useWebApp(url);
  expect((await fetch(`${url}/assets/fonts/Virgil/Virgil-Regular.woff2`)).status).toBe(200);
  writeFiles(folder, { 'notes/plan.md': 'Ship on Friday.\n' });
  const synced = await run(command, ['sync', 'notes', '--url', url, '--workspace', 'Tour'], options);
  expect(synced.stdout).toBe('added    plan.md\n');
  await client.close();
  expect(log.records.filter(({ event }) => event === 'unparsed' || event === 'service.output')).toEqual([]);
  await followWalkthrough(userEnvironment(folder, dirname(command)));
  // Measured last, so that it includes the cache of compiled code.
  await expectSmall(join(folder, 'prefix'), join(folder, 'releases'));
});

test('the walkthrough works in a fresh clone', LONG, async () => {
  const folder = temporaryFolder();
  await run('git', ['clone', '--quiet', REPOSITORY, 'clone'], { cwd: folder });
  await followWalkthrough(userEnvironment(folder, join(folder, 'clone/bin')));
});

test('the MCPB bundle, packed and unpacked, serves every tool with nothing to install', LONG, async () => {
  await run(process.execPath, ['infra/release/main.ts'], { cwd: REPOSITORY });
  const [bundle = ''] = globSync(join(REPOSITORY, `release/scratchwork-${version}-*.mcpb`));
  const folder = temporaryFolder();
  mcpb('unpack', bundle, folder);
  const { client, stderr } = await startBundle(folder);
  await useTools(client);
  await useLazyParts(client);
  expect(stderr()).not.toContain('installing');
  await expectSmall(folder);
});
