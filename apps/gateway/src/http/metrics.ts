import { type OutputOf, padStatistics } from '@scratchwork/contracts';
import type { FastifyInstance } from 'fastify';
import { Counter, Gauge, Registry } from 'prom-client';
import type { GatewayContext } from '../context.ts';

/** Under the 10 s that Prometheus allows a scrape by default. */
const STORE_WAIT_MS = 5000;

const SHORT_OPS = new Map([
  ['scratch_append_cell', 'append'],
  ['scratch_replace_cell', 'replace'],
]);

function counter(registry: Registry, name: string, help: string, label: string): Counter {
  return new Counter({ name: `scratchwork_${name}`, help, labelNames: [label], registers: [registry] });
}

function gauge(registry: Registry, name: string, help: string): Gauge {
  return new Gauge({ name: `scratchwork_${name}`, help, registers: [registry] });
}

/** Built afresh for each scrape, so that a store that is down leaves a gap and not stale figures. */
function storeMetrics({ scratchpads, cells, evictions }: OutputOf<typeof padStatistics>): Promise<string> {
  const registry = new Registry();
  gauge(registry, 'scratchpads_current', 'Pads of all tenants.').set(scratchpads);
  gauge(registry, 'cells_current', 'Cells of all tenants.').set(cells);
  const evicted = counter(registry, 'evictions_total', 'Pads evicted since the store started.', 'policy');
  for (const [policy, count] of Object.entries(evictions)) evicted.inc({ policy }, count);
  return registry.metrics();
}

export function serveMetrics(scope: FastifyInstance, { settings, services, pipeline }: GatewayContext): void {
  const registry = new Registry();
  const ops = counter(registry, 'ops_total', 'Tool calls, failed ones included.', 'op');
  const errors = counter(registry, 'errors_total', 'Failed calls and refused requests.', 'code');
  const uptime = gauge(registry, 'uptime_seconds', 'Time since the gateway started.');
  pipeline.counters = {
    countCall: ({ name }) => ops.inc({ op: SHORT_OPS.get(name) ?? name.replace(/^scratch_/, '') }),
    countError: (code) => errors.inc({ code }),
  };

  scope.get(settings.metrics_path, async (_request, reply) => {
    const store = settings.toolsets.includes('scratch')
      ? await services.ask(padStatistics, AbortSignal.timeout(STORE_WAIT_MS)).then(storeMetrics, () => '')
      : '';
    uptime.set(process.uptime());
    reply.type(registry.contentType);
    return `${await registry.metrics()}\n${store}`;
  });
}
