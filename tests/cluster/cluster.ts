import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SERVICES, variableOf } from '@scratchwork/contracts';
import { endpointVariables } from '@scratchwork/service-kit';
import { commandEnvironment, freePort, Log, startPostgres, startRedis } from '@scratchwork/testing';
import { vi } from 'vitest';

export const SECRET = 'cluster-secret';
export const PATIENT = { timeout: 100_000, interval: 50 };

const COPIES = { gateway: 2, 'scratch-store': 2, 'scene-ops': 2 };
const ENTRY_POINTS = { gateway: 'cli/src', web: 'web/server' };

const variables = (settings) =>
  Object.fromEntries(Object.entries(settings).map(([name, value]) => [variableOf(name), String(value)]));

/** One program on a port of its own, which nothing restarts once it has served. */
class Member {
  log = new Log();
  env = {};
  args = [];
  #child;

  constructor(role, name, port) {
    Object.assign(this, { role, name, port, url: `http://127.0.0.1:${port}` });
  }

  async start() {
    const main = join(
      import.meta.dirname,
      '../../apps',
      ENTRY_POINTS[this.role] ?? `${this.role}/src`,
      'main.ts',
    );
    // The IPC channel ends it if the test process dies.
    const stdio = ['ignore', 'ignore', 'pipe', 'ipc'];
    const child = spawn(process.execPath, [main, ...this.args], { env: commandEnvironment(this.env), stdio });
    this.#child = child;
    this.log.follow(child.stderr);
    await vi.waitFor(() => child.exitCode ?? this.#expectUp(), PATIENT);
    if (child.exitCode !== null) throw new Error(`${this.name} did not start:\n${this.log.tail()}`);
  }

  async #expectUp() {
    const headers = { authorization: `Bearer ${SECRET}` };
    const answer = await fetch(`${this.url}/healthz`, { headers });
    if (!answer.ok) throw new Error(await answer.text());
  }

  signal(name) {
    this.#child.kill(name);
  }

  async kill() {
    if (this.#child?.kill('SIGKILL')) await once(this.#child, 'exit');
  }

  /** Starts it afresh, as on another machine: with nothing in memory or on disk. */
  async replace() {
    await this.kill();
    await rm(this.env[variableOf('storage_dir')], { recursive: true, force: true });
    await this.start();
  }
}

/** Every service as a team would run it, on real Redis and PostgreSQL. Tenant `t` has the token `token-t`. */
export async function startCluster(tenants, copies = COPIES, shared = {}) {
  await using cleanUp = new AsyncDisposableStack();
  const folder = cleanUp.adopt(await mkdtemp(join(tmpdir(), 'sw-cluster-')), (path) =>
    rm(path, { recursive: true, force: true, maxRetries: 5 }),
  );
  const own = async (starting) => cleanUp.adopt(await starting, (server) => server.stop());
  const redis = await own(startRedis());
  const postgres = await own(startPostgres());

  const members = [];
  for (const role of ['gateway', ...SERVICES]) {
    for (let copy = 1; copy <= (copies[role] ?? 1); copy++)
      members.push(new Member(role, copies[role] ? `${role} ${copy}` : role, await freePort()));
  }
  cleanUp.defer(() => Promise.all(members.map((member) => member.kill())));
  const withRole = (role) => members.filter((member) => member.role === role);
  const endpoint = (role, list = withRole(role)) => ({
    [endpointVariables(role).address]: list.map(({ url }) => url).join(),
    [endpointVariables(role).secret]: SECRET,
  });
  const start = async (member) => {
    const { role, name, port } = member;
    const settings = {
      gateway: {
        redis_url: redis.url,
        http_port: port,
        enable_stdio: false,
        enable_metrics: true,
        rate_limit: 100_000,
      },
      'scratch-store': { pad_store: 'postgres', database_url: postgres.url },
      'scene-ops': { redis_url: redis.url, database_url: postgres.url },
    }[role];
    const peers = { gateway: SERVICES, 'scratch-store': ['embedding', 'validation'] }[role] ?? [];
    member.env = Object.assign(
      variables({ storage_dir: join(folder, name), ...shared, ...settings }),
      ...peers.map((peer) => endpoint(peer)),
      role !== 'gateway' && endpoint(role, [member]),
    );
    if (role === 'gateway')
      member.args = tenants.flatMap((tenant) => ['--auth-token', `${tenant}:token-${tenant}`]);
    await member.start();
  };
  for (const outcome of await Promise.allSettled(members.map(start)))
    if (outcome.reason) throw outcome.reason;

  const running = cleanUp.move();
  return {
    redis,
    postgres,
    members,
    withRole,
    named: (name) => members.find((member) => member.name === name),
    stop: () => running.disposeAsync(),
  };
}
