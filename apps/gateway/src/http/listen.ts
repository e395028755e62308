import { once } from 'node:events';
import { chmod, lstat, mkdir } from 'node:fs/promises';
import type { Server } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { dirname } from 'node:path';
import { type Settings, ToolError } from '@scratchwork/contracts';
import { removeSocket } from '@scratchwork/service-kit';
import { urlHost } from './addresses.ts';

/** The size of `sun_path`, less its terminator. */
const MAX_SOCKET_PATH_BYTES = process.platform === 'linux' ? 107 : 103;

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** Resolves to the base URL. */
export async function listenOnPort(server: Server, { http_host, http_port }: Settings): Promise<string> {
  const host = http_host.replace(/^\[(.*)\]$/, '$1');
  try {
    await once(server.listen({ host, port: http_port }), 'listening');
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') {
      throw new ToolError('CONFIG_ERROR', `Port ${http_port} on ${host} is already in use.`, {
        hint: 'Choose another with --http-port (0 picks a free one), or pass --stdio to open none.',
      });
    }
    throw new ToolError(
      'CONFIG_ERROR',
      `Cannot listen on ${urlHost(host)}:${http_port} (${codeOf(error)}).`,
      {
        hint: 'Check --http-host and --http-port.',
      },
    );
  }
  // An address that stands for all interfaces is not one to connect to.
  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  return `http://${urlHost(reachable)}:${(server.address() as AddressInfo).port}`;
}

function badSocket(path: string, problem: string): ToolError {
  return new ToolError('CONFIG_ERROR', `--http-socket-path: ${path} ${problem}.`);
}

/** Removes a socket that a killed server left behind, and nothing else. */
async function clearStaleSocket(path: string): Promise<void> {
  const existing = await lstat(path).catch(() => undefined);
  if (!existing) return;
  if (!existing.isSocket()) throw badSocket(path, 'exists and is not a socket');
  const probe = connect(path);
  const refusal = await once(probe, 'connect').then(() => undefined, codeOf);
  probe.destroy();
  if (refusal !== 'ECONNREFUSED') throw badSocket(path, 'is in use by another server');
  await removeSocket(path);
}

export async function listenOnSocket(server: Server, path: string): Promise<void> {
  if (Buffer.byteLength(path) > MAX_SOCKET_PATH_BYTES) {
    throw badSocket(path, `is longer than the ${MAX_SOCKET_PATH_BYTES} bytes that a socket's path may have`);
  }
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await clearStaleSocket(path);
    // Whoever connected before the mode is set is turned away.
    const turnAway = (socket: { destroy(): void }): void => socket.destroy();
    server.on('connection', turnAway);
    await once(server.listen(path), 'listening');
    await chmod(path, 0o600);
    server.off('connection', turnAway);
  } catch (error) {
    throw error instanceof ToolError ? error : badSocket(path, `cannot be listened on (${codeOf(error)})`);
  }
}
