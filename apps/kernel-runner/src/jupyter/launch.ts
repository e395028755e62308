import type { ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { constants } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { type Settings, ToolError } from '@scratchwork/contracts';
import type { Logger } from '@scratchwork/service-kit';
import { Directory, O_PATH } from '../files/directory.ts';
import { chownTree } from '../files/local.ts';
import type { LocalFolder } from '../local-folder.ts';
import type { Packages } from '../packages/packages.ts';
import type { Python } from '../python/python.ts';
import { type Isolation, makeRuntimeFolder } from '../sandbox/isolation.ts';
import { watchQuotas } from '../sandbox/watchdog.ts';
import { serverConfig } from './bootstrap.ts';
import { JupyterClient } from './client.ts';
import { type Placed, placeInSandbox, placeOnHost } from './placement.ts';
import type { JupyterServer } from './server.ts';

const START_MS = 60_000;
const GRACE_MS = 4000;

/** What all spaces share. */
export interface Host {
  settings: Settings;
  log: Logger;
  python: Python;
  isolation: Isolation;
}

function exitOf(child: ChildProcess): Promise<void> {
  return new Promise((resolve) => child.once('exit', () => resolve()).once('error', () => resolve()));
}

/** Resolves to the port once the server listens. What it prints later is its kernels' output, and is dropped. */
async function listening(
  { child, root, socket, kernelEnvironment, kernelCommand }: Placed,
  token: string,
  log: Logger,
): Promise<number> {
  const outcome = Promise.withResolvers<number | undefined>();
  let output = '';
  const collect = (chunk: Buffer): void => {
    output = (output + chunk.toString()).slice(-4000);
    const port = /^listening (\d+)\r?\n/m.exec(output)?.[1];
    if (port) outcome.resolve(Number(port));
  };
  const streams = [child.stdout, child.stderr];
  for (const stream of streams) stream?.on('data', collect);
  child.once('close', () => outcome.resolve(undefined)).once('error', () => outcome.resolve(undefined));
  const limit = setTimeout(outcome.resolve, START_MS, undefined);
  const options = {
    kernelEnvironment,
    kernelCommand,
    config: serverConfig({ root, socket: socket?.inside, token }),
  };
  child.stdin
    ?.on('error', () => {})
    .write(
      `${JSON.stringify(options).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`,
    );
  const port = await outcome.promise;
  clearTimeout(limit);
  for (const stream of streams) stream?.off('data', collect).resume();
  if (port !== undefined) return port;
  log.error({ output: output.replaceAll(token, '') }, 'jupyter.start_failed');
  throw new ToolError('KERNEL_START_FAILED', 'Jupyter Server did not start.', {
    hint: "The server's log has its last words, and `scratchwork doctor` checks Python and the sandbox.",
  });
}

/** From here on the socket is reached through a descriptor, whatever a kernel puts at its path. */
async function pinSocket(path: string, cleanup: AsyncDisposableStack): Promise<string> {
  const handle = cleanup.use(await open(path, O_PATH | constants.O_NOFOLLOW));
  if (!(await handle.stat()).isSocket()) throw new Error('The server made no socket.');
  return `/proc/self/fd/${handle.fd}`;
}

async function terminate(child: ChildProcess, exited: Promise<void>, isSandboxed: boolean): Promise<void> {
  // A sandbox's processes all die with it. Without one, the server has to stop its kernels itself.
  const limit = setTimeout(() => child.kill('SIGKILL'), isSandboxed ? 0 : GRACE_MS);
  child.stdin?.end();
  await exited;
  clearTimeout(limit);
}

/** Starts a space's Jupyter Server, and stops it if the space passes a quota. */
export async function launchServer(
  host: Host,
  folder: LocalFolder,
  packages: Packages,
  authenticated: boolean,
): Promise<JupyterServer> {
  const { settings, log } = host;
  const { bwrap, obstacle } = await host.isolation.decide(authenticated, folder.obstacle);
  const python = await host.python.interpreter();
  const kernel = await host.python.forKernels(folder.project);
  await packages.prepare(kernel);
  if (await folder.quota?.isExceeded()) await folder.quota?.check(0);
  if (obstacle) log.warn({ message: `Kernels run unisolated, since ${obstacle}.` }, 'sandbox.off');
  if (bwrap && folder.owner && folder.quota) {
    await using root = await Directory.open(folder.path);
    await chownTree(root, folder.owner);
  }

  await using starting = new AsyncDisposableStack();
  const runtime = await makeRuntimeFolder();
  const removeRuntime = (): Promise<void> => rm(runtime, { recursive: true, force: true });
  starting.defer(removeRuntime);
  const placement = { python, kernel, packages: packages.site, folder, settings, runtime };
  const placed = bwrap
    ? placeInSandbox(placement, bwrap, !authenticated || settings.kernel_network)
    : await placeOnHost(placement);
  const { child } = placed;
  const exited = exitOf(child);
  starting.defer(() => terminate(child, exited, bwrap !== undefined));
  const token = randomBytes(24).toString('hex');
  const port = await listening(placed, token, log);
  let socketPath = placed.socket?.outside;
  if (bwrap && socketPath) {
    socketPath = await pinSocket(socketPath, starting);
    // Remove the socket's folder now, so that the sandbox cannot fill it, and nothing is left behind if we are killed.
    await removeRuntime();
  }
  const url = socketPath ? 'http://localhost/' : `http://127.0.0.1:${port}/`;
  const client = starting.use(
    new JupyterClient({ url, token, socketPath, maxOutputBytes: settings.max_output_bytes }),
  );
  log.info({ server_pid: child.pid, sandboxed: bwrap !== undefined }, 'jupyter.started');

  const running = starting.move();
  const watching = new AbortController();
  const ending = Promise.withResolvers<string>();
  const stopped = ending.promise.then(async (reason) => {
    watching.abort();
    await running.disposeAsync();
    log.info({ server_pid: child.pid, reason }, 'jupyter.stopped');
  });
  void exited.then(() => ending.resolve('its Jupyter Server died'));
  watchQuotas(child.pid ?? 0, folder.quota, settings, watching.signal).then(
    ending.resolve,
    (error: unknown) => {
      if (!watching.signal.aborted) log.error({ err: error }, 'watchdog.failed');
      ending.resolve('its quotas could not be checked');
    },
  );
  const stop = (reason: string): Promise<void> => {
    ending.resolve(reason);
    return stopped;
  };
  return { client, ended: ending.promise, stop };
}
