import { type ErrorCode, workspaceTools } from '@scratchwork/contracts';
import { Counter, Gauge, Histogram, type Registry } from 'prom-client';
import type { Pipeline } from '../mcp/pipeline.ts';
import { STATUSES } from './statuses.ts';

const CALL_BUCKETS = [0.005, 0.025, 0.1, 0.5, 2.5, 10, 60];
const CHAT_BUCKETS = [0.5, 1, 2.5, 5, 10, 30, 60, 120];

const SHORT_OPS = new Map([
  ['scratch_append_cell', 'append'],
  ['scratch_replace_cell', 'replace'],
]);

export function counter(registry: Registry, name: string, help: string, label: string): Counter {
  return new Counter({ name: `scratchwork_${name}`, help, labelNames: [label], registers: [registry] });
}

export function gauge(registry: Registry, name: string, help: string, labelNames: string[] = []): Gauge {
  return new Gauge({ name: `scratchwork_${name}`, help, labelNames, registers: [registry] });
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

/** What the gateway counts itself. */
export function countersIn(registry: Registry): Pipeline['counters'] {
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
  // Start each series at zero, since Prometheus's `rate` misses the first increase of one that starts higher.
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
