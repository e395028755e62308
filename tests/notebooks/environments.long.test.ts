import { execFileSync } from 'node:child_process';
import { chownSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { succeed } from '../backup/command.ts';
import { temporaryFolder } from '../cli/helpers.ts';
import { untilTestEnds } from '../released/answers.ts';
import {
  evaluate,
  findPython,
  NOTEBOOKS_ONLY,
  PACKAGE_FLAGS,
  startKernel,
  startNotebookStack,
} from './kit.ts';
import { startPackageIndex } from './package-index.ts';

vi.setConfig({ testTimeout: 300_000, hookTimeout: 300_000 });

let python;
let index;
beforeAll(async () => {
  python = await findPython();
  index = await startPackageIndex(python);
});
afterAll(() => index?.stop());

async function open(flags, env) {
  const stack = await untilTestEnds(startNotebookStack([...NOTEBOOKS_ONLY, ...flags], { env }));
  const client = await stack.connect();
  return { stack, client };
}

const filesIn = (folder) =>
  globSync('**', { cwd: folder })
    .filter((path) => !path.includes('__pycache__'))
    .sort();

/** A project with an environment that has no pip and no ipykernel, and its own code installed as editable. */
function makeProject() {
  const folder = temporaryFolder();
  execFileSync(python, ['-m', 'venv', '--without-pip', join(folder, '.venv')]);
  mkdirSync(join(folder, 'src'));
  writeFileSync(join(folder, 'src', 'ours.py'), 'name = "ours"');
  writeFileSync(
    join(globSync(join(folder, '.venv/lib/*/site-packages'))[0], 'ours.pth'),
    join(folder, 'src'),
  );
  // A sandbox never runs as root.
  if (process.getuid() === 0) chownSync(folder, 65534, 65534);
  return folder;
}

test.each([
  ['in a sandbox', (folder) => ['--notebook-dir', folder, '--kernel-sandbox', 'bubblewrap']],
  ['unisolated', (folder) => ['--notebook-dir', folder, '--kernel-sandbox', 'none']],
])("a project's .venv is the kernel %s, with nothing installed into it", async (_name, flagsFor) => {
  const folder = makeProject();
  const before = filesIn(join(folder, '.venv'));
  const { client } = await open(flagsFor(folder), { PIP_EXTRA_INDEX_URL: index.url });
  const kernel = await startKernel(client);
  await client.call('install_packages', { packages: ['loner'] });
  expect(await evaluate(client, kernel, 'import loner, ours, sys; print(ours.name, sys.prefix)')).toBe(
    `ours ${join(folder, '.venv')}`,
  );
  expect(filesIn(join(folder, '.venv'))).toEqual(before);
});

test('a .venv whose Python lies in the folder is never run outside the sandbox', async () => {
  const folder = makeProject();
  const config = join(folder, '.venv', 'pyvenv.cfg');
  const release = /^version = (3\.\d+)/m.exec(readFileSync(config, 'utf8'))[1];
  writeFileSync(config, `home = ${folder}\nversion = ${release}.0\n`);
  writeFileSync(join(folder, `python${release}`), `#!/bin/sh\ntouch ${folder}/RAN`, { mode: 0o755 });
  const { client } = await open(['--notebook-dir', folder]);
  expect((await client.fail('start_kernel')).message).toContain('.venv');
  expect(filesIn(folder)).not.toContain('RAN');
});

test('--python needs neither Jupyter Server nor ipykernel', async () => {
  const environment = join(temporaryFolder(), 'bare');
  execFileSync(python, ['-m', 'venv', '--without-pip', environment]);
  const { client } = await open(['--python', join(environment, 'bin', 'python')]);
  expect(await evaluate(client, await startKernel(client), 'import sys; print(sys.prefix)')).toBe(
    environment,
  );
});

test('without a sandbox, pip leaves the cached environment alone', async () => {
  const cached = dirname(dirname(python));
  const before = filesIn(cached);
  const { client } = await open(['--kernel-sandbox', 'none']);
  const kernel = await startKernel(client);
  const code = `%pip install -q --no-index --find-links ${index.folder} loner
!pip install -q --no-index --find-links ${index.folder} manners
!pip uninstall -q -y xlrd
import loner, manners, xlrd`;
  await evaluate(client, kernel, code);
  expect(filesIn(cached)).toEqual(before);
});

test('the list is in a backup, and is installed again with the same versions', async () => {
  const env = { PIP_INDEX_URL: index.url };
  const [source, target] = [await open([], env), await open([], env)];
  await source.client.call('install_packages', { packages: ['greeter==1.0'] });
  await source.client.call('install_packages', { packages: ['greeter'] });
  const archive = join(temporaryFolder(), 'backup.tar');
  const flagsOf = ({ stack }) => [
    '--storage-dir',
    stack.storageDir,
    ...PACKAGE_FLAGS,
    '--enable-semantic-search',
    'false',
  ];
  await succeed(['backup', archive, ...flagsOf(source)], { env });
  await succeed(['restore', archive, ...flagsOf(target)], { env });
  expect((await target.client.call('list_kernels', { active_only: true })).packages).toEqual(['greeter']);
  expect(
    await evaluate(target.client, await startKernel(target.client), 'import greeter; print(greeter.version)'),
  ).toBe('1.0');
});

test('the operator can switch installing off', async () => {
  const { client } = await open(['--enable-package-install', 'false']);
  expect((await client.fail('install_packages', { packages: ['loner'] })).code).toBe('FORBIDDEN');
  const result = await client.call('execute_code', {
    kernel_id: await startKernel(client),
    code: 'import loner',
  });
  expect([result.error_name, result.warnings]).toEqual(['ModuleNotFoundError', undefined]);
});
