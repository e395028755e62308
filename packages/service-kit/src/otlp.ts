import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Context,
  defaultTextMapGetter,
  defaultTextMapSetter,
  ROOT_CONTEXT,
  type Span,
  SpanKind,
  SpanStatusCode,
  type Tracer,
  trace,
} from '@opentelemetry/api';
import { W3CTraceContextPropagator } from '@opentelemetry/core';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import {
  detectResources,
  envDetector,
  type Resource,
  resourceFromAttributes,
} from '@opentelemetry/resources';
import {
  BatchSpanProcessor,
  ParentBasedSampler,
  type Sampler,
  TraceIdRatioBasedSampler,
  TracerProvider,
} from '@opentelemetry/sdk-trace';
import type { SpanTimes } from './wire.ts';

export interface SpanRequest {
  /** Like the attributes, it holds nothing that a user wrote. */
  name: string;
  kind: 'server' | 'client';
  /** The caller's `traceparent`. If a span is running in this process, that is the parent instead. */
  parent: string | undefined;
  /** Only a client's request starts a trace; probes and background work make no spans. */
  mayStartTrace?: boolean;
  attributes?: Record<string, string | undefined>;
}

export interface OpenSpan {
  traceparent: string;
  traceId: string;
  isOpen: boolean;
  fail(code: string): void;
  end(): void;
}

interface RelayedSpan extends SpanTimes {
  service: string;
  name: string;
  parent: string;
  errorCode: string | undefined;
}

export interface Exporter {
  startSpan(request: SpanRequest): OpenSpan;
  /** Sends a finished span in another service's name. */
  relaySpan(span: RelayedSpan): void;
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

const propagator = new W3CTraceContextPropagator();

function contextOf(traceparent: string | undefined): Context {
  return propagator.extract(ROOT_CONTEXT, { traceparent }, defaultTextMapGetter);
}

function traceparentOf(span: Span): string {
  const headers = { traceparent: '' };
  propagator.inject(trace.setSpan(ROOT_CONTEXT, span), headers, defaultTextMapSetter);
  return headers.traceparent;
}

function markFailed(span: Span, code: string): void {
  span.setAttribute('error.type', code).setStatus({ code: SpanStatusCode.ERROR });
}

/** Sends spans over OTLP/HTTP. The exporter itself reads the `OTEL_EXPORTER_OTLP_*` variables. */
export function openExporter(service: string, endpoint: string | undefined): Exporter {
  const exporter = new OTLPTraceExporter(endpoint ? { url: `${endpoint.replace(/\/$/, '')}/v1/traces` } : {});
  const batches = new BatchSpanProcessor({
    exporter,
    scheduledDelayMillis: numberIn('OTEL_BSP_SCHEDULE_DELAY'),
  });
  const detected = detectResources({ detectors: [envDetector] });
  const named = (name: string): Resource => resourceFromAttributes({ 'service.name': `scratchwork-${name}` });
  const tracerOf = (resource: Resource): Tracer =>
    new TracerProvider({ resource, sampler: sampler(), spanProcessors: [batches] }).getTracer('scratchwork');
  const tracer = tracerOf(named(service).merge(detected));
  const relayed = new Map<string, Tracer>();
  return {
    startSpan({ name, kind, parent, attributes }) {
      const options = { kind: kind === 'server' ? SpanKind.SERVER : SpanKind.CLIENT, attributes };
      const span = tracer.startSpan(name, options, contextOf(parent));
      return {
        traceparent: traceparentOf(span),
        traceId: span.spanContext().traceId,
        isOpen: true,
        fail: (code) => markFailed(span, code),
        end() {
          this.isOpen = false;
          span.end();
        },
      };
    },
    relaySpan({ service: owner, name, parent, errorCode, start, end }) {
      // OTEL_SERVICE_NAME names this process, not the span's owner.
      const theirs = relayed.get(owner) ?? tracerOf(detected.merge(named(owner)));
      relayed.set(owner, theirs);
      const span = theirs.startSpan(name, { kind: SpanKind.SERVER, startTime: start }, contextOf(parent));
      if (errorCode) markFailed(span, errorCode);
      span.end(end);
    },
    close: () =>
      Promise.race([batches.shutdown().catch(() => {}), sleep(LAST_EXPORT_MS, undefined, { ref: false })]),
  };
}
