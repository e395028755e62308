import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './ports.ts';
import { findProgram } from './programs.ts';

interface TestPgBouncer {
  /** The same database, through the pooler. */
  url: string;
  stop: () => Promise<void>;
}

/** A PgBouncer in transaction mode on loopback, in front of every database of the server at `url`. */
export async function startPgBouncer(url: string): Promise<TestPgBouncer> {
  const { hostname, port, username } = new URL(url);
  const pooled = Object.assign(new URL(url), { port: String(await freePort()) });
  const settings = [
    '[databases]',
    `* = host=${hostname} port=${port} user=${username}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${pooled.port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    // These two make a client that counts on the state of its session fail every time, and not by chance.
    'server_reset_query = discard all',
    'server_reset_query_always = 1',
    'server_login_retry = 1',
    // Tests make many databases, and each has a pool of its own.
    'server_idle_timeout = 1',
    'log_connections = 0',
    'log_disconnections = 0',
    // PgBouncer refuses to stay root.
    ...(process.getuid?.() === 0 ? ['user = nobody'] : []),
  ];
  await using folder = await mkdtempDisposable(join(tmpdir(), 'sw-pgbouncer-'));
  const file = join(folder.path, 'pgbouncer.ini');
  await writeFile(file, `${settings.join('\n')}\n`);
  const server = spawn(await findProgram('pgbouncer'), [file], { stdio: ['ignore', 'ignore', 'pipe'] });
  let output = '';
  await new Promise<void>((resolve, reject) => {
    server.once('error', reject);
    server.once('close', () => reject(new Error(`PgBouncer did not start:\n${output}`)));
    server.stderr.on('data', (chunk: Buffer) => {
      output = output.slice(-4000) + chunk.toString();
      if (output.includes('process up')) resolve();
    });
  });
  return {
    url: pooled.href,
    stop: async () => {
      if (server.kill('SIGKILL')) await once(server, 'close');
    },
  };
}
