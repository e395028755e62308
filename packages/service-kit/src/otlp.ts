import { setTimeout as sleep } from 'node:timers/promises';
import { type Context, ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources';
import {
  BatchSpanProcessor,
  ParentBasedSampler,
  type Sampler,
  TraceIdRatioBasedSampler,
  TracerProvider,
} from '@opentelemetry/sdk-trace';

export interface SpanRequest {
  /** Like the attributes, it holds nothing that a user wrote. */
  name: string;
  kind: 'server' | 'client';
  /** The caller's `traceparent`. A span that is running in this process comes before it. */
  parent: string | undefined;
  /** Only a client's request starts a trace; probes and background work make no spans. */
  mayStartTrace?: boolean;
  attributes?: Record<string, string | undefined>;
}

export interface OpenSpan {
  traceparent: string;
  isOpen: boolean;
  fail(code: string): void;
  end(): void;
}

export interface Exporter {
  startSpan(request: SpanRequest): OpenSpan;
  close: () => Promise<void>;
}

/** A collector that is down must not hold up a stop. */
const LAST_EXPORT_MS = 2000;

function numberIn(variable: string): number | undefined {
  const value = Number.parseFloat(process.env[variable] ?? '');
  return Number.isFinite(value) ? value : undefined;
}

function sampler(): Sampler {
  const name = process.env.OTEL_TRACES_SAMPLER || 'parentbased_always_on';
  const ratio = name.endsWith('traceidratio')
    ? (numberIn('OTEL_TRACES_SAMPLER_ARG') ?? 1)
    : Number(!name.endsWith('always_off'));
  const root = new TraceIdRatioBasedSampler(ratio);
  return name.startsWith('parentbased_') ? new ParentBasedSampler({ root }) : root;
}

function contextOf(traceparent: string | undefined): Context {
  const [, traceId, spanId, flags] = traceparent?.split('-') ?? [];
  if (!traceId || !spanId || !flags) return ROOT_CONTEXT;
  return trace.setSpanContext(ROOT_CONTEXT, {
    traceId,
    spanId,
    traceFlags: Number.parseInt(flags, 16),
    isRemote: true,
  });
}

/** Sends spans over OTLP/HTTP. The exporter itself reads the `OTEL_EXPORTER_OTLP_*` variables. */
export function openExporter(service: string, endpoint: string | undefined): Exporter {
  const exporter = new OTLPTraceExporter(endpoint ? { url: `${endpoint.replace(/\/$/, '')}/v1/traces` } : {});
  const provider = new TracerProvider({
    resource: resourceFromAttributes({ 'service.name': `scratchwork-${service}` }).merge(
      detectResources({ detectors: [envDetector] }),
    ),
    sampler: sampler(),
    spanProcessors: [
      new BatchSpanProcessor({ exporter, scheduledDelayMillis: numberIn('OTEL_BSP_SCHEDULE_DELAY') }),
    ],
  });
  const tracer = provider.getTracer('scratchwork');
  return {
    startSpan({ name, kind, parent, attributes }) {
      const options = { kind: kind === 'server' ? SpanKind.SERVER : SpanKind.CLIENT, attributes };
      const span = tracer.startSpan(name, options, contextOf(parent));
      const { traceId, spanId, traceFlags } = span.spanContext();
      return {
        traceparent: `00-${traceId}-${spanId}-${traceFlags.toString(16).padStart(2, '0')}`,
        isOpen: true,
        fail: (code) => span.setAttribute('error.type', code).setStatus({ code: SpanStatusCode.ERROR }),
        end() {
          this.isOpen = false;
          span.end();
        },
      };
    },
    close: () =>
      Promise.race([provider.shutdown().catch(() => {}), sleep(LAST_EXPORT_MS, undefined, { ref: false })]),
  };
}
