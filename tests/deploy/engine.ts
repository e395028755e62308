import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cacheDirectory } from '@scratchwork/service-kit';
import { commandEnvironment } from '@scratchwork/testing';
import { type Shell, shell, which } from './shell.ts';
import { buildStandIns } from './stand-ins.ts';

export interface Engine {
  /** What a user types where the docs say `docker`. */
  command: 'docker' | 'podman';
  env: NodeJS.ProcessEnv;
  /** The port on this process's loopback that leads to a published one. */
  reach(port: number): Promise<number>;
  stop(): Promise<void>;
}

const PODMAN_HOME = join(cacheDirectory(), 'test-podman');
const PODMAN_PROGRAMS = join(PODMAN_HOME, 'programs');
const CONDA_PACKAGES = 'podman netavark aardvark-dns slirp4netns docker-compose';
const SYSTEM_PROGRAMS = ['micromamba', 'mmdebstrap', 'nft', 'catatonit', 'setpriv', 'unshare', 'nsenter'];

/** Settings that keep this Podman's images, networks and state apart from any other on the machine. */
function configurePodman(socket: string): NodeJS.ProcessEnv {
  const folder = join(PODMAN_HOME, '.config/containers');
  const helpers = ['bin', 'lib/podman', 'libexec/podman'].map((path) => join(PODMAN_PROGRAMS, path));
  const files = {
    'storage.conf': `[storage]
      driver = "overlay"
      graphroot = "${PODMAN_HOME}/images"
      runroot = "/run/scratchwork-test-podman/storage"`,
    // Podman's own limits are higher than a root without CAP_SYS_RESOURCE may set.
    'containers.conf': `[containers]
      default_ulimits = ["nofile=8192:8192", "nproc=16384:16384"]
      [engine]
      runtime = "runc"
      cgroup_manager = "cgroupfs"
      events_logger = "file"
      tmp_dir = "/run/scratchwork-test-podman/engine"
      lock_type = "file"
      # By default each exec leaves a process behind for five minutes.
      exit_command_delay = 20
      compose_warning_logs = false
      compose_providers = ["${PODMAN_PROGRAMS}/bin/docker-compose"]
      helper_binaries_dir = ${JSON.stringify([...helpers, '/usr/bin'])}
      [network]
      firewall_driver = "nftables"
      network_config_dir = "${PODMAN_HOME}/networks"`,
    // Nothing may be pulled, so that a stand-in never mixes with an official image.
    'policy.json': JSON.stringify({
      default: [{ type: 'insecureAcceptAnything' }],
      transports: { docker: { '': [{ type: 'reject' }] } },
    }),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return commandEnvironment({
    HOME: PODMAN_HOME,
    PATH: [join(PODMAN_PROGRAMS, 'bin'), process.env.PATH].join(delimiter),
    CONTAINERS_CONF: join(folder, 'containers.conf'),
    CONTAINERS_STORAGE_CONF: join(folder, 'storage.conf'),
    PODMAN_IGNORE_CGROUPSV1_WARNING: '1',
    DOCKER_HOST: socket,
  });
}

/** Podman leaves health checks to systemd's timers. Without systemd, `up --wait` would wait for ever. */
async function runHealthChecks(sh: Shell, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    // A check that fails is recorded by Podman, which is all that is wanted.
    await sh('podman ps --quiet --filter health=starting | xargs -r -n 1 podman healthcheck run').catch(
      () => {},
    );
    await sleep(1500);
  }
}

async function end(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit');
}

/**
 * Podman from conda-forge, on stand-in images. It runs in a network namespace of its own, so that it changes
 * neither this machine's firewall nor its ports.
 */
async function startOwnPodman(): Promise<Engine> {
  const missing = SYSTEM_PROGRAMS.filter((program) => !which(program));
  if (process.getuid?.() !== 0) missing.push('root');
  if (missing.length > 0)
    throw new Error(`These tests need ${missing.join(', ')}, or else CONTAINER_ENGINE=docker or podman.`);
  if (!existsSync(join(PODMAN_PROGRAMS, 'bin/podman'))) {
    await shell(process.env)(
      `micromamba create --yes --quiet --prefix '${PODMAN_PROGRAMS}' --override-channels --channel conda-forge ${CONDA_PACKAGES}`,
    );
  }
  const folder = mkdtempSync(join(tmpdir(), 'sw-podman-'));
  const socket = `unix://${folder}/podman.sock`;
  const local = configurePodman(socket);
  const env = { ...local, CONTAINER_HOST: socket };
  const sh = shell(env);

  const children: ChildProcess[] = [];
  const start = (command: string[], channel: 'ipc' | 'pipe' | 'ignore'): ChildProcess => {
    // Linux ends it if this process is killed.
    const args = ['--pdeathsig', 'TERM', ...command];
    const child = spawn('setpriv', args, { env: local, stdio: ['ignore', 'ignore', 'ignore', channel] });
    children.unshift(child);
    return child;
  };
  const relay = start(
    ['unshare', '--net', process.execPath, join(import.meta.dirname, 'port-relay.ts')],
    'ipc',
  );
  await once(relay, 'message');
  // This gives the namespace a way out, for the packages and the search model.
  const uplink = start(
    [
      'slirp4netns',
      '--configure',
      '--mtu=65520',
      '--disable-host-loopback',
      '--ready-fd=3',
      `${relay.pid}`,
      'tap0',
    ],
    'pipe',
  );
  await once(uplink.stdio[3], 'data');
  start(
    ['nsenter', '--net', '--target', `${relay.pid}`, 'podman', 'system', 'service', '--time=0', socket],
    'ignore',
  );
  await sh('for _ in $(seq 100); do podman version && exit; sleep 0.2; done; exit 1');

  const stopping = new AbortController();
  const checking = runHealthChecks(shell(local), stopping.signal);
  const engine: Engine = {
    command: 'podman',
    env,
    async reach(port) {
      const server = createServer();
      await once(server.listen(0, '127.0.0.1'), 'listening');
      const outer = (server.address() as AddressInfo).port;
      relay.send(port, server);
      await once(relay, 'message');
      server.close();
      return outer;
    },
    async stop() {
      stopping.abort();
      await checking;
      for (const child of children) await end(child);
      rmSync(folder, { recursive: true });
    },
  };
  try {
    // A run that was killed leaves its containers, and each change of source leaves layers.
    await sh(`podman rm --all --force --time 0 && podman volume prune --force && podman network prune --force
      podman image prune --force --filter until=72h`);
    await buildStandIns(sh);
  } catch (error) {
    await engine.stop();
    throw error;
  }
  return engine;
}

/** A Podman of our own with stand-ins, unless CONTAINER_ENGINE names the machine's, which pulls the official images. */
export async function startEngine(): Promise<Engine> {
  const command = process.env.CONTAINER_ENGINE;
  if (!command) return startOwnPodman();
  if (command !== 'docker' && command !== 'podman') throw new Error('CONTAINER_ENGINE is docker or podman.');
  return { command, env: commandEnvironment(), reach: async (port) => port, stop: async () => {} };
}
