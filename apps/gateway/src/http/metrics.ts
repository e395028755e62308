import { type ErrorCode, type OutputOf, padStatistics, workspaceTools } from '@scratchwork/contracts';
import type { FastifyInstance } from 'fastify';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { GatewayContext } from '../context.ts';
import type { Pipeline } from '../mcp/pipeline.ts';
import { STATUSES } from './statuses.ts';

/** Under the 10 s that Prometheus allows a scrape by default. */
const STORE_WAIT_MS = 5000;

const CALL_BUCKETS = [0.005, 0.025, 0.1, 0.5, 2.5, 10, 60];
const CHAT_BUCKETS = [0.5, 1, 2.5, 5, 10, 30, 60, 120];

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

function histogram(
  registry: Registry,
  name: string,
  help: string,
  buckets: number[],
  labelNames: string[] = [],
): Histogram {
  return new Histogram({ name: `scratchwork_${name}`, help, buckets, labelNames, registers: [registry] });
}

function countersIn(registry: Registry): Pipeline['counters'] {
  const ops = counter(registry, 'ops_total', 'Tool calls, failed ones included.', 'op');
  const failures = counter(registry, 'tool_failures_total', 'Tool calls that failed.', 'op');
  const errors = counter(registry, 'errors_total', 'Failed calls and refused requests.', 'code');
  const denials = counter(
    registry,
    'denials_total',
    'Calls and requests refused for want of rights.',
    'code',
  );
  const patches = counter(registry, 'scene_patches_total', 'Patches sent to scenes.', 'outcome');
  const streams = counter(registry, 'chat_streams_total', 'Scene chat replies.', 'outcome');
  const callTime = histogram(registry, 'call_duration_seconds', 'Time that tool calls took.', CALL_BUCKETS, [
    'toolset',
  ]);
  const chatTime = histogram(
    registry,
    'chat_duration_seconds',
    'Time that scene chat replies took.',
    CHAT_BUCKETS,
  );
  // A rate cannot see the first step of a series that starts above zero.
  for (const outcome of ['applied', 'conflict', 'failed']) patches.inc({ outcome }, 0);
  for (const outcome of ['completed', 'failed', 'cancelled']) streams.inc({ outcome }, 0);
  const countPatch = (failure: ErrorCode | undefined): void => {
    if (!failure) patches.inc({ outcome: 'applied' });
    else patches.inc({ outcome: failure === 'PATCH_CONFLICT' ? 'conflict' : 'failed' });
  };
  return {
    countPatch,
    countCall: (tool, seconds, failure) => {
      const op = SHORT_OPS.get(tool.name) ?? tool.name.replace(/^scratch_/, '');
      ops.inc({ op });
      failures.inc({ op }, failure && failure !== 'CANCELLED' ? 1 : 0);
      callTime.observe({ toolset: tool.toolset }, seconds);
      if (tool === workspaceTools.applyScenePatch) countPatch(failure);
    },
    countError: (code) => {
      errors.inc({ code });
      if (STATUSES[code] === 401 || STATUSES[code] === 403) denials.inc({ code });
    },
    countChat: (outcome, seconds) => {
      streams.inc({ outcome });
      chatTime.observe(seconds);
    },
  };
}

export function serveMetrics(scope: FastifyInstance, { settings, services, pipeline }: GatewayContext): void {
  const registry = new Registry();
  const uptime = gauge(registry, 'uptime_seconds', 'Time since the gateway started.');
  pipeline.counters = countersIn(registry);

  scope.get(settings.metrics_path, async (_request, reply) => {
    const store = settings.toolsets.includes('scratch')
      ? await services.ask(padStatistics, AbortSignal.timeout(STORE_WAIT_MS)).then(storeMetrics, () => '')
      : '';
    uptime.set(process.uptime());
    reply.type(registry.contentType);
    return `${await registry.metrics()}\n${store}`;
  });
}
