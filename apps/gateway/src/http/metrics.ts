import {
  checkpointHealth,
  isInToolsets,
  padStatistics,
  type ServiceName,
  scratchRead,
} from '@scratchwork/contracts';
import type { FastifyInstance } from 'fastify';
import { Registry } from 'prom-client';
import type { GatewayContext } from '../context.ts';
import type { Services } from '../services.ts';
import { counter, countersIn, gauge } from './counters.ts';
import { servicesNeeded } from './health.ts';

/** Under the 10 s that Prometheus allows a scrape by default. */
const SERVICE_WAIT_MS = 5000;

interface Scrape {
  registry: Registry;
  services: Services;
  signal: AbortSignal;
}

/** Every replica gives the totals of the whole database, but counts only its own evictions. */
async function addStoreTotals({ registry, services, signal }: Scrape): Promise<void> {
  const addresses = await services.addresses('scratch-store', signal);
  const outcomes = await Promise.allSettled(
    addresses.map((address) => services.ask(padStatistics, signal, {}, address)),
  );
  const answers = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
  const [totals] = answers;
  if (!totals) return;
  gauge(registry, 'scratchpads_current', 'Pads of all tenants.').set(totals.scratchpads);
  gauge(registry, 'cells_current', 'Cells of all tenants.').set(totals.cells);
  // Report evictions only if every replica answered. Prometheus would take a partial sum for a counter reset, and count
  // the rest twice.
  if (answers.length < addresses.length) return;
  const evicted = counter(registry, 'evictions_total', 'Pads evicted since the store started.', 'policy');
  for (const [policy, count] of answers.flatMap(({ evictions }) => Object.entries(evictions)))
    evicted.inc({ policy }, count);
}

async function addCheckpointHealth({ registry, services, signal }: Scrape): Promise<void> {
  const backend = gauge(registry, 'checkpoint_backend_up', 'Whether checkpoints can be stored and read.');
  backend.set(Number((await services.ask(checkpointHealth, signal)).isUp));
}

async function addReadiness({ registry, services, signal }: Scrape, needed: ServiceName[]): Promise<void> {
  const up = gauge(registry, 'service_up', 'Whether a process of a service is ready.', [
    'service',
    'address',
  ]);
  const probe = async (service: ServiceName): Promise<void> => {
    const addresses = await services.addresses(service, signal).catch(() => []);
    if (addresses.length === 0) up.set({ service, address: '' }, 0);
    const ask = async (address: string): Promise<void> => {
      const problem = await services.problem(service, signal, address);
      // The path of a lone socket changes with each start, and would begin a new series.
      up.set({ service, address: addresses.length > 1 ? address : '' }, Number(problem === undefined));
    };
    await Promise.all(addresses.map(ask));
  };
  await Promise.all(needed.map(probe));
}

export function serveMetrics(
  scope: FastifyInstance,
  { settings, services, pipeline, peers }: GatewayContext,
): void {
  const counted = new Registry();
  pipeline.counters = countersIn(counted);
  const needed = servicesNeeded(settings);

  scope.get(settings.metrics_path, async (_request, reply) => {
    // Built afresh for each scrape, so that a service that is down leaves a gap and not stale figures.
    const registry = new Registry();
    const scrape = { registry, services, signal: AbortSignal.timeout(SERVICE_WAIT_MS) };
    gauge(registry, 'uptime_seconds', 'Time since the gateway started.').set(process.uptime());
    if (peers) gauge(registry, 'redis_up', 'Whether this gateway reaches Redis.').set(Number(peers.isUp));
    const asked = [addReadiness(scrape, needed)];
    if (isInToolsets(scratchRead, settings.toolsets)) asked.push(addStoreTotals(scrape));
    if (needed.includes('scene-ops')) asked.push(addCheckpointHealth(scrape));
    await Promise.allSettled(asked);
    reply.type(counted.contentType);
    return `${await counted.metrics()}\n${await registry.metrics()}`;
  });
}
