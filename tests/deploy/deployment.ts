import { chmodSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cacheDirectory } from '@scratchwork/service-kit';
import { freePort } from '@scratchwork/testing';
import { type Compose, type ComposeService, mountsOf, neighboursOf, portOf } from './compose-file.ts';
import { Container } from './container.ts';

/**
 * A compose file's services, outside any profile, as processes on loopback: the same commands, environments,
 * health checks and order. Ports and volumes are swapped for free ones and temporary folders. Users, networks
 * and read-only roots are not enforced, but naming a host that shares no network is refused.
 *
 * For a replica, add a copy of a service with a PORT of its own to what `readCompose` returns.
 */
export class Deployment {
  readonly #compose: Compose;
  readonly #runtime: string;
  readonly #folder = mkdtempSync(join(tmpdir(), 'sw-compose-'));
  /** From each port in the file to its stand-in. */
  readonly #ports = new Map<string, number>();
  readonly #containers = new Map<string, Container>();

  /** `runtime` is a folder that `buildRuntime` wrote. */
  constructor(compose: Compose, runtime: string) {
    const services = Object.entries(compose.services).filter(([, { profiles }]) => !profiles);
    this.#compose = { ...compose, services: Object.fromEntries(services) };
    this.#runtime = runtime;
    // For PostgreSQL's user.
    chmodSync(this.#folder, 0o755);
  }

  get firstToken(): string {
    return readFileSync(join(this.volume('tokens'), 'first-token'), 'utf8').trim();
  }

  container(name: string): Container {
    const container = this.#containers.get(name);
    if (!container) throw new Error(`There is no container ${name}.`);
    return container;
  }

  url(name = 'gateway'): string {
    return `http://127.0.0.1:${this.#ports.get(portOf(this.#compose.services[name] as ComposeService) ?? '')}`;
  }

  volume(name: string): string {
    // So that the model is downloaded only once for all tests.
    const folder = name === 'models' ? dirname(cacheDirectory()) : join(this.#folder, 'volumes', name);
    mkdirSync(folder, { recursive: true });
    return folder;
  }

  /** Starts everything, each after what it depends on. After `down`, it keeps the ports and volumes. */
  async up(): Promise<void> {
    if (this.#containers.size === 0) await this.#create();
    const starts = new Map<string, Promise<void>>();
    const start = (name: string): Promise<void> => {
      const needs = Object.keys(this.#compose.services[name]?.depends_on ?? {});
      const started =
        starts.get(name) ?? Promise.all(needs.map(start)).then(() => this.container(name).start());
      starts.set(name, started);
      return started;
    };
    // All are awaited, so that none starts after a failure has been cleaned up.
    for (const outcome of await Promise.allSettled([...this.#containers.keys()].map(start))) {
      if (outcome.status === 'rejected') throw outcome.reason;
    }
  }

  /** Resolves to each container's exit code. */
  async down(): Promise<Record<string, number | null>> {
    const codes: Record<string, number | null> = {};
    for (const [name, container] of this.#containers) codes[name] = await container.stop();
    return codes;
  }

  async remove(): Promise<void> {
    await this.down();
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }

  async #create(): Promise<void> {
    const services = Object.entries(this.#compose.services);
    for (const port of services.flatMap(([, service]) => portOf(service) ?? [])) {
      this.#ports.set(port, await freePort());
    }
    for (const [name, service] of services) {
      this.#containers.set(name, new Container(name, this.#madeLocal(name, service), this.#runtime));
    }
  }

  #madeLocal(name: string, service: ComposeService): ComposeService {
    const root = join(this.#folder, 'containers', name);
    const mounts = mountsOf(service);
    for (const { volume, target } of mounts) {
      mkdirSync(dirname(join(root, target)), { recursive: true });
      symlinkSync(this.volume(volume), join(root, target));
    }
    const isMounted = (path: string): boolean =>
      mounts.some(({ target }) => `${target}/`.startsWith(`${path}/`));
    const local = (text: string): string =>
      text
        .replace(/(?<=\/\/|@)[a-z][\w-]*(?=:\d)/g, (host) => {
          if (neighboursOf(this.#compose, name).includes(host)) return '127.0.0.1';
          throw new Error(`${name} names ${host}, but shares no network with it.`);
        })
        .replaceAll('0.0.0.0', '127.0.0.1')
        .replace(/(?<=^|[: ])\d+\b/g, (port) => String(this.#ports.get(port) ?? port))
        .replace(/(?<=^| )\/[\w-]+/g, (top) => (isMounted(top) ? join(root, top) : top));
    const { command, environment, healthcheck } = service;
    const rewritten = JSON.stringify({ command, environment, healthcheck }, (_, value) =>
      typeof value === 'string' || typeof value === 'number' ? local(String(value)) : value,
    );
    return { ...service, ...JSON.parse(rewritten) };
  }
}
