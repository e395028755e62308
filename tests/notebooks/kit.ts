import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLogger } from '@scratchwork/service-kit';
import { startStack } from '@scratchwork/testing';
import { provideEnvironment } from '../../apps/kernel-runner/src/python/build.ts';

/** One cached environment serves all these tests: a second kernel, widgets, and Papermill to compare with. */
const PACKAGES = ['bash_kernel==0.10.0', 'ipywidgets==8.1.8', 'papermill==2.7.0'];
export const PACKAGE_FLAGS = ['--kernel-packages', PACKAGES.join(',')];

/** Keeps auth and `/readyz` from starting the other services. */
export const NOTEBOOKS_ONLY = ['--toolsets', 'notebooks', '--enable-semantic-search', 'false'];

export const startNotebookStack = (flags = [], options = {}) =>
  startStack({ flags: [...PACKAGE_FLAGS, ...flags], ...options });

/** Starts a kernel. The very first call has to build Python, which may take more than one call's time. */
export async function startKernel(client, args = {}) {
  for (; ; await sleep(1000)) {
    const { isError, content } = await client.callRaw('start_kernel', args);
    const { kernel_id, error } = JSON.parse(content[0].text);
    if (!isError) return kernel_id;
    if (!error.message.startsWith('Setting up Python, once only')) throw new Error(content[0].text);
  }
}

export const textOf = ({ outputs }) => outputs.map(({ text = '' }) => text).join('');

/** What the code shows. It must succeed. */
export async function evaluate(client, kernel_id, code) {
  const result = await client.call('execute_code', { kernel_id, code });
  if (result.status !== 'ok') throw new Error(JSON.stringify(result));
  return textOf(result).trim();
}

/** The interpreter of the tests' environment, which is built if need be. */
export async function findPython() {
  const { executable } = await provideEnvironment({
    packages: PACKAGES,
    log: createLogger('tests', 'error'),
    report: () => {},
    signal: new AbortController().signal,
  });
  return executable;
}

export const readText = async (client, path) =>
  (await client.call('read_data_file', { path, limit: 4_000_000 })).content;

export const readJson = async (client, path) => JSON.parse(await readText(client, path));

export const createNotebook = (client, path, cells, args = {}) =>
  client.call('create_notebook', {
    path,
    cells: cells.map((cell) => (typeof cell === 'string' ? { source: cell } : cell)),
    ...args,
  });

/** Copies a notebook of `fixtures/` into the tenant's folder, under the same name. */
export const uploadFixture = (client, path) =>
  client.call('write_data_file', {
    path,
    content: readFileSync(new URL(`fixtures/${path}`, import.meta.url), 'utf8'),
  });

/** Throws unless nbformat takes each text as it stands. `nbformat.reads` would mend some faults first. */
export function validateWithNbformat(python, texts) {
  const program = `
import json, sys, nbformat
for text in json.load(sys.stdin):
    nbformat.validate(json.loads(text))`;
  execFileSync(python, ['-W', 'error::FutureWarning', '-c', program], {
    input: JSON.stringify(texts),
    stdio: 'pipe',
  });
}

/** Python that waits until the test writes this file, which makes a cell last exactly as long as needed. */
export const waitForFile = (name) =>
  `import os, time\nwhile not os.path.exists(${JSON.stringify(name)}): time.sleep(0.02)`;

export const touch = (client, path) => client.call('write_data_file', { path, content: '' });

export const job = (client, action, job_id, args = {}) =>
  client.call('manage_async_job', { action, job_id, ...args });

/** The ids of the live processes whose command line holds this text. */
export function processesWith(text) {
  const commandOf = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    } catch {
      return '';
    }
  };
  return readdirSync('/proc').filter((name) => /^\d+$/.test(name) && commandOf(name).includes(text));
}
